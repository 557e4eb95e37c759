"""What the medals are called, and how each is earned. A game's view has that game's own."""

from collections.abc import Mapping
from typing import NamedTuple

from dicegames import i18n
from dicegames.i18n import Lazy, _, lazy
from dicegames.match import Level
from dicegames.medals import LONG_ODDS
from dicegames.ui.widgets.crew import CREW


class Medal(NamedTuple):
    name: Lazy
    how: Lazy


type Medals = Mapping[str, Medal]
"""By id, which is also the name of the drawing."""


def _beat(level: Level) -> str:
    return _("Win against {name}, with no hint.", name=CREW[level].name(1))


SHARED_MEDALS: Medals = {
    # Translators: from here, the names of medals. Keep them short.
    "beat-casual": Medal(lazy("Ruffled feathers"), Lazy(_beat, Level.CASUAL)),
    "beat-skilled": Medal(lazy("Top cat"), Lazy(_beat, Level.SKILLED)),
    "beat-master": Medal(lazy("Mutiny"), Lazy(_beat, Level.MASTER)),
    "whole-crew": Medal(
        lazy("All hands"), lazy("Beat all three levels in one game, with no hint.")
    ),
    "against-the-tide": Medal(
        lazy("Against the tide"),
        lazy("Win after your chance fell under {chance}.", chance=Lazy(i18n.percent, LONG_ODDS, 0)),
    ),
    "week": Medal(lazy("A week at sea"), lazy("Play today’s dice seven days in a row.")),
    "outsailed": Medal(lazy("Outsailed"), lazy("Outscore Master on a day’s dice, with no hint.")),
    "challenge": Medal(lazy("Message in a bottle"), lazy("Outscore a friend on the same dice.")),
}
