from dataclasses import replace

import pygame
import pytest

from dicegames.match import Level, Player
from tests.support.driver import key_event, mouse_event
from tests.support.positions import ANN, YOU, boxes_filled, faces, log, yacht

MASTER = Player(level=Level.MASTER)


def sit(game, *moves, **options):
    game.sit_at(yacht(*moves, **options))
    game.settle()


def test_the_first_tab_lands_on_the_star_and_the_arrows_stay_among_the_empty_boxes(game):
    sit(game, "roll 11111", "score yacht", "roll 11223", "score choice", "roll 23455")
    game.press("enter")
    assert len(log(game)) == 5
    visited = []
    for key in ("tab", "down", "up", "shift+tab", "tab", "tab"):
        game.press(key)
        visited.append(game.scene.focus.removeprefix("box "))
    large, small = "large-straight", "small-straight"
    assert visited == [small, large, small, "full-house", small, large]


def test_with_no_star_tab_lands_on_the_first_empty_box(game):
    sit(game, *boxes_filled(7), "roll 11223")
    game.press("tab", "enter")
    assert log(game)[-1] == "score four-of-a-kind"


def test_space_rolls_with_the_focus_on_a_box_and_a_roll_clears_it(game):
    sit(game, "roll 23455", next_roll=faces(1, 1, 2, 2, 4))
    game.press("tab", "space")
    game.settle()
    game.press("enter")
    assert [move.split()[0] for move in log(game)] == ["roll", "roll"]


def test_with_all_five_held_roll_is_off(game):
    sit(game, "roll 23455")
    game.press("1", "2", "3", "4", "5", "space")
    game.click("roll")
    assert log(game)[-1] == "hold 1 2 3 4 5"
    assert game.says("release a die")


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("control", ["roll", "box choice"])
def test_a_click_begun_before_a_key_rolled_comes_to_nothing(open_game, control, reduced_motion):
    game = open_game(reduced_motion=reduced_motion)
    sit(game, "roll 12346")
    place = game.position(control)
    game.send(mouse_event(pygame.MOUSEBUTTONDOWN, place))
    game.press("space")
    game.wait(0.4)
    game.send(mouse_event(pygame.MOUSEBUTTONUP, place))
    assert [move.split()[0] for move in log(game)] == ["roll", "roll"]


def test_a_double_click_in_a_dialog_does_not_take_the_box_under_it(game):
    sit(game, "roll 12346")
    game.press("h")
    place = game.position("yes")
    game.click_at(place)
    game.click_at(place, clicks=2)
    assert log(game) == ["roll 12346"]
    game.click_at(place)
    assert log(game)[-1].startswith("score")


def test_the_game_speed_sets_the_pace_of_a_computers_turn(open_game):
    seconds = {}
    for speed in (0.7, 1.7):
        game = open_game(speed=speed)
        game.sit_at(replace(yacht(players=(MASTER, YOU)), seed=1))
        game.settle(step=0.05)
        seconds[speed] = game.app.now
    assert seconds[0.7] > 1.8 * seconds[1.7]


def test_a_window_manager_may_make_the_window_tiny(game):
    sit(game, "roll 12346")
    game.app.window.native.minimum_size = (1, 1)
    game.resize((40, 30))
    game.press("tab", "enter")
    assert game.picture().size == (40, 30)
    assert log(game)[-1] == "score choice"


def test_a_press_that_hurried_the_end_does_not_start_another_game(game):
    sit(game, *boxes_filled(11), "roll 12345")
    game.press("tab", "enter", "space", "space")
    assert game.says("Play again")


def test_a_run_of_presses_that_hurries_the_end_stops_at_the_results(game):
    sit(game, *boxes_filled(11, seats=2), "roll 12345", players=(YOU, MASTER))
    game.press("tab", "enter")
    for _ in range(30):
        game.press("space")
        game.wait(0.5)
    assert game.says("Rematch")
    game.wait(0.5)
    game.press("space")
    assert log(game) == []


@pytest.mark.parametrize(
    ("filled", "rolled", "calls"),
    [
        ("large-straight", (2, 3, 4, 5, 6), ["Small Straight!"]),
        ("small-straight", (1, 1, 2, 3, 4), []),
        ("yacht", (6, 6, 6, 6, 6), ["Five alike, but Yacht is filled"]),
    ],
)
def test_only_five_alike_is_called_out_once_its_box_is_filled(game, filled, rolled, calls):
    sit(game, "roll 11223", f"score {filled}", next_roll=faces(*rolled))
    game.press("space")
    game.settle()
    assert [text for text in game.texts if text.endswith(("!", "filled"))] == calls


def test_with_two_people_only_the_one_who_took_a_hint_is_shown_as_not_ranked(game):
    game.sit_at(yacht("roll 12345", players=(YOU, ANN)).with_hint())
    assert game.says("Not ranked")
    game.click("box aces")
    assert not game.says("Not ranked")


def test_a_held_key_counts_once(game):
    sit(game)
    for _ in range(4):
        game.send(key_event(pygame.KEYDOWN, "space"))
        game.wait(1)
    game.send(key_event(pygame.KEYUP, "space"))
    game.settle()
    assert len(log(game)) == 1


@pytest.mark.parametrize("hurry", ["space", "1", "roll"])
def test_a_press_or_click_while_the_dice_move_only_lands_them(game, hurry):
    sit(game, next_roll=faces(1, 1, 2, 2, 4))
    game.press("space")
    game.wait(0.3)
    assert game.says("Rolling…")
    (game.click if hurry == "roll" else game.press)(hurry)
    assert game.says("Rolled")
    assert len(log(game)) == 1


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_roll_is_ignored_for_a_quarter_second_after_the_dice_land(open_game, reduced_motion):
    game = open_game(reduced_motion=reduced_motion)
    sit(game, next_roll=faces(1, 1, 2, 2, 4))
    game.press("space", "space")
    game.wait(0.2)
    game.press("space")
    assert len(log(game)) == 1
    game.wait(0.1)
    game.press("space")
    assert len(log(game)) == 2


def test_a_roll_is_ignored_just_after_the_turn_changes_hands(game):
    sit(game, "roll 23456", players=(YOU, ANN))
    game.press("tab", "enter", "space")
    assert game.says("Ann’s turn")
    assert log(game)[-1] == "score large-straight"


def test_nothing_gives_away_a_roll_that_is_still_tumbling(game):
    sit(game, next_roll=faces(2, 3, 4, 5, 6))
    game.press("space")
    game.wait(0.6)
    assert "30" not in game.texts
    assert [game.controls[f"die {n}"].value for n in "12345"] == [""] * 5
    assert not game.says("Large Straight!")
    game.settle()
    assert "30" in game.texts
    assert game.says("Large Straight!")


def test_the_total_counts_up(game):
    sit(game, "roll 66666")
    game.click("box yacht")
    totals = []
    for _ in range(10):
        totals.append(int(game.texts[game.texts.index("Total") + 1]))
        game.step(0.1)
    assert totals == sorted(totals)
    assert (totals[0], totals[-1]) == (0, 50)
    assert len(set(totals)) > 3


def test_a_total_counts_up_without_the_rest_of_the_table_being_drawn_again(game):
    sit(game, "roll 66666")
    game.click("box yacht")
    game.wait(0.5)
    drawn = game.canvas
    game.wait(0.5)
    assert game.canvas is drawn
    assert game.texts[game.texts.index("Total") + 1] == "50"
    assert game.looks_freshly_painted()


@pytest.mark.parametrize("key", ["u", "ctrl+z"])
@pytest.mark.parametrize("wait", [0, 1.2, 20])
def test_undo_takes_back_the_box_and_the_computers_turn(game, key, wait):
    sit(game, "roll 23456", "hold 2", players=(YOU, MASTER))
    game.click("box aces")
    game.wait(wait, step=0.4)
    game.press(key)
    game.settle()
    assert log(game) == ["roll 23456", "hold 2"]
    assert [die.face for die in game.scene.tray.dice] == [2, 3, 4, 5, 6]
    assert [die.slot for die in game.scene.tray.dice] == [None, 1, None, None, None]
    assert game.says("taken back")


def test_the_guide_opens_at_any_moment_and_the_computer_waits(game):
    game.sit_at(yacht(players=(MASTER, YOU)))
    game.wait(0.6)
    table = game.scene
    game.press("g")
    game.wait(30, step=1)
    assert game.says("Five alike is a Four of a Kind")
    assert len(table.match.moves) == 1
    game.press("g")
    game.settle()
    assert game.says("Your turn")


def test_a_press_hurries_a_computers_turn_and_no_more(game):
    def seconds_taken(*keys):
        game.sit_at(yacht(players=(MASTER, YOU), next_roll=faces(1, 1, 3, 4, 6)))
        start = game.app.now
        game.press(*keys)
        while game.scene.clock.busy:
            game.step(0.1)
        assert not game.scene.match.state.dice
        return game.app.now - start

    assert seconds_taken("space") < seconds_taken() / 3


def test_a_hint_warns_first_marks_the_move_and_does_not_make_it(game):
    sit(game, "roll 61362")
    game.press("h")
    assert game.says("not ranked")
    game.press("enter")
    assert game.scene.match.is_ranked(0)
    game.press("h")
    game.click("yes")
    assert game.says("Hint Go for Sixes: ")
    assert [(c.id, c.value) for c in game.controls.values() if c.advised] == [
        ("die 1", "6"),
        ("die 4", "6"),
    ]
    assert game.says("Sixes")
    assert log(game) == ["roll 61362"]
    game.press("esc", "h")
    assert game.says("Expected total")
    assert game.says("Not ranked")


def test_a_hint_tells_a_zero_from_a_score(game):
    game.sit_at(yacht(*boxes_filled(11), "roll 66661", "roll 66661").with_hint())
    game.press("h")
    assert game.says("Yacht (for 0) 83%, Yacht 17%")


def test_a_draw_is_announced(game):
    sit(game, *boxes_filled(12, seats=2), players=(YOU, ANN))
    assert game.says("You draw with Ann")
    sit(game, *boxes_filled(12, seats=2), players=(MASTER, ANN))
    assert game.says("A draw between Admiral and Ann")


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "last_move"),
    [
        (ord("к"), pygame.KSCAN_R, 0, "roll"),  # Russian
        (ord("r"), pygame.KSCAN_R, pygame.KMOD_CAPS, "roll"),
        (ord("r"), pygame.KSCAN_O, 0, "roll"),  # Dvorak
        (ord("é"), pygame.KSCAN_2, 0, "hold 2"),  # AZERTY
        (ord("&"), pygame.KSCAN_1, 0, "hold 1"),
        (pygame.K_KP3, pygame.KSCAN_KP_3, pygame.KMOD_NUM, "hold 3"),
    ],
)
def test_shortcuts_work_on_other_layouts(game, key, scancode, mod, last_move):
    sit(game, "roll 23455")
    game.send(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod))
    assert log(game)[1].startswith(last_move)
