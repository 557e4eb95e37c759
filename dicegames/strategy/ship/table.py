"""Each player's chance of the match as a round opens, for any length of match.

It depends only on the rounds left, and on each player's gap to the leader, in the order of play.
The table has a little-endian float for each player in each such opening.
"""

import struct
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from dicegames.resources import ASSETS
from dicegames.rules.ship import SHIP
from dicegames.strategy.odds import normalised

PATH = ASSETS / "tables" / "ship-chances.bin"
LONGEST = max(map(int, SHIP.variants))
ENTRY = struct.Struct("<f")


class Opening(NamedTuple):
    rounds_left: int
    gaps: tuple[int, ...]

    @classmethod
    def of(cls, rounds_left: int, wins: Sequence[int]) -> Opening:
        """All gaps that can no longer be closed are alike."""
        most = max(wins)
        return cls(rounds_left, tuple([min(most - won, rounds_left + 1) for won in wins]))


def _gaps(rounds_left: int) -> range:
    return range(min(LONGEST - rounds_left, rounds_left + 1) + 1)


_SECTIONS = tuple(product(SHIP.seats, range(1, LONGEST + 1)))
"""By players and rounds left."""


def all_openings() -> Iterator[Opening]:
    """In the order of the table. Those in which nobody has a gap of 0 only fill it out."""
    for players, rounds_left in _SECTIONS:
        for gaps in product(_gaps(rounds_left), repeat=players):
            yield Opening(rounds_left, gaps)


@cache
def _section_starts() -> dict[tuple[int, int], int]:
    lengths = (players * len(_gaps(left)) ** players for players, left in _SECTIONS)
    return dict(zip(_SECTIONS, accumulate(lengths, initial=0), strict=False))


@lru_cache(maxsize=256)
def read(opening: Opening) -> Sequence[float]:
    players, base, number = len(opening.gaps), len(_gaps(opening.rounds_left)), 0
    for gap in opening.gaps:
        number = number * base + gap
    with PATH.open("rb", buffering=0) as table:
        table.seek(
            (_section_starts()[players, opening.rounds_left] + number * players) * ENTRY.size
        )
        chances = [chance for (chance,) in ENTRY.iter_unpack(table.read(players * ENTRY.size))]
    return normalised(chances)
