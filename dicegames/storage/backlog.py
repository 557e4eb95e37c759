"""Work out what a past game still lacks, while the program is idle: it may need the solver."""

import json
import sqlite3
from contextlib import suppress
from typing import Any, NamedTuple

from dicegames.match import Match
from dicegames.storage import games, seats
from dicegames.storage.errors import DECODING_ERRORS
from dicegames.storage.store import Store
from dicegames.strategy.coaches import COACHES

_GAMES_A_COMMIT = 50
_REPLAYS_A_STEP = 10


class _Worked(NamedTuple):
    number: int
    match: Match[Any] | None
    figures: dict[int, str]
    """By seat, in JSON."""


class Backlog:
    def __init__(self) -> None:
        self._worked: list[_Worked] = []

    def work(self, store: Store) -> bool:
        """Take one short step, newest games first. Returns whether there may be more to do."""
        for _ in range(_REPLAYS_A_STEP):
            below = self._worked[-1].number if self._worked else None
            found = store.database.read(_next_game, below)
            if found:
                self._worked.append(_work_out(*found))
            if not found or len(self._worked) == _GAMES_A_COMMIT:
                worked, self._worked = self._worked, []
                return bool(worked) and store.database.write(_store, worked) is not None
            if self._worked[-1].figures:
                break  # The solver has had its share of this step.
        return True


def _next_game(
    connection: sqlite3.Connection, below: int | None
) -> tuple[sqlite3.Row, list[int]] | None:
    """A game, and its seats that have no figures."""
    row = connection.execute(
        """SELECT * FROM backlog LEFT JOIN games USING (number)
           WHERE number < coalesce(?, 1e18) ORDER BY number DESC LIMIT 1""",
        (below,),
    ).fetchone()
    if row is None:
        return None
    bare = connection.execute(
        "SELECT seat FROM seats WHERE number = ? AND status = 'finished' AND figures IS NULL",
        (row["number"],),
    )
    return row, [seat for (seat,) in bare]


def _work_out(row: sqlite3.Row, bare_seats: list[int]) -> _Worked:
    with suppress(*DECODING_ERRORS):
        match = games.read_match(row)
        coach, people = COACHES[match.game.id], set(match.people).intersection(bare_seats)
        figures = {seat: json.dumps(dict(coach.figures(match, seat))) for seat in people}
        return _Worked(row["number"], match, figures)
    return _Worked(row["number"], None, {})


def _store(connection: sqlite3.Connection, worked: list[_Worked]) -> bool:
    for number, match, figures in worked:
        # The game may have been deleted meanwhile, and its number given to another.
        row = connection.execute("SELECT * FROM games WHERE number = ?", (number,)).fetchone()
        if match and row and (row["id"], len(games.read_log(row))) != (match.id, len(match.moves)):
            continue
        connection.execute("DELETE FROM backlog WHERE number = ?", (number,))
        if match and row:
            seats.count_faces(connection, number, match)
            connection.executemany(
                "UPDATE seats SET figures = ? WHERE number = ? AND seat = ?",
                [(text, number, seat) for seat, text in figures.items()],
            )
    return True
