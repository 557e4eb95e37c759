"""Instructive positions: those in which a casual player really goes wrong."""

from random import Random

from dicegames.match import Level, Match, Player
from dicegames.rules.game import Game, State
from dicegames.strategy.coach import Coach
from dicegames.strategy.review import REAL_MISTAKE, decision_at


def deal[S: State](game: Game[S], coach: Coach[S], chance: Random) -> Match[S]:
    """A match that stops just before a real mistake."""
    players = [Player(), *[Player(level=Level.MASTER)] * (game.default_seats - 1)]
    found: list[Match[S]] = []
    while not found:
        match = Match.new(game, players, seed=chance.getrandbits(63))
        while not match.state.over:
            before, match = match, coach.play(match, match.player.level or Level.CASUAL)
            made = decision_at(coach, match, len(before.moves))
            if made and made.cost >= REAL_MISTAKE:
                found.append(before)
    return chance.choice(found)
