"""Five dice that are poured from a cup onto the floor of a tray, and glide to its slots."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from pygame import Vector2
from pygame.math import lerp

from dicegames.rules.dice import DICE_COUNT, PLACES, Dice
from dicegames.ui.engine.audio import Audio
from dicegames.ui.engine.motion import DONE, Clock, Script, Tween, ease_in_out, phase
from dicegames.ui.render import dice as sprites
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Area, Point
from dicegames.ui.render.theme import DieSize
from dicegames.ui.table import cup
from dicegames.ui.table.cup import Cup
from dicegames.ui.table.flight import Flight, Pose, seconds_to
from dicegames.ui.table.throw import Knock, scatter

GLIDE_SECONDS = 0.2
GATHER_SECONDS = 0.13
THROW_SECONDS = 0.8
LINGER_SECONDS = 0.8
_CLEARANCE = DieSize.LARGE * 0.62
"""From a die's centre to a wall."""
_LIFT = DieSize.LARGE * 0.3


class Felt(NamedTuple):
    """How a table lays its tray out."""

    whole: Area
    floor: Area
    """Where thrown dice come to rest."""
    slots: Sequence[Point] = ()
    stand: Point | None = None
    """Where the cup stays. With no place of its own, it leaves the floor to the dice."""

    @property
    def cup(self) -> Point:
        return self.stand or (self.floor.right - cup.WIDTH * 0.7, self.floor.centre[1])


class Spot(NamedTuple):
    """Where a die lies in its lane of the floor."""

    aside: float = 0
    down: float = 0.5
    """From 0 at the far side to 1 at the near side."""
    angle: int = 0


_UNSEEN = Pose((0, 0), 0)


@dataclass
class Die:
    face: int
    spot: Spot = Spot()  # noqa: RUF009 - a tuple cannot be changed
    in_cup: bool = False
    slot: int | None = None
    slot_angle: int = 0
    tween: Tween = DONE
    flight: Flight | None = None
    leaves: Pose = _UNSEEN
    """Where the current movement began."""
    drawn: Pose = _UNSEEN


class Tray:
    def __init__(self, clock: Clock, audio: Audio) -> None:
        self._clock, self._audio = clock, audio
        self._chance = Random()  # Only for looks: the faces come from the match.
        self._cup = Cup(clock, audio)
        anywhere = Area(0, 0, *theme.DESIGN_SIZE)
        self._felt = Felt(anywhere, anywhere)
        """As it was last drawn."""
        self.dice = [Die(place + 1, in_cup=True) for place in PLACES]
        self.waiting = True
        """No one has rolled yet this turn, so all the dice are in the cup."""

    def lay_out(self, faces: Dice) -> None:
        """Put the dice down at once, as when a game is resumed."""
        self.waiting = not faces
        for place, old in enumerate(self.dice):
            face = faces[place] if faces else old.face
            self.dice[place] = Die(face, self._new_spot(old.spot), in_cup=not faces)
        (self._cup.empty if faces else self._cup.fill)()

    def clear(self) -> None:
        self.waiting = True
        self._gather(PLACES, GLIDE_SECONDS * 1.5)

    def put(self, place: int, slot: int | None, angle: int = 0) -> None:
        """Glide a die to a slot, or (None) back to where it fell."""
        die = self.dice[place]
        if die.slot != slot:
            die.slot, die.slot_angle = slot, angle
            self._begin(die, GLIDE_SECONDS)

    def grip(self, places: Collection[int]) -> None:
        """Take dice into the cup, and shake it until it is let go."""
        self._gather(places, GATHER_SECONDS)
        self._cup.is_held = True
        self._cup.rattle()

    def let_go(self, *, to_throw: bool) -> None:
        was_held, self._cup.is_held = self._cup.is_held, False
        if was_held and not (to_throw or self.waiting):
            self._cup.empty()
            for die in self.dice:
                die.in_cup = False
                self._begin(die, GLIDE_SECONDS)

    def update(self) -> None:
        if self._cup.is_held:
            self._cup.rattle()

    def _gather(self, places: Collection[int], seconds: float) -> None:
        self._cup.fill(seconds)
        for die in (self.dice[place] for place in places):
            if not die.in_cup:
                die.in_cup = True
                self._begin(die, seconds)

    def _begin(self, die: Die, seconds: float, flight: Flight | None = None) -> None:
        delay = cup.SWING if flight else 0
        die.leaves, die.flight, die.tween = die.drawn, flight, self._clock.tween(seconds, delay)

    def _new_spot(self, old: Spot) -> Spot:
        # Always well away from the old one and turned the other way, so that a die that comes
        # up the same is seen to have been rolled, even with reduced motion.
        chance = self._chance
        lean = -old.angle or chance.choice((-1, 1))
        return Spot(
            aside=chance.uniform(-1, 1),
            down=(old.down + chance.uniform(0.3, 0.7)) % 1,
            angle=chance.choice(sprites.LEANS) * (1 if lean > 0 else -1),
        )

    def roll(self, faces: Dice, places: Sequence[int], *, haste: float, lingers: bool) -> Script:
        """`haste` divides the time that it takes. The last die is the one that lingers."""
        thrown = [self.dice[place] for place in places]
        self._gather(places, GATHER_SECONDS / haste)
        self._cup.rattle()
        yield self._clock.motion(max(die.tween.end for die in thrown) - self._clock.now)
        yield from self._clock.motion_while(lambda: self._cup.is_held)

        self.waiting, seconds = False, THROW_SECONDS / haste
        linger = LINGER_SECONDS / haste * lingers
        for place, die in zip(places, thrown, strict=True):
            die.face, die.spot = faces[place], self._new_spot(die.spot)
            die.slot, die.in_cup = None, False
        felt = self._felt
        spots = [self._on_the_floor(place, felt.floor) for place in places]
        mouth = Cup.mouth(felt.cup, pouring=True)
        paths, knocks = scatter(mouth, spots, self._walls(), self._chance)
        for die, path in zip(thrown, paths, strict=True):
            flight = Flight.plan(path, seconds, linger * (die is thrown[-1]), self._chance)
            self._begin(die, flight.seconds + flight.linger, flight)
        self._cup.empty(seconds * 0.7)
        self._sound(knocks, seconds, lingers=lingers)
        yield self._clock.motion(cup.SWING + seconds + linger)

    def _walls(self) -> Area:
        """Dice that are set aside keep their part of the felt to themselves."""
        whole, floor = self._felt[:2]
        if any(die.slot is not None for die in self.dice):
            whole = floor._replace(h=whole.bottom - floor.y)
        return _room(whole._replace(w=floor.right - whole.x))

    def _sound(self, knocks: Sequence[Knock], seconds: float, *, lingers: bool) -> None:
        def cue(share: float, name: str, strength: float = 1, side: float = 0) -> None:
            moment = cup.SWING + seconds_to(share, seconds) - self._audio.latency
            self._clock.cue(moment, partial(self._audio.play, name, strength, side))

        whole = self._felt.whole
        cue(0.2, "clack")
        for share, where, is_wall in knocks:
            side = (where[0] - whole.centre[0]) / whole.w
            cue(share, "clack" if is_wall else "click", 1 - 0.7 * share, side)
        if lingers and not self._clock.reduced:
            cue(0.99, "spin")

    def centres(self, felt: Felt) -> list[Point]:
        """Where each die comes to rest. Each has its own lane, so none overlap or change places."""
        return [
            self._on_the_floor(place, felt.floor) if die.slot is None else felt.slots[die.slot]
            for place, die in enumerate(self.dice)
        ]

    def _on_the_floor(self, place: int, floor: Area) -> Point:
        spot, lane = self.dice[place].spot, floor.w / DICE_COUNT
        play = max(0, lane / 2 - _CLEARANCE)
        return floor.x + lane * (place + 0.5) + spot.aside * play, _room(floor).at(0, spot.down)[1]

    def at_rest(self, place: int) -> bool:
        return self._clock.progress(self.dice[place].tween) == 1

    def draw(self, canvas: Canvas, felt: Felt, lit: Collection[int] = ()) -> None:
        """The dice at the `lit` places glow."""
        self._felt = felt
        canvas.animate(self._clock, partial(self._draw, felt=felt, lit=lit))

    def _draw(self, canvas: Canvas, felt: Felt, lit: Collection[int]) -> None:
        for die, centre in zip(self.dice, self.centres(felt), strict=True):
            rest = Pose(centre, die.spot.angle if die.slot is None else die.slot_angle)
            if die.in_cup:
                rest = Pose(Cup.mouth(felt.cup), die.leaves.angle, opacity=0)
            die.drawn = _pose(die, rest, self._clock.progress(die.tween))
        seen = sorted((d for d in self.dice if d.drawn.opacity), key=lambda die: die.drawn.height)
        for die in seen:
            (x, y), angle, opacity, height, _frame = die.drawn
            under = (x + height * _LIFT * 0.3, y)
            canvas.die_shadow(under, DieSize.LARGE, angle, opacity * (1 - height / 2))
        for place in lit:
            if not self.dice[place].in_cup:
                canvas.die_halo(self.dice[place].drawn.centre, DieSize.LARGE)
        poses = [(d.drawn.frame, d.drawn.angle) for d in seen if d.drawn.frame is not None]
        tumbling = iter(sprites.moving(poses, canvas.pixels(DieSize.LARGE)))
        for die in seen:
            (x, y), angle, opacity, height, frame = die.drawn
            centre = (x, y - height * _LIFT)
            if frame is None:
                canvas.die_face(die.face, centre, DieSize.LARGE, round(angle), opacity)
            else:
                canvas.place(next(tumbling), centre, opacity)
        self._cup.draw(canvas, felt.cup, stays=felt.stand is not None)


def _room(area: Area) -> Area:
    return area.inset(_CLEARANCE, min(_CLEARANCE, area.h / 2))


def _pose(die: Die, rest: Pose, progress: float) -> Pose:
    if progress == 1:
        return rest
    if die.flight:
        pose = die.flight.pose(progress, die.face, rest)
        return rest if pose.frame is None else pose
    start, eased = rest if die.leaves is _UNSEEN else die.leaves, ease_in_out(progress)
    return Pose(
        Vector2(start.centre).lerp(rest.centre, eased),
        lerp(start.angle, rest.angle, eased),
        lerp(start.opacity, rest.opacity, phase(eased, 0.8, 1) if die.in_cup else eased),
        height=eased * (1 - eased),
        frame=None if start.angle == rest.angle else sprites.frame_of(die.face),
    )
