"""What a game needs beside its log, as JSON. However garbled that is, it costs no game."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from dicegames.match import Match, Occasion
from dicegames.storage.errors import DECODING_ERRORS

MOST_RIVALS = 100


def to_text(details: dict[str, Any]) -> str:
    return json.dumps({name: value for name, value in details.items() if value})


def of(match: Match[Any]) -> dict[str, Any]:
    return {"undone_turn": match.undone_turn, "dice_seat": match.dice_seat, "rivals": match.rivals}


def read(row: sqlite3.Row) -> dict[str, Any]:
    """As arguments of Match. A row of format 1 has none."""
    found: dict[str, Any] = {}
    with suppress(*DECODING_ERRORS):
        stored = dict(json.loads(row["details"]))
        found["rivals"] = tuple(map(str, stored.get("rivals", ())))
        found["dice_seat"] = abs(int(stored.get("dice_seat", 0)))
        round_, seat = stored["undone_turn"]
        found["undone_turn"] = int(round_), int(seat)
    return found


def occasion(row: sqlite3.Row) -> Occasion:
    with suppress(*DECODING_ERRORS):
        return Occasion(row["occasion"])
    return Occasion.ORDINARY


def rivals(row: sqlite3.Row, *more: str) -> tuple[str, ...]:
    """Those that are stored, and these."""
    return tuple(dict.fromkeys([*read(row).get("rivals", ()), *more]))[-MOST_RIVALS:]
