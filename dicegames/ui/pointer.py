"""Mouse and touch. Each declared control is a pygame_gui button, which the theme then paints."""

from collections.abc import Callable
from typing import Any

import pygame
import pygame_gui
from pygame_gui.core.drawable_shapes import DrawableShape
from pygame_gui.elements import UIButton


class _ClearShape(DrawableShape):
    """A shape that only keeps its state. pygame_gui's own are too slow to draw on large screens."""

    def __init__(self, rect: pygame.Rect | pygame.FRect) -> None:
        self.rect = rect
        self.state = "normal"

    def set_active_state(self, state_id: str) -> None:
        self.state = state_id

    def collide_point(self, point: Any) -> bool:
        return self.rect.collidepoint(point)


class _Button(UIButton):
    shape_in_use: _ClearShape

    def rebuild_from_changed_theme_data(self) -> None:
        self.drawable_shape = self.shape_in_use = _ClearShape(self.rect)

    def update(self, time_delta: float) -> None:
        """Nothing in a button changes with time."""


class _Manager(pygame_gui.UIManager):
    def _update_mouse_position(self) -> None:
        """Events say where the pointer is: a tap arrives with no movement before it."""


class Pointer:
    def __init__(self, on_click: Callable[[str], None]) -> None:
        self._on_click = on_click
        self._manager = _Manager((1, 1), enable_live_theme_updates=False)
        self._buttons: dict[str, _Button] = {}
        self.leave()

    @property
    def position(self) -> tuple[int, int]:
        """In pixels."""
        return self._manager.mouse_position

    def state_of(self, control_id: str) -> str:
        button = self._buttons.get(control_id)
        return button.shape_in_use.state if button else "normal"

    def states(self) -> list[str]:
        return [button.shape_in_use.state for button in self._buttons.values()]

    def held(self) -> str | None:
        return next((name for name, button in self._buttons.items() if button.held), None)

    def under(self) -> str | None:
        """The topmost control under the pointer."""
        stack = reversed(self._buttons.items())
        return next((name for name, b in stack if b.rect.collidepoint(self.position)), None)

    def arrange(self, window: tuple[int, int], rects: dict[str, pygame.Rect]) -> None:
        """Keep a button for each of these controls, and no other."""
        if rects == {name: button.rect for name, button in self._buttons.items()}:
            return
        if self._manager.window_resolution != window:
            self._manager.set_window_resolution(window)
        for name in self._buttons.keys() - rects.keys():
            self._buttons.pop(name).kill()  # type: ignore[no-untyped-call]
        self._buttons = {name: self._button(name, rect) for name, rect in rects.items()}
        self._manager.update(0)

    def _button(self, name: str, rect: pygame.Rect) -> _Button:
        button = self._buttons.get(name)
        if button is None:
            button = _Button(rect, "", self._manager, command=lambda: self._on_click(name))
        button.rect.update(rect)
        return button

    def move(self, event: pygame.Event, density: float) -> None:
        self._manager.mouse_pos_scale_factor = [density, density]
        self._manager.mouse_position = self._manager.calculate_scaled_mouse_position(event.pos)
        self._manager.update(0)

    def click(self, event: pygame.Event) -> None:
        """Pass on a button going down or up."""
        self._manager.process_events(event)
        self._manager.update(0)

    def leave(self) -> None:
        self._manager.mouse_position = (-1, -1)
        self._manager.update(0)
