"""The ways from one scene to another. A scene is imported when it is first opened."""

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from dicegames.i18n import _
from dicegames.match import Match
from dicegames.rules.game import Game
from dicegames.rules.yacht import YACHT
from dicegames.storage.settings import TableSetup
from dicegames.ui.control import Action
from dicegames.ui.games import describe
from dicegames.ui.scene import Scene
from dicegames.ui.widgets.dialog import Question

if TYPE_CHECKING:
    from dicegames.ui.app import App


_SLOW_TO_IMPORT = (
    "strategy.yacht_solver",
    "strategy.review",
    "ui.scenes.yacht.table",
    "ui.scenes.ship.table",
    "ui.scenes.yacht.review",
    "ui.scenes.statistics.scene",
)


def preloads() -> list[Action]:
    """Imports that are best done while the player is still looking at the menu."""
    return [partial(import_module, f"dicegames.{name}") for name in _SLOW_TO_IMPORT]


def table(app: "App", match: Match[Any]) -> None:
    from dicegames.ui.scenes.ship.table import ShipTable
    from dicegames.ui.scenes.yacht.table import YachtTable

    app.scenes.switch((YachtTable if match.game is YACHT else ShipTable)(app, match))


def _results(app: "App", match: Match[Any], *, fresh: bool) -> Scene:
    from dicegames.ui.scenes.ship.results import ShipResults
    from dicegames.ui.scenes.yacht.results import YachtResults

    return (YachtResults if match.game is YACHT else ShipResults)(app, match, fresh=fresh)


def results(app: "App", match: Match[Any]) -> None:
    app.scenes.switch(_results(app, match, fresh=True))


def review(app: "App", match: Match[Any], seat: int) -> None:
    """Yacht has a review of its own. A Ship match has its choices on its results."""
    from dicegames.ui.scenes.yacht.review import YachtReview

    is_yacht = match.game is YACHT
    app.scenes.open(
        YachtReview(app, match, seat) if is_yacht else _results(app, match, fresh=False)
    )


def stored_review(app: "App", match_id: str, seat: int | None = None) -> None:
    match = app.store.load(match_id)
    if match and match.people:
        review(app, match, match.people[0] if seat is None else seat)
    else:
        app.tell(
            lambda: _("This game cannot be opened"), lambda: _("Its record is gone or damaged.")
        )


def continue_game(app: "App", game: Game[Any]) -> None:
    """Open the unfinished game as it stands now, since another window may have played on."""
    if match := app.store.unfinished(game):
        table(app, match)
    else:
        app.scenes.close_to(app.scenes.stack[0])


def new_game(app: "App", game: Game[Any], setup: TableSetup) -> None:
    """Start a game, asking first if that would abandon another."""

    def start() -> None:
        match = Match.new(game, setup.players, setup.variant, app.seed)
        app.store.start(match)
        app.set_table(game, setup)
        table(app, match)

    unfinished = app.store.unfinished(game)
    if not unfinished:
        start()
        return
    question = Question(
        app,
        title=lambda: _("Start a new game?"),
        message=lambda: _(
            "Your unfinished game ({progress}) will be kept as abandoned. "
            "It will not count in rankings or averages.",
            progress=describe(game).progress(unfinished.state),
        ),
        yes=(lambda: _("Start a new game"), start),
        no=(lambda: _("Continue that game"), partial(continue_game, app, game)),
    )
    app.scenes.open(question)


def named_game(app: "App", game: Game[Any], variant: str | None) -> None:
    """Open the game that the command line names: the unfinished one, if it is the one meant."""
    last_used = app.settings.table(game)
    unfinished = app.store.unfinished(game)
    if unfinished:
        table(app, unfinished)
        if variant in (None, unfinished.variant) and app.seed in (None, unfinished.seed):
            return
    new_game(app, game, TableSetup(variant or last_used.variant, last_used.players))


def players(app: "App", game: Game[Any]) -> None:
    from dicegames.ui.scenes.players import PlayerSetup

    app.scenes.open(PlayerSetup(app, game))


def leaderboards(app: "App", marked: str = "") -> None:
    from dicegames.ui.scenes.leaderboards import Leaderboards

    app.scenes.open_once(Leaderboards(app, marked))


def statistics(app: "App") -> None:
    from dicegames.ui.scenes.statistics.scene import StatisticsScreen

    app.scenes.open(StatisticsScreen(app))


def settings(app: "App") -> None:
    from dicegames.ui.scenes.settings import SettingsScreen

    app.scenes.open(SettingsScreen(app))


def languages(app: "App") -> None:
    from dicegames.ui.scenes.languages import LanguagePicker

    app.scenes.toggle(LanguagePicker(app))


def key_list(app: "App") -> None:
    from dicegames.ui.scenes.key_list import KeyList

    app.scenes.toggle(KeyList(app))
