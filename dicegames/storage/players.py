"""A player, as stored."""

import unicodedata
from typing import Any

from dicegames.match import Level, Player


def player_to_json(player: Player) -> dict[str, Any]:
    level = player.level.value if player.level else None
    return {"name": player.name, "level": level, "number": player.number}


def player_from_json(value: Any) -> Player:
    match value:
        case {"name": str(name), "level": level, "number": int(number)}:
            return Player(name, None if level is None else Level(level), number)
    raise ValueError(f"{value!r} is not a player")


def fold_name(name: str) -> str:
    """The same for names that differ only in case or width."""
    return unicodedata.normalize("NFKC", name).casefold()


def person_key(player: Player) -> str:
    """The same for the same person: by name, or else by number."""
    if not player.name:
        return f"number {player.number}"
    # Half of a surrogate pair is a possible str, but not possible UTF-8.
    return "name " + fold_name(player.name).encode(errors="backslashreplace").decode()
