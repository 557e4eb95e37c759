"""The boxes that a sheet can have, and the rules by which one can pay."""

from collections.abc import Collection
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from dicegames.rules.dice import PLACES, Dice


class Box(StrEnum):
    ACES = "aces"
    TWOS = "twos"
    THREES = "threes"
    FOURS = "fours"
    FIVES = "fives"
    SIXES = "sixes"
    CHOICE = "choice"
    FOUR_OF_A_KIND = "four-of-a-kind"
    FULL_HOUSE = "full-house"
    SMALL_STRAIGHT = "small-straight"
    LARGE_STRAIGHT = "large-straight"
    YACHT = "yacht"
    THREE_OF_A_KIND = "three-of-a-kind"


UPPER_BOXES = tuple(Box)[:6]
"""In the order of their faces."""


def read_box(name: str, boxes: Collection[Box] = tuple(Box)) -> Box:
    """The box with this id, or a ValueError that lists the boxes."""
    if not (isinstance(name, str) and name in boxes):
        shown = str(name) if isinstance(name, Box) else name
        raise ValueError(f"there is no box {shown!r}; the boxes are {', '.join(boxes)}")
    return Box(name)


class Rule(NamedTuple):
    """What a box asks of the dice, and what it pays for that."""

    face: int = 0
    """If set, only the dice with this face count."""
    alike: tuple[int, ...] = ()
    """The groups of matching dice that it needs, largest first."""
    run: int = 0
    """How many faces in a row it needs."""
    points: int = 0
    """If not set, it pays the sum of the dice that count."""

    def is_met(self, dice: Dice) -> bool:
        has_groups = not self.alike or self._has_groups(dice)
        return has_groups and (not self.run or bool(self._highest_run(dice)))

    def in_full(self, dice: Dice) -> int:
        """What it pays if it is met."""
        return self.points or (self.face * dice.count(self.face) if self.face else sum(dice))

    def score(self, dice: Dice) -> int:
        return self.in_full(dice) if self.is_met(dice) else 0

    def places(self, dice: Dice) -> frozenset[int]:
        """The dice that make its combination; none if it pays nothing."""
        if not self.score(dice):
            return frozenset()
        if self.run:
            return frozenset(map(dice.index, self._highest_run(dice)))
        if self.face or len(self.alike) == 1:
            face = self.face or max(dice, key=dice.count)
            return frozenset(place for place in PLACES if dice[place] == face)
        return frozenset(PLACES)

    def _has_groups(self, dice: Dice) -> bool:
        groups = sorted(map(dice.count, set(dice)), reverse=True)
        return all(has >= needs for has, needs in zip_longest(groups, self.alike, fillvalue=0))

    def _highest_run(self, dice: Dice) -> range:
        runs = (range(low, low + self.run) for low in sorted(dice, reverse=True))
        return next(filter(set(dice).issuperset, runs), range(0))
