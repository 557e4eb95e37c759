"""Rectangles in design units, each derived from its parent. One unit is a pixel at 1280x720."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Vector2

type Point = tuple[float, float] | Vector2


class Area(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Point, w: float, h: float) -> Area:
        return Area(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def at(self, across: float, down: float) -> tuple[float, float]:
        """The point at these fractions of the width and the height."""
        return self.x + self.w * across, self.y + self.h * down

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def moved(self, dx: float, dy: float) -> Area:
        return Area(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> Area:
        dy = dx if dy is None else dy
        return Area(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def middle(self, w: float, h: float) -> Area:
        """A centred part, at most this large."""
        return Area.around(self.centre, min(w, self.w), min(h, self.h))

    # Each cut returns the piece and the rest.

    def cut_top(self, size: float, gap: float = 0) -> tuple[Area, Area]:
        x, y, w, h = self
        return Area(x, y, w, size), Area(x, y + size + gap, w, h - size - gap)

    def cut_bottom(self, size: float, gap: float = 0) -> tuple[Area, Area]:
        x, y, w, h = self
        return Area(x, y + h - size, w, size), Area(x, y, w, h - size - gap)

    def cut_left(self, size: float, gap: float = 0) -> tuple[Area, Area]:
        x, y, w, h = self
        return Area(x, y, size, h), Area(x + size + gap, y, w - size - gap, h)

    def cut_right(self, size: float, gap: float = 0) -> tuple[Area, Area]:
        x, y, w, h = self
        return Area(x + w - size, y, size, h), Area(x, y, w - size - gap, h)

    def columns(self, weights: int | Sequence[float], gap: float = 0) -> list[Area]:
        """Split into a number of equal columns, or into columns in these proportions."""
        return [Area(x, self.y, w, self.h) for x, w in _spans(self.x, self.w, weights, gap)]

    def grid(self, count: int, columns: int, gap: float = 0) -> list[Area]:
        """Equal cells, down one column and then the next."""
        rows = -(-count // columns)
        return [cell for column in self.columns(columns, gap) for cell in column.rows(rows, gap)][
            :count
        ]

    def rows(self, weights: int | Sequence[float], gap: float = 0) -> list[Area]:
        return [Area(self.x, y, self.w, h) for y, h in _spans(self.y, self.h, weights, gap)]


def _spans(
    start: float, length: float, weights: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    if isinstance(weights, int):
        weights = [1] * weights
    unit = (length - gap * (len(weights) - 1)) / sum(weights)
    spans = []
    for weight in weights:
        spans.append((start, weight * unit))
        start += weight * unit + gap
    return spans
