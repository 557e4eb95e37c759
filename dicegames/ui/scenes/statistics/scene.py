"""The statistics screen and its tabs."""

from typing import TYPE_CHECKING

from dicegames.i18n import _
from dicegames.ui import theme
from dicegames.ui.canvas import Canvas
from dicegames.ui.control import Control
from dicegames.ui.layout import Area
from dicegames.ui.scene import Scene
from dicegames.ui.scenes.statistics.fairness import Fairness
from dicegames.ui.scenes.statistics.past_games import PastGames
from dicegames.ui.scenes.statistics.people import People
from dicegames.ui.widgets.buttons import button, options
from dicegames.ui.widgets.dialog import Question

if TYPE_CHECKING:
    from dicegames.ui.app import App

_TABS: dict[str, type[People | Fairness | PastGames]] = {
    "people": People,
    "dice": Fairness,
    "games": PastGames,
}


class StatisticsScreen(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._show("people")

    def _show(self, name: str) -> None:
        self.tab_name, self.tab = name, _TABS[name](self.app)

    def title(self) -> str:
        return _("Statistics")

    def default_focus(self) -> str:
        return f"tab {self.tab_name}"

    def draw(self, canvas: Canvas, area: Area) -> None:
        top, body = area.cut_top(44, theme.GAP)
        tabs = top.cut_left(720)[0]
        labels = {"people": _("Players"), "dice": _("Are the dice fair?"), "games": _("Past games")}
        options(canvas, tabs, "tab", labels, self.tab_name, self._show)
        clear = Control("clear", top.cut_right(220)[0], self._ask_to_clear)
        button(canvas, clear, _("Clear history"), theme.OPTION)
        self.tab.draw(canvas, body)

    def _ask_to_clear(self) -> None:
        question = Question(
            self.app,
            title=lambda: _("Clear the history?"),
            message=lambda: _(
                "All past games, leaderboards and statistics will be deleted for good. "
                "Games in progress and your settings stay."
            ),
            yes=(lambda: _("Clear history"), self._clear),
            yes_style=theme.DANGER,
        )
        self.app.scenes.open(question)

    def _clear(self) -> None:
        if not self.app.store.clear_history():
            self.app.tell(
                lambda: _("The history was not cleared"),
                lambda: _("The file of saved games cannot be written."),
            )
        self._show(self.tab_name)
