"""A bubble of words, with a tail that points at who says them or at what they mean."""

from enum import Enum

from pygame import Vector2
from pygame.math import clamp

from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.layout import Area, Point
from dicegames.ui.render.theme import Gap, Height, IconSize, Skin, TextStyle
from dicegames.ui.widgets.words import labelled

_SAID = theme.STRONG.inked(theme.INK)


class Side(Enum):
    UP = (0, -1)
    DOWN = (0, 1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)


def bubble(
    canvas: Canvas,
    words: str,
    room: Area,
    towards: Point,
    side: Side,
    skin: Skin = theme.SPEECH,
    style: TextStyle = _SAID,
    speaker: str = "",
) -> None:
    """It keeps inside `room`, as near as it can to the point. Its tail is on this `side`."""
    width = min(room.w, canvas.width(words, style) + 2 * Gap.LARGE)
    needed = canvas.height(words, style, width - 2 * Gap.MEDIUM) + Gap.LARGE
    height = min(room.h, max(Height.HEADING + Gap.TINY, needed))
    area = Area.around(_nearest(room.inset(width / 2, height / 2), towards), width, height)
    way = Vector2(side.value)
    edge = area.inset(skin.radius * 1.5 * abs(way.y), skin.radius * abs(way.x))
    tail = _nearest(edge, towards + way * (room.w + room.h)) + way * Gap.TINY
    canvas.speech.announce(labelled(speaker, words) if speaker else words)
    canvas.panel(area, skin)
    canvas.icon(f"tail {side.name.lower()}", tail, IconSize.LARGE, skin.fill)
    canvas.paragraph(words, area.inset(Gap.MEDIUM, Gap.TINY), style, CENTRE, CENTRE)


def _nearest(area: Area, point: Point) -> Vector2:
    right, bottom = max(area.x, area.right), max(area.y, area.bottom)
    return Vector2(clamp(point[0], area.x, right), clamp(point[1], area.y, bottom))
