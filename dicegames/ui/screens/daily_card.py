"""Today's dice in the menu: the week, the streak, and the way to today's game."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from dicegames import i18n
from dicegames.i18n import _
from dicegames.match import Player
from dicegames.same_dice import daily
from dicegames.ui.engine.context import Navigator
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, IconSize
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button, button_face

if TYPE_CHECKING:
    from dicegames.storage.days import Day, Days


class DailyCard(NamedTuple):
    navigator: Navigator
    person: Player
    today: date
    days: Days | None
    """None until they have been read."""

    def draw(self, canvas: Canvas, area: Area) -> None:
        note, rest = area.cut_top(Height.LINE, Gap.TINY)
        play, week = rest.cut_bottom(Height.ROW, Gap.SMALL)
        streak = daily.streak(self.days.counted, self.today) if self.days else 0
        whose = words.whose(self.person, 6)
        if streak:
            canvas.elided_text(
                words.dotted(whose, words.streak(streak)), note, theme.COMPACT.inked(theme.GOLD)
            )
        else:
            canvas.text(_("The same dice for all"), note, theme.COMPACT.inked(theme.MIST))
        self._draw_week(canvas, week)
        button(canvas, self._play(play))

    def _tried(self, day: date) -> Day | None:
        return self.days.get(day) if self.days else None

    def _play(self, area: Area) -> Control:
        control = Control("daily", _("Play"), area, partial(self.navigator.daily, self.person))
        day = self.days.next_up(self.today) if self.days else self.today
        if not ((tried := self._tried(day)) and tried.is_begun):
            return control
        if tried.is_finished:
            return control._replace(name=_("See the result"), value=i18n.number(tried.total))
        return control._replace(
            name=_("Continue") if day == self.today else _("Finish yesterday’s")
        )

    def _draw_week(self, canvas: Canvas, area: Area) -> None:
        show = partial(self.navigator.calendar, self.person)
        control = Control("calendar", _("Calendar"), area, show, role=Role.LINK, ring_gap=0)
        face = button_face(canvas, control, theme.BARE).inset(-Gap.SMALL, 0)
        arrow, face = face.cut_right(IconSize.SMALL, Gap.TINY / 2)
        canvas.icon("forward", arrow.centre, IconSize.SMALL, theme.MIST)
        for ago, cell in enumerate(reversed(face.columns(daily.WEEK))):
            day, size = self.today - ago * daily.DAY, min(cell.w + Gap.TINY, cell.h)
            tried = self._tried(day)
            if tried and tried.is_finished:
                canvas.icon(
                    "dot", cell.centre, size, theme.GOLD if tried.is_on_time else theme.MIST
                )
                canvas.icon("check", cell.centre, IconSize.SMALL, theme.BROWN_INK)
                continue
            canvas.icon(
                "dot" if ago else "ring", cell.centre, size, theme.GRID if ago else theme.CREAM
            )
            if self.days is not None:  # Babel has the letters, and the first frame does without it.
                letter = i18n.weekday(day.weekday(), "narrow")
                canvas.text(
                    letter, cell, theme.SMALL.inked(theme.MIST if ago else theme.CREAM), CENTRE
                )
