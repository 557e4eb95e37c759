from dataclasses import replace
from datetime import date

import pytest

from dicegames.match import GUEST, Level, Match, Player
from dicegames.medals import earned
from dicegames.resources import ASSETS
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import UPPER_BOXES, YACHT
from dicegames.same_dice import codes, daily
from dicegames.same_dice.challenge import Challenge
from dicegames.same_dice.comparison import masters_game
from dicegames.ui.games.views import VIEWS
from dicegames.ui.table.medals import SHARED_MEDALS
from tests.support.positions import (
    ANN,
    BOXES,
    CLASSIC,
    YOU,
    finished_yacht,
    ship_rounds,
    ship_won_by,
    yacht,
)
from tests.support.tour import to_the_end

CREW = [Player(level=level) for level in Level]
FOURS = {box: f"{face}{face}{face}{face}{face % 6 + 1}" for face, box in enumerate(UPPER_BOXES, 1)}
GOOD = FOURS | dict(
    zip(BOXES[6:], ["66554", "66665", "66655", "12346", "23456", "11111"], strict=True)
)


def sheet(dice, variant="normal", boxes=BOXES):
    """Each box's dice come with a second roll. The others get 1, 2, 2, 4, 6."""
    turns = (("roll 12246", f"roll {dice.get(box, '12246')}", f"score {box}") for box in boxes)
    return yacht(*(move for turn in turns for move in turn), variant=variant)


@pytest.mark.parametrize(
    ("make", "medals"),
    [
        (lambda: sheet({}), ""),
        (lambda: sheet({"yacht": "11111"}), "yacht"),
        (lambda: sheet({"aces": "11111"}), ""),
        (lambda: finished_yacht("11111"), "yacht from-the-cup"),
        (lambda: sheet(FOURS), "bonus"),
        (lambda: sheet(FOURS, "hard"), "bonus hard-bonus"),
        (lambda: sheet(GOOD), "bonus yacht clean-sheet high-tide"),
        (lambda: sheet(GOOD | {"choice": "66666"}, "classic", CLASSIC.boxes), "bonus yacht joker"),
        (lambda: finished_yacht("12256", "12246"), "whisker"),
        (lambda: finished_yacht("12345", "12246"), ""),
        (lambda: finished_yacht("12246", "12246"), ""),
        (lambda: ship_won_by(0), "full-hold clean-sweep"),
        (lambda: ship_won_by(0, variant="5"), "full-hold clean-sweep steady-hand"),
        (lambda: ship_won_by(1), ""),
        (lambda: ship_rounds((9, 3), (9, 3)).replay(["end"]), ""),
        (lambda: ship_rounds((9, 3), (3, 9), (0, 0), (9, 3)), "play-off"),
        (lambda: ship_rounds(*[(3, 9)] * 3, *[(9, 3)] * 4, variant="7"), "against-the-tide"),
        (lambda: ship_won_by(0, (YOU, CREW[0])), "full-hold clean-sweep beat-casual"),
        (
            lambda: ship_won_by(0, (YOU, *CREW)),
            "full-hold clean-sweep beat-casual beat-skilled beat-master whole-crew",
        ),
        (lambda: replace(ship_won_by(0, (YOU, *CREW), "5"), hinted={0}), "full-hold"),
        (lambda: ship_won_by(0, (GUEST, ANN)), ""),
        (lambda: yacht("roll 11111", "score yacht"), ""),
    ],
)
def test_what_a_game_earns(make, medals):
    assert earned(make(), 0) == set(medals.split())


def test_only_unaided_best_play_is_flawless():
    start = Match.new(YACHT, [YOU], seed=1)
    assert "flawless" in earned(to_the_end(start, Level.MASTER), 0)
    assert "flawless" not in earned(to_the_end(start.with_hint(), Level.MASTER), 0)
    assert "flawless" not in earned(to_the_end(start, Level.CASUAL), 0)


def test_outscoring_master_or_a_friend_with_the_same_dice():
    outcomes = set()
    for day in range(1, 12):
        match = to_the_end(daily.new_match(YOU, date(2027, 3, day)), Level.SKILLED)
        masters = masters_game(match.seed)
        has_won = match.state.scores > masters.state.scores
        challenged = replace(match, rivals=(codes.write(Challenge.of(masters, 0)),))
        assert ("outsailed" in earned(match, 0), "challenge" in earned(match, 0)) == (
            has_won,
            False,
        )
        assert ("challenge" in earned(challenged, 0)) == has_won
        outcomes.add(has_won)
    assert outcomes == {True, False}


def test_every_medal_has_a_drawing_of_its_own():
    names = {*SHARED_MEDALS, *VIEWS[YACHT.id].medals(), *VIEWS[SHIP.id].medals()}
    drawings = {path.stem: path.read_bytes() for path in (ASSETS / "art" / "medals").iterdir()}
    assert names == drawings.keys()
    assert len(set(drawings.values())) == 21
