"""The value of every move in one player's turn of Yacht."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from dicegames.rules.dice import DICE_COUNT, Dice, read_faces
from dicegames.rules.yacht import Box, Difficulty, Score, Sheet
from dicegames.strategy.yacht import solver
from dicegames.strategy.yacht.table import Prospects


@dataclass(frozen=True)
class KeepFaces:
    """Keep dice with these faces, wherever they lie, and roll the others."""

    faces: Dice

    def __post_init__(self) -> None:
        object.__setattr__(self, "faces", tuple(sorted(read_faces(self.faces))))

    def __str__(self) -> str:
        return f"keep {''.join(map(str, self.faces))}".strip()


YachtChoice = KeepFaces | Score


@dataclass(frozen=True)
class SolvedTurn:
    boxes: dict[Box, dict[int, float]]
    """For each empty box, the value of writing any possible points there."""
    holds: dict[int, list[float]]
    """For each number of rolls left, the values of the solver's HOLDS."""

    def moves(self, dice: Dice, rolls_left: int) -> dict[YachtChoice, float]:
        hand = tuple(sorted(dice))
        values: dict[YachtChoice, float] = {
            Score(box): by_points[solver.hand_points(box)[solver.HAND_INDEX[hand]]]
            for box, by_points in self.boxes.items()
        }
        if rolls_left:
            holds = {hold for size in range(DICE_COUNT) for hold in combinations(hand, size)}
            for hold in sorted(holds):
                values[KeepFaces(hold)] = self.holds[rolls_left][solver.INDEX[hold]]
        return values


@lru_cache(maxsize=8)
def solve(difficulty: Difficulty, sheet: Sheet, to_beat: int | None) -> SolvedTurn:
    """Values are expected final totals or, in a last turn with a total to beat, chances to win."""
    prospects = Prospects(difficulty, sheet)

    def value(box: Box, points: int) -> float:
        total = prospects.after(box, points)
        if to_beat is None:
            return total
        return 0.5 if total == to_beat else float(total > to_beat)

    boxes = {
        box: {points: value(box, points) for points in solver.possible_points(box)}
        for box in sheet.empty
    }
    scored = solver.best_boxes(boxes, max)
    return SolvedTurn(boxes, solver.solve_turn(scored, difficulty.rolls - 1, max))
