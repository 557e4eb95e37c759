import json
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest

from dicegames.match import Level, Match, Player
from dicegames.rules.dice import Roll
from dicegames.rules.game import leaders
from dicegames.rules.ship import SHIP, Keep, Round, ShipState
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.ship import advise
from dicegames.strategy.ship.hint import ShipReason, ship_hint
from dicegames.strategy.ship.review import review_ship
from dicegames.strategy.ship.stakes import sure_to_lose, sure_to_win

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


def test_sure_wins_and_losses_match_playing_out_the_match():
    chooser, cargoes, verdicts = Random(1), (0, 6, 7, 8, 12), set()
    for seats, _ in product((2, 3, 4), range(25)):
        state = SHIP.start(seats, "3")
        while not state.over:
            cargo = chooser.choice(cargoes)
            after = state.end_turn(cargo)
            if state.round or seats < 4:
                champions = possible_champions(after, cargoes)
                verdict = champions == {state.seat}, state.seat not in champions
                assert (sure_to_win(state, cargo), sure_to_lose(state, cargo)) == verdict
                verdicts.add((min(state.round, 3), *verdict))
            state = after
    # Both verdicts came up before the last round, in it, and in a play-off.
    assert verdicts >= {(n, won, not won) for n in (1, 2, 3) for won in (True, False)}
    possible_champions.cache_clear()


@pytest.mark.parametrize(
    ("wins", "sailed", "cargo", "keep", "reason"),
    [
        pytest.param((1, 2), (4,), 4, True, ShipReason.WINS_MATCH, id="a tie keeps the lead"),
        pytest.param((2, 0, 2), (0,), 3, False, ShipReason.ROUND, id="out of the running"),
        pytest.param((2, 2, 0), (3,), 4, False, ShipReason.ROUND, id="a play-off is not sure"),
        pytest.param((1, 2, 0), (3,), 4, True, ShipReason.WINS_MATCH, id="the rival is beaten"),
        pytest.param((2, 1), (10,), 10, False, ShipReason.SAVES_MATCH, id="a tie is too little"),
        pytest.param((2, 1, 0), (10,), 10, False, ShipReason.SAVES_MATCH, id="no help later"),
        pytest.param((2, 2, 0), (10,), 9, False, ShipReason.ROUND, id="a later seat can help"),
        pytest.param((2, 1), (12,), 12, True, ShipReason.ROUND, id="no roll could save it"),
        pytest.param((0, 2), (9,), 3, False, ShipReason.ROUND, id="won already"),
    ],
)
def test_the_match_comes_before_the_round(wins, sailed, cargo, keep, reason):
    state = position(wins, 5, sailed, cargo)
    hint = ship_hint(state)
    assert (hint.keep, hint.reason) == (keep, reason)
    for level in [Level.MASTER] if reason is ShipReason.ROUND else Level:
        assert COACHES["ship"].next_move(state, level, 0.999) == (Keep() if keep else None)


def test_the_review_lists_each_choice_and_excuses_a_tie():
    match = Match.new(SHIP, [Player(), Player(number=2)], "3")
    for move in (crew_with(11), crew_with(7), Keep(), crew_with(3), crew_with(7), crew_with(2)):
        match = match.play(move)

    def facts(seat):
        return [
            (each.round, each.cargo, each.to_beat, each.rolls_left, each.kept, each.is_best)
            for each in review_ship(match, seat)
        ]

    assert facts(0)[0] == (0, 11, 0, 2, False, False)
    assert facts(0)[1][:5] == (0, 7, 0, 1, True)
    # Level on 7 with one roll left, keeping and rolling are both worth half the round.
    assert facts(1) == [(0, 3, 7, 2, False, True), (0, 7, 7, 1, False, True)]
    assert review_ship(match, 1)[1].hint.keep
