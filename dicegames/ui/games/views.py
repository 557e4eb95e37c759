"""The list of views, by game id. Shared code learns of a game's screens only from here."""

from typing import Any

from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.ui.games.ship.view import ShipView
from dicegames.ui.games.yacht.view import YachtView
from dicegames.ui.table.view import GameView

VIEWS: dict[str, GameView[Any]] = {
    YACHT.id: YachtView(),
    SHIP.id: ShipView(),
}
