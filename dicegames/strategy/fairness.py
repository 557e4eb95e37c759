"""Whether the faces that have come up are what fair dice would give."""

from collections.abc import Sequence
from math import sqrt

from dicegames.rules.dice import FACES

FAIR_SHARE = 1 / len(FACES)
FALSE_ALARMS = 0.01
"""How often fair dice put any face outside the band."""
FEWEST_DICE = 120
"""With fewer, the counts are too far from a normal distribution for the band to be true."""
_DEVIATIONS = 3.144
"""Each of the six faces may stray this far, either way, a sixth of FALSE_ALARMS of the time."""


def fair_band(dice: int) -> tuple[float, float] | None:
    """The lowest and highest share of a face in so many fair dice. None if they are too few."""
    if dice < FEWEST_DICE:
        return None
    margin = _DEVIATIONS * sqrt(FAIR_SHARE * (1 - FAIR_SHARE) / dice)
    return FAIR_SHARE - margin, FAIR_SHARE + margin


def strays(counts: Sequence[int]) -> list[int]:
    """The faces whose counts are outside the band."""
    dice = sum(counts)
    low, high = fair_band(dice) or (0, 1)
    return [
        face for face, n in zip(FACES, counts, strict=True) if not low * dice <= n <= high * dice
    ]
