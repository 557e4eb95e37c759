"""What a game adds to the records. It is worked out once, so that no query has to replay a log."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from dicegames.match import Match, Player
from dicegames.rules.dice import FACES, PLACES, Roll
from dicegames.storage.errors import DECODING_ERRORS
from dicegames.storage.players import person_key, player_to_json, players_from_text


def write(connection: sqlite3.Connection, game: sqlite3.Row) -> None:
    """Give a row of `games` its seats, and put its people on the roster. Nonsense gets none."""
    with suppress(*DECODING_ERRORS):
        players = players_from_text(game["players"])
        rows = list(_seats(game, players))
        connection.executemany(f"REPLACE INTO seats VALUES ({', '.join('?' * 11)}, NULL)", rows)
        for player in players:
            add_person(connection, player)


def _seats(game: sqlite3.Row, players: tuple[Player, ...]) -> Iterator[tuple[object, ...]]:
    scores, hinted = list(map(int, json.loads(game["scores"]))), json.loads(game["hinted"])
    # To replace a game before its first roll is not to leave it unfinished.
    status = "unplayed" if game["status"] == "abandoned" and not game["moves"] else game["status"]
    is_finished = status == "finished"
    for seat, (player, total) in enumerate(zip(players, scores, strict=True)):
        is_ranked = is_finished and player.can_be_ranked and seat not in hinted
        others = scores[:seat] + scores[seat + 1 :]
        yield (
            *(game["number"], seat, person_key(player)),
            *(game["game"], game["variant"], game["occasion"], status, game["played_at"]),
            is_ranked and not game["seed_given"],
            total,
            is_finished and bool(others) and total > max(others),
        )


def add_person(connection: sqlite3.Connection, player: Player) -> None:
    if player.can_be_ranked:
        row = (person_key(player), json.dumps(player_to_json(player)))
        connection.execute("INSERT OR IGNORE INTO people VALUES (?, ?)", row)


def count_faces(connection: sqlite3.Connection, number: int, match: Match[Any]) -> None:
    """A roll lists all five faces, but the held ones were not rolled."""
    times = Counter(
        (before.seat, move.faces[place])
        for before, move, _ in match.history()
        if isinstance(move, Roll)
        for place in PLACES
        if place not in before.held
    )
    rows = [
        (
            number,
            match.dice_seat + seat,
            str(match.seed),
            player.is_person,
            *(times[seat, face] for face in FACES),
        )
        for seat, player in enumerate(match.players)
    ]
    connection.executemany("REPLACE INTO faces VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
