"""The statistics screen and its tabs."""

from typing import Protocol

from dicegames.i18n import _, ngettext
from dicegames.storage.statistics import backlog_length
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, RIGHT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height
from dicegames.ui.screens.statistics.fairness import Fairness
from dicegames.ui.screens.statistics.mistakes import Mistakes
from dicegames.ui.screens.statistics.past_games import PastGames
from dicegames.ui.screens.statistics.people import People
from dicegames.ui.screens.statistics.selection import Selection
from dicegames.ui.table.view import Views
from dicegames.ui.widgets.buttons import options


class Tab(Protocol):
    def load(self) -> None: ...
    def draw(self, canvas: Canvas, area: Area) -> None: ...


class StatisticsScreen(Scene):
    def __init__(self, context: Context, views: Views) -> None:
        super().__init__()
        self.context = context
        selection = Selection(self, context.store, views)
        self._tabs: dict[str, Tab] = {
            "people": People(selection),
            "mistakes": Mistakes(selection, context.navigator),
            "dice": Fairness(self, context.store),
            "games": PastGames(self, context, views),
        }
        self._tab, self._backlog = "people", 0

    def enter(self) -> None:
        self._tabs[self._tab].load()
        self.load(self.context.store, lambda store: store.read(backlog_length), self._set_backlog)

    def figures_changed(self) -> None:
        self.enter()

    def _set_backlog(self, length: int) -> None:
        self._backlog = length

    def _show(self, tab: str) -> None:
        self._tab = tab
        self.enter()

    def title(self) -> str:
        return _("Statistics")

    def default_focus(self) -> str:
        return f"tab {self._tab}"

    def draw(self, canvas: Canvas, area: Area) -> None:
        top, body = area.cut_top(Height.ROW, Gap.LARGE)
        tabs, note = top.columns([5, 2], Gap.HUGE)
        names = {
            "people": _("Players"),
            "mistakes": _("Mistakes"),
            "dice": _("Are the dice fair?"),
            "games": _("Past games"),
        }
        options(canvas, tabs, "tab", names, self._tab, self._show)
        if self._backlog:
            waiting = ngettext(
                "Some figures of {count} game are still being worked out.",
                "Some figures of {count} games are still being worked out.",
                self._backlog,
            )
            canvas.paragraph(waiting, note, theme.NOTE, RIGHT, CENTRE)
        self._tabs[self._tab].draw(canvas, body)
