"""What the rest of the program may ask about good play in any game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic

from dicegames.match import Level, Match
from dicegames.rules.game import Move, S
from dicegames.strategy.slips import pick

Candidates = Mapping[Move | None, float]
"""Moves, best first, with the points that each loses. None is a roll, whose faces are unknown."""


class Coach(ABC, Generic[S]):
    @abstractmethod
    def candidates(self, state: S) -> Candidates:
        """The best move, then the slips that a person might make instead."""

    def figures(self, match: Match[S], seat: int) -> Mapping[str, float]:
        """The game's own figures on a seat's finished game, for the statistics."""
        return {}

    def warm_up(self, state: S) -> None:
        """Do the work that would make the first answer slow. The window calls this when idle."""

    def next_move(self, state: S, level: Level, noise: float) -> Move | None:
        """What a computer player does next; None is a roll. `noise` is from 0 to 1."""
        if state.over:
            raise ValueError("the game is over")
        return pick(self.candidates(state), level, noise)

    def play(self, match: Match[S], level: Level | None = None) -> Match[S]:
        """The match one move later. With a `level`, this can play for a person too."""
        level = level or match.player.level
        if level is None:
            raise ValueError("a person is to move, so a level is needed")
        move = self.next_move(match.state, level, match.decision_noise())
        return match.play(move or match.next_roll())
