"""Meet a friend's code with a game on the same dice: one that was played, or a new one."""

from dataclasses import replace
from datetime import date, datetime
from sqlite3 import Connection
from typing import Any, NamedTuple

from dicegames.match import Match, Player
from dicegames.same_dice import codes, daily
from dicegames.same_dice.challenge import GAME, Challenge
from dicegames.same_dice.comparison import friends_games
from dicegames.storage import days, details
from dicegames.storage.players import person_key
from dicegames.storage.records import read_date
from dicegames.storage.store import Store

_MOST_GAMES_OF_A_SEED = 20


class Answer(NamedTuple):
    """A game here that has a challenge's dice."""

    match: Match[Any]
    seat: int

    @property
    def person(self) -> Player:
        return self.match.players[self.seat]


class Offer(NamedTuple):
    challenge: Challenge
    answers: list[Answer]
    """Finished ones first. The challenge's own game is not among them."""
    sender: Player | None
    """Whose it is, if it was played here."""

    @property
    def day(self) -> date | None:
        """If these are the dice of a day. A friend's date may be ahead of ours."""
        variant, seed, seat, *_rest = self.challenge
        day = daily.day_of(seed) if (variant.id, seat) == (daily.VARIANT, 0) else None
        return day if day and daily.FIRST_DAY <= day <= daily.today() + daily.DAY else None

    def likely_player(self, host: Player) -> Player:
        return host if self.answer_of(host) or not self.answers else self.answers[0].person

    def answer_of(self, person: Player) -> Answer | None:
        key = person_key(person)
        return next((each for each in self.answers if person_key(each.person) == key), None)


def offer(store: Store, found: list[Challenge]) -> Offer:
    """A reply may quote the code that it answers, so one from elsewhere comes first."""
    offers = [_offer(store, challenge) for challenge in reversed(found)]
    return min(offers, key=lambda each: each.sender is not None)


def _offer(store: Store, challenge: Challenge) -> Offer:
    answers, sender, code = [], None, codes.write(challenge)
    ids = dict.fromkeys([*store.unsaved, *store.read(_same_seed, challenge)])
    for match in filter(None, map(store.load, ids)):
        seat = challenge.seat - match.dice_seat
        dice = (match.game, match.variant, match.seed)
        if dice != (GAME, challenge.variant.id, challenge.seed) or seat not in match.people:
            continue
        own = Challenge.of(match, seat)
        if own and codes.write(own) == code and code not in match.rivals:
            sender = match.players[seat]
        elif own or match.occasion:
            answers.append(Answer(match, seat))
    return Offer(challenge, sorted(answers, key=lambda each: not each.match.state.over), sender)


def _same_seed(connection: Connection, challenge: Challenge) -> list[str]:
    rows = connection.execute(
        """SELECT id FROM games WHERE seed = ? AND variant = ? AND status != 'abandoned'
           ORDER BY occasion = '', number DESC LIMIT ?""",
        (str(challenge.seed), challenge.variant.id, _MOST_GAMES_OF_A_SEED),
    )
    return [str(match_id) for (match_id,) in rows]


def accept(store: Store, offer: Offer, person: Player) -> Answer:
    """The person's game on those dice, with the friend's game beside it."""
    match, seat = offer.answer_of(person) or (_new_game(store, offer, person), 0)
    code = codes.write(offer.challenge)
    match = replace(match, rivals=(*(each for each in match.rivals if each != code), code))
    store.save(match)
    return Answer(match, seat)


def _new_game(store: Store, offer: Offer, person: Player) -> Match[Any]:
    """A challenge with a day's dice is the one try of that day, or it would be a rehearsal."""
    match = days.the_try(store, person, offer.day) if offer.day else None
    return match if match and not match.state.over else offer.challenge.start(person)


def latest_game(store: Store) -> Match[Any] | None:
    """The last that could be sent."""
    query = """SELECT id FROM games INDEXED BY past_games
        WHERE status != 'playing' AND status = 'finished' AND game = ?
        ORDER BY played_at DESC LIMIT 1"""
    row = store.read(lambda connection: connection.execute(query, (GAME.id,)).fetchone())
    match = store.load(row["id"]) if row else None
    return match if match and match.people else None


class Met(NamedTuple):
    """A friend's game, and the one here that has its dice."""

    answer: Answer
    code: str
    played_at: datetime | None


def met(store: Store, start: int, count: int) -> tuple[int, list[Met]]:
    """How many there are, and some of them: unfinished games first, and then the newest."""
    listed, found = store.read(_rivals), []
    for match_id, code, played_at in listed[start : start + count]:
        if match := store.load(match_id):
            seats = (seat for seat in match.people if code in friends_games(match, seat))
            found += [Met(Answer(match, seat), code, played_at) for seat in seats]
    return len(listed), found


def _rivals(connection: Connection) -> list[tuple[str, str, datetime | None]]:
    rows = connection.execute(
        """SELECT id, details, played_at FROM games INDEXED BY challenges
           WHERE instr(details, '"rivals"') AND status != 'abandoned'
           ORDER BY status = 'finished', played_at DESC"""
    )
    return [
        (str(row["id"]), code, read_date(row["played_at"]))
        for row in rows
        for code in reversed(details.rivals(row))
    ]
