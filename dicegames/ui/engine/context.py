"""All that a scene may ask of the program around it."""

from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from dicegames.i18n import Lazy
from dicegames.match import Match, Player
from dicegames.rules.game import Game
from dicegames.storage.background import BackgroundStore
from dicegames.storage.settings import TableSetup
from dicegames.ui.engine.audio import Audio
from dicegames.ui.engine.idle_jobs import IdleJobs
from dicegames.ui.engine.preferences import Preferences
from dicegames.ui.engine.scene import Scene
from dicegames.ui.engine.sitting import Sitting

if TYPE_CHECKING:
    from dicegames.storage.challenges import Offer


class Navigator(Protocol):
    """The ways from one scene to another, so that no screen has to import the next."""

    def open(self, scene: Scene) -> None:
        """Open a scene's own dialog, or a part of itself."""

    def tell(self, title: Lazy, message: Lazy) -> None:
        """Show a notice, which stays until it is answered."""

    def new_game(self, game: Game[Any], setup: TableSetup) -> None:
        """Start a game, asking first if that would abandon another."""

    def continue_game(self, game: Game[Any]) -> None: ...
    def table(self, match: Match[Any]) -> None: ...
    def results(self, match: Match[Any]) -> None: ...
    def stored_review(self, match_id: str, seat: int | None = None) -> None: ...
    def prepare_review(self, match_id: str) -> None:
        """Grade a stored game while the program is idle, since it may be opened next."""

    def menu(self) -> None: ...
    def players(self, game: Game[Any]) -> None: ...
    def roster(self) -> None: ...
    def records(self, tab: str = "boards", marked: str = "", person: Player | None = None) -> None:
        """`marked` is the id of a game to point out on the leaderboards."""

    def lessons(self) -> None: ...
    def daily(self, person: Player, day: date | None = None) -> None:
        """Begin, go on with or look back at a day's dice: by default, today's."""

    def calendar(self, person: Player) -> None: ...
    def challenges(self) -> None: ...
    def accept(self, offer: Offer, person: Player) -> None:
        """Take on a friend's game."""

    def same_dice(self, match: Match[Any], seat: int = 0) -> None:
        """Open a game with shared dice: its table, or once it is over, its comparison."""

    def practice(self, person: Player) -> None: ...
    def settings(self) -> None: ...
    def your_data(self) -> None: ...
    def languages(self) -> None: ...
    def key_list(self) -> None: ...
    def key_changes(self) -> None: ...
    def quit(self) -> None: ...


class Context(NamedTuple):
    store: BackgroundStore
    audio: Audio
    preferences: Preferences
    idle_jobs: IdleJobs
    navigator: Navigator
    sitting: Sitting
