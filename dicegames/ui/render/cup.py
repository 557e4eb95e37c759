"""The dice cup's sprites. It leans by a few fixed angles, so that all can be ready."""

from collections.abc import Callable
from functools import lru_cache, partial

import pygame
from pygame import Surface

from dicegames.ui.render import art
from dicegames.ui.render.shapes import trimmed

WIDTH = 124
"""In design units."""
_LEANS = (-16, -8, 0, 8, 30, 55, 80)


def preparations(scale: float) -> list[Callable[[], object]]:
    return [partial(_sprite, scale, lean) for lean in _LEANS]


def leaning(scale: float, degrees: float) -> Surface:
    """To the left."""
    return _sprite(scale, min(_LEANS, key=lambda lean: abs(lean - degrees)))


@lru_cache(maxsize=len(_LEANS))
def _sprite(scale: float, lean: int) -> Surface:
    return trimmed(
        pygame.transform.rotozoom(art.drawing("cup", round(WIDTH * scale), (), ""), lean, 1)
    )
