"""The games that the same players have played in a row, since the program started."""

from collections import Counter
from typing import Any

from dicegames.match import Match
from dicegames.rules.game import leaders
from dicegames.storage.players import person_key

type Seat = tuple[str, int]
"""A player's key, and their number, which tells two computer players of one level apart."""


class Sitting:
    def __init__(self) -> None:
        self._company: object = None
        self._winners: dict[str, Seat | None] = {}

    def add(self, match: Match[Any]) -> None:
        """A game has just ended. Another kind, or other players, begin a new sitting."""
        seats = _seats(match)
        if self._company != (company := (match.game.id, sorted(seats))):
            self._company, self._winners = company, {}
        winner, *others = leaders(match.state)
        self._winners[match.id] = None if others else seats[winner]

    def tally(self, match: Match[Any]) -> tuple[list[int], int]:
        """Each seat's wins, and the draws. A sitting's first game has no tally."""
        if match.id not in self._winners or len(self._winners) < 2:
            return [], 0
        wins = Counter(self._winners.values())
        return [wins[seat] for seat in _seats(match)], wins[None]


def _seats(match: Match[Any]) -> list[Seat]:
    return [(person_key(player), player.number) for player in match.players]
