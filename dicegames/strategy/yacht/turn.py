"""The value of every move in one player's turn of Yacht."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations

from dicegames.rules.dice import DICE_COUNT, Dice, read_faces
from dicegames.rules.yacht import Box, Entry, Score, Sheet
from dicegames.strategy.yacht import solver
from dicegames.strategy.yacht.outlook import Outlook


@dataclass(frozen=True)
class KeepFaces:
    """Keep dice with these faces, wherever they lie, and roll the others."""

    faces: Dice

    def __post_init__(self) -> None:
        object.__setattr__(self, "faces", tuple(sorted(read_faces(self.faces))))

    def __str__(self) -> str:
        return f"keep {''.join(map(str, self.faces))}".strip()


YachtChoice = KeepFaces | Score
_SCORES = {box: Score(box) for box in Box}
_keep = cache(KeepFaces)


@cache
def _holds(hand: Dice) -> list[tuple[KeepFaces, int]]:
    """Each way to keep some of a hand, with its place among the solver's HOLDS."""
    holds = {hold for size in range(DICE_COUNT) for hold in combinations(hand, size)}
    return [(_keep(hold), solver.INDEX[hold]) for hold in sorted(holds)]


@dataclass(frozen=True)
class SolvedTurn:
    sheet: Sheet
    value: Callable[[Entry], float]
    """Of any way to end the turn."""
    holds: dict[int, list[float]]
    """For each number of rolls left, the values of the solver's HOLDS."""

    def moves(self, dice: Dice, rolls_left: int) -> dict[YachtChoice, float]:
        values: dict[YachtChoice, float] = {
            _SCORES[entry.box]: self.value(entry) for entry in self.sheet.entries(dice)
        }
        if rolls_left:
            holds = self.holds[rolls_left]
            values.update((keep, holds[place]) for keep, place in _holds(tuple(sorted(dice))))
        return values


def solve(sheet: Sheet, rolls: int, value: Callable[[Entry], float]) -> SolvedTurn:
    """With up to so many rolls left, given the value of any way to end the turn."""
    value = cache(value)
    scored: list[float] = solver.best_boxes(sheet, value, max)
    return SolvedTurn(sheet, value, solver.solve_turn(scored, rolls, max))


@lru_cache(maxsize=8)
def for_points(sheet: Sheet) -> SolvedTurn:
    """The values are expected final totals."""
    now, so_far = Outlook.of(sheet), sheet.written

    def value(entry: Entry) -> float:
        return so_far + entry.gain + now.after(entry).expected_points()

    return solve(sheet, sheet.variant.rolls - 1, value)
