"""What may become of a sheet: its expected total, its possible totals and its bonus."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from dicegames.rules.dice import DICE_COUNT
from dicegames.rules.yacht import UPPER_BOXES, Box, Entry, Sheet, Variant
from dicegames.strategy.yacht.solver import possible_points
from dicegames.strategy.yacht.table import CHANCE, ONE_POINT, POINTS, SURE, path_of, read_row

UPPER_ROWS = 1 << len(UPPER_BOXES)
_UPPER_TO_COME = [
    DICE_COUNT * sum(place + 1 for place in range(len(UPPER_BOXES)) if not row >> place & 1)
    for row in range(UPPER_ROWS)
]


@cache
def _bits(variant: Variant) -> dict[Box, int]:
    return {box: 1 << place for place, box in enumerate(variant.boxes)}


class Outlook(NamedTuple):
    """All that the future of a sheet depends on.

    The bonus is among the points to come, even once it is earned.
    """

    variant: Variant
    row: int
    """A bit for each filled box, in the sheet's order; then one for whether jokers earn extra."""
    upper: int
    """The upper subtotal, as far as the bonus needs; 0 if the bonus is out of reach."""

    @classmethod
    def of(cls, sheet: Sheet) -> Outlook:
        variant = sheet.variant
        filled = sum(_bits(variant)[box] for box in sheet.filled)
        return cls.at(variant, filled | bool(sheet.joker_bonus) << variant.turns, sheet.upper)

    @classmethod
    def at(cls, variant: Variant, row: int, upper: int) -> Outlook:
        is_in_reach = upper + _UPPER_TO_COME[row % UPPER_ROWS] >= variant.bonus_threshold
        return cls(variant, row, min(upper, variant.bonus_threshold) * is_in_reach)

    def after(self, entry: Entry) -> Outlook:
        (variant, row, upper), (box, points, _extra) = self, entry
        row |= _bits(variant)[box]
        if variant.boxes[box].face:
            return self.at(variant, row, upper + points)
        earns_extra = box is Box.YACHT and points > 0 and variant.joker_bonus > 0
        return Outlook(variant, row | earns_extra << variant.turns, upper)

    def expected_points(self) -> float:
        """To come, under perfect play."""
        cells = read_row(self.variant, "points", self.row)
        return float(POINTS.unpack_from(cells, self.upper * POINTS.size)[0] / ONE_POINT)

    def points_to_come(self) -> Sequence[int]:
        """Equally likely outcomes, lowest first, for a player who aims at the total they need."""
        steps = read_row(self.variant, "outcomes", self.row)
        count = len(steps) // (self.variant.bonus_threshold + 1)
        return list(accumulate(steps[self.upper * count : (self.upper + 1) * count]))

    def bonus_chance(self) -> float:
        """When the rest is played for points."""
        return read_row(self.variant, "bonus", self.row)[self.upper] / SURE


@lru_cache(maxsize=8)
def expected_total(sheet: Sheet) -> float:
    return sheet.written + Outlook.of(sheet).expected_points()


def _possible_points(sheet: Sheet) -> list[frozenset[int]]:
    return [possible_points(sheet.variant.boxes[box]) for box in sheet.empty]


def lowest_total(sheet: Sheet) -> int:
    return sheet.total + sum(map(min, _possible_points(sheet)))


@lru_cache(maxsize=8)
def highest_total(sheet: Sheet) -> int:
    variant, turns = sheet.variant, len(sheet.empty)
    extra = (
        variant.joker_bonus * (turns - 1) if Box.YACHT in sheet.empty else sheet.joker_bonus * turns
    )
    in_the_boxes = sum(map(max, _possible_points(sheet)))
    return sheet.written + in_the_boxes + extra + variant.bonus * sheet.bonus_in_reach


@cache
def perfect_totals(variant: Variant) -> Sequence[float]:
    """The chance of each total, from 0 up, for a player who plays perfectly for points."""
    return [chance for (chance,) in CHANCE.iter_unpack(path_of(variant, "totals").read_bytes())]


def yardstick(variant: Variant, total: int) -> float:
    """The share of perfect games that a total beats."""
    return sum(perfect_totals(variant)[:total])
