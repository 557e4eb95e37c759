"""Reading and writing that never raise: each fault of the disk or the file becomes a notice.

The file is opened for one transaction at a time, and has a rollback journal. So between two
commits it is whole, and can be copied or replaced.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from typing import Concatenate, NamedTuple

from dicegames.storage import backups, files, salvage, schema, stray_logs
from dicegames.storage.errors import DamagedFileError, NewerFormatError, error_code, is_damage

type Work[**P, T] = Callable[Concatenate[sqlite3.Connection, P], T]
type Progress = Callable[[float], bool]
"""Hears what share of a long job is done, and says whether to go on."""

LOCK_WAIT = 2.0
"""Seconds to wait for another copy's lock. Once that has failed, we only try in passing."""
TO_REPAIR = "repairing"
"""In the name of a file whose games are still to be taken back, so that a kill loses none."""
FROM_A_LOG = f"{TO_REPAIR}-log"
_FAULTS = (*files.FAULTS, UnicodeDecodeError)


class Trouble(Enum):
    NOT_SAVING = auto()
    LOCKED = auto()
    REPAIRED = auto()
    RESTORED = auto()
    """The file was missing or empty, and came back from a backup."""
    RESCUED = auto()
    """Games were found in the log of another file."""
    NEWER_VERSION = auto()
    UNREADABLE_GAME = auto()


class Notice(NamedTuple):
    """Something to tell the player."""

    kind: Trouble
    path: Path
    cause: str
    """In the words of SQLite or the system, for standard error."""
    games: int = 0
    """How many came back."""
    may_lack_games: bool = False
    """Part of the damaged file could not be read."""


def waiting_for_repair(path: Path) -> list[Path]:
    return sorted(path.parent.glob(f"{path.stem}-{TO_REPAIR}-*{path.suffix}"))


class Database:
    def __init__(self, path: Path, repair: Callable[[str], None]) -> None:
        """`repair` is called, with the cause, once a file has been set aside to be repaired."""
        self.path, self._repair = path, repair
        self.saving = True
        self.notices: list[Notice] = []

    def read[**P, T](self, query: Work[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """What a query gives; for a file that cannot be read at all, what a blank one gives."""
        try:
            return self._run(self._reading, lambda connection: query(connection, *args, **kwargs))
        except _FAULTS as error:
            self._stop_saving(error)
        # A file that cannot be migrated or unlocked where it is may still be read from a copy.
        with (
            suppress(*_FAULTS),
            salvage.copies(self.path) as (best, *_),
            closing(files.connect(best.path)) as connection,
        ):
            connection.execute("BEGIN")
            schema.upgrade(connection)
            return query(connection, *args, **kwargs)
        with closing(schema.blank()) as connection:
            return query(connection, *args, **kwargs)

    def write[**P, T](self, work: Work[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T | None:
        """Do the work in one transaction, and wait for the disk.

        None means that it is not stored, so work with no result of its own returns True.
        """
        try:
            result = self._run(self._writing, lambda connection: work(connection, *args, **kwargs))
        except _FAULTS as error:
            self._stop_saving(error)
            return None
        self.saving = True
        return result

    def back_up(self, must_give_way: Callable[[], bool]) -> None:
        """A failure gives no notice: where a backup does not fit, the games still may."""
        with suppress(*_FAULTS):
            self._run(self._reading, lambda file: backups.make(file, self.path, must_give_way))

    def shrink(self) -> None:
        """Give back the room of what was deleted."""
        with suppress(*_FAULTS), closing(self._connect()) as connection:
            connection.execute("VACUUM")

    def _run[T](
        self,
        transaction: Callable[[], AbstractContextManager[sqlite3.Connection]],
        work: Callable[[sqlite3.Connection], T],
    ) -> T:
        identity = files.identity(self.path)
        try:
            self._settle_logs()
            with transaction() as connection:
                return work(connection)
        except _FAULTS as error:
            if not is_damage(error):
                raise
            if files.identity(self.path) == identity:  # Else another copy has seen to it.
                if identity is None:
                    self.path.touch()  # A missing file is repaired as an empty one.
                files.rename_with_logs(self.path, files.unused_name(self.path, TO_REPAIR))
                self._repair(str(error))
        with transaction() as connection:
            return work(connection)

    def _settle_logs(self) -> None:
        exists = self.path.exists()
        if not (exists and self.path.stat().st_size) and not waiting_for_repair(self.path):
            has_log = exists and files.beside(self.path, files.WAL).exists()
            if has_log or backups.newest_first(self.path):
                raise DamagedFileError("it is missing or empty")
        rescue_as = files.unused_name(self.path, FROM_A_LOG)
        if exists and stray_logs.settle(self.path, self._wait, rescue_as):
            self._connect().close()  # This applies the log, if it was left.
            self._repair("the log beside it was that of another file")

    @property
    def _wait(self) -> float:
        return LOCK_WAIT if self.saving else 0

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        if self.path.exists():
            with closing(self._connect()) as connection:
                connection.execute("BEGIN")
                if schema.check(connection) == schema.FORMAT:
                    yield connection
                    return
        with closing(schema.blank()) as connection:  # The first write will make the file.
            yield connection

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(self._connect()) as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            schema.upgrade(connection)
            yield connection

    def _connect(self) -> sqlite3.Connection:
        """A connection to whatever file now has our name, migrated if it is old."""
        connection = files.connect(self.path, "rwc", self._wait)
        try:
            found = schema.read_format(connection)
            # Deleting the journal is the commit, so the folder must reach the disk as well.
            for setting in ("synchronous = EXTRA", "fullfsync = ON", "secure_delete = ON"):
                connection.execute(f"PRAGMA {setting}")
            if schema.BLANK < found < schema.FORMAT:
                self._migrate(connection, found)
        except BaseException:
            connection.close()
            raise
        return connection

    def _migrate(self, connection: sqlite3.Connection, found: int) -> None:
        # This takes in format 1's log. It fails while an older copy of the program is running.
        connection.execute("PRAGMA journal_mode = DELETE")
        with connection:
            connection.execute("BEGIN")
            schema.check(connection)  # With the lock in hand, the copy cannot wait for ever.
            copy = backups.keep_before_migration(connection, self.path, found)
        try:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                schema.upgrade(connection)
        except sqlite3.OperationalError:
            copy.unlink()  # Nothing has changed, and a copy for each try would fill the disk.
            raise
        with suppress(sqlite3.OperationalError):
            connection.execute("VACUUM")

    def _stop_saving(self, error: Exception) -> None:
        if self.saving:
            self.notices.append(Notice(_trouble(error), self.path, str(error)))
        self.saving = False


def _trouble(error: Exception) -> Trouble:
    if isinstance(error, NewerFormatError):
        return Trouble.NEWER_VERSION
    return Trouble.LOCKED if error_code(error) == sqlite3.SQLITE_BUSY else Trouble.NOT_SAVING
