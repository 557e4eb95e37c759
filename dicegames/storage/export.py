"""Every stored game as a line of JSON."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from dicegames.match import Match
from dicegames.same_dice import challenge, codes
from dicegames.storage import details, files, salvage, schema
from dicegames.storage.database import Progress, waiting_for_repair
from dicegames.storage.errors import DECODING_ERRORS, NewerFormatError
from dicegames.storage.games import ABANDONED, FINISHED, read_log
from dicegames.storage.players import player_to_json, players_from_text

type Exported = dict[str, Any]


def _time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _challenge(row: sqlite3.Row) -> str | None:
    if (row["game"], row["status"]) != (challenge.GAME.id, FINISHED):
        return None
    players = players_from_text(row["players"])
    start = Match.new(challenge.GAME, players, row["variant"], int(row["seed"]))
    start = replace(start, **details.read(row))
    found = challenge.Challenge.from_log(start, read_log(row), start.people[0])
    return codes.write(found) if found else None


# Every released format has these columns.
FIELDS: dict[str, Callable[[sqlite3.Row], object]] = {
    "id": lambda row: str(row["id"]),
    "game": lambda row: str(row["game"]),
    "variant": lambda row: str(row["variant"]),
    "players": lambda row: list(map(player_to_json, players_from_text(row["players"]))),
    "seed": lambda row: int(row["seed"]),
    "seed_given": lambda row: bool(row["seed_given"]),
    "hinted": lambda row: list(map(int, json.loads(row["hinted"]))),
    "started_at": lambda row: _time(row["started_at"]),
    "played_at": lambda row: _time(row["played_at"]),
    "finished": lambda row: row["status"] == FINISHED,
    "abandoned": lambda row: row["status"] == ABANDONED,
    "scores": lambda row: list(map(int, json.loads(row["scores"]))),
    "moves": read_log,
    "challenge": _challenge,
}


class ExportError(Exception):
    """The file, or part of it, cannot be read. The message is one line."""


class ExportStoppedError(Exception):
    """The progress callback said to stop."""


def export(
    folder: Path, progress: Progress = lambda _share: True, scratch: Path | None = None
) -> Iterator[Exported]:
    """The games, oldest first. Damage is raised only after all that can be read.

    They are read from a temporary copy, which is made in `scratch` or else where the system likes.
    """
    path, damage = folder / schema.FILE_NAME, None
    try:
        for row, share in salvage.all_games(path, scratch) if path.exists() else ():
            if not progress(share):
                raise ExportStoppedError
            if isinstance(row, salvage.Gap):
                damage = row.cause
            else:
                yield exported(row)
    except NewerFormatError as error:
        raise ExportError(f"{path} is from a newer version of Dice Games: {error}") from error
    except files.FAULTS as error:
        raise ExportError(f"{path} cannot be read: {error}") from error
    if damage:
        raise ExportError(f"{path} is damaged, so games are missing: {' '.join(damage.split())}")
    if waiting_for_repair(path):
        raise ExportError(f"the repair of {path} is unfinished; start the game to finish it")


def exported(row: sqlite3.Row) -> Exported:
    found = details.read(row)
    special = {
        "occasion": details.occasion(row).value,
        "rivals": list(found.get("rivals", ())),
        "dice_seat": found.get("dice_seat"),
    }
    game = {name: _or_none(read, row) for name, read in FIELDS.items()}
    return game | {name: value for name, value in special.items() if value}


def as_line(game: Exported) -> str:
    return json.dumps(game, ensure_ascii=False)


def _or_none(read: Callable[[sqlite3.Row], object], row: sqlite3.Row) -> object:
    try:
        return read(row)
    except DECODING_ERRORS:
        return None
