"""Large pictures that take little memory, because they repeat the middle of a small one."""

from itertools import product
from typing import NamedTuple

from pygame import Rect, Surface


class Tiled:
    def __init__(self, tile: Surface, size: tuple[int, int], rim: int) -> None:
        """`rim` is how much of the tile, from each edge, is not repeated."""
        self.tile, (self.width, self.height) = tile, size
        middle_opacity = tile.get_at(tile.get_rect().center).a
        self.solid_part = Rect()
        self._places: list[Rect] = []
        self._sources: list[Rect] = []
        rows, columns = _spans(tile.height, self.height, rim), _spans(tile.width, self.width, rim)
        for row, column in product(rows, columns):
            if middle_opacity or not (row.is_middle and column.is_middle):
                self._places.append(Rect(column.start, row.start, column.length, row.length))
                self._sources.append(Rect(column.source, row.source, column.length, row.length))
        if middle_opacity == 255 and min(size) > 2 * rim:
            self.solid_part = Rect((0, 0), size).inflate(-2 * rim, -2 * rim)

    def paint(self, surface: Surface, x: int, y: int) -> None:
        for index in surface.get_clip().move(-x, -y).collidelistall(self._places):
            surface.blit(self.tile, self._places[index].move(x, y), self._sources[index])


class _Span(NamedTuple):
    source: int
    start: int
    length: int
    is_middle: bool = False


def _spans(have: int, want: int, rim: int) -> list[_Span]:
    """How a side of a tile is laid along a side of the picture."""
    if have <= 2 * rim:
        return [_Span(0, 0, have)]
    middle = range(rim, want - rim, have - 2 * rim)
    return [
        _Span(0, 0, rim),
        *(_Span(rim, at, min(middle.step, middle.stop - at), is_middle=True) for at in middle),
        _Span(have - rim, want - rim, rim),
    ]
