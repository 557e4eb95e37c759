"""Chances of winning at Yacht, from the totals that each sheet may end with."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, lru_cache, partial, reduce
from itertools import accumulate
from operator import itemgetter, mul
from typing import NamedTuple

from dicegames.rules.yacht import Box, Difficulty, Sheet, YachtState
from dicegames.strategy.yacht.outlook import Outlook, highest_total
from dicegames.strategy.yacht.table import upper_gain
from dicegames.strategy.yacht.turn import SolvedTurn, solve

Finals = Mapping[int, float]
"""The chance of each final total."""


class Rival(NamedTuple):
    """For each total, the chance that it beats this player."""

    outright: Sequence[float]
    by_half: Sequence[float]
    """With a draw counting half."""
    or_draws: Sequence[float]

    @classmethod
    def of(cls, finals: Finals) -> "Rival":
        chances = [0.0] * (highest_total() + 1)
        for total, chance in finals.items():
            chances[total] = chance
        below = list(accumulate(chances, initial=0.0))
        by_half = [lower + equal / 2 for lower, equal in zip(below, chances, strict=False)]
        return cls(below[:-1], by_half, below[1:])

    def at(self, totals: Collection[int]) -> "Rival":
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


def written(sheet: Sheet) -> int:
    return sheet.total - sheet.bonus


def finals_from(outlook: Outlook, points_so_far: int) -> Finals:
    outcomes = outlook.points_to_come()
    return {points_so_far + more: n / len(outcomes) for more, n in Counter(outcomes).items()}


@lru_cache(maxsize=8)
def finals_of(difficulty: Difficulty, sheet: Sheet) -> Finals:
    return finals_from(Outlook.of(difficulty, sheet), written(sheet))


@lru_cache(maxsize=8)
def rival(difficulty: Difficulty, sheet: Sheet) -> Rival:
    return Rival.of(finals_of(difficulty, sheet))


def rivals_of(state: YachtState, seat: int) -> list[Rival]:
    return [rival(state.difficulty, sheet) for n, sheet in enumerate(state.sheets) if n != seat]


def solve_for(difficulty: Difficulty, sheet: Sheet, worth: Sequence[float]) -> SolvedTurn:
    """The turn played for the most `worth`, which is given for each final total."""
    now, so_far = Outlook.of(difficulty, sheet), written(sheet)

    @cache
    def picker(box: Box, upper_points: int) -> Callable[[Sequence[float]], Sequence[float]]:
        return itemgetter(*now.after(box, upper_points).points_to_come())

    def value(box: Box, points: int) -> float:
        outcomes = picker(box, upper_gain(box, points))(worth[so_far + points :])
        return sum(outcomes) / len(outcomes)

    return solve(sheet, difficulty.rolls, value)


def for_the_win(state: YachtState) -> SolvedTurn | None:
    """The values are chances of winning. None without an opponent."""
    if len(state.sheets) == 1:
        return None
    return _for_the_win(YachtState(state.difficulty, state.sheets, state.turns_played))


@lru_cache(maxsize=4)
def _for_the_win(turn: YachtState) -> SolvedTurn:
    return solve_for(turn.difficulty, turn.sheet, shares(rivals_of(turn, turn.seat)))
