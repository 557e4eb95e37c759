"""Solve Yacht for both difficulties, and write the tables to assets/tables."""

from collections.abc import Callable, Iterator, Sequence
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from dicegames.rules.yacht import BONUS, BONUS_THRESHOLD, BOXES, TURNS, Box, Difficulty
from dicegames.strategy.yacht import solver
from dicegames.strategy.yacht.table import BITS, COLUMNS, ENTRY, ROWS, table_path, upper_gain

Values = NDArray[np.float64]
Numbers = NDArray[np.intp]
Points = Callable[[Box], Sequence[int]]

BATCH = 8192
"""Sheets solved at once: enough to outweigh Python's overhead, few enough to stay in cache."""


def build_table(difficulty: Difficulty, points: Points = solver.hand_points) -> Values:
    """Work back from the full sheet. `points` gives each hand's score in a box."""
    table = np.zeros((ROWS, COLUMNS))
    table[-1, BONUS_THRESHOLD] = BONUS
    for rows, uppers in _batches():
        boxes = {box: _box_values(table, rows, uppers, box, set(points(box))) for box in BOXES}
        scored = solver.best_boxes(boxes, _best, points)
        holds = solver.solve_turn(scored, difficulty.rolls, _best)
        table[rows, uppers] = holds[difficulty.rolls][solver.INDEX[()]]
    return table


def _batches() -> Iterator[tuple[Numbers, Numbers]]:
    """The rows and upper subtotals of all the sheets that can occur, fullest first."""
    possible = np.zeros((ROWS, COLUMNS), dtype=bool)
    possible[0, 0] = True
    for box, bit in BITS.items():
        rows, uppers = np.nonzero(possible)
        for points in solver.possible_points(box):
            possible[rows | bit, _upper_after(uppers, box, points)] = True
    rows, uppers = np.nonzero(possible)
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
        points: barred + points + table[rows | BITS[box], _upper_after(uppers, box, points)]
        for points in possible_points
    }


def _upper_after(uppers: Numbers, box: Box, points: int) -> Numbers:
    return np.minimum(uppers + upper_gain(box, points), BONUS_THRESHOLD)


def _best(values: Sequence[Values]) -> Values:
    best: Values = np.maximum(values[0], values[1])
    for other in values[2:]:
        np.maximum(best, other, out=best)
    return best


def main() -> None:
    for difficulty in Difficulty:
        start = perf_counter()
        table = build_table(difficulty)
        path = table_path(difficulty)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(table.astype(ENTRY.format).tobytes())
        print(f"{path.name}: mean {table[0, 0]:.6f}, built in {perf_counter() - start:.1f} s")


if __name__ == "__main__":
    main()
