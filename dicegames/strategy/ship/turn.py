"""One turn of Ship, Captain and Crew: when to keep a cargo, and how likely each result is."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import sumprod
from typing import NamedTuple

from dicegames.rules.dice import DICE_COUNT, Roll
from dicegames.rules.ship import BEST_CARGO, ROLE_FACES, ROLLS, Turn
from dicegames.strategy.odds import TOLERANCE, throws

WORST_CARGO = 2
CARGOES = range(WORST_CARGO, BEST_CARGO + 1)
RESULTS = (0, *CARGOES)
"""How a turn can end. Every list of values or chances here is in this order."""

type Policy = tuple[tuple[bool, ...], ...]
"""For each number of rolls left, whether each result is kept."""
ALWAYS_KEEP: Policy = ((True,) * len(RESULTS),) * ROLLS


class Plan(NamedTuple):
    keeping: Sequence[float]
    """The value of each result."""
    rolling: Sequence[float]
    """The value of rolling a cargo again, by rolls left."""
    policy: Policy


def solve_turn(keeping: Sequence[float], if_equal: Policy = ALWAYS_KEEP) -> Plan:
    """The best way to play for these values. `if_equal` decides where they make no difference."""
    rolling, policy, values = [0.0], [ALWAYS_KEEP[0]], keeping
    for rolls_left in range(1, ROLLS):
        again = sumprod(fresh_cargoes(), values)
        low, high = again - TOLERANCE, again + TOLERANCE
        both = zip(keeping, if_equal[rolls_left], strict=True)
        policy.append(tuple([value > high or (keeps and value >= low) for value, keeps in both]))
        rolling.append(again)
        values = [value if value > again else again for value in keeping]
    return Plan(keeping, rolling, tuple(policy))


@cache
def results(policy: Policy, found: int = 0, rolls_left: int = ROLLS) -> Sequence[float]:
    """The chance of each result for a player who is about to roll, with so many roles found."""
    chances = [0.0] * len(RESULTS)
    for (now_found, cargo), chance in _one_roll(found).items():
        result = RESULTS.index(cargo)
        if rolls_left == 1 or (cargo and policy[rolls_left - 1][result]):
            chances[result] += chance
        else:
            later = results(policy, now_found, rolls_left - 1)
            chances = [now + chance * then for now, then in zip(chances, later, strict=True)]
    return chances


@cache
def fresh_cargoes() -> Sequence[float]:
    """The chance of each result when a cargo is rolled again."""
    return results(ALWAYS_KEEP, len(ROLE_FACES), 1)


@cache
def _one_roll(found: int) -> dict[tuple[int, int], float]:
    """With so many roles found, the chance of each (roles, cargo) after one more roll."""
    set_aside = ROLE_FACES[:found]
    chances: dict[tuple[int, int], float] = defaultdict(float)
    for faces, chance in throws(DICE_COUNT - found).items():
        turn = Turn().after(Roll(set_aside + faces))
        chances[len(turn.set_aside), turn.cargo] += chance
    return chances
