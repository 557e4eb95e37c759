"""Puts the moves of a Yacht position in order, as Master, the hint and the review all see it."""

from collections import Counter
from functools import lru_cache

from dicegames.rules.dice import PLACES
from dicegames.rules.yacht import Box, YachtState
from dicegames.strategy.coach import Worth
from dicegames.strategy.odds import TOLERANCE
from dicegames.strategy.yacht import solver
from dicegames.strategy.yacht.outlook import expected_total
from dicegames.strategy.yacht.turn import KeepFaces, YachtChoice, for_points
from dicegames.strategy.yacht.winning import for_the_win

type Merit = tuple[int, int, int]

# Between equal moves, the first box is taken; or else the most dice are kept, as HOLDS has them.
BOX_PREFERENCE: dict[Box, int] = {box: len(solver.INDEX) - n for n, box in enumerate(Box)}


def merit(chance: float | None, total: float, preference: int) -> Merit:
    """Winning comes first, and points choose between equal chances."""
    return round((chance or 0) / TOLERANCE), round(total / TOLERANCE), preference


@lru_cache(maxsize=4)
def ranked_moves(state: YachtState) -> dict[YachtChoice, Worth]:
    """Every legal move, best first."""
    to_win, left = for_the_win(state), state.rolls_left
    if not state.dice:
        chance = to_win.holds[left][solver.INDEX[()]] if to_win else None
        return {KeepFaces(()): Worth(chance, expected_total(state.sheet))}
    totals = for_points(state.sheet).moves(state.dice, left)
    chances = to_win.moves(state.dice, left).values() if to_win else [None] * len(totals)
    moves = [
        (merit(chance, total, _preference(move)), move, Worth(chance, total))
        for (move, total), chance in zip(totals.items(), chances, strict=True)
    ]
    return {move: worth for _, move, worth in sorted(moves, reverse=True)}


def _preference(move: YachtChoice) -> int:
    return solver.INDEX[move.faces] if isinstance(move, KeepFaces) else BOX_PREFERENCE[move.box]


def places_to_hold(state: YachtState, keep: KeepFaces) -> frozenset[int]:
    """Where those faces lie. Dice that are already held come first."""
    wanted = Counter(keep.faces)
    places = set()
    for place in sorted(PLACES, key=lambda place: place not in state.held):
        if wanted and wanted[state.dice[place]]:
            wanted[state.dice[place]] -= 1
            places.add(place)
    return frozenset(places)
