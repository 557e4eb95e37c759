"""Every stored game as plain data, for `dicegames --export`."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from dicegames.storage import files, schema
from dicegames.storage.games import read_moves, read_players, read_scores, read_time
from dicegames.storage.players import player_to_json

FIELDS: dict[str, Callable[[sqlite3.Row], object]] = {
    "id": lambda row: str(row["id"]),
    "game": lambda row: str(row["game"]),
    "variant": lambda row: str(row["variant"]),
    "players": lambda row: [player_to_json(player) for player in read_players(row)],
    "seed": lambda row: int(row["seed"]),
    "seed_given": lambda row: bool(row["seed_given"]),
    "hinted": lambda row: [int(seat) for seat in json.loads(row["hinted"])],
    "started_at": lambda row: read_time(row["started_at"]).isoformat(timespec="seconds"),
    "played_at": lambda row: read_time(row["played_at"]).isoformat(timespec="seconds"),
    "finished": lambda row: row["status"] == "finished",
    "abandoned": lambda row: row["status"] == "abandoned",
    "scores": lambda row: list(read_scores(row)),
    "moves": read_moves,
}


class ExportError(Exception):
    """The file cannot be read. The message is one line, for the command line."""


def export(folder: Path) -> Iterator[dict[str, Any]]:
    """The games, oldest first. Neither the file nor its log is changed."""
    path = folder / schema.FILE_NAME
    try:
        if not path.exists():
            return
        # A copy, since a slow reader of the export may outlast the next game.
        with closing(files.copy_into_memory(path)) as copy:
            if schema.has_tables(copy):
                for row in copy.execute("SELECT * FROM games ORDER BY number"):
                    yield {name: _or_none(read, row) for name, read in FIELDS.items()}
    except files.FAULTS as error:
        cause = " ".join(str(error).split())
        raise ExportError(f"{path} {_diagnosis(error)}: {cause}") from error


def _or_none(read: Callable[[sqlite3.Row], object], row: sqlite3.Row) -> object:
    try:
        return read(row)
    except schema.DECODING_ERRORS:
        return None


def _diagnosis(error: Exception) -> str:
    if isinstance(error, schema.NewerFormatError):
        return "is from a newer version of Dice Games"
    return "is damaged" if schema.is_damage(error) else "cannot be read"
