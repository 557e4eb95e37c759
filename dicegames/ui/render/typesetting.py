"""Fit text into an area, and give each of its lines a place in pixels."""

from enum import Enum, auto
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from dicegames.ui.render import text, theme
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import TextStyle

_MIDDLE = 0.34
"""How far above the baseline capitals and Han characters have their middle, in ems."""


class Overflow(Enum):
    """What text does when it is too long for a line."""

    SHRINK = auto()
    ELIDE = auto()
    WRAP = auto()


class Line(NamedTuple):
    text: str
    x: int
    y: int


class TextBlock(NamedTuple):
    lines: tuple[Line, ...]
    size: int
    area: Area
    """What the lines take up, in design units."""
    is_cut: bool


@lru_cache(maxsize=384)
def typeset(
    words: str,
    area: Area,
    style: TextStyle,
    align: tuple[float, float],
    overflow: Overflow,
    scale: float,
    language: str,
) -> TextBlock:
    """`align` is how far across and down the area the text goes, from 0 to 1."""
    shrinks_to = 0.85 if overflow is Overflow.ELIDE else 0.6
    largest = round(style.size * scale)
    smallest = round(max(theme.SMALLEST_TEXT, style.size * shrinks_to) * scale)
    sizes = range(largest, min(smallest, largest) - 1, -1)
    height = ceil(area.h * scale) if overflow is Overflow.WRAP else 0
    fitted = text.fit(words, sizes, style.weight, language, ceil(area.w * scale), height)

    size, pitch, (across, down) = fitted.size, fitted.size * text.LINE_HEIGHT, align
    top = area.y * scale + (area.h * scale - pitch * len(fitted.lines)) * down
    lines, widest = [], 0
    for index, line in enumerate(fitted.lines):
        width = text.width(line, size, style.weight, language)
        widest = max(widest, width)
        x = round(area.x * scale + (area.w * scale - width) * across)
        y = round(top + pitch * (index + 0.5) + size * _MIDDLE) - round(size * text.BASELINE)
        lines.append(Line(line, x, y))
    left = area.x + (area.w - widest / scale) * across
    taken = Area(left, top / scale, widest / scale, pitch * len(lines) / scale)
    return TextBlock(tuple(lines), size, taken, fitted.clipped)
