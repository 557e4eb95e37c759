"""Read what can be read of any data file, through copies, so that the file is never changed.

SQLite applies a log to whatever file has the right name. If another file has been put there, such
as a backup, that wrecks it. So a file with a log is read both with and without it.
"""

import sqlite3
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from dicegames.storage import files, schema
from dicegames.storage.errors import NewerFormatError, error_code

SCRATCH = "dicegames-scratch-"
_READ_FAULTS = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_FROM_A_NUMBER_ON = "SELECT rowid AS place, * FROM games WHERE rowid >= ? ORDER BY rowid"
_LONGEST_GAP = 20_000
"""After this many games in a row that cannot be read, there are taken to be no more."""
_WAIT_TO_COPY = 2.0
_LOG_MODE_BYTE, _WAL_MODE = 18, b"\2"


class Copy(NamedTuple):
    path: Path
    has_log: bool


class Gap(NamedTuple):
    """Games that cannot be read, from this number on."""

    number: int
    cause: str


@contextmanager
def copies(path: Path, inside: Path | None = None) -> Iterator[list[Copy]]:
    """The file as it is and, if it has a log, with that applied. The better comes first."""
    import shutil  # Start-up need not wait for these.
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix=SCRATCH, dir=inside) as scratch:
        bare, logged = Path(scratch, "bare"), Path(scratch, "logged")
        with _held_still(path) as is_locked:
            logs = [end for end in files.LOGS if not is_locked and files.beside(path, end).exists()]
            shutil.copyfile(path, bare)
        found = [Copy(bare, has_log=False)]
        if logs:
            shutil.copyfile(bare, logged)
            for ending in logs:
                shutil.copyfile(files.beside(path, ending), files.beside(logged, ending))
            found.append(Copy(logged, has_log=True))
            found.sort(key=_merit, reverse=True)
        yield found


@contextmanager
def _held_still(path: Path) -> Iterator[bool]:
    """Keep other copies of the program from writing, if that can be done without a trace."""
    with path.open("rb") as file:
        is_format_1 = file.read(_LOG_MODE_BYTE + 1)[_LOG_MODE_BYTE:] == _WAL_MODE
    with ExitStack() as stack:
        is_locked = False
        if not (is_format_1 or files.beside(path, files.WAL).exists()):
            with suppress(*_READ_FAULTS):
                connection = stack.enter_context(closing(files.connect(path, "ro", _WAIT_TO_COPY)))
                connection.execute("BEGIN")
                connection.execute("PRAGMA user_version").fetchone()
                is_locked = True
        yield is_locked


def _merit(copy: Copy) -> tuple[bool, int, bool]:
    with closing(files.connect(copy.path)) as connection:
        sound = is_sound(connection)
        return sound, sum(not isinstance(row, Gap) for row in games(connection)), copy.has_log


def is_sound(connection: sqlite3.Connection) -> bool:
    try:
        schema.check(connection)
        return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
    except NewerFormatError:
        return True
    except _READ_FAULTS:
        return False


@contextmanager
def opened(copy: Copy) -> Iterator[sqlite3.Connection]:
    with closing(files.connect(copy.path)) as connection:
        # With this, SQLite overlooks a file that is cut short, and a garbled index.
        connection.execute("PRAGMA writable_schema = ON")
        yield connection


def games(connection: sqlite3.Connection) -> Iterator[sqlite3.Row | Gap]:
    """Each game, oldest first."""
    number = 0
    with suppress(*_READ_FAULTS):
        for row in connection.execute(_FROM_A_NUMBER_ON, (number,)):
            yield row
            number = row["place"] + 1
        return
    yield from _one_at_a_time(connection, number)


def _one_at_a_time(connection: sqlite3.Connection, number: int) -> Iterator[sqlite3.Row | Gap]:
    """This is slower, but gets past a bad page."""
    failures = 0
    while failures < _LONGEST_GAP and number < 2**63:
        try:
            row = connection.execute(f"{_FROM_A_NUMBER_ON} LIMIT 1", (number,)).fetchone()
        except _READ_FAULTS as error:
            if not failures:
                yield Gap(max(1, number), str(error))
            if error_code(error) != sqlite3.SQLITE_CORRUPT:
                return
            number, failures = number + 1, failures + 1
            continue
        if row is None:
            return
        if row["place"] >= number:
            yield row
        number, failures = max(number, row["place"]) + 1, 0


def news(copy: Copy, other: Copy) -> Generator[sqlite3.Row]:
    """The games of a copy that the other lacks, or that its log has taken further.

    What is further on without the log is a write that a kill cut short, and so was never shown.
    """
    with opened(copy) as ours, opened(other) as theirs:
        for row in games(ours):
            if not (isinstance(row, Gap) or _is_covered(row, theirs, as_late=copy.has_log)):
                yield row


def _is_covered(row: sqlite3.Row, connection: sqlite3.Connection, *, as_late: bool) -> bool:
    """Whether a game is in another file too, or has no move to lose."""
    query = "SELECT 1 FROM games WHERE id = ? AND coalesce(played_at >= ?, TRUE)"
    with suppress(*_READ_FAULTS, IndexError):
        since = row["played_at"] if as_late else None
        return not row["moves"] or bool(connection.execute(query, (row["id"], since)).fetchone())
    return False


def all_games(path: Path, inside: Path | None = None) -> Iterator[tuple[sqlite3.Row | Gap, float]]:
    """Every game of a file of any released format, with the share of the file read so far."""
    with copies(path, inside) as (best, *others):
        with opened(best) as connection:
            if _is_blank(connection):
                return
            last = _last_number(connection)
            for row in games(connection):
                yield row, min(1, (row.number if isinstance(row, Gap) else row["place"]) / last)
        for other in others:
            yield from ((row, 1.0) for row in news(other, best))


def _is_blank(connection: sqlite3.Connection) -> bool:
    """Raises NewerFormatError. Any other fault is left for the games to show."""
    try:
        return schema.check(connection) == schema.BLANK
    except NewerFormatError:
        raise
    except _READ_FAULTS:
        return False


def _last_number(connection: sqlite3.Connection) -> int:
    with suppress(*_READ_FAULTS):
        return max(1, connection.execute("SELECT max(rowid) FROM games").fetchone()[0] or 1)
    return 1


def table(path: Path, name: str) -> list[tuple[object, ...]]:
    """The rows of a small table, or as many as can be read."""
    rows = []
    with suppress(OSError, *_READ_FAULTS), copies(path) as (best, *_), opened(best) as connection:
        for row in connection.execute(f"SELECT * FROM {name}"):
            rows.append(tuple(row))
    return rows
