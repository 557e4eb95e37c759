"""Smooth shapes at any size. SVG gives them clean edges; large ones repeat a tile."""

import io
from itertools import pairwise
from math import ceil, pi

import pygame
from pygame import Surface, Vector2

from dicegames.ui.render.cache import cached
from dicegames.ui.render.theme import Colour, Skin
from dicegames.ui.render.tiled import Tiled

type Size = tuple[int, int]

_REPEAT = (384, 64)
"""The middle of a tile, in pixels: small enough to stay in the processor's cache."""
_SHADOW_CORNER = 5
"""How far in from its edges a shadow becomes even, in its spreads."""


def svg(body: str, size: Size, view: tuple[float, float] | None = None) -> Surface:
    """Render SVG elements whose coordinates span `view`, or else are pixels."""
    width, height = view or size
    markup = (
        f'<svg width="{size[0]}" height="{size[1]}" viewBox="0 0 {width} {height}" '
        f'stroke-linecap="round" stroke-linejoin="round">{body}</svg>'
    )
    return pygame.image.load(io.BytesIO(markup.encode()), "svg").convert_alpha()


def paint(part: str, colour: Colour) -> str:
    """SVG attributes for a fill or a stroke."""
    if not colour:
        return f'{part}="none"'
    return f'{part}="{colour[:7]}" {part}-opacity="{pygame.Color(colour).a / 255:.3f}"'


@cached
def solid(size: Size, colour: Colour) -> Surface:
    picture = Surface(size, pygame.SRCALPHA if len(colour) > len("#rrggbb") else 0)
    picture.fill(colour)
    return picture


@cached
def expanse(size: Size, colour: Colour) -> Tiled:
    return Tiled(solid(_REPEAT, colour), size, rim=0)


@cached
def panel(size: Size, skin: Skin, scale: float) -> Surface | Tiled:
    """A rounded rectangle. With a shadow, the picture is larger by the same on every side."""
    spread = round(skin.shadow * scale)
    spill = 2 * spread
    corner = max(ceil(max(skin.radius, skin.line) * scale) + 1, _SHADOW_CORNER * spread - spill)
    width = size[0] if skin.dashed else min(size[0], 2 * corner + _REPEAT[0])
    height = size[1] if skin.dashed or skin.fade_to else min(size[1], 2 * corner + _REPEAT[1])
    tile = whole_panel((width, height), skin, scale)
    if (width, height) == size:
        return tile
    return Tiled(tile, (size[0] + 2 * spill, size[1] + 2 * spill), corner + spill)


@cached
def whole_panel(size: Size, skin: Skin, scale: float) -> Surface:
    body = _rounded(size, skin, scale)
    if not skin.shadow:
        return body
    spread = round(skin.shadow * scale)
    picture = _soft_shadow((size[0] + 4 * spread, size[1] + 4 * spread), spread)
    picture.blit(body, (2 * spread, 2 * spread))
    return picture


def _rounded(size: Size, skin: Skin, scale: float) -> Surface:
    line = max(1, round(skin.line * scale)) if skin.border else 0
    radius = min(skin.radius * scale, min(size) / 2)
    least = 2 * ceil(max(radius, line)) + 3
    width = size[0] if skin.dashed else min(size[0], least)
    height = size[1] if skin.dashed or skin.fade_to else min(size[1], least)
    fill = 'fill="url(#fade)"' if skin.fade_to else paint("fill", skin.fill)
    edge = pygame.FRect(0, 0, width, height).inflate(-line, -line)
    bend = max(0, radius - line / 2)
    if skin.dashed:
        outline = f'path d="{_dashes(edge, bend, pitch=4 * line + 3 * scale)}"'
    else:
        outline = f'rect x="{edge.x}" y="{edge.y}" width="{edge.w}" height="{edge.h}" rx="{bend}"'
    body = (
        f'<linearGradient id="fade" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" '
        f'y2="{height}"><stop offset="0" stop-color="{skin.fill[:7]}"/>'
        f'<stop offset="1" stop-color="{skin.fade_to}"/></linearGradient>'
        f'<rect width="{width}" height="{height}" rx="{radius}" {fill}/>'
        f'<{outline} fill="none" {paint("stroke", skin.border)} stroke-width="{line}"/>'
    )
    return stretch(svg(body, (width, height)), size)


def _dashes(edge: pygame.FRect, radius: float, pitch: float) -> str:
    """A path of dashes round a rounded rectangle. SDL's own dashes leave streaks at some sizes."""
    core = edge.inflate(-2 * radius, -2 * radius)
    pivots = [Vector2(p) for p in (core.topleft, core.topright, core.bottomright, core.bottomleft)]
    dashes = []
    for side, (start, end) in enumerate(pairwise([*pivots, pivots[0]])):
        outward = Vector2(0, -radius).rotate(90 * side)
        for first, last in _spaced(start.distance_to(end), pitch):
            dashes.append([start.lerp(end, share) + outward for share in (first, last)])
        for first, last in _spaced(radius * pi / 2, pitch):
            dashes.append([end + outward.rotate(90 * share) for share in (first, last)])
    return "".join(f"M{a.x:.1f} {a.y:.1f}L{b.x:.1f} {b.y:.1f}" for a, b in dashes)


def _spaced(length: float, pitch: float) -> list[tuple[float, float]]:
    """Where each dash begins and ends, as shares of a length."""
    count = round(length / pitch)
    return [((index + 0.27) / count, (index + 0.73) / count) for index in range(count)]


def stretch(tile: Surface, size: Size) -> Surface:
    """Grow a tile by repeating its middle row and column."""

    def thirds(have: int, want: int) -> list[tuple[int, int, int, int]]:
        half, extra = have // 2, want - have
        return [
            (0, half, 0, half),
            (half, 1, half, extra),
            (half, have - half, half + extra, have - half),
        ]

    picture = Surface(size, pygame.SRCALPHA, tile)
    for x, w, to_x, to_w in thirds(tile.width, size[0]):
        for y, h, to_y, to_h in thirds(tile.height, size[1]):
            if to_w > 0 and to_h > 0:
                target = picture.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.scale(tile.subsurface(x, y, w, h), (to_w, to_h), target)
    return picture


def trimmed(picture: Surface) -> Surface:
    """Without its clear margin, which would cost time in every frame. The centre stays."""
    whole, used = picture.get_rect(), picture.get_bounding_rect(4)
    sides, ends = (
        min(used.left, whole.right - used.right),
        min(used.top, whole.bottom - used.bottom),
    )
    return picture.subsurface(whole.inflate(-2 * sides, -2 * ends)).copy()


def _soft_shadow(size: Size, spread: int) -> Surface:
    # Blurring is slow, so blur a thumbnail, in which `spread` is three pixels.
    thumbnail = svg('<rect x="6" y="7" width="18" height="18" rx="4" opacity=".5"/>', (30, 30))
    tile_size = [min(side, 2 * _SHADOW_CORNER * spread) for side in size]
    tile = pygame.transform.smoothscale(pygame.transform.gaussian_blur(thumbnail, 3), tile_size)
    return stretch(tile, size)


@cached
def glow(width: int, colour: Colour) -> Surface:
    """A disc of light that fades to nothing at its edge."""
    strength = pygame.Color(colour).a / 255
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colour[:7]}" stop-opacity="{strength * share:.2f}"/>'
        for at, share in ((0, 1), (0.5, 0.4), (0.8, 0.08), (1, 0))
    )
    body = f'<radialGradient id="g">{stops}</radialGradient><circle cx="32" cy="32" r="32" '
    return pygame.transform.smoothscale(svg(body + 'fill="url(#g)"/>', (64, 64)), (width, width))


@cached
def silhouette(picture: Surface, colour: Colour) -> Surface:
    shade = picture.copy()
    shade.fill(colour, special_flags=pygame.BLEND_RGBA_MIN)
    return shade


@cached
def area_under(heights: tuple[float, ...], size: Size, colour: Colour) -> Surface:
    """The area under evenly spaced points, whose heights are from 0 to 1. Its edge is rough."""
    width, height = size
    step = width / max(1, len(heights) - 1)
    edge = [(n * step, height * (1 - at)) for n, at in enumerate(heights)]
    picture = Surface(size, pygame.SRCALPHA)
    pygame.draw.polygon(picture, colour, [(0, height), *edge, (width, height)])
    return picture


@cached
def stroke(across: float, down: float, colour: Colour, width: float) -> Surface:
    """A straight line through the middle of its picture."""
    size = (ceil(abs(across) + width) + 2, ceil(abs(down) + width) + 2)
    path = f"M{(size[0] - across) / 2:.2f} {(size[1] - down) / 2:.2f}l{across:.2f} {down:.2f}"
    return svg(f'<path d="{path}" {paint("stroke", colour)} stroke-width="{width}"/>', size)
