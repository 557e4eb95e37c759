"""Five dice, and the move that rolls them."""

from collections.abc import Iterable
from dataclasses import dataclass

from dicegames.rules.checks import listed, whole_number

DICE_COUNT = 5
FACES = range(1, 7)
PLACES = range(DICE_COUNT)

type Dice = tuple[int, ...]
"""Faces, from left to right. Empty before the first roll of a turn."""


class IllegalMoveError(ValueError):
    """A move that the rules do not allow in this state."""


class MalformedMoveError(ValueError):
    """Text that is not a move at all."""


def read_faces(faces: Iterable[int]) -> Dice:
    """Any number of dice, or a ValueError that says why they are not."""
    return tuple([whole_number("a die", face, FACES) for face in listed("dice", faces)])


def five_dice(faces: Iterable[int]) -> Dice:
    dice = read_faces(faces)
    if len(dice) != DICE_COUNT:
        raise ValueError(f"a roll has {DICE_COUNT} dice, not {len(dice)}")
    return dice


@dataclass(frozen=True)
class Roll:
    """A roll carries all five faces as they then lie, so a log replays without any chance."""

    faces: Dice

    def __post_init__(self) -> None:
        object.__setattr__(self, "faces", five_dice(self.faces))

    def __str__(self) -> str:
        return "roll " + "".join(map(str, self.faces))

    def check_keeps(self, dice: Dice, places: Iterable[int]) -> None:
        """Refuse this roll if it turns a die that was set aside."""
        for place in places:
            if self.faces[place] != dice[place]:
                raise IllegalMoveError(f"die {place + 1} is set aside and cannot change")
