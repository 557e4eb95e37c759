"""A person's record at today's dice."""

from dataclasses import replace
from datetime import date, datetime
from sqlite3 import Connection, Row
from typing import Any, NamedTuple

from dicegames.match import Match, Occasion, Player
from dicegames.same_dice import daily
from dicegames.storage.games import FINISHED
from dicegames.storage.players import person_key
from dicegames.storage.records import read_date, readable
from dicegames.storage.store import Store


class Day(NamedTuple):
    """One try."""

    match_id: str
    total: int
    is_finished: bool
    is_on_time: bool
    """It was begun on its own day."""
    is_begun: bool
    """A die has been rolled in it."""
    played_at: datetime | None = None


class Days(dict[date, Day]):
    @property
    def counted(self) -> list[date]:
        """Those that make a streak."""
        return [day for day, tried in self.items() if tried.is_finished and tried.is_on_time]

    def next_up(self, today: date) -> date:
        """Today, unless yesterday's game ran past midnight."""
        last = self.get(today - daily.DAY)
        is_running = (
            last
            and last.is_on_time
            and last.is_begun
            and not last.is_finished
            and today not in self
        )
        return today - daily.DAY if is_running else today


def of(store: Store, person: Player) -> Days:
    days = store.read(stored, person)
    for match in store.unsaved.values():
        if (day := daily.day_played(match)) and _is_of(match, person):
            is_on_time = match.occasion is Occasion.DAILY
            days[day] = Day(
                match.id, match.state.scores[0], match.state.over, is_on_time, bool(match.moves)
            )
    return days


def stored(connection: Connection, person: Player) -> Days:
    """Merged files or people may bring two tries of a day. The first that was finished counts."""
    # SQLite uses a partial index only if the query repeats its condition.
    rows = connection.execute(
        """SELECT seed, id, total, games.status, games.occasion, games.played_at,
               moves != '' AS is_begun
           FROM games INDEXED BY occasions CROSS JOIN seats USING (number)
           WHERE games.occasion != '' AND games.occasion IN (?, ?) AND person = ?
               AND games.status != 'abandoned'
           ORDER BY games.status = 'finished', games.played_at DESC""",
        (*daily.OCCASIONS, person_key(person)),
    )
    return Days((day, tried) for day, tried in readable(rows, _day) if day)


def _day(row: Row) -> tuple[date | None, Day]:
    is_finished, is_on_time = row["status"] == FINISHED, row["occasion"] == Occasion.DAILY
    tried = Day(
        row["id"],
        int(row["total"]),
        is_finished,
        is_on_time,
        bool(row["is_begun"]),
        read_date(row["played_at"]),
    )
    return daily.day_of(int(row["seed"])), tried


def _is_of(match: Match[Any], person: Player) -> bool:
    return person_key(match.players[0]) == person_key(person)


def game_of(store: Store, person: Player, day: date | None = None) -> Match[Any]:
    """The person's one game of a day, which is begun if there is none. By default, the next up."""
    days = of(store, person)
    day = day or days.next_up(daily.today())
    fresh = daily.new_match(person, day)
    if day in days and (match := store.load(days[day].match_id)):
        if match.moves or match.occasion is fresh.occasion:
            return match
        store.delete_game(match.id)  # Opened on its day but never rolled, it is now late.
        fresh = replace(fresh, rivals=match.rivals)
    store.save(fresh)
    return fresh
