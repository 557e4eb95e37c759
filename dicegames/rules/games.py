"""The list of games, by id. Shared code learns of a game's rules only from here."""

from typing import Any

from dicegames.rules.game import Game
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT

GAMES: dict[str, Game[Any]] = {
    YACHT.id: YACHT,
    SHIP.id: SHIP,
}
