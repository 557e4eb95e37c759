"""Whether to keep a cargo, as Master does, and the facts that explain it."""

from enum import Enum, auto
from typing import NamedTuple

from dicegames.rules.ship import BEST_CARGO, ShipState
from dicegames.strategy.ship.solver import Contest, prefers_keeping, shares
from dicegames.strategy.ship.stakes import sure_to_lose, sure_to_win


class ShipReason(Enum):
    ROUND = auto()
    """The move gives the best share of the round."""
    WINS_MATCH = auto()
    """Keeping is sure to win a match that is not yet won."""
    SAVES_MATCH = auto()
    """Keeping is sure to lose the match, and a roll could save it."""


class ShipHint(NamedTuple):
    keep: bool
    keep_share: float
    roll_share: float
    reason: ShipReason


def ship_hint(state: ShipState) -> ShipHint:
    if not state.can_keep:
        raise ValueError("there is nothing to choose without a cargo")
    current, cargo = state.current, state.turn.cargo
    seats_after = len(current.order) - len(current.cargoes) - 1
    contest = Contest(current.best, len(current.holders), seats_after)
    keep_share, roll_share = shares(contest, cargo, state.rolls_left)
    # A match that is won even with no cargo leaves only the round to play for.
    if sure_to_win(state, cargo) and not sure_to_win(state, 0):
        keep, reason = True, ShipReason.WINS_MATCH
    elif sure_to_lose(state, cargo) and not sure_to_lose(state, BEST_CARGO):
        keep, reason = False, ShipReason.SAVES_MATCH
    else:
        keep, reason = prefers_keeping(keep_share, roll_share), ShipReason.ROUND
    return ShipHint(keep, keep_share, roll_share, reason)
