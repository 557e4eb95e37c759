"""One player's column of the score sheet, and what may be written in it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from dicegames.rules.dice import DICE_COUNT, Dice
from dicegames.rules.yacht.boxes import UPPER_BOXES, Box, read_box
from dicegames.rules.yacht.variants import Variant


class Entry(NamedTuple):
    """How a turn ends."""

    box: Box
    points: int
    extra: int = 0
    """What a joker earns beside the points."""

    @property
    def gain(self) -> int:
        return self.points + self.extra


@dataclass(frozen=True)
class Sheet:
    """The points so far. Writing in it gives a new sheet."""

    variant: Variant
    points: tuple[int | None, ...]
    """In each box, in order; None where it is empty."""
    extra: int = 0
    """What jokers have earned."""

    @classmethod
    def of(cls, variant: Variant, filled: Mapping[Box, int] | None = None) -> Self:
        return cls(variant, tuple(map((filled or {}).get, variant.boxes)))

    @cached_property
    def _by_box(self) -> dict[Box, int | None]:
        return dict(zip(self.variant.boxes, self.points, strict=True))

    def __getitem__(self, box: Box) -> int | None:
        return self._by_box[read_box(box, self._by_box)]

    def write(self, box: Box, points: int | None, extra: int = 0) -> Self:
        boxes = self._by_box | {box: points}
        return replace(self, points=tuple(boxes.values()), extra=self.extra + extra)

    @property
    def filled(self) -> dict[Box, int]:
        return {box: points for box, points in self._by_box.items() if points is not None}

    @cached_property
    def empty(self) -> tuple[Box, ...]:
        return tuple(box for box, points in self._by_box.items() if points is None)

    # Where dice may go.

    def is_joker(self, dice: Dice) -> bool:
        return (
            bool(self.variant.joker_bonus) and len(set(dice)) == 1 and Box.YACHT not in self.empty
        )

    def open_to(self, dice: Dice) -> tuple[Box, ...]:
        """A joker goes to the box of its face; if that is filled, to a lower box, if it can."""
        if not self.is_joker(dice):
            return self.empty
        if (own := UPPER_BOXES[dice[0] - 1]) in self.empty:
            return (own,)
        return tuple(box for box in self.empty if box not in UPPER_BOXES) or self.empty

    def entry(self, box: Box, dice: Dice) -> Entry:
        rule = self.variant.boxes[box]
        if self.is_joker(dice):
            return Entry(box, rule.in_full(dice), self.joker_bonus)
        return Entry(box, rule.score(dice))

    def entries(self, dice: Dice) -> list[Entry]:
        return [self.entry(box, dice) for box in self.open_to(dice)]

    @property
    def joker_bonus(self) -> int:
        """What a joker would earn now."""
        return self.variant.joker_bonus if self._by_box.get(Box.YACHT) else 0

    # Sums.

    @property
    def upper(self) -> int:
        return sum(filter(None, self.points[: len(UPPER_BOXES)]))

    @property
    def bonus_in_reach(self) -> bool:
        faces = (self.variant.boxes[box].face for box in self.empty)
        return self.upper + DICE_COUNT * sum(faces) >= self.variant.bonus_threshold

    @property
    def bonus(self) -> int:
        return self.variant.bonus if self.upper >= self.variant.bonus_threshold else 0

    @property
    def written(self) -> int:
        """The total without the bonus."""
        return sum(filter(None, self.points)) + self.extra

    @property
    def total(self) -> int:
        return self.written + self.bonus
