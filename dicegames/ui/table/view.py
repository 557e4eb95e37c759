"""All that the shared screens know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from dicegames.i18n import Lazy
from dicegames.match import Match
from dicegames.rules.dice import Dice
from dicegames.rules.game import Game, State
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.widgets.words import dotted

if TYPE_CHECKING:
    from dicegames.ui.table.medals import Medals
    from dicegames.ui.table.tutor import Tutor


class GameView[S: State](ABC):
    """The menu needs every view, so one imports its scenes only when it is asked for them."""

    game: Game[S]
    title: Lazy
    tagline: Lazy
    cover: Dice
    """The roll on its card in Practice and in How to play."""
    keys: Mapping[str, Lazy]
    """For the list of keys: their names, with spaces between, and what they do."""
    ranks_totals: bool
    """If so, each variant has a board of its best totals. If not, there is one board, of wins."""
    trends: Mapping[str, Lazy]
    """The titles of the statistics' charts: for "total", or for any of the coach's figures."""
    rates: Mapping[str, Lazy] = MappingProxyType({})
    """The coach's figures that are 0 or 1, and what the share of games with a 1 is called."""

    mistake_names: Mapping[str, Lazy]
    """By the coach's kinds of mistake."""
    has_set_up = False
    has_lesson = False

    @abstractmethod
    def variant_name(self, variant: str) -> str: ...

    @abstractmethod
    def progress(self, state: S) -> str:
        """How far a game has come."""

    @abstractmethod
    def score_text(self, score: int) -> str: ...

    @abstractmethod
    def table(self, context: Context, match: Match[S]) -> Scene: ...

    @abstractmethod
    def tutor(self) -> Tutor[S]: ...

    def medals(self) -> Medals:
        """Those of its coach's feats."""
        return {}

    def lesson(self, context: Context) -> Scene | None:
        """A short scripted turn that teaches the game."""
        return None

    def set_up(self, context: Context) -> Scene | None:
        """A screen on which to enter any position."""
        return None

    def mistake_name(self, kind: str) -> str:
        return str(self.mistake_names.get(kind, ""))

    def variant_note(self, variant: str) -> str:
        """A word or two under its name in the menu."""
        return ""

    def full_title(self, variant: str | None) -> str:
        return dotted(str(self.title), self.variant_name(variant) if variant else "")

    @property
    def boards(self) -> tuple[str | None, ...]:
        """The variant on each of its leaderboards; None for all together."""
        return self.game.variants if self.ranks_totals else (None,)


type Views = Mapping[str, GameView[Any]]
"""By game id, in the order of the menu."""


def board_id(view: GameView[Any], variant: str | None) -> str:
    return f"{view.game.id} {variant}" if variant else view.game.id
