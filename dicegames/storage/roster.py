"""The people who play here. Each change takes their past games, and games in play, with it."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from dicegames.match import GUEST, Player
from dicegames.storage import games, notes, seats
from dicegames.storage.errors import DECODING_ERRORS
from dicegames.storage.players import person_key, players_from_text, players_to_text, read_player


class Person(NamedTuple):
    player: Player
    past_games: int
    """Finished or abandoned."""


def everyone(connection: sqlite3.Connection, seated: Iterable[Player] = ()) -> list[Person]:
    """Whoever played last comes first. The `seated` count even if they have never played."""
    # After a merge, a person may have two seats in a game. Naming each status lets the index serve.
    theirs = "FROM seats WHERE person = people.person AND status"
    rows = connection.execute(
        f"""SELECT person, player, (SELECT count(DISTINCT number) {theirs} = 'finished')
                + (SELECT count(DISTINCT number) {theirs} = 'abandoned') AS games
            FROM people ORDER BY (
                SELECT max(number) {theirs} IN ('playing', 'unplayed', 'finished', 'abandoned')
            ) DESC, person"""
    )
    found = {}
    for row in rows:
        with suppress(*DECODING_ERRORS):
            found[row["person"]] = Person(read_player(row), int(row["games"]))
    for player in seated:
        if player.can_be_ranked:
            found.setdefault(person_key(player), Person(player, 0))
    return list(found.values())


def add(connection: sqlite3.Connection, players: Iterable[Player]) -> bool:
    for player in players:
        seats.add_person(connection, player)
    return True


def flags(connection: sqlite3.Connection) -> dict[str, str]:
    """By their keys, the flags of those who have picked one."""
    return {key: str(flag) for key, flag in notes.read_everyones(connection, "flag").items()}


def set_flag(connection: sqlite3.Connection, player: Player, flag: str) -> bool:
    notes.write(connection, "flag", flag, player)
    return add(connection, [player])


def rename(connection: sqlite3.Connection, old: Player, new: Player) -> bool:
    """If someone has the new name already, the two become one."""
    _reseat(connection, old, new)
    keys = (person_key(new), person_key(old))
    connection.execute("UPDATE OR IGNORE notes SET person = ? WHERE person = ?", keys)
    _forget(connection, old, notes_too=keys[0] != keys[1])
    return add(connection, [new])


def remove(connection: sqlite3.Connection, player: Player) -> bool:
    """Their games go, but for those in which someone else played. There they become a guest."""
    played_alone = """number IN (SELECT number FROM seats AS own WHERE person = ? AND NOT EXISTS (
        SELECT 1 FROM seats JOIN people USING (person)
        WHERE number = own.number AND person != own.person))"""
    games.delete_where(connection, played_alone, person_key(player))
    connection.execute("UPDATE seats SET ranked = 0 WHERE person = ?", (person_key(player),))
    _reseat(connection, player, GUEST)
    _forget(connection, player, notes_too=True)
    return True


def _reseat(connection: sqlite3.Connection, old: Player, new: Player) -> None:
    key = person_key(old)
    played = connection.execute(
        "SELECT DISTINCT number, players FROM seats JOIN games USING (number) WHERE person = ?",
        (key,),
    )
    for number, text in played.fetchall():
        with suppress(*DECODING_ERRORS):
            players = (new if person_key(each) == key else each for each in players_from_text(text))
            change = (players_to_text(players), number)
            connection.execute("UPDATE games SET players = ? WHERE number = ?", change)
    for table in ("seats", "medals", "mistakes"):
        connection.execute(
            f"UPDATE {table} SET person = ? WHERE person = ?", (person_key(new), key)
        )


def _forget(connection: sqlite3.Connection, player: Player, *, notes_too: bool) -> None:
    for table in ("people", "notes") if notes_too else ("people",):
        connection.execute(f"DELETE FROM {table} WHERE person = ?", (person_key(player),))
