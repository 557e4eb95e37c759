"""The navigator: the one place that knows every screen.

All but the menu are imported when they are first opened, so that start-up does not wait for them.
"""

from functools import partial
from importlib import import_module
from typing import Any

from dicegames import ui
from dicegames.i18n import Lazy, lazy
from dicegames.match import Match
from dicegames.rules.game import Game
from dicegames.storage.settings import TableSetup
from dicegames.storage.store import Store
from dicegames.ui.engine.audio import Audio
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.idle_jobs import IdleJobs
from dicegames.ui.engine.preferences import Preferences
from dicegames.ui.engine.scene import Scene, SceneManager
from dicegames.ui.games.views import VIEWS
from dicegames.ui.render.control import Action
from dicegames.ui.screens.menu import Menu
from dicegames.ui.widgets.dialog import Answer, Message, Question


def preloads() -> list[Action]:
    """Import the rest of the window, a module at a time, while the player looks at the menu."""
    from pkgutil import walk_packages

    modules = walk_packages(ui.__path__, f"{ui.__name__}.")
    return [partial(import_module, module.name) for module in modules]


class Routes:
    def __init__(
        self,
        scenes: SceneManager,
        store: Store,
        audio: Audio,
        preferences: Preferences,
        idle_jobs: IdleJobs,
        seed: int | None,
    ) -> None:
        self.context = Context(store, audio, preferences, idle_jobs, navigator=self)
        self.has_quit = False
        self._scenes, self._store, self._seed = scenes, store, seed
        scenes.open(Menu(self.context, VIEWS))

    def open(self, scene: Scene) -> None:
        self._scenes.open(scene)

    def tell(self, title: Lazy, message: Lazy) -> None:
        self.open(Message(title, message))

    def menu(self) -> None:
        self._scenes.close_to_menu()

    def quit(self) -> None:
        self.has_quit = True

    # Games.

    def new_game(self, game: Game[Any], setup: TableSetup) -> None:
        start, unfinished = partial(self._start, game, setup), self._store.unfinished(game)
        if not unfinished:
            start()
            return
        question = Question(
            lazy("Start a new game?"),
            lazy(
                "Your unfinished game ({progress}) will be kept as abandoned. "
                "It will not count in rankings or averages.",
                progress=Lazy(VIEWS[game.id].progress, unfinished.state),
            ),
            yes=Answer(lazy("Start a new game"), start),
            no=Answer(lazy("Continue that game"), partial(self.continue_game, game)),
        )
        self.open(question)

    def _start(self, game: Game[Any], setup: TableSetup) -> None:
        match = Match.new(game, setup.players, setup.variant, self._seed)
        self._store.start(match)
        self.context.preferences.set_table(game, setup)
        self.table(match)

    def continue_game(self, game: Game[Any]) -> None:
        """Open the unfinished game as it stands now, since another window may have played on."""
        if match := self._store.unfinished(game):
            self.table(match)
        else:
            self.menu()

    def named_game(self, game: Game[Any], variant: str | None) -> None:
        """Open the game that the command line names: the unfinished one, if it is the one meant."""
        last_used = self._store.settings.table(game)
        if unfinished := self._store.unfinished(game):
            self.table(unfinished)
            if variant in (None, unfinished.variant) and self._seed in (None, unfinished.seed):
                return
        self.new_game(game, TableSetup(variant or last_used.variant, last_used.players))

    def table(self, match: Match[Any]) -> None:
        self._scenes.switch(VIEWS[match.game.id].table(self.context, match))

    def results(self, match: Match[Any]) -> None:
        self._scenes.switch(VIEWS[match.game.id].results(self.context, match, fresh=True))

    def review(self, match: Match[Any], seat: int) -> None:
        self.open(VIEWS[match.game.id].review(self.context, match, seat))

    def stored_review(self, match_id: str, seat: int | None = None) -> None:
        match = self._store.load(match_id)
        if match and match.people:
            self.review(match, match.people[0] if seat is None else seat)
        else:
            self.tell(lazy("This game cannot be opened"), lazy("Its record is gone or damaged."))

    # The screens around them.

    def players(self, game: Game[Any]) -> None:
        from dicegames.ui.screens.players import PlayerSetup

        self.open(PlayerSetup(self.context, game))

    def leaderboards(self, marked: str = "") -> None:
        from dicegames.ui.screens.leaderboards import Leaderboards

        self._scenes.open_once(Leaderboards(self.context, VIEWS, marked))

    def statistics(self) -> None:
        from dicegames.ui.screens.statistics.tabs import StatisticsScreen

        self.open(StatisticsScreen(self.context, VIEWS))

    def settings(self) -> None:
        from dicegames.ui.screens.settings import SettingsScreen

        self.open(SettingsScreen(self.context))

    def languages(self) -> None:
        from dicegames.ui.screens.languages import LanguagePicker

        self._scenes.toggle(LanguagePicker(self.context.preferences))

    def key_list(self) -> None:
        from dicegames.ui.screens.key_list import KeyList

        self._scenes.toggle(KeyList(VIEWS))
