"""Today's dice: one solo game a day, whose seed is the date."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date, timedelta
from typing import Any, Protocol

from dicegames.match import Match, Occasion, Player
from dicegames.rules.yacht import YACHT

GAME, VARIANT = YACHT, "normal"
FIRST_DAY = date(2027, 1, 1)
"""The calendar goes back to here."""
OCCASIONS = (Occasion.DAILY, Occasion.LATE)
DAY = timedelta(days=1)
WEEK = 7


def today() -> date:
    """In the player's time zone."""
    return date.today()


def seed_of(day: date) -> int:
    """Everyone must get the same dice in every version, so this can never change."""
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(seed: int) -> date | None:
    try:
        return date(seed // 10_000, seed // 100 % 100, seed % 100)
    except ValueError, OverflowError:
        return None


class Game(Protocol):
    """A match, or the summary of a past one."""

    @property
    def occasion(self) -> Occasion: ...
    @property
    def seed(self) -> int: ...


def day_played(game: Game) -> date | None:
    """None if it is not a game of a day's dice."""
    return day_of(game.seed) if game.occasion in OCCASIONS else None


def new_match(person: Player, day: date) -> Match[Any]:
    occasion = Occasion.LATE if day < today() else Occasion.DAILY
    return replace(Match.new(GAME, [person], VARIANT, seed_of(day)), occasion=occasion)


def runs(days: Collection[date]) -> dict[date, int]:
    """For each of the days, in order, how many days in a row end with it."""
    lengths: dict[int, int] = {}
    for number in sorted(day.toordinal() for day in days):
        lengths[number] = lengths.get(number - 1, 0) + 1
    return {date.fromordinal(number): length for number, length in lengths.items()}


def streak(days: Collection[date], now: date) -> int:
    """It is not broken until today is over. After a flight west, it may end tomorrow."""
    lengths = runs(days)
    return max(lengths.get(day, 0) for day in (now - DAY, now, now + DAY))
