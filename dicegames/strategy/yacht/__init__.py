"""What each move in Yacht is worth under perfect play."""

from collections.abc import Iterable, Mapping

from dicegames.rules.checks import is_whole, whole_number
from dicegames.rules.dice import five_dice
from dicegames.rules.yacht import Box, Sheet, Variant, read_box, read_variant
from dicegames.strategy.yacht.outlook import expected_total, highest_total
from dicegames.strategy.yacht.solver import possible_points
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
    variant = read_variant(difficulty)
    sheet = read_sheet(variant, sheet)
    if not sheet.empty:
        raise ValueError("the sheet is full, so the game is over")
    dice = five_dice(dice)
    rolls_left = whole_number(f"rolls_left on {difficulty}", rolls_left, range(variant.rolls))
    if to_beat is None:
        return for_points(sheet).moves(dice, rolls_left)
    to_beat = whole_number("to_beat", to_beat, range(highest_total(Sheet.of(variant)) + 1))
    if len(sheet.empty) > 1:
        raise ValueError(f"to_beat is for the last turn; {len(sheet.empty)} boxes are empty")
    return solve_for(sheet, Rival.of(variant, {to_beat: 1}).by_half).moves(dice, rolls_left)


def perfect_mean(difficulty: str) -> float:
    """The mean total under perfect play, before a die is rolled."""
    return expected_total(Sheet.of(read_variant(difficulty)))


def read_sheet(variant: Variant, sheet: object) -> Sheet:
    filled, extra = (sheet.filled, sheet.extra) if isinstance(sheet, Sheet) else (sheet, 0)
    if not isinstance(filled, Mapping):
        raise ValueError(f"sheet must map boxes to points, not be {sheet!r}")
    for box, points in filled.items():
        possible = possible_points(variant.boxes[read_box(box, variant.boxes)])
        if not (is_whole(points) and points in possible):
            raise ValueError(f"no roll scores {points!r} in {box}")
    return Sheet(
        variant, tuple(int(filled[box]) if box in filled else None for box in variant.boxes), extra
    )
