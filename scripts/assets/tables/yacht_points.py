"""Yacht's expected points, and its chances of the bonus, under perfect play."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from dicegames.rules.yacht import Entry, Variant
from dicegames.strategy.yacht.table import ONE_POINT, POINTS, SURE
from scripts.assets.tables.yacht_rows import Row, Values, rows

NUDGE = 1e-6


def points_rows(variant: Variant) -> Iterator[tuple[int, bytes]]:
    for number, points in _expected_points(variant, [variant.bonus]):
        yield number, np.round(points * ONE_POINT).astype(POINTS.format).tobytes()


def bonus_rows(variant: Variant) -> Iterator[tuple[int, bytes]]:
    """A slightly larger bonus changes no choice, so it adds to a sheet as often as it is earned."""
    for number, points in _expected_points(variant, [variant.bonus, variant.bonus + NUDGE]):
        yield number, np.round(np.diff(points) / NUDGE * SURE).astype(np.uint8).tobytes()


def _expected_points(variant: Variant, bonuses: Sequence[float]) -> Iterator[tuple[int, Values]]:
    """Each row's number, and its points to come for each subtotal and each size of the bonus."""
    table: dict[int, Values] = {}

    def value(row: Row, entry: Entry) -> Values:
        return entry.gain + row.after(entry, table)

    for row in rows(variant):
        if row.sheet.empty:
            table[row.number] = row.solve(partial(value, row))
        else:
            table[row.number] = np.zeros((variant.bonus_threshold + 1, len(bonuses)))
            table[row.number][-1] = bonuses
        yield row.number, table[row.number]
