"""Work out what a past game still lacks, while the program is idle: it may need the solver."""

import json
import sqlite3
from contextlib import suppress
from typing import Any, NamedTuple

from dicegames import medals
from dicegames.match import Match
from dicegames.storage import cabinet, games, mistakes, seats
from dicegames.storage.errors import DECODING_ERRORS
from dicegames.storage.mistakes import Found
from dicegames.storage.store import Store
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.review import decisions_of, kind_of

_GAMES_A_COMMIT = 20


class Findings(NamedTuple):
    """What the coach makes of the people in a past game."""

    figures: dict[int, str]
    """By seat, in JSON. An abandoned game has none."""
    mistakes: list[Found]
    medals: list[tuple[int, str]]
    """Each with its seat."""

    @classmethod
    def of(cls, match: Match[Any]) -> Findings:
        coach, findings = COACHES[match.game.id], cls({}, [], [])
        for seat in match.people:
            # Once a game against others is settled, points are no longer what it was about.
            decisions = {
                move: made
                for move, made in decisions_of(coach, match, seat).items()
                if made.chance_lost is not None or len(match.players) == 1
            }
            findings.mistakes.extend(
                Found(seat, move, kind_of(coach, made), made.cost)
                for move, made in decisions.items()
                if made.is_mistake
            )
            if match.state.over:
                findings.medals.extend((seat, medal) for medal in medals.earned(match, seat))
                cost = sum(made.cost for made in decisions.values())
                findings.figures[seat] = json.dumps({**coach.figures(match, seat), "cost": cost})
        return findings

    def store(self, connection: sqlite3.Connection, number: int) -> None:
        connection.execute("DELETE FROM backlog WHERE number = ?", (number,))
        mistakes.add(connection, number, self.mistakes)
        cabinet.add(connection, number, self.medals)
        connection.executemany(
            "UPDATE seats SET figures = ? WHERE number = ? AND seat = ?",
            [(text, number, seat) for seat, text in self.figures.items()],
        )


class _Worked(NamedTuple):
    number: int
    match: Match[Any] | None
    findings: Findings


class Backlog:
    def __init__(self) -> None:
        self._worked: list[_Worked] = []

    def work(self, store: Store) -> bool:
        """Work out one game, the newest first. Returns whether there may be more to do."""
        row = store.database.read(_next_game, self._worked[-1].number if self._worked else None)
        if row:
            self._worked.append(_work_out(row))
        if row and len(self._worked) < _GAMES_A_COMMIT:
            return True
        worked, self._worked = self._worked, []
        return bool(worked) and store.database.write(_store, worked) is not None


def _next_game(connection: sqlite3.Connection, below: int | None) -> sqlite3.Row | None:
    rows = connection.execute(
        """SELECT * FROM backlog LEFT JOIN games USING (number)
           WHERE number < coalesce(?, 1e18) ORDER BY number DESC LIMIT 1""",
        (below,),
    )
    return next(rows, None)


def _work_out(row: sqlite3.Row) -> _Worked:
    with suppress(*DECODING_ERRORS):
        match = games.read_match(row)
        return _Worked(row["number"], match, Findings.of(match))
    return _Worked(row["number"], None, Findings({}, [], []))


def _store(connection: sqlite3.Connection, worked: list[_Worked]) -> bool:
    for number, match, findings in worked:
        # The game may have been deleted meanwhile, and its number given to another.
        row = games.numbered(connection, number)
        stored = row and (row["id"], len(games.read_log(row)))
        if match is None:
            findings.store(connection, number)
        elif stored == (match.id, len(match.moves)):
            seats.count_faces(connection, number, match)
            findings.store(connection, number)
    return True
