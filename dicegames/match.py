"""One game in play: its seats, its seed and the log of its moves."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random, SystemRandom
from typing import Self

from dicegames.rules.checks import is_whole, listed, whole_number
from dicegames.rules.dice import FACES, PLACES, IllegalMoveError, Roll
from dicegames.rules.game import Game, Move, State

MAX_SEED = 2**63 - 1


class Level(StrEnum):
    CASUAL = "casual"
    SKILLED = "skilled"
    MASTER = "master"


class Occasion(StrEnum):
    """Only ordinary games count in a person's statistics, and replace one another."""

    ORDINARY = ""
    DAILY = "daily"
    LATE = "late"
    """A day's dice, begun after that day."""
    CHALLENGE = "challenge"


@dataclass(frozen=True)
class Player:
    """A computer player if it has a level, else a person.

    A person without a name is known by number ("You", "Player 2"), and so is the same player in
    every language.
    """

    name: str = ""
    level: Level | None = None
    number: int = 1

    def __post_init__(self) -> None:
        if not isinstance(self.name, str):
            raise ValueError(f"a name must be text, not {self.name!r}")
        if self.level not in (None, *Level):
            raise ValueError(f"there is no level {self.level!r}; the levels are {', '.join(Level)}")
        object.__setattr__(self, "level", self.level and Level(self.level))
        object.__setattr__(self, "number", whole_number("a number", self.number, range(1000)))

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def can_be_ranked(self) -> bool:
        return self.is_person and self != GUEST


GUEST = Player(number=0)
"""Whoever sat in a past game and has since been removed from the roster."""


def die_face(seed: int, seat: int, turn: int, roll: int, place: int) -> int:
    """The face that one die shows in one roll. Nothing else has any say in it."""
    # Python promises that random() repeats for a seed in every version; randint() may not.
    return FACES[int(Random(f"{seed} {seat} {turn} {roll} {place}").random() * len(FACES))]


def changed_hands(before: State, after: State) -> bool:
    """Whether the move between two states ended a turn."""
    return after.over or (before.round, before.seat) != (after.round, after.seat)


@dataclass(frozen=True)
class Match[S: State]:
    """A move, an undo or a hint gives a new match, and leaves this one as it was."""

    id: str
    game: Game[S]
    variant: str
    players: tuple[Player, ...]
    seed: int
    seed_given: bool
    states: tuple[S, ...]
    """The first state, then the state after each move."""
    moves: tuple[Move, ...] = ()
    hinted: frozenset[int] = frozenset()
    """The seats that took a hint. It is outside the log, so that Undo cannot erase it."""
    undone_turn: tuple[int, int] | None = field(default=None, compare=False)
    """The round and the seat in which a move was last taken back."""
    occasion: Occasion = Occasion.ORDINARY
    dice_seat: int = 0
    """The seat whose dice the first seat gets."""
    rivals: tuple[str, ...] = ()
    """The codes of friends' games with the same dice."""

    @classmethod
    def new(
        cls,
        game: Game[S],
        players: Iterable[Player],
        variant: str | None = None,
        seed: int | None = None,
    ) -> Self:
        if not isinstance(game, Game):
            raise ValueError(f"a game must be a Game, such as YACHT, not {game!r}")
        players = listed("players", players)
        if strangers := [player for player in players if not isinstance(player, Player)]:
            raise ValueError(f"a player must be a Player, not {strangers[0]!r}")
        if not (seed is None or is_whole(seed)):
            raise ValueError(f"a seed must be a whole number, not {seed!r}")
        variant = game.default_variant if variant is None else variant
        return cls(
            id=os.urandom(16).hex(),
            game=game,
            variant=variant,
            players=players,
            seed=SystemRandom().randint(0, MAX_SEED) if seed is None else int(seed),
            seed_given=seed is not None,
            states=(game.start(len(players), variant),),
        )

    @property
    def state(self) -> S:
        return self.states[-1]

    @property
    def player(self) -> Player:
        """Who is to move."""
        return self.players[self.state.seat]

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of the players who are not computers."""
        return tuple(seat for seat, player in enumerate(self.players) if player.is_person)

    def history(self) -> Iterator[tuple[S, Move, S]]:
        """Each move, between the states before and after it."""
        return zip(self.states, self.moves, self.states[1:], strict=False)

    def play(self, move: Move) -> Self:
        return replace(
            self, states=(*self.states, self.state.play(move)), moves=(*self.moves, move)
        )

    def replay(self, log: Iterable[str]) -> Self:
        """Play moves that are given as text."""
        moves = tuple(map(self.game.parse_move, listed("a log", log)))
        states = list(self.states)
        for move in moves:
            states.append(states[-1].play(move))
        return replace(self, states=tuple(states), moves=self.moves + moves)

    def next_roll(self) -> Roll:
        """How the dice fall if they are rolled now."""
        state, seat = self.state, self.dice_seat + self.state.seat
        return Roll(
            tuple(
                state.dice[place]
                if place in state.held
                else die_face(self.seed, seat, state.round, state.rolls_used, place)
                for place in PLACES
            )
        )

    def decision_noise(self) -> float:
        """A number from 0 to 1 for a computer player's slips. It tells nothing of the dice."""
        state = self.state
        # Any other text here would change how the computer plays every seeded game.
        return Random(f"whim {self.seed} {state.seat} {state.round} {state.rolls_used}").random()

    def with_hint(self) -> Self:
        """Mark the player to move as having taken a hint."""
        return replace(self, hinted=self.hinted | {self.state.seat})

    def is_ranked(self, seat: int) -> bool:
        return self.players[seat].can_be_ranked and not (seat in self.hinted or self.seed_given)

    @property
    def can_undo(self) -> bool:
        return self.undo_seat is not None

    def undo(self) -> Self:
        """Take back a person's last move, and any computer turns since."""
        point = self._undo_point()
        if point is None:
            raise IllegalMoveError("there is no move to take back")
        state = self.states[point]
        return replace(
            self,
            states=self.states[: point + 1],
            moves=self.moves[:point],
            hinted=self.hinted | {state.seat} if self.undo_is_a_hint else self.hinted,
            undone_turn=(state.round, state.seat),
        )

    @property
    def undo_seat(self) -> int | None:
        """Whose move Undo would take back."""
        point = self._undo_point()
        return None if point is None else self.states[point].seat

    @property
    def undo_is_a_hint(self) -> bool:
        """The chances move after each box, so to try one box after another is to ask the coach."""
        point = self._undo_point()
        if point is None or len(self.players) == 1:
            return False
        return self.undone_turn == (self.states[point].round, self.states[point].seat)

    def _undo_point(self) -> int | None:
        """Where in the log the last move by a person is, if the game lets it be undone."""
        for index in reversed(range(len(self.moves))):
            before = self.states[index]
            if self.players[before.seat].is_person:
                return index if self.game.can_undo(before, self.moves[index]) else None
        return None
