"""The chances of winning, against an independent solver and against themselves."""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicegames.match import Level, Match, Player
from dicegames.rules.dice import Roll
from dicegames.rules.games import GAMES
from dicegames.rules.ship import SHIP, Keep
from dicegames.rules.yacht import YACHT, Box, Score
from dicegames.strategy import chances
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.odds import throws
from dicegames.strategy.ship import RollAgain
from dicegames.strategy.yacht import KeepFaces, advise
from tests.support.positions import last_turn, ship_rounds, yacht


def reference(game):
    """Each line, with our values for its seats and its moves, and whether it is the last turn."""
    text = Path(__file__).with_name(f"{game.id}-chances.jsonl").read_text(encoding="utf-8")
    for line in map(json.loads, text.splitlines()):
        match = Match.new(game, [Player()] * len(line["seats"]), line["variant"]).replay(
            line["log"]
        )
        moves = chances.of_moves(match.replay(line["then"]).state)
        yield line, match.state, {str(move): chance for move, chance in moves.items()}


def test_ship_is_exact():
    for line, state, moves in reference(SHIP):
        assert chances.of_seats(state) == pytest.approx(line["seats"], abs=1e-6)
        assert moves == pytest.approx(line["moves"], abs=1e-6)
        assert next(iter(moves)) == line["best"]


def test_yacht_is_close_in_its_last_four_turns_and_exact_in_the_last():
    errors = []
    for line, state, moves in reference(YACHT):
        assert moves.keys() == line["moves"].keys()
        own = [abs(chance - line["moves"][move]) for move, chance in moves.items()]
        own.append(abs(chances.of_seats(state)[0] - line["seats"][0]))
        assert max(own) < (1e-7 if state.turns_played == 23 else 0.02)
        assert line["moves"][next(iter(moves))] == line["moves"][line["best"]]
        errors += own
    assert fmean(errors) < 0.001


@st.composite
def positions(draw, game):
    seats, variant = draw(st.sampled_from(game.seats)), draw(st.sampled_from(game.variants))
    match = Match.new(game, [Player()] * seats, variant, draw(st.integers(0, 999)))
    for _ in range(draw(st.integers(0, 70 * seats if game is YACHT else 14 * seats))):
        match = match if match.state.over else COACHES[game.id].play(match, Level.CASUAL)
    return match.state


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@given(st.data())
def test_the_seats_add_up_to_one_and_the_mover_has_the_best_moves_chance(game, data):
    state = data.draw(positions(game))
    seats, moves = chances.of_seats(state), list(chances.of_moves(state).values())
    assert sum(seats) == pytest.approx(1, abs=1e-12)
    assert all(0 <= chance <= 1 for chance in [*seats, *moves])
    assert bool(moves) != state.over
    if moves:
        assert (
            seats[state.seat]
            == pytest.approx(moves[0], abs=1e-12)
            == pytest.approx(max(moves), abs=1e-9)
        )


@given(positions(SHIP))
def test_in_ship_the_chances_before_a_roll_are_the_mean_of_those_after(state):
    if state.over or next(iter(chances.of_moves(state))) == Keep():
        return
    mean, loose = [0] * state.seats, state.turn.loose
    for faces, chance in throws(len(loose)).items():
        dice = dict(enumerate(state.dice)) | dict(zip(loose, faces, strict=True))
        after = chances.of_seats(state.play(Roll(tuple(dice[place] for place in range(5)))))
        mean = [so_far + chance * own for so_far, own in zip(mean, after, strict=True)]
    assert chances.of_seats(state) == pytest.approx(mean, abs=1e-6)


def test_with_three_at_yacht_the_others_chances_follow_the_movers_dice():
    log = ["roll 66666", "score yacht", "roll 12346", "score aces", "roll 12345", "roll 55561"]
    state = yacht(*log, players=[Player()] * 3).replay(["hold 1 2 3"]).state
    assert next(iter(chances.of_moves(state))) == KeepFaces((5, 5, 5))
    after = [
        chances.of_seats(state.play(Roll((5, 5, 5, *two))))
        for two in product(range(1, 7), repeat=2)
    ]
    assert chances.of_seats(state) == pytest.approx(
        list(map(fmean, zip(*after, strict=True))), abs=1e-9
    )


def test_master_keeps_a_level_cargo_that_is_likelier_to_win_the_match():
    # The wins are 1, 1, 2, 2, and the third seat is last but one to roll.
    match = ship_rounds([9, 0, 0, 0], [0, 9, 0, 0], [0, 0, 9, 9], [0, 0, 9, 9], variant="5")
    state = match.replay(["roll 65445", "keep"] * 2 + ["roll 65445"]).state
    assert (state.scores, state.seat) == ((1, 1, 2, 2), 2)
    moves = chances.of_moves(state)
    assert [(move, round(chance, 2)) for move, chance in moves.items()] == [
        (Keep(), 0.83),
        (RollAgain(), 0.52),
    ]
    assert COACHES["ship"].next_move(state, Level.MASTER, 0) == Keep()


@pytest.mark.parametrize("rivals", [1, 2, 3])
def test_a_draw_is_shared_among_all_who_have_the_total(rivals):
    match = last_turn([29] * rivals, "roll 66665", "hold 1 2 3 4", "roll 66665")
    share = 1 / (rivals + 1)
    assert chances.of_moves(match.state) == {Score(Box.CHOICE): pytest.approx(share)}
    for state in (match.state, match.replay(["score choice"]).state):
        assert chances.of_seats(state) == pytest.approx([share] * (rivals + 1))


def test_master_gambles_for_the_win_and_else_plays_for_points():
    def first(rival, dice):
        return next(iter(chances.of_moves(last_turn([rival], f"roll {dice}").state).items()))

    assert first(29, 66664) == (KeepFaces((6, 6, 6, 6)), pytest.approx(1 / 6 + 1 / 6 / 2))
    assert first(20, 66664) == (Score(Box.CHOICE), 1)
    assert first(5, 66621) == (KeepFaces((6, 6, 6)), 1)
    assert first(40, 66621) == (KeepFaces((6, 6, 6)), 0)


def test_alone_the_moves_are_those_of_advise_in_order_of_points():
    state = yacht("roll 23346").state
    totals = advise("normal", {}, state.dice, 2)
    assert chances.of_seats(state) == (1,)
    assert list(map(totals.get, chances.of_moves(state))) == sorted(totals.values(), reverse=True)


def test_a_long_shot_that_the_tables_overlook_is_not_a_decided_game():
    coach, state = COACHES["yacht"], last_turn([5]).state
    three_left = replace(state.sheet, points=(None, None, *state.sheet.points[2:]))
    for total, is_decided in ((44, False), (46, True)):  # The most left is 5 + 10 + 30.
        sheets = (state.sheets[0].write(Box.CHOICE, total), three_left)
        position = replace(state, sheets=sheets, turns_played=19)
        assert chances.of_seats(position) == (1, 0)
        assert [coach.is_decided(position, seat) for seat in (0, 1)] == [is_decided] * 2


@pytest.mark.parametrize("of", [chances.of_seats, chances.of_moves])
def test_what_is_not_a_state_is_refused(of):
    with pytest.raises(ValueError, match=r"match\.state"):
        of(yacht())
