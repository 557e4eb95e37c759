"""Arithmetic on chances, and those of a throw, for any game."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from dicegames.rules.dice import FACES, Dice

TOLERANCE = 1e-9
"""Values closer than this are equal: all that parts them is rounding."""


def shortfall(better: float | None, worse: float | None) -> float:
    """How far one value is below another: 0 if it is not, or if there are no such values."""
    if better is None or worse is None or better - worse <= TOLERANCE:
        return 0.0
    return better - worse


def normalised(chances: Sequence[float]) -> list[float]:
    """Scaled to add up to 1, so that rounding leaves a sure win exactly 1."""
    whole = sum(chances)
    return [chance / whole for chance in chances]


@cache
def throws(count: int) -> dict[Dice, float]:
    """Every way that so many dice can fall, with the faces sorted, and its chance."""
    return {
        faces: _orders(faces) / len(FACES) ** count
        for faces in combinations_with_replacement(FACES, count)
    }


def _orders(faces: Dice) -> int:
    return factorial(len(faces)) // prod(factorial(faces.count(face)) for face in set(faces))
