"""The sea and the sky behind every screen: at dusk, or by night where words lie on them."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from dicegames.ui.render import art, theme
from dicegames.ui.render.cache import cached
from dicegames.ui.render.shapes import Size, glow, svg

# In design units, or across as a share of the width. Down is from the horizon.
SKY_HEIGHT = 320
HIGHEST_HORIZON = 180
_SHALLOWS = 104
"""The water in which things are reflected."""
_SWELL_WIDTH = 420
_SUN = 0.63
_HALO, _HALO_PIXELS = 440, 64
_CLOUDS = (
    (0.16, -128, "#8a6599"),
    (0.49, -104, "#f0a08a"),
    (0.73, -78, "#ffc79a"),
    (0.8, -150, "#b7789a"),
)
_SKY = (theme.ZENITH, "#101f42", "#242e5d", "#3a3f7a", "#7f5777", "#cc7874", "#ffc37a")
_SHALLOW_WATER = ("#7c6a92", "#2b4f7c", "#234570")
_DEEP_WATER = (_SHALLOW_WATER[-1], "#12304f", "#0e253e", "#0a1a2c")
_STARRY = 0.45
"""The share of the sky that has stars."""
_NIGHTFALL = "#4f5f8c"


class Scenery(NamedTuple):
    view: Surface
    """The sky, the shore and the shallows."""
    swell: Surface
    """The open water below them, to be repeated across the window."""


def _gradient(colours: tuple[str, ...], target: Surface, share: float = 1) -> None:
    """Paint it over this share of a surface, from the top."""
    stops = "".join(
        f'<stop offset="{index / (len(colours) - 1)}" stop-color="{colour}"/>'
        for index, colour in enumerate(colours)
    )
    column = svg(
        f'<linearGradient id="g" x2="0%" y2="100%">{stops}</linearGradient>'
        f'<rect width="1" height="{target.height}" fill="url(#g)"/>',
        (1, target.height),
    )
    for y in range(round(target.height * share)):
        target.fill(column.get_at((0, y)), (0, y, target.width, 1))


def _part(name: str, scale: float, colour: str = "") -> Surface:
    return art.drawing(name, round(art.size(name)[0] * scale), (), colour)


def _stars(scale: float) -> list[Surface]:
    return [_part("star", zoom * scale) for zoom in (0.25, 0.25, 0.4, 0.4, 0.7)]


@cached
def zenith(scale: float) -> Surface:
    """To be repeated above a low horizon."""
    tile, chance = Surface((round(_SWELL_WIDTH * scale), round(SKY_HEIGHT * scale))), Random(3)
    tile.fill(theme.ZENITH)
    for star in _stars(scale) * 5:
        tile.blit(star, [chance.uniform(0, side - star.width) for side in tile.size])
    return tile


def _sky_of(view: Surface, scale: float) -> Surface:
    return view.subsurface(0, 0, view.width, round(SKY_HEIGHT * scale))


def _view(width: int, scale: float) -> Surface:
    view = Surface((width, round((SKY_HEIGHT + _SHALLOWS) * scale)))
    sky, chance = _sky_of(view, scale), Random(7)
    _gradient(_SKY, sky)
    _gradient(_SHALLOW_WATER, view.subsurface(0, sky.height, width, view.height - sky.height))

    def add(part: Surface, across: float, down: float) -> None:
        """Its left edge is at the window's for 0, and its right edge for 1."""
        view.blit(part, ((width - part.width) * across, sky.height + round(down * scale)))

    for star in _stars(scale) * 14:
        add(star, chance.random(), SKY_HEIGHT * (chance.uniform(0, _STARRY - 0.03) - 1))
    sun, halo = _part("sun", scale), glow(_HALO_PIXELS, "#ffd9a0d0")
    halo = halo.subsurface(0, 0, halo.width, halo.height // 2)
    halo = pygame.transform.smoothscale_by(halo, _HALO * scale / halo.width)
    below = ((width - sun.width) * _SUN + sun.width / 2, sky.height)
    sky.blit(halo, halo.get_rect(midbottom=below))
    add(sun, _SUN, -100)
    for across, down, colour in _CLOUDS:
        add(_part("cloud", scale, colour), across, down)
    add(_part("gulls", scale), 0.72, -172)
    add(_part("hills", scale), 0, -104)
    add(_part("lighthouse", scale), 1, -170)
    for down in range(40, _SHALLOWS - 10, 7):
        add(_part("wave", 0.6 * scale), chance.random(), down)
    return view


def _swell(height: int, scale: float) -> Surface:
    swell, chance = Surface((round(_SWELL_WIDTH * scale), height)), Random(7)
    _gradient(_DEEP_WATER, swell)
    wave = _part("wave", scale)
    for y in range(0, height, 3 * wave.height):
        swell.blit(wave, (chance.uniform(0, swell.width - wave.width), y))
    return swell


@lru_cache(maxsize=1)
def dusk(window: Size, scale: float) -> Scenery:
    """Taller than the window, so that a scene can put the horizon where it likes."""
    depth = window[1] - round((HIGHEST_HORIZON + _SHALLOWS) * scale) + 2
    return Scenery(_view(window[0], scale), _swell(depth, scale))


@lru_cache(maxsize=1)
def night(window: Size, scale: float) -> Scenery:
    scenery = Scenery(*(picture.copy() for picture in dusk(window, scale)))
    _gradient(_SKY, _sky_of(scenery.view, scale), _STARRY)  # Stars would look like punctuation.
    for picture in scenery:
        picture.fill(_NIGHTFALL, special_flags=pygame.BLEND_RGB_MULT)
    return scenery
