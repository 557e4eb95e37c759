"""The coach of Ship, Captain and Crew: it plays for the match."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial

from dicegames.match import Match
from dicegames.rules.game import Move, leaders
from dicegames.rules.ship import ROLE_FACES, End, Keep, ShipState
from dicegames.strategy.coach import Choice, Coach, RollAgain, Worth
from dicegames.strategy.odds import normalised
from dicegames.strategy.review import is_flawless
from dicegames.strategy.ship import feats, table
from dicegames.strategy.ship.turn import CARGOES, RESULTS, results
from dicegames.strategy.ship.winning import (
    Chances,
    mix,
    moment_of,
    opening_of,
    solved,
    spread_out,
)

MEAGRE_CARGO = 3
"""Nobody keeps this or less by mistake."""
RICH_CARGO = 11
"""Nobody rolls away this or more by mistake."""


class ShipCoach(Coach[ShipState]):
    state_type = ShipState

    def ranked(self, state: ShipState) -> dict[Choice, Worth]:
        place = len(state.current.cargoes)
        return {choice: Worth(chances[place]) for choice, chances in _choices(state).items()}

    def prospects(self, state: ShipState) -> list[Worth]:
        if state.over:
            chances = spread_out([1.0], leaders(state), state.seats)
        else:
            by_place = next(iter(_choices(state).values()))
            chances = spread_out(by_place, state.current.order, state.seats)
        return list(map(Worth, chances))

    def choice_made(self, state: ShipState, move: Move | None) -> Choice | None:
        return super().choice_made(state, move) if state.can_keep else None

    def plausible(self, state: ShipState, ranked: Mapping[Choice, Worth]) -> Container[Choice]:
        """A slip never rolls away an unbeatable cargo, or keeps a beaten one."""
        cargo, current = state.turn.cargo, state.current
        if not state.can_keep or ranked[Keep()].chance in (0, 1):
            return ()
        is_greedy = cargo < RICH_CARGO and not state.cargo_is_unbeatable
        is_cautious = cargo > MEAGRE_CARGO and cargo >= current.best
        return [*[RollAgain()] * is_greedy, *[Keep()] * is_cautious]

    def feats(self, match: Match[ShipState], seat: int) -> list[str]:
        is_steady = is_flawless(self, match, seat, feats.STEADY_CHOICES)
        found = feats.feats(match, seat) | {"steady-hand": is_steady}
        return [medal for medal, is_earned in found.items() if is_earned]

    def preparations(self, state: ShipState) -> Sequence[Callable[[], object]]:
        """The round, a cargo at a time: what follows a high one is needed for all lower ones."""
        if state.over:
            return ()
        opening = opening_of(state)

        def solve(cargo: int) -> None:
            solved(opening).at(1, cargo, (0,))

        return [partial(solve, cargo) for cargo in reversed(CARGOES)]


def _choices(state: ShipState) -> dict[Choice, Chances]:
    """Everyone's chances after each choice, best first."""
    opening, moment = opening_of(state), moment_of(state)
    if not (state.dice or moment.place):
        choices: list[Choice] = [RollAgain(), *[End()] * state.can_end]
        return dict.fromkeys(choices, table.read(opening))
    plan, outcomes = solved(opening).turn(*moment)
    found = len(state.turn.set_aside)
    rolling = normalised(mix(results(plan.policy, found, state.rolls_left), outcomes))
    if found < len(ROLE_FACES):
        return {RollAgain(): rolling}
    result = RESULTS.index(state.turn.cargo)
    keeping = normalised(outcomes[result])
    if plan.policy[state.rolls_left][result]:
        return {Keep(): keeping, RollAgain(): rolling}
    return {RollAgain(): rolling, Keep(): keeping}
