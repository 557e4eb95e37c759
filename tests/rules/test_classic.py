"""The 13-box sheet, and its jokers."""

import pytest

from dicegames.rules.dice import IllegalMoveError
from dicegames.rules.yacht import UPPER_BOXES, Box, Sheet, score
from dicegames.strategy.yacht.outlook import highest_total
from tests.support.positions import CLASSIC, yacht

LOWER = [box for box in CLASSIC.boxes if box not in (*UPPER_BOXES, Box.YACHT)]


def classic(*log):
    return yacht(*log, variant="classic")


def filling(boxes, dice="12246"):
    return [move for box in boxes for move in (f"roll {dice}", f"score {box}")]


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("55526", "three-of-a-kind", 23),
        ("55555", "three-of-a-kind", 25),
        ("55226", "three-of-a-kind", 0),
        ("11122", "full-house", 25),
        ("11111", "full-house", 0),
        ("12346", "small-straight", 30),
        ("23456", "large-straight", 40),
        ("23456", "choice", 20),
    ],
)
def test_what_the_boxes_pay(dice, box, points):
    assert score(Box(box), map(int, dice), "classic") == points
    assert classic(f"roll {dice}", f"score {box}").state.scores == (points,)


def test_the_twelve_box_sheet_has_neither_three_of_a_kind_nor_jokers():
    with pytest.raises(IllegalMoveError, match="this sheet has no three-of-a-kind"):
        yacht("roll 55526", "score three-of-a-kind")
    assert yacht(*filling(["yacht", "full-house"], "44444")).state.scores == (50,)


def test_five_alike_is_no_joker_while_the_yacht_box_is_empty():
    previews = classic("roll 44444").state.previews
    assert (len(previews), previews[Box.LARGE_STRAIGHT]) == (13, 0)


@pytest.mark.parametrize(("first", "earned"), [("66666", 150), ("12346", 0)])
@pytest.mark.parametrize(
    ("filled", "allowed"),
    [
        ([], {"fives": 25}),
        (["fives"], dict(zip(LOWER, (25, 25, 25, 30, 40, 25), strict=True))),
        (["fives", *LOWER], dict.fromkeys(["aces", "twos", "threes", "fours", "sixes"], 0)),
    ],
)
def test_where_a_joker_goes_and_what_it_earns(first, earned, filled, allowed):
    before = classic(*filling(filled)).state.scores[0]
    match = classic(*filling(filled), *filling(["yacht"], first), "roll 55555")
    assert match.state.previews == allowed
    for box in match.state.sheet.empty:
        if box in allowed:
            assert match.replay([f"score {box}"]).state.scores == (before + earned + allowed[box],)
        else:
            with pytest.raises(IllegalMoveError, match="this joker must go in"):
                match.replay([f"score {box}"])


def test_the_highest_total_is_1575():
    upper = [move for n, box in enumerate(UPPER_BOXES, 1) for move in filling([box], str(n) * 5)]
    match = classic(*filling(["yacht"], "66666"), *upper, *filling(LOWER, "66666"))
    assert match.state.over
    assert match.state.scores == (1575,) == (highest_total(Sheet.of(CLASSIC)),)
