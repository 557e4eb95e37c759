"""Store a table's match, and tell the player if another window has played on with it."""

from collections.abc import Callable
from typing import Any

from dicegames.i18n import lazy
from dicegames.match import Match
from dicegames.storage.store import ChangedElsewhereError
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene


class Saver:
    def __init__(self, context: Context, table: Scene) -> None:
        self._context, self._table = context, table

    def save(self, match: Match[Any], undone: Match[Any] | None = None) -> None:
        """It reaches the disk a moment later."""
        self._context.store.save(match, self._is_saved, undone=undone)

    def save_then(self, match: Match[Any], show: Callable[[], object]) -> None:
        """Input waits until the disk has it."""
        self._context.store.save(
            match, lambda clash: self._is_saved(clash) and show(), awaited=True
        )

    def _is_saved(self, clash: ChangedElsewhereError | None) -> bool:
        if clash and self._table in self._table.manager.stack:
            self._catch_up(clash.current)
        return not clash

    def _catch_up(self, current: Match[Any] | None) -> None:
        navigator = self._context.navigator
        if current:
            navigator.table(current)
            message = lazy("It was played on there, so this window now shows it as it stands.")
        else:
            navigator.menu()
            message = lazy("It was abandoned there, so it cannot go on here.")
        navigator.tell(lazy("This game is open in another window"), message)


class NoSaver(Saver):
    """For a lesson."""

    def save(self, match: Match[Any], undone: Match[Any] | None = None) -> None:
        pass

    def save_then(self, match: Match[Any], show: Callable[[], object]) -> None:
        show()
