"""Follows a move to the end of the turn, making Master's move with every hand on the way."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from dicegames.rules.yacht import Box, Score, YachtState
from dicegames.strategy.yacht import solver
from dicegames.strategy.yacht.ranking import BOX_PREFERENCE, merit
from dicegames.strategy.yacht.turn import YachtChoice, for_points
from dicegames.strategy.yacht.winning import for_the_win

_BOX_PREFERRED = {preference: box for box, preference in BOX_PREFERENCE.items()}


class Ending(NamedTuple):
    box: Box
    points: int


def endings(state: YachtState, move: YachtChoice) -> dict[Ending, float]:
    """The chance of each way in which the turn can end after a move."""
    if isinstance(move, Score):
        return {Ending(move.box, state.previews[move.box]): 1.0}
    policy = _policy(YachtState(state.difficulty, state.sheets, state.turns_played))
    found: dict[Ending, float] = defaultdict(float)
    holds = {solver.INDEX[move.faces]: 1.0}
    for rolls_left in reversed(range(state.rolls_left)):
        hands, holds = solver.roll_out(holds), defaultdict(float)
        for hand, (chance, preferred) in enumerate(zip(hands, policy[rolls_left], strict=True)):
            if chance and (box := _BOX_PREFERRED.get(preferred)):
                found[Ending(box, solver.hand_points(box)[hand])] += chance
            elif chance:
                holds[preferred] += chance
    return dict(found)


@lru_cache(maxsize=1)
def _policy(turn: YachtState) -> list[list[int]]:
    """By rolls left and by hand, the move that `ranked_moves` puts first, as its preference."""
    totals = for_points(turn.difficulty, turn.sheet)
    chances = for_the_win(turn) or totals
    boxes = {
        box: {
            points: merit(chances.boxes[box][points], total, BOX_PREFERENCE[box])
            for points, total in by_points.items()
        }
        for box, by_points in totals.boxes.items()
    }
    best = [solver.best_boxes(boxes, max)]
    for left, values in totals.holds.items():
        holds = list(map(merit, chances.holds[left], values, range(len(values))))
        best.append(solver.best_moves(holds, best[0], max))
    return [[preference for *_, preference in merits] for merits in best]
