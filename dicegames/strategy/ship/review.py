"""Grades each choice between keeping a cargo and rolling it again."""

from dataclasses import dataclass

from dicegames.match import Match
from dicegames.rules.checks import whole_number
from dicegames.rules.ship import Keep, ShipState
from dicegames.strategy.odds import TOLERANCE
from dicegames.strategy.ship.hint import ShipHint, ShipReason, ship_hint
from dicegames.strategy.ship.solver import WORST_CARGO
from dicegames.strategy.ship.stakes import sure_to_win


@dataclass(frozen=True)
class ShipDecision:
    round: int
    """Counted from 0."""
    cargo: int
    to_beat: int
    rolls_left: int
    kept: bool
    is_best: bool
    hint: ShipHint


def review_ship(match: Match[ShipState], seat: int) -> tuple[ShipDecision, ...]:
    """Each time that a seat chose between keeping a cargo and rolling it again."""
    seat = whole_number("seat", seat, range(len(match.players)))
    return tuple(
        _grade_cargo(state, kept=isinstance(move, Keep))
        for state, move, _ in match.history()
        if state.seat == seat and state.can_keep
    )


def _grade_cargo(state: ShipState, kept: bool) -> ShipDecision:
    hint = ship_hint(state)
    if hint.reason == ShipReason.ROUND:
        either_will_do = abs(hint.keep_share - hint.roll_share) <= TOLERANCE
    else:
        either_will_do = sure_to_win(state, WORST_CARGO)
    is_best = kept == hint.keep or either_will_do
    return ShipDecision(
        state.round, state.turn.cargo, state.current.best, state.rolls_left, kept, is_best, hint
    )
