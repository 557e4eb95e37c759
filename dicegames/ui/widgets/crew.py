"""The characters who play the computer's three levels."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from dicegames.i18n import Lazy, _, lazy
from dicegames.match import Level, Player


class Mood(StrEnum):
    CALM = "calm"
    THINKING = "thinking"
    PLEASED = "pleased"
    DISMAYED = "dismayed"


class Character(NamedTuple):
    animal: str
    """The name of its drawing, and of its voice."""
    flag: str
    level_name: Lazy
    yacht_mean: int
    nature: Lazy
    names: Sequence[Lazy]
    """Its own, and then those of the cousins who join it when a table has several of its level."""

    def name(self, number: int) -> str:
        return str(self.names[(number - 1) % len(self.names)])

    @property
    def strength(self) -> str:
        return _("Averages {points} in Yacht", points=self.yacht_mean)


CREW = {
    Level.CASUAL: Character(
        "gull",
        "diamond",
        lazy("Casual"),
        150,
        lazy("Eager, loud and easily pleased."),
        # Translators: the names of five young gulls.
        (lazy("Pip"), lazy("Dot"), lazy("Skip"), lazy("Bobbin"), lazy("Poppy")),
    ),
    Level.SKILLED: Character(
        "cat",
        "cross",
        lazy("Skilled"),
        175,
        lazy("Dry, and a little smug."),
        # Translators: the names of five ginger cats.
        (lazy("Ginger"), lazy("Nutmeg"), lazy("Rusty"), lazy("Toffee"), lazy("Clover")),
    ),
    Level.MASTER: Character(
        "walrus",
        "saltire",
        lazy("Master"),
        190,
        lazy("Few words, and a good loser."),
        # Translators: five old walruses, who go by their ranks.
        (lazy("Admiral"), lazy("Purser"), lazy("Bosun"), lazy("Pilot"), lazy("Skipper")),
    ),
}


def told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """Number the computer players of one level, so that each is a different cousin."""
    seated: list[Player] = []
    for player in players:
        if player.level and player in seated:
            cousins = (replace(player, number=number) for number in count(2))
            seated.append(next(each for each in cousins if each not in (*seated, *players)))
        else:
            seated.append(player)
    return tuple(seated)
