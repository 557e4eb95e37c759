"""Leaderboards, statistics and past games. Each is a query; none changes a game."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from sqlite3 import Row
from typing import Any, NamedTuple, TypeVar

from dicegames.match import Level, Match, Player
from dicegames.rules.dice import FACES
from dicegames.rules.game import Game
from dicegames.rules.games import GAMES
from dicegames.storage.games import read_players, read_scores, read_time
from dicegames.storage.players import person_key, player_from_json
from dicegames.storage.schema import DECODING_ERRORS, FIGURES
from dicegames.storage.store import Store

T = TypeVar("T")

BOARD_LENGTH = 10
HISTORY_LENGTH = 50


class Entry(NamedTuple):
    match_id: str
    seat: int
    player: Player
    total: int
    finished_at: datetime


def best_totals(store: Store, game: Game[Any], variant: str) -> list[Entry]:
    """The top ten of one variant. Of equal totals, the earlier ranks first."""
    rows = store.query(
        """SELECT * FROM results WHERE ranked AND game = :game AND variant = :variant
           ORDER BY total DESC, finished_at, number LIMIT :length""",
        game=game.id,
        variant=variant,
        length=BOARD_LENGTH,
    )
    return _readable(
        rows,
        lambda row: Entry(
            str(row["match_id"]),
            int(row["seat"]),
            _player(row),
            int(row["total"]),
            read_time(row["finished_at"]),
        ),
    )


class Standing(NamedTuple):
    rank: int
    personal_best: bool
    """It beats the person's earlier ranked totals, and there was at least one."""


def standing(store: Store, match: Match[Any], seat: int) -> Standing | None:
    """Where a finished game's total stands among the best. None if it is not on it."""
    rivals = "FROM results WHERE ranked AND game = this.game AND variant = this.variant"
    earlier = "(finished_at, number) < (this.finished_at, this.number)"
    rows = store.query(
        f"""SELECT
                (SELECT count(*) {rivals} AND total >= this.total
                    AND (total > this.total OR {earlier})) AS ahead,
                total > (SELECT max(total) {rivals} AND person = this.person AND {earlier}) AS best
            FROM results AS this
            WHERE match_id = :id AND seat = :seat AND ranked""",
        id=match.id,
        seat=seat,
    )
    return Standing(rows[0]["ahead"] + 1, bool(rows[0]["best"])) if rows else None


class WinsEntry(NamedTuple):
    player: Player
    won: int
    played: int
    latest_match_id: str
    latest_seat: int


def most_wins(store: Store, game: Game[Any]) -> list[WinsEntry]:
    """Most matches won first; of equals, whoever needed fewer."""
    rows = store.query(
        """SELECT player, match_id, seat, wins, played FROM results JOIN (
               SELECT max(number) AS number, total(won) AS wins, count(*) AS played
               FROM results WHERE ranked AND game = :game GROUP BY person
           ) USING (number)
           ORDER BY wins DESC, played, number""",
        game=game.id,
    )
    return _readable(
        rows,
        lambda row: WinsEntry(
            _player(row), int(row["wins"]), row["played"], str(row["match_id"]), int(row["seat"])
        ),
    )


def people(store: Store) -> list[Player]:
    """Everyone who has finished a game, as last spelled, most recent first."""
    rows = store.query(
        """SELECT player FROM results
           WHERE number IN (SELECT max(number) FROM results GROUP BY person)
           ORDER BY finished_at DESC, number DESC"""
    )
    return _readable(rows, _player)


class Record(NamedTuple):
    """Games in which a person ended above, level with or below a level's best computer player."""

    won: int = 0
    drawn: int = 0
    lost: int = 0


class Point(NamedTuple):
    finished_at: datetime
    figures: dict[str, float]
    """The "total", and the game's own figures."""


class Statistics(NamedTuple):
    games: int
    wins: int
    """Games won outright. A solo game is not one."""
    best: int | None
    mean: float | None
    means: dict[str, float]
    """Of the game's own figures."""
    records: dict[Level, Record]
    history: list[Point]


def statistics(store: Store, player: Player, game: Game[Any], variant: str | None) -> Statistics:
    """One person's finished games, ranked or not, in one variant or (None) in all."""

    def select(columns: str, order: str = "") -> list[Row]:
        return store.query(
            f"""SELECT {columns} FROM results WHERE person = :person AND game = :game
                AND (:variant IS NULL OR variant = :variant) {order}""",
            person=person_key(player),
            game=game.id,
            variant=variant,
        )

    outcomes = ", ".join(
        f"total(lead_over_{level} {sign} 0) AS '{level} {sign}'"
        for level in Level
        for sign in ">=<"
    )
    means = ", ".join(f"avg({name}) AS {name}" for name in FIGURES)
    sums = select(
        f"""count(*) AS games, total(won > 0) AS wins, max(CAST(total AS INTEGER)) AS best,
            avg(total) AS mean, {means}, {outcomes}"""
    )
    if not sums:
        return Statistics(0, 0, None, None, {}, dict.fromkeys(Level, Record()), [])
    (row,) = sums
    latest = select("*", f"ORDER BY finished_at DESC, number DESC LIMIT {HISTORY_LENGTH}")
    return Statistics(
        games=row["games"],
        wins=int(row["wins"]),
        best=row["best"],
        mean=row["mean"],
        means=_figures(row, FIGURES),
        records={
            level: Record(*(int(row[f"{level} {sign}"]) for sign in ">=<")) for level in Level
        },
        history=_readable(reversed(latest), _point),
    )


class FaceCounts(NamedTuple):
    """How often each face, 1 to 6, has come up."""

    people: tuple[int, ...]
    computers: tuple[int, ...]


def face_counts(store: Store) -> FaceCounts:
    """The dice of finished and abandoned games."""
    rows = store.query("SELECT * FROM faces")
    times = dict(_readable(rows, lambda row: ((row["by_person"], row["face"]), int(row["times"]))))
    return FaceCounts(
        people=tuple(times.get((True, face), 0) for face in FACES),
        computers=tuple(times.get((False, face), 0) for face in FACES),
    )


class PastGame(NamedTuple):
    match_id: str
    game: Game[Any]
    variant: str
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    played_at: datetime
    finished: bool


def past_games(store: Store, offset: int, limit: int) -> list[PastGame]:
    """Finished and abandoned games, newest first."""
    rows = store.query(
        """SELECT * FROM games WHERE status != 'playing'
           ORDER BY played_at DESC, number DESC LIMIT :limit OFFSET :offset""",
        limit=limit,
        offset=offset,
    )
    return _readable(rows, _past_game)


def past_game_count(store: Store) -> int:
    rows = store.query("SELECT count(*) FROM games WHERE status != 'playing'")
    return int(rows[0][0]) if rows else 0


def _readable(rows: Iterable[Row], decode: Callable[[Row], T]) -> list[T]:
    """A row of nonsense is left out, and does not take the others with it."""
    decoded = []
    for row in rows:
        with suppress(*DECODING_ERRORS):
            decoded.append(decode(row))
    return decoded


def _player(row: Row) -> Player:
    return player_from_json(json.loads(row["player"]))


def _point(row: Row) -> Point:
    return Point(read_time(row["finished_at"]), _figures(row, ("total", *FIGURES)))


def _figures(row: Row, names: Iterable[str]) -> dict[str, float]:
    return {name: float(row[name]) for name in names if row[name] is not None}


def _past_game(row: Row) -> PastGame:
    game, players, scores = GAMES[row["game"]], read_players(row), read_scores(row)
    game.start(len(players), row["variant"])  # The rules refuse an impossible table.
    if len(scores) != len(players):
        raise ValueError("there is not one score for each player")
    played_at, finished = read_time(row["played_at"]), row["status"] == "finished"
    return PastGame(str(row["id"]), game, row["variant"], players, scores, played_at, finished)
