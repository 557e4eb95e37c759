"""The names of this game's own medals."""

from dicegames.i18n import lazy
from dicegames.strategy.ship.feats import STEADY_CHOICES
from dicegames.ui.table.medals import Medal, Medals

MEDALS: Medals = {
    # Translators: from here, the names of medals. Keep them short.
    "full-hold": Medal(lazy("Fully laden"), lazy("Get a cargo of 12 on the first roll.")),
    "clean-sweep": Medal(lazy("Clean sweep"), lazy("Win every round of a match, to its end.")),
    "play-off": Medal(lazy("The last bell"), lazy("Win a match in a play-off.")),
    "steady-hand": Medal(
        lazy("Steady hand"),
        lazy("Judge {count} or more cargoes in a match, all rightly.", count=STEADY_CHOICES),
    ),
}
