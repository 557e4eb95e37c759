"""Follows a move to the end of the turn, making Master's move with every hand on the way."""

from collections import defaultdict
from functools import lru_cache

from dicegames.rules.yacht import Entry, Score, YachtState
from dicegames.strategy.yacht import solver
from dicegames.strategy.yacht.ranking import BOX_PREFERENCE, Merit, merit
from dicegames.strategy.yacht.turn import YachtChoice, for_points
from dicegames.strategy.yacht.winning import for_the_win

_BOX_PREFERRED = {preference: box for box, preference in BOX_PREFERENCE.items()}


def endings(state: YachtState, move: YachtChoice) -> dict[Entry, float]:
    """The chance of each way in which the turn can end after a move."""
    sheet = state.sheet
    if isinstance(move, Score):
        return {sheet.entry(move.box, state.dice): 1.0}
    policy = _policy(state.opening)
    taken: dict[tuple[int, int], float] = defaultdict(float)
    holds = {solver.INDEX[move.faces]: 1.0}
    for rolls_left in reversed(range(state.rolls_left)):
        hands, holds = solver.roll_out(holds), defaultdict(float)
        for hand, (chance, preferred) in enumerate(zip(hands, policy[rolls_left], strict=True)):
            if chance and preferred in _BOX_PREFERRED:
                taken[hand, preferred] += chance
            elif chance:
                holds[preferred] += chance
    found: dict[Entry, float] = defaultdict(float)
    for (hand, preferred), chance in taken.items():
        found[sheet.entry(_BOX_PREFERRED[preferred], solver.HANDS[hand])] += chance
    return dict(found)


@lru_cache(maxsize=1)
def _policy(turn: YachtState) -> list[list[int]]:
    """By rolls left and by hand, the move that `ranked_moves` puts first, as its preference."""
    totals = for_points(turn.sheet)
    chances = for_the_win(turn) or totals

    def merit_of(entry: Entry) -> Merit:
        return merit(chances.value(entry), totals.value(entry), BOX_PREFERENCE[entry.box])

    best: list[list[Merit]] = [solver.best_boxes(turn.sheet, merit_of, max)]
    for left, values in totals.holds.items():
        holds = list(map(merit, chances.holds[left], values, range(len(values)), strict=True))
        best.append(solver.best_moves(holds, best[0], max))
    return [[preference for *_, preference in merits] for merits in best]
