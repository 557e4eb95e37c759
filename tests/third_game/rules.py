"""High Roller, for two: roll five dice, then stand or roll once more. The higher sum wins."""

from dataclasses import dataclass, replace

from dicegames.rules.dice import Dice, IllegalMoveError, Roll
from dicegames.rules.game import Game

ROLLS = 2


@dataclass(frozen=True)
class Stand:
    def __str__(self):
        return "stand"


@dataclass(frozen=True)
class HighRollerState:
    scores: tuple[int, ...]
    turns_played: int = 0
    dice: Dice = ()
    rolls_used: int = 0
    held = frozenset()

    @property
    def seat(self):
        return self.turns_played % len(self.scores)

    @property
    def round(self):
        return self.turns_played // len(self.scores)

    @property
    def over(self):
        return self.round == 1

    @property
    def rolls_left(self):
        return 0 if self.over else ROLLS - self.rolls_used

    @property
    def can_roll(self):
        return self.rolls_left > 0

    def play(self, move):
        if self.over:
            raise IllegalMoveError("the game is over")
        if isinstance(move, Roll) and self.can_roll:
            return replace(self, dice=move.faces, rolls_used=self.rolls_used + 1)
        if isinstance(move, Stand) and self.dice:
            scores = (*self.scores[: self.seat], sum(self.dice), *self.scores[self.seat + 1 :])
            return HighRollerState(scores, self.turns_played + 1)
        raise IllegalMoveError(f"'{move}' cannot be played now")


HIGH_ROLLER = Game(
    id="high-roller",
    seats=range(2, 3),
    default_seats=2,
    variants=("plain",),
    default_variant="plain",
    first_state=lambda seats, variant: HighRollerState((0,) * seats),
    read_choice=lambda words: Stand() if words == ["stand"] else None,
)
