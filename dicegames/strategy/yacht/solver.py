"""Solves one turn of Yacht, given what it is worth to end it in each box.

A hand is five dice and a hold is fewer, with the faces sorted. Values pass between them one die at
a time: a hold is worth the mean of its six ways to grow, and a hand the best of its ways to shrink.

A value is a float in play. The script that builds the tables runs the same functions on vectors,
with elements for many sheets and targets at once.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement
from operator import itemgetter
from typing import Any

from dicegames.rules.dice import DICE_COUNT, FACES, Dice
from dicegames.rules.yacht import Entry, Rule, Sheet

type Best[Value] = Callable[[Sequence[Value]], Value]
"""`max`, or its equivalent for vectors."""

HANDS = tuple(combinations_with_replacement(FACES, DICE_COUNT))
HOLDS = tuple(
    hold for size in range(DICE_COUNT) for hold in combinations_with_replacement(FACES, size)
)
"""Smallest first, starting with no dice at all."""

_FIVE_ALIKE = [(face,) * DICE_COUNT for face in FACES]
HAND_INDEX = {hand: index for index, hand in enumerate(HANDS)}
INDEX = {dice: index for index, dice in enumerate(HOLDS + HANDS)}


def _picker(group: set[Dice]) -> Callable[[list[Any]], Sequence[Any]]:
    """A fast way to pick the values of these dice from a list that is ordered like INDEX."""
    return itemgetter(*sorted(INDEX[dice] for dice in group))


_GROWN = [[INDEX[tuple(sorted((*hold, face)))] for face in FACES] for hold in HOLDS]
_PLUS_ONE_DIE = [(index, *grown) for index, grown in enumerate(_GROWN)][::-1]
_SAME_OR_MINUS_ONE_DIE = [
    (index, _picker({dice} | {dice[:i] + dice[i + 1 :] for i in range(len(dice))}))
    for dice, index in INDEX.items()
    if dice
]


@cache
def hand_points(rule: Rule) -> tuple[int, ...]:
    """What each hand scores in a box, unless it is a joker."""
    return tuple(map(rule.score, HANDS))


@cache
def possible_points(rule: Rule) -> frozenset[int]:
    return frozenset(hand_points(rule))


def best_boxes[Value](
    sheet: Sheet, value: Callable[[Entry], Value], best: Best[Value]
) -> list[Value]:
    """Each hand's value in its best box, given the value of any way to end the turn."""
    columns = []
    for box in sheet.empty:
        rule = sheet.variant.boxes[box]
        values = {points: value(Entry(box, points)) for points in possible_points(rule)}
        columns.append(itemgetter(*hand_points(rule))(values))
    hands = list(map(best, zip(*columns, strict=True)))
    for joker in filter(sheet.is_joker, _FIVE_ALIKE):
        hands[HAND_INDEX[joker]] = best(list(map(value, sheet.entries(joker))))
    return hands


def best_moves[Value](
    holds: Sequence[Value], scored: Sequence[Value], best: Best[Value]
) -> list[Value]:
    """Each hand's value when it may either be scored or have any of its dice rolled."""
    values = [*holds, *scored]
    for index, pick in _SAME_OR_MINUS_ONE_DIE:
        values[index] = best(pick(values))
    return values[len(HOLDS) :]


def mean_rolls[Value](hands: Sequence[Value]) -> list[Value]:
    """Each hold's value: the mean over the hands that rolling the other dice can give."""
    values: list[Any] = [*(None for _ in HOLDS), *hands]
    for index, a, b, c, d, e, f in _PLUS_ONE_DIE:  # Twice as quick as `sum`.
        values[index] = (values[a] + values[b] + values[c] + values[d] + values[e] + values[f]) / 6
    return values[: len(HOLDS)]


def roll_out(holds: Mapping[int, float]) -> list[float]:
    """The reverse of `mean_rolls`: from the chances of some holds, by INDEX, to each hand's."""
    chances = [holds.get(index, 0.0) for index in range(len(INDEX))]
    for index, grown in enumerate(_GROWN):
        if share := chances[index] / len(FACES):
            for larger in grown:
                chances[larger] += share
    return chances[len(HOLDS) :]


def solve_turn[Value](
    scored: Sequence[Value], rolls: int, best: Best[Value]
) -> dict[int, list[Value]]:
    """Each hold's value, for each number of rolls left from 1 to `rolls`."""
    holds = {1: mean_rolls(scored)}
    for rolls_left in range(2, rolls + 1):
        holds[rolls_left] = mean_rolls(best_moves(holds[rolls_left - 1], scored, best))
    return holds
