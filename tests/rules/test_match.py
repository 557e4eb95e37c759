from collections import Counter
from itertools import product

import pytest

from dicegames.match import Level, Match, Player, die_face
from dicegames.rules.dice import IllegalMoveError
from dicegames.rules.yacht import YACHT
from tests.support.positions import BOXES

YOU, MASTER = Player(), Player(level=Level.MASTER)
# What fair dice exceed once in a thousand trials, by the number of cells.
CHI_SQUARE_LIMIT = {6: 20.52, 36: 66.62}


def looks_fair(samples, cells):
    counts = Counter(samples)
    expected = counts.total() / cells
    chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
    return len(counts) == cells and chi_square < CHI_SQUARE_LIMIT[cells]


def test_faces_are_fair():
    positions = product(range(40), range(4), range(12), range(3), range(5))
    assert looks_fair((die_face(*position) for position in positions), 6)


@pytest.mark.parametrize("axis", range(5), ids=["seed", "seat", "turn", "roll", "die"])
def test_neighbouring_rolls_are_independent(axis):
    def pair(seed):
        here = [seed, 0, 0, 0, 0]
        there = [value + (index == axis) for index, value in enumerate(here)]
        return die_face(*here), die_face(*there)

    assert looks_fair(map(pair, range(0, 14_400, 2)), 36)


def test_dice_do_not_depend_on_the_score_the_opponent_or_the_other_dice():
    first = Match.new(YACHT, [YOU], "normal", 7).replay(["roll 66666", "score yacht"])
    second = Match.new(YACHT, [YOU, MASTER], "hard", 7).replay(["roll 12345", "score aces"] * 2)
    assert first.next_roll() == second.next_roll()
    rolled = first.play(first.next_roll())
    assert rolled.next_roll().faces[2:] == rolled.replay(["hold 1 2"]).next_roll().faces[2:]


def test_a_seed_comes_from_the_system_unless_given():
    assert Match.new(YACHT, [YOU]).seed != Match.new(YACHT, [YOU]).seed
    assert Match.new(YACHT, [YOU]).is_ranked(0)
    assert not Match.new(YACHT, [YOU], seed=0).is_ranked(0)


def test_undo_takes_back_a_box_and_the_computer_turns_since_but_not_a_hint():
    before = Match.new(YACHT, [YOU, MASTER]).replay(["roll 12345", "hold 2"]).with_hint()
    after = before.replay(["score aces", "roll 66666", "score yacht"])
    assert after.undo() == before
    assert not before.can_undo
    with pytest.raises(IllegalMoveError, match="no move"):
        after.replay(["roll 11111"]).undo()


def test_a_twelfth_box_is_final():
    log = [move for box in BOXES for move in ["roll 12345", f"score {box}"] * 2]
    start = Match.new(YACHT, [YOU, MASTER])
    assert start.replay(log[:-4]).can_undo
    assert not start.replay(log[:-2]).can_undo
