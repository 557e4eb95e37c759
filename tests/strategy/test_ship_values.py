import json
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest

from dicegames.match import Level
from dicegames.rules.dice import Roll
from dicegames.rules.game import leaders
from dicegames.rules.ship import SHIP, Keep, Round, ShipState
from dicegames.strategy import chances
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.ship import advise

REFERENCE = Path(__file__).with_name("ship-moves.jsonl").read_text().splitlines()


def crew_with(cargo):
    return Roll((6, 5, 4, cargo // 2, cargo - cargo // 2))


def position(wins, length, sailed, cargo):
    """The last round of a match, in seat order. Rounds that nobody won fill the gap."""
    order = tuple(range(len(wins)))
    earlier = [Round(order, tuple(7 * (won > n) for won in wins)) for n in range(length - 1)]
    return ShipState(len(wins), length, (*earlier, Round(order, sailed))).play(crew_with(cargo))


@pytest.mark.parametrize("line", REFERENCE, ids=range(len(REFERENCE)))
def test_values_match_an_independent_solver(line):
    arguments = json.loads(line)
    expected = arguments.pop("values")
    values = {str(move): value for move, value in advise(**arguments).items()}
    assert values == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"cargo": 0}, "cargo must be .* 2 to 12"),
        ({"cargo": 13}, "cargo"),
        ({"cargo": "7"}, "cargo"),
        ({"rolls_left": 0}, "rolls_left"),
        ({"rolls_left": 3}, "rolls_left"),
        ({"rolls_left": True}, "rolls_left"),
        ({"best": 1}, "best cannot be 1"),
        ({"best": 13}, "best"),
        ({"best": 0}, "best is 0 but holders is 1"),
        ({"holders": 0}, "best is 8 but holders is 0"),
        ({"seats_after": -1}, "seats_after"),
        ({"holders": 3, "seats_after": 3}, "7 players"),
    ],
)
def test_an_impossible_position_names_its_cause(wrong, cause):
    arguments = {"cargo": 7, "rolls_left": 1, "best": 8, "holders": 1, "seats_after": 1}
    with pytest.raises(ValueError, match=cause):
        advise(**arguments | wrong)


@cache
def possible_champions(state, cargoes):
    """Who can still win, found by playing the rules out. Anyone in a fresh play-off can."""
    if state.over or (len(state.rounds) > state.length and not state.current.cargoes):
        return frozenset(leaders(state))
    if not state.current.cargoes:  # Only the winners of past rounds matter, so share the work.
        plain = [
            Round(past.order, tuple(7 * (seat in past.holders) for seat in past.order))
            for past in state.rounds[:-1]
        ]
        if (same := replace(state, rounds=(*plain, state.current))) != state:
            return possible_champions(same, (0, 7))
    return frozenset().union(*(possible_champions(state.end_turn(c), cargoes) for c in cargoes))


def test_a_chance_is_0_or_1_only_when_no_cargo_could_change_it():
    chooser, verdicts = Random(1), set()
    for seats, _ in product((2, 3), range(25)):
        state = SHIP.start(seats, "3")
        while not (state := state.end_turn(chooser.choice((0, 7, 12)))).over:
            champions = possible_champions(state, (0, 7, 8, 12))
            for seat, chance in enumerate(chances.of_seats(state)):
                verdict = champions == {seat}, seat not in champions
                assert (chance == 1, chance == 0) == verdict
                assert COACHES["ship"].is_decided(state, seat) == any(verdict)
                verdicts.add(verdict)
    assert len(verdicts) == 3
    possible_champions.cache_clear()


@pytest.mark.parametrize(
    ("wins", "sailed", "cargo", "keep", "is_plain"),
    [
        pytest.param((1, 2), (4,), 4, True, True, id="a tie keeps the lead"),
        pytest.param((2, 0, 2), (0,), 3, False, False, id="out of the running"),
        pytest.param((1, 2, 0), (3,), 4, True, True, id="the rival is beaten"),
        pytest.param((2, 1), (10,), 10, False, True, id="a tie is too little"),
        pytest.param((2, 1, 0), (10,), 10, False, True, id="no help later"),
        pytest.param((2, 1), (12,), 12, True, False, id="no roll could save it"),
        pytest.param((0, 2), (9,), 3, False, False, id="won already"),
    ],
)
def test_the_match_comes_before_the_round(wins, sailed, cargo, keep, is_plain):
    state = position(wins, 5, sailed, cargo)
    for level in Level if is_plain else [Level.MASTER]:
        assert COACHES["ship"].next_move(state, level, 0.999) == (Keep() if keep else None)
