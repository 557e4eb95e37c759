"""Today's dice, a month at a time: each day's total, and the way to a missed one."""

from calendar import Calendar
from datetime import date
from functools import partial
from statistics import fmean

from dicegames import i18n
from dicegames.i18n import _
from dicegames.match import Player
from dicegames.same_dice import daily
from dicegames.storage import days
from dicegames.storage.days import Days
from dicegames.storage.store import Store
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, IconSize, Width
from dicegames.ui.screens.people.whose import Whose
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.buttons import Position, stepper
from dicegames.ui.widgets.chart import Figure, figures


def _month_number(day: date) -> int:
    return 12 * day.year + day.month - 1


class DayCalendar(Scene):
    def __init__(self, context: Context, person: Player) -> None:
        super().__init__()
        self.context, self._whose = context, Whose(person, self.enter)
        self._today, self._days = daily.today(), Days()
        self._month = _month_number(self._today)

    def enter(self) -> None:
        def read(store: Store) -> Days:
            return days.of(store, self._whose.read(store))

        self.load(self.context.store, read, self._show)

    def _show(self, found: Days) -> None:
        self._days = found

    def update(self, seconds: float) -> bool:
        was, self._today = self._today, daily.today()
        return super().update(seconds) or was != self._today

    def title(self) -> str:
        return _("Today’s dice")

    def default_focus(self) -> str:
        return (
            f"day {self._today}" if self._month == _month_number(self._today) else "month forward"
        )

    def draw(self, canvas: Canvas, area: Area) -> None:
        cut = area.cut_bottom if canvas.is_upright else area.cut_right
        side, month = cut(Width.COLUMN + Height.BUTTON * canvas.is_upright, Gap.LARGE)
        self._draw_month(canvas, month)
        self._draw_record(canvas, self._whose.draw(canvas, side))

    def _draw_record(self, canvas: Canvas, area: Area) -> None:
        counted = self._days.counted
        totals = [tried.total for tried in self._days.values() if tried.is_finished]
        streak, longest = (
            daily.streak(counted, self._today),
            max(daily.runs(counted).values(), default=0),
        )
        best, mean = (
            (i18n.number(max(totals)), i18n.decimal(fmean(totals)))
            if totals
            else [words.NOTHING] * 2
        )
        shown = [
            # Translators: these two count days in a row.
            Figure(_("Streak"), i18n.number(streak), colour=theme.GOLD),
            Figure(_("Longest"), i18n.number(longest)),
            Figure(_("Best total"), best),
            Figure(_("Mean total"), mean),
            Figure(_("Days played"), i18n.number(len(totals))),
        ]
        in_a_row = 3 if canvas.is_upright else 2
        for start in range(0, len(shown), in_a_row):
            cards, area = area.cut_top(Height.CARD, Gap.LARGE)
            figures(canvas, cards, shown[start : start + in_a_row])
        about = _(
            "Everyone gets the same dice each day, and one try at them. "
            "A day that you missed can be played later, but does not count in a streak."
        )
        canvas.paragraph(about, area.inset(Gap.SMALL, 0), theme.QUIET)

    def _turn_to(self, month: int) -> None:
        self._month = month

    def _draw_month(self, canvas: Canvas, area: Area) -> None:
        steps, area = area.cut_top(Height.ROW, Gap.MEDIUM)
        first_of_month = date(self._month // 12, self._month % 12 + 1, 1)
        known = [_month_number(day) for day in (daily.FIRST_DAY, self._today, *self._days)]
        first = min(*known, self._month)
        position = Position(i18n.month(first_of_month), self._month - first, max(known) - first + 1)
        stepper(
            canvas,
            steps.middle(Width.COLUMN, steps.h),
            "month",
            position,
            lambda index: self._turn_to(first + index),
            (("pageup",), ("pagedown",)),
        )
        calendar = Calendar(i18n.first_weekday())
        head, body = paper.paper(canvas, area, Height.ROW)
        canvas.speech.skip(head)
        names = head.inset(Gap.SMALL, 0).columns(daily.WEEK)
        for weekday, cell in zip(calendar.iterweekdays(), names, strict=True):
            canvas.text(i18n.weekday(weekday, "abbreviated"), cell, paper.BOLD, CENTRE)
        weeks = calendar.monthdatescalendar(first_of_month.year, first_of_month.month)
        for week, line in zip(weeks, body.inset(Gap.SMALL).rows(len(weeks)), strict=True):
            for day, cell in zip(week, line.columns(daily.WEEK), strict=True):
                if day.month == first_of_month.month:
                    self._draw_day(canvas, cell.inset(Gap.TINY), day)

    def _draw_day(self, canvas: Canvas, cell: Area, day: date) -> None:
        tried = self._days.get(day)
        top, middle = cell.inset(Gap.SMALL, Gap.TINY).cut_top(Height.LINE)
        if not (tried or day == self._today or daily.FIRST_DAY <= day < self._today):
            canvas.speech.skip(canvas.text(i18n.number(day.day), top, paper.PENCIL, LEFT))
            return
        is_finished = bool(tried and tried.is_finished)
        if tried and tried.is_begun:
            shown = i18n.number(tried.total) if is_finished else _("Continue")
        else:
            shown = _("Play")
        is_counted = day in self._days.counted
        canvas.panel(cell, theme.DAY_IN_A_STREAK if is_counted else theme.DAY)
        play = partial(self.context.navigator.daily, self._whose.person, day)
        said = words.dotted(shown, _("played later") if is_finished and not is_counted else "")
        paper.link(
            canvas, Control(f"day {day}", i18n.day(day), cell, play, role=Role.LINK, value=said)
        )
        if day == self._today:
            canvas.panel(cell, theme.TODAY)
        canvas.text(i18n.number(day.day), top, paper.NAME, LEFT)
        if is_counted:
            canvas.icon(
                "check", top.cut_right(IconSize.SMALL)[0].centre, IconSize.SMALL, theme.BROWN_INK
            )
        style = theme.HEADING.inked(theme.INK) if is_finished else paper.BOLD.inked(theme.BLUE_INK)
        canvas.text(shown, middle.inset(-Gap.TINY, 0), style, CENTRE)
