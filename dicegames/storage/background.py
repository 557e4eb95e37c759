"""The store, on a thread of its own, so that no frame waits for the disk."""

import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple

from dicegames.match import Match
from dicegames.storage.database import Notice, Progress
from dicegames.storage.settings import Settings
from dicegames.storage.store import ChangedElsewhereError, Store

_SHOWN_AFTER_SECONDS = 0.2
"""A job that is over sooner than this is not worth a progress bar."""


class _Job(NamedTuple):
    work: Callable[[Store], Any]
    then: Callable[[Any], object] | None
    is_awaited: bool


class TaskKind(Enum):
    REPAIR = auto()
    IMPORT = auto()
    EXPORT = auto()


class Task(NamedTuple):
    """A long job that is under way."""

    kind: TaskKind
    share: float


class BackgroundStore:
    """Jobs are done in order. Each answer is handed over in `deliver`, on the caller's thread."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.wake: Callable[[], object] = lambda: None
        """Is called on the store's thread when there is something new for the caller's."""
        self.task: Task | None = None
        self._is_stopped = self._is_closing = False
        self._job_began = 0.0
        self._store = Store(folder, partial(self._progress, TaskKind.REPAIR))
        self.settings = self._store.settings
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._done: deque[tuple[Any, Exception | None]] = deque()
        self._progressed = threading.Condition()
        self._pending: deque[_Job] = deque()
        self._newest: Match[Any] | None = None
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()
        self.ask(Store.finish_repairs)

    @property
    def saving(self) -> bool:
        return self._store.saving

    @property
    def flags(self) -> Mapping[str, str]:
        return self._store.flags

    @property
    def history_changed(self) -> bool:
        return self._store.history_changed

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    def has_a_queue(self) -> bool:
        """Whether a job is waiting behind the one in hand."""
        return not self._jobs.empty()

    @property
    def is_awaited(self) -> bool:
        """Whether an answer is due that will change what is on the screen."""
        return any(job.is_awaited for job in self._pending)

    def take_notices(self) -> list[Notice]:
        return self._store.take_notices()

    def ask[T](
        self,
        work: Callable[[Store], T],
        then: Callable[[T], object] | None = None,
        *,
        awaited: bool = True,
    ) -> None:
        job = _Job(work, then, awaited and then is not None)
        self._pending.append(job)
        self._jobs.put(job)

    def wait(self, seconds: float | None = None) -> None:
        """Sleep until every job is done, or the time is up."""
        with self._progressed:
            self._progressed.wait_for(lambda: len(self._done) == len(self._pending), seconds)

    def deliver(self) -> bool:
        """Hand over the answers that have come. Returns whether one of them was awaited."""
        was_awaited = False
        while self._done:
            job, (answer, error) = self._pending.popleft(), self._done.popleft()
            if error:
                raise error
            if job.then:
                job.then(answer)
            was_awaited |= job.is_awaited or isinstance(answer, ChangedElsewhereError)
        return was_awaited

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.ask(lambda store: store.change_settings(self.settings))  # As they are by then.

    def save(
        self,
        match: Match[Any],
        then: Callable[[ChangedElsewhereError | None], object] | None = None,
        *,
        undone: Match[Any] | None = None,
        awaited: bool = False,
    ) -> None:
        def save(store: Store) -> ChangedElsewhereError | None:
            newest = self._newest
            # On a slow disk, a run of holds is one commit.
            if newest and newest is not match and newest.id == match.id and not (awaited or undone):
                return None
            try:
                store.save(match, undone)
            except ChangedElsewhereError as error:
                return error
            return None

        self._newest = match
        self.ask(save, then, awaited=awaited)

    def start_task[T](
        self, kind: TaskKind, work: Callable[[Store, Progress], T], then: Callable[[T], object]
    ) -> None:
        """A job that may be long, and so tells how far it is and can be stopped."""
        self.ask(lambda store: work(store, partial(self._progress, kind)), then)

    def stop_task(self, *, even_a_repair: bool = False) -> None:
        """A repair that is stopped is taken up again at the next start."""
        task = self.task
        self._is_stopped = bool(task and (even_a_repair or task.kind is not TaskKind.REPAIR))

    def close(self) -> None:
        self._is_closing = True
        self.ask(Store.flush)
        self._jobs.put(None)
        self._thread.join()

    def _progress(self, kind: TaskKind, share: float) -> bool:
        if time.monotonic() - self._job_began > _SHOWN_AFTER_SECONDS:
            self.task = Task(kind, round(share, 2))
            self.wake()
        return not (self._is_stopped or self._is_closing)

    def _work(self) -> None:
        while job := self._jobs.get():
            answer, failure, self._job_began = None, None, time.monotonic()
            self._is_stopped = False
            try:
                answer = job.work(self._store)
            except Exception as error:
                failure = error
            self.task = None
            with self._progressed:
                self._done.append((answer, failure))
                self._progressed.notify_all()
            self.wake()
