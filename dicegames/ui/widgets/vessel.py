"""A player's ship. It gains its sails, its captain and its crew, and a crate for each point."""

from typing import NamedTuple

from pygame import Vector2

from dicegames.ui.engine.motion import ease_out, phase
from dicegames.ui.render import art
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Point
from dicegames.ui.widgets.sailors import Sailor

# Places on the ship's drawing.
_WATERLINE = Vector2(150, 232)
_MIDDLE = (150, 120)
_HANDS = (("captain", (43, 146)), ("crew", (222, 172)))
_CRATES = (*((84 + 19 * n, 181) for n in range(6)), *((84 + 19 * n, 163) for n in range(6)))
_WAKE = (-16, 228)
_DROP = 36


class Vessel(NamedTuple):
    sailor: Sailor
    width: float
    found: int = 0
    """How many it has of sails, captain and crew."""
    cargo: int = 0
    boarding: float = 1
    """How far the latest of the three has come."""
    loading: float = 1
    """How far the crates have."""

    def draw(
        self, canvas: Canvas, waterline: Point, opacity: float = 1, *, is_under_way: bool = False
    ) -> None:
        zoom, flag = self.width / art.size("ship")[0], self.sailor.flag

        def put(name: str, place: Point, arrived: float = 1, layers: tuple[str, ...] = ()) -> None:
            drop = Vector2(0, -_DROP * (1 - ease_out(arrived)) * (name != "ship"))
            centre = waterline + (place - _WATERLINE + drop) * zoom
            colour = flag.colour if name in ("ship", "captain", "crew") else ""
            if arrived:
                canvas.drawing(
                    name, centre, art.size(name)[0] * zoom, layers, colour, opacity * arrived
                )

        def aboard(role: int) -> float:
            return self.boarding if role == self.found - 1 else role < self.found

        if is_under_way:
            put("wake", _WAKE)
        if aboard(0) < 1:
            put("ship", _MIDDLE, layers=("bare",))
        put("ship", _MIDDLE, aboard(0), ("rigged", flag.pattern))
        for role, (name, place) in enumerate(_HANDS, 1):
            put(name, place, aboard(role))
        for index, place in enumerate(_CRATES[: self.cargo]):
            start = 0.7 * index / self.cargo
            put("crate", place, phase(self.loading, start, start + 0.3))
