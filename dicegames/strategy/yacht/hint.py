"""The best move, which Master makes too, and the facts that explain it."""

from typing import NamedTuple

from dicegames.rules.yacht import YachtState
from dicegames.strategy.yacht.ranking import Ending, Endings, places_to_hold, ranked_moves
from dicegames.strategy.yacht.turn import KeepFaces, YachtChoice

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
