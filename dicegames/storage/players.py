"""A player, as stored, and what makes two of them the same person."""

import json
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from sqlite3 import Row
from typing import Any

from dicegames.match import Level, Player

_PLAIN_PUNCTUATION = str.maketrans(dict.fromkeys("’‘‛ʼʻ′`´", "'") | dict.fromkeys("‐‑‒–—−", "-"))


def player_to_json(player: Player) -> dict[str, Any]:
    level = player.level.value if player.level else None
    return {"name": player.name, "level": level, "number": player.number}


def player_from_json(value: Any) -> Player:
    match value:
        case {"name": str(name), "level": None | str() as level, "number": int(number)}:
            return Player(name, None if level is None else Level(level.strip().lower()), number)
    raise ValueError(f"{value!r:.80} is not a player")


def read_player(row: Row) -> Player:
    return player_from_json(json.loads(row["player"]))


def players_to_text(players: Iterable[Player]) -> str:
    return json.dumps([player_to_json(player) for player in players])


@lru_cache(maxsize=64)  # A long history has the same few tables again and again.
def players_from_text(text: str) -> tuple[Player, ...]:
    return tuple(map(player_from_json, json.loads(text)))


def fold_name(name: str) -> str:
    """The same for names that differ only in case, width, spacing, apostrophes or hyphens."""
    plain = unicodedata.normalize("NFKC", name.translate(_PLAIN_PUNCTUATION))
    return " ".join(plain.casefold().split())


def person_key(player: Player) -> str:
    """The same for the same person: by name, or else by number. A level counts as one person."""
    if player.level:
        return f"level {player.level}"
    if not player.name:
        return f"number {player.number}"
    # Half of a surrogate pair is a possible str, but not possible UTF-8.
    return "name " + fold_name(player.name).encode(errors="backslashreplace").decode()
