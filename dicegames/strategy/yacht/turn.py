"""The value of every move in one player's turn of Yacht."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations

from dicegames.rules.dice import DICE_COUNT, Dice, read_faces
from dicegames.rules.yacht import BOXES, Box, Difficulty, Score, Sheet
from dicegames.strategy.yacht import solver
from dicegames.strategy.yacht.table import prospects_of


@dataclass(frozen=True)
class KeepFaces:
    """Keep dice with these faces, wherever they lie, and roll the others."""

    faces: Dice

    def __post_init__(self) -> None:
        object.__setattr__(self, "faces", tuple(sorted(read_faces(self.faces))))

    def __str__(self) -> str:
        return f"keep {''.join(map(str, self.faces))}".strip()


YachtChoice = KeepFaces | Score
_SCORES = {box: Score(box) for box in BOXES}
_keep = cache(KeepFaces)


@cache
def _holds(hand: Dice) -> list[tuple[KeepFaces, int]]:
    """Each way to keep some of a hand, with its place among the solver's HOLDS."""
    holds = {hold for size in range(DICE_COUNT) for hold in combinations(hand, size)}
    return [(_keep(hold), solver.INDEX[hold]) for hold in sorted(holds)]


@dataclass(frozen=True)
class SolvedTurn:
    boxes: dict[Box, dict[int, float]]
    """For each empty box, the value of writing any possible points there."""
    holds: dict[int, list[float]]
    """For each number of rolls left, the values of the solver's HOLDS."""

    def moves(self, dice: Dice, rolls_left: int) -> dict[YachtChoice, float]:
        hand = tuple(sorted(dice))
        index = solver.HAND_INDEX[hand]
        values: dict[YachtChoice, float] = {
            _SCORES[box]: by_points[solver.hand_points(box)[index]]
            for box, by_points in self.boxes.items()
        }
        if rolls_left:
            holds = self.holds[rolls_left]
            values.update((keep, holds[place]) for keep, place in _holds(hand))
        return values


def solve(sheet: Sheet, rolls: int, value: Callable[[Box, int], float]) -> SolvedTurn:
    """With up to so many rolls left, given the value of writing any points in any box."""
    boxes = {
        box: {points: value(box, points) for points in solver.possible_points(box)}
        for box in sheet.empty
    }
    return SolvedTurn(boxes, solver.solve_turn(solver.best_boxes(boxes, max), rolls, max))


@lru_cache(maxsize=8)
def for_points(difficulty: Difficulty, sheet: Sheet) -> SolvedTurn:
    """The values are expected final totals."""
    return solve(sheet, difficulty.rolls - 1, prospects_of(difficulty, sheet).after)
