"""Gamepads. Each button stands for some keys, so it works the very same controls."""

from contextlib import suppress
from typing import Any

import pygame

from dicegames import loading

BUTTON_DOWN, BUTTON_UP = pygame.event.custom_type(), pygame.event.custom_type()
"""These have a `button`, by its name on an Xbox pad."""

KEYS = {
    "A": ("enter",),
    "B": ("esc",),
    "X": ("r", "t"),
    "Y": ("h", "n"),
    "LB": ("u", "pageup"),
    "RB": ("k", "pagedown"),
    "RT": ("d", "a"),
    "Back": ("g",),
    "Start": ("f1",),
    **{way: (way,) for way in ("up", "down", "left", "right")},
}
"""A button presses the first of its keys that a control on the screen has."""

_BUTTONS = {
    getattr(pygame, f"CONTROLLER_BUTTON_{sdls}"): ours
    for sdls, ours in {
        **{name.upper(): name for name in ("A", "B", "X", "Y", "Back", "Start")},
        **{f"DPAD_{way.upper()}": way for way in ("up", "down", "left", "right")},
        "LEFTSHOULDER": "LB",
        "RIGHTSHOULDER": "RB",
    }.items()
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
_TRIGGER = {pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "RT")}
_PUSHED, _LET_GO = 20_000, 12_000
"""Of 32,767. They differ, so that a stick that trembles presses only once."""
_REPEATING = ("up", "down", "left", "right")
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.4, 0.11
_PLAYSTATION = ("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense")


class Gamepads:
    def __init__(self) -> None:
        self._open: dict[int, Any] = {}
        self._tilts: dict[int, int] = {}
        """By axis."""
        self._pushed: dict[bool, str] = {}
        """For the stick (True) and the trigger, the button that it is taken for."""
        self._down: set[str] = set()
        self._repeat: tuple[str, float] | None = None
        self.is_playstation = False

    def __bool__(self) -> bool:
        return bool(self._open)

    def start(self) -> None:
        """SDL then tells of each pad that is there, and of each that is plugged in later."""
        loading.import_lightly("pygame._sdl2")  # Start-up does not wait for it.
        from pygame._sdl2 import controller

        with suppress(pygame.error):
            controller.init()

    def translate(self, event: pygame.Event, now: float) -> list[pygame.Event]:
        """Any other event passes as it is."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open.pop(event.instance_id, None)
                self._pushed, self._tilts = {}, {}
                return [*map(self._let_go, list(self._down)), event]
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                return [self._press(_BUTTONS[event.button], event.instance_id, now)]
            case pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                return [self._let_go(_BUTTONS[event.button])]
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK | _TRIGGER:
                return self._move(event, now)
            case _:
                return [event]
        return []

    def repeats(self, now: float) -> list[pygame.Event]:
        if not (self._repeat and now >= self._repeat[1]):
            return []
        self._repeat = self._repeat[0], now + _REPEAT_INTERVAL
        return [pygame.Event(BUTTON_DOWN, button=self._repeat[0])]

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2 import controller, error

        with suppress(pygame.error, error):  # It may be gone again already.
            pad = controller.Controller(index)
            self._open[pad.as_joystick().get_instance_id()] = pad

    def _press(self, button: str, pad: int, now: float) -> pygame.Event:
        name = self._open[pad].name.lower() if pad in self._open else ""
        self.is_playstation = any(word in name for word in _PLAYSTATION)
        self._down.add(button)
        self._repeat = (button, now + _REPEAT_DELAY) if button in _REPEATING else None
        return pygame.Event(BUTTON_DOWN, button=button)

    def _let_go(self, button: str) -> pygame.Event:
        self._down.discard(button)
        if self._repeat and self._repeat[0] == button:
            self._repeat = None
        return pygame.Event(BUTTON_UP, button=button)

    def _move(self, event: pygame.Event, now: float) -> list[pygame.Event]:
        """The stick points one way at a time, and keeps to it until it is let go."""
        self._tilts[event.axis], is_stick = event.value, event.axis in _STICK
        tilts = {
            ways[self._tilts.get(axis, 0) > 0]: abs(self._tilts.get(axis, 0))
            for axis, ways in (_STICK if is_stick else _TRIGGER).items()
        }
        was, furthest = self._pushed.get(is_stick, ""), max(tilts, key=tilts.__getitem__)
        button = furthest if tilts[furthest] > _PUSHED else ""
        if button == was or (was and tilts.get(was, 0) > _LET_GO):
            return []
        self._pushed[is_stick] = button
        ended = [self._let_go(was)] if was else []
        return [*ended, self._press(button, event.instance_id, now)] if button else ended
