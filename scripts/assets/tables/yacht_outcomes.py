"""What each sheet of Yacht may end with: for a player with a target, and for one without."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from dicegames.rules.yacht import (
    BONUS,
    BONUS_THRESHOLD,
    BOXES,
    TURNS,
    Difficulty,
    Sheet,
    YachtState,
)
from dicegames.strategy.yacht import solver
from dicegames.strategy.yacht.endings import endings
from dicegames.strategy.yacht.outlook import Outlook, highest_total
from dicegames.strategy.yacht.table import BITS, COLUMNS, ROWS
from dicegames.strategy.yacht.turn import KeepFaces
from scripts.assets.tables.yacht_points import Values, best_of, possible_sheets, upper_after

FEWEST_OUTCOMES, MOST_OUTCOMES = 64, 1024
"""Near the end few totals are left, so that small chances matter and more outcomes cost little."""
_MOST_IN_A_BOX = max(max(solver.possible_points(box)) for box in BOXES)


def outcome_rows(difficulty: Difficulty) -> Iterator[tuple[int, bytes]]:
    """Fullest first, each row's number, and the steps between its equally likely outcomes."""
    for row, at_least in _best_chances(difficulty):
        count = max(FEWEST_OUTCOMES, MOST_OUTCOMES >> (TURNS - row.bit_count()))
        levels = 1 - (np.arange(count) + 0.5) / count
        outcomes = (at_least[:, 1:, None] > levels).sum(axis=1)
        yield row, bytes(np.diff(outcomes, prepend=0).ravel().tolist())


def _best_chances(difficulty: Difficulty) -> Iterator[tuple[int, Values]]:
    """For each upper subtotal and each x, the best chance of at least x more points."""
    # Each row begins with ones, for the targets below 0 that a box with many points leaves.
    pad = _MOST_IN_A_BOX
    table: dict[int, Values] = {}
    for row in sorted(range(ROWS), key=int.bit_count, reverse=True):
        chances = table[row] = np.zeros((COLUMNS, pad + highest_total() + 1), np.float32)
        chances[:, : pad + 1] = 1
        if empty := [box for box in BOXES if not row & BITS[box]]:
            (uppers,) = np.nonzero(possible_sheets()[row])
            width = 1 + BONUS + sum(max(solver.possible_points(box)) for box in empty)
            boxes = {
                box: {
                    points: table[row | BITS[box]][
                        upper_after(uppers, box, points), pad - points : pad - points + width
                    ]
                    for points in solver.possible_points(box)
                }
                for box in empty
            }
            holds = solver.solve_turn(solver.best_boxes(boxes, best_of), difficulty.rolls, best_of)
            chances[uppers, pad : pad + width] = holds[difficulty.rolls][solver.INDEX[()]]
        else:
            chances[BONUS_THRESHOLD, : pad + BONUS + 1] = 1
        yield row, chances[:, pad:]


def perfect_totals(difficulty: Difficulty) -> Values:
    """The chance of each total under perfect play for points, found by following every turn."""
    size, start = highest_total() + 1, Outlook.of(difficulty, Sheet())
    sheets = {start: Sheet()}
    written = {start: np.eye(size)[0]}
    for _ in range(TURNS):
        before, written = written, defaultdict(lambda: np.zeros(size))
        for outlook, chances in before.items():
            sheet = sheets.pop(outlook)  # All the sheets with one outlook are played alike.
            turn = YachtState(difficulty, (sheet,))
            for (box, points), chance in endings(turn, KeepFaces(())).items():
                after = outlook.after(box, points)
                sheets[after] = sheets.get(after) or sheet.write(box, points)
                written[after][points:] += chance * chances[: size - points]
    totals = (np.roll(chances, sheets[outlook].bonus) for outlook, chances in written.items())
    return sum(totals, np.zeros(size))
