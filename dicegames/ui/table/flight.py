"""How a die looks at each moment of its throw: where it is, how high, and which way up."""

from math import cos, pi, sin
from random import Random
from typing import NamedTuple, Self

from pygame.math import lerp

from dicegames.ui.engine.motion import ease_in_out, ease_out, phase
from dicegames.ui.render import dice as sprites
from dicegames.ui.render.dice_sheets import FRAME_COUNT, FRAMES_PER_FACE
from dicegames.ui.render.layout import Point
from dicegames.ui.table.throw import Path

_HOPS = 3


class Pose(NamedTuple):
    centre: Point
    angle: float
    opacity: float = 1
    height: float = 0
    """From 0, on the felt, to 1, at the mouth of the cup."""
    frame: int | None = None
    """Of its tumble. None once the die has stopped turning."""


class Flight(NamedTuple):
    path: Path
    seconds: float
    linger: float
    """The seconds for which it then spins on an edge."""
    frames: int
    """How far it goes round the loop of orientations, either way."""
    twist: float
    edge: int
    """The frame in which it lingers. That is chosen blind, so it tells nothing of the face."""

    @classmethod
    def plan(cls, path: Path, seconds: float, linger: float, chance: Random) -> Self:
        edge = chance.randrange(0, FRAME_COUNT, FRAMES_PER_FACE) + FRAMES_PER_FACE // 2
        frames = chance.randint(60, 110) * chance.choice((-1, 1))
        return cls(path, seconds, linger, frames, chance.uniform(-200, 200), edge)

    def pose(self, progress: float, face: int, rest: Pose) -> Pose:
        elapsed = progress * (self.seconds + self.linger)
        if elapsed > self.seconds:
            return self._lingering((elapsed - self.seconds) / self.linger, face, rest)
        share = ease_out(elapsed / self.seconds)
        flown = phase(share, self.path.begins, 1)
        to_go = round(self.frames * (1 - flown))
        frame = (self.edge if self.linger else sprites.frame_of(face)) - to_go
        spin = self.twist * (1 - flown) - 360 * (1 - elapsed / self.seconds) * bool(self.linger)
        return Pose(
            self.path.at(share),
            rest.angle + spin,
            opacity=phase(flown, 0, 0.02),
            height=abs(cos(flown * (_HOPS - 0.5) * pi)) * (1 - flown) ** 1.5,
            frame=frame if to_go or self.linger else None,
        )

    def _lingering(self, progress: float, face: int, rest: Pose) -> Pose:
        half = FRAME_COUNT // 2
        fall = (sprites.frame_of(face) - self.edge + half) % FRAME_COUNT - half
        fallen = ease_in_out(phase(progress, 0.72, 1))
        rocking = 3 * sin(progress * 5 * pi)
        return rest._replace(
            angle=rest.angle + 360 * ease_out(progress),
            height=0.2 * sin(progress * pi),
            frame=self.edge + round(lerp(rocking, fall, fallen)),
        )


def seconds_to(share: float, seconds: float) -> float:
    """When a throw of this length has come this far."""
    return seconds * (1 - float((1 - share) ** 0.5))
