"""What the rest of the program may assume about any game."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Protocol, Self

from dicegames.rules.checks import is_whole
from dicegames.rules.dice import Dice, MalformedMoveError, Roll


class Move(Hashable, Protocol):
    """A frozen value whose text is its line in the log."""

    def __str__(self) -> str: ...


class State(Hashable, Protocol):
    """One moment of a game."""

    @property
    def seat(self) -> int:
        """Whose turn it is, counted from 0."""

    @property
    def round(self) -> int:
        """How many rounds are complete. A seat has at most one turn in each."""

    @property
    def dice(self) -> Dice: ...

    @property
    def held(self) -> frozenset[int]:
        """The places of the dice that the next roll leaves alone."""

    @property
    def rolls_used(self) -> int: ...

    @property
    def rolls_left(self) -> int: ...

    @property
    def can_roll(self) -> bool: ...

    @property
    def over(self) -> bool: ...

    @property
    def scores(self) -> tuple[int, ...]:
        """One for each seat. The highest wins."""

    def play(self, move: Move) -> Self:
        """The state after a move. Raises IllegalMoveError if the rules forbid it."""


def leaders(state: State) -> tuple[int, ...]:
    """The seats with the highest score: the winners, once the game is over."""
    best = max(state.scores)
    return tuple(seat for seat, score in enumerate(state.scores) if score == best)


@dataclass(frozen=True)
class Game[S: State]:
    """How to start a game, and how to read its log."""

    id: str
    seats: range
    default_seats: int
    variants: tuple[str, ...]
    default_variant: str
    first_state: Callable[[int, str], S]
    read_choice: Callable[[list[str]], Move | None]
    """Turns words into one of the game's own moves, if they are one."""
    can_undo: Callable[[S, Move], bool] = lambda _before, _move: False
    """Whether a person may take back this move, if it is the last that a person made."""

    def start(self, seats: int, variant: str) -> S:
        if not (is_whole(seats) and seats in self.seats):
            raise ValueError(
                f"{self.id} takes {self.seats[0]} to {self.seats[-1]} players, not {seats!r}"
            )
        if variant not in self.variants:
            choices = ", ".join(map(repr, self.variants))
            raise ValueError(f"{self.id} comes as {choices}, not {variant!r}")
        return self.first_state(int(seats), variant)

    def parse_move(self, text: str) -> Move:
        """The inverse of str(move)."""
        try:
            match str(text).lower().split():
                case ["roll", faces]:
                    return Roll(tuple(map(int, faces)))
                case words if move := self.read_choice(words):
                    return move
        except ValueError as error:
            raise MalformedMoveError(f"{text!r} is not a {self.id} move: {error}") from error
        raise MalformedMoveError(f"{text!r} is not a {self.id} move")
