"""The best move, which Master makes too, and the facts that explain it."""

from enum import Enum, auto
from typing import NamedTuple

from dicegames.rules.ship import BEST_CARGO, ShipState
from dicegames.rules.yacht import YachtState
from dicegames.strategy.ship_solver import Contest, prefers_keeping, shares
from dicegames.strategy.ship_stakes import sure_to_lose, sure_to_win
from dicegames.strategy.yacht_ranking import Ending, Endings, places_to_hold, ranked_moves
from dicegames.strategy.yacht_turn import KeepFaces, YachtChoice

OPTIONS_SHOWN = 3


class Option(NamedTuple):
    move: YachtChoice
    total: float
    """The expected final total, if the rest is played for points."""
    win_chance: float | None
    """Only when playing for the win. A draw counts half."""
    endings: tuple[tuple[Ending, float], ...]
    """For a KeepFaces, the chance that best play ends the turn in each box, likeliest first."""


class YachtHint(NamedTuple):
    options: tuple[Option, ...]
    """The best three moves, or all if there are fewer; best first."""
    places: frozenset[int] | None
    """The dice to hold for the best move; None if it is a box."""
    for_win: bool
    """Whether the moves are ranked by the chance of winning."""


def yacht_hint(state: YachtState) -> YachtHint:
    moves = ranked_moves(state)[:OPTIONS_SHOWN]
    endings = Endings(state)
    options = tuple(
        Option(move, total, win_chance, endings.of(move) if isinstance(move, KeepFaces) else ())
        for move, total, win_chance in moves
    )
    best = options[0]
    places = places_to_hold(state, best.move) if isinstance(best.move, KeepFaces) else None
    return YachtHint(options, places, for_win=best.win_chance is not None)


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
