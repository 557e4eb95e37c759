"""Where thrown dice go: out of the cup, off the walls and off one another, each to its spot.

They run like billiard balls, at a steady pace, and whoever shows the throw slows its time to a
stop. Billiards looks the same in reverse, so a throw is worked out backwards, from the spots. The
pull that is needed to bring every die to the cup then comes in the first blur, and not at the end.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from random import Random
from typing import NamedTuple

from pygame import Vector2
from pygame.math import clamp, lerp

from dicegames.ui.engine.motion import phase
from dicegames.ui.render.layout import Area, Point
from dicegames.ui.render.theme import DieSize

_STEPS = 45
_STEPS_BETWEEN_DICE = 3
_REACH = DieSize.LARGE * 1.1
"""Two dice touch when their centres are this close."""
_AUDIBLE = 5
"""The speed at which they must meet to be heard."""
_PULL_BEGINS = 0.6
"""As a share of a die's way back."""


class Path(NamedTuple):
    points: Sequence[Vector2]
    begins: float
    """When the die leaves the cup, as a share of the throw."""

    def at(self, share: float) -> Vector2:
        step, part = divmod(phase(share, self.begins, 1) * (len(self.points) - 1), 1)
        return self.points[int(step)].lerp(
            self.points[min(int(step) + 1, len(self.points) - 1)], part
        )


class Knock(NamedTuple):
    share: float
    where: Point
    is_wall: bool


@dataclass
class _Ball:
    steps: int
    """In which it gets back to the cup."""
    centre: Vector2
    velocity: Vector2
    """In design units a step."""
    points: list[Vector2] = field(default_factory=list)


def scatter(
    mouth: Point, spots: Sequence[Point], walls: Area, chance: Random
) -> tuple[list[Path], list[Knock]]:
    """A path to each spot. A die's centre stays inside `walls`."""
    cup = _inside(Vector2(mouth), walls)
    balls = [
        _send_back(Vector2(spot), cup, _STEPS - turn * _STEPS_BETWEEN_DICE, walls, chance)
        for turn, spot in zip(chance.sample(range(len(spots)), len(spots)), spots, strict=True)
    ]
    knocks = []
    for step in range(_STEPS):
        rolling, share = [ball for ball in balls if step < ball.steps], 1 - step / _STEPS
        for ball in rolling:
            ball.points.append(ball.centre.copy())
            pull = phase(step / ball.steps, _PULL_BEGINS, 0.9) ** 2
            ball.velocity = ball.velocity.lerp((cup - ball.centre) / (ball.steps - step), pull)
            ball.centre += ball.velocity
        for one, other in combinations(rolling, 2):
            # They leave the cup in a heap.
            reach = _REACH * phase(min(one.steps, other.steps) - step, 3, 12)
            if _collide(one, other, reach):
                knocks.append(Knock(share, one.centre.copy(), is_wall=False))
        for ball in rolling:
            # The right wall closes in, so that no die comes out of the back of the cup.
            right = lerp(walls.right, cup.x, phase(step / ball.steps, 0.4, 0.7))
            if _rebound(ball, walls._replace(w=right - walls.x)):
                knocks.append(Knock(share, ball.centre.copy(), is_wall=True))
    return [Path([cup, *reversed(ball.points)], 1 - ball.steps / _STEPS) for ball in balls], knocks


def _send_back(spot: Vector2, cup: Vector2, steps: int, walls: Area, chance: Random) -> _Ball:
    """To aim at the cup's mirror image is to reach the cup off the wall."""
    x = 2 * walls.x - cup.x if spot.x > walls.centre[0] or chance.random() < 0.5 else cup.x
    y = 2 * chance.choice((walls.y, walls.bottom)) - cup.y
    return _Ball(steps, spot, (Vector2(x, y) - spot) / steps)


def _collide(one: _Ball, other: _Ball, reach: float) -> bool:
    apart = other.centre - one.centre
    if not 0 < (distance := apart.length()) < reach:
        return False
    normal = apart / distance
    one.centre -= normal * (reach - distance) / 2
    other.centre += normal * (reach - distance) / 2
    closing = max(0, (one.velocity - other.velocity).dot(normal))
    one.velocity -= normal * closing
    other.velocity += normal * closing
    return closing > _AUDIBLE


def _rebound(ball: _Ball, walls: Area) -> bool:
    inside, has_hit = _inside(ball.centre, walls), False
    for axis in (0, 1):
        if (ball.centre[axis] - inside[axis]) * ball.velocity[axis] > 0:
            ball.velocity[axis] *= -1
            has_hit = True
    ball.centre = inside
    return has_hit


def _inside(point: Vector2, walls: Area) -> Vector2:
    return Vector2(clamp(point.x, walls.x, walls.right), clamp(point.y, walls.y, walls.bottom))
