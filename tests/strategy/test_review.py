from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicegames.match import Level, Match, Player
from dicegames.rules.yacht import BOXES, YACHT, Box, Difficulty, Hold, Score, Sheet, YachtState
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.yacht import KeepFaces, advise
from dicegames.strategy.yacht.hint import yacht_hint
from dicegames.strategy.yacht.review import review_yacht


def solo(*log):
    return Match.new(YACHT, [Player()]).replay(log)


def last_turn(margin, *log):
    """The second seat has only Choice left, and needs more than `margin` there to win."""
    sheet = Sheet(tuple(None if box is Box.CHOICE else 0 for box in BOXES))
    state = YachtState(Difficulty.HARD, (sheet.write(Box.CHOICE, margin), sheet), turns_played=23)
    match = Match.new(YACHT, [Player(), Player(number=2)], "hard")
    return replace(match, states=(state,)).replay(log)


def random_move(match, chooser):
    state, moves = match.state, []
    if state.can_roll:
        moves += [match.next_roll()] * 2
    if state.can_hold:
        moves.append(Hold(frozenset(chooser.sample(range(5), chooser.randint(0, 5)))))
    if state.dice:
        moves.append(Score(chooser.choice(state.sheet.empty)))
    return match.play(chooser.choice(moves))


@given(st.sampled_from(YACHT.variants), st.integers(1, 2), st.integers(0))
def test_the_total_splits_exactly(variant, seats, seed):
    match, chooser = Match.new(YACHT, [Player()] * seats, variant, seed), Random(seed)
    while not match.state.over:
        match = random_move(match, chooser)
    for seat in range(seats):
        review = review_yacht(match, seat)
        split = review.perfect_mean + review.luck - review.lost - review.for_win
        assert review.total == match.state.scores[seat] == pytest.approx(split, abs=1e-7)
        assert len(review.expected) == 13
        assert (review.expected[0], review.expected[-1]) == (review.perfect_mean, review.total)
        costs = [decision.cost for decision in review.costliest]
        assert costs == sorted(costs, reverse=True)
        assert sum(costs) == pytest.approx(review.lost)
        assert not any(decision.is_best for decision in review.costliest)


@pytest.mark.parametrize("seed", range(4))
def test_master_makes_no_mistakes(seed):
    match = Match.new(YACHT, [Player(level=Level.MASTER)] * 2, seed=seed)
    while not match.state.over:
        match = COACHES[match.game.id].play(match)
    review = review_yacht(match, 1)
    assert (review.lost, review.costliest) == (0, ())
    assert {decision.is_best for decision in review.decisions} == {True}


def test_a_lucky_mistake_is_still_a_mistake():
    match = solo(
        "roll 66612", "hold 1", "hold 4 5", "hold 4", "roll 11111", "hold 2", "score yacht"
    )
    review = review_yacht(match, 0)
    gamble, yacht = review.decisions
    values = advise("normal", {}, (6, 6, 6, 1, 2), 2)
    assert (gamble.chosen, gamble.best) == (KeepFaces((1,)), KeepFaces((6, 6, 6)))
    assert gamble.cost == pytest.approx(values[gamble.best] - values[gamble.chosen])
    assert (gamble.state.dice, gamble.state.held) == ((6, 6, 6, 1, 2), {3})
    assert (yacht.chosen, yacht.is_best) == (Score(Box.YACHT), True)
    assert review.luck > review.lost == gamble.cost


def test_an_unfinished_turn_waits():
    finished = solo("roll 66612", "score aces")
    review = review_yacht(finished.replay(["roll 12345", "roll 11223"]), 0)
    assert review == review_yacht(finished, 0)
    assert review.expected[1] == pytest.approx(review.perfect_mean + review.luck - review.lost)


@pytest.mark.parametrize("pair", ["hold 1 2", "hold 4 5"])
def test_equally_good_moves_are_both_best(pair):
    sheet = Sheet(tuple(None if box is Box.YACHT else 5 * (box is Box.CHOICE) for box in BOXES))
    start = replace(solo(), states=(YachtState(Difficulty.HARD, (sheet,), turns_played=11),))
    match = start.replay(["roll 22355", pair, "roll 22355", "score yacht"])
    (decision,) = review_yacht(match, 0).decisions  # The last box was forced.
    assert (decision.is_best, decision.cost) == (True, 0)


def test_master_and_the_hint_play_for_the_win():
    state = last_turn(29, "roll 66665").state
    assert COACHES["yacht"].next_move(state, Level.MASTER, 0) == Score(
        Box.CHOICE
    )  # A draw beats a gamble.
    state = last_turn(29, "roll 66664").state
    hint = yacht_hint(state)
    assert (hint.for_win, hint.options[0].move) == (True, KeepFaces((6, 6, 6, 6)))
    assert hint.options[0].win_chance == pytest.approx(1 / 6 + 1 / 6 / 2)
    assert COACHES["yacht"].next_move(state, Level.MASTER, 0) == Hold(hint.places)


def test_points_choose_between_equal_chances():
    state = last_turn(5, "roll 66621").state
    assert COACHES["yacht"].next_move(state, Level.MASTER, 0) == Hold(frozenset({0, 1, 2}))


def test_nobody_plays_for_the_win_while_an_opponent_has_a_turn_left():
    state = last_turn(29, "roll 66664").state
    hint = yacht_hint(replace(state, sheets=(state.sheet,) * 2, turns_played=22))
    assert (hint.for_win, hint.options[0].move) == (False, Score(Box.CHOICE))


@pytest.mark.parametrize(
    ("margin", "log", "is_best", "cost", "for_win_cost", "win_chance_lost"),
    [
        (29, ["roll 66664", "hold 1 2 3 4", "roll 66661"], True, 0, 0.5, 0),
        (29, ["roll 66664"], False, 0, 0, 0.25),
        (29, ["roll 66664", "hold 1 2 3", "roll 66661"], False, 3, 0, 0.25 - 2 / 36),
        (5, ["roll 66661"], False, 2.5, 0, 0),
    ],
)
def test_the_last_turn_is_graded_on_winning_first(
    margin, log, is_best, cost, for_win_cost, win_chance_lost
):
    review = review_yacht(last_turn(margin, *log, "score choice"), 1)
    (decision,) = review.decisions
    assert decision.is_best == is_best
    assert (review.lost, review.for_win, decision.win_chance_lost) == pytest.approx(
        (cost, for_win_cost, win_chance_lost)
    )
