"""Whether a player's mistakes are getting cheaper, by more than chance would explain."""

from collections.abc import Sequence
from enum import Enum, auto
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

FEWEST_GAMES = 3
"""In each of the two runs that are compared."""
_STANDARD_ERRORS = 2


class Trend(Enum):
    BETTER = auto()
    WORSE = auto()
    UNCLEAR = auto()


class Progress(NamedTuple):
    trend: Trend
    games: int
    earlier: float
    latest: float


def progress(costs: Sequence[float]) -> Progress | None:
    """The later half of some games against the earlier. None if they are too few."""
    games = len(costs) // 2
    if games < FEWEST_GAMES:
        return None
    earlier, latest = costs[-2 * games : -games], costs[-games:]
    change = fmean(latest) - fmean(earlier)
    margin = _STANDARD_ERRORS * sqrt((variance(earlier) + variance(latest)) / games)
    trend = Trend.UNCLEAR if abs(change) <= margin else Trend.WORSE if change > 0 else Trend.BETTER
    return Progress(trend, games, fmean(earlier), fmean(latest))
