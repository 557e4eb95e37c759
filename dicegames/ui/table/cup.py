"""The cup: it comes for the dice, rattles while it is held, and pours them out."""

from math import pi, sin

from pygame import Vector2

from dicegames.ui.engine.audio import Audio
from dicegames.ui.engine.motion import DONE, Clock, ease_in_out, ease_out, phase
from dicegames.ui.render import cup as sprites
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Point

WIDTH = sprites.WIDTH
SWING = 0.09
"""The seconds that it takes to tip over."""
_SHAKE_SECONDS = 0.22
_REST_LEAN, _POURING_LEAN = -8, 80
_MOUTH = Vector2(0, -WIDTH * 0.38)
_LUNGE = Vector2(-WIDTH * 0.25, 0)


class Cup:
    def __init__(self, clock: Clock, audio: Audio) -> None:
        self._clock, self._audio = clock, audio
        self.is_held = False
        self._is_full = True
        self._tween = DONE
        self._next_rattle = 0.0

    @staticmethod
    def mouth(stand: Point, *, pouring: bool = False) -> Vector2:
        return stand + (_LUNGE + _MOUTH.rotate(-_POURING_LEAN) if pouring else _MOUTH)

    def fill(self, seconds: float = 0) -> None:
        if not self._is_full:
            self._is_full, self._tween = True, self._clock.tween(seconds) if seconds else DONE

    def empty(self, seconds: float = 0) -> None:
        """Pour the dice out, or (in no time) just let them go."""
        self._is_full = self.is_held = False
        self._tween = self._clock.tween(seconds) if seconds else DONE

    def rattle(self) -> None:
        """Call this often while the cup is shaken."""
        if self._clock.now >= self._next_rattle:
            self._next_rattle = self._clock.now + _SHAKE_SECONDS
            self._audio.play("rattle", side=0.4)

    def draw(self, canvas: Canvas, stand: Point, *, stays: bool) -> None:
        """Unless it `stays`, it makes way for the dice that it has poured."""
        progress = self._clock.progress(self._tween)
        centre, lean, opacity = Vector2(stand), float(_REST_LEAN), progress
        if not self._is_full:
            tipped = ease_out(phase(progress, 0, 0.16)) - ease_in_out(phase(progress, 0.5, 1))
            centre, lean = centre + _LUNGE * tipped, lean + (_POURING_LEAN - lean) * tipped
            opacity = 1 - phase(progress, 0.45, 0.8)
        elif self.is_held:
            shake = 2 * pi * self._clock.cycle(_SHAKE_SECONDS)
            centre, lean = (
                centre + Vector2(-9 * sin(shake), 7 * sin(2 * shake)),
                lean + 12 * sin(shake),
            )
        if opacity := 1 if stays else opacity:
            canvas.die_shadow(centre + Vector2(0, WIDTH * 0.16), WIDTH * 0.66, 0, opacity)
            canvas.place(sprites.leaning(canvas.scale, lean), centre, opacity)
