"""Opening the database's file, and moving it out of the way."""

import errno
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from dicegames.storage import schema

FAULTS = (sqlite3.Error, OSError)
"""What the disk or the file can raise."""

LOG, LOG_INDEX = "-wal", "-shm"
"""The endings of the two files that SQLite keeps beside a database that is in use."""


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def identity(path: Path) -> tuple[int, int] | None:
    """Tells this file from another that takes its name. None if there is no file."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino


def _uri(path: Path, options: str) -> str:
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):  # SQLite wants a network share as a path, not as a host.
        uri = uri.replace("file://", "file:////", 1)
    return f"{uri}?{options}"


def _connect(uri: str) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, uri=True, timeout=0, isolation_level=None)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    """A brief look that writes nothing. Plain mode=ro would create the log and its index."""
    if not beside(path, LOG).exists():
        options = "mode=ro&immutable=1"
    elif path.stat().st_size == 0:  # SQLite would take it for a new file, and delete the log.
        raise schema.DamagedFileError("it has been emptied")
    elif beside(path, LOG_INDEX).exists():
        options = "mode=ro&readonly_shm=1"
    else:
        options = "mode=ro"
    with closing(_connect(_uri(path, options))) as connection:
        connection.execute("BEGIN")
        yield connection


def copy_into_memory(path: Path) -> sqlite3.Connection:
    with read_only(path) as connection:
        # Taking the read lock here can time out, whereas backup() would wait for ever.
        connection.execute("PRAGMA busy_timeout = 2000")
        schema.has_tables(connection)
        copy = _connect(":memory:")
        connection.backup(copy)
    return copy


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Open the file, or make it. One that is damaged or newer raises before it is touched."""
    if path.exists():
        _check_without_touching(path)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
    connection = _connect(_uri(path, "mode=rwc"))
    try:
        _prepare(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _check_without_touching(path: Path) -> None:
    try:
        with read_only(path) as connection:
            schema.has_tables(connection)
    except sqlite3.OperationalError:
        pass  # Another copy is opening or closing the file. It is checked again, under lock.
    if not os.access(path, os.W_OK):  # SQLite would quietly open it for reading, for good.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


def _prepare(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN")
        is_blank = not schema.has_tables(connection)
    if is_blank:  # There is nothing to lose yet, so the first start need not wait for the disk.
        connection.execute("PRAGMA synchronous = OFF")
    # A commit to the log outlives the process without waiting for the disk; only a checkpoint
    # waits. Those are made between games, so the automatic one is just a distant limit.
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA wal_autocheckpoint = 4000")
    if is_blank:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            if not schema.has_tables(connection):  # Another copy may have been quicker.
                schema.create_tables(connection)
    connection.execute("PRAGMA synchronous = NORMAL")


def set_aside(path: Path) -> Path:
    """Give the file, and its log, a name that nothing else has. Returns that name."""
    stem = f"{path.stem}-damaged-{time.strftime('%Y-%m-%d')}"
    names = (path.with_stem(f"{stem}-{number}") for number in count(1))
    new_path = next(name for name in names if not name.exists())
    path.rename(new_path)
    for ending in (LOG, LOG_INDEX):
        if beside(path, ending).exists():
            beside(path, ending).rename(beside(new_path, ending))
    return new_path
