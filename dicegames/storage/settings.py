"""What the player has chosen. Each setting is stored by itself, as JSON."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Self

from dicegames.match import Level, Player
from dicegames.rules.game import Game
from dicegames.rules.games import GAMES
from dicegames.storage.players import player_from_json, player_to_json
from dicegames.storage.schema import DECODING_ERRORS

TABLE_PREFIX = "table."
_FIRST_PLAYERS = (Player(), Player(level=Level.MASTER), Player(level=Level.CASUAL))


@dataclass(frozen=True)
class TableSetup:
    variant: str
    players: tuple[Player, ...]


def _default_tables() -> dict[str, TableSetup]:
    return {
        game.id: TableSetup(game.default_variant, _FIRST_PLAYERS[: game.default_seats])
        for game in GAMES.values()
    }


@dataclass(frozen=True)
class Settings:
    sound: bool = True
    volume: int = 80
    reduced_motion: bool | None = None
    """None follows the system, and so does a language of None."""
    speed: float = 1.0
    language: str | None = None
    full_screen: bool = False
    window_size: tuple[int, int] = (1280, 720)
    tables: Mapping[str, TableSetup] = field(default_factory=_default_tables, hash=False)
    """The options and players last used, by the game's id."""

    def table(self, game: Game[Any]) -> TableSetup:
        return self.tables[game.id]

    def with_table(self, game: Game[Any], setup: TableSetup) -> Self:
        return replace(self, tables={**self.tables, game.id: setup})


def _is_whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


VALIDATORS: dict[str, Callable[[Any], bool]] = {
    "sound": lambda on: isinstance(on, bool),
    "volume": lambda percent: _is_whole(percent, 0, 100),
    "reduced_motion": lambda on: isinstance(on, bool),
    "speed": lambda factor: type(factor) in (int, float) and 0.1 <= factor <= 10,
    "language": lambda code: bool(re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*", code)),
    "full_screen": lambda on: isinstance(on, bool),
    "window_size": lambda size: len(size) == 2 and all(_is_whole(n, 200, 16384) for n in size),
}


def settings_to_rows(settings: Settings) -> dict[str, str]:
    values = {name: getattr(settings, name) for name in VALIDATORS}
    for game_id, setup in settings.tables.items():
        players = [player_to_json(player) for player in setup.players]
        values[TABLE_PREFIX + game_id] = {"variant": setup.variant, "players": players}
    return {name: json.dumps(value) for name, value in values.items()}


def settings_from_rows(rows: Iterable[tuple[str, str]]) -> Settings:
    """Whatever is missing, unknown or nonsense keeps its default."""
    settings = Settings()
    for name, text in rows:
        with suppress(*DECODING_ERRORS):
            settings = _with_stored(settings, str(name), json.loads(text))
    return settings


def _with_stored(settings: Settings, name: str, value: Any) -> Settings:
    if name.startswith(TABLE_PREFIX):
        game = GAMES[name.removeprefix(TABLE_PREFIX)]
        setup = TableSetup(value["variant"], tuple(map(player_from_json, value["players"])))
        game.start(len(setup.players), setup.variant)  # The rules refuse an impossible table.
        has_a_person = any(player.is_person for player in setup.players)
        return settings.with_table(game, setup) if has_a_person else settings
    if not VALIDATORS[name](value):
        return settings
    change: dict[str, Any] = {name: tuple(value) if isinstance(value, list) else value}
    return replace(settings, **change)
