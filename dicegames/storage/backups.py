"""Dated copies of the file, in a folder beside it."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from dicegames.storage import files, games, salvage
from dicegames.storage.errors import DamagedFileError, GaveWayError

KEPT = 5
"""How many days' backups. The copy that is made before a migration is kept beside those."""
_DATED = "dicegames-????-??-??.sqlite3"
FOLDER = "backups"
_STEPS_AT_ONCE, _PAGES_AT_ONCE = 20_000, 256
"""Each takes a few milliseconds."""


def folder_of(path: Path) -> Path:
    return path.parent / FOLDER


def newest_first(path: Path, pattern: str = "dicegames-*.sqlite3") -> list[Path]:
    found = folder_of(path).glob(pattern)
    return sorted(found, key=lambda backup: (backup.stat().st_mtime, backup.name), reverse=True)


def _todays(path: Path) -> Path:
    return folder_of(path) / f"{path.stem}-{time.strftime('%Y-%m-%d')}{path.suffix}"


def is_due(path: Path) -> bool:
    """Whether there is none of today, and the file has changed since the last."""
    if not path.exists() or _todays(path).exists():
        return False
    return all(b.stat().st_mtime < path.stat().st_mtime for b in newest_first(path, _DATED))


def make(connection: sqlite3.Connection, path: Path, must_give_way: Callable[[], bool]) -> None:
    """Back up the open file. One that is damaged or has no games never replaces a backup."""
    if not games.count(connection):
        return
    _check(connection, must_give_way)
    made = _todays(path)
    with _new_copy(connection, path, must_give_way) as copy:
        if made.exists() and not _earlier(made).exists() and _has_more_games(made, connection):
            made.rename(_earlier(made))
        copy.replace(made)
    for old in [backup for backup in newest_first(path, _DATED) if backup != made][KEPT - 1 :]:
        old.unlink()
        _earlier(old).unlink(missing_ok=True)


def _check(connection: sqlite3.Connection, must_give_way: Callable[[], bool]) -> None:
    has_given_way = False

    def stop() -> bool:
        nonlocal has_given_way
        return (has_given_way := has_given_way or must_give_way())

    connection.set_progress_handler(stop, _STEPS_AT_ONCE)
    is_sound = salvage.is_sound(connection)
    connection.set_progress_handler(None, 0)
    if has_given_way:  # A check that is stopped looks like one that has failed.
        raise GaveWayError
    if not is_sound:
        raise DamagedFileError("it failed SQLite's integrity check")


def _earlier(backup: Path) -> Path:
    """Where a day's backup goes when games have been deleted since."""
    return backup.with_stem(f"{backup.stem}-earlier")


def _has_more_games(backup: Path, connection: sqlite3.Connection) -> bool:
    with suppress(*files.FAULTS), closing(files.connect(backup, "ro")) as kept:
        return games.count(kept) > games.count(connection)
    return False


def keep_before_migration(connection: sqlite3.Connection, path: Path, old_format: int) -> Path:
    kept = files.unused_name(folder_of(path) / path.name, f"format-{old_format}")
    with _new_copy(connection, path, must_give_way=lambda: False) as copy:
        return copy.replace(kept)


@contextmanager
def _new_copy(
    connection: sqlite3.Connection, path: Path, must_give_way: Callable[[], bool]
) -> Iterator[Path]:
    """For the caller to rename, so that a kill leaves no half of a backup under a backup's name."""

    def go_on_or_give_way(_status: int, pages_left: int, _pages: int) -> None:
        if pages_left and must_give_way():
            raise GaveWayError

    folder_of(path).mkdir(exist_ok=True)
    unfinished = folder_of(path) / "dicegames-unfinished"
    for ending in ("", *files.LOGS):
        files.beside(unfinished, ending).unlink(missing_ok=True)
    try:
        with closing(files.connect(unfinished, "rwc")) as copy:
            connection.backup(copy, pages=_PAGES_AT_ONCE, progress=go_on_or_give_way)
        yield unfinished
    finally:
        unfinished.unlink(missing_ok=True)


def delete_all(path: Path) -> None:
    for backup in folder_of(path).glob("dicegames-*"):
        backup.unlink()
