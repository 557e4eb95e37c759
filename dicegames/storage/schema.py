"""The format of the file, which docs/stored-data.md describes column by column."""

import sqlite3

FILE_NAME = "dicegames.sqlite3"
FORMAT = 1

# A file is recognised by these very statements, so any change to them is a new format.
STATEMENTS = (
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL,
        variant TEXT NOT NULL,
        players TEXT NOT NULL,
        seed TEXT NOT NULL,
        seed_given INTEGER NOT NULL,
        status TEXT NOT NULL,
        revision INTEGER NOT NULL,
        started_at REAL NOT NULL,
        played_at REAL NOT NULL,
        hinted TEXT NOT NULL,
        scores TEXT NOT NULL,
        moves TEXT NOT NULL
    )""",
    "CREATE UNIQUE INDEX games_in_play ON games (game) WHERE status = 'playing'",
    "CREATE INDEX past_games ON games (played_at, number, status) WHERE status != 'playing'",
    """CREATE TABLE results (
        number INTEGER PRIMARY KEY,
        match_id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        game TEXT NOT NULL,
        variant TEXT NOT NULL,
        person TEXT NOT NULL,
        player TEXT NOT NULL,
        finished_at REAL NOT NULL,
        ranked INTEGER NOT NULL,
        total INTEGER NOT NULL,
        won INTEGER NOT NULL,
        bonus INTEGER,
        yacht INTEGER,
        lost REAL,
        lead_over_casual INTEGER,
        lead_over_skilled INTEGER,
        lead_over_master INTEGER,
        UNIQUE (match_id, seat)
    )""",
    "CREATE INDEX ranking ON results (game, variant, total DESC, finished_at) WHERE ranked",
    "CREATE INDEX careers ON results (person, game, finished_at)",
    """CREATE TABLE faces (
        by_person INTEGER NOT NULL,
        face INTEGER NOT NULL,
        times INTEGER NOT NULL,
        PRIMARY KEY (by_person, face)
    ) WITHOUT ROWID""",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
)

FIGURES = ("bonus", "yacht", "lost")
"""The columns of `results` that a coach may fill."""

DECODING_ERRORS = (ValueError, TypeError, LookupError, OverflowError, OSError, RecursionError)
"""What decoding a stored value can raise. Dates out of range give OSError on Windows."""


class DamagedFileError(sqlite3.DatabaseError):
    """The file is not, or is no longer, a database of ours."""


class NewerFormatError(sqlite3.DatabaseError):
    """A later version of the program wrote the file."""


def read_format(connection: sqlite3.Connection) -> int:
    """The file's format: 0 if it has none yet. Raises NewerFormatError if it is beyond us."""
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise NewerFormatError(f"its format is {found}, and this version reads format {FORMAT}")
    return found


def has_tables(connection: sqlite3.Connection) -> bool:
    """True for a file of ours and False for a blank one. Any other raises its error."""
    try:
        found = read_format(connection)
        statements = {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master")}
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the garbled schema.
        raise DamagedFileError("its tables cannot be read") from error
    except sqlite3.OperationalError as error:
        if error_code(error) == sqlite3.SQLITE_ERROR:  # "unsupported file format"
            raise DamagedFileError(str(error)) from error
        raise
    if found == 0 and not statements:
        return False
    if found != FORMAT or not statements.issuperset(STATEMENTS):
        raise DamagedFileError("it does not have the tables of a Dice Games file")
    return True


def create_tables(connection: sqlite3.Connection) -> None:
    for statement in STATEMENTS:
        connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def error_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, DamagedFileError) or error_code(error) in damage
