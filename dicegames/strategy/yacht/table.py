"""The points still to come at the start of a turn, bonus included, under perfect play.

They depend only on which boxes are filled and on the upper subtotal, up to the bonus threshold.
A table is a row for each set of filled boxes, with one little-endian double for each subtotal.
"""

import struct
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from dicegames.resources import ASSETS
from dicegames.rules.yacht import BONUS_THRESHOLD, BOXES, UPPER_BOXES, Box, Difficulty, Sheet

BITS = {box: 1 << place for place, box in enumerate(BOXES)}
"""A row's number is the sum of these for its filled boxes."""
ROWS = 1 << len(BOXES)
COLUMNS = BONUS_THRESHOLD + 1
ENTRY = struct.Struct("<d")


@cache
def table_path(difficulty: Difficulty) -> Path:
    return ASSETS / "tables" / f"yacht-{difficulty}.bin"


def _read_rows(difficulty: Difficulty, rows: Iterable[int]) -> dict[int, bytes]:
    """A turn needs only a few rows, so the table need not stay in memory."""
    found = {}
    with table_path(difficulty).open("rb", buffering=0) as table:
        for row in rows:
            table.seek(row * COLUMNS * ENTRY.size)
            found[row] = table.read(COLUMNS * ENTRY.size)
    return found


def upper_gain(box: Box, points: int) -> int:
    return points if box in UPPER_BOXES else 0


class Prospects:
    """The expected final total of a sheet, as it stands or with one more box filled."""

    def __init__(self, difficulty: Difficulty, sheet: Sheet) -> None:
        self._row = sum(BITS[box] for box in sheet.filled)
        self._rows = _read_rows(difficulty, {self._row | bit for bit in (0, *BITS.values())})
        self._upper = sheet.upper
        self._written = sheet.total - sheet.bonus

    def now(self) -> float:
        return self._written + self._to_come(self._row, self._upper)

    def after(self, box: Box, points: int) -> float:
        upper = self._upper + upper_gain(box, points)
        return self._written + points + self._to_come(self._row | BITS[box], upper)

    def _to_come(self, row: int, upper: int) -> float:
        column = min(upper, BONUS_THRESHOLD)
        return float(ENTRY.unpack_from(self._rows[row], column * ENTRY.size)[0])


@lru_cache(maxsize=8)
def prospects_of(difficulty: Difficulty, sheet: Sheet) -> Prospects:
    return Prospects(difficulty, sheet)


def expected_total(difficulty: Difficulty, sheet: Sheet) -> float:
    return prospects_of(difficulty, sheet).now()
