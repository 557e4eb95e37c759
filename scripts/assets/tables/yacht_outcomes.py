"""What each sheet of Yacht may end with: for a player with a target, and for one without."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

import numpy as np

from dicegames.rules.yacht import Entry, Sheet, Variant, YachtState
from dicegames.strategy.yacht.endings import endings
from dicegames.strategy.yacht.outlook import Outlook, highest_total
from dicegames.strategy.yacht.turn import KeepFaces
from scripts.assets.tables.yacht_rows import Row, Values, rows

FEWEST_OUTCOMES, MOST_OUTCOMES = 64, 1024
"""Near the end few totals are left, so that small chances matter and more outcomes cost little."""
FEWEST_WITH_JOKERS = 40
"""Such a table has three times the rows, and the executable must stay small."""
HIGHEST_TARGET = 600
"""More points than this take so many jokers that no outcome is that high."""


def outcome_rows(variant: Variant) -> Iterator[tuple[int, bytes]]:
    """Fullest first, each row's number, and the steps between its equally likely outcomes."""
    fewest = FEWEST_WITH_JOKERS if variant.joker_bonus else FEWEST_OUTCOMES
    for row, at_least in _best_chances(variant):
        count = max(fewest, MOST_OUTCOMES >> len(row.sheet.empty))
        levels = 1 - (np.arange(count) + 0.5) / count
        outcomes = (at_least[:, 1:, None] > levels).sum(axis=1)
        yield row.number, bytes(np.diff(outcomes, prepend=0).ravel().tolist())


def _best_chances(variant: Variant) -> Iterator[tuple[Row, Values]]:
    """For each upper subtotal and each x, the best chance of at least x more points."""
    table: dict[int, Values] = {}

    def value(row: Row, width: int, entry: Entry) -> Values:
        chances = np.zeros((len(row.uppers), width), np.float32)
        then = row.after(entry, table)[:, : width - entry.gain]
        chances[:, : entry.gain] = 1
        chances[:, entry.gain : entry.gain + then.shape[1]] = then
        return chances

    for row in rows(variant):
        if row.sheet.empty:
            most = highest_total(row.sheet) - row.sheet.written + variant.bonus
            table[row.number] = row.solve(partial(value, row, min(most, HIGHEST_TARGET) + 1))
        else:
            chances = np.zeros((variant.bonus_threshold + 1, variant.bonus + 1), np.float32)
            chances[:, 0] = chances[-1] = 1
            table[row.number] = chances
        yield row, table[row.number]


def perfect_totals(variant: Variant) -> Values:
    """The chance of each total under perfect play for points, found by following every turn."""
    blank = Sheet.of(variant)
    size, start = highest_total(blank) + 1, Outlook.of(blank)
    sheets = {start: blank}
    written = {start: np.eye(size)[0]}
    for _ in variant.boxes:
        before, written = written, defaultdict(lambda: np.zeros(size))
        for outlook, chances in before.items():
            sheet = sheets.pop(outlook)  # All the sheets with one outlook are played alike.
            for entry, chance in endings(YachtState((sheet,)), KeepFaces(())).items():
                after = outlook.after(entry)
                sheets[after] = sheets.get(after) or sheet.write(*entry)
                written[after][entry.gain :] += chance * chances[: size - entry.gain]
    totals = (np.roll(chances, sheets[outlook].bonus) for outlook, chances in written.items())
    return sum(totals, np.zeros(size))
