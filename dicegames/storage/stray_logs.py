"""Decide what becomes of a log that was left beside the file, before SQLite can apply it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from dicegames.storage import files, salvage
from dicegames.storage.errors import DamagedFileError


def settle(path: Path, wait: float, rescue_as: Path) -> bool:
    """Leave the log if it is the file's own, and remove it if not.

    Games that only the other choice has go to `rescue_as`. Returns whether there were any.
    """
    if not (files.beside(path, files.WAL).exists() or _has_unfinished_write(path, wait)):
        return False
    with salvage.copies(path, inside=path.parent) as found:
        if len(found) == 1:
            return False  # Another copy of the program has just seen to it.
        best, other = found
        with closing(files.connect(best.path)) as connection:
            if not salvage.is_sound(connection):
                raise DamagedFileError("it is unsound both with and without its log")
        with closing(salvage.news(other, best)) as news:
            has_news = next(news, None) is not None
        if has_news:
            other.path.replace(rescue_as)
    if not best.has_log:
        for ending in (*files.LOGS, files.WAL_INDEX):
            files.beside(path, ending).unlink(missing_ok=True)
    return has_news


def _has_unfinished_write(path: Path, wait: float) -> bool:
    """A journal may be that of a copy which is writing now. SQLite can tell."""
    if not files.beside(path, files.JOURNAL).exists():
        return False
    try:
        with closing(files.connect(path, "ro", wait)) as connection:
            connection.execute("PRAGMA user_version").fetchone()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
            raise
        return True
    return False
