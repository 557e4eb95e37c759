"""A match to its rows, and back."""

import json
import sqlite3
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple, Self

from dicegames.match import Match, Player
from dicegames.rules.games import GAMES
from dicegames.storage.players import player_from_json, player_to_json
from dicegames.storage.results import Columns, FaceTally, faces_rolled, result
from dicegames.storage.schema import DECODING_ERRORS

SELECT_IN_PLAY = "SELECT * FROM games WHERE game = :game AND status = 'playing'"


class Snapshot(NamedTuple):
    """A match at one moment. The slow sums are done here, before the file is locked."""

    match: Match[Any]
    played_at: float
    results: list[Columns]
    faces: FaceTally
    is_rescue: bool = False
    """It is only remembered from a file that is gone, so it gives way to any game in play."""

    @classmethod
    def of(cls, match: Match[Any], played_at: float) -> Self:
        if not match.state.over:
            return cls(match, played_at, [], Counter())
        results = [result(match, seat) for seat in match.people]
        return cls(match, played_at, results, faces_rolled(match))


def write_game(connection: sqlite3.Connection, snapshot: Snapshot, seen: int | None) -> int | None:
    """Store a game whose row we last saw at revision `seen`, or never.

    Returns the row's new revision, or None, with nothing written, if it is not as we saw it.
    """
    match = snapshot.match
    if (
        snapshot.is_rescue
        and connection.execute(SELECT_IN_PLAY, {"game": match.game.id}).fetchone()
    ):
        return None
    stored = connection.execute("SELECT * FROM games WHERE id = ?", (match.id,)).fetchone()
    if stored is None and seen is None:
        return add_game(connection, snapshot)
    if seen is None and _goes_on_from(stored, match):
        seen = stored["revision"]  # Another copy has rescued this game, as it stood earlier.
    if stored is None or stored["revision"] != seen or stored["status"] == "abandoned":
        return None
    if stored["status"] == "finished":
        return seen if match.state.over else None
    revision: int = stored["revision"] + 1
    connection.execute(
        """UPDATE games SET revision = :revision, status = :status, played_at = :played_at,
               hinted = :hinted, scores = :scores, moves = :moves
           WHERE id = :id""",
        {"id": match.id, "revision": revision, **_progress(snapshot)},
    )
    _add_to_records(connection, snapshot)
    return revision


def _goes_on_from(row: sqlite3.Row, match: Match[Any]) -> bool:
    try:
        earlier = read_match(row)
    except DECODING_ERRORS:
        return False
    return match.moves[: len(earlier.moves)] == earlier.moves and match.hinted >= earlier.hinted


def add_game(connection: sqlite3.Connection, snapshot: Snapshot) -> int:
    """Store a new game in place of any unfinished one. Returns its revision."""
    match = snapshot.match
    for unfinished in connection.execute(SELECT_IN_PLAY, {"game": match.game.id}).fetchall():
        abandon(connection, unfinished)
    columns: Columns = {
        "id": match.id,
        "game": match.game.id,
        "variant": match.variant,
        "players": json.dumps([player_to_json(player) for player in match.players]),
        "seed": str(match.seed),  # Match takes any seed, however large.
        "seed_given": match.seed_given,
        "revision": 1,
        "started_at": snapshot.played_at,
    }
    _insert(connection, "games", columns | _progress(snapshot))
    _add_to_records(connection, snapshot)
    return 1


def abandon(connection: sqlite3.Connection, row: sqlite3.Row) -> None:
    connection.execute("UPDATE games SET status = 'abandoned' WHERE number = ?", (row["number"],))
    # Its dice count too: it is the unlucky games that people give up.
    with suppress(*DECODING_ERRORS):
        _add_faces(connection, faces_rolled(read_match(row)))


def read_match(row: sqlite3.Row) -> Match[Any]:
    """Replay a row of the games table. Raises one of DECODING_ERRORS if that cannot be done."""
    match = replace(
        Match.new(GAMES[row["game"]], read_players(row), row["variant"], int(row["seed"])),
        id=str(row["id"]),
        seed_given=bool(row["seed_given"]),
        hinted=frozenset(map(int, json.loads(row["hinted"]))),
    ).replay(read_moves(row))
    if match.state.over != (row["status"] == "finished"):
        raise ValueError(f"the moves are not those of a game that is {row['status']}")
    if not isinstance(row["revision"], int):
        raise ValueError(f"{row['revision']!r} is not a revision")
    return match


def read_players(row: sqlite3.Row) -> tuple[Player, ...]:
    return tuple(map(player_from_json, json.loads(row["players"])))


def read_scores(row: sqlite3.Row) -> tuple[int, ...]:
    return tuple(map(int, json.loads(row["scores"])))


def read_moves(row: sqlite3.Row) -> list[str]:
    return str(row["moves"]).splitlines()


def read_time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def _progress(snapshot: Snapshot) -> Columns:
    """The columns that change in play."""
    match = snapshot.match
    return {
        "status": "finished" if match.state.over else "playing",
        "played_at": snapshot.played_at,
        "hinted": json.dumps(sorted(match.hinted)),
        "scores": json.dumps(match.state.scores),
        "moves": "\n".join(map(str, match.moves)),
    }


def _add_to_records(connection: sqlite3.Connection, snapshot: Snapshot) -> None:
    for columns in snapshot.results:
        _insert(connection, "results", {**columns, "finished_at": snapshot.played_at})
    _add_faces(connection, snapshot.faces)


def _add_faces(connection: sqlite3.Connection, faces: FaceTally) -> None:
    connection.executemany(
        """INSERT INTO faces VALUES (?, ?, ?)
           ON CONFLICT (by_person, face) DO UPDATE SET times = times + excluded.times""",
        [(by_person, face, times) for (by_person, face), times in faces.items()],
    )


def _insert(connection: sqlite3.Connection, table: str, columns: Columns) -> None:
    names, places = ", ".join(columns), ", ".join("?" * len(columns))
    connection.execute(f"INSERT INTO {table} ({names}) VALUES ({places})", (*columns.values(),))
