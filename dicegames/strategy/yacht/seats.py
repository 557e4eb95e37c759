"""Where each seat stands in a game of Yacht."""

from collections import defaultdict
from collections.abc import Mapping
from math import sumprod

from dicegames.rules.yacht import Entry, YachtState
from dicegames.strategy.coach import Worth
from dicegames.strategy.yacht.endings import endings
from dicegames.strategy.yacht.outlook import Outlook, expected_total, highest_total, lowest_total
from dicegames.strategy.yacht.ranking import ranked_moves
from dicegames.strategy.yacht.winning import (
    Finals,
    Rival,
    finals_from,
    finals_of,
    rival,
    shares,
)


def prospects(state: YachtState, *, is_rough: bool = False) -> list[Worth]:
    """Rough ones come from the tables alone, without solving the turn."""
    totals = [expected_total(sheet) for sheet in state.sheets]
    if state.dice:
        totals[state.seat] = max(worth.points or 0 for worth in ranked_moves(state).values())
    if len(totals) == 1:
        return [Worth(None, totals[0])]
    return list(
        map(Worth, by_the_tables(state) if is_rough else _chances(state), totals, strict=True)
    )


def _chances(state: YachtState) -> list[float]:
    if state.over:
        return by_the_tables(state)
    move, worth = next(iter(ranked_moves(state).items()))
    own, seat = worth.chance or 0.0, state.seat
    if len(state.sheets) == 2:
        return [1 - own, own] if seat else [own, 1 - own]
    # Solving the turn knows the mover's chance better than the tables do. The others share what is
    # left in the tables' proportions, which before the first roll are very nearly right.
    others = by_the_tables(state, endings(state, move) if state.dice else None)
    others[seat] = 0
    if not any(others):
        others = [float(n != seat) for n in range(len(others))]
    return [own if n == seat else (1 - own) * share / sum(others) for n, share in enumerate(others)]


def by_the_tables(state: YachtState, ends: Mapping[Entry, float] | None = None) -> list[float]:
    """Each seat's chance between two turns, or given how the turn in hand may end."""
    finals = [finals_of(sheet) for sheet in state.sheets]
    rivals = [rival(sheet) for sheet in state.sheets]
    if ends:
        finals[state.seat] = _finals_after(state, ends)
        rivals[state.seat] = Rival.of(state.variant, finals[state.seat])
    chances = []
    for seat, own in enumerate(finals):
        others = [other.at(own) for n, other in enumerate(rivals) if n != seat]
        chances.append(sumprod(own.values(), shares(others)))
    return chances


def _finals_after(state: YachtState, ends: Mapping[Entry, float]) -> Finals:
    now, so_far = Outlook.of(state.sheet), state.sheet.written
    finals: dict[int, float] = defaultdict(float)
    for entry, chance in ends.items():
        for total, likelihood in finals_from(now.after(entry), so_far + entry.gain).items():
            finals[total] += chance * likelihood
    return finals


def is_last_turn(state: YachtState) -> bool:
    return state.turns_played == state.variant.turns * len(state.sheets) - 1


def is_decided(state: YachtState, seat: int) -> bool:
    """The tables overlook the longest of long shots, so before the last turn this goes by sums."""
    if len(state.sheets) == 1 or state.over:
        return state.over
    if is_last_turn(state):
        return _chances(state)[seat] in (0, 1)
    others = [sheet for n, sheet in enumerate(state.sheets) if n != seat]
    own = state.sheets[seat]
    best_of_the_rest = max(map(highest_total, others))
    return lowest_total(own) > best_of_the_rest or highest_total(own) < max(
        map(lowest_total, others)
    )
