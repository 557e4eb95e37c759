"""How a computer player below Master picks a move, in any game."""

from bisect import bisect
from collections.abc import Mapping
from itertools import accumulate
from math import exp

from dicegames.match import Level

TEMPERATURE = {Level.SKILLED: 2.4, Level.CASUAL: 12.0}
"""A move that loses this many points is e times less likely than the best. Tuned by tournament."""
WORST_SLIP = 12.0
"""Nobody gives away more points than this in one move."""
POINTS_PER_GAME = 75
"""Slips are weighed in points, so a lost chance of winning needs a price."""
PLAIN_DIFFERENCE = 0.03
"""Below Master, a player plays to win only where that adds this much to the chance."""


def pick[Choice](losses: Mapping[Choice, float], level: Level, noise: float) -> Choice:
    """One of the choices, each of which comes with the points that it loses."""
    weights = {
        choice: exp(-loss / TEMPERATURE[level])
        for choice, loss in losses.items()
        if loss <= WORST_SLIP
    }
    *bounds, whole = accumulate(weights.values())
    return list(weights)[bisect(bounds, noise * whole)]
