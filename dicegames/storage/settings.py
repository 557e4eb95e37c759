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
from dicegames.storage.errors import DECODING_ERRORS
from dicegames.storage.players import person_key, player_from_json, player_to_json

TABLE_PREFIX = "table."
_STAND_IN = Player(level=Level.MASTER)
_FIRST_PLAYERS = (Player(), _STAND_IN, Player(level=Level.CASUAL))


@dataclass(frozen=True)
class TableSetup:
    """Who plays a game, and how."""

    variant: str
    players: tuple[Player, ...]

    @property
    def host(self) -> Player:
        """The first person."""
        return next((player for player in self.players if player.is_person), Player())


def _default_tables() -> dict[str, TableSetup]:
    return {
        game.id: TableSetup(game.default_variant, _FIRST_PLAYERS[: game.default_seats])
        for game in GAMES.values()
    }


@dataclass(frozen=True)
class Settings:
    """The defaults are those of a new player."""

    sound: bool = True
    volume: int = 80
    reduced_motion: bool | None = None
    """None follows the system."""
    speed: float = 1.0
    chances: bool = True
    """Each player's chance is shown at the table."""
    coach: bool = False
    """The coach speaks up after a real mistake."""
    remarks: bool = True
    """The computer players have their say."""
    auto_roll: bool = False
    """The game rolls for a person until there is a choice, where it offers that."""
    tips_seen: tuple[str, ...] = ()
    """The ids of the notes for a first game that have been shown."""
    language: str | None = None
    """None follows the system."""
    full_screen: bool = False
    window_size: tuple[int, int] = (1280, 720)
    """When it is not maximised."""
    window_place: tuple[int, int] | None = None
    maximised: bool = False
    keys: Mapping[str, str] = field(default_factory=dict, hash=False)
    """By each usual key that has been changed, the player's own."""
    tables: Mapping[str, TableSetup] = field(default_factory=_default_tables, hash=False)
    """The options and players last used, by the game's id."""

    def table(self, game: Game[Any]) -> TableSetup:
        return self.tables[game.id]

    def with_table(self, game: Game[Any], setup: TableSetup) -> Self:
        return replace(self, tables={**self.tables, game.id: setup})

    def with_person_replaced(self, old: Player, new: Player | None) -> Self:
        """Give a person's seats to another, or (None) to nobody."""
        tables = {name: _reseated(name, setup, old, new) for name, setup in self.tables.items()}
        return replace(self, tables=tables)


def _reseated(game_id: str, setup: TableSetup, old: Player, new: Player | None) -> TableSetup:
    seated, old_key = list(map(person_key, setup.players)), person_key(old)
    if new and person_key(new) != old_key and person_key(new) in seated:
        new = None  # Nobody sits twice.
    kept = (new if key == old_key else p for key, p in zip(seated, setup.players, strict=True))
    game, players = GAMES[game_id], tuple(filter(None, kept))
    if not any(player.is_person for player in players):
        return replace(setup, players=_FIRST_PLAYERS[: game.default_seats])
    return replace(setup, players=players + (_STAND_IN,) * (game.seats[0] - len(players)))


def can_play(game: Game[Any], setup: TableSetup) -> bool:
    has_a_person = any(player.is_person for player in setup.players)
    return has_a_person and len(setup.players) in game.seats and setup.variant in game.variants


def _is_switch(value: object) -> bool:
    return isinstance(value, bool)


def _is_within(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


VALIDATORS: dict[str, Callable[[Any], bool]] = {
    "sound": _is_switch,
    "volume": lambda percent: _is_within(percent, 0, 100),
    "reduced_motion": _is_switch,
    "speed": lambda factor: type(factor) in (int, float) and 0.1 <= factor <= 10,
    "chances": _is_switch,
    "coach": _is_switch,
    "remarks": _is_switch,
    "auto_roll": _is_switch,
    "tips_seen": lambda ids: isinstance(ids, list) and all(isinstance(each, str) for each in ids),
    "language": lambda code: bool(re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*", code)),
    "full_screen": _is_switch,
    "window_size": lambda size: len(size) == 2 and all(_is_within(n, 200, 16384) for n in size),
    "window_place": lambda at: len(at) == 2 and all(_is_within(n, -99_999, 99_999) for n in at),
    "maximised": _is_switch,
    "keys": lambda keys: isinstance(keys, dict) and all(isinstance(k, str) for k in keys.values()),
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
        return settings.with_table(game, setup) if can_play(game, setup) else settings
    if not VALIDATORS[name](value):
        return settings
    change: dict[str, Any] = {name: tuple(value) if isinstance(value, list) else value}
    return replace(settings, **change)
