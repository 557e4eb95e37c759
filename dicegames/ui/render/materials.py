"""The felt and the wood."""

from functools import cache
from random import Random

import pygame
from pygame import Surface

from dicegames.ui.render import theme
from dicegames.ui.render.cache import cached
from dicegames.ui.render.layout import Point
from dicegames.ui.render.shapes import Size, stretch, svg, whole_panel
from dicegames.ui.render.theme import Colour, Skin
from dicegames.ui.render.tiled import Tiled

FRAME_WIDTH = 12
FRAME = Skin(theme.WOOD, theme.BRASS, radius=28, line=2, shadow=14)
_FELT_RADIUS = 17
_FRAME_END, _FRAME_REPEAT = 36, 48


@cache
def _noise(size: Size, strength: int) -> Surface:
    """Dark speckles, to be subtracted from a surface."""
    speckles = pygame.image.frombytes(Random(0).randbytes(size[0] * size[1]), size, "P")
    speckles.set_palette([(level * strength // 255,) * 3 for level in range(256)])
    return speckles.convert_alpha()


def _tile_over(picture: Surface, tile: Surface) -> None:
    for x in range(0, picture.width, tile.width):
        for y in range(0, picture.height, tile.height):
            picture.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_SUB)


def _glow(size: Size, inner: Colour, outer: Colour, centre: Point, reach: float) -> Surface:
    thumbnail = svg(
        f'<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="{centre[0] * 48}" '
        f'cy="{centre[1] * 48}" r="{reach * 48}"><stop offset="0" stop-color="{inner}"/>'
        f'<stop offset="1" stop-color="{outer}"/></radialGradient>'
        '<rect width="48" height="48" fill="url(#glow)"/>',
        (48, 48),
    )
    # Scaling smoothly is slow, and a glow this soft looks the same in small blocks.
    return pygame.transform.scale(
        pygame.transform.smoothscale(thumbnail, (256, 192)).convert(), size
    )


@cached
def felt(size: Size) -> Surface:
    picture = _glow(size, theme.FELT, theme.FELT_EDGE, (0.5, 0.5), 0.8)
    _tile_over(picture, _noise((128, 128), 7))
    return picture


@cached
def frame(size: Size, scale: float) -> Tiled:
    """A tray's wooden frame with its brass rim, open in the middle."""
    (width, height), end = size, round(_FRAME_END * scale)
    short = _whole_frame((width, min(height, 2 * end + round(_FRAME_REPEAT * scale))), scale)
    spill = (short.width - width) // 2
    return Tiled(short, (short.width, height + 2 * spill), end + spill)


def _whole_frame(size: Size, scale: float) -> Surface:
    picture = whole_panel(size, FRAME, scale).copy()
    outside = pygame.Rect((0, 0), size).move_to(center=picture.get_rect().center)
    grain = pygame.transform.smoothscale(_noise((8, 96), 26), (size[0], round(150 * scale)))
    _tile_over(picture.subsurface(outside), grain)

    width, radius = round(FRAME_WIDTH * scale), _FELT_RADIUS * scale
    inside = outside.inflate(-2 * width, -2 * width)
    side = 2 * round(radius + width)
    hole = f'<rect width="{side}" height="{side}" rx="{radius}"/>'
    picture.blit(
        stretch(svg(hole, (side, side)), inside.size), inside, special_flags=pygame.BLEND_RGBA_SUB
    )
    # The frame shades the felt along its edges.
    shade = Surface((side, side), pygame.SRCALPHA)
    for depth in range(width + 1):
        ring = shade.get_rect().inflate(-2 * depth, -2 * depth)
        darkness = (0, 0, 0, round(110 * (1 - depth / width) ** 2))
        pygame.draw.rect(shade, darkness, ring, border_radius=round(radius - depth / 2))
    shaded = Surface(picture.size, pygame.SRCALPHA)
    shaded.blit(stretch(shade, inside.size), inside)
    shaded.blit(picture)
    return shaded
