"""A ribbon that calls something out, and confetti. Neither ever takes input."""

from functools import partial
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

RIBBON_HEIGHT = Height.BUTTON + Gap.TINY
_SCRAPS = 60


class Ribbon:
    """It stays until it is taken down, so that a slow reader misses nothing."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._words: Lazy | None = None
        self._is_grand = False
        self._tween, self._is_news = DONE, True

    @property
    def is_up(self) -> bool:
        return self._words is not None

    def call(self, words: Lazy, *, grand: bool, is_news: bool = True) -> None:
        """A person's luck is grand, and a computer's is not. Only news is read aloud."""
        self._is_news = is_news
        self._words, self._is_grand, self._tween = words, grand, self._clock.tween(0.3)

    def take_down(self) -> None:
        self._words = None

    def draw(self, canvas: Canvas, room: Area) -> None:
        if self._words:
            canvas.speech.announce(str(self._words) if self._is_news else "")
            canvas.animate(self._clock, partial(self._draw, room=room))

    def _draw(self, canvas: Canvas, room: Area) -> None:
        words, progress = str(self._words), self._clock.progress(self._tween)
        if not progress:  # Nothing shows yet, and the frame in which dice land is busy.
            return
        style = (theme.TITLE if self._is_grand else theme.SMALL_HEADING).inked(theme.BROWN_INK)
        height = RIBBON_HEIGHT if self._is_grand else Height.ROW - Gap.SMALL
        area = room.middle(canvas.width(words, style) + 2 * height, height)
        band = _band(canvas.rect(area).size, *theme.RIBBONS[self._is_grand])
        zoom, opacity = 0.5 + overshoot(progress) / 2, phase(progress, 0, 0.4)
        canvas.place(band, area.centre, opacity, zoom)
        if progress < 1:
            canvas.place(canvas.text_picture(words, style), area.centre, opacity, zoom)
        else:
            canvas.text(words, area.inset(height / 2, 0), style, CENTRE)


@cached
def _band(size: shapes.Size, top: theme.Colour, bottom: theme.Colour) -> pygame.Surface:
    width, height = size
    notch, hem = height / 3, height / 9
    return shapes.svg(
        f'<linearGradient id="silk" x2="0%" y2="100%"><stop offset="0" stop-color="{top}"/>'
        f'<stop offset="1" stop-color="{bottom}"/></linearGradient>'
        f'<path d="M0 0H{width}l{-notch} {height / 2}L{width} {height}H0l{notch} {-height / 2}z" '
        f'fill="url(#silk)"/><path d="M{notch} {hem}H{width - notch}M{notch} {height - hem}'
        f'H{width - notch}" stroke="#8a5a12" stroke-opacity=".3" stroke-width="{height / 40}"/>',
        size,
    )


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
        canvas.animate(self._clock, partial(self._draw, area=area))

    def _draw(self, canvas: Canvas, area: Area) -> None:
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
