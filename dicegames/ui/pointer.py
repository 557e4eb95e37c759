"""Mouse and touch. Each declared control is a pygame_gui button."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from dicegames.ui.gui import Button, Manager

_NOWHERE = (-1, -1)


class Pointer:
    def __init__(self, on_click: Callable[[str], None]) -> None:
        self.position = _NOWHERE
        """In pixels."""
        self._on_click = on_click
        self._manager: Manager | None = None
        self._window = (1, 1)
        self._rects: dict[str, pygame.Rect] = {}
        self._buttons: dict[str, Button] = {}

    def wake(self) -> "Manager":
        """Load pygame_gui. That is a fifth of start-up, so the first frame does not wait for it."""
        if self._manager is None:
            from dicegames.ui.gui import Manager

            self._manager = Manager(self._window)
            self._match_buttons(self._manager)
        return self._manager

    def states(self) -> dict[str, str]:
        """Of the controls that are hovered or pressed."""
        return {name: b.state for name, b in self._buttons.items() if b.state != "normal"}

    def held(self) -> str | None:
        return next((name for name, button in self._buttons.items() if button.held), None)

    def under(self) -> str | None:
        """The topmost control under the pointer."""
        stack = reversed(self._rects.items())
        return next((name for name, rect in stack if rect.collidepoint(self.position)), None)

    def arrange(self, window: tuple[int, int], rects: dict[str, pygame.Rect]) -> None:
        """Keep a button for each of these controls, and no other."""
        if (window, rects) != (self._window, self._rects):
            self._window, self._rects = window, rects
            if self._manager:
                self._match_buttons(self._manager)

    def drop_press(self) -> None:
        """Forget the buttons until the next frame, so that a press under way comes to nothing."""
        self.arrange(self._window, {})

    def _match_buttons(self, manager: "Manager") -> None:
        from dicegames.ui.gui import Button

        manager.set_window_resolution(self._window)
        for name in self._buttons.keys() - self._rects.keys():
            self._buttons.pop(name).kill()  # type: ignore[no-untyped-call]
        for name, rect in self._rects.items():
            if name not in self._buttons:
                click = partial(self._on_click, name)
                self._buttons[name] = Button(rect, "", manager, command=click)
            self._buttons[name].rect.update(rect)
        self._hover(self.position)

    def _hover(self, position: tuple[int, int]) -> None:
        manager = self.wake()
        self.position = manager.mouse_position = position
        manager.update(0)

    def move(self, event: pygame.Event, density: float) -> None:
        manager = self.wake()
        manager.mouse_pos_scale_factor = [density, density]
        self._hover(manager.calculate_scaled_mouse_position(event.pos))

    def click(self, event: pygame.Event) -> None:
        """Pass on a button going down or up."""
        self.wake().process_events(event)
        self._hover(self.position)

    def leave(self) -> None:
        if self._manager:
            self._hover(_NOWHERE)
