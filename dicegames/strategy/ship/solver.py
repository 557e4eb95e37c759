"""Solves a round of Ship, Captain and Crew, from the last seat backwards.

Every seat plays for its own share of the round, and keeps when it makes no difference. The caches
hold a few hundred small entries at most, since a round has so few positions.
"""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from dicegames.rules.dice import DICE_COUNT, Roll
from dicegames.rules.ship import BEST_CARGO, ROLE_FACES, ROLLS, Turn
from dicegames.strategy.odds import TOLERANCE, throws

WORST_CARGO = 2
CARGOES = range(WORST_CARGO, BEST_CARGO + 1)


class Contest(NamedTuple):
    """The round as the player to move finds it."""

    best: int
    holders: int
    seats_after: int


def shares(contest: Contest, cargo: int, rolls_left: int) -> tuple[float, float]:
    """The expected share of the round from keeping a cargo, and from rolling it again."""
    keeping, rolling = _plan(contest)
    return keeping[cargo], rolling[rolls_left]


def prefers_keeping(keep_share: float, roll_share: float) -> bool:
    return keep_share >= roll_share - TOLERANCE


@cache
def _plan(contest: Contest) -> tuple[dict[int, float], dict[int, float]]:
    """The share from keeping, by cargo, and from rolling, by rolls left."""
    best, holders, seats_after = contest
    keeping = {
        cargo: _holder_share(cargo, holders + 1 if cargo == best else 1, seats_after)
        if cargo >= best
        else 0.0
        for cargo in CARGOES
    }
    rolling = {0: 0.0}
    for rolls_left in range(1, ROLLS):
        again = rolling[rolls_left - 1]
        rolling[rolls_left] = sum(
            chance * max(keeping[cargo], again) for cargo, chance in _fresh_cargoes().items()
        )
    return keeping, rolling


@cache
def _holder_share(best: int, holders: int, seats_to_roll: int) -> float:
    """The expected share of one of those who hold the best cargo."""
    if not seats_to_roll:
        return 1 / holders
    seats_after = seats_to_roll - 1
    results = _results(Contest(best, holders, seats_after))
    chance_lower = 1 - sum(results[cargo] for cargo in range(best, BEST_CARGO + 1))
    if_lower = _holder_share(best, holders, seats_after)
    if_tied = _holder_share(best, holders + 1, seats_after)
    return chance_lower * if_lower + results[best] * if_tied


def _results(contest: Contest) -> dict[int, float]:
    """The chance that the player to move sails with each cargo."""
    keeping, rolling = _plan(contest)
    results = dict.fromkeys(CARGOES, 0.0)
    rolled_again = 0.0
    for rolls_left, first_cargoes in _first_cargoes().items():
        just_rolled, rolled_again = rolled_again, 0.0
        for cargo, chance_of_cargo in _fresh_cargoes().items():
            chance = first_cargoes[cargo] + just_rolled * chance_of_cargo
            if prefers_keeping(keeping[cargo], rolling[rolls_left]):
                results[cargo] += chance
            else:
                rolled_again += chance
    return results


@cache
def _fresh_cargoes() -> dict[int, float]:
    """The chance of each cargo when the cargo is rolled again."""
    chances = dict.fromkeys(CARGOES, 0.0)
    for faces, chance in throws(DICE_COUNT - len(ROLE_FACES)).items():
        chances[sum(faces)] += chance
    return chances


@cache
def _first_cargoes() -> dict[int, dict[int, float]]:
    """By rolls left, most first: the chance that the crew is completed just then, by cargo."""
    cargoes = {}
    searching = {0: 1.0}
    for rolls_left in reversed(range(ROLLS)):
        cargoes[rolls_left] = dict.fromkeys(CARGOES, 0.0)
        before, searching = searching, defaultdict(float)
        for found, chance_so_far in before.items():
            for (now_found, cargo), chance in _search(found).items():
                if cargo:
                    cargoes[rolls_left][cargo] += chance_so_far * chance
                else:
                    searching[now_found] += chance_so_far * chance
    return cargoes


@cache
def _search(found: int) -> dict[tuple[int, int], float]:
    """With so many roles found, the chance of each (roles, cargo) after one more roll."""
    set_aside = ROLE_FACES[:found]
    chances: dict[tuple[int, int], float] = defaultdict(float)
    for faces, chance in throws(DICE_COUNT - found).items():
        turn = Turn().after(Roll(set_aside + faces))
        chances[len(turn.set_aside), turn.cargo] += chance
    return chances
