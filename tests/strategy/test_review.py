from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegames.match import Level, Match, Player
from dicegames.rules.dice import Roll
from dicegames.rules.games import GAMES
from dicegames.rules.ship import SHIP, Keep
from dicegames.rules.yacht import YACHT, Box, Hold, Score, Sheet, YachtState
from dicegames.strategy import chances
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.odds import throws
from dicegames.strategy.progress import Trend, progress
from dicegames.strategy.puzzles import deal
from dicegames.strategy.review import kind_of, review
from dicegames.strategy.yacht import KeepFaces, advise, perfect_mean
from tests.support.positions import BOXES, HARD, last_turn, ship, yacht


def reviewed(match):
    return review(COACHES[match.game.id], match)


def random_move(match, chooser):
    state, moves = match.state, [match.next_roll()] * 2 if match.state.can_roll else []
    if match.game is SHIP:
        moves += [Keep()] * state.can_keep
    elif state.dice:
        moves.append(Score(chooser.choice(state.sheet.empty)))
        moves += [Hold(frozenset(chooser.sample(range(5), chooser.randint(0, 5))))] * state.can_hold
    return match.play(chooser.choice(moves))


def random_game(game, seats, seed):
    chooser = Random(seed)
    match = Match.new(game, [Player()] * seats, chooser.choice(game.variants), seed)
    while not match.state.over:
        match = random_move(match, chooser)
    return match


@given(st.integers(1, 3), st.integers(0))
@settings(max_examples=15)
def test_a_total_splits_exactly_into_luck_and_choices(seats, seed):
    match = random_game(YACHT, seats, seed)
    found, mean = reviewed(match), perfect_mean(match.variant)
    for seat, total in enumerate(match.state.scores):
        luck, lost, best_moves, choices = found.account(seat)
        risked = sum(made.points_risked for made in found.decisions(seat))
        praised = found.best_turn(seat, found.mistakes(seat))
        assert not any(made.is_mistake for made in (praised.decisions if praised else ()))
        assert total == pytest.approx(mean + luck.points - lost.points - risked, abs=1e-6)
        assert (risked == 0 or seats > 1, best_moves < choices) == (True, True)
        course = [worth.points for worth in found.course(seat)]
        assert (len(course), course[0], course[-1]) == (
            1 + match.state.variant.turns * seats,
            mean,
            total,
        )


@given(st.integers(0))
def test_a_match_between_two_splits_exactly_into_the_luck_and_choices_of_both(seed):
    match = random_game(SHIP, 2, seed)
    found = reviewed(match)
    first, second = (a.luck.chance - a.lost.chance for a in map(found.account, (0, 1)))
    start, end = found.start[0].chance, chances.of_seats(match.state)[0]
    assert end == pytest.approx(start + first - second, abs=1e-6)
    costs = [made.cost for made in found.mistakes(0) if made.chance_lost]
    assert costs == sorted(costs, reverse=True)
    swings = [abs(found.turns[index].swing(0)) for index in found.turning_points(0)]
    assert swings == sorted(swings, reverse=True)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_master_makes_no_mistakes(game, seed):
    match = Match.new(game, [Player(level=Level.MASTER)] * 3, seed=seed)
    while not match.state.over:
        match = COACHES[game.id].play(match)
    decisions = [made for turn in reviewed(match).turns for made in turn.decisions]
    assert {(made.is_best, made.cost) for made in decisions} == {(True, 0)}


def test_the_luck_of_a_turn_averages_nothing():
    start, mean = yacht("roll 66612", "score sixes", players=[Player()] * 2, variant="hard"), 0
    for dice, chance in throws(5).items():
        # Whatever is done with the roll is a choice, and not luck.
        mean += chance * reviewed(start.play(Roll(dice)).play(Score(Box.CHOICE))).turns[-1].luck
    assert mean == pytest.approx(0, abs=1e-4)


def test_a_lucky_mistake_is_still_a_mistake():
    match = yacht(
        "roll 66612", "hold 1", "hold 4 5", "hold 4", "roll 11111", "hold 2", "score yacht"
    )
    gamble, taken = reviewed(match).decisions(0)
    values = advise("normal", {}, (6, 6, 6, 1, 2), 2)
    assert (gamble.chosen, gamble.best) == (KeepFaces((1,)), KeepFaces((6, 6, 6)))
    assert gamble.cost == pytest.approx(values[gamble.best] - values[gamble.chosen])
    assert (gamble.state.dice, gamble.state.held) == ((6, 6, 6, 1, 2), {3})
    assert (taken.chosen, taken.is_best) == (Score(Box.YACHT), True)
    account = reviewed(match).account(0)
    assert account.luck.points > account.lost.points == gamble.cost


def test_an_unfinished_turn_is_reviewed_as_far_as_it_went():
    found = reviewed(yacht("roll 66612", "score aces", "roll 12345", "roll 11223"))
    assert [made.chosen for made in found.mistakes(0)] == [KeepFaces(()), Score(Box.ACES)][::-1]
    assert (len(found.course(0)), reviewed(yacht()).turns) == (3, [])


@pytest.mark.parametrize("pair", ["hold 1 2", "hold 4 5"])
def test_equally_good_moves_are_both_best(pair):
    sheet = Sheet(
        HARD, tuple(None if box is Box.YACHT else 5 * (box is Box.CHOICE) for box in BOXES)
    )
    start = replace(yacht(), states=(YachtState((sheet,), turns_played=11),))
    match = start.replay(["roll 22355", pair, "roll 22355", "score yacht"])
    (decision,) = reviewed(match).decisions(0)  # The last box was forced.
    assert (decision.is_best, decision.cost) == (True, 0)


@pytest.mark.parametrize(
    ("rival", "log", "chance_lost", "points_lost", "points_risked"),
    [
        (29, ["roll 66664", "hold 1 2 3 4", "roll 66661"], 0, 0, 0.5),
        (29, ["roll 66664"], 0.25, 0, 0),
        (29, ["roll 66664", "hold 1 2 3", "roll 66661"], 0.25 - 2 / 36, 2.5, 0.5),
        (4, ["roll 66661"], None, 2.5, 0),
        (40, ["roll 66661"], None, 2.5, 0),
    ],
)
def test_a_mistake_is_graded_by_the_chance_and_by_points_once_the_game_is_settled(
    rival, log, chance_lost, points_lost, points_risked
):
    (made,) = reviewed(last_turn([rival], *log, "score choice")).decisions(1)
    assert (made.chance_lost, made.points_lost, made.points_risked) == pytest.approx(
        (chance_lost, points_lost, points_risked)
    )
    assert made.cost == pytest.approx(points_lost if chance_lost is None else 100 * chance_lost)
    assert made.is_best == (made.cost == 0)


@pytest.mark.parametrize(
    ("match", "kind"),
    [
        (yacht("roll 66123", "score sixes"), "bonus"),
        (yacht("roll 11234", "roll 11234", "roll 11124", "score choice"), "saving"),
        (yacht("roll 23456", "roll 11234"), "greed"),
        (yacht("roll 23455", "hold 4 5", "roll 11255"), "hold"),
        (yacht("roll 11166", "score full-house"), "haste"),
        (yacht("roll 11111", "score aces"), "box"),
        (last_turn([29], "roll 66664", "score choice"), "score"),
        (ship("roll 65411", "keep"), "keep"),
        (ship("roll 65466", "roll 65411"), "roll"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_kind_of_mistake_is_named(match, kind):
    last = reviewed(match).turns[-1].decisions[-1]
    assert (last.is_mistake, kind_of(COACHES[match.game.id], last)) == (True, kind)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_dealt_position_has_a_real_mistake_to_make(game):
    coach, chance = COACHES[game.id], Random(1)
    dealt = [deal(game, coach, chance) for _ in range(5)]
    assert len({match.state for match in dealt}) == 5
    for match in dealt:
        best, *_, worst = coach.ranked(match.state).values()
        assert match.player.is_person
        assert (
            best.points - worst.points if best.points else 100 * (best.chance - worst.chance)
        ) >= 2


@pytest.mark.parametrize(
    ("costs", "trend"),
    [
        ([99, 30, 34, 32, 11, 9, 10], Trend.BETTER),
        ([11, 9, 10, 30, 34, 32], Trend.WORSE),
        ([5, 40, 21, 30, 2, 19], Trend.UNCLEAR),
        ([0] * 6, Trend.UNCLEAR),
    ],
)
def test_only_a_change_beyond_chance_is_a_trend(costs, trend):
    assert progress(costs) == (trend, 3, sum(costs[-6:-3]) / 3, sum(costs[-3:]) / 3)
    assert progress(costs[-5:]) is None
