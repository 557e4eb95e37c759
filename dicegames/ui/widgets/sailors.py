"""How the players at a table are known: each by a name, a flag and a badge."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from dicegames import i18n
from dicegames.i18n import _
from dicegames.match import Player
from dicegames.storage.players import fold_name, person_key
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Point
from dicegames.ui.render.theme import FLAGS, Flag
from dicegames.ui.widgets import words
from dicegames.ui.widgets.crew import CREW, Mood, told_apart

type Flags = Mapping[str, str]
"""By their keys, the patterns that people have picked."""

_NOT_THE_CREWS = [name for name in FLAGS if name not in {each.flag for each in CREW.values()}]


class Sailor(NamedTuple):
    player: Player
    name: str
    flag: Flag
    mood: Mood = Mood.CALM

    @property
    def short_name(self) -> str:
        return words.short_name(self.name)

    @property
    def is_you(self) -> bool:
        return words.is_you(self.player)

    @property
    def level_name(self) -> str:
        return str(CREW[self.player.level].level_name) if self.player.level else ""

    def draw(self, canvas: Canvas, centre: Point, size: float) -> None:
        """A computer player's portrait, or a person's flag."""
        if level := self.player.level:
            name, layers = CREW[level].animal, (str(self.mood), f"cousin-{self.player.number}")
            canvas.drawing(name, centre, size, layers, self.flag.colour)
        else:
            canvas.drawing("flagpole", centre, size, (self.flag.pattern,), self.flag.colour)


def names(players: Sequence[Player]) -> list[str]:
    """A computer player who has a person's name is known by its level as well."""
    people = {fold_name(words.player_name(player)) for player in players if player.is_person}
    plain = [(player.level, words.player_name(player)) for player in told_apart(players)]
    return [
        _("{name} ({level})", name=name, level=str(CREW[level].level_name))
        if level and fold_name(name) in people
        else name
        for level, name in plain
    ]


def sailors(players: Sequence[Player], picked: Flags) -> list[Sailor]:
    """No two fly one flag. Who has which does not depend on the order of the seats."""
    return list(_sailors(tuple(players), tuple(picked.items()), i18n.language()))


@lru_cache(maxsize=16)  # A table asks several times in each frame.
def _sailors(
    players: tuple[Player, ...], picks: tuple[tuple[str, str], ...], _language: str
) -> list[Sailor]:
    players, picked = told_apart(players), dict(picks)

    def claim(seat: int) -> tuple[bool, int, bool, str]:
        player, key = players[seat], person_key(players[seat])
        cousin = player.number if player.level else 1
        return picked.get(key) not in FLAGS, cousin, not words.is_you(player), key

    flown: dict[int, str] = {}
    for seat in sorted(range(len(players)), key=claim):
        wishes = (usual_flag(players[seat], picked), *reversed(_NOT_THE_CREWS), *FLAGS)
        flown[seat] = next(pattern for pattern in wishes if pattern not in flown.values())
    return [
        Sailor(player, name, FLAGS[flown[seat]])
        for seat, (player, name) in enumerate(zip(players, names(players), strict=True))
    ]


def sailor(player: Player, picked: Flags) -> Sailor:
    """Away from any table."""
    return sailors([player], picked)[0]


def free_flag(people: Sequence[Player], picked: Flags) -> str:
    """The one that fewest of these people fly."""
    flown = [usual_flag(person, picked) for person in people]
    return min(_NOT_THE_CREWS, key=flown.count)


def usual_flag(player: Player, picked: Flags) -> str:
    key = person_key(player)
    if player.level:
        return CREW[player.level].flag
    if picked.get(key) in FLAGS:
        return picked[key]
    first, *others = _NOT_THE_CREWS
    return first if words.is_you(player) else others[crc32(key.encode()) % len(others)]
