"""Time for animations. This is the one place where reduced motion is decided."""

from collections.abc import Callable, Iterator
from typing import ClassVar, NamedTuple

from pygame.math import clamp, invlerp, smoothstep


class Tween(NamedTuple):
    start: float
    seconds: float

    @property
    def end(self) -> float:
        return self.start + self.seconds


DONE = Tween(-1, 1)
_NEXT_FRAME = 0.001


class Wait(NamedTuple):
    until: float
    is_motion: bool
    """True while something moves; False for a pause that gives the player time to read."""


type Script = Iterator[Wait]
"""A sequence of events, written as a generator that yields whenever time must pass."""


class Clock:
    """A scene's own time, which stands still while anything covers the scene."""

    reduced: ClassVar[bool] = False
    """The player wants less motion. Every clock then skips its motions, and keeps its pauses."""

    def __init__(self) -> None:
        self.now = 0.0
        self.moving = False
        """Whether the last drawing showed anything in mid-motion, and so needs another."""
        self._script: Script = iter(())
        self._wait: Wait | None = None
        self._cues: list[tuple[float, Callable[[], object]]] = []

    def tween(self, seconds: float, delay: float = 0) -> Tween:
        return DONE if self.reduced else Tween(self.now + delay, seconds)

    def progress(self, tween: Tween) -> float:
        """From 0 to 1."""
        if self.reduced or self.now >= tween.end:
            return 1
        self.moving = True
        return max(0, (self.now - tween.start) / tween.seconds)

    def cycle(self, seconds: float) -> float:
        """For a motion with no end: from 0 to 1, again and again."""
        self.moving |= not self.reduced
        return 0 if self.reduced else self.now / seconds % 1

    def motion_while(self, condition: Callable[[], bool]) -> Script:
        """Whoever hurries this must first make the condition false."""
        while condition() and not self.reduced:
            yield self.motion(_NEXT_FRAME)

    def next_frame(self) -> Wait:
        return self.pause(_NEXT_FRAME)

    def motion(self, seconds: float) -> Wait:
        return Wait(self.now + seconds, is_motion=True)

    def pause(self, seconds: float) -> Wait:
        return Wait(self.now + seconds, is_motion=False)

    def in_place_of_motion(self, seconds: float) -> Wait:
        """A pause only if motion is reduced, where a motion would have given time to look."""
        return self.pause(seconds * self.reduced)

    def cue(self, seconds: float, action: Callable[[], object]) -> None:
        """Do something that changes no picture, such as a sound, later in the running script."""
        self._cues.append((self.now + seconds, action))

    @property
    def busy(self) -> bool:
        """Whether a script is running."""
        return self._wait is not None

    def run(self, script: Script) -> None:
        """Start a script, in place of any that is running."""
        self._script, self._cues = script, []
        self._wait = next(script, None)
        self.advance(0)

    def advance(self, seconds: float, *, skip_motion: bool = False) -> bool:
        """Let time pass. Returns whether the script went on."""
        self.now += seconds
        went_on = False
        while wait := self._wait:
            if wait.is_motion and (self.reduced or skip_motion):
                self.now = max(self.now, wait.until)
            if self.now < wait.until:
                break
            self._wait = next(self._script, None)
            went_on = True
        for cue in [cue for cue in self._cues if cue[0] <= self.now]:
            self._cues.remove(cue)
            cue[1]()
        return went_on

    def hurry(self) -> None:
        """Finish the motion that is under way, or else the pause."""
        if self._wait:
            self.now = self._wait.until
            self.advance(0, skip_motion=self._wait.is_motion)


def phase(progress: float, start: float, end: float) -> float:
    """How far along one part of an animation is, from 0 to 1."""
    return clamp(invlerp(start, end, progress), 0, 1)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 2


def ease_in_out(progress: float) -> float:
    return smoothstep(0, 1, progress)


def overshoot(progress: float) -> float:
    """Go a little past the end and come back, for things that pop up."""
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2
