import json
import subprocess
import sys
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from pathlib import Path

import pytest

from dicegames.rules.yacht import VARIANTS, Box, Score, Sheet, YachtState, score
from dicegames.strategy.yacht import KeepFaces, advise, perfect_mean
from dicegames.strategy.yacht.endings import endings
from dicegames.strategy.yacht.ranking import ranked_moves
from tests.support.positions import BOXES, NORMAL

REFERENCE = [
    line
    for name in ("yacht", "classic")
    for line in Path(__file__).with_name(f"{name}-moves.jsonl").read_text().splitlines()
]

FULL = dict(zip(BOXES, (2, 6, 9, 12, 15, 24, 20, 0, 0, 15, 30, 0), strict=True))


def all_but(*boxes):
    return {box: points for box, points in FULL.items() if box not in boxes}


@cache
def hands_after(hold):
    """Every ordered throw, one by one."""
    throws = product(range(1, 7), repeat=5 - len(hold))
    return [tuple(sorted(hold + throw)) for throw in throws]


@pytest.mark.parametrize("line", REFERENCE, ids=range(len(REFERENCE)))
def test_values_match_an_independent_solver(line):
    position = json.loads(line)
    expected = position.pop("values")
    values = {str(move): value for move, value in advise(**position).items()}
    assert values == pytest.approx(expected, abs=1e-5)


def test_perfect_means():
    assert perfect_mean("normal") == pytest.approx(191.760880, abs=5e-7)
    assert perfect_mean("hard") == pytest.approx(140.411030, abs=5e-7)
    assert perfect_mean("classic") == pytest.approx(254.587729, abs=7e-7)  # The published figure.


@pytest.mark.parametrize(
    ("box", "margin"),
    [(Box.CHOICE, 23), (Box.TWOS, 39), (Box.FULL_HOUSE, 19), (Box.LARGE_STRAIGHT, 0)],
)
def test_chances_of_winning_match_brute_force(box, margin):
    filled, dice = all_but(box), (2, 5, 3, 5, 6)
    if box is Box.TWOS:  # Leave the bonus to hang on two of them.
        filled[Box.THREES] = 6
    sheet = Sheet.of(NORMAL, filled)
    to_beat = sheet.total + margin

    @cache
    def keeping(hold, rolls_left):
        hands = hands_after(hold)
        return sum(best(hand, rolls_left - 1) for hand in hands) / len(hands)

    @cache
    def best(hand, rolls_left):
        return max(moves(hand, rolls_left).values())

    def moves(hand, rolls_left):
        total = sheet.write(box, score(box, hand)).total
        values = {Score(box): Fraction((total > to_beat) + (total >= to_beat), 2)}
        for size in range(5 if rolls_left else 0):
            values |= {
                KeepFaces(hold): keeping(hold, rolls_left) for hold in combinations(hand, size)
            }
        return values

    for rolls_left in range(3):
        expected = moves(tuple(sorted(dice)), rolls_left)
        assert advise("normal", filled, dice, rolls_left, to_beat) == pytest.approx(expected)
    assert len(set(expected.values())) > 2


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=repr)
@pytest.mark.parametrize("filled", [{}, all_but(Box.ACES, Box.YACHT, Box.FULL_HOUSE)])
def test_endings_match_playing_out_every_throw(variant, filled):
    sheet = Sheet.of(variant, filled)
    if variant.joker_bonus:
        sheet = sheet.write(Box.YACHT, 50)

    def position(hand, rolls_used):
        return YachtState((sheet,), len(sheet.filled), hand, rolls_used=rolls_used)

    @cache
    def best(hand, rolls_used):
        return next(iter(ranked_moves(position(hand, rolls_used))))

    @cache
    def played_out(move, rolls_used):
        hands, chances = hands_after(move.faces), {}
        for hand in hands:
            then = best(hand, rolls_used + 1)
            if isinstance(then, Score):
                following = {sheet.entry(then.box, hand): 1}
            else:
                following = played_out(then, rolls_used + 1)
            for ending, chance in following.items():
                chances[ending] = chances.get(ending, 0) + chance / len(hands)
        return chances

    state = position((6, 1, 3, 6, 4), 1)
    for move in list(ranked_moves(state))[:3]:
        assert endings(state, move) == pytest.approx(played_out(move, 1))


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"difficulty": "easy"}, "difficulty must be one of normal, hard, classic"),
        ({"difficulty": []}, "difficulty"),
        ({"sheet": None}, "sheet must map"),
        ({"sheet": {"chance": 20}}, "no box 'chance'"),
        ({"sheet": {"twos": 5}}, "no roll scores 5 in twos"),
        ({"sheet": {"choice": 0}}, "0 in choice"),
        ({"sheet": {"full-house": 30}}, "30 in full-house"),
        ({"sheet": {"aces": True}}, "True in aces"),
        ({"sheet": {"aces": "3"}}, "'3' in aces"),
        ({"sheet": {"three-of-a-kind": 20}}, "no box 'three-of-a-kind'"),
        ({"difficulty": "classic", "sheet": {"full-house": 28}}, "28 in full-house"),
        ({"sheet": FULL}, "sheet is full"),
        ({"dice": (1, 2, 3, 4)}, "5 dice, not 4"),
        ({"dice": (1, 2, 3, 4, 7)}, "a die .* not 7"),
        ({"dice": 12345}, "dice must be a list"),
        ({"rolls_left": 3}, "rolls_left on normal"),
        ({"rolls_left": -1}, "rolls_left"),
        ({"rolls_left": 1.0}, "rolls_left"),
        ({"difficulty": "hard"}, "rolls_left on hard"),
        ({"to_beat": 150}, "last turn"),
        ({"sheet": all_but(Box.ACES), "to_beat": 324}, "to_beat .* 0 to 323"),
    ],
)
def test_an_impossible_position_names_its_cause(wrong, cause):
    position = {"difficulty": "normal", "sheet": {}, "dice": (1, 2, 3, 4, 6), "rolls_left": 2}
    with pytest.raises(ValueError, match=cause):
        advise(**position | wrong)


def test_advice_needs_neither_numpy_nor_pygame():
    program = """
import sys
from dicegames.strategy import coaches, ship, yacht
yacht.advise("hard", {}, (1, 2, 3, 4, 6), 1)
assert not {"numpy", "pygame"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", program], check=True)
