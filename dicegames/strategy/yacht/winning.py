"""Chances of winning at Yacht, from the totals that each sheet may end with."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, lru_cache, partial, reduce
from itertools import accumulate
from operator import itemgetter, mul
from typing import NamedTuple

from dicegames.rules.yacht import Entry, Sheet, Variant, YachtState
from dicegames.strategy.yacht.outlook import Outlook, highest_total
from dicegames.strategy.yacht.turn import SolvedTurn, solve

type Finals = Mapping[int, float]
"""The chance of each final total."""


class Rival(NamedTuple):
    """For each total, the chance that it beats this player."""

    outright: Sequence[float]
    by_half: Sequence[float]
    """With a draw counting half."""
    or_draws: Sequence[float]

    @classmethod
    def of(cls, variant: Variant, finals: Finals) -> Rival:
        chances = [0.0] * (highest_total(Sheet.of(variant)) + 1)
        for total, chance in finals.items():
            chances[total] = chance
        below = list(accumulate(chances, initial=0.0))
        by_half = [lower + equal / 2 for lower, equal in zip(below, chances, strict=False)]
        return cls(below[:-1], by_half, below[1:])

    def at(self, totals: Collection[int]) -> Rival:
        """For these totals alone, in their order."""
        return Rival(*(list(map(chances.__getitem__, totals)) for chances in self))


def shares(rivals: Sequence[Rival]) -> Sequence[float]:
    """For each total, its expected share of the win."""
    if len(rivals) == 1:
        return rivals[0].by_half
    # Let every player draw a lot from 0 to 1 to settle a draw. A total's chance is then a
    # polynomial in its lot, of at most the third degree, whose mean Simpson's rule gives exactly.
    low, middle, high = (reduce(partial(map, mul), each) for each in zip(*rivals, strict=True))
    return [(a + 4 * b + c) / 6 for a, b, c in zip(low, middle, high, strict=True)]


def finals_from(outlook: Outlook, points_so_far: int) -> Finals:
    outcomes = outlook.points_to_come()
    return {points_so_far + more: n / len(outcomes) for more, n in Counter(outcomes).items()}


@lru_cache(maxsize=8)
def finals_of(sheet: Sheet) -> Finals:
    return finals_from(Outlook.of(sheet), sheet.written)


@lru_cache(maxsize=8)
def rival(sheet: Sheet) -> Rival:
    return Rival.of(sheet.variant, finals_of(sheet))


def solve_for(sheet: Sheet, worth: Sequence[float]) -> SolvedTurn:
    """The turn played for the most `worth`, which is given for each final total."""
    now, so_far = Outlook.of(sheet), sheet.written

    @cache
    def picker(outlook: Outlook) -> Callable[[Sequence[float]], Sequence[float]]:
        return itemgetter(*outlook.points_to_come())

    def value(entry: Entry) -> float:
        outcomes = picker(now.after(entry))(worth[so_far + entry.gain :])
        return sum(outcomes) / len(outcomes)

    return solve(sheet, sheet.variant.rolls, value)


def for_the_win(state: YachtState) -> SolvedTurn | None:
    """The values are chances of winning. None without an opponent."""
    return _for_the_win(state.opening) if len(state.sheets) > 1 else None


@lru_cache(maxsize=4)
def _for_the_win(turn: YachtState) -> SolvedTurn:
    rivals = [rival(sheet) for seat, sheet in enumerate(turn.sheets) if seat != turn.seat]
    return solve_for(turn.sheet, shares(rivals))
