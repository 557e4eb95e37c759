"""One suite for every game."""

import subprocess
import sys
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicegames.match import Match, Player
from dicegames.rules.dice import IllegalMoveError, MalformedMoveError
from dicegames.rules.games import GAMES
from dicegames.rules.ship import Keep
from dicegames.rules.yacht import Box, Hold, Score


@st.composite
def matches(draw):
    game = draw(st.sampled_from(list(GAMES.values())))
    players = [Player(number=n + 1) for n in range(draw(st.sampled_from(game.seats)))]
    return Match.new(game, players, draw(st.sampled_from(game.variants)), draw(st.integers(0)))


@given(matches())
def test_any_sequence_ends_refuses_illegal_moves_and_replays(start):
    match, chooser, refused = start, Random(start.seed), 0
    for _ in range(20_000):
        if match.state.over:
            break
        hold = Hold(frozenset(chooser.sample(range(5), chooser.randint(0, 5))))
        move = chooser.choice([match.next_roll(), hold, Score(chooser.choice(list(Box))), Keep()])
        before, described = match.state, repr(match.state)
        try:
            match = match.play(move)
        except IllegalMoveError:
            refused += 1
        assert repr(before) == described  # No move, legal or not, changes an earlier state.
    assert match.state.over
    assert refused
    assert start.replay(map(str, match.moves)) == match
    with pytest.raises(IllegalMoveError, match="over"):
        match.play(match.next_roll())


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("text", ["", "roll", "roll 1234", "roll 12347", "hold 6", "score x", "go"])
def test_malformed_moves_are_told_from_illegal_ones(game, text):
    with pytest.raises(MalformedMoveError, match="is not a"):
        game.parse_move(text)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_refuses_a_table_that_it_does_not_have(game):
    with pytest.raises(ValueError, match="players, not 7"):
        game.start(7, game.default_variant)
    with pytest.raises(ValueError, match="not 'easy'"):
        game.start(2, "easy")


def test_the_rules_import_only_the_standard_library():
    # -S leaves every installed package out of reach.
    code = "import dicegames.rules.yacht, dicegames.rules.ship, dicegames.match"
    assert subprocess.call([sys.executable, "-S", "-c", code]) == 0
