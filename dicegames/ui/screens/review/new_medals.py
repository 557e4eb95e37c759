"""The medals that a game has just earned."""

from functools import partial
from typing import Any

from dicegames import i18n
from dicegames.i18n import _, ngettext
from dicegames.match import Match
from dicegames.storage import cabinet
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.motion import DONE, overshoot, phase
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height
from dicegames.ui.table.medals import SHARED_MEDALS
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import words

_MOST_DRAWN = 4


class NewMedals:
    def __init__(
        self, scene: Scene, context: Context, view: GameView[Any], match: Match[Any]
    ) -> None:
        self._scene, self._context, self._match = scene, context, match
        self._medals = {**view.medals(), **SHARED_MEDALS}
        self._earned: list[tuple[int, str]] = []
        self._arrival = DONE

    def load(self, *, has_just_ended: bool) -> None:
        self._scene.load(
            self._context.store,
            partial(cabinet.award, match=self._match, has_just_ended=has_just_ended),
            self._show,
        )

    def _show(self, earned: list[tuple[int, str]]) -> None:
        self._earned, self._arrival = earned, self._scene.clock.tween(0.7, delay=0.5)

    def _name(self, seat: int, medal: str) -> str:
        name = str(self._medals[medal].name)
        if len(self._match.people) == 1:
            return name
        person = words.short_player_name(self._match.players[seat], 7)
        return _("{medal} ({name})", medal=name, name=person)

    def draw(self, canvas: Canvas, area: Area) -> Area:
        """At the top of an area, if there are any. Returns the rest."""
        if not self._earned:
            return area
        strip, rest = area.cut_top(Height.MAIN_BUTTON, Gap.MEDIUM)
        (seat, first), *others = self._earned
        if others:
            title = ngettext("{count} new medal", "{count} new medals", len(self._earned))
            about = i18n.comma_list(self._name(*each) for each in self._earned)
        else:
            title = _("New medal: {name}", name=self._name(seat, first))
            about = str(self._medals[first].how)
        canvas.speech.announce(title, about)
        show = partial(self._context.navigator.records, "medals", person=self._match.players[seat])
        control = Control("medals", title, strip, show, role=Role.LINK, value=about, ring_gap=0)
        canvas.control(control, theme.CHOSEN_STANDING)
        inside, drawn = strip.inset(Gap.MEDIUM, Gap.TINY), self._earned[:_MOST_DRAWN]
        pictures, text = inside.cut_left(inside.h * (0.25 + 0.75 * len(drawn)), Gap.MEDIUM)
        canvas.animate(self._scene.clock, partial(self._draw_pictures, area=pictures))
        heading, line = text.middle(text.w, Height.ROW).rows([6, 5])
        canvas.elided_text(title, heading, theme.STRONG.inked(theme.GOLD))
        canvas.elided_text(about, line, theme.NOTE.inked(theme.CREAM))
        return rest

    def _draw_pictures(self, canvas: Canvas, area: Area) -> None:
        progress, drawn = self._scene.clock.progress(self._arrival), self._earned[:_MOST_DRAWN]
        for index, (_seat, medal) in enumerate(drawn):
            arrived = phase(progress, 0.15 * index, 0.15 * index + 0.5)
            centre = (area.x + area.h * (0.5 + 0.75 * index), area.centre[1])
            drop = Height.HEADING * (overshoot(arrived) - 1)
            canvas.drawing(
                f"medals/{medal}", (centre[0], centre[1] + drop), area.h, opacity=arrived
            )
