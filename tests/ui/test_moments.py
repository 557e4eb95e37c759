"""Big moments, the pace of play, and the end of a match."""

from dataclasses import replace

import pygame
import pytest

from dicegames.match import Level, Match, Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage.export import export
from dicegames.storage.settings import TableSetup
from tests.support.canvas import DICE
from tests.support.driver import mouse_event
from tests.support.positions import (
    ANN,
    YOU,
    faces,
    finished_yacht,
    log,
    ship,
    ship_rounds,
    ship_won_by,
    yacht,
)
from tests.support.tour import CASUAL, CROWDED, MASTER


@pytest.fixture
def game(open_game):
    return open_game(reduced_motion=True)


def sit(game, match):
    game.sit_at(match)
    game.settle()


def symbols(game, kind):
    return [area for name, area in game.canvas.symbols if name.startswith(f"<{kind}")]


def lit_faces(game):
    lights = [area.centre for area in symbols(game, "lit")]
    lit = (
        name
        for name, area in game.canvas.symbols
        if name in DICE.values() and area.centre in lights
    )
    return sorted("⚀⚁⚂⚃⚄⚅".index(name) + 1 for name in lit)


@pytest.mark.parametrize(
    ("rolled", "call", "lit"),
    [
        ((3, 3, 3, 3, 5), "Four of a Kind!", [3, 3, 3, 3]),
        ((1, 2, 3, 4, 6), "Small Straight!", [1, 2, 3, 4]),
        ((2, 2, 5, 5, 5), "Full House!", [2, 2, 5, 5, 5]),
    ],
)
def test_a_combination_is_called_out_and_its_dice_light_up(game, rolled, call, lit):
    sit(game, yacht(next_roll=faces(*rolled)))
    game.press("space")
    assert (game.says(call), lit_faces(game)) == (True, lit)


def test_the_dice_that_would_score_in_a_box_light_up_when_it_has_the_focus(game):
    sit(game, yacht("roll 12256"))
    assert lit_faces(game) == []
    game.press("tab", *["up"] * 5)
    assert (game.scene.focus, lit_faces(game)) == ("box twos", [2, 2])


@pytest.mark.parametrize("speed", [0.7, 1.7])
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_yacht_takes_the_whole_window_for_under_two_seconds(open_game, reduced_motion, speed):
    game = open_game(reduced_motion=reduced_motion, speed=speed)
    sit(game, Match.new(YACHT, [YOU], seed=9800))
    game.press("space")
    seconds = 0
    while game.scene.clock.busy:
        seconds += 0.1 * (game.says("Yacht!") and not game.says("Total"))
        game.step(0.1)
    game.settle()
    assert 1.5 < seconds < 2
    assert game.says("Yacht!")


@pytest.mark.parametrize("press", ["space", "enter", "1", "x", "esc", "click"])
def test_any_press_skips_it_and_does_nothing_else(game, press):
    sit(game, Match.new(YACHT, [YOU], seed=9800))
    game.press("space")
    assert not game.says("Total")
    game.click_at((1190, 625)) if press == "click" else game.press(press)
    assert (game.says("Total"), log(game)) == (True, ["roll 66666"])


def test_a_computers_yacht_gets_only_a_smaller_ribbon(game):
    sizes = []
    for players in ([MASTER, YOU], [YOU, MASTER]):
        game.sit_at(Match.new(YACHT, players, seed=9800))
        game.wait(0.3)
        if players[0] is YOU:
            game.press("space", "x")
        while not game.says("Yacht!"):
            game.step(0.1)
        assert game.says("Total")
        sizes += [text.block.size for text in game.canvas.texts if text.words == "Yacht!"]
    assert sizes[0] < sizes[1]


def test_winning_losing_and_drawing_look_different(game):
    looks = []
    for ours, theirs in (("66666", "12345"), ("12345", "66666"), ("12345", "12345")):
        sit(game, finished_yacht(ours, theirs, players=(YOU, MASTER)))
        kinds = ("victory", "defeat", "draw", "trophy", "walrus pleased", "walrus dismayed")
        looks.append([kind for kind in kinds if symbols(game, kind)])
    assert looks == [
        ["victory", "trophy", "walrus dismayed"],
        ["defeat", "walrus pleased"],
        ["draw", "walrus pleased"],
    ]


def test_a_sitting_keeps_its_tally_until_the_company_changes(game):
    tallies = []
    for players in ((YOU, ANN), (ANN, YOU), (YOU, ANN), (YOU, CASUAL)):
        sit(game, ship_won_by(0, players))
        tallies.append([text for text in game.texts if "sitting" in text])
    assert tallies == [[], ["This sitting: Ann 1, You 1"], ["This sitting: You 2, Ann 1"], []]
    assert game.controls["again"].value == "Pip opens"
    for hands in (("66666", "12345"), ("12345", "12345")):
        sit(game, finished_yacht(*hands))
    assert game.says("This sitting: You 1, Ann 0, 1 draw")


def test_each_players_latest_box_stays_marked(game):
    turns = [("aces", "twos", "threes"), ("sixes", "choice")]
    moves = [move for boxes in turns for box in boxes for move in ("roll 12346", f"score {box}")]
    sit(game, yacht(*moves, players=(YOU, ANN, Player("Bo"))))
    rows = {text.words: text.block.area.moved(0, 9) for text in game.canvas.texts}
    marks = sorted(symbols(game, "latest"))
    boxes = [
        next(
            box
            for box in ("Aces", "Twos", "Threes", "Sixes", "Choice")
            if abs(rows[box].centre[1] - mark.y) < 18
        )
        for mark in marks
    ]
    assert boxes == ["Sixes", "Choice", "Threes"]


def test_a_lost_bonus_keeps_its_subtotal(game):
    sit(
        game,
        yacht(*(m for box in ("fours", "fives", "sixes") for m in ("roll 11245", f"score {box}"))),
    )
    assert (game.says("9 / 63"), len(symbols(game, "cross"))) == (True, 1)


def test_a_name_is_cut_only_where_there_is_no_room(game):
    name = "Bartholomew Featherstone"
    sit(game, yacht("roll 12245", players=(Player(name), MASTER)))
    assert [line.text for line in game.canvas.lines if "Bart" in line.text] == [
        f"{name}’s turn",
        name,
    ]


@pytest.mark.parametrize(("kind", "variant", "most"), [(YACHT, "normal", 4), (SHIP, "7", 3)])
def test_a_computers_turn_is_brisk(open_game, kind, variant, most):
    """On the game's own clock, and without the race at the end of a round."""
    game, seconds, turns = open_game(), 0, 0
    game.app.frames.show = lambda now: None
    for seed in range(3):
        game.sit_at(Match.new(kind, [Player(level=level) for level in Level], variant, seed))
        table = game.scene
        while not table.shown.over:
            if getattr(table, "offers_to_end", False):
                break
            seconds += 0.02 * (not getattr(table, "race", None))
            game.step(0.02)
        turns += sum(not state.dice for state in table.match.states[1:])
    assert most - 1.2 < seconds / turns < most


def test_a_ship_gains_sails_captain_and_crew_and_a_crate_for_each_point(game):
    aboard = []
    for dice in ("11111", "61111", "65111", "65411", "65456"):
        sit(game, ship(f"roll {dice}"))
        aboard.append(
            [len(symbols(game, part)) for part in ("ship rigged", "captain", "crew", "crate")]
        )
    assert aboard == [[0, 0, 0, 0], [1, 0, 0, 0], [1, 1, 0, 0], [1, 1, 1, 2], [1, 1, 1, 11]]


@pytest.mark.parametrize("winner", range(6))
def test_the_winner_pulls_ahead_of_six_ships_in_the_smallest_window(open_game, winner):
    game = open_game((800, 450), reduced_motion=True)
    rolls = [f"roll 654{6 if seat == winner else 1}3" for seat in range(6)]
    players = (*CROWDED.ship.players[3:], YOU, ANN, Player("Bo"))
    sit(game, ship(*[move for roll in rolls for move in (roll, "keep")][:-1], players=players))
    game.press("k")
    game.wait(0.4)
    ships = sorted((area, name) for name, area in game.canvas.symbols if name.startswith("<ship"))
    assert ships[-1][1] == f"<ship rigged {game.scene.sailors[winner].flag.pattern}>"
    assert len(ships) == 6
    badges = sorted(
        area.centre[0]
        for kind in ("gull", "walrus", "flagpole")
        for area in symbols(game, kind)
        if area.w == 60
    )
    assert badges == pytest.approx([area.centre[0] for area, _name in ships])
    assert ships[0][0].x >= 0
    assert ships[-2][0].right < ships[-1][0].x < ships[-1][0].right <= game.canvas.area.w


def test_a_setting_rolls_for_a_person_until_there_is_a_choice(game):
    game.click("settings", "auto_roll True")
    for seed in range(4):
        sit(game, replace(ship(variant="7"), seed=seed))
        assert game.controls["keep"].enabled
        assert "keep" not in log(game)
        assert sum(state.can_keep for state in game.scene.match.states) == 1


def test_a_decided_match_can_be_ended(game, tmp_path):
    sit(game, ship_rounds([9, 3]).replay(["roll 65411", "keep", "roll 65466"]))
    game.press("k")
    game.settle()
    assert game.says("The match is decided Nobody can catch you now.")
    game.press("e")
    game.settle()
    assert game.says("You win!")
    (stored,) = export(tmp_path)
    assert (stored["moves"][-1], stored["finished"], stored["scores"]) == ("end", True, [2, 0])
    game.idle()
    game.click("review", "back", "back", "records", "tab people", "kind ship")
    assert game.says("Matches 1")


def test_or_played_on_and_no_computer_moves_before_the_answer(game):
    match = replace(ship_rounds([3, 9], [3, 9], [3, 9], variant="5"), players=(YOU, MASTER))
    sit(game, match)
    game.wait(10, step=1)
    assert (game.says("Nobody can catch Admiral now."), log(game)) == (
        True,
        list(map(str, match.moves)),
    )
    game.press("space")
    game.settle()
    assert game.says("Your turn")


@pytest.mark.parametrize("press", ["space", "enter", "keep", "roll"])
def test_presses_that_hurry_do_not_answer_the_offer(game, press):
    sit(game, ship_rounds([9, 3]).replay(["roll 65411", "keep", "roll 65466"]))
    game.press("k")
    for _ in range(8):
        game.wait(0.5)
        (game.click if press in ("keep", "roll") else game.press)(press)
    assert game.says("The match is decided")


def test_nor_the_choice_at_which_the_rolling_for_a_person_stops(open_game):
    game = open_game(auto_roll=True)
    game.sit_at(replace(ship(), seed=854))
    assert (game.says("Rolling for you…"), game.controls["roll"].enabled) == (True, False)
    for _ in range(10):
        game.press("space")
        game.wait(0.4)
    assert game.says("The cargo is 9.")


def test_with_reduced_motion_each_roll_of_a_computer_stays_up_to_be_read(game):
    game.sit_at(ship(players=(MASTER, YOU), next_roll=faces(1, 1, 2, 2, 3)))
    seen = []
    while game.scene.clock.busy:
        seen.append(game.scene.turn.dice)
        game.step(0.05)
    assert min(seen.count(dice) for dice in set(seen) if dice) * 0.05 >= 0.45
    assert len(set(seen)) > 2


def test_the_coach_talks_of_dice_that_are_in_sight(open_game):
    game = open_game(coach=True)
    sit(game, yacht("roll 66662"))
    game.send(mouse_event(pygame.MOUSEBUTTONDOWN, game.position("roll")))
    game.wait(0.3)
    table = game.scene
    game.send(mouse_event(pygame.MOUSEBUTTONUP, game.position("roll")))
    assert game.says("A word from the coach")
    assert [die.drawn.opacity for die in table.tray.dice] == [1] * 5


def test_each_card_shows_the_best_and_the_record_of_whoever_sits_first(game):
    game.app.preferences.set_table(YACHT, TableSetup("normal", (MASTER, ANN)))
    hands = [("66666", "12345"), ("12345", "66666"), ("12345", "66666")]
    game.keep(
        *(finished_yacht(*dice, players=(ANN, MASTER)) for dice in hands),
        ship_won_by(0, variant="5"),
    )
    game.click("settings", "back")
    game.idle()
    assert game.says("Ann · Best: 140 points · 1–2 against Admiral")
    assert game.says("Best: 5 rounds won · Won 1 of 1")
    game.click("yacht hard")
    game.idle()
    assert game.says("Ann · No games yet")


def test_continue_names_its_own_game_whatever_the_options_say(game):
    sit(game, yacht("roll 12345", players=(ANN, CASUAL), variant="hard"))
    game.press("esc")
    assert game.controls["yacht normal"].checked
    assert game.says("Continue Hard · Turn 1 of 12 · Ann · Pip")
