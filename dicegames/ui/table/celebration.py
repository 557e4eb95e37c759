"""A ribbon that calls something out, and confetti. Neither ever takes input."""

from math import cos, pi, sin
from random import Random

import pygame

from dicegames.i18n import Lazy
from dicegames.ui.engine.motion import DONE, Clock, overshoot, phase
from dicegames.ui.render import shapes, theme
from dicegames.ui.render.cache import cached
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height

_RIBBON_TEXT = theme.HEADING.inked(theme.BROWN_INK)
_SCRAPS = 70


class Ribbon:
    """It stays until it is taken down, so that a slow reader misses nothing."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._words: Lazy | None = None
        self._tween = DONE

    def call(self, words: Lazy) -> None:
        self._words, self._tween = words, self._clock.tween(0.3)

    def take_down(self) -> None:
        self._words = None

    def draw(self, canvas: Canvas, room: Area) -> None:
        """It lies across the bottom edge of the room."""
        if not self._words:
            return
        words, progress = str(self._words), self._clock.progress(self._tween)
        centre, width = room.at(0.5, 1), canvas.width(words, _RIBBON_TEXT) + 2 * Gap.HUGE
        area = Area.around(centre, min(room.w, width), Height.ROW)
        if progress == 1:
            canvas.panel(area, theme.RIBBON)
            canvas.text(words, area.inset(Gap.LARGE, 0), _RIBBON_TEXT, CENTRE)
            return
        zoom, opacity = 0.5 + overshoot(progress) / 2, phase(progress, 0, 0.4)
        band = shapes.panel(canvas.rect(area).size, theme.RIBBON, canvas.scale)
        canvas.place(band, centre, opacity, zoom)
        canvas.place(canvas.text_picture(words, _RIBBON_TEXT), centre, opacity, zoom)


class Confetti:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tween = DONE
        self._scraps: list[tuple[float, float, float]] = []

    def burst(self) -> None:
        chance = Random()
        self._tween = self._clock.tween(1.7)
        self._scraps = [
            (chance.uniform(0, 2 * pi), chance.uniform(0.3, 1), chance.uniform(14, 30))
            for _ in range(_SCRAPS)
        ]

    def draw(self, canvas: Canvas, area: Area) -> None:
        progress = self._clock.progress(self._tween)
        if progress == 1:
            return
        spread, fall = 1 - (1 - progress) ** 5, progress**2
        for index, (heading, speed, flutter) in enumerate(self._scraps):
            across = 0.5 + 0.48 * cos(heading) * speed * spread
            down = 0.36 + 0.4 * sin(heading) * speed * spread + 0.3 * fall
            colour = theme.CONFETTI[index % len(theme.CONFETTI)]
            scrap = _scrap(canvas.pixels(Gap.MEDIUM), colour, int(index + flutter * progress) % 6)
            canvas.place(scrap, area.at(across, down), 1 - phase(progress, 0.7, 1))


@cached
def _scrap(length: int, colour: theme.Colour, turn: int) -> pygame.Surface:
    paper = shapes.solid((length, 1 + length * (1 + turn % 3) // 5), colour + "ff")
    return pygame.transform.rotozoom(paper, turn * 30, 1)
