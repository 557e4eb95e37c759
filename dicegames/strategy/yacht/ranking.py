"""Puts the moves of a Yacht position in order, as Master, the hint and the review all see it."""

from collections import Counter, defaultdict
from typing import NamedTuple

from dicegames.rules.dice import DICE_COUNT, FACES, PLACES, Dice
from dicegames.rules.yacht import BOXES, TURNS, Box, Difficulty, Score, YachtState, score
from dicegames.strategy.odds import TOLERANCE, throws
from dicegames.strategy.yacht import solver
from dicegames.strategy.yacht.turn import KeepFaces, SolvedTurn, YachtChoice, solve

# A chance of winning is a whole number of these, so chances can be compared exactly.
_SMALLEST_CHANCE = 0.5 / len(FACES) ** (DICE_COUNT * (Difficulty.NORMAL.rolls - 1))


class Valued(NamedTuple):
    move: YachtChoice
    total: float
    """The expected final total, if the rest is played for points."""
    win_chance: float | None
    """Only when there is a total to beat."""

    def merit(self) -> tuple[int, int, int]:
        """Winning, then points; between equals, the first box, or else the most dice kept."""
        wins = round((self.win_chance or 0) / _SMALLEST_CHANCE)
        if isinstance(self.move, KeepFaces):
            preference = solver.INDEX[self.move.faces]
        else:
            preference = len(solver.INDEX) - BOXES.index(self.move.box)
        return wins, round(self.total / TOLERANCE), preference


def total_to_beat(state: YachtState) -> int | None:
    """The best of the opponents' totals, once they have all finished."""
    last_turn = state.turns_played == TURNS * len(state.sheets) - 1
    return max(state.scores[:-1], default=None) if last_turn else None


def ranked_moves(state: YachtState) -> list[Valued]:
    """Every legal move, best first."""
    if not state.dice:
        raise ValueError("there is nothing to choose until the dice are rolled")
    for_points, for_win = _solve(state)
    chances = for_win.moves(state.dice, state.rolls_left) if for_win else {}
    totals = for_points.moves(state.dice, state.rolls_left)
    moves = [Valued(move, total, chances.get(move)) for move, total in totals.items()]
    return sorted(moves, key=Valued.merit, reverse=True)


def places_to_hold(state: YachtState, keep: KeepFaces) -> frozenset[int]:
    """Where those faces lie. Dice that are already held come first."""
    wanted = Counter(keep.faces)
    places = set()
    for place in sorted(PLACES, key=lambda place: place not in state.held):
        if wanted[state.dice[place]]:
            wanted[state.dice[place]] -= 1
            places.add(place)
    return frozenset(places)


class Ending(NamedTuple):
    box: Box
    is_zero: bool
    """The box is given up for 0, which is a very different end from scoring in it."""


class Endings:
    """Follows a hold to the end of the turn, making the best move with every hand on the way."""

    def __init__(self, state: YachtState) -> None:
        self._rolls_left = state.rolls_left
        self._best = [_best_for_every_hand(state, left) for left in range(state.rolls_left)]

    def of(self, keep: KeepFaces) -> tuple[tuple[Ending, float], ...]:
        """The chance that the turn ends in each box, likeliest first."""
        boxes: dict[Ending, float] = defaultdict(float)
        holds = {keep.faces: 1.0}
        for rolls_left in reversed(range(self._rolls_left)):
            hands, holds = _roll(holds), defaultdict(float)
            for hand, chance in hands.items():
                move = self._best[rolls_left][solver.HAND_INDEX[hand]]
                if isinstance(move, KeepFaces):
                    holds[move.faces] += chance
                else:
                    boxes[Ending(move.box, not score(move.box, hand))] += chance
        return tuple(sorted(boxes.items(), key=lambda ending: -ending[1]))


def _solve(state: YachtState) -> tuple[SolvedTurn, SolvedTurn | None]:
    """The turn played for points and, if there is a total to beat, for the win."""
    to_beat = total_to_beat(state)
    for_win = None if to_beat is None else solve(state.difficulty, state.sheet, to_beat)
    return solve(state.difficulty, state.sheet, None), for_win


def _best_for_every_hand(state: YachtState, rolls_left: int) -> list[YachtChoice]:
    """What `ranked_moves` would put first for each hand, found for all of them at once."""
    for_points, for_win = _solve(state)

    def entry(
        move: YachtChoice, total: float, chance: float | None
    ) -> tuple[tuple[int, ...], YachtChoice]:
        return Valued(move, total, chance).merit(), move

    boxes = {
        box: {
            points: entry(Score(box), total, for_win.boxes[box][points] if for_win else None)
            for points, total in totals.items()
        }
        for box, totals in for_points.boxes.items()
    }
    best = solver.best_boxes(boxes, max)
    if rolls_left:
        totals = for_points.holds[rolls_left]
        holds = [
            entry(KeepFaces(hold), totals[i], for_win.holds[rolls_left][i] if for_win else None)
            for i, hold in enumerate(solver.HOLDS)
        ]
        best = solver.best_moves(holds, best, max)
    return [move for _, move in best]


def _roll(holds: dict[Dice, float]) -> dict[Dice, float]:
    """From the chance of each hold to the chance of each hand."""
    hands: dict[Dice, float] = defaultdict(float)
    for hold, chance in holds.items():
        for faces, chance_of_faces in throws(DICE_COUNT - len(hold)).items():
            hands[tuple(sorted(hold + faces))] += chance * chance_of_faces
    return hands
