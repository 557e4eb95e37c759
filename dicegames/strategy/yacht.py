"""What each move in Yacht is worth under perfect play."""

from collections.abc import Iterable, Mapping

from dicegames.rules.dice import FACES, Dice, five_dice
from dicegames.rules.yacht import BONUS, BOXES, Box, Difficulty, Sheet
from dicegames.strategy.checks import check_number
from dicegames.strategy.yacht_solver import possible_points
from dicegames.strategy.yacht_table import Prospects
from dicegames.strategy.yacht_turn import KeepFaces, YachtChoice, solve

__all__ = ["KeepFaces", "YachtChoice", "advise", "perfect_mean"]


def advise(
    difficulty: str,
    sheet: Mapping[str, int] | Mapping[Box, int] | Sheet,
    dice: Iterable[int],
    rolls_left: int,
    to_beat: int | None = None,
) -> dict[YachtChoice, float]:
    """The expected final total after each legal move; `sheet` has the points in the filled boxes.

    In the last turn, `to_beat` makes the values chances of winning, a draw counting half.
    An impossible position raises a ValueError that names the cause.
    """
    difficulty = _read_difficulty(difficulty)
    sheet = _read_sheet(sheet)
    dice = _read_dice(dice)
    check_number(f"rolls_left on {difficulty}", rolls_left, 0, difficulty.rolls - 1)
    if to_beat is not None:
        highest_total = BONUS + sum(max(possible_points(box)) for box in BOXES)
        check_number("to_beat", to_beat, 0, highest_total)
        if len(sheet.empty) > 1:
            raise ValueError(f"to_beat is for the last turn; {len(sheet.empty)} boxes are empty")
    return solve(difficulty, sheet, to_beat).moves(dice, rolls_left)


def perfect_mean(difficulty: str) -> float:
    """The mean total under perfect play, before a die is rolled."""
    return Prospects(_read_difficulty(difficulty), Sheet()).now()


def _read_difficulty(name: str) -> Difficulty:
    if name not in tuple(Difficulty):
        raise ValueError(f"difficulty must be {' or '.join(Difficulty)}, not {name!r}")
    return Difficulty(name)


def _read_sheet(sheet: object) -> Sheet:
    filled = sheet.filled if isinstance(sheet, Sheet) else sheet
    if not isinstance(filled, Mapping):
        raise ValueError(f"sheet must map boxes to points, not be {sheet!r}")
    for box, points in filled.items():
        if box not in BOXES:
            raise ValueError(f"there is no box {box!r}; the boxes are {', '.join(BOXES)}")
        if type(points) is not int or points not in possible_points(Box(box)):
            raise ValueError(f"no roll scores {points!r} in {box}")
    if len(filled) == len(BOXES):
        raise ValueError("the sheet is full, so the game is over")
    return Sheet(tuple(filled.get(box) for box in BOXES))


def _read_dice(faces: Iterable[int]) -> Dice:
    if not isinstance(faces, Iterable):
        raise ValueError(f"dice must be five faces, not {faces!r}")
    dice = tuple(faces)
    for face in dice:
        check_number("a die", face, FACES[0], FACES[-1])
    return five_dice(dice)
