"""A person's figures and record, and the count of the faces that have come up."""

import json
from datetime import datetime
from sqlite3 import Connection, Row
from typing import Any, NamedTuple

from dicegames.match import Level, Player
from dicegames.rules.game import Game
from dicegames.storage.players import person_key, read_player
from dicegames.storage.records import read_date, readable

HISTORY_LENGTH = 50
_FACE_COLUMNS = ("ones", "twos", "threes", "fours", "fives", "sixes")
_FACE_TOTALS = ", ".join(f"total({column})" for column in _FACE_COLUMNS)
_MOST_DICE = 10**12
"""A garbled count may be infinite."""
_THEIRS = """own.person = :person AND own.game = :game AND own.occasion = ''
    AND coalesce(own.variant = :variant, TRUE)"""
_LEVELS = {person_key(player): player for player in (Player(level=level) for level in Level)}


class Record(NamedTuple):
    """Games in which a person ended above, level with or below a rival, or which they left."""

    rival: Player
    """Of several computer players of one level, the best counts."""
    won: int = 0
    drawn: int = 0
    lost: int = 0
    unfinished: int = 0


class Point(NamedTuple):
    played_at: datetime | None
    figures: dict[str, float]
    """The "total", and the coach's figures once they have been worked out."""


class MistakeKind(NamedTuple):
    name: str
    times: int
    cost: float


class Statistics(NamedTuple):
    games: int
    unfinished: int
    wins: int
    """Games won outright. A solo game is not one."""
    best: int | None
    mean: float | None
    means: dict[str, float]
    """Of the coach's figures."""
    records: list[Record]
    """Against each level, and then against people, the most often met first."""
    history: list[Point]
    mistakes: list[MistakeKind]
    """In the games of the history, the costliest first."""


def statistics(
    connection: Connection, player: Player, game: Game[Any], variant: str | None
) -> Statistics:
    """One person's games, ranked or not, in one variant or (None) in all."""
    whose = _whose(player, game, variant)
    finished = f"FROM seats AS own WHERE {_THEIRS} AND status = 'finished'"
    games, wins, best, records = summary(connection, player, game, variant)
    (mean,) = connection.execute(f"SELECT avg(total) {finished}", whose).fetchone()
    (unfinished,) = connection.execute(
        f"SELECT count(*) FROM seats AS own WHERE {_THEIRS} AND status = 'abandoned'", whose
    ).fetchone()
    means = connection.execute(
        f"""SELECT key, avg(value) FROM (SELECT figures {finished} AND json_valid(figures)),
            json_each(figures) WHERE value NOT NULL GROUP BY key""",
        whose,
    )
    latest = f"SELECT * {finished} ORDER BY played_at DESC, number DESC LIMIT {HISTORY_LENGTH}"
    kinds = connection.execute(
        f"""SELECT kind, count(*), total(cost) FROM ({latest}) JOIN mistakes USING (number, seat)
            WHERE cost BETWEEN 0.001 AND 1000 GROUP BY kind ORDER BY total(cost) DESC""",
        whose,
    )
    return Statistics(
        games,
        unfinished,
        wins,
        best,
        mean,
        dict(means),
        records,
        history=readable(connection.execute(latest, whose), _point)[::-1],
        mistakes=[MistakeKind(str(kind), times, cost) for kind, times, cost in kinds],
    )


class Summary(NamedTuple):
    games: int
    wins: int
    best: int | None
    records: list[Record]


def summary(
    connection: Connection, player: Player, game: Game[Any], variant: str | None
) -> Summary:
    whose = _whose(player, game, variant)
    games, wins, best = connection.execute(
        f"""SELECT count(*), total(won > 0), max(CAST(total AS INTEGER))
            FROM seats AS own WHERE {_THEIRS} AND status = 'finished'""",
        whose,
    ).fetchone()
    return Summary(games, int(wins), best, _records(connection, whose))


def _whose(player: Player, game: Game[Any], variant: str | None) -> dict[str, Any]:
    """The parameters of _THEIRS."""
    return {"person": person_key(player), "game": game.id, "variant": variant}


def _point(row: Row) -> Point:
    figures = dict(json.loads(row["figures"] or "{}"), total=row["total"])
    return Point(read_date(row["played_at"]), {name: float(n) for name, n in figures.items()})


def _records(connection: Connection, whose: dict[str, Any]) -> list[Record]:
    rows = connection.execute(
        f"""SELECT person, player, total(lead > 0), total(lead = 0), total(lead < 0),
                total(lead IS NULL)
            FROM (SELECT rival.person,
                      CASE own.status WHEN 'finished' THEN own.total - max(rival.total) END AS lead
                  FROM seats AS own JOIN seats AS rival USING (number)
                  WHERE {_THEIRS} AND own.status IN ('finished', 'abandoned')
                      AND rival.person != own.person
                  GROUP BY number, own.seat, rival.person)
            LEFT JOIN people USING (person) GROUP BY person ORDER BY count(*) DESC, person""",
        whose,
    )
    met = readable(rows, lambda r: Record(_LEVELS.get(r[0]) or read_player(r), *map(int, r[2:])))
    records = {player: Record(player) for player in _LEVELS.values()}
    return list((records | {record.rival: record for record in met}).values())


class FaceCounts(NamedTuple):
    """How often each face, 1 to 6, has come up."""

    people: tuple[int, ...]
    computers: tuple[int, ...]


def face_counts(connection: Connection) -> FaceCounts:
    """The dice of past games. A seed gives a seat the same dice each time, so those count once."""
    rows = connection.execute(
        # Grouping every row, by its seed or by who rolled, would take twice as long.
        f"""WITH shared AS (SELECT seed FROM games GROUP BY seed HAVING count(*) > 1),
            placed AS (
                SELECT number, seat, row_number() OVER (
                    PARTITION BY seed, seat ORDER BY {" + ".join(_FACE_COLUMNS)} DESC) AS place
                FROM faces WHERE number IN (SELECT number FROM games WHERE seed IN shared)),
            again AS (SELECT number, seat FROM placed WHERE place > 1)
            SELECT {_FACE_TOTALS} FROM faces WHERE by_person AND (number, seat) NOT IN again
            UNION ALL
            SELECT {_FACE_TOTALS} FROM faces WHERE NOT by_person AND (number, seat) NOT IN again"""
    )
    return FaceCounts(*(tuple(int(min(max(n, 0), _MOST_DICE)) for n in row) for row in rows))


def backlog_length(connection: Connection) -> int:
    """How many games are not yet in all the figures."""
    return int(connection.execute("SELECT count(*) FROM backlog").fetchone()[0])
