from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from dicegames.rules.dice import FACES, IllegalMoveError, Roll
from dicegames.rules.game import leaders
from dicegames.rules.ship import ROLE_FACES, SHIP, Keep, Turn
from tests.support.positions import ship_rounds


def sail(cargoes, seats=2, rounds="3"):
    state = SHIP.start(seats, rounds)
    for cargo in cargoes:
        if cargo:
            state = state.play(Roll((6, 5, 4, cargo // 2, cargo - cargo // 2))).play(Keep())
        else:
            for _ in range(3):
                state = state.play(Roll((1, 1, 1, 1, 1)))
    return state


@pytest.mark.parametrize(
    ("dice", "found", "cargo"),
    [("65466", 3, 12), ("44556", 3, 9), ("66441", 1, 0), ("54321", 0, 0)],
)
def test_roles_are_found_in_order(dice, found, cargo):
    turn = Turn().after(Roll(tuple(map(int, dice))))
    assert (len(turn.set_aside), turn.cargo) == (found, cargo)


def test_the_exact_odds_of_a_full_crew():
    chances, crewed = {0: Fraction(1)}, []
    for _ in range(3):
        following = Counter()
        for found, chance in chances.items():
            turn = Turn(ROLE_FACES[:found], tuple(range(found)))
            for faces in product(FACES, repeat=5 - found):
                after = turn.after(Roll(turn.dice + faces))
                following[len(after.set_aside)] += chance / 6 ** len(faces)
        chances = following
        crewed.append(chances[3])
    assert crewed[0] == Fraction(205, 1296)
    assert crewed[1:] == pytest.approx([0.356225, 0.539975], abs=5e-7)


def test_the_third_roll_stands():
    state = sail([])
    for faces in [(6, 5, 4, 6, 6), (6, 5, 4, 5, 5), (6, 5, 4, 1, 1)]:
        state = state.play(Roll(faces))
    assert (state.current.cargoes, state.seat) == ((2,), 1)


def test_a_found_role_cannot_be_rolled_and_no_cargo_can_be_kept_without_a_crew():
    state = sail([]).play(Roll((1, 6, 1, 1, 1)))
    with pytest.raises(IllegalMoveError, match="die 2"):
        state.play(Roll((6, 5, 4, 1, 1)))
    with pytest.raises(IllegalMoveError, match="no cargo"):
        state.play(Keep())


@pytest.mark.parametrize(
    ("cargoes", "scores"), [([9, 9, 4], (1, 1, 0)), ([0, 0, 0], (0, 0, 0)), ([0, 2, 0], (0, 1, 0))]
)
def test_who_wins_a_round(cargoes, scores):
    assert sail(cargoes, seats=3).scores == scores


def test_the_opening_seat_moves_on():
    orders = [played.order for played in sail([0] * 9, seats=3, rounds="5").rounds]
    assert orders == [(0, 1, 2), (1, 2, 0), (2, 0, 1), (0, 1, 2)]


def test_only_the_leaders_play_off_until_one_is_ahead():
    level = [8, 8, 8, 2] + [0] * 8
    assert sail(level, seats=4).current.order == (0, 1, 2)
    assert sail([*level, 7, 3, 7], seats=4).current.order == (2, 0)
    assert sail([*level, 7, 3, 7, 0, 0], seats=4).current.order == (0, 2)
    end = sail([*level, 7, 3, 7, 0, 0, 5, 6], seats=4)
    assert end.over
    assert (end.scores, leaders(end)) == ((2, 1, 3, 0), (2,))


def test_every_round_is_played_even_when_the_lead_is_safe():
    assert not sail([9, 0, 0, 9]).over
    assert sail([9, 0, 0, 9, 0, 0]).over


@pytest.mark.parametrize(
    ("rounds", "can_end"),
    [
        ([[9, 3]] * 2, False),
        ([[9, 3]] * 3, True),
        ([[9, 3]] * 3 + [[3, 9]], True),
        ([[9, 3], [9, 9], [9, 3]], False),
        ([[9, 3, 3], [9, 3, 3], [0, 0, 0], [3, 9, 3]], False),
        ([[9, 3]] * 5, False),
    ],
)
def test_a_match_can_be_ended_only_between_rounds_once_its_winner_is_certain(rounds, can_end):
    match = ship_rounds(*rounds, variant="5")
    assert match.state.can_end == can_end
    if can_end:
        ended = match.replay(["END"])
        assert (ended.state.over, ended.state.scores) == (True, match.state.scores)
        assert str(ended.moves[-1]) == "end"
    for log in ([], ["roll 65411"], ["roll 65411", "keep"])[can_end:]:
        with pytest.raises(IllegalMoveError):
            match.replay([*log, "end"])
