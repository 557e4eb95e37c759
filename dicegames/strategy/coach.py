"""What the rest of the program may ask about good play in any game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from dicegames.match import Level, Match
from dicegames.rules.dice import Roll
from dicegames.rules.game import Move, State
from dicegames.strategy.odds import TOLERANCE, shortfall
from dicegames.strategy.slips import PLAIN_DIFFERENCE, POINTS_PER_GAME, pick


class Choice(Hashable, Protocol):
    """What a player decides to do with a roll. At the table it may take several moves."""

    def __str__(self) -> str: ...


@dataclass(frozen=True)
class RollAgain:
    """Roll all the dice that are not set aside."""

    def __str__(self) -> str:
        return "roll"


class Worth(NamedTuple):
    """What a choice or a position is worth to one player, with best play from there on."""

    chance: float | None
    """Of winning, a draw shared. None without an opponent."""
    points: float | None = None
    """The expected final total, if the game is one of points and the rest is played for them."""


class Coach[S: State](ABC):
    state_type: type[S]

    @abstractmethod
    def ranked(self, state: S) -> Mapping[Choice, Worth]:
        """Every choice of the player to move, in a game that is not over. Master's comes first."""

    @abstractmethod
    def prospects(self, state: S) -> Sequence[Worth]:
        """What the position is worth to each seat."""

    def rough_prospects(self, state: S) -> Sequence[Worth]:
        """For a chart of every turn, where a quick estimate will do."""
        return self.prospects(state)

    def is_decided(self, state: S, seat: int) -> bool:
        """Whether the seat is sure to win, or to lose. No chance is shown as 0 or 1 before."""
        return state.over or self.prospects(state)[seat].chance in (0, 1)

    def noise(self, state: S) -> float:
        """Chances that are closer than this cannot be told apart."""
        return TOLERANCE

    def choice_made(self, state: S, move: Move | None) -> Choice | None:
        """The choice that a move makes final, if any. The move None is a roll."""
        return RollAgain() if move is None or isinstance(move, Roll) else move

    def next_step(self, state: S, choice: Choice) -> Move | None:
        """The next move towards a choice. None is a roll, whose faces are unknown."""
        return None if isinstance(choice, RollAgain) else choice

    def plausible(self, state: S, ranked: Mapping[Choice, Worth]) -> Container[Choice]:
        """The choices that a person could see a point in. A computer slips only into these."""
        return ranked

    def mistake_kind(self, state: S, chosen: Choice) -> str:
        """A word for what is wrong with a choice, by which statistics group mistakes."""
        return str(chosen)

    def figures(self, match: Match[S], seat: int) -> Mapping[str, float]:
        """The game's own figures on a seat's finished game, for the statistics."""
        return {}

    def feats(self, match: Match[S], seat: int) -> Iterable[str]:
        """The game's own medals that a seat's finished game earns."""
        return ()

    def preparations(self, state: S) -> Sequence[Callable[[], object]]:
        """Short jobs that make the next answers quick. The window does them when it is idle."""
        return ()

    def next_move(self, state: S, level: Level, noise: float) -> Move | None:
        """What a computer player does next; None is a roll. `noise` is from 0 to 1."""
        if state.over:
            raise ValueError("the game is over")
        ranked = self.ranked(state)
        best = next(iter(ranked))
        if level == Level.MASTER or len(ranked) == 1:
            return self.next_step(state, best)
        # Below Master, a player minds the score only when it makes a plain difference.
        richest = max(ranked, key=lambda choice: ranked[choice].points or 0)
        is_plain = shortfall(ranked[best].chance, ranked[richest].chance) >= PLAIN_DIFFERENCE
        aim, plausible = best if is_plain else richest, self.plausible(state, ranked)
        losses = {
            choice: _points_lost(ranked[aim], worth)
            for choice, worth in ranked.items()
            if choice == aim or choice in plausible
        }
        return self.next_step(state, pick(losses, level, noise))

    def play(self, match: Match[S], level: Level | None = None) -> Match[S]:
        """The match one move later. With a `level`, this can play for a person too."""
        level = level or match.player.level
        if level is None:
            raise ValueError("a person is to move, so a level is needed")
        move = self.next_move(match.state, level, match.decision_noise())
        return match.play(move or match.next_roll())


def _points_lost(best: Worth, other: Worth) -> float:
    for_the_chance = shortfall(best.chance, other.chance) * POINTS_PER_GAME
    return max(shortfall(best.points, other.points), for_the_chance)
