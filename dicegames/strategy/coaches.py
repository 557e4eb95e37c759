"""The list of coaches, by game id. Shared code learns of a game's strategy only from here."""

from typing import Any

from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.strategy.coach import Coach
from dicegames.strategy.ship.coach import ShipCoach
from dicegames.strategy.yacht.coach import YachtCoach

COACHES: dict[str, Coach[Any]] = {
    YACHT.id: YachtCoach(),
    SHIP.id: ShipCoach(),
}
