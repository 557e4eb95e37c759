"""What a scene draws on. It takes design units, and collects pictures at pixel positions."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Surface

from dicegames import i18n
from dicegames.ui import theme
from dicegames.ui.control import Control
from dicegames.ui.graphics import dice, icons, materials, shapes, text
from dicegames.ui.layout import Area, Point
from dicegames.ui.motion import Clock, mix_points
from dicegames.ui.theme import ButtonStyle, Colour, Skin, Type

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
TOP = 0.0
OPAQUE = 255
_END_HEIGHT, _BAND_HEIGHT = 36, 48

Stamp = tuple[Surface, int, int, int]
"""A picture, its left and top, and its opacity."""


class Writing(NamedTuple):
    """One line of text as it was set. Tests read the screen through these."""

    text: str
    stamp: Stamp
    size: int
    colour: Colour
    clipped: bool


class Canvas:
    def __init__(self, size: shapes.Size) -> None:
        self.size = size
        self.scale = scale_for(size)
        self.area = Area(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.stamps: list[Stamp] = []
        self.writings: list[Writing] = []
        self.controls: list[Control] = []
        self.states: dict[str, str] = {}
        """By id, the controls that are "hovered" or "active" (pressed)."""
        self._animation: tuple[Clock, Callable[[Canvas], None], slice] | None = None

    def animate(self, clock: Clock, draw: Callable[["Canvas"], None]) -> None:
        """Draw the one part of a scene that can move on by itself, while the rest is reused."""
        start, rest_is_moving = len(self.stamps), clock.moving
        clock.moving = False
        draw(self)
        self._animation = (clock, draw, slice(start, len(self.stamps))) if clock.moving else None
        clock.moving = rest_is_moving

    def is_animating(self, clock: Clock) -> bool:
        return self._animation is not None and self._animation[0] is clock

    def advance(self) -> None:
        """Draw the animated part again."""
        if self._animation:
            clock, draw, part = self._animation
            above = self.stamps[part.stop :]
            del self.stamps[part.start :]
            self.animate(clock, draw)
            self.stamps += above

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def rect(self, area: Area) -> pygame.Rect:
        x, y, w, h = area
        scale = self.scale
        left, top = round(x * scale), round(y * scale)
        return pygame.Rect(left, top, round((x + w) * scale) - left, round((y + h) * scale) - top)

    def place(self, picture: Surface, centre: Point, opacity: float = 1, zoom: float = 1) -> None:
        if zoom != 1:
            picture = pygame.transform.smoothscale_by(picture, max(0, zoom))
        x = round(centre[0] * self.scale - picture.width / 2)
        y = round(centre[1] * self.scale - picture.height / 2)
        self.stamps.append((picture, x, y, round(opacity * OPAQUE)))

    def _cover(self, rect: pygame.Rect, picture: Surface) -> None:
        """Put a picture on a rectangle, with any shadow spilling evenly around it."""
        x, y = rect.x - (picture.width - rect.w) // 2, rect.y - (picture.height - rect.h) // 2
        self.stamps.append((picture, x, y, OPAQUE))

    def _cover_in_bands(
        self, rect: pygame.Rect, make: Callable[[shapes.Size], Surface], *, hollow: bool = False
    ) -> None:
        """Cover a tall rectangle by repeating the middle of a short picture, which is quicker."""
        end, band = self.pixels(_END_HEIGHT), self.pixels(_BAND_HEIGHT)
        if rect.h <= 2 * end + band:
            self._cover(rect, make(rect.size))
            return
        short = make((rect.w, 2 * end + band))
        spill = (short.width - rect.w) // 2
        cap, whole = end + spill, [(0, short.width)]
        sides = [(0, cap), (short.width - cap, cap)] if hollow else whole
        middle = range(rect.top + end, rect.bottom - end, band)
        for source_y, y, height, columns in [
            (0, rect.top - spill, cap, whole),
            *((cap, y, min(band, middle.stop - y), sides) for y in middle),
            (cap + band, middle.stop, cap, whole),
        ]:
            for x, width in columns:
                piece = shapes.piece(short, (x, source_y, width, height))
                self.stamps.append((piece, rect.x - spill + x, y, OPAQUE))

    def backdrop(self) -> None:
        self.stamps.append((materials.backdrop(self.size), 0, 0, OPAQUE))

    def tray(self, area: Area) -> Area:
        """Draw a dice tray, and return its felt."""
        felt = area.inset(materials.FRAME_WIDTH)
        tucked_in = self.rect(felt).inflate(2, 2)
        self._cover(tucked_in, materials.felt(tucked_in.size))
        self._cover_in_bands(
            self.rect(area), lambda size: materials.frame(size, self.scale), hollow=True
        )
        return felt

    def panel(self, area: Area, skin: Skin) -> None:
        rect = self.rect(area)
        if not (skin.fill or skin.border) or rect.w <= 0 or rect.h <= 0:
            return
        if skin.dashed or skin.fade_to:
            self._cover(rect, shapes.panel(rect.size, skin, self.scale))
        else:
            self._cover_in_bands(rect, lambda size: shapes.panel(size, skin, self.scale))

    def fill(self, area: Area, colour: Colour) -> None:
        # In strips, so that veiling the whole window takes no picture of that size.
        rect, strip = self.rect(area), self.pixels(_BAND_HEIGHT)
        for top in range(rect.top, rect.bottom, strip):
            size = (rect.w, min(strip, rect.bottom - top))
            self.stamps.append((shapes.solid(size, colour), rect.x, top, OPAQUE))

    def veil(self, area: Area) -> None:
        """Dim all that is drawn so far, which can then be neither pressed nor read."""
        self.fill(area, theme.VEIL)
        self.controls.clear()
        self.writings.clear()

    def rule(self, area: Area, colour: Colour) -> None:
        """A hairline along the top of an area."""
        rect = self.rect(area)
        line = shapes.solid((rect.w, max(1, int(self.scale))), colour)
        self.stamps.append((line, rect.x, rect.y, OPAQUE))

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        across, down = (end[0] - start[0]) * self.scale, (end[1] - start[1]) * self.scale
        stroke = shapes.stroke(across, down, colour, width * self.scale)
        self.place(stroke, mix_points(start, end, 0.5))

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.place(icons.icon(name, self.pixels(size), colour), centre)

    def badge(self, name: str, centre: Point, colour: Colour, ink: Colour) -> None:
        """An icon on a disc."""
        self.icon("dot", centre, 30, colour)
        self.icon(name, centre, 17, ink)

    def die(
        self, face: int, centre: Point, size: float, angle: int = 0, opacity: float = 1
    ) -> None:
        self.die_shadow(centre, size, angle, opacity)
        self.place(dice.resting(face, self.pixels(size), angle), centre, opacity)

    def die_shadow(self, centre: Point, size: float, angle: float, opacity: float) -> None:
        below = (centre[0] + size * 0.03, centre[1] + size * 0.08)
        self.place(dice.shadow(self.pixels(size), angle), below, opacity)

    def control(self, control: Control, style: ButtonStyle) -> str:
        """Declare a control and draw its skin. Returns its state."""
        self.controls.append(control)
        state = self.states.get(control.id, "normal") if control.enabled else "disabled"
        self.panel(control.area, getattr(style, state))
        return state

    def width(self, words: str, type: Type) -> float:
        pixels = text.width(words, self.pixels(type.size), type.bold, i18n.language())
        return (pixels + 1) / self.scale

    def height(self, words: str, type: Type, width: float) -> float:
        """What a paragraph needs at its full size."""
        size = self.pixels(type.size)
        lines = text.wrap(words, size, type.bold, i18n.language(), self.pixels(width))
        return len(lines) * size * text.LINE_HEIGHT / self.scale

    def lettering(self, words: str, type: Type) -> Surface:
        """A picture of text, for an animation to place."""
        return text.picture(words, self.pixels(type.size), type.bold, i18n.language(), type.colour)

    def text(self, words: str, area: Area, type: Type, align: float = LEFT) -> Area:
        """One line, smaller if it must be. Returns the area that it took."""
        return self._write(words, area, type, align, CENTRE, False, False)

    def name(self, words: str, area: Area, type: Type, align: float = LEFT) -> Area:
        """One line that may end in an ellipsis, as a long name does."""
        return self._write(words, area, type, align, CENTRE, False, True)

    def paragraph(
        self, words: str, area: Area, type: Type, align: float = LEFT, down: float = TOP
    ) -> Area:
        return self._write(words, area, type, align, down, True, False)

    def _write(
        self, words: str, area: Area, type: Type, align: float, down: float, wrap: bool, cut: bool
    ) -> Area:
        lines, taken = _set(words, area, type, align, down, wrap, cut, self.scale, i18n.language())
        for line, x, y, size, clipped in lines:
            picture = text.picture(line, size, type.bold, i18n.language(), type.colour)
            stamp = (picture, x, y, OPAQUE)
            self.stamps.append(stamp)
            self.writings.append(Writing(line, stamp, size, type.colour, clipped))
        return taken


def scale_for(size: shapes.Size) -> float:
    """Pixels to a design unit, in steps, so that dragging a window's edge reuses pictures."""
    exact = min(size[0] / theme.DESIGN_SIZE[0], size[1] / theme.DESIGN_SIZE[1])
    return int(exact * 40 + 1e-6) / 40


@lru_cache(maxsize=1024)
def _set(
    words: str,
    area: Area,
    type: Type,
    align: float,
    down: float,
    wrap: bool,
    cut: bool,
    scale: float,
    language: str,
) -> tuple[list[tuple[str, int, int, int, bool]], Area]:
    """Fit text into an area: each line with its pixel position and size, and the area taken."""
    largest = round(type.size * scale)
    smallest = round(max(theme.SMALLEST_TEXT, type.size * (0.85 if cut else 0.6)) * scale)
    sizes = range(largest, min(smallest, largest) - 1, -1)
    room, height = ceil(area.w * scale), ceil(area.h * scale)
    fitted = text.fit(words, sizes, type.bold, language, room, height if wrap else 0)
    size, pitch = fitted.size, fitted.size * text.LINE_HEIGHT
    top = area.y * scale + (area.h * scale - pitch * len(fitted.lines)) * down
    lines, widest = [], 0
    for index, line in enumerate(fitted.lines):
        width = text.width(line, size, type.bold, language)
        widest = max(widest, width)
        x = round(area.x * scale + (area.w * scale - width) * align)
        # Capitals and Han characters have their middle about 0.34 em above the baseline.
        y = round(top + pitch * (index + 0.5) + size * 0.34) - round(size * text.BASELINE)
        lines.append((line, x, y, size, fitted.clipped and not cut))
    left = area.x + (area.w - widest / scale) * align
    return lines, Area(left, top / scale, widest / scale, pitch * len(lines) / scale)
