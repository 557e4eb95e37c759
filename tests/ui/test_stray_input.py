"""Double clicks, and presses that arrive while a notice is unread, do no harm."""

import pytest

from dicegames.i18n import lazy
from dicegames.ui.widgets.dialog import Message
from tests.support.positions import ANN, YOU, boxes_filled, log, ship, yacht


def seats(game):
    return [name for name in game.controls if name.endswith("remove")]


@pytest.mark.parametrize("clicks", [2, 3])
def test_a_double_or_triple_click_on_remove_removes_one_player(game, clicks):
    game.click("players ship", *["seat 5", "pick level casual"] * 2)
    place = game.position("seat 1 remove")
    for click in range(clicks):
        game.click_at(place, click + 1)
    assert len(seats(game)) == 4
    game.click_at(place)
    assert len(seats(game)) == 3


def test_a_slow_double_click_on_roll_spends_one_roll(open_game):
    game = open_game(reduced_motion=True)
    game.sit_at(yacht())
    game.settle()
    for clicks in (1, 2):
        game.click_at(game.position("roll"), clicks)
        game.wait(0.4)
    assert len(log(game)) == 1


def test_a_double_click_on_a_box_does_not_hurry_or_play_the_next_turn(game):
    game.sit_at(yacht("roll 12345", players=(YOU, ANN)))
    game.double_click("box aces")
    assert log(game) == ["roll 12345", "score aces"]


def test_a_double_click_that_opens_a_screen_presses_nothing_on_it(game):
    before = game.app.store.settings
    game.double_click("settings")
    assert (game.scene.title(), game.app.store.settings) == ("Settings", before)


def test_a_double_click_that_opens_a_question_does_not_close_it(game):
    game.sit_at(yacht("roll 12345"))
    game.double_click("hint")
    assert game.says("Take a hint?")


def test_quick_clicks_on_a_stepper_all_count(game):
    game.sit_at(yacht(*boxes_filled(12)))
    game.settle()
    game.click("review")
    game.double_click("decision forward")
    assert game.says("3 of 12")


def test_back_twice_in_quick_succession_goes_back_twice(game):
    game.sit_at(yacht(*boxes_filled(12)))
    game.settle()
    game.click("review", "try")
    game.double_click("back")
    assert game.scene.title() == "Results"


@pytest.mark.parametrize("key", ["g", "h", "f1", "f4"])
def test_a_click_on_a_dialog_leaves_it_open_and_one_beside_it_only_closes_it(game, key):
    game.sit_at(yacht("roll 12345"))
    table, box = game.scene, game.canvas.rect(game.controls["box yacht"].area)
    game.press(key)
    dialog = game.scene
    heading = next(line for line in game.canvas.lines if line.text == dialog.title())
    game.click_at(heading.ink.center)
    assert game.scene is dialog
    game.click_at((box.right - 2, box.centery))
    assert game.scene is table
    assert log(game) == ["roll 12345"]


def notify(game):
    game.open(Message(lazy("News"), lazy("Read this.")))


@pytest.mark.parametrize("key", ["f1", "f4"])
def test_a_dialogs_key_leaves_a_notice_that_opened_over_it(game, key):
    game.press(key)
    title = game.scene.title()
    notify(game)
    game.press(key)
    assert game.scene.title() == title
    game.press(key)
    assert game.says("Read this.")
    game.press("esc")
    assert game.scene.title() == "Dice Games"


def test_a_run_of_presses_does_not_close_a_notice_that_opens_in_its_midst(game):
    game.sit_at(yacht())
    game.press("space")
    notify(game)
    for _ in range(5):
        game.wait(0.3)
        game.press("space")
    assert game.says("Read this.")
    game.wait(1)
    game.press("space")
    assert not game.says("Read this.")


def test_leaving_a_screen_by_the_bar_leaves_its_notice_up(game):
    game.sit_at(ship())
    notify(game)
    game.click("back")
    assert game.says("Read this.")
    game.press("esc")
    assert game.says("Continue")


def test_a_notice_stays_over_a_screen_that_opens_after_it(game):
    notify(game)
    game.sit_at(yacht())
    assert game.says("Read this.")
    game.click_at((5, 400))
    assert game.says("Read this.")
    game.press("esc")
    assert game.says("Your turn")
