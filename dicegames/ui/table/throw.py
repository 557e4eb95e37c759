"""The flight of one thrown die: picked up, thrown at the far wall, bounced, and still."""

from itertools import pairwise
from random import Random
from typing import NamedTuple

from pygame import Vector2
from pygame.math import lerp

from dicegames.ui.engine.motion import ease_in_out, ease_out, phase
from dicegames.ui.render.dice_sheets import FRAMES_PER_FACE, LOOP
from dicegames.ui.render.layout import Area, Point

WIND_UP = 0.2
"""The share of a throw in which the die is picked up and drawn back."""
_BOUNCE_HEIGHT = 0.45
_FEWEST_QUARTER_TURNS = 4


class Throw(NamedTuple):
    seconds: float
    frames: int
    """How far the die goes round the loop of orientations."""
    bounces: tuple[float, ...]
    """When it strikes the felt, as shares of the throw."""
    twist: float
    """How far it swings about the upright axis on the way, in degrees."""

    @staticmethod
    def plan(old_face: int, new_face: int, chance: Random) -> "Throw":
        turns = LOOP.index(new_face) - LOOP.index(old_face)
        turns = (turns - _FEWEST_QUARTER_TURNS) % len(LOOP) + _FEWEST_QUARTER_TURNS
        first = chance.uniform(0.32, 0.42)
        return Throw(
            seconds=chance.uniform(0.66, 0.82),
            frames=turns * FRAMES_PER_FACE,
            bounces=(first, lerp(first, 1, chance.uniform(0.42, 0.5)), lerp(first, 1, 0.8)),
            twist=chance.uniform(-70, 70),
        )

    def position(self, progress: float, start: Point, end: Point, room: Area) -> Point:
        """Where the die is over the felt. Once thrown, its centre stays inside `room`."""
        launch = (lerp(room.x, end[0], 0.8), room.bottom)
        if progress < WIND_UP:
            return Vector2(start).lerp(launch, ease_in_out(progress / WIND_UP))
        travelled = ease_out(phase(progress, WIND_UP, 1))
        # It rebounds from the far wall, which is the same as folding a straight path there.
        beyond_wall = lerp(room.h, room.y - end[1], travelled)
        return lerp(launch[0], end[0], travelled), room.y + abs(beyond_wall)

    def height(self, progress: float) -> float:
        """From 0, on the felt, to 1, in the hand."""
        if progress < WIND_UP:
            return ease_out(progress / WIND_UP)
        if progress < self.bounces[0]:
            return 1 - phase(progress, WIND_UP, self.bounces[0]) ** 2
        for number, (takeoff, landing) in enumerate(pairwise(self.bounces), 1):
            if progress < landing:
                share = phase(progress, takeoff, landing)
                return 4 * share * (1 - share) * _BOUNCE_HEIGHT**number
        return 0

    def frames_to_go(self, progress: float) -> int:
        return round(self.frames * (1 - _turned(progress)))

    def angle(self, progress: float, start: float, end: float) -> float:
        turned = _turned(progress)
        return lerp(start, end, turned) + self.twist * 4 * turned * (1 - turned) ** 2


def _turned(progress: float) -> float:
    """A die stops turning a little before it stops sliding."""
    return ease_out(phase(progress, WIND_UP / 2, 0.94))
