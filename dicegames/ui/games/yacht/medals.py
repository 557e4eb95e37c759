"""The names of Yacht's own medals."""

from dicegames.i18n import lazy
from dicegames.strategy.yacht.feats import HIGH_TIDE, WHISKER
from dicegames.ui.table.medals import Medal, Medals

MEDALS: Medals = {
    # Translators: from here, the names of medals. Keep them short.
    "yacht": Medal(lazy("Maiden voyage"), lazy("Score a Yacht.")),
    "from-the-cup": Medal(
        lazy("Out of the cup"), lazy("Roll five alike with a turn’s first roll.")
    ),
    "bonus": Medal(lazy("Treasure"), lazy("Earn the bonus in Yacht.")),
    "hard-bonus": Medal(lazy("Rough seas"), lazy("Earn the bonus on Hard.")),
    "clean-sheet": Medal(lazy("Shipshape"), lazy("Fill a sheet without a single 0.")),
    "high-tide": Medal(
        lazy("High tide"), lazy("Total {points} or more with twelve boxes.", points=HIGH_TIDE)
    ),
    "joker": Medal(lazy("Jester"), lazy("Earn extra for a joker, with thirteen boxes.")),
    "whisker": Medal(
        lazy("By a whisker"), lazy("Win at Yacht by {points} points or fewer.", points=WHISKER)
    ),
    "flawless": Medal(lazy("Flawless"), lazy("Play Yacht without a mistake or a hint.")),
}
