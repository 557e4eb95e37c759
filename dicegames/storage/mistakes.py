"""A person's past mistakes: what kinds they are, and when the drill brings each back."""

import sqlite3
from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple

from dicegames.match import Player
from dicegames.rules.game import Game
from dicegames.storage.players import person_key
from dicegames.storage.records import read_date, readable

DAYS_OF_REST = (1, 4)
"""After one right answer, and after two in a row. With the next, a mistake is learnt."""
SECONDS_AFTER_A_MISS = 600
SPARE = 10
"""How many to ask for beyond the one that is wanted, since a game may be unreadable."""
_DAY = 86_400
_LEEWAY = 4 * 3600
"""A rest ends this much early: someone who practises every evening is not punctual."""
_THEIRS = "mistakes.person = :person AND mistakes.game = :game"
# A time of rest that ends impossibly far ahead comes from a clock that was wrong.
_IS_DUE = f"""streak <= {len(DAYS_OF_REST)}
    AND (due <= :now OR due > :now + {DAYS_OF_REST[-1] * _DAY})"""


class Mistake(NamedTuple):
    match_id: str
    move: int
    """Its place in the log."""
    played_at: datetime | None
    streak: int
    """How many times running it has been got right."""


class Found(NamedTuple):
    """A mistake, as the coach finds it."""

    seat: int
    move: int
    kind: str
    cost: float


class Tally(NamedTuple):
    due: int
    resting: int
    learnt: int


def days_of_rest(streak: int) -> int | None:
    """None once a mistake is learnt."""
    return DAYS_OF_REST[streak - 1] if 0 < streak <= len(DAYS_OF_REST) else None


def add(connection: sqlite3.Connection, number: int, found: Iterable[Found]) -> None:
    """One that is known already keeps its place in the drill."""
    connection.executemany(
        """INSERT OR IGNORE INTO mistakes (number, seat, person, game, move, kind, cost)
           SELECT number, seat, person, game, ?, ?, ? FROM seats WHERE number = ? AND seat = ?""",
        [(move, kind, cost, number, seat) for seat, move, kind, cost in found],
    )


def due(
    connection: sqlite3.Connection, player: Player, game: Game[Any], now: float, limit: int
) -> list[Mistake]:
    """The costliest first."""
    rows = connection.execute(
        f"""SELECT id, move, played_at, streak FROM mistakes JOIN games USING (number)
            WHERE {_THEIRS} AND {_IS_DUE} ORDER BY cost DESC LIMIT :limit""",
        {"person": person_key(player), "game": game.id, "now": now, "limit": limit},
    )
    return readable(rows, lambda r: Mistake(str(r[0]), abs(int(r[1])), read_date(r[2]), int(r[3])))


def tally(connection: sqlite3.Connection, player: Player, game: Game[Any], now: float) -> Tally:
    # Most have never been answered, so they have no time of rest, and need only be counted.
    known, not_due, learnt = connection.execute(
        f"""SELECT (SELECT count(*) FROM mistakes WHERE {_THEIRS}),
                total(NOT ({_IS_DUE})), total(streak > {len(DAYS_OF_REST)})
            FROM mistakes WHERE {_THEIRS} AND due""",
        {"person": person_key(player), "game": game.id, "now": now},
    ).fetchone()
    return Tally(int(known - not_due), int(not_due - learnt), int(learnt))


def note_answer(
    connection: sqlite3.Connection, mistake: Mistake, is_right: bool, now: float
) -> bool:
    streak = mistake.streak + 1 if is_right else 0
    days = days_of_rest(streak)
    rest = days * _DAY - _LEEWAY if days else SECONDS_AFTER_A_MISS
    connection.execute(
        """UPDATE mistakes SET streak = ?, due = ?
           WHERE number = (SELECT number FROM games WHERE id = ?) AND move = ?""",
        (streak, now + rest, mistake.match_id, mistake.move),
    )
    return True
