"""The sea: a ship for each player, and their race at the end of a round."""

from collections.abc import Sequence
from math import pi, sin
from typing import NamedTuple

from pygame import Vector2
from pygame.math import clamp, lerp

from dicegames.i18n import number
from dicegames.rules.ship import Round, Turn
from dicegames.ui.engine.motion import ease_in_out, phase
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import BadgeSize, Gap, Height, Skin, Width
from dicegames.ui.widgets.sailors import Sailor
from dicegames.ui.widgets.vessel import Vessel
from dicegames.ui.widgets.words import NOTHING

_WIDTH_TO_HEIGHT = 1.25
_WIDEST = 340
_FAR_OFF = 0.64
"""The size of a ship that lies back, against one that is in front."""
_STREAKS = 8
_LEAD = 1.6
"""The winner's, in the spaces between the others."""


class Fleet(NamedTuple):
    sailors: Sequence[Sailor]
    played: Round
    """The round that is shown."""
    turns: Sequence[Turn]
    """Each seat's in this round, as far as it has been shown."""
    playing: int
    handover: float = 1
    """How far the ship of the seat that is playing has come forward."""
    boarding: float = 1
    loading: float = 1
    race: float | None = None

    def _width(self, sea: Area) -> float:
        """Of a ship that is in front."""
        return min(min(sea.h, sea.w / len(self.sailors)) * _WIDTH_TO_HEIGHT, _WIDEST)

    def places(self, sea: Area) -> list[float]:
        """How far across each ship is."""
        course = sea.inset(self._width(sea) / 2, 0)
        berths = sea.columns(len(self.sailors), Gap.SMALL)
        starts = [clamp(berth.centre[0], course.x, course.right) for berth in berths]
        if not (self.race and self.played.holders):
            return starts
        finish = self._finish(course)
        return [lerp(x, finish[seat], ease_in_out(self.race)) for seat, x in enumerate(starts)]

    def draw(self, canvas: Canvas, sea: Area) -> None:
        near, places, raced = self._width(sea), self.places(sea), ease_in_out(self.race or 0)
        if self.race and self.played.holders:
            _draw_rushing_water(canvas, sea, self.race)
        marks = []
        for seat in sorted(range(len(places)), key=self._nearness):
            x, nearness = places[seat], self._nearness(seat)
            for width, share in ((near * _FAR_OFF, 1 - nearness), (near, nearness)):
                swell = Gap.SMALL * sin(3 * pi * (self.race or 0)) * (-1) ** seat
                waterline = Vector2(
                    x, sea.bottom - Gap.TINY - (near - width) / 5 + swell * sin(pi * raced)
                )
                if share:
                    self._draw_ship(canvas, seat, waterline, width, min(1, 2 * share))
                if share > 0.5:
                    marks.append((seat, waterline + Vector2(0.36, -0.62) * width))
        for seat, centre in marks:
            self._draw_cargo(canvas, seat, centre)

    def _nearness(self, seat: int) -> float:
        """From 0, lying back, to 1, in front."""
        if self.race is not None:
            return lerp(seat == self.playing, seat in self.played.holders, phase(self.race, 0, 0.2))
        if seat == self.playing:
            return self.handover
        is_last_to_sail = [seat] == list(self.played.by_seat)[-1:]
        return 1 - self.handover if is_last_to_sail else 0

    def _finish(self, course: Area) -> dict[int, float]:
        """The eye follows the winner, so the others fall astern, in the order of their cargoes."""
        seats, winners = range(len(self.sailors)), self.played.holders
        order = sorted(seats, key=lambda seat: self.turns[seat].cargo)
        lead = _LEAD * (len(winners) < len(seats))
        step = course.w / (len(seats) - 1 + lead)
        return {s: course.x + step * (n + lead * (s in winners)) for n, s in enumerate(order)}

    def _draw_ship(
        self, canvas: Canvas, seat: int, waterline: Vector2, width: float, opacity: float
    ) -> None:
        turn = self.turns[seat]
        vessel = Vessel(self.sailors[seat], width, len(turn.set_aside), turn.cargo)
        if seat == self.playing:
            vessel = vessel._replace(boarding=self.boarding, loading=self.loading)
        if seat not in self.played.order:
            opacity /= 3
        if not self.played.cargoes:
            opacity *= self.handover  # A new round has a new fleet.
        vessel.draw(canvas, waterline, opacity, is_under_way=bool(self.race and turn.cargo))

    def _draw_cargo(self, canvas: Canvas, seat: int, centre: Vector2) -> None:
        cargo = self.turns[seat].cargo
        if not (cargo or seat in self.played.by_seat):
            return
        is_best = cargo == max(turn.cargo for turn in self.turns) > 0
        size = BadgeSize.LARGE if is_best else BadgeSize.MEDIUM
        disc = Area.around(centre, size, size)
        fill, rim = (theme.GOLD, theme.NIGHT) if is_best else (theme.NIGHT, theme.GOLD)
        canvas.panel(disc, Skin(fill, rim, radius=size / 2, line=2))
        style = theme.TITLE.inked(theme.BROWN_INK) if is_best else theme.SMALL_HEADING
        canvas.text(number(cargo) if cargo else NOTHING, disc, style, CENTRE)


def _draw_rushing_water(canvas: Canvas, sea: Area, race: float) -> None:
    for index in range(_STREAKS):
        depth = index * 3 % _STREAKS / _STREAKS
        across = (index / _STREAKS - ease_in_out(race) * (0.4 + depth / 2)) % 1
        centre = (sea.x + sea.w * across, sea.bottom - Height.MAIN_BUTTON * (1 - depth) - Gap.SMALL)
        if race < 1:
            canvas.drawing("wake", centre, Width.NAME, opacity=sin(pi * race) * sin(pi * across))
