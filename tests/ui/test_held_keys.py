"""A key that moves something repeats while it is held, and one that switches something does not."""

import pygame
import pytest

from tests.support.driver import key_event
from tests.support.positions import finished_yacht, log, yacht


def hold(game, key, repeats):
    for _ in range(1 + repeats):
        game.send(key_event(pygame.KEYDOWN, key))
    game.send(key_event(pygame.KEYUP, key))


@pytest.mark.parametrize(("key", "volume"), [("left", "35%"), ("right", "65%")])
def test_a_held_arrow_keeps_the_slider_moving(game, key, volume):
    game.click("settings", "volume")
    hold(game, key, repeats=2)
    assert game.controls["volume"].value == volume


@pytest.mark.parametrize(
    ("key", "box"),
    [("down", "twos"), ("up", "four-of-a-kind"), ("shift+tab", "four-of-a-kind")],
)
def test_a_held_key_keeps_the_focus_moving(game, key, box):
    game.sit_at(yacht("roll 12345"))
    game.press("tab")
    assert game.scene.focus == "box large-straight"
    hold(game, key, repeats=2)
    assert game.scene.focus == f"box {box}"


def test_held_page_keys_keep_turning(game):
    game.sit_at(finished_yacht("12345"))
    game.settle()
    game.click("review")
    hold(game, "pagedown", repeats=4)
    assert game.says("6 of 12")
    hold(game, "pageup", repeats=2)
    assert game.says("3 of 12")


def test_a_held_digit_does_not_release_its_die_again(game):
    game.sit_at(yacht("roll 12345"))
    hold(game, "1", repeats=3)
    assert log(game) == ["roll 12345", "hold 1"]
