import pygame
import pytest

from dicegames.match import Match
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.ui.render import theme
from tests.support.driver import key_event
from tests.support.positions import ANN, YOU, faces, log, ship, yacht

UNBEATABLE = {
    "five alike": (yacht("roll 66666"), "take", "score yacht"),
    "large straight": (yacht("roll 23456"), "take", "score large-straight"),
    "full hold": (ship("roll 65466"), "keep", "keep"),
    "round in the bag": (ship("roll 65412", "keep", "roll 65413"), "keep", "keep"),
}
BEATABLE = {
    "box filled": yacht("roll 11223", "score yacht", "roll 66666"),
    "others to come": ship("roll 65465"),
    "only level": ship("roll 65413", "keep", "roll 65413"),
}


def sit(game, match):
    game.sit_at(match)
    game.settle()


def is_gold(game, control):
    area = game.canvas.rect(game.controls[control].area.inset(8))
    red, _green, blue, _alpha = pygame.transform.average_color(game.picture(), area)
    return red > blue + 80


@pytest.mark.parametrize("name", UNBEATABLE)
def test_the_main_button_takes_the_best_that_the_dice_can_be(game, name):
    match, main, move = UNBEATABLE[name]
    sit(game, match)
    assert (is_gold(game, main), is_gold(game, "roll")) == (True, False)
    assert game.says("Take it?") or game.says("Keep it?")
    assert not (game.says("roll again") or game.says("risk"))
    game.click(main)
    assert log(game)[-1] == move


@pytest.mark.parametrize("press", ["space", "r", "click"])
@pytest.mark.parametrize("name", UNBEATABLE)
def test_a_first_press_to_roll_them_away_only_asks_for_a_second(game, name, press):
    match = UNBEATABLE[name][0]
    sit(game, match)
    rolled = []
    for wait in (0, 0.3, 0.3, 0.3, 0.6):
        game.wait(wait)
        game.click("roll") if press == "click" else game.press(press)
        rolled.append(len(log(game)) - len(match.moves))
        assert game.says("Press again") != bool(rolled[-1])
    assert rolled == [0, 0, 0, 0, 1]


@pytest.mark.parametrize("name", BEATABLE)
def test_any_other_dice_roll_at_the_first_press(game, name):
    sit(game, BEATABLE[name])
    game.press("space")
    assert len(log(game)) == len(BEATABLE[name].moves) + 1


def test_to_change_the_hold_or_look_elsewhere_is_to_be_asked_again(game):
    sit(game, yacht("roll 66666"))
    for key in ("space", "1", "space", "g", "esc", "space"):
        game.press(key)
        game.wait(1)
    assert log(game) == ["roll 66666", "hold 1"]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_space_and_space_again_keep_five_sixes(open_game, reduced_motion):
    game = open_game(reduced_motion=reduced_motion)
    sit(game, Match.new(YACHT, [YOU], seed=9800))
    for _ in range(2):
        game.press("space")
        game.settle()
    assert log(game) == ["roll 66666"]
    game.press("enter")
    assert game.scene.match.state.scores == (50,)


def test_the_warning_takes_the_place_of_a_hint(game):
    sit(game, ship("roll 65466").with_hint())
    game.press("h", "space")
    assert game.says("Press again")


def test_space_presses_the_button_that_the_focus_was_moved_to(game):
    sit(game, Match.new(SHIP, [YOU, ANN], seed=179))
    game.press("space")
    game.settle()
    game.press("tab", "space")
    assert game.scene.match.state.current.cargoes == (12,)


def test_with_any_other_cargo_keep_and_reroll_look_alike(game):
    sit(game, ship("roll 65444"))
    areas = [
        game.canvas.rect(game.controls[name].area.inset(-theme.RING_GAP))
        for name in ("roll", "keep")
    ]
    left, right = (
        [game.picture().get_at((area.x + x, area.centery)) for x in range(6, 14)] for area in areas
    )
    assert (areas[0].size, left[2:]) == (areas[1].size, right[2:])
    assert game.scene.focus is None


def test_a_slow_double_click_spends_one_roll(open_game):
    game = open_game(reduced_motion=True)
    sit(game, yacht(next_roll=faces(1, 1, 2, 2, 4)))
    game.click("roll")
    game.wait(0.4)
    game.click_at(game.position("roll"), clicks=2)
    assert len(log(game)) == 1


@pytest.mark.parametrize(
    ("num_lock", "moves", "focus"), [(0, 1, "box small-straight"), (1, 2, None)]
)
def test_the_keypad_has_arrows_until_num_lock_is_on(game, monkeypatch, num_lock, moves, focus):
    monkeypatch.setattr("sys.platform", "linux")
    sit(game, yacht("roll 12341"))
    event = key_event(pygame.KEYDOWN, "kp_2")
    event.mod = pygame.KMOD_NUM * num_lock
    game.send(event)
    assert (len(log(game)), game.scene.focus) == (moves, focus)
