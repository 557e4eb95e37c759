"""Each sentence of the hint, against the values that it speaks of, worked out another way."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache

import pytest

from dicegames import i18n
from dicegames.match import Level, Match, Player
from dicegames.rules.ship import SHIP, Keep
from dicegames.rules.yacht import UPPER_BOXES, YACHT, Entry, Score, score
from dicegames.strategy import chances
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.odds import throws
from dicegames.strategy.ship import reasons as ship_reasons
from dicegames.strategy.yacht import advise
from dicegames.strategy.yacht.outlook import Outlook, expected_total
from dicegames.strategy.yacht.reasons import Why, explain
from dicegames.ui.games.views import VIEWS
from dicegames.ui.games.yacht.words import box_name
from dicegames.ui.widgets.words import two_chances
from tests.support.positions import last_turn, ship, ship_rounds, yacht

why_yacht, why_ship = (VIEWS[game.id].tutor().why for game in (YACHT, SHIP))


@cache
def states_of(game, games):
    found = []
    for seed in range(games):
        match = Match.new(
            game, [Player(level=Level.SKILLED)] * (game.seats[0] + seed % 3), seed=seed
        )
        while not match.state.over:
            match = COACHES[game.id].play(match)
        found += [after for _, move, after in match.history() if after.dice and str(move)[0] == "r"]
    return found


@cache
def examples():
    by_reason = defaultdict(list)
    for state in states_of(YACHT, 15):
        if state.rolls_left < 2:
            by_reason[explain(state).why].append(state)
    return by_reason


def played_out(state, move):
    """The chance of each (box, points), by asking for Master's move after every throw."""
    if isinstance(move, Score):
        return {(move.box, state.previews[move.box]): 1}
    ends = Counter()
    for faces, chance in throws(5 - len(move.faces)).items():
        after = replace(state, dice=move.faces + faces, rolls_used=state.rolls_used + 1)
        for end, then in played_out(after, next(iter(chances.of_moves(after)))).items():
            ends[end] += chance * then
    return ends


def means(state, reason, of_an_end):
    ends = (played_out(state, move).items() for move in (reason.best, reason.other))
    return [sum(chance * of_an_end(*end) for end, chance in each) for each in ends]


def true_figures(state, reason):
    """The two figures, and the words that must show them."""
    wins = [chances.of_moves(state)[move] for move in (reason.best, reason.other)]
    by_points = advise(state.variant.id, state.sheet, state.dice, state.rolls_left)
    totals = [by_points[move] for move in (reason.best, reason.other)]
    match reason.why:
        case Why.BONUS | Why.ODDS:
            now = Outlook.of(state.sheet)
            if reason.why is Why.BONUS:
                figures = means(state, reason, lambda *end: now.after(Entry(*end)).bonus_chance())
            else:
                figures = means(
                    state, reason, lambda box, points: box is reason.goal and points > 0
                )
                assert f"for {box_name(reason.goal)}:" in why_yacht(state)
            return figures, "from {} to {}.".format(*(i18n.percent(f, 0) for f in figures))
        case Why.THIS_TURN:
            figures = means(state, reason, lambda _box, points: points)
            return figures, f" {figures[0] - figures[1]:.1f}".removesuffix(".0")
        case Why.SAVING:
            box = reason.other.box
            assert means(state, reason, lambda end, points: end is box and points > 0)[0] < 0.5
            assert totals[1] < expected_total(state.sheet) - 1
            return (
                totals,
                f"worth saving, and spending it now ends {totals[0] - totals[1]:.1f}",
            )
        case Why.FREE_ROLL:
            box, held = reason.other.box, reason.best.faces
            assert all(score(box, (*held, face)) for face in range(1, 7))
            return totals, f"you keep {box_name(box)} whatever falls"
        case Why.POINTS:
            return totals, f"ends {totals[0] - totals[1]:.2f}"[:-1]
        case Why.CHANCE | Why.NEEDED:
            return wins, "from {} to {}.".format(
                *two_chances(*wins, is_exact=reason.why is Why.NEEDED)
            )
        case Why.BEHIND | Why.AHEAD:
            assert totals[1] > totals[0]
            assert (max(chances.of_seats(state)) > wins[0] + 1e-9) == (reason.why is Why.BEHIND)
            return wins, reason.why.name.lower()


@pytest.mark.parametrize("why", sorted(set(Why) - {Why.ONLY_MOVE, Why.AS_GOOD}, key=str))
def test_a_yacht_sentence_has_the_true_figures(why):
    assert examples()[why]
    for state in examples()[why][:12]:
        reason = explain(state)
        figures, words = true_figures(state, reason)
        assert reason.best == next(iter(chances.of_moves(state))) != reason.other
        assert [reason.ours, reason.theirs] == pytest.approx(figures)
        assert reason.ours > reason.theirs
        assert words in why_yacht(state)


def test_an_upper_box_is_the_aim_only_if_the_held_dice_help_it():
    reasons = [explain(state) for states in examples().values() for state in states]
    holds = [r for r in reasons if r.goal in UPPER_BOXES and getattr(r.best, "faces", ())]
    assert holds
    assert all(UPPER_BOXES.index(reason.goal) + 1 in reason.best.faces for reason in holds)


def test_as_good_and_the_only_move_are_true_too():
    for state in examples()[Why.AS_GOOD]:
        reason, ranked = explain(state), COACHES["yacht"].ranked(state)
        best, other = ranked[reason.best], ranked[reason.other]
        assert other.points > best.points - 0.05
        assert (best.chance or 0) - (other.chance or 0) < 0.005
    assert {len(chances.of_moves(state)) for state in examples()[Why.ONLY_MOVE]} == {1}


@pytest.mark.parametrize(
    ("match", "sentence"),
    [
        (yacht("roll 23455"), "Go for Large Straight: "),
        (yacht("roll 11432", "roll 11432"), "Go for Large Straight: you keep Small Straight "),
        (last_turn([20], "roll 44444"), "Take Choice for 20: that is a sure draw, and "),
        (yacht("roll 11111"), "Take Yacht for 50: "),
        (
            last_turn([29], "roll 66664"),
            "Roll on for more in Choice: you need 30 points to win, "
            "and taking Choice for 28 would cut your chance from 25% to 0%.",
        ),
        (last_turn([40], "roll 66621"), "Go for Choice: you can no longer win, but "),
        (last_turn([4], "roll 66621"), "Go for Choice: you have won already, and "),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_the_yacht_hint_says(match, sentence):
    assert why_yacht(match.state).startswith(sentence)


def test_a_ship_sentence_has_the_true_figures():
    seen = set()
    for state in (state for state in states_of(SHIP, 40) if state.can_keep):
        (best, ours), (_other, theirs) = chances.of_moves(state).items()
        why, sentence = ship_reasons.explain(state).why, why_ship(state)
        shown, cargo = two_chances(ours, theirs, is_exact=True), state.turn.cargo
        improves = sum(a + b > cargo for a in range(1, 7) for b in range(1, 7)) / 36
        seen.add(why)
        assert sentence.startswith("Keep" if best == Keep() else "Roll")
        assert "share" not in sentence
        for words, is_true in {
            "sure to win": best == Keep() and ours == 1,
            "loses the match": theirs == 0 and sentence.endswith(f" {shown[0]}."),
            "no longer win": ours == 0,
            "yours already": theirs == 1,
            "no difference": ours - theirs < 1e-9,
            "slightly better": 0 < ours - theirs < 0.001,
            "beaten already": cargo < state.current.best,
            "level with": cargo == state.current.best,
            "improves": f"it {i18n.percent(improves, 0)} of" in sentence,
            "cuts": sentence.endswith("from {} to {}.".format(*shown)),
            "lifts": sentence.endswith("from {1} to {0}.".format(*shown)),
        }.items():
            assert is_true or words not in sentence, sentence
    assert seen == set(ship_reasons.Why)


def test_what_the_ship_hint_says():
    assert why_ship(ship("roll 65466", "keep", "roll 65434").state).startswith(
        "Roll again: 7 is beaten"
    )
    last_round = ship_rounds([9, 0], [0, 9]).replay(["roll 65411", "keep", "roll 65412"])
    assert why_ship(last_round.state) == "Keep the cargo: it is sure to win the match."
