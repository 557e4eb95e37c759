"""Notes that point things out in a first game. Each is shown once, and takes no input."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from dicegames.i18n import Lazy
from dicegames.rules.game import Game, State
from dicegames.storage.records import has_finished
from dicegames.ui.engine.context import Context
from dicegames.ui.input.keymap import Keymap
from dicegames.ui.widgets.speech import Side


class Note(NamedTuple):
    words: Lazy
    side: Side
    """Where what it means is, from the place that a table keeps for notes."""


def by_device(with_a_mouse: Lazy, with_a_gamepad: Lazy) -> Lazy:
    """Words for whichever is in use when they are shown."""
    return Lazy(lambda: str(with_a_gamepad if Keymap.pad else with_a_mouse))


class Tip[S: State](NamedTuple):
    id: str
    note: Note
    applies: Callable[[S], bool]


class Tips[S: State]:
    def __init__(self, context: Context, game: Game[Any], tips: Sequence[Tip[S]]) -> None:
        self._preferences = context.preferences
        seen = self._preferences.settings.tips_seen
        self._unseen = [tip for tip in tips if tip.id not in seen]
        self._is_first_game = False
        if self._unseen:
            context.store.ask(lambda store: store.read(has_finished, game), self._learn)

    def _learn(self, has_played: bool) -> None:
        self._is_first_game = not has_played
        if has_played:
            self._retire(*self._unseen)

    def take(self, state: S) -> Note | None:
        """The first that has something to say about a position."""
        tip = next((tip for tip in self._unseen if tip.applies(state)), None)
        if not (tip and self._is_first_game):
            return None
        self._retire(tip)
        return tip.note

    def _retire(self, *tips: Tip[S]) -> None:
        self._unseen = [tip for tip in self._unseen if tip not in tips]
        seen = (*self._preferences.settings.tips_seen, *(tip.id for tip in tips))
        self._preferences.change(tips_seen=seen)
