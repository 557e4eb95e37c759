"""Trying a mistake again, the drill, and setting up a position."""

import time

import pytest

from dicegames.rules.yacht import YACHT
from dicegames.storage import mistakes, roster
from dicegames.storage.export import export
from dicegames.storage.statistics import face_counts, statistics
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.review import review
from dicegames.strategy.yacht import advise
from dicegames.ui.games.views import VIEWS
from tests.support.positions import ANN, YOU, finished_yacht, ship, yacht

DAY = 86_400
WORST, LESSER = ("roll 66666", "score aces"), ("roll 23456", "score choice")


@pytest.fixture
def game(open_game):
    """With two mistakes of yours in an abandoned game, and one of Ann's."""
    game = open_game(reduced_motion=True)
    game.keep(yacht("roll 11111", "score twos", players=(ANN,)), yacht(*LESSER, *WORST), yacht())
    game.idle()
    return game


def answer(game, control):
    game.wait(1)
    game.click(control)
    game.wait(1)


def test_try_it_again_hides_the_answer_and_then_grades_the_move(game):
    game.click("records", "tab games", "game 0", "try 1")
    assert not any(control.advised for control in game.controls.values())
    assert (game.says("Your move"), game.says("Best"), "<hint>" in dict(game.canvas.symbols)) == (
        True,
        False,
        False,
    )
    game.press("1", "2", "space", "space")
    assert game.says("Not this time")
    assert game.says("Played: Hold 6, 6 Best: Take Yacht for 50 Take Yacht for 50: holding 6, 6")
    game.wait(1)
    game.press("t")
    assert not game.controls["die 1"].checked
    answer(game, "box yacht")
    assert game.says("Well played")
    game.press("enter")
    assert game.scene.title() == "Results"


def test_a_cargo_can_be_tried_again(game):
    game.keep(ship("roll 65411", "keep"), ship())
    game.click("records", "tab games", "game 0", "try 1")
    game.press("space")
    assert game.says("Played: Reroll 2 The best move Roll again:")


def dice(game):
    return "".join(game.controls[f"die {number}"].value for number in range(1, 6))


def test_the_drill_brings_mistakes_back_at_growing_intervals_until_they_are_learnt(
    game, monkeypatch
):
    def drill_after(seconds, *answers):
        now = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: now)
        game.click("practice", "drill yacht")
        for faces, box, said in answers:
            assert (dice(game), game.says("A mistake from")) == (faces, True)
            answer(game, f"box {box}")
            assert game.says(said)
            game.press("enter")
        assert game.says("An instructive position")
        game.press("esc", "esc")

    drill_after(0, ("66666", "yacht", "in 1 day"), ("23456", "aces", "come back soon"))
    drill_after(60)
    drill_after(600, ("23456", "large-straight", "in 1 day"))
    drill_after(DAY, ("66666", "yacht", "in 4 days"), ("23456", "aces", "come back soon"))
    drill_after(DAY, ("23456", "large-straight", "in 1 day"))
    drill_after(
        3 * DAY, ("66666", "yacht", "You have learnt"), ("23456", "large-straight", "in 4 days")
    )
    game.click("practice")
    assert game.says("Yacht Due now 0 Resting 1 Learnt 1")
    game.press("esc")
    drill_after(-100 * DAY, ("23456", "large-straight", "You have learnt"))  # The clock was wrong.


def test_a_second_press_of_next_does_not_answer_the_next_position(game):
    game.click("practice", "drill yacht")
    answer(game, "box yacht")
    game.press("space", "space")
    assert (game.says("Your move"), dice(game)) == (True, "23456")


def test_choices_in_a_settled_game_are_not_drilled(game):
    match = finished_yacht("66666", "11246")
    game.keep(match)
    game.idle()
    due = game.ask(lambda store: store.read(mistakes.due, ANN, YACHT, time.time(), 99))
    states = [match.states[each.move] for each in due if each.match_id == match.id]
    assert 0 < len(states) < len(review(COACHES["yacht"], match).mistakes(1))
    assert not any(COACHES["yacht"].is_decided(state, 1) for state in states)


def test_a_person_gets_their_own_mistakes_and_they_follow_a_merge_or_a_deletion(game):
    game.click("practice", "person forward")
    assert game.says("Ann Yacht Due now 1")
    game.click("drill yacht")
    assert dice(game) == "11111"
    game.press("esc", "esc")
    game.ask(lambda store: store.change(roster.rename, ANN, YOU))
    game.click("practice")
    assert game.says("Yacht Due now 3")
    game.press("esc")
    game.click("records", "tab games", "delete 0", "yes", "back", "practice")
    assert game.says("Yacht Due now 1")


def test_with_no_mistake_the_drill_deals_positions_and_practice_leaves_no_record(game, tmp_path):
    def records():
        read = game.ask(lambda s: (s.read(statistics, YOU, YACHT, None), s.read(face_counts)))
        return list(export(tmp_path)), read

    before = records()
    game.click("practice", "drill ship")
    for _ in range(3):
        assert game.says("An instructive position")
        answer(game, "keep")
        assert game.says("Played: Keep")
        game.press("enter")
    game.press("esc")
    game.wait(1)
    game.click("drill yacht")
    answer(game, "box yacht")
    game.click("back", "set up yacht", "move 0")
    game.idle()
    assert records() == before


def all_moves(game):
    moves = []
    while True:
        moves += [c.value for c in game.controls.values() if c.id.startswith("move ")]
        if not ("page forward" in game.controls and game.controls["page forward"].enabled):
            return moves
        game.press("pagedown")


def test_any_position_can_be_set_up_and_every_move_is_valued(game, open_game):
    game.click("practice", "set up yacht", "box sixes", "points 24", "box yacht", "points 0")
    game.click("difficulty hard", "rolls 1")
    game.press(*"25526")
    values = advise("hard", {"sixes": 24, "yacht": 0}, (2, 5, 5, 2, 6), 1).values()
    expected = [f"{value:.2f}" for value in sorted(values, reverse=True)]
    assert all_moves(game) == expected
    game = open_game()
    game.click("practice", "set up yacht")
    assert all_moves(game) == expected


def test_what_jokers_have_earned_is_set_up_in_the_yacht_box(game):
    def offered():
        return [control.name for control in game.controls.values() if "points" in control.id]

    game.click("practice", "set up yacht", "difficulty classic")
    game.click("box aces", "points 5", "box twos", "points 10", "box yacht")
    assert offered() == ["Empty", "0", "50", "50+100", "50+200"]
    assert game.says("each joker: +100")
    game.click("points 50")
    without = float(all_moves(game)[0])
    game.click("box yacht", "points 50+200", "box aces", "points None", "box yacht")
    assert game.controls["points 50+200"].checked
    game.press("esc")
    game.click("box aces", "points 5")
    assert float(all_moves(game)[0]) == pytest.approx(without + 200)
    game.click("box yacht", "points 50")
    assert float(all_moves(game)[0]) == without


def test_a_real_game_can_be_followed_to_its_end(game):
    game.click("practice", "set up yacht")
    game.press(*"61366")
    game.click("move 0")
    assert (dice(game)[:3], game.controls["rolls 1"].checked) == ("666", True)
    game.press(*"66")
    game.click("move 0")
    assert (game.controls["box yacht"].value, game.controls["rolls 2"].checked) == ("50", True)
    for _ in range(11):
        game.click("rolls 0", "move 0")
    assert game.says("The sheet is full")
    game.click("box yacht", "points None")
    assert game.says("Take Yacht for 50")
    game.click("clear", "yes")
    assert game.texts[game.texts.index("Total") + 2] == "0"


def test_statistics_name_the_costliest_kind_and_say_whether_it_is_getting_better(
    open_game, tmp_path
):
    game = open_game(folder=tmp_path / "other", reduced_motion=True)
    game.keep(finished_yacht("66665"))
    game.idle()
    game.click("records", "tab mistakes")
    assert game.says("A few more games will show")
    kinds = game.ask(lambda store: store.read(statistics, YOU, YACHT, "normal")).mistakes
    name = VIEWS["yacht"].mistake_name(kinds[0].name)
    assert kinds[0].cost > kinds[-1].cost
    share = kinds[0].cost / sum(kind.cost for kind in kinds)
    assert game.says(f"{kinds[0].times} times {name} {share:.0%}")
    game.keep(*(finished_yacht(hand) for hand in ("66666", "66666", "11246", "11246", "11246")))
    game.idle()
    assert game.says("You are improving.")
    game.click("practice")
    assert game.scene.title() == "Practice"
