"""Which format a file has, and bringing it to ours. docs/stored-data.md describes each."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache

from dicegames.storage import files
from dicegames.storage.errors import DamagedFileError, NewerFormatError, error_code
from dicegames.storage.migrations import format_2, format_3, format_4

FILE_NAME = "dicegames.sqlite3"
UPGRADES = {
    2: format_2.upgrade,
    3: format_3.upgrade,
    4: format_4.upgrade,
}
"""By format, the step to it from the one before."""
FORMAT = max(UPGRADES)
BLANK = 0
"""The format of a file with no tables yet."""


def read_format(connection: sqlite3.Connection) -> int:
    """Raises NewerFormatError if the format is beyond us."""
    with _missing_parts_are_damage():
        found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise NewerFormatError(f"its format is {found}, and this version reads format {FORMAT}")
    return found


def check(connection: sqlite3.Connection) -> int:
    """The file's format, or the error for a file that is newer or is not ours."""
    found = read_format(connection)
    with _missing_parts_are_damage():
        columns = _columns(connection)
    if found == BLANK and not columns:
        return BLANK
    if found <= BLANK or (found == FORMAT and not columns >= _our_columns()):
        raise DamagedFileError("it does not have the tables of a Dice Games file")
    return found


def upgrade(connection: sqlite3.Connection) -> None:
    """Bring a file to our format. The caller holds a transaction, so a kill undoes it all."""
    found = check(connection)
    if found == FORMAT:
        return
    if found == BLANK:
        format_2.create(connection)
        found = 2
    with _missing_parts_are_damage():
        for step in range(found + 1, FORMAT + 1):
            UPGRADES[step](connection)
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def blank() -> sqlite3.Connection:
    """A database in memory, with our tables and nothing in them."""
    connection = files.connect(None)
    upgrade(connection)
    return connection


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    rows = connection.execute(
        """SELECT tables.name, columns.name
           FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"""
    )
    return {(table, column) for table, column in rows}


@cache
def _our_columns() -> set[tuple[str, str]]:
    with closing(blank()) as connection:
        return _columns(connection)


@contextmanager
def _missing_parts_are_damage() -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if error_code(error) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT):
            raise DamagedFileError(str(error)) from error
        raise
