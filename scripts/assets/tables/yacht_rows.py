"""Work back through a table of Yacht, with the game's own solver on numpy arrays.

A row is solved for all its upper subtotals at once, so a value has a line for each of those.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicegames.rules.dice import DICE_COUNT
from dicegames.rules.yacht import UPPER_BOXES, Box, Entry, Sheet, Variant
from dicegames.strategy.yacht import solver
from dicegames.strategy.yacht.outlook import UPPER_ROWS, Outlook

type Values = NDArray[np.floating[Any]]


class Row(NamedTuple):
    number: int
    sheet: Sheet
    """One of its sheets. All have the same boxes open to any dice."""
    uppers: list[int]
    """The upper subtotals that can occur."""

    def after(self, entry: Entry, table: Mapping[int, Values]) -> Values:
        """For each of the subtotals, the line of the table to which an entry leads."""
        variant = self.sheet.variant
        number = Outlook(variant, self.number, 0).after(entry).row
        return table[number][_uppers_after(variant, self.number % UPPER_ROWS, entry)]

    def solve(self, value: Callable[[Entry], Values]) -> Values:
        """What the turn is worth before its first roll, with a line for every subtotal."""
        variant = self.sheet.variant
        scored = solver.best_boxes(self.sheet, value, _best_of)
        solved = solver.solve_turn(scored, variant.rolls, _best_of)[variant.rolls][solver.INDEX[()]]
        lines = np.zeros((variant.bonus_threshold + 1, solved.shape[1]), solved.dtype)
        lines[self.uppers] = solved
        return lines


def rows(variant: Variant) -> Iterator[Row]:
    """Fullest first."""
    scored = (variant.boxes[Box.YACHT].points,) if variant.joker_bonus else ()
    states = [(None, 0, *scored) if box is Box.YACHT else (None, 0) for box in variant.boxes]
    sheets = [Sheet(variant, points) for points in product(*states)]
    for sheet in sorted(sheets, key=lambda sheet: sheet.points.count(None)):
        number = Outlook.of(sheet).row
        yield Row(number, sheet, _uppers(variant, number % UPPER_ROWS))


@cache
def _uppers(variant: Variant, row: int) -> list[int]:
    sums = {0}
    for face in (place + 1 for place in range(len(UPPER_BOXES)) if row >> place & 1):
        sums = {upper + face * count for upper in sums for count in range(DICE_COUNT + 1)}
    return sorted({Outlook.at(variant, row, upper).upper for upper in sums})


@cache
def _uppers_after(variant: Variant, row: int, entry: Entry) -> list[int]:
    return [Outlook(variant, row, upper).after(entry).upper for upper in _uppers(variant, row)]


def _best_of(values: Sequence[Values]) -> Values:
    best: Values = np.maximum(values[0], values[-1])
    for other in values[1:-1]:
        np.maximum(best, other, out=best)
    return best
