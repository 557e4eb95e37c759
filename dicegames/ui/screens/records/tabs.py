"""The records screen and its tabs."""

from typing import Protocol

from dicegames.i18n import _, ngettext
from dicegames.match import Player
from dicegames.storage.statistics import backlog_length
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap
from dicegames.ui.screens.records.fairness import Fairness
from dicegames.ui.screens.records.leaderboards import Leaderboards
from dicegames.ui.screens.records.medals import Cabinet
from dicegames.ui.screens.records.mistakes import Mistakes
from dicegames.ui.screens.records.past_games import PastGames
from dicegames.ui.screens.records.people import People
from dicegames.ui.screens.records.selection import Selection
from dicegames.ui.table.view import Views
from dicegames.ui.widgets.buttons import line_or_two, options


class Tab(Protocol):
    def load(self) -> None: ...
    def draw(self, canvas: Canvas, area: Area) -> None: ...


class Records(Scene):
    def __init__(
        self, context: Context, views: Views, tab: str, marked: str, person: Player | None
    ) -> None:
        """`marked` is the id of the game that the player comes from, if any."""
        super().__init__()
        self.context = context
        selection = Selection(self, context.store, views)
        self._boards = Leaderboards(self, context, views, marked)
        self._tabs: dict[str, Tab] = {
            "boards": self._boards,
            "medals": Cabinet(self, context, views, person),
            "people": People(selection),
            "mistakes": Mistakes(selection, context.navigator),
            "dice": Fairness(self, context.store),
            "games": PastGames(self, context, views),
        }
        self._tab, self._backlog = tab, 0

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
        return _("Records")

    def subtitle(self) -> str:
        waiting = ngettext(
            "Working through {count} game…", "Working through {count} games…", self._backlog
        )
        return waiting if self._backlog else ""

    def default_focus(self) -> str:
        return (self._tab == "boards" and self._boards.marked_control) or f"tab {self._tab}"

    def draw(self, canvas: Canvas, area: Area) -> None:
        tabs, body = area.cut_top(line_or_two(canvas), Gap.LARGE)
        names = {
            "boards": _("Leaderboards"),
            "medals": _("Medals"),
            "people": _("Statistics"),
            "mistakes": _("Mistakes"),
            "dice": _("Are the dice fair?"),
            "games": _("Past games"),
        }
        options(canvas, tabs, "tab", names, self._tab, self._show)
        self._tabs[self._tab].draw(canvas, body)
