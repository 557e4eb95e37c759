"""Reading and writing that never raise: each fault of the disk or the file becomes a notice."""

import sqlite3
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeVar

from dicegames.storage import files, schema

T = TypeVar("T")

LOCK_WAIT = 0.25
"""Seconds to wait for another copy's lock. Once that has failed, we only try in passing."""


class Trouble(Enum):
    NOT_SAVING = auto()
    SET_ASIDE = auto()
    NEWER_VERSION = auto()
    UNREADABLE_GAME = auto()


class Notice(NamedTuple):
    """Something to tell the player."""

    kind: Trouble
    path: Path
    cause: str
    """In the words of SQLite or the system, for standard error."""


class Database:
    def __init__(self, path: Path, on_new_file: Callable[[], None]) -> None:
        """`on_new_file` is called when the file in use turns out to be set aside or deleted."""
        self.path = path
        self.saving = True
        self.notices: list[Notice] = []
        self._on_new_file = on_new_file
        self._connection: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None

    def read(self, sql: str, parameters: Mapping[str, object]) -> list[sqlite3.Row]:
        """The rows of a query; none if the file cannot be read."""

        def fetch(connection: sqlite3.Connection) -> list[sqlite3.Row]:
            return connection.execute(sql, parameters).fetchall()

        try:
            return self._run(fetch)
        except files.FAULTS as error:
            self._stop_saving(error)
        # A file that cannot be written may still be read.
        with suppress(*files.FAULTS), files.read_only(self.path) as connection:
            if schema.has_tables(connection):
                return fetch(connection)
        return []

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """Do the work in one transaction, perhaps at a second attempt. None if it is not stored."""

        def transact(connection: sqlite3.Connection) -> T:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                schema.read_format(connection)  # A newer version may be running beside us.
                return work(connection)

        try:
            result = self._run(transact)
        except files.FAULTS as error:
            self._stop_saving(error)
            return None
        self.saving = True
        return result

    def tidy(self, sql: str) -> None:
        """Housekeeping, which may as well wait for another time if it fails."""
        if self._connection and self.saving:
            with suppress(*files.FAULTS):
                self._connection.execute(sql).fetchall()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return self._run_when_unlocked(work)
        except sqlite3.Error as error:
            if not schema.is_damage(error):
                raise
            self.close()
            if files.identity(self.path) == self._identity:  # Else another copy has seen to it.
                self.notices.append(
                    Notice(Trouble.SET_ASIDE, files.set_aside(self.path), str(error))
                )
            return self._run_when_unlocked(work)

    def _run_when_unlocked(self, work: Callable[[sqlite3.Connection], T]) -> T:
        # SQLite's own timeout does not cover two copies that make the file at the same moment.
        deadline = time.monotonic() + (LOCK_WAIT if self.saving else 0)
        while True:
            try:
                return work(self._connect())
            except sqlite3.OperationalError as error:
                if schema.error_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() >= deadline:
                    raise
            time.sleep(0.001)

    def _connect(self) -> sqlite3.Connection:
        """A connection to the file that now has our path, where the next start will look."""
        identity = files.identity(self.path)
        if self._identity not in (None, identity):
            self.close()
            self._on_new_file()
        self._identity = identity
        if self._connection is None:
            self._connection = files.open_for_writing(self.path)
            self._identity = files.identity(self.path)
        return self._connection

    def _stop_saving(self, error: Exception) -> None:
        if self.saving:
            is_newer = isinstance(error, schema.NewerFormatError)
            kind = Trouble.NEWER_VERSION if is_newer else Trouble.NOT_SAVING
            self.notices.append(Notice(kind, self.path, str(error)))
        self.saving = False
