"""Keys that the player has changed, keys for keyboards that lack some, and swipes."""

import pygame
import pytest

from dicegames.ui.input import keymap
from tests.support.positions import finished_yacht, log, yacht


def change(game, usual, key):
    game.press("f1")
    game.click("change keys", f"job {usual}")
    game.press(key)


def at_a_table(open_game):
    game = open_game(reduced_motion=True)  # After a restart.
    game.sit_at(yacht("roll 12345"))
    return game


def test_a_job_moves_to_its_new_key_which_is_shown_and_remembered(open_game):
    change(open_game(), "g", "j")
    game = at_a_table(open_game)
    assert ("J" in game.texts, "G" in game.texts) == (True, False)
    game.press("g")
    assert not game.scene.is_dialog
    game.press("j")
    assert game.scene.title() == "Scoring guide"


@pytest.mark.parametrize(("key", "printed"), [("insert", "Ins"), ("kp_0", "Ins"), ("kp_plus", "+")])
def test_the_keypad_and_the_keys_beside_it_can_take_a_job(open_game, key, printed):
    change(open_game(), "g", key)
    game = at_a_table(open_game)
    assert printed in game.texts
    game.press(key)
    assert game.scene.title() == "Scoring guide"


def test_a_clash_is_told_and_changes_nothing_unless_the_keys_are_swapped(open_game):
    game = open_game()
    change(game, "1", "g")
    assert game.says("G is the key for “Scoring guide”. If you swap them, that will have 1.")
    game.press("esc")
    assert game.app.store.settings.keys == {}
    game.click("job 1")
    game.press("g")
    game.click("yes")
    game = at_a_table(open_game)
    game.press("g", "1")
    assert game.scene.title() == "Scoring guide"
    game.press("esc")
    assert log(game)[1:] == ["hold 1"]


@pytest.mark.parametrize(("key", "printed"), [("tab", "Tab"), ("ctrl+j", "Ctrl+J")])
def test_a_key_that_works_every_screen_is_refused(game, key, printed):
    change(game, "g", key)
    assert game.says(f"{printed} cannot be given another job.")
    assert game.app.store.settings.keys == {}


def test_there_is_a_way_back_to_the_usual_keys(game):
    change(game, "g", "j")
    game.click("reset")
    assert game.app.store.settings.keys == {}
    assert not game.controls["reset"].enabled


def test_faces_are_typed_as_printed_whatever_the_keys_of_the_dice(game):
    change(game, "1", "q")
    game.press("esc", "esc")
    game.click("practice", "set up yacht")
    game.press(*"11116")
    assert game.scene.state.dice == (1, 1, 1, 1, 6)


def test_a_stand_in_follows_its_f_key(game):
    change(game, "f1", "f2")
    game.click("yes")
    game.press("esc", "esc", "ctrl+2")
    assert (game.scene.title(), game.app.store.settings.sound) == ("Keys", True)


def test_the_f_keys_have_stand_ins(game, monkeypatch):
    game.press("ctrl+2", "alt+enter")
    assert (game.app.store.settings.sound, game.app.store.settings.full_screen) == (False, True)
    monkeypatch.setattr(keymap, "IS_MAC", True)
    game.press("ctrl+1")
    assert {"⌘1", "⌃⌘F"} <= set(game.texts)


def test_a_swipe_turns_one_page_and_a_wheel_one_for_each_notch(game):
    game.keep(*(finished_yacht("12345") for _ in range(60)))
    game.click("records")
    game.click("tab games")
    for _ in range(20):
        game.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1, precise_y=-0.6))
        game.step(0.02)
    assert game.says("Page 2 of")
    for _ in range(2):
        game.wheel(-1)
        game.step(0.02)
    assert game.says("Page 4 of")
