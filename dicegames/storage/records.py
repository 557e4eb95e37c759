"""Leaderboards and past games. Each is a query; none changes a game."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime
from sqlite3 import Connection, Row
from typing import Any, NamedTuple

from dicegames.match import Occasion, Player
from dicegames.rules.game import Game
from dicegames.rules.games import GAMES
from dicegames.storage import details
from dicegames.storage.errors import DECODING_ERRORS
from dicegames.storage.games import FINISHED
from dicegames.storage.players import players_from_text, read_player

BOARD_LENGTH = 10
_DATES = (86_400, 32_503_680_000)
"""From 1970 to 3000, which every system can put into any time zone."""


def readable[T](rows: Iterable[Row], decode: Callable[[Row], T]) -> list[T]:
    """A row of nonsense is left out, and does not take the others with it."""
    decoded = []
    for row in rows:
        with suppress(*DECODING_ERRORS):
            decoded.append(decode(row))
    return decoded


def read_date(seconds: object) -> datetime | None:
    """None for what cannot be shown as a date."""
    if isinstance(seconds, int | float) and _DATES[0] <= seconds <= _DATES[1]:
        return datetime.fromtimestamp(seconds, UTC)
    return None


class Total(NamedTuple):
    rank: int
    player: Player
    total: int
    played_at: datetime | None
    match_id: str
    seat: int


def best_totals(connection: Connection, game: Game[Any], variant: str) -> list[Total]:
    """The top ten of one variant. Equal totals share a rank, and the first stored is on top."""
    rows = connection.execute(
        """SELECT rank() OVER (ORDER BY total DESC) AS rank, player, total, best.played_at, id, seat
           FROM (SELECT * FROM seats WHERE ranked AND game = ? AND variant = ?
                 ORDER BY total DESC, number, seat LIMIT ?) AS best
           JOIN people USING (person) JOIN games USING (number)
           ORDER BY total DESC, number, seat""",
        (game.id, variant, BOARD_LENGTH),
    )
    return readable(
        rows,
        lambda row: Total(
            row["rank"],
            read_player(row),
            int(row["total"]),
            read_date(row["played_at"]),
            str(row["id"]),
            int(row["seat"]),
        ),
    )


class Standing(NamedTuple):
    rank: int | None
    """None if the total is not on the board."""
    personal_best: bool
    """It beats all the person's other ranked totals, and there is at least one."""


def standings(
    connection: Connection, game: Game[Any], variant: str, match_id: str
) -> dict[int, Standing]:
    """By seat, where a game's ranked totals stand."""
    board = best_totals(connection, game, variant)
    ranks = {entry.seat: entry.rank for entry in board if entry.match_id == match_id}
    rows = connection.execute(
        """SELECT seat, total > (
               SELECT max(total) FROM seats WHERE ranked AND number != own.number
               AND (person, game, variant) = (own.person, own.game, own.variant)) AS is_best
           FROM seats AS own WHERE ranked AND number = (SELECT number FROM games WHERE id = ?)""",
        (match_id,),
    )
    return {seat: Standing(ranks.get(seat), bool(is_best)) for seat, is_best in rows}


class Wins(NamedTuple):
    rank: int
    player: Player
    won: int
    played: int
    unfinished: int
    match_id: str
    """Of the latest that is ranked."""
    seat: int


def most_wins(connection: Connection, game: Game[Any]) -> list[Wins]:
    """Equal wins share a rank, and whoever needed fewer games is on top."""
    rows = connection.execute(
        """SELECT rank() OVER (ORDER BY wins DESC) AS rank, player, wins, played, unfinished, id,
               (SELECT min(seat) FROM seats WHERE number = latest AND person = career.person)
                   AS seat
           FROM (SELECT person, total(ranked AND won) AS wins, total(ranked) AS played,
                     total(status = 'abandoned') AS unfinished,
                     max(CASE WHEN ranked THEN number END) AS latest
                 FROM seats WHERE person IN (SELECT person FROM people) AND game = ?
                 GROUP BY person) AS career
           JOIN people USING (person) JOIN games ON number = latest
           ORDER BY wins DESC, played + unfinished, latest, seat""",
        (game.id,),
    )
    return readable(
        rows,
        lambda row: Wins(
            row["rank"],
            read_player(row),
            int(row["wins"]),
            int(row["played"]),
            int(row["unfinished"]),
            str(row["id"]),
            int(row["seat"]),
        ),
    )


class PastGame(NamedTuple):
    match_id: str
    game: Game[Any]
    variant: str
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    played_at: datetime | None
    finished: bool
    occasion: Occasion
    seed: int


def past_games(connection: Connection, offset: int, limit: int) -> list[PastGame]:
    """Finished and abandoned games, newest first."""
    rows = connection.execute(
        """SELECT * FROM games WHERE status != 'playing'
           ORDER BY played_at DESC, number DESC LIMIT ? OFFSET ?""",
        (limit, offset),
    )
    return readable(rows, _past_game)


def has_finished(connection: Connection, game: Game[Any]) -> bool:
    query = "SELECT 1 FROM seats WHERE game = ? AND status = 'finished' LIMIT 1"
    return connection.execute(query, (game.id,)).fetchone() is not None


def past_game_count(connection: Connection) -> int:
    query = "SELECT count(*) FROM games WHERE status != 'playing'"
    return int(connection.execute(query).fetchone()[0])


def _past_game(row: Row) -> PastGame:
    game, players = GAMES[row["game"]], players_from_text(row["players"])
    scores = tuple(map(int, json.loads(row["scores"])))
    game.start(len(players), row["variant"])  # The rules refuse an impossible table.
    if len(scores) != len(players):
        raise ValueError("there is not one score for each player")
    played_at, finished = read_date(row["played_at"]), row["status"] == FINISHED
    return PastGame(
        str(row["id"]),
        game,
        row["variant"],
        players,
        scores,
        played_at,
        finished,
        details.occasion(row),
        int(row["seed"]),
    )
