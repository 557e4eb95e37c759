"""Grades a player's choices on what was known before the dice fell."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from dicegames.match import Match
from dicegames.rules.checks import whole_number
from dicegames.rules.dice import Roll
from dicegames.rules.yacht import Score, YachtState
from dicegames.strategy.odds import TOLERANCE
from dicegames.strategy.yacht import KeepFaces, YachtChoice, perfect_mean
from dicegames.strategy.yacht.ranking import ranked_moves


@dataclass(frozen=True)
class Decision:
    state: YachtState
    """The position just before the roll or the box, so with the chosen dice held."""
    chosen: YachtChoice
    best: YachtChoice
    """The hint's move, or the chosen one if that is as good."""
    cost: float
    """The expected points lost by a mistake."""
    for_win_cost: float
    """The expected points given up, rightly, for the best chance of winning."""
    win_chance_lost: float = 0.0
    """Only with a total to beat, when a mistake may cost this and no points at all."""

    @property
    def is_best(self) -> bool:
        return self.chosen == self.best


@dataclass(frozen=True)
class Review:
    """perfect_mean + luck - lost - for_win is expected[-1], which in the end is the total."""

    total: int
    perfect_mean: float
    luck: float
    lost: float
    for_win: float
    decisions: tuple[Decision, ...]
    expected: tuple[float, ...]
    """The expected final total before the game and after each turn."""

    @property
    def costliest(self) -> tuple[Decision, ...]:
        """The mistakes that lost points, worst first."""
        mistakes = (decision for decision in self.decisions if decision.cost)
        return tuple(sorted(mistakes, key=lambda decision: -decision.cost))


class _Grade(NamedTuple):
    decision: Decision
    forced: bool
    before: float
    """The expected final total once the dice had landed."""
    after: float
    """The same once the choice was made."""


def review_yacht(match: Match[YachtState], seat: int) -> Review:
    """The review of the turns that a seat has finished."""
    seat = whole_number("seat", seat, range(len(match.players)))
    mean = perfect_mean(match.state.difficulty)
    expected, decisions = [mean], []
    luck, before_roll = 0.0, mean
    for state, chosen in _choices(match, seat):
        grade = _grade(state, chosen)
        luck += grade.before - before_roll
        before_roll = grade.after
        if not grade.forced:
            decisions.append(grade.decision)
        if isinstance(chosen, Score):
            expected.append(grade.after)
    return Review(
        total=match.state.scores[seat],
        perfect_mean=mean,
        luck=luck,
        lost=sum(decision.cost for decision in decisions),
        for_win=sum(decision.for_win_cost for decision in decisions),
        decisions=tuple(decisions),
        expected=tuple(expected),
    )


def _choices(match: Match[YachtState], seat: int) -> Iterator[tuple[YachtState, YachtChoice]]:
    """What the seat did with each roll. A hold counts only once the other dice are rolled."""
    finished_turns = len(match.state.sheets[seat].filled)
    for state, move, _ in match.history():
        if state.seat == seat and state.round < finished_turns and state.dice:
            if isinstance(move, Score):
                yield state, move
            elif isinstance(move, Roll):
                yield state, KeepFaces(tuple(state.dice[place] for place in state.held))


@lru_cache(maxsize=160)  # Four players make at most 144 choices.
def _grade(state: YachtState, chosen: YachtChoice) -> _Grade:
    moves = ranked_moves(state)
    best = moves[0]
    made = next(valued for valued in moves if valued.move == chosen)
    most_points = max(valued.total for valued in moves)
    chance_lost = _shortfall(best.win_chance or 0, made.win_chance or 0)
    # Only a player who took the best chance of winning is let off the points that it costs.
    par = most_points if chance_lost else best.total
    cost = _shortfall(par, made.total)
    decision = Decision(
        state,
        chosen,
        best=best.move if cost or chance_lost else chosen,
        cost=cost,
        for_win_cost=_shortfall(most_points, par),
        win_chance_lost=chance_lost,
    )
    return _Grade(decision, forced=len(moves) == 1, before=most_points, after=made.total)


def _shortfall(better: float, worse: float) -> float:
    return better - worse if better - worse > TOLERANCE else 0.0
