"""Meet a friend's code with a game on the same dice: one that was played, or a new one."""

from datetime import UTC, date, datetime
from sqlite3 import Connection
from typing import Any, NamedTuple

from dicegames.match import Match, Player
from dicegames.same_dice import codes, daily
from dicegames.same_dice.challenge import GAME, Challenge
from dicegames.same_dice.comparison import facing, friends_games
from dicegames.storage import days, details
from dicegames.storage.players import person_key
from dicegames.storage.records import read_date
from dicegames.storage.store import Store

_MOST_GAMES_OF_A_SEED = 20


class Seat(NamedTuple):
    """Someone's part in a game here that has a challenge's dice."""

    match: Match[Any]
    number: int

    @property
    def person(self) -> Player:
        return self.match.players[self.number]


class Offer(NamedTuple):
    challenge: Challenge
    seats: list[Seat]
    """Finished games first."""
    sender: Seat | None
    """The challenge's own game, if it was played here."""

    @property
    def day(self) -> date | None:
        """If these are the dice of a day. A friend's date may be ahead of ours."""
        variant, seed, seat, *_rest = self.challenge
        day = daily.day_of(seed) if (variant.id, seat) == (daily.VARIANT, 0) else None
        return day if day and daily.FIRST_DAY <= day <= daily.today() + daily.DAY else None

    def likely_player(self, host: Player) -> Player:
        """A reply is for whoever first played its dice. Any other code is for the host."""
        firsts = (each.person for each in self.seats if not (each.match.occasion or self.sender))
        return host if self.seat_of(host) else next(firsts, host)

    def seat_of(self, person: Player) -> Seat | None:
        key = person_key(person)
        return next((each for each in self.seats if person_key(each.person) == key), None)

    def is_from(self, person: Player) -> bool:
        return self.sender is not None and person_key(self.sender.person) == person_key(person)


def offer(store: Store, found: list[Challenge]) -> Offer:
    """For the last code that was not played here, if any: a reply may quote the code it answers."""
    offers = [_offer(store, challenge) for challenge in reversed(found)]
    return min(offers, key=lambda each: any(_chose_alike(each.challenge, s) for s in each.seats))


def _offer(store: Store, challenge: Challenge) -> Offer:
    seats = []
    ids = dict.fromkeys([*store.unsaved, *store.read(_same_seed, challenge)])
    for match in filter(None, map(store.load, ids)):
        number = challenge.seat - match.dice_seat
        dice = (match.game, match.variant, match.seed)
        has_the_dice = (
            dice == (GAME, challenge.variant.id, challenge.seed) and number in match.people
        )
        if has_the_dice and (match.state.over or match.occasion):
            seats.append(Seat(match, number))
    seats.sort(key=lambda seat: not seat.match.state.over)
    # With the best play, a friend may well make the very same choices.
    own = (s for s in seats if _chose_alike(challenge, s) and challenge.name in ("", s.person.name))
    return Offer(challenge, seats, next(own, None))


def _chose_alike(challenge: Challenge, seat: Seat) -> bool:
    played = Challenge.of(*seat)
    return played is not None and played.turns == challenge.turns


def _same_seed(connection: Connection, challenge: Challenge) -> list[str]:
    rows = connection.execute(
        """SELECT id FROM games WHERE seed = ? AND variant = ? AND status != 'abandoned'
           ORDER BY occasion = '', number DESC LIMIT ?""",
        (str(challenge.seed), challenge.variant.id, _MOST_GAMES_OF_A_SEED),
    )
    return [str(match_id) for (match_id,) in rows]


def accept(store: Store, offer: Offer, person: Player) -> Seat:
    """The person's game on those dice, with the friend's game beside it."""
    match, number = offer.seat_of(person) or (_new_game(store, offer, person), 0)
    match = facing(match, codes.write(offer.challenge))
    store.save(match)
    return Seat(match, number)


def _new_game(store: Store, offer: Offer, person: Player) -> Match[Any]:
    """A challenge with a day's dice is the one try of that day, or it would be a rehearsal."""
    return days.game_of(store, person, offer.day) if offer.day else offer.challenge.start(person)


def latest_game(store: Store) -> Match[Any] | None:
    """The newest game that can be sent as a challenge."""
    # SQLite uses a partial index only if the query repeats its condition.
    query = """SELECT id FROM games INDEXED BY past_games
        WHERE status != 'playing' AND status = 'finished' AND game = ?
        ORDER BY played_at DESC LIMIT 1"""
    stored = store.read(lambda connection: connection.execute(query, (GAME.id,)).fetchone())
    games = filter(None, map(store.load, [*reversed(store.unsaved), *(stored or ())]))
    return next((match for match in games if match.people and Challenge.of(match, 0)), None)


class Meeting(NamedTuple):
    """A friend's game, and the one here that has its dice."""

    seat: Seat
    code: str
    played_at: datetime | None


def meetings(store: Store, start: int, count: int) -> tuple[int, list[Meeting]]:
    """How many there are, and some of them: unfinished games first, and then the newest."""
    stored, now, found = store.read(_rivals), datetime.now(UTC), []
    unsaved = {(m.id, code): now for m in store.unsaved.values() for code in m.rivals}
    listed = list((unsaved | stored).items())
    for (match_id, code), played_at in listed[start : start + count]:
        if match := store.load(match_id):
            numbers = (number for number in match.people if code in friends_games(match, number))
            found += [Meeting(Seat(match, number), code, played_at) for number in numbers]
    return len(listed), found


def _rivals(connection: Connection) -> dict[tuple[str, str], datetime | None]:
    """By a game's id and a code."""
    rows = connection.execute(
        """SELECT id, details, played_at FROM games INDEXED BY challenges
           WHERE instr(details, '"rivals"') AND status != 'abandoned'
           ORDER BY status = 'finished', played_at DESC"""
    )
    return {
        (str(row["id"]), code): read_date(row["played_at"])
        for row in rows
        for code in reversed(details.rivals(row))
    }
