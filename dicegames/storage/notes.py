"""Small named values that are not settings, such as a position that the player has set up."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from dicegames.match import Player
from dicegames.storage.errors import DECODING_ERRORS
from dicegames.storage.players import person_key

_NOBODY = ""


def read(connection: sqlite3.Connection, name: str) -> Any:
    """None if there is no such note, or it is nonsense."""
    query = "SELECT value FROM notes WHERE person = ? AND name = ?"
    with suppress(*DECODING_ERRORS):
        return json.loads(connection.execute(query, (_NOBODY, name)).fetchone()[0])
    return None


def read_everyones(connection: sqlite3.Connection, name: str) -> dict[str, Any]:
    """By each person's key."""
    found = {}
    for person, value in connection.execute(
        "SELECT person, value FROM notes WHERE name = ?", [name]
    ):
        with suppress(*DECODING_ERRORS):
            found[person] = json.loads(value)
    return found


def write(
    connection: sqlite3.Connection, name: str, value: object, person: Player | None = None
) -> None:
    row = (person_key(person) if person else _NOBODY, name, json.dumps(value))
    connection.execute("REPLACE INTO notes VALUES (?, ?, ?)", row)
