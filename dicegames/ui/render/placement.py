"""Where the window goes: where it was left, if that can be, and always inside a work area."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from dicegames.ui.render.shapes import Size


class Placement(NamedTuple):
    size: Size
    """Of the window's inside, when it is not maximised."""
    place: tuple[int, int] | None = None
    """Of its frame's corner."""
    is_maximised: bool = False

    def fit(self, areas: Sequence[Rect], frame: Sequence[int] = (0, 0, 0, 0)) -> Rect:
        """The window's inside. `frame` is the thickness at its top, left, bottom and right."""
        top, left, bottom, right = frame
        wanted = Rect(self.place or (0, 0), self.size).move(left, top)
        seen_on = [area for area in areas if self.place and area.colliderect(wanted)]
        area = max(seen_on, key=lambda area: _pixels(area.clip(wanted)), default=areas[0])
        room = Rect(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)
        wanted.size = min(wanted.w, room.w), min(wanted.h, room.h)
        if not seen_on:
            wanted.center = room.center
        return wanted.clamp(room)


def _pixels(rect: Rect) -> int:
    return rect.w * rect.h
