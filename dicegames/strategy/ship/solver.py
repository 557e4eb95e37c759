"""Solves a round of Ship, Captain and Crew for its own sake, from the last seat backwards.

Every seat plays for its own share of the round, and keeps when it makes no difference. The caches
hold a few hundred small entries at most, since a round has so few positions.
"""

from functools import cache

from dicegames.strategy.ship.turn import CARGOES, RESULTS, Plan, results, solve_turn


@cache
def plan(best: int, holders: int, seats_after: int) -> Plan:
    """The turn of a player who finds the round so. The values are expected shares of the round."""
    shares = [
        _holder_share(cargo, holders + 1 if cargo == best else 1, seats_after)
        if cargo >= best
        else 0.0
        for cargo in CARGOES
    ]
    return solve_turn([0.0, *shares])


@cache
def _holder_share(best: int, holders: int, seats_to_roll: int) -> float:
    """The expected share of one of those who hold the best cargo."""
    if not seats_to_roll:
        return 1 / holders
    seats_after, level = seats_to_roll - 1, RESULTS.index(best)
    chances = results(plan(best, holders, seats_after).policy)
    if_lower = _holder_share(best, holders, seats_after)
    if_tied = _holder_share(best, holders + 1, seats_after)
    return sum(chances[:level]) * if_lower + chances[level] * if_tied
