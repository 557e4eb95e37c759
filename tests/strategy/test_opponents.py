from dataclasses import replace
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicegames.match import Level, Match, Player
from dicegames.rules import ship
from dicegames.rules.dice import Roll
from dicegames.rules.games import GAMES
from dicegames.rules.yacht import VARIANTS, YACHT, Box, Hold, Score, Sheet, YachtState
from dicegames.strategy import chances
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.review import review
from dicegames.strategy.yacht.solver import possible_points
from tests.support.positions import BOXES, NORMAL

next_move = COACHES[YACHT.id].next_move
NOISES = [n / 40 for n in range(41)]


def finish(match, level=None):
    while not match.state.over:
        match = COACHES[match.game.id].play(match, level)
    return match


def opening(dice, rolls_used=1):
    return YachtState((Sheet.of(NORMAL),), dice=dice, rolls_used=rolls_used)


@st.composite
def yacht_positions(draw):
    variant = draw(st.sampled_from(list(VARIANTS.values())))
    filled = draw(st.permutations(list(variant.boxes)))[: draw(st.integers(0, 11))]
    sheet = Sheet.of(variant)
    for box in filled:
        sheet = sheet.write(box, draw(st.sampled_from(sorted(possible_points(variant.boxes[box])))))
    dice = draw(st.tuples(*[st.integers(1, 6)] * 5))
    held = draw(st.frozensets(st.integers(0, 4)))
    rolls_used = draw(st.integers(1, variant.rolls))
    return YachtState((sheet,), len(filled), dice, held, rolls_used)


@given(yacht_positions(), st.sampled_from(Level), st.floats(0, 1))
def test_any_position_leads_to_a_roll_or_a_box(state, level, noise):
    move = next_move(state, level, noise)
    if isinstance(move, Score):
        assert state.play(move).turns_played == state.turns_played + 1
    else:
        ready = state.play(move) if move else state
        assert ready.can_roll
        assert next_move(ready, level, noise) is None


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_master_makes_the_first_move_of_the_chances(game):
    match = finish(Match.new(game, [Player()] * game.seats[-1], seed=1), Level.MASTER)
    coach = COACHES[game.id]
    made = [(s, coach.choice_made(s, move)) for s, move, _ in match.history() if s.dice]
    choices = [(choice, next(iter(chances.of_moves(s)))) for s, choice in made if choice]
    assert len({choice for choice, _ in choices}) > 1
    assert all(choice == first for choice, first in choices)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_level_finishes_every_variant_the_same_way_twice(game):
    for variant in game.variants:
        start = Match.new(game, [Player(level=level) for level in Level], variant, seed=7)
        assert finish(start).moves == finish(start).moves


@pytest.mark.parametrize("rivals", [[], [Player(level=Level.MASTER)]], ids=["solo", "rival"])
@pytest.mark.parametrize(("level", "target"), [(Level.SKILLED, 175), (Level.CASUAL, 150)])
def test_a_level_averages_its_target(level, target, rivals):
    # Luck averages nothing, so leaving it out gives the same mean from far fewer games.
    players = [Player(level=level), *rivals]
    games = (finish(Match.new(YACHT, players, seed=seed)) for seed in range(25))
    skill = (g.state.scores[0] - review(COACHES["yacht"], g).account(0).luck.points for g in games)
    assert fmean(skill) == pytest.approx(target, abs=5)


@pytest.mark.parametrize(
    ("dice", "box"), [((1, 1, 1, 1, 1), Box.YACHT), ((2, 3, 4, 5, 6), Box.LARGE_STRAIGHT)]
)
def test_nobody_breaks_up_a_prize(dice, box):
    for rolls_used in (1, 2, 3):
        moves = {next_move(opening(dice, rolls_used), Level.CASUAL, noise) for noise in NOISES}
        assert moves == {Score(box)}


def test_a_slip_has_an_aim():
    moves = {next_move(opening((3, 3, 3, 4, 4)), Level.CASUAL, noise) for noise in NOISES}
    aims = {Hold(frozenset({0, 1, 2})), Hold(frozenset({3, 4})), Score(Box.FULL_HOUSE)}
    assert moves == aims


def test_in_ship_only_a_close_call_is_missed():
    def moves(level, *dice):
        state = ship.SHIP.start(3, "5").play(Roll((6, 5, 4, *dice)))
        return [COACHES["ship"].next_move(state, level, noise) for noise in NOISES]

    assert set(moves(Level.CASUAL, 6, 6)) == {ship.Keep()}
    assert set(moves(Level.CASUAL, 1, 1)) == {None}
    slips = [moves(level, 3, 4).count(ship.Keep()) for level in Level]
    assert slips[0] > slips[1] > slips[2] == 0


def test_dice_that_are_held_stay_held():
    straights = Sheet(
        NORMAL, tuple(None if "straight" in box else 5 * (box == "choice") for box in BOXES)
    )
    state = YachtState((straights,), 10, (3, 2, 3, 4, 4), rolls_used=2)
    assert next_move(state, Level.MASTER, 0) == Hold(frozenset({0, 1, 3}))
    assert next_move(replace(state, held=frozenset({2})), Level.MASTER, 0) == Hold(
        frozenset({1, 2, 3})
    )


def test_a_person_is_played_for_only_when_a_level_is_given():
    match = Match.new(YACHT, [Player()], seed=1)
    assert COACHES[match.game.id].play(match, Level.CASUAL).moves == (match.next_roll(),)
    with pytest.raises(ValueError, match="person"):
        COACHES[match.game.id].play(match)
