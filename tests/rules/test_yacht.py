from itertools import product

import pytest

from dicegames.rules.dice import FACES, IllegalMoveError, Roll
from dicegames.rules.game import leaders
from dicegames.rules.yacht import UPPER_BOXES, YACHT, Box, Score, Sheet, score
from tests.support.positions import BOXES, NORMAL

ALL_ROLLS = list(product(FACES, repeat=5))


def play(*moves, seats=1, variant="normal"):
    state = YACHT.start(seats, variant)
    for move in moves:
        state = state.play(YACHT.parse_move(move))
    return state


def turns(**rolls):
    return [m for box, dice in rolls.items() for m in (f"roll {dice}", f"score {box}")]


@pytest.mark.parametrize(
    ("box", "count"), list(zip(BOXES, [4651] * 6 + [7776, 156, 300, 1200, 240, 6], strict=True))
)
def test_how_many_of_all_rolls_score(box, count):
    assert sum(score(box, dice) > 0 for dice in ALL_ROLLS) == count


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("12334", "small-straight", 15),
        ("61354", "small-straight", 15),
        ("23456", "small-straight", 15),
        ("34466", "small-straight", 0),
        ("65431", "large-straight", 0),
        ("14444", "full-house", 0),
        ("33333", "full-house", 0),
        ("66655", "full-house", 28),
        ("44446", "four-of-a-kind", 22),
        ("33333", "four-of-a-kind", 15),
        ("25255", "fives", 15),
    ],
)
def test_disputed_cases(dice, box, points):
    assert score(Box(box), map(int, dice)) == points


@pytest.mark.parametrize(
    ("dice", "cause"),
    [((1, 2, 3), "5 dice"), ((1, 2, 3, 4, 7), "not 7"), ("12345", "not '12345'")],
)
def test_impossible_dice_are_refused(dice, cause):
    with pytest.raises(ValueError, match=cause):
        score(Box.CHOICE, dice)


def test_the_highest_total_is_323():
    state = play()
    for box in BOXES:
        best = max(ALL_ROLLS, key=lambda dice, box=box: score(box, dice))
        state = state.play(Roll(best)).play(Score(box))
    assert state.over
    assert state.scores == (323,)


@pytest.mark.parametrize(("aces", "total"), [("11234", 62), ("11123", 63 + 35)])
def test_the_bonus_comes_at_63(aces, total):
    threes_of_each = {box: f"{face}{face}{face}11" for face, box in enumerate(UPPER_BOXES, 1)}
    assert play(*turns(**threes_of_each | {"aces": aces})).scores == (total,)


def test_equal_totals_are_a_draw():
    state = play(*(m for box in BOXES for m in ["roll 12345", f"score {box}"] * 2), seats=2)
    assert state.over
    assert leaders(state) == (0, 1)


@pytest.mark.parametrize(
    ("moves", "variant", "cause"),
    [
        (["score choice"], "normal", "roll before"),
        (["hold 1"], "normal", "between rolls"),
        (["roll 11111"] * 4, "normal", "no rolls left"),
        (["roll 11111"] * 3, "hard", "no rolls left"),
        (["roll 11111", "roll 11111", "hold 1"], "hard", "between rolls"),
        (["roll 12345", "hold 1 2 3 4 5", "roll 12345"], "normal", "all five"),
        (["roll 12345", "hold 2", "roll 13345"], "normal", "die 2"),
        (["roll 12345", "score aces"] * 2, "normal", "already filled"),
    ],
)
def test_illegal_moves_name_their_cause(moves, variant, cause):
    state = play(*moves[:-1], variant=variant)
    with pytest.raises(IllegalMoveError, match=cause):
        state.play(YACHT.parse_move(moves[-1]))


def test_the_star_marks_each_best_box_and_none_when_all_pay_nothing():
    assert play("roll 66655").starred == (Box.CHOICE, Box.FULL_HOUSE)
    assert (
        play(*turns(choice=11111, aces=11111, twos=11111, threes=11111), "roll 11223").starred == ()
    )


@pytest.mark.parametrize(("fives", "in_reach"), [(15, True), (10, False)])
def test_the_bonus_is_in_reach_while_five_of_each_open_face_would_do(fives, in_reach):
    sheet = Sheet(NORMAL, (3, 6, 9, 0, fives, *[None] * 7))
    assert sheet.bonus_in_reach == in_reach
