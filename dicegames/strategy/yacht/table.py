"""Yacht's tables on the disk.

A table has a row for each set of filled boxes, and in it a cell for each upper subtotal. Each row
is compressed by itself, and a file begins with the place of every row, and of its end. Only the
"totals" table differs: it is a plain list of chances. All numbers are little-endian.
"""

import struct
import zlib
from functools import cache, lru_cache
from pathlib import Path

from dicegames.resources import ASSETS
from dicegames.rules.yacht import Variant

PLACE = struct.Struct("<I")
POINTS = struct.Struct("<I")
ONE_POINT = 2**22
"""Expected points are stored as whole numbers of this part of a point."""
SURE = 255
"""A chance of the bonus is stored as a byte."""
CHANCE = struct.Struct("<d")


@cache
def path_of(variant: Variant, name: str) -> Path:
    return ASSETS / "tables" / f"yacht-{variant.id}-{name}.bin"


@lru_cache(maxsize=96)
def read_row(variant: Variant, name: str, row: int) -> bytes:
    """A turn needs only a few rows, so no table need stay in memory."""
    with path_of(variant, name).open("rb", buffering=0) as table:
        table.seek(row * PLACE.size)
        (start,), (end,) = PLACE.iter_unpack(table.read(2 * PLACE.size))
        table.seek(start)
        return zlib.decompress(table.read(end - start))
