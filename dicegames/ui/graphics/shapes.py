"""Smooth shapes at any size. SVG gives them clean edges; large ones are stretched from a tile."""

import io
from math import ceil
from random import Random

import pygame
from pygame import Surface

from dicegames.ui import theme
from dicegames.ui.graphics.cache import cached
from dicegames.ui.layout import Point
from dicegames.ui.theme import Colour, Skin

Size = tuple[int, int]

TRAY_FRAME = 12
TRAY_BODY = Skin(theme.WOOD, theme.BRASS, radius=28, line=2, shadow=14)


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
def panel(size: Size, skin: Skin, scale: float) -> Surface:
    """A rounded rectangle. With a shadow, the picture is larger by the same on every side."""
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
    dashes = f'stroke-dasharray="{2 * line + 2 * scale} {2 * line + scale}"' if skin.dashed else ""
    body = (
        f'<linearGradient id="fade" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" '
        f'y2="{height}"><stop offset="0" stop-color="{skin.fill[:7]}"/>'
        f'<stop offset="1" stop-color="{skin.fade_to}"/></linearGradient>'
        f'<rect width="{width}" height="{height}" rx="{radius}" {fill}/>'
        f'<rect x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}" '
        f'rx="{max(0, radius - line / 2)}" fill="none" {paint("stroke", skin.border)} '
        f'stroke-width="{line}" {dashes}/>'
    )
    return _stretch(svg(body, (width, height)), size)


def _stretch(tile: Surface, size: Size) -> Surface:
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


def _soft_shadow(size: Size, spread: int) -> Surface:
    # Blurring is slow, so blur a thumbnail, in which `spread` is three pixels.
    thumbnail = svg('<rect x="6" y="7" width="18" height="18" rx="4" opacity=".5"/>', (30, 30))
    tile_size = (min(size[0], 10 * spread), min(size[1], 10 * spread))
    tile = pygame.transform.smoothscale(pygame.transform.gaussian_blur(thumbnail, 3), tile_size)
    return _stretch(tile, size)


def _glow(size: Size, inner: Colour, outer: Colour, centre: Point, reach: float) -> Surface:
    small = svg(
        f'<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="{centre[0] * 48}" '
        f'cy="{centre[1] * 48}" r="{reach * 48}"><stop offset="0" stop-color="{inner}"/>'
        f'<stop offset="1" stop-color="{outer}"/></radialGradient>'
        '<rect width="48" height="48" fill="url(#glow)"/>',
        (48, 48),
    )
    return pygame.transform.smoothscale(small, size)


@cached
def backdrop(size: Size) -> Surface:
    # Scaling smoothly is slow, and a glow this soft looks the same in blocks of four.
    quarter = (size[0] // 4, size[1] // 4)
    glow = _glow(quarter, theme.DUSK, theme.NIGHT, (0.35, 0.05), 1.05).convert()
    picture = pygame.transform.scale(glow, size)
    _tile_over(picture, _noise((128, 128), 3))  # A little grain hides the bands.
    return picture


def _noise(size: Size, strength: int) -> Surface:
    """Dark speckles, to be subtracted from a surface."""
    speckles = pygame.image.frombytes(Random(0).randbytes(size[0] * size[1]), size, "P")
    speckles.set_palette([(level * strength // 255,) * 3 for level in range(256)])
    return speckles.convert_alpha()


def _tile_over(picture: Surface, tile: Surface) -> None:
    for x in range(0, picture.width, tile.width):
        for y in range(0, picture.height, tile.height):
            picture.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_SUB)


@cached
def tray(size: Size, scale: float) -> Surface:
    """Green felt in a wooden frame with a brass rim."""
    picture = panel(size, TRAY_BODY, scale).copy()
    outside = pygame.Rect((0, 0), size).move_to(center=picture.get_rect().center)
    grain = pygame.transform.smoothscale(_noise((8, 96), 26), (size[0], round(150 * scale)))
    _tile_over(picture.subsurface(outside), grain)

    frame = round(TRAY_FRAME * scale)
    inside = outside.inflate(-2 * frame, -2 * frame)
    felt = _glow(inside.size, theme.FELT, theme.FELT_EDGE, (0.5, 0.5), 0.8)
    _tile_over(felt, _noise((128, 128), 7))
    # The frame shades the felt along its edges.
    edge = Surface((round(48 * scale),) * 2, pygame.SRCALPHA)
    for depth in range(frame + 1):
        ring = edge.get_rect().inflate(-2 * depth, -2 * depth)
        shade = (0, 0, 0, round(110 * (1 - depth / frame) ** 2))
        pygame.draw.rect(edge, shade, ring, border_radius=round(17 * scale - depth / 2))
    felt.blit(_stretch(edge, inside.size))
    corners = _rounded(inside.size, Skin("#ffffff", radius=17), scale)
    felt.blit(corners, special_flags=pygame.BLEND_RGBA_MIN)
    picture.blit(felt, inside)
    return picture


@cached
def polyline(size: Size, points: tuple[Point, ...], colour: Colour, width: float) -> Surface:
    path = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
    stroke = f'{paint("stroke", colour)} stroke-width="{width}"'
    return svg(f'<polyline points="{path}" fill="none" {stroke}/>', size)
