"""Have the store make its backups and work out its figures, at moments when nobody waits on it."""

from collections.abc import Callable

from dicegames.storage.background import BackgroundStore
from dicegames.storage.errors import GaveWayError
from dicegames.storage.store import Store
from dicegames.ui.engine.scene import SceneManager

QUIET_SECONDS = 0.5


class Upkeep:
    def __init__(
        self, store: BackgroundStore, scenes: SceneManager, work_off: Callable[[Store], bool]
    ) -> None:
        """`work_off` takes a step through the backlog, and says whether there may be more."""
        self._store, self._scenes, self._work_off = store, scenes, work_off
        self._may_have_backlog = True
        self._is_working = False

    def step(self, seconds_since_input: float) -> None:
        has_work = self._may_have_backlog or self._store.history_changed
        is_quiet = seconds_since_input >= QUIET_SECONDS and self._scenes.visible[0].allows_upkeep
        if has_work and is_quiet and not self._store.busy:
            self._store.ask(self._work, self._worked, awaited=False)

    def _work(self, store: Store) -> bool:
        try:
            store.back_up_if_due(self._store.has_a_queue)
        except GaveWayError:
            return True
        return self._work_off(store)

    def _worked(self, has_more: bool) -> None:
        if self._is_working and not has_more:
            self._scenes.visible[0].figures_changed()
        self._may_have_backlog = self._is_working = has_more
