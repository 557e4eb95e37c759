"""A match to its row, and back."""

import json
import re
import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from dicegames.match import Match
from dicegames.rules.games import GAMES
from dicegames.storage import details, seats
from dicegames.storage.players import players_from_text, players_to_text

PLAYING, FINISHED, ABANDONED = "playing", "finished", "abandoned"


def find(connection: sqlite3.Connection, match_id: str) -> sqlite3.Row | None:
    return next(connection.execute("SELECT * FROM games WHERE id = ?", (match_id,)), None)


def numbered(connection: sqlite3.Connection, number: int) -> sqlite3.Row | None:
    return next(connection.execute("SELECT * FROM games WHERE number = ?", (number,)), None)


def in_play(connection: sqlite3.Connection, game_id: str) -> sqlite3.Row | None:
    query = "SELECT * FROM games WHERE game = ? AND occasion = '' AND status = 'playing'"
    return next(connection.execute(query, (game_id,)), None)


def displaced_by(connection: sqlite3.Connection, new: Match[Any]) -> sqlite3.Row | None:
    """The game that cannot be in play beside a new one."""
    return None if new.occasion else in_play(connection, new.game.id)


def count(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])


def read_match(row: sqlite3.Row) -> Match[Any]:
    """Replay a row. Raises one of DECODING_ERRORS if that cannot be done."""
    players = players_from_text(row["players"])
    match = replace(
        Match.new(GAMES[row["game"]], players, row["variant"], int(row["seed"])),
        id=str(row["id"]),
        seed_given=bool(row["seed_given"]),
        hinted=read_hints(row),
        occasion=details.occasion(row),
        **details.read(row),
    ).replay(read_log(row))
    if match.state.over != (row["status"] == FINISHED):
        raise ValueError(f"the moves are not those of a game that is {row['status']}")
    return match


def read_log(row: sqlite3.Row) -> list[str]:
    return str(row["moves"]).splitlines()


def read_hints(row: sqlite3.Row) -> frozenset[int]:
    """The seats that took one. However garbled the list is, it costs no game."""
    return frozenset(map(int, re.findall("[0-9]", str(row["hinted"]))))


def save(
    connection: sqlite3.Connection, match: Match[Any], now: float, undone: Match[Any] | None
) -> bool:
    """Store a game as it stands, unless that would lose what another copy has done in it.

    After an undo, `undone` is the match as it was before.
    """
    stored = find(connection, match.id)
    if stored is None:
        if replaced := displaced_by(connection, match):
            abandon(connection, replaced)
        add(connection, match, now, now)
        return True
    if stored["status"] == ABANDONED or not _has_seen(undone or match, stored):
        return False
    if stored["status"] == PLAYING:
        update(connection, stored, match, now)
    else:
        add_rivals(connection, stored, match.rivals)
    return True


def add_rivals(connection: sqlite3.Connection, row: sqlite3.Row, codes: Sequence[str]) -> bool:
    """Returns whether any was new."""
    rivals = details.rivals(row, *codes)
    if rivals == details.rivals(row):
        return False
    text = details.to_text(details.read(row) | {"rivals": rivals})
    connection.execute("UPDATE games SET details = ? WHERE number = ?", (text, row["number"]))
    if row["status"] == FINISHED:  # It may have earned a medal.
        _add_to_backlog(connection, row["number"])
    return True


def _has_seen(match: Match[Any], stored: sqlite3.Row) -> bool:
    """Whether the match has every move and hint of the row."""
    log = read_log(stored)
    return list(map(str, match.moves[: len(log)])) == log and match.hinted >= read_hints(stored)


def add(
    connection: sqlite3.Connection,
    match: Match[Any],
    started_at: float | None,
    played_at: float | None,
    *,
    abandoned: bool = False,
) -> None:
    columns = _progress(match, played_at, abandoned) | {
        "id": match.id,
        "game": match.game.id,
        "variant": match.variant,
        "occasion": match.occasion.value,
        "players": players_to_text(match.players),
        "seed": str(match.seed),  # Match takes any seed, however large.
        "seed_given": match.seed_given,
        "started_at": started_at,
    }
    names, places = ", ".join(columns), ", ".join(f":{name}" for name in columns)
    added = connection.execute(f"INSERT INTO games ({names}) VALUES ({places})", columns)
    assert added.lastrowid
    _add_to_records(connection, added.lastrowid, match)


def update(
    connection: sqlite3.Connection,
    stored: sqlite3.Row,
    match: Match[Any],
    played_at: float | None,
    *,
    abandoned: bool = False,
) -> None:
    """The players stay as they are stored, since one may have been renamed."""
    number, match = stored["number"], replace(match, rivals=details.rivals(stored, *match.rivals))
    columns = _progress(match, played_at, abandoned)
    changes = ", ".join(f"{name} = :{name}" for name in columns)
    connection.execute(f"UPDATE games SET {changes} WHERE number = :n", columns | {"n": number})
    if columns["status"] != PLAYING:
        _add_to_records(connection, number, match)


def abandon(connection: sqlite3.Connection, row: sqlite3.Row) -> None:
    connection.execute("UPDATE games SET status = 'abandoned' WHERE number = ?", (row["number"],))
    _add_to_records(connection, row["number"], None)


def delete_where(connection: sqlite3.Connection, condition: str, *values: object) -> bool:
    """Delete the games that meet a condition in SQL, with all that was derived from them."""
    numbers = connection.execute(f"SELECT number FROM games WHERE {condition}", values).fetchall()
    for table in ("games", "seats", "faces", "mistakes", "medals", "backlog"):
        connection.executemany(f"DELETE FROM {table} WHERE number = ?", numbers)
    return True


def _progress(match: Match[Any], played_at: float | None, abandoned: bool) -> dict[str, object]:
    """The columns that change in play."""
    return {
        "status": FINISHED if match.state.over else ABANDONED if abandoned else PLAYING,
        "played_at": played_at,
        "hinted": json.dumps(sorted(match.hinted)),
        "details": details.to_text(details.of(match)),
        "scores": json.dumps(match.state.scores),
        "moves": "\n".join(map(str, match.moves)),
    }


def _add_to_records(connection: sqlite3.Connection, number: int, match: Match[Any] | None) -> None:
    row = numbered(connection, number)
    assert row
    seats.write(connection, row)
    if row["status"] != PLAYING:
        # An abandoned game's dice count too: it is the unlucky games that people give up.
        if match:
            seats.count_faces(connection, number, match)
        _add_to_backlog(connection, number)


def _add_to_backlog(connection: sqlite3.Connection, number: int) -> None:
    connection.execute("INSERT OR IGNORE INTO backlog VALUES (?)", (number,))
