"""Two games with the same dice, turn by turn, and where they parted."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from dicegames.match import Level, Match, Player
from dicegames.rules.dice import Roll
from dicegames.rules.game import State
from dicegames.same_dice import codes, daily
from dicegames.strategy.coach import Choice
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.review import Turn, review


def alone(match: Match[Any], seat: int) -> Match[Any]:
    """One seat's part in a game, as a solo game."""
    if len(match.players) == 1:
        return match
    start = Match.new(match.game, [match.players[seat]], match.variant, match.seed)
    own = [str(move) for before, move, _after in match.history() if before.seat == seat]
    return replace(start, dice_seat=seat).replay(own)


@lru_cache(maxsize=4)
def masters_game(seed: int) -> Match[Any]:
    """What Master makes of a day's dice."""
    match = Match.new(daily.GAME, [Player(level=Level.MASTER)], daily.VARIANT, seed)
    while not match.state.over:
        match = COACHES[match.game.id].play(match)
    return match


def has_the_dice_of_its_seed(match: Match[Any]) -> bool:
    """An imported log may have been written by hand."""
    rolls = ((before, move) for before, move, _ in match.history() if isinstance(move, Roll))
    return all(replace(match, states=(before,)).next_roll() == roll for before, roll in rolls)


def friends_games(match: Match[Any], seat: int) -> dict[str, Match[Any]]:
    """By code, the rivals' games on a seat's dice, the latest last. Garbled codes are left out."""
    dice = (match.variant, match.seed, match.dice_seat + seat)
    games = {}
    for code in match.rivals:
        with suppress(codes.BadCodeError):
            theirs = codes.game_of(code)
            if (theirs.variant, theirs.seed, theirs.dice_seat) == dice:
                games[code] = theirs
    return games


def facing(match: Match[Any], code: str) -> Match[Any]:
    """The match with this friend's game as its latest rival, and so the one that is shown."""
    return replace(match, rivals=(*(each for each in match.rivals if each != code), code))


class Step(NamedTuple):
    """A choice, and the position in which it was made."""

    state: State
    choice: Choice


class Pair(NamedTuple):
    ours: Turn[Any]
    theirs: Turn[Any]
    parting: tuple[Step, Step] | None
    """The first choices that differ. Up to there, the two had the same dice."""


def compare(ours: Match[Any], theirs: Match[Any]) -> list[Pair]:
    coach = COACHES[ours.game.id]
    pairs = zip(review(coach, ours).turns, review(coach, theirs).turns, strict=True)
    return [Pair(one, other, _parting(one, other)) for one, other in pairs]


def _parting(ours: Turn[Any], theirs: Turn[Any]) -> tuple[Step, Step] | None:
    for one, other in zip(_steps(ours), _steps(theirs), strict=False):
        rolls_on = ours.coach.next_step(one.state, one.choice) is None
        # To hold the same faces in other places is to roll other dice.
        if one.choice != other.choice or (rolls_on and one.state.held != other.state.held):
            return one, other
    return None


def _steps(turn: Turn[Any]) -> Iterator[Step]:
    for index in turn.moves:
        state, move = turn.match.states[index], turn.match.moves[index]
        if state.dice and (choice := turn.coach.choice_made(state, move)):
            yield Step(state, choice)
