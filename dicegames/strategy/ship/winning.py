"""Solves the round in hand for the match, given the chances as the next one opens.

Everyone plays for their own chance. Where a choice makes no difference to it, they play for the
round. Players are counted by their place in the round's order of play.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import sumprod
from typing import NamedTuple

from dicegames.rules.ship import ShipState
from dicegames.strategy.ship import solver, table
from dicegames.strategy.ship.table import Opening
from dicegames.strategy.ship.turn import CARGOES, RESULTS, Plan, results, solve_turn

type Chances = Sequence[float]
"""One for each place."""


class Moment(NamedTuple):
    """The round between two turns."""

    place: int
    """Who is next to roll."""
    best: int
    holders: tuple[int, ...]


class SolvedRound:
    def __init__(self, opening: Opening, read: Callable[[Opening], Chances] = table.read) -> None:
        self._opening, self._read = opening, read
        self._players = len(opening.gaps)
        self.at = cache(self._at)
        """Everyone's chances at a Moment."""
        self._higher = cache(self._after_beating)
        self._end = cache(self._at_the_end)

    def _at(self, place: int, best: int, holders: tuple[int, ...]) -> Chances:
        if place == self._players:
            return self._end(holders)
        plan, outcomes = self.turn(place, best, holders)
        return mix(results(plan.policy), outcomes)

    def turn(self, place: int, best: int, holders: tuple[int, ...]) -> tuple[Plan, list[Chances]]:
        """How the next player plays, and everyone's chances after each result."""
        beaten = self.at(place + 1, best, holders)
        level = self.at(place + 1, best, (*holders, place)) if best else beaten
        outcomes = [beaten] * RESULTS.index(best) + [level] + self._higher(place, best)
        for_the_round = solver.plan(best, len(holders), self._players - place - 1)
        return solve_turn([each[place] for each in outcomes], for_the_round.policy), outcomes

    def _after_beating(self, place: int, best: int) -> list[Chances]:
        return [self.at(place + 1, cargo, (place,)) for cargo in CARGOES if cargo > best]

    def _at_the_end(self, winners: tuple[int, ...]) -> Chances:
        rounds_left = self._opening.rounds_left - 1
        wins = [(place in winners) - gap for place, gap in enumerate(self._opening.gaps)]
        order = [*range(1, self._players), 0]
        if not rounds_left:  # A play-off is a last round among equals.
            order = [place for place in order if wins[place] == max(wins)]
        following = Opening.of(max(1, rounds_left), [wins[place] for place in order])
        chances = self._read(following) if len(order) > 1 else [1.0]
        return spread_out(chances, order, self._players)


def mix(weights: Sequence[float], outcomes: Sequence[Chances]) -> Chances:
    return [sumprod(weights, of_one) for of_one in zip(*outcomes, strict=True)]


def spread_out(chances: Chances, owners: Sequence[int], players: int) -> Chances:
    """Put each chance where its owner is. The other players have none."""
    by_owner = dict(zip(owners, chances, strict=True))
    return [by_owner.get(player, 0.0) for player in range(players)]


def opening_of(state: ShipState) -> Opening:
    scores = state.scores
    wins = [scores[seat] for seat in state.current.order]
    return Opening.of(max(1, state.length - state.round), wins)


def moment_of(state: ShipState) -> Moment:
    current = state.current
    return Moment(
        len(current.cargoes), current.best, tuple(map(current.order.index, current.holders))
    )


@lru_cache(maxsize=3)
def solved(opening: Opening) -> SolvedRound:
    return SolvedRound(opening)
