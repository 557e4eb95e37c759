"""Five dice that are thrown onto the floor of a tray, and glide to its slots."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from pygame import Vector2
from pygame.math import lerp

from dicegames.rules.dice import DICE_COUNT, PLACES, Dice
from dicegames.ui.engine.audio import Audio
from dicegames.ui.engine.motion import DONE, Clock, Script, Tween, ease_in_out
from dicegames.ui.render import dice as sprites
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Area, Point
from dicegames.ui.render.theme import DieSize
from dicegames.ui.table.throw import Throw

GLIDE_SECONDS = 0.22
_CLEARANCE = DieSize.LARGE * 0.66
"""From a die's centre to the edge of the floor."""
_LIFT = DieSize.LARGE * 0.3
_WAITING_OPACITY = 0.42


class Spot(NamedTuple):
    """Where a die lies in its lane of the floor."""

    aside: float = 0
    down: float = 0.5
    """From 0 at the far side to 1 at the near side."""
    angle: int = 0


class Pose(NamedTuple):
    centre: Point
    angle: float
    opacity: float = 1
    height: float = 0
    frames_to_go: int | None = None
    """Of its tumble. None once the die has stopped turning."""


_UNSEEN = Pose((0, 0), 0)


@dataclass
class Die:
    face: int
    spot: Spot = Spot()  # noqa: RUF009 - a tuple cannot be changed
    slot: int | None = None
    slot_angle: int = 0
    tween: Tween = DONE
    throw: Throw | None = None
    leaves: Pose = _UNSEEN
    """Where the current movement began."""
    drawn: Pose = _UNSEEN


class Tray:
    def __init__(self, clock: Clock, audio: Audio) -> None:
        self._clock, self._audio = clock, audio
        self._chance = Random()  # Only for looks: the faces come from the match.
        self.dice = [Die(place + 1) for place in PLACES]
        self.waiting = True
        """No one has rolled yet this turn, so the dice are lined up and dim."""

    def lay_out(self, faces: Dice) -> None:
        """Put the dice down at once, as when a game is resumed."""
        self.waiting = not faces
        for place, face in enumerate(faces):
            self.dice[place] = Die(face, self._new_spot(self.dice[place].spot))

    def line_up(self) -> None:
        self.waiting = True
        for die in self.dice:
            die.spot, die.slot = Spot(), None
            self._begin(die, GLIDE_SECONDS * 1.5)

    def put(self, place: int, slot: int | None, angle: int = 0) -> None:
        """Glide a die to a slot, or (None) back to where it fell."""
        die = self.dice[place]
        if die.slot != slot:
            die.slot, die.slot_angle = slot, angle
            self._begin(die, GLIDE_SECONDS)

    def _begin(self, die: Die, seconds: float, throw: Throw | None = None) -> None:
        die.leaves, die.throw, die.tween = die.drawn, throw, self._clock.tween(seconds)

    def _new_spot(self, old: Spot) -> Spot:
        # Always well away from the old one and turned the other way, so that a die that comes
        # up the same is seen to have been rolled, even with reduced motion.
        chance = self._chance
        lean = -old.angle or chance.choice((-1, 1))
        return Spot(
            aside=chance.uniform(-4, 4),
            down=(old.down + chance.uniform(0.3, 0.7)) % 1,
            angle=chance.choice(sprites.LEANS) * (1 if lean > 0 else -1),
        )

    def roll(self, faces: Dice, places: Iterable[int]) -> Script:
        self.waiting = False
        self._audio.play("rattle")
        seconds = 0.0
        for place in places:
            die = self.dice[place]
            throw = Throw.plan(die.face, faces[place], self._chance)
            die.face, die.spot, die.slot = faces[place], self._new_spot(die.spot), None
            self._begin(die, throw.seconds, throw)
            side = (place / (DICE_COUNT - 1) - 0.5) * 0.8
            for number, share in enumerate(throw.bounces):
                clack = partial(self._audio.play, "clack", 0.6**number, side)
                self._clock.cue(share * throw.seconds - self._audio.latency, clack)
            seconds = max(seconds, throw.seconds)
        yield self._clock.motion(seconds)

    def centres(self, floor: Area, slots: Sequence[Point]) -> list[Point]:
        """Where each die comes to rest. Each has its own lane, so none overlap or change places."""
        room = _room(floor)
        return [
            (lane.centre[0] + die.spot.aside, room.at(0, die.spot.down)[1])
            if die.slot is None
            else slots[die.slot]
            for die, lane in zip(self.dice, floor.columns(DICE_COUNT), strict=True)
        ]

    def at_rest(self, place: int) -> bool:
        return self._clock.progress(self.dice[place].tween) == 1

    def draw(self, canvas: Canvas, floor: Area, slots: Sequence[Point]) -> None:
        canvas.animate(self._clock, partial(self._draw, floor=floor, slots=slots))

    def _draw(self, canvas: Canvas, floor: Area, slots: Sequence[Point]) -> None:
        opacity = _WAITING_OPACITY if self.waiting else 1
        for die, centre in zip(self.dice, self.centres(floor, slots), strict=True):
            rest = Pose(centre, die.spot.angle if die.slot is None else die.slot_angle, opacity)
            die.drawn = _pose(die, rest, self._clock.progress(die.tween), _room(floor))
        lowest_first = sorted(self.dice, key=lambda die: die.drawn.height)
        for die in lowest_first:
            (x, y), angle, opacity, height, _turning = die.drawn
            under = (x + height * _LIFT * 0.3, y)
            canvas.die_shadow(under, DieSize.LARGE, angle, opacity * (1 - height / 2))
        for die in lowest_first:
            (x, y), angle, opacity, height, frames_to_go = die.drawn
            centre = (x, y - height * _LIFT)
            if frames_to_go is None:
                canvas.die_face(die.face, centre, DieSize.LARGE, round(angle), opacity)
            else:
                frame = sprites.frame_of(die.face) - frames_to_go
                sprite = sprites.moving(frame, canvas.pixels(DieSize.LARGE), angle)
                canvas.place(sprite, centre, opacity)


def _room(floor: Area) -> Area:
    return floor.inset(_CLEARANCE, min(_CLEARANCE, floor.h / 2))


def _pose(die: Die, rest: Pose, progress: float, room: Area) -> Pose:
    if progress == 1:
        return rest
    start = rest if die.leaves is _UNSEEN else die.leaves
    if throw := die.throw:
        frames_to_go = throw.frames_to_go(progress)
        return Pose(
            throw.position(progress, start.centre, rest.centre, room),
            throw.angle(progress, start.angle, rest.angle) if frames_to_go else rest.angle,
            min(1, start.opacity + progress * 6),
            throw.height(progress),
            frames_to_go or None,
        )
    eased = ease_in_out(progress)
    return Pose(
        Vector2(start.centre).lerp(rest.centre, eased),
        lerp(start.angle, rest.angle, eased),
        lerp(start.opacity, rest.opacity, eased),
        height=eased * (1 - eased),
        frames_to_go=None if start.angle == rest.angle else 0,
    )
