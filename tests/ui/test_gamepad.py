"""SDL's virtual joystick works the game."""

import ctypes

import pygame
import pytest

from dicegames.ui.render import sdl
from dicegames.ui.screens.review.results import Results
from tests.support.positions import log, yacht

GAME_CONTROLLER, AXES, BUTTONS = 1, 6, 15


class Pad:
    def __init__(self, game):
        self.game, self.sdl = game, sdl.library()
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.index = self.sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, 0)
        self.stick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        game.step()

    def unplug(self):
        if self.stick:
            self.sdl.SDL_JoystickClose(self.stick)
            self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.stick = None

    def set(self, name, is_down):
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        self.sdl.SDL_JoystickSetVirtualButton(self.stick, button, is_down)
        self.game.step()

    def press(self, *names):
        for name in names:
            self.set(name, True)
            self.set(name, False)

    def decide(self, *names):
        for name in names:
            self.press(name)
            self.game.settle()

    def tilt(self, *values, axis=pygame.CONTROLLER_AXIS_LEFTX):
        for value in values:
            self.sdl.SDL_JoystickSetVirtualAxis(self.stick, axis, ctypes.c_int16(value))
            self.game.step()


@pytest.fixture
def pad(open_game, monkeypatch):
    monkeypatch.setenv(
        "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"
    )  # The dummy screen has no focus.
    game = open_game(seed=1, reduced_motion=True)
    game.idle()
    plugged_in = Pad(game)
    yield plugged_in
    plugged_in.unplug()


def test_a_whole_game_of_yacht(pad):
    pad.decide("A")
    for _turn in range(12):
        pad.decide("X", "DPAD_RIGHT", "A", "X", "X", "DPAD_DOWN", "A")
    assert isinstance(pad.game.scene, Results)
    assert log(pad.game)[1] == "hold 1"


def test_a_whole_match_of_ship(pad):
    game = pad.game
    pad.decide("DPAD_RIGHT", "A")
    for _press in range(60):
        if not isinstance(game.scene, Results):
            pad.decide("RIGHTSHOULDER" if game.scene.shown.can_keep else "A")
    assert game.scene.match.state.over
    assert "keep" in log(game)
    pad.decide("B")
    assert "start ship" in game.controls


def test_its_buttons_are_shown_in_place_of_keys_only_while_it_is_in_use(pad):
    def caps():
        return set(pad.game.texts) & {"Space", "Esc", "X", "B"}

    pad.game.sit_at(yacht())
    assert caps() == {"Space", "Esc"}
    pad.press("DPAD_DOWN")
    assert caps() == {"X", "B"}
    pad.game.press("tab")
    assert caps() == {"Space", "Esc"}
    pad.press("DPAD_DOWN")
    pad.unplug()
    pad.game.step()
    assert caps() == {"Space", "Esc"}


def test_a_lesson_tells_a_gamepad_which_buttons_to_press(pad):
    game = pad.game
    game.click("lessons", "lesson yacht")
    assert game.says("Click Roll, or press Space.")
    pad.decide("DPAD_DOWN")
    assert game.says("Press X to roll.")
    pad.decide("X", "DPAD_RIGHT", "A", "DPAD_RIGHT", "A", "X", "DPAD_RIGHT", "A", "X")
    assert game.says("Go to its box, and press A.")
    pad.decide("DPAD_DOWN", "A")
    game.step(2)
    assert game.says("That is a turn")


def test_down_leads_from_a_die_to_the_sheet(pad):
    pad.game.sit_at(yacht("roll 12345"))
    pad.decide("DPAD_RIGHT", "A", "DPAD_DOWN", "A")
    assert log(pad.game)[1:] == ["hold 1", "score large-straight"]


def test_a_stick_that_brushes_the_diagonal_keeps_its_way(pad):
    pad.game.sit_at(yacht("roll 12345"))
    pad.tilt(25_000)
    pad.tilt(21_000, 0, axis=pygame.CONTROLLER_AXIS_LEFTY)
    assert pad.game.scene.focus == "die 1"


def test_a_trembling_stick_moves_once_and_a_held_one_repeats(pad):
    pad.game.sit_at(yacht("roll 12345"))
    pad.tilt(21_000, 19_000, 22_000, 15_000, 21_000, 0)
    assert pad.game.scene.focus == "die 1"
    pad.tilt(30_000)
    pad.game.wait(0.6, step=0.05)
    assert pad.game.scene.focus not in ("die 1", "die 2")
