"""Dice sprites and their shadows, scaled from the sheets to a die's width in pixels."""

from functools import cache, lru_cache

import pygame
from pygame import Surface

from dicegames.ui.graphics import dice_sheets as sheets
from dicegames.ui.graphics.cache import cached
from dicegames.ui.graphics.shapes import svg

_SHARP_WIDTH = 150


@lru_cache(maxsize=24)
def _upright(face: int, width: int) -> Surface:
    side = round(width * sheets.REST_SPAN)
    return pygame.transform.smoothscale(_full_size(face), (side, side))


@cache
def _full_size(face: int) -> Surface:
    return pygame.image.load(sheets.rest_sheet(face)).convert_alpha()


@cached
def resting(face: int, width: int, angle: int) -> Surface:
    if not angle:
        return _upright(face, width)
    # Turning blurs, so turn a small die at a larger size and scale it down.
    larger = max(width, _SHARP_WIDTH)
    turned = pygame.transform.rotozoom(_upright(face, larger), angle, 1)
    return pygame.transform.smoothscale_by(turned, width / larger) if larger > width else turned


@lru_cache(maxsize=len(sheets.LOOP))
def tumble_frames(face: int, width: int) -> list[Surface]:
    row = pygame.image.load(sheets.tumble_sheet(face)).convert_alpha()
    cell, side = row.height, round(width * sheets.TUMBLE_SPAN)
    return [
        pygame.transform.smoothscale(row.subsurface(x, 0, cell, cell), (side, side))
        for x in range(0, row.width, cell)
    ]


def moving(frame: int, width: int, angle: float) -> Surface:
    """A frame of the loop. It is turned roughly, which is quick and not seen in motion."""
    step, offset = divmod(frame % sheets.FRAME_COUNT, sheets.FRAMES_PER_FACE)
    face = sheets.LOOP[step]
    picture = tumble_frames(face, width)[offset] if offset else _upright(face, width)
    return pygame.transform.rotate(picture, angle)


def frame_of(face: int) -> int:
    """The frame of the loop in which a face is on top."""
    return sheets.LOOP.index(face) * sheets.FRAMES_PER_FACE


@cache
def _shadow_thumbnail(angle: int) -> Surface:
    square = (
        f'<rect x="6" y="6" width="20" height="20" rx="5" opacity=".55" '
        f'transform="rotate({-angle} 16 16)"/>'
    )
    return pygame.transform.gaussian_blur(svg(square, (32, 32)), 3)


@cached
def shadow(width: int, angle: int) -> Surface:
    side = round(width * 1.6)
    return pygame.transform.smoothscale(_shadow_thumbnail(angle), (side, side))
