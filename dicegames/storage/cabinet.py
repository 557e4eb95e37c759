"""The medals that a person has, and the games that earned them."""

from collections.abc import Iterable
from datetime import datetime
from sqlite3 import Connection
from typing import Any, NamedTuple

from dicegames import medals
from dicegames.match import Match, Player
from dicegames.same_dice import daily
from dicegames.storage import days, games
from dicegames.storage.players import person_key
from dicegames.storage.records import read_date, readable
from dicegames.storage.store import Store


class Award(NamedTuple):
    match_id: str
    seat: int
    played_at: datetime | None


def add(connection: Connection, number: int, earned: Iterable[tuple[int, str]]) -> None:
    """Each medal comes with its seat."""
    connection.executemany(
        """INSERT OR IGNORE INTO medals
           SELECT number, seat, ?, person, played_at FROM seats WHERE number = ? AND seat = ?""",
        [(medal, number, seat) for seat, medal in earned],
    )


def of(connection: Connection, person: Player) -> dict[str, Award]:
    """By medal, the first game to earn it. Games that wait in the backlog are not counted yet."""
    rows = connection.execute(
        """SELECT medal, id, seat, first FROM (
               SELECT medal, number, seat, min(played_at) AS first FROM medals
               WHERE person = ? GROUP BY medal)
           JOIN games USING (number)""",
        (person_key(person),),
    )
    awards = dict(readable(rows, lambda r: (r[0], Award(str(r[1]), int(r[2]), read_date(r[3])))))
    # A week of daily games takes more than one log, so `medals.earned` cannot find it.
    tries = days.stored(connection, person)
    for day, length in daily.runs(tries.counted).items():
        if length == daily.WEEK:
            awards.setdefault("week", Award(tries[day].match_id, 0, tries[day].played_at))
    return awards


def award(store: Store, match: Match[Any], *, has_just_ended: bool) -> list[tuple[int, str]]:
    """Store a game's medals at once. Returns the new ones, each with its seat."""
    had = {seat: store.read(of, match.players[seat]) for seat in match.people}
    new = {(n, medal) for n in had for medal in medals.earned(match, n) if medal not in had[n]}
    if has_just_ended:  # The backlog may have got there first.
        new |= {(n, medal) for n in had for medal in had[n] if had[n][medal].match_id == match.id}

    def write(connection: Connection) -> None:
        if row := games.find(connection, match.id):
            add(connection, row["number"], new)

    if new:
        store.database.write(write)
    return sorted(new)
