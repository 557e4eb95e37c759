"""What can be wrong with a data file, or with a value in it."""

import sqlite3

DECODING_ERRORS = (ValueError, TypeError, LookupError, OverflowError, OSError, RecursionError)
"""What decoding a stored value can raise. Dates out of range give OSError on Windows."""


class DamagedFileError(sqlite3.DatabaseError):
    """The file is not, or is no longer, a database of ours."""


class NewerFormatError(sqlite3.DatabaseError):
    """A later version of the program wrote the file."""


class GaveWayError(Exception):
    """Upkeep stopped, because other work was waiting."""


def error_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    # SQLite's complaint about a garbled schema quotes it, and so may not be text.
    if isinstance(error, DamagedFileError | UnicodeDecodeError):
        return True
    return error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
