"""The library refuses a bad value at the door, and takes a good one in any usual form."""

import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicegames.match import Level, Match, Player
from dicegames.rules.dice import Roll
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT, Box, Hold, Score, score
from dicegames.strategy import ship, yacht

ADA = Player("Ada")
REFUSED = {
    "a die must be .* not True": lambda: Roll((True, 2, 3, 4, 5)),
    "a die must be .* not 1.0": lambda: Roll((1.0, 2, 3, 4, 5)),
    "a die must be .* not np.True_": lambda: Roll(np.ones(5, bool)),
    "dice must be a list, not '12345'": lambda: Roll("12345"),
    "no box 'nope'; the boxes are aces": lambda: Score("nope"),
    "no box None": lambda: score(None, (1, 2, 3, 4, 5)),
    "a place must be .* 0 to 4, not 5": lambda: Hold([5]),
    "a place must be .* not False": lambda: Hold([False]),
    "places must be a list, not 3": lambda: Hold(3),
    "a place must be .* 1 to 5, not 0": lambda: YACHT.parse_move("hold 0"),
    "a die must be .* not 7": lambda: yacht.KeepFaces((7,)),
    "a name must be text, not 7": lambda: Player(7),
    "no level 'easy'; the levels are casual": lambda: Player(level="easy"),
    "a number must be .* not True": lambda: Player(number=True),
    "a player must be a Player, not 'Ada'": lambda: Match.new(YACHT, ["Ada"]),
    "players must be a list": lambda: Match.new(YACHT, ADA),
    "a seed must be a whole number, not 1.5": lambda: Match.new(YACHT, [ADA], seed=1.5),
    "comes as '3', '5', '7', not 3": lambda: Match.new(SHIP, [ADA, ADA], 3),
    "players, not True": lambda: YACHT.start(True, "normal"),
    "a game must be a Game, such as YACHT, not 'yacht'": lambda: Match.new("yacht", [ADA]),
    "comes as 'normal', 'hard', 'classic', not 0": lambda: Match.new(YACHT, [ADA], 0),
    "no box 'chance'": lambda: Match.new(YACHT, [ADA]).state.sheet["chance"],
    "a log must be a list": lambda: Match.new(YACHT, [ADA]).replay("roll 12345"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_value_is_refused_with_its_cause(cause):
    with pytest.raises(ValueError, match=cause):
        REFUSED[cause]()


def test_plain_lists_and_ids_make_the_same_moves():
    assert Hold([1, 0]) == Hold(frozenset({0, 1}))
    assert Score("full-house").box is Box.FULL_HOUSE
    assert Player(level="master").level is Level.MASTER
    match = Match.new(YACHT, [ADA]).play(Roll([6, 6, 6, 5, 5])).play(Hold([0, 1]))
    assert match.play(Score("full-house")).state.scores == (28,)


@given(st.lists(st.integers(1, 6), min_size=5, max_size=5), st.sampled_from([np.int64, np.uint8]))
def test_numpys_integers_are_dice_like_any_other(faces, kind):
    dice = np.array(faces, kind)
    assert repr(Roll(dice)) == repr(Roll(faces))
    assert score(Box.CHOICE, dice) == sum(faces)
    advice = yacht.advise("hard", {"aces": kind(3)}, dice, kind(1))
    assert advice == yacht.advise("hard", {"aces": 3}, faces, 1)


def test_numpys_integers_serve_for_ship_and_for_a_seed():
    assert ship.advise(*np.array([9, 1, 8, 1, 0])) == ship.advise(9, 1, 8, 1, 0)
    assert type(Match.new(YACHT, [ADA], seed=np.int64(7)).seed) is int


def test_previews_cannot_be_changed():
    state = Match.new(YACHT, [ADA]).replay(["roll 66655"]).state
    with pytest.raises(TypeError):
        state.previews[Box.YACHT] = 50
    assert pickle.loads(pickle.dumps(state)).previews[Box.YACHT] == 0
