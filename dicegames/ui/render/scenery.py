"""The sea and the sky behind every screen: at dusk, or by night where words lie on them."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Surface

from dicegames.ui.render import art, theme
from dicegames.ui.render.shapes import Size, glow, svg

SKY_HEIGHT = 320
"""In design units, as are the places below: across as a share of the width, down from the
horizon."""
HIGHEST_HORIZON = 180
_SUN = 0.63
_CLOUDS = (
    (0.16, -128, "#8a6599"),
    (0.49, -104, "#f0a08a"),
    (0.73, -78, "#ffc79a"),
    (0.8, -150, "#b7789a"),
)
_SKY = ((0, theme.ZENITH), (0.18, "#101f42"), (0.55, "#3a3f7a"), (0.82, "#c66f73"), (1, "#ffc37a"))
_SEA = ((0, "#7c6a92"), (0.1, "#2b4f7c"), (0.42, "#12304f"), (1, "#0a1a2c"))
_STARRY = 0.45
"""The share of the sky that has stars."""
_NIGHTFALL = "#4f5f8c"


def _gradient(stops: tuple[tuple[float, str], ...], target: Surface, share: float = 1) -> None:
    """Paint it over this share of a surface, from the top."""
    colours = "".join(f'<stop offset="{at}" stop-color="{colour}"/>' for at, colour in stops)
    column = svg(
        f'<linearGradient id="g" x2="0%" y2="100%">{colours}</linearGradient>'
        f'<rect width="1" height="{target.height}" fill="url(#g)"/>',
        (1, target.height),
    )
    for y in range(round(target.height * share)):
        target.fill(column.get_at((0, y)), (0, y, target.width, 1))


@lru_cache(maxsize=1)
def dusk(window: Size, scale: float) -> Surface:
    """Taller than the window, so that a scene can put the horizon where it likes."""
    width, horizon = window[0], round(SKY_HEIGHT * scale)
    picture = Surface((width, window[1] + horizon - round(HIGHEST_HORIZON * scale) + 1))
    sky = picture.subsurface(0, 0, width, horizon)
    _gradient(_SKY, sky)
    _gradient(_SEA, picture.subsurface(0, horizon, width, picture.height - horizon))

    def add(name: str, across: float, down: float, zoom: float = 1, colour: str = "") -> None:
        """Its left edge is at the window's for 0, and its right edge for 1."""
        part = art.drawing(name, round(art.size(name)[0] * zoom * scale), (), colour)
        picture.blit(part, (round((width - part.width) * across), horizon + round(down * scale)))

    chance = Random(7)
    for _star in range(70):
        zoom = chance.choice((0.25, 0.25, 0.4, 0.4, 0.7))
        add("star", chance.random(), SKY_HEIGHT * (chance.uniform(0, _STARRY - 0.03) - 1), zoom)
    halo = glow(round(440 * scale), "#ffd9a0d0")
    sky.blit(
        halo, halo.get_rect(center=((width - halo.width / 2) * _SUN + halo.width / 4, horizon))
    )
    add("sun", _SUN, -100)
    for across, down, colour in _CLOUDS:
        add("cloud", across, down, colour=colour)
    add("gulls", 0.68, -176)
    add("hills", 0, -104)
    add("lighthouse", 1, -170)
    for down in range(40, round(picture.height / scale) - SKY_HEIGHT, 11):
        add("wave", chance.random(), down, zoom=0.6 if down < 200 else 1)
    return picture


@lru_cache(maxsize=1)
def night(window: Size, scale: float) -> Surface:
    picture = dusk(window, scale).copy()
    # Stars among words would look like punctuation.
    _gradient(_SKY, picture.subsurface(0, 0, picture.width, round(SKY_HEIGHT * scale)), _STARRY)
    picture.fill(_NIGHTFALL, special_flags=pygame.BLEND_RGB_MULT)
    return picture
