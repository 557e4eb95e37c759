"""Yacht's expected points and chances of the bonus, by the game's own solver on numpy vectors."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicegames.rules.yacht import BONUS, BONUS_THRESHOLD, BOXES, TURNS, Box, Difficulty
from dicegames.strategy.yacht import solver
from dicegames.strategy.yacht.table import BITS, COLUMNS, ROWS, upper_gain

Values = NDArray[np.floating[Any]]
Numbers = NDArray[np.intp]
Points = Callable[[Box], Sequence[int]]

BATCH = 8192
"""Sheets solved at once: enough to outweigh Python's overhead, few enough to stay in cache."""
NUDGE = 1e-6


def expected_points(
    difficulty: Difficulty, points: Points = solver.hand_points, bonus: float = BONUS
) -> Values:
    """Work back from the full sheet. `points` gives each hand's score in a box."""
    table = np.zeros((ROWS, COLUMNS))
    table[-1, BONUS_THRESHOLD] = bonus
    for rows, uppers in _batches():
        boxes = {box: _box_values(table, rows, uppers, box, set(points(box))) for box in BOXES}
        scored = solver.best_boxes(boxes, best_of, points)
        holds = solver.solve_turn(scored, difficulty.rolls, best_of)
        table[rows, uppers] = holds[difficulty.rolls][solver.INDEX[()]]
    return table


def bonus_chances(difficulty: Difficulty) -> Values:
    """A slightly larger bonus changes no choice, so it adds to a sheet as often as it is earned."""
    larger = expected_points(difficulty, bonus=BONUS + NUDGE)
    return (larger - expected_points(difficulty)) / NUDGE


@cache
def possible_sheets() -> NDArray[np.bool_]:
    """By row and upper subtotal, whether a sheet can occur."""
    possible = np.zeros((ROWS, COLUMNS), dtype=bool)
    possible[0, 0] = True
    for box, bit in BITS.items():
        rows, uppers = np.nonzero(possible)
        for points in solver.possible_points(box):
            possible[rows | bit, upper_after(uppers, box, points)] = True
    return possible


def _batches() -> Iterator[tuple[Numbers, Numbers]]:
    """The rows and upper subtotals of all the sheets that can occur, fullest first."""
    rows, uppers = np.nonzero(possible_sheets())
    filled = np.bitwise_count(rows)
    for count in reversed(range(TURNS)):
        (sheets,) = np.nonzero(filled == count)
        for batch in np.array_split(sheets, len(sheets) // BATCH + 1):
            yield rows[batch], uppers[batch]


def _box_values(
    table: Values, rows: Numbers, uppers: Numbers, box: Box, possible_points: set[int]
) -> dict[int, Values]:
    """The value of writing any points in a box; minus infinity on sheets where it is filled."""
    barred = np.where(rows & BITS[box], -np.inf, 0)
    return {
        points: barred + points + table[rows | BITS[box], upper_after(uppers, box, points)]
        for points in possible_points
    }


def upper_after(uppers: Numbers, box: Box, points: int) -> Numbers:
    return np.minimum(uppers + upper_gain(box, points), BONUS_THRESHOLD)


def best_of(values: Sequence[Values]) -> Values:
    best: Values = np.maximum(values[0], values[-1])
    for other in values[1:-1]:
        np.maximum(best, other, out=best)
    return best
