"""What a scene draws on. It takes design units, and collects pictures at pixel positions."""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple, Protocol

import pygame
from pygame import Surface, Vector2

from dicegames import i18n
from dicegames.ui.render import art, dice, icons, materials, scenery, shapes, text, theme
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area, Point
from dicegames.ui.render.painting import OPAQUE, Blit, Picture
from dicegames.ui.render.speech import Speech
from dicegames.ui.render.theme import ButtonStyle, Colour, IconSize, Look, Skin, TextStyle
from dicegames.ui.render.typesetting import Overflow, TextBlock, typeset

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
TOP = 0.0


class Animator(Protocol):
    moving: bool
    """Set by whatever is drawn in mid-motion."""


class _Animation(NamedTuple):
    clock: Animator
    draw: Callable[[Canvas], None]
    start: int
    stop: int


class Canvas:
    def __init__(self, size: shapes.Size) -> None:
        self.size = size
        self.scale = scale_for(size)
        self.is_upright = _is_upright(size)
        self.area = Area(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.blits: list[Blit] = []
        self.controls: list[Control] = []
        self.looks: dict[str, Look] = {}
        """By id, the controls that the pointer is on."""
        self.only: Container[str] | None = None
        """If set, the ids of the only controls that are enabled as they are declared."""
        self.speech = Speech()
        self._animations: list[_Animation] = []

    def animate(self, clock: Animator, draw: Callable[[Canvas], None]) -> None:
        """Draw a part of a scene that can move on by itself, while the rest is reused."""
        start, rest_is_moving = len(self.blits), clock.moving
        clock.moving = False
        draw(self)
        if clock.moving:
            self._animations.append(_Animation(clock, draw, start, len(self.blits)))
        clock.moving = rest_is_moving

    def is_animating(self, clock: Animator) -> bool:
        return any(part.clock is clock for part in self._animations)

    def advance(self) -> None:
        """Draw the animated parts again."""
        old, parts, kept_from = self.blits, self._animations, 0
        self.blits, self._animations = [], []
        for part in parts:
            self.blits += old[kept_from : part.start]
            self.animate(part.clock, part.draw)
            kept_from = part.stop
        self.blits += old[kept_from:]

    def panes(self, area: Area, weights: int | Sequence[float], gap: float) -> list[Area]:
        """Side by side; or in an upright window, one above the other."""
        return area.rows(weights, gap) if self.is_upright else area.columns(weights, gap)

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
        self.blits.append((picture, x, y, round(opacity * OPAQUE)))

    def cover(self, rect: pygame.Rect, picture: Picture) -> None:
        """Put a picture on a rectangle, with any shadow spilling evenly around it."""
        x, y = rect.x - (picture.width - rect.w) // 2, rect.y - (picture.height - rect.h) // 2
        self.blits.append((picture, x, y, OPAQUE))

    def backdrop(self, horizon: float = scenery.SKY_HEIGHT, *, by_night: bool = False) -> None:
        """Cover the window with the sea and the sky."""
        view, swell = (scenery.night if by_night else scenery.dusk)(self.size, self.scale)
        top = max(horizon, scenery.HIGHEST_HORIZON) - scenery.SKY_HEIGHT
        if top > 0:
            tile = scenery.zenith(self.scale)
            for y in range(self.pixels(top), 0, -tile.height):
                across = range(-y % tile.width - tile.width, self.size[0], tile.width)
                self.blits += [(tile, x, y - tile.height, OPAQUE) for x in across]
        self.blits.append((view, 0, self.pixels(top), OPAQUE))
        for x in range(0, self.size[0], swell.width):
            self.blits.append((swell, x, self.pixels(top) + view.height, OPAQUE))

    def drawing(
        self,
        name: str,
        centre: Point,
        width: float,
        layers: tuple[str, ...] = (),
        colour: Colour = "",
        opacity: float = 1,
    ) -> None:
        self.place(art.drawing(name, self.pixels(width), layers, colour), centre, opacity)

    def glow(self, centre: Point, width: float, colour: Colour) -> None:
        self.place(shapes.glow(self.pixels(width), colour), centre)

    def tray(self, area: Area) -> Area:
        """Draw a dice tray, and return its felt."""
        felt = area.inset(materials.FRAME_WIDTH)
        tucked_in = self.rect(felt).inflate(2, 2)
        self.cover(tucked_in, materials.felt(tucked_in.size))
        rect = self.rect(area)
        self.cover(rect, materials.frame(rect.size, self.scale))
        return felt

    def panel(self, area: Area, skin: Skin) -> None:
        rect = self.rect(area)
        if (skin.fill or skin.border) and rect.w > 0 and rect.h > 0:
            self.cover(rect, shapes.panel(rect.size, skin, self.scale))

    def fill(self, area: Area, colour: Colour) -> None:
        if rect := self.rect(area):
            self.cover(rect, shapes.expanse(rect.size, colour))

    def veil(self, area: Area) -> None:
        """Dim all that is drawn so far, which can then be neither pressed nor read."""
        self.fill(area, theme.VEIL)
        self.controls.clear()
        self.speech = Speech()
        self._animations.clear()

    def rule(self, area: Area, colour: Colour) -> None:
        """A hairline along the top of an area."""
        rect = self.rect(area)
        line = shapes.solid((rect.w, max(1, int(self.scale))), colour)
        self.blits.append((line, rect.x, rect.y, OPAQUE))

    def progress_bar(self, area: Area, share: float, colour: Colour, track: Colour) -> None:
        self.panel(area, Skin(track, radius=area.h / 2))
        self.panel(area._replace(w=area.w * share), Skin(colour, radius=area.h / 2))

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        across, down = (end[0] - start[0]) * self.scale, (end[1] - start[1]) * self.scale
        stroke = shapes.stroke(across, down, colour, width * self.scale)
        self.place(stroke, Vector2(start).lerp(end, 0.5))

    def area_under(self, area: Area, heights: Sequence[float], colour: Colour) -> None:
        rect = self.rect(area)
        self.cover(rect, shapes.area_under(tuple(heights), rect.size, colour))

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.place(icons.icon(name, self.pixels(size), colour), centre)

    def badge(self, name: str, centre: Point, colour: Colour, ink: Colour) -> None:
        """An icon on a disc."""
        self.icon("dot", centre, IconSize.LARGE, colour)
        self.icon(name, centre, IconSize.SMALL, ink)

    def die(
        self, face: int, centre: Point, size: float, angle: int = 0, opacity: float = 1
    ) -> None:
        self.die_shadow(centre, size, angle, opacity)
        self.die_face(face, centre, size, angle, opacity)

    def die_face(self, face: int, centre: Point, size: float, angle: int, opacity: float) -> None:
        self.place(dice.resting(face, self.pixels(size), angle), centre, opacity)

    def die_halo(self, centre: Point, size: float) -> None:
        self.place(dice.halo(self.pixels(size)), centre)

    def die_shadow(self, centre: Point, size: float, angle: float, opacity: float) -> None:
        below = (centre[0] + size * 0.03, centre[1] + size * 0.08)
        self.place(dice.shadow(self.pixels(size), angle), below, opacity)

    def admit(self, control: Control) -> Control:
        return (
            control
            if self.only is None or control.id in self.only
            else control._replace(enabled=False)
        )

    def control(self, control: Control, style: ButtonStyle) -> Look:
        """Declare a control, and draw its skin."""
        control = self.admit(control)
        self.controls.append(control)
        look = self.looks.get(control.id, "normal") if control.enabled else "disabled"
        self.panel(control.area, getattr(style, look))
        return look

    def width(self, words: str, style: TextStyle) -> float:
        pixels = text.width(words, self.pixels(style.size), style.weight, i18n.language())
        return (pixels + 1) / self.scale

    def height(self, words: str, style: TextStyle, width: float) -> float:
        """What a paragraph needs at its full size."""
        size = self.pixels(style.size)
        lines = text.wrap(words, size, style.weight, i18n.language(), self.pixels(width))
        return len(lines) * size * text.LINE_HEIGHT / self.scale

    def text_picture(self, words: str, style: TextStyle) -> Surface:
        """A picture of text, for an animation to place."""
        size = self.pixels(style.size)
        return text.picture(words, size, style.weight, i18n.language(), style.colour)

    def text(self, words: str, area: Area, style: TextStyle, align: float = LEFT) -> Area:
        """One line, smaller if it must be. Returns the area that it took."""
        return self._write(words, area, style, (align, CENTRE), Overflow.SHRINK).area

    def shadowed_text(self, words: str, area: Area, style: TextStyle, align: float = LEFT) -> None:
        """For large words over scenery."""
        taken = self.text(words, area, style, align)
        face, x, y, _opacity = self.blits[-1]
        assert isinstance(face, Surface)
        shade = (
            shapes.silhouette(face, theme.TEXT_SHADOW),
            x,
            y + self.pixels(taken.h / 24),
            OPAQUE,
        )
        self.blits.insert(-1, shade)

    def elided_text(self, words: str, area: Area, style: TextStyle, align: float = LEFT) -> Area:
        """One line that may end in an ellipsis, as a long name does."""
        return self._write(words, area, style, (align, CENTRE), Overflow.ELIDE).area

    def paragraph(
        self, words: str, area: Area, style: TextStyle, align: float = LEFT, down: float = TOP
    ) -> Area:
        return self._write(words, area, style, (align, down), Overflow.WRAP).area

    def _write(
        self, words: str, area: Area, style: TextStyle, align: tuple[float, float], how: Overflow
    ) -> TextBlock:
        language = i18n.language()
        block = typeset(words, area, style, align, how, self.scale, language)
        self.speech.captions[words, block.area] = None
        for line, x, y in block.lines:
            picture = text.picture(line, block.size, style.weight, language, style.colour)
            self.blits.append((picture, x, y, OPAQUE))
        return block


def _is_upright(size: shapes.Size) -> bool:
    return size[0] < 1.1 * size[1]


def scale_for(size: shapes.Size) -> float:
    """Pixels to a design unit, in steps, so that dragging a window's edge reuses pictures."""
    width, height = theme.UPRIGHT_DESIGN_SIZE if _is_upright(size) else theme.DESIGN_SIZE
    return int(min(size[0] / width, size[1] / height) * 40 + 1e-6) / 40
