"""Names, flags and portraits; and what the computer players say."""

from dataclasses import replace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicegames.match import Level, Player, changed_hands
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage.players import person_key
from dicegames.storage.settings import TableSetup
from dicegames.ui.games.ship import moments as ship_moments
from dicegames.ui.games.yacht import moments as yacht_moments
from dicegames.ui.render import art, theme
from dicegames.ui.table.banter import Banter
from dicegames.ui.table.remarks import REMARKS, Event
from dicegames.ui.widgets.crew import CREW, Mood
from dicegames.ui.widgets.sailors import sailors
from tests.support.positions import ANN, YOU, faces, finished_yacht, ship, ship_rounds, yacht
from tests.support.tour import CASUAL, MASTER, played

ANYONE = st.sampled_from([YOU, ANN, *map(Player, ["Bo", "Cy", "Di", "pip"]), *[CASUAL, MASTER] * 3])


def symbols(game):
    return [name for name, _area in game.canvas.symbols]


def said(game, level=Level.MASTER):
    return {
        event for event, lines in REMARKS[level].items() for line in lines if game.says(str(line))
    }


@given(
    st.lists(ANYONE, min_size=1, max_size=6).filter(
        lambda table: all(table.count(each) <= (5 if each.level else 1) for each in table)
    ),
    st.lists(st.sampled_from([*theme.FLAGS, "nonsense"]), max_size=6),
)
def test_no_two_share_a_name_or_a_flag_and_a_rematch_changes_neither(table, picks):
    picked = {person_key(p): pick for p, pick in zip(table, picks, strict=False) if p.is_person}
    seated = sailors(table, picked)
    assert len({each.name.lower() for each in seated}) == len(table)
    assert len({each.flag for each in seated}) == len(table)
    moved_on = [*seated[1:], seated[0]]
    assert sailors([each.player for each in moved_on], picked) == moved_on
    assert set(picked.values()) & set(theme.FLAGS) <= {each.flag.pattern for each in seated}


@pytest.mark.parametrize("level", Level)
def test_every_mood_and_every_cousin_looks_different(game, level):
    looks = [(str(mood), "") for mood in Mood] + [("calm", f"cousin-{n}") for n in range(2, 6)]
    pictures = [art.drawing(CREW[level].animal, 64, layers, "#888888") for layers in looks]
    assert len({picture.get_buffer().raw for picture in pictures}) == len(looks)


def test_flags_differ_in_pattern_and_not_only_in_colour(game):
    pictures = [art.drawing("flag", 30, (pattern,), "#888888") for pattern in (*theme.FLAGS, "")]
    assert len({picture.get_buffer().raw for picture in pictures}) == len(pictures)


def test_a_flag_follows_its_person_everywhere_and_through_a_new_name(open_game):
    game = open_game(reduced_motion=True)
    game.click("players ship", "seat 0 flag", "flag chequers", "seat 0 rename")
    game.type("Ada")
    game.press("enter")

    game, ada = open_game(reduced_motion=True), Player("Ada")
    assert "<ship rigged chequers>" in symbols(game)
    game.sit_at(yacht("roll 12245", players=(ada, ANN)))
    assert {"<rim chequers>", "<flagpole chequers>"} <= set(symbols(game))
    game.sit_at(ship("roll 65412", players=(ada, ANN)))
    assert {"<rim chequers>", "<ship rigged chequers>"} <= set(symbols(game))
    game.sit_at(finished_yacht("66666", "12345", players=(ada, ANN)))
    game.settle()
    assert (
        pygame.mask.from_threshold(
            game.picture(), theme.FLAGS["chequers"].deep, (1, 1, 1, 255)
        ).count()
        > 20_000
    )


def test_a_new_person_gets_a_flag_of_their_own_and_a_new_name_keeps_it(game):
    game.click("roster")
    for name in ("Grandma Jo", "Christopher", "Di"):
        game.click("new person")
        game.type(name)
        game.press("enter")
    flags = sorted(name for name in symbols(game) if "flagpole" in name)
    assert len(set(flags)) == len(flags) == 4
    game.click(next(c.id for c in game.controls.values() if (c.name, c.value) == ("Rename", "You")))
    game.type("Ada")
    game.press("enter")
    assert sorted(name for name in symbols(game) if "flagpole" in name) == flags


def test_nobody_can_take_a_flag_that_someone_at_their_table_picked(game):
    game.app.preferences.set_table(YACHT, TableSetup("normal", (YOU, ANN)))
    game.click("players yacht", "seat 0 flag", "flag cross", "seat 1 flag")
    assert [name for name, each in game.controls.items() if not each.enabled] == ["flag cross"]


def test_the_crew_state_their_level_and_strength_and_a_second_of_a_level_is_a_cousin(game):
    game.click("players ship", "seat 3")
    assert game.says("Dot Casual Averages 150 in Yacht")
    assert game.says("Ginger Skilled Averages 175 in Yacht")
    game.click("pick level casual")
    assert {"<gull calm>", "<gull calm cousin-2>"} <= set(symbols(game))


@pytest.mark.parametrize(
    ("log", "event", "mood"),
    [
        (["roll 66666"], Event.FEAT, "pleased"),
        (["roll 66661", "roll 66661", "roll 66661"], Event.NEAR_MISS, "dismayed"),
    ],
)
def test_a_remark_and_a_face_follow_from_what_happened(open_game, log, event, mood):
    game = open_game(reduced_motion=True)
    game.sit_at(yacht(*warm_up(), *log, players=(MASTER, YOU)))
    assert "<walrus thinking>" in symbols(game)
    game.settle()
    assert (said(game), f"<walrus {mood}>" in symbols(game)) == ({event}, True)
    game.press("space")
    game.settle()
    assert said(game) == set()


def warm_up():
    return [move for box in ("aces", "twos") for move in ["roll 12245", f"score {box}"] * 2]


def test_remarks_can_be_switched_off(open_game):
    game = open_game(reduced_motion=True)
    game.click("settings", "remarks False")
    game.sit_at(yacht("roll 66666", players=(MASTER, YOU)))
    game.settle()
    assert (said(game), "<walrus pleased>" in symbols(game)) == (set(), True)
    game.sit_at(finished_yacht("12345", "66666", players=(MASTER, YOU)))
    game.settle()
    assert said(game) == set()


def test_a_remark_is_not_repeated_after_an_undo(open_game):
    game, heard = open_game(reduced_motion=True), []
    game.sit_at(yacht("roll 66666", players=(YOU, MASTER), next_roll=faces(1, 1, 2, 2, 4)))
    for _ in range(2):
        game.press("enter")
        heard.append(said(game))
        game.press("u")
    assert heard == [{Event.THEIR_FEAT}, set()]


def test_a_comeback_is_to_take_the_lead_from_far_behind():
    def remark_after(*rounds):
        match = replace(ship_rounds(*rounds, variant="7"), players=(YOU, MASTER))
        banter = Banter(replace(match, moves=(), states=match.states[:1]), lambda *_: None, 2)
        banter.hear(match, len(match.moves) - 1)
        return banter.remark and str(banter.remark.words)

    ours, theirs = (9, 3), (3, 9)
    assert remark_after(ours, ours, theirs, theirs, theirs) == "The tide turns."
    assert remark_after(theirs, theirs, ours, ours, ours) == "Fine seamanship."
    assert remark_after(ours, theirs, theirs) is None
    assert remark_after(ours, ours, theirs, theirs, theirs, theirs) is None


@pytest.mark.parametrize(
    ("kind", "variant", "moments"), [(YACHT, "normal", yacht_moments), (SHIP, "7", ship_moments)]
)
def test_remarks_are_rare_and_none_comes_twice_in_a_game(kind, variant, moments):
    counts = []
    for seed in range(8):
        match = played(kind, TableSetup(variant, (YOU, CASUAL, CASUAL, MASTER)), seeds=[seed])
        start = replace(match, moves=(), states=match.states[:1])
        banter, lines = Banter(start, moments.luck_of, moments.LONG_LEAD), []
        for index, (before, _move, after) in enumerate(match.history()):
            if changed_hands(before, after):
                banter.hear(match, index)
                lines += [banter.remark.words] if banter.remark else []
        assert len(set(lines)) == len(lines) <= match.state.round / 2 + 1
        assert Banter(match, moments.luck_of, moments.LONG_LEAD)._said == set(lines)
        counts.append(len(lines))
    assert sum(counts) >= len(counts)
