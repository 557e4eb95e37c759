"""The statistics screen and its tabs."""

from collections.abc import Callable
from functools import partial

from dicegames.i18n import _, lazy
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.screens.statistics.fairness import Fairness
from dicegames.ui.screens.statistics.past_games import PastGames
from dicegames.ui.screens.statistics.people import People
from dicegames.ui.table.view import Views
from dicegames.ui.widgets.buttons import button, options
from dicegames.ui.widgets.dialog import Answer, Question


class StatisticsScreen(Scene):
    def __init__(self, context: Context, views: Views) -> None:
        super().__init__()
        self.context = context
        self._tabs: dict[str, Callable[[], People | Fairness | PastGames]] = {
            "people": partial(People, context.store, views),
            "dice": partial(Fairness, context.store),
            "games": partial(PastGames, context, views),
        }
        self._show("people")

    def _show(self, name: str) -> None:
        self.tab_name, self.tab = name, self._tabs[name]()

    def title(self) -> str:
        return _("Statistics")

    def default_focus(self) -> str:
        return f"tab {self.tab_name}"

    def draw(self, canvas: Canvas, area: Area) -> None:
        top, body = area.cut_top(Height.ROW, Gap.LARGE)
        tabs, rest = top.columns([3, 2], Gap.HUGE)
        labels = {"people": _("Players"), "dice": _("Are the dice fair?"), "games": _("Past games")}
        options(canvas, tabs, "tab", labels, self.tab_name, self._show)
        clear = Control(
            "clear", _("Clear history"), rest.cut_right(Width.BUTTON)[0], self._ask_to_clear
        )
        button(canvas, clear, theme.OPTION)
        self.tab.draw(canvas, body)

    def _ask_to_clear(self) -> None:
        question = Question(
            lazy("Clear the history?"),
            lazy(
                "All past games, leaderboards and statistics will be deleted for good. "
                "Games in progress and your settings stay."
            ),
            yes=Answer(lazy("Clear history"), self._clear, theme.DANGER),
        )
        self.context.navigator.open(question)

    def _clear(self) -> None:
        if not self.context.store.clear_history():
            self.context.navigator.tell(
                lazy("The history was not cleared"),
                lazy("The file of saved games cannot be written."),
            )
        self._show(self.tab_name)
