"""pygame_gui's manager and button, which track hovering and pressing. The theme paints them."""

from typing import Any

import pygame
from pygame_gui import UIManager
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


class Button(UIButton):
    def rebuild_from_changed_theme_data(self) -> None:
        self.drawable_shape = self._shape = _ClearShape(self.rect)

    @property
    def state(self) -> str:
        return self._shape.state

    def update(self, time_delta: float) -> None:
        """Nothing in a button changes with time."""


class Manager(UIManager):
    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__(size, enable_live_theme_updates=False)
        # It sets 4 MiB aside for the shapes that we do not have it draw.
        self.get_theme().shape_cache.cache_surfaces.clear()

    def _update_mouse_position(self) -> None:
        """Events say where the pointer is: a tap arrives with no movement before it."""
