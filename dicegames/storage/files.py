"""Opening a data file, and giving it and its logs other names."""

import sqlite3
import time
from itertools import count
from pathlib import Path

FAULTS = (sqlite3.Error, OSError)
"""What the disk or the file can raise."""

JOURNAL, WAL, WAL_INDEX = "-journal", "-wal", "-shm"
"""The endings of SQLite's own files: one while it writes, and two that format 1 kept."""
LOGS = (JOURNAL, WAL)
_SPECIAL_IN_A_URI = str.maketrans({"%": "%25", "?": "%3F", "#": "%23"})


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def identity(path: Path) -> tuple[int, int] | None:
    """Tells this file from another that takes its name. None if there is no file."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino


def _uri(path: Path) -> str:
    """Path.as_uri would load an HTTP client, and give a network share as a host."""
    escaped = path.absolute().as_posix().translate(_SPECIAL_IN_A_URI)
    return f"file://{escaped}" if escaped.startswith("/") else f"file:///{escaped}"


def connect(path: Path | None, mode: str = "rw", wait: float = 0) -> sqlite3.Connection:
    """With no path, a database in memory. `wait` is for another copy's lock, in seconds."""
    address = f"{_uri(path)}?mode={mode}" if path else ":memory:"
    connection = sqlite3.connect(address, uri=True, timeout=wait, isolation_level=None)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def unused_name(path: Path, label: str) -> Path:
    """Such as dicegames-damaged-2026-03-14-1.sqlite3."""
    stem = f"{path.stem}-{label}-{time.strftime('%Y-%m-%d')}"
    names = (path.with_stem(f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def rename_with_logs(path: Path, new_path: Path) -> None:
    path.rename(new_path)
    for ending in (*LOGS, WAL_INDEX):
        if beside(path, ending).exists():
            beside(path, ending).replace(beside(new_path, ending))
