"""The navigator: the ways between the main screens, each of which opens its own parts.

All but the menu are imported when they are first opened, so that start-up does not wait for them.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dicegames import ui
from dicegames.i18n import Lazy, lazy
from dicegames.match import Match, Player
from dicegames.rules.game import Game
from dicegames.same_dice.daily import day_played
from dicegames.storage.background import BackgroundStore
from dicegames.storage.settings import TableSetup
from dicegames.storage.store import Store
from dicegames.ui.engine.audio import Audio
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.idle_jobs import IdleJobs
from dicegames.ui.engine.preferences import Preferences
from dicegames.ui.engine.scene import Scene, SceneManager
from dicegames.ui.engine.sitting import Sitting
from dicegames.ui.games.views import VIEWS
from dicegames.ui.render import theme
from dicegames.ui.render.control import Action
from dicegames.ui.screens.menu import Menu
from dicegames.ui.screens.notices import unsaved_warning
from dicegames.ui.widgets.crew import told_apart
from dicegames.ui.widgets.dialog import Answer, Message, Question

if TYPE_CHECKING:
    from dicegames.same_dice.challenge import Challenge
    from dicegames.storage.challenges import Offer


def preloads(*, is_large: bool) -> list[Action]:
    """While the player looks at the menu, import the rest of the window and wake the coaches."""
    from pkgutil import walk_packages

    names = (module.name for module in walk_packages(ui.__path__, f"{ui.__name__}."))
    # The editor takes 5 MiB. A large window has no time to spare for it, and takes far more anyway.
    for_typing = (".ibus",) if is_large else (".ibus", ".line_editor")
    imports = (partial(import_module, name) for name in names if not name.endswith(for_typing))
    return [*imports, *(partial(_wake_the_coach, view.game) for view in VIEWS.values())]


def _wake_the_coach(game: Game[Any]) -> None:
    """Its first answer takes several times as long as any other."""
    from dicegames.strategy.coaches import COACHES

    COACHES[game.id].prospects(Match.new(game, [Player(), Player(number=2)]).state)


def _menu_figures(store: Store) -> Any:
    from dicegames.ui.screens import menu_figures

    return menu_figures.read(store, VIEWS)


def _has_a_rival(match: Match[Any]) -> bool:
    """Whether a game was played for the sake of a comparison."""
    from dicegames.same_dice.comparison import friends_games

    return bool(day_played(match) or (match.occasion and friends_games(match, 0)))


def _unsaved_games(store: Store) -> int:
    store.flush()
    return sum(bool(match.moves) for match in store.unsaved.values())


class Routes:
    def __init__(
        self,
        scenes: SceneManager,
        store: BackgroundStore,
        audio: Audio,
        preferences: Preferences,
        idle_jobs: IdleJobs,
        seed: int | None,
    ) -> None:
        self.context = Context(store, audio, preferences, idle_jobs, self, Sitting())
        self.has_quit = False
        self._prepared: tuple[Scene, str] | None = None
        self._progress: Scene | None = None
        self._quit_question: Scene | None = None
        self._scenes, self._store, self._seed = scenes, store, seed
        scenes.open(Menu(self.context, VIEWS, _menu_figures))

    def open(self, scene: Scene) -> None:
        self._scenes.open(scene)

    def tell(self, title: Lazy, message: Lazy) -> None:
        self.open(Message(title, message))

    def menu(self) -> None:
        self._scenes.close_to_menu()

    def quit(self) -> None:
        """Ask first if a game would be lost. A second request while asking quits anyway."""
        self._store.stop_task(even_a_repair=True)
        if self._quit_question in self._scenes.stack:
            self._end()
        else:
            self._store.ask(_unsaved_games, self._quit_or_ask)

    def _end(self) -> None:
        self.has_quit = True

    def _quit_or_ask(self, unsaved: int) -> None:
        if not unsaved:
            self._end()
            return
        self._quit_question = Question(
            lazy("Quit without saving?"),
            Lazy(unsaved_warning, unsaved),
            yes=Answer(lazy("Quit anyway"), self._end, theme.DANGER),
        )
        self.open(self._quit_question)

    # Games.

    def _with_unfinished(self, game: Game[Any], then: Callable[[Match[Any] | None], None]) -> None:
        """It is read afresh, since another window may have played on."""
        self._store.ask(lambda store: store.unfinished(game), then)

    def new_game(self, game: Game[Any], setup: TableSetup) -> None:
        self._with_unfinished(game, partial(self._start_or_ask, game, setup))

    def _start_or_ask(
        self, game: Game[Any], setup: TableSetup, unfinished: Match[Any] | None
    ) -> None:
        start = partial(self._start, game, setup)
        if not (unfinished and unfinished.moves):
            start()
            return
        question = Question(
            lazy("Start a new game?"),
            lazy(
                "Your game in progress ({progress}) will be kept as abandoned. It will count as "
                "unfinished, and not in rankings or averages.",
                progress=Lazy(VIEWS[game.id].progress, unfinished.state),
            ),
            yes=Answer(lazy("Start a new game"), start),
            no=Answer(lazy("Continue that game"), partial(self.continue_game, game)),
        )
        self.open(question)

    def _start(self, game: Game[Any], setup: TableSetup) -> None:
        match = Match.new(game, told_apart(setup.players), setup.variant, self._seed)
        self._store.save(match)
        self.table(match)

    def continue_game(self, game: Game[Any]) -> None:
        self._with_unfinished(game, lambda match: self.table(match) if match else self.menu())

    def named_game(self, game: Game[Any], variant: str | None) -> None:
        """Open the game that the command line names: the unfinished one, if it is the one meant."""

        def open_game(unfinished: Match[Any] | None) -> None:
            if unfinished:
                self.table(unfinished)
                if variant in (None, unfinished.variant) and self._seed in (None, unfinished.seed):
                    return
            last_used = self._store.settings.table(game)
            setup = TableSetup(variant or last_used.variant, last_used.players)
            self._start_or_ask(game, setup, unfinished)

        self._with_unfinished(game, open_game)

    def table(self, match: Match[Any]) -> None:
        self._scenes.switch(VIEWS[match.game.id].table(self.context, match))

    def results(self, match: Match[Any]) -> None:
        from dicegames.ui.screens.review.results import Results

        if _has_a_rival(match):
            self._scenes.switch(self._side_by_side(match, 0, fresh=True))
            return
        self.context.sitting.add(match)
        seat = max(match.people, key=lambda seat: match.state.scores[seat], default=0)
        self._scenes.switch(Results(self.context, VIEWS[match.game.id], match, seat, fresh=True))

    def stored_review(self, match_id: str, seat: int | None = None) -> None:
        from dicegames.ui.screens.review.results import Results

        def show(match: Match[Any] | None) -> None:
            if match and match.state.over and _has_a_rival(match):
                self.same_dice(match)
            elif match:
                shown = seat if seat in range(len(match.players)) else min(match.people, default=0)
                self.open(Results(self.context, VIEWS[match.game.id], match, shown or 0))
            else:
                title = lazy("This game cannot be opened")
                self.tell(title, lazy("Its record is gone or damaged."))

        self._store.ask(lambda store: store.load(match_id), show)

    def prepare_review(self, match_id: str) -> None:
        from dicegames.strategy.coaches import COACHES
        from dicegames.ui.table.forethought import Forethought

        def grade(match: Match[Any] | None) -> None:
            if match:
                Forethought(COACHES[match.game.id], self.context.idle_jobs).begin(match)

        if self._prepared != (self._scenes.top, match_id):
            self._prepared = (self._scenes.top, match_id)
            self._store.ask(lambda store: store.load(match_id), grade, awaited=False)

    # The same dice.

    def daily(self, person: Player, day: date | None = None) -> None:
        from dicegames.storage.days import game_of

        self._store.ask(lambda store: game_of(store, person, day), self.same_dice)

    def calendar(self, person: Player) -> None:
        from dicegames.ui.screens.same_dice.calendar import DayCalendar

        self._scenes.open_once(DayCalendar(self.context, person))

    def challenges(self) -> None:
        from dicegames.ui.screens.same_dice.challenges import Challenges

        self._scenes.open_once(Challenges(self.context, VIEWS))

    def named_challenge(self, found: list[Challenge], host: Player) -> None:
        """Take on the game that the command line gives."""
        from dicegames.storage.challenges import offer

        self._store.ask(
            lambda store: offer(store, found),
            lambda made: self.accept(made, made.likely_player(host)),
        )

    def accept(self, offer: Offer, person: Player) -> None:
        from dicegames.storage.challenges import accept

        if offer.sender and offer.is_from(person):
            self.stored_review(offer.sender.match.id, offer.sender.number)
        else:
            self._store.ask(
                lambda store: accept(store, offer, person), lambda at: self.same_dice(*at)
            )

    def same_dice(self, match: Match[Any], seat: int = 0) -> None:
        if match.state.over:
            self._scenes.open_once(self._side_by_side(match, seat))
        else:
            self.table(match)

    def _side_by_side(self, match: Match[Any], seat: int, *, fresh: bool = False) -> Scene:
        from dicegames.ui.screens.same_dice.side_by_side import SideBySide

        return SideBySide(self.context, VIEWS[match.game.id], match, seat, fresh=fresh)

    # The screens around them.

    def players(self, game: Game[Any]) -> None:
        from dicegames.ui.screens.people.seats import PlayerSetup

        self.open(PlayerSetup(self.context, game))

    def roster(self) -> None:
        from dicegames.ui.screens.people.roster import Roster

        self.open(Roster(self.context))

    def records(self, tab: str = "boards", marked: str = "", person: Player | None = None) -> None:
        from dicegames.ui.screens.records.tabs import Records

        self._scenes.open_once(Records(self.context, VIEWS, tab, marked, person))

    def lessons(self) -> None:
        from dicegames.ui.screens.lessons import Lessons

        self.open(Lessons(self.context, VIEWS))

    def practice(self, person: Player) -> None:
        from dicegames.ui.screens.practice.hub import Practice

        self.open(Practice(self.context, VIEWS, person))

    def settings(self) -> None:
        from dicegames.ui.screens.settings import SettingsScreen

        self.open(SettingsScreen(self.context))

    def your_data(self) -> None:
        from dicegames.ui.screens.data.your_data import YourData

        self.open(YourData(self.context))

    def dropped_file(self, path: Path) -> None:
        from dicegames.ui.screens.data.transfers import offer_import

        if not self._progress:
            offer_import(self.context, path)

    def show_progress(self) -> bool:
        """Keep a dialog up for as long as the store has a long job. Returns whether it changed."""
        task = self._store.task
        if task and not self._progress:
            from dicegames.ui.screens.data.progress import ProgressDialog

            self._progress = ProgressDialog(self._store, task.kind)
            self.open(self._progress)
            return True
        if self._progress and not task:
            self._progress.leave()
            self._progress = None
            return True
        return False

    def languages(self) -> None:
        from dicegames.ui.screens.languages import LanguagePicker

        self._scenes.toggle(LanguagePicker(self.context.preferences))

    def key_list(self) -> None:
        from dicegames.ui.screens.key_list import KeyList

        self._scenes.toggle(KeyList(self, VIEWS))

    def key_changes(self) -> None:
        from dicegames.ui.screens.key_changes import KeyChanges

        self.open(KeyChanges(self.context, VIEWS))
