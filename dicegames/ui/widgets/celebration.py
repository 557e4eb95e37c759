"""A ribbon that calls something out, and confetti. Neither ever takes input."""

from math import cos, pi, sin
from random import Random

import pygame

from dicegames.ui import theme
from dicegames.ui.canvas import CENTRE, Canvas
from dicegames.ui.graphics import shapes
from dicegames.ui.graphics.cache import cached
from dicegames.ui.layout import Area, Point
from dicegames.ui.motion import DONE, Clock, overshoot, phase
from dicegames.ui.widgets.dialog import Wording

_RIBBON_TYPE = theme.Type(25, bold=True, colour=theme.BROWN_INK)
_SCRAPS = 70


class Ribbon:
    """It stays until it is taken down, so that a slow reader misses nothing."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._wording: Wording | None = None
        self._tween = DONE

    def call(self, wording: Wording) -> None:
        self._wording, self._tween = wording, self._clock.tween(0.3)

    def take_down(self) -> None:
        self._wording = None

    def draw(self, canvas: Canvas, centre: Point, room: float) -> None:
        if not self._wording:
            return
        words, progress = self._wording(), self._clock.progress(self._tween)
        area = Area.around(centre, min(room, canvas.width(words, _RIBBON_TYPE) + 64), 44)
        if progress == 1:
            canvas.panel(area, theme.RIBBON)
            canvas.text(words, area.inset(20, 0), _RIBBON_TYPE, CENTRE)
            return
        zoom, opacity = 0.5 + overshoot(progress) / 2, phase(progress, 0, 0.4)
        band = shapes.panel(canvas.rect(area).size, theme.RIBBON, canvas.scale)
        canvas.place(band, centre, opacity, zoom)
        canvas.place(canvas.lettering(words, _RIBBON_TYPE), centre, opacity, zoom)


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
            scrap = _scrap(canvas.pixels(12), colour, int(index + flutter * progress) % 6)
            canvas.place(scrap, area.at(across, down), 1 - phase(progress, 0.7, 1))


@cached
def _scrap(length: int, colour: theme.Colour, turn: int) -> pygame.Surface:
    paper = shapes.solid((length, 1 + length * (1 + turn % 3) // 5), colour + "ff")
    return pygame.transform.rotozoom(paper, turn * 30, 1)
