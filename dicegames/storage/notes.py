"""Small named values that are not settings, such as a position that the player has set up."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from dicegames.storage.errors import DECODING_ERRORS

_NOBODY = ""


def read(connection: sqlite3.Connection, name: str) -> Any:
    """None if there is no such note, or it is nonsense."""
    query = "SELECT value FROM notes WHERE person = ? AND name = ?"
    with suppress(*DECODING_ERRORS):
        return json.loads(connection.execute(query, (_NOBODY, name)).fetchone()[0])
    return None


def write(connection: sqlite3.Connection, name: str, value: object) -> None:
    connection.execute("REPLACE INTO notes VALUES (?, ?, ?)", (_NOBODY, name, json.dumps(value)))
