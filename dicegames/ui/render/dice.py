"""Dice sprites and their shadows, scaled from the sheets to a die's width in pixels."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial

import pygame
from pygame import Surface

from dicegames.ui.render import dice_sheets as sheets
from dicegames.ui.render import theme
from dicegames.ui.render.shapes import svg, trimmed

LEANS = (6, 10, 15)
"""How far a thrown die may lie from upright, either way, in degrees. Few, so all can be ready."""
_SHADOW_STEP = 15
_SLOW_TO_TURN, _THREADS = 160, 3
"""A width in pixels, below which threads gain nothing; and how many."""
_SMALL_SOURCE, _LARGE_SOURCE = sheets.REST_WIDTHS


def preparations(width: int) -> list[Callable[[], object]]:
    """Small jobs that make every sprite that a roll may need, and the source of the small ones."""
    return [
        *(partial(_upright, face, _SMALL_SOURCE) for face in sheets.LOOP),
        *(partial(_tumble_frames, sheet, width) for sheet in range(sheets.SHEET_COUNT)),
        *(partial(_rest_either_way, face, width, lean) for face in sheets.LOOP for lean in LEANS),
        *(partial(_shadow, width, angle) for angle in range(0, 90, _SHADOW_STEP)),
        partial(halo, width),
        partial(moving, [(0, 1)] * _THREADS, width),
    ]


@lru_cache(maxsize=2 * len(sheets.LOOP))
def _upright(face: int, width: int) -> Surface:
    return pygame.image.load(sheets.rest_sheet(face, width)).convert_alpha()


@lru_cache(maxsize=80)
def resting(face: int, width: int, angle: int) -> Surface:
    # Every size comes from one of two, so that the sheets are seldom read. Turning blurs, so it
    # comes before scaling down.
    source = _SMALL_SOURCE if width <= _SMALL_SOURCE else _LARGE_SOURCE
    picture = _upright(face, source)
    if angle:
        picture = pygame.transform.rotozoom(picture, angle, 1)
    return trimmed(pygame.transform.smoothscale_by(picture, width / source))


def _rest_either_way(face: int, width: int, lean: int) -> list[Surface]:
    return [resting(face, width, angle) for angle in (0, lean, -lean)]


@lru_cache(maxsize=sheets.SHEET_COUNT)
def _tumble_frames(sheet: int, width: int) -> list[Surface]:
    row = pygame.image.load(sheets.tumble_sheet(sheet)).convert_alpha()
    cell, side = row.height, round(width * sheets.TUMBLE_SPAN)
    return [
        trimmed(pygame.transform.smoothscale(row.subsurface(x, 0, cell, cell), (side, side)))
        for x in range(0, row.width, cell)
    ]


def moving(poses: Sequence[tuple[int, float]], width: int) -> list[Surface]:
    """For each pose, that frame of the loop at that angle."""
    pictures = [_loop_frame(frame, width) for frame, _angle in poses]
    angles = [angle for _frame, angle in poses]
    map_over = _map_on_threads() if width >= _SLOW_TO_TURN else map
    return list(map_over(partial(_turned, width=width), pictures, angles))


@cache
def _map_on_threads() -> Callable[..., Iterator[Surface]]:
    """Turning large dice is a third of a frame, and pygame lets threads share it."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(_THREADS).map


def _loop_frame(frame: int, width: int) -> Surface:
    frame %= sheets.FRAME_COUNT
    step, past_face = divmod(frame, sheets.FRAMES_PER_FACE)
    sheet, cell = divmod(frame, sheets.FRAMES_PER_SHEET)
    # With a face squarely on top, as in a glide, the sharper resting sprite serves.
    if not past_face:
        return resting(sheets.LOOP[step], width, 0)
    return _tumble_frames(sheet, width)[cell]


def _turned(picture: Surface, angle: float, width: int) -> Surface:
    """Roughly, which is quick and not seen in motion; and without the clear corners that adds."""
    turned, side = pygame.transform.rotate(picture, angle), round(width * sheets.TUMBLE_SPAN)
    margins = (max(0, length - side) // 2 for length in turned.size)
    return turned.subsurface(turned.get_rect().inflate([-2 * margin for margin in margins]))


def frame_of(face: int) -> int:
    """The frame of the loop in which a face is on top."""
    return sheets.LOOP.index(face) * sheets.FRAMES_PER_FACE


@lru_cache(maxsize=2)
def halo(width: int) -> Surface:
    """The light round a die that scores."""
    square = f'<rect x="11" y="11" width="26" height="26" rx="8" fill="{theme.LAMPLIGHT}"/>'
    light = Surface((48, 48), pygame.SRCALPHA)
    light.fill(theme.LAMPLIGHT + "00")  # Or else the blur would darken its edge.
    light.blit(svg(square, light.size), special_flags=pygame.BLEND_RGBA_MAX)
    blurred, side = pygame.transform.gaussian_blur(light, 3), round(width * 2.1)
    return trimmed(pygame.transform.smoothscale(blurred, (side, side)))


def shadow(width: int, angle: float) -> Surface:
    # A blurred square needs few angles.
    return _shadow(width, round(angle / _SHADOW_STEP) * _SHADOW_STEP % 90)


@lru_cache(maxsize=18)
def _shadow(width: int, angle: int) -> Surface:
    square = (
        f'<rect x="6" y="6" width="20" height="20" rx="5" opacity=".55" '
        f'transform="rotate({-angle} 16 16)"/>'
    )
    blurred, side = pygame.transform.gaussian_blur(svg(square, (32, 32)), 3), round(width * 1.6)
    return trimmed(pygame.transform.smoothscale(blurred, (side, side)))
