"""What each move in Yacht is worth under perfect play."""

from collections.abc import Iterable, Mapping

from dicegames.rules.checks import is_whole, whole_number
from dicegames.rules.dice import five_dice
from dicegames.rules.yacht import BOXES, Box, Difficulty, Sheet, read_box
from dicegames.strategy.yacht.outlook import highest_total
from dicegames.strategy.yacht.solver import possible_points
from dicegames.strategy.yacht.table import expected_total
from dicegames.strategy.yacht.turn import KeepFaces, YachtChoice, for_points
from dicegames.strategy.yacht.winning import Rival, solve_for

__all__ = ["KeepFaces", "YachtChoice", "advise", "perfect_mean", "read_sheet"]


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
    sheet = read_sheet(sheet)
    dice = five_dice(dice)
    rolls_left = whole_number(f"rolls_left on {difficulty}", rolls_left, range(difficulty.rolls))
    if to_beat is None:
        return for_points(difficulty, sheet).moves(dice, rolls_left)
    to_beat = whole_number("to_beat", to_beat, range(highest_total() + 1))
    if len(sheet.empty) > 1:
        raise ValueError(f"to_beat is for the last turn; {len(sheet.empty)} boxes are empty")
    return solve_for(difficulty, sheet, Rival.of({to_beat: 1}).by_half).moves(dice, rolls_left)


def perfect_mean(difficulty: str) -> float:
    """The mean total under perfect play, before a die is rolled."""
    return expected_total(_read_difficulty(difficulty), Sheet())


def _read_difficulty(name: str) -> Difficulty:
    if name not in tuple(Difficulty):
        raise ValueError(f"difficulty must be {' or '.join(Difficulty)}, not {name!r}")
    return Difficulty(name)


def read_sheet(sheet: object) -> Sheet:
    filled = sheet.filled if isinstance(sheet, Sheet) else sheet
    if not isinstance(filled, Mapping):
        raise ValueError(f"sheet must map boxes to points, not be {sheet!r}")
    for box, points in filled.items():
        possible = possible_points(read_box(box))
        if not (is_whole(points) and points in possible):
            raise ValueError(f"no roll scores {points!r} in {box}")
    if len(filled) == len(BOXES):
        raise ValueError("the sheet is full, so the game is over")
    return Sheet(tuple(int(filled[box]) if box in filled else None for box in BOXES))
