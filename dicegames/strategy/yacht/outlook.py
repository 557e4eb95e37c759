"""What may become of a sheet: its final totals, its bonus, and how it compares with perfect play.

The tables have the rows and columns of `table.py`. Each row is compressed by itself, and a file
begins with the place of every row, and of its end, as little-endian 32-bit numbers.
"""

import struct
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, Self

from dicegames.resources import ASSETS
from dicegames.rules.yacht import BONUS, BONUS_THRESHOLD, BOXES, Box, Difficulty, Sheet
from dicegames.strategy.yacht.solver import possible_points
from dicegames.strategy.yacht.table import BITS, COLUMNS, ENTRY, upper_gain

PLACE = struct.Struct("<I")
SURE = 255
"""A chance of the bonus is stored as a byte."""


@cache
def path_of(difficulty: Difficulty, name: str) -> Path:
    return ASSETS / "tables" / f"yacht-{difficulty}-{name}.bin"


@cache
def highest_total() -> int:
    return BONUS + sum(max(possible_points(box)) for box in BOXES)


@lru_cache(maxsize=64)
def read_row(difficulty: Difficulty, name: str, row: int) -> bytes:
    with path_of(difficulty, name).open("rb", buffering=0) as table:
        table.seek(row * PLACE.size)
        (start,), (end,) = PLACE.iter_unpack(table.read(2 * PLACE.size))
        table.seek(start)
        return zlib.decompress(table.read(end - start))


class Outlook(NamedTuple):
    """All that the future of a sheet depends on."""

    difficulty: Difficulty
    row: int
    upper: int
    """The upper subtotal, as far as the bonus needs."""

    @classmethod
    def of(cls, difficulty: Difficulty, sheet: Sheet) -> Self:
        row = sum(BITS[box] for box in sheet.filled)
        return cls(difficulty, row, min(sheet.upper, BONUS_THRESHOLD))

    def after(self, box: Box, points: int) -> "Outlook":
        upper = min(self.upper + upper_gain(box, points), BONUS_THRESHOLD)
        return Outlook(self.difficulty, self.row | BITS[box], upper)

    def points_to_come(self) -> Sequence[int]:
        """Equally likely outcomes, lowest first, for a player who aims at the total they need.

        The bonus is among the points to come, even once it is earned.
        """
        steps = read_row(self.difficulty, "outcomes", self.row)
        count = len(steps) // COLUMNS
        return list(accumulate(steps[self.upper * count : (self.upper + 1) * count]))

    def bonus_chance(self) -> float:
        """When the rest is played for points."""
        return read_row(self.difficulty, "bonus", self.row)[self.upper] / SURE


@cache
def perfect_totals(difficulty: Difficulty) -> Sequence[float]:
    """The chance of each total, from 0 up, for a player who plays perfectly for points."""
    return [chance for (chance,) in ENTRY.iter_unpack(path_of(difficulty, "totals").read_bytes())]


def yardstick(difficulty: Difficulty, total: int) -> float:
    """The share of perfect games that a total beats."""
    return sum(perfect_totals(difficulty)[:total])
