"""How a computer player of any level picks a move, in any game."""

from bisect import bisect
from collections.abc import Mapping
from itertools import accumulate
from math import exp
from typing import TypeVar

from dicegames.match import Level

Choice = TypeVar("Choice")

BLUR = {Level.SKILLED: 2.4, Level.CASUAL: 12.0}
"""A move that loses this many points is e times less likely than the best. Tuned by tournament."""
WORST_SLIP = 12.0
"""Nobody gives away more points than this in one move."""


def pick(best: Choice, slips: Mapping[Choice, float], level: Level, whim: float) -> Choice:
    """The best move, or one of the slips, which come with the points that each loses."""
    if level == Level.MASTER:
        return best
    losses = {best: 0.0} | {move: loss for move, loss in slips.items() if loss <= WORST_SLIP}
    *bounds, whole = accumulate(exp(-loss / BLUR[level]) for loss in losses.values())
    return list(losses)[bisect(bounds, whim * whole)]
