"""What the window keeps, and what it says when it cannot."""

import re
import sqlite3
from contextlib import closing

import pygame
import pytest

from dicegames.match import Player
from dicegames.rules.yacht import YACHT
from dicegames.storage.export import export
from dicegames.storage.schema import FILE_NAME
from dicegames.storage.store import Store
from tests.storage.playing import tamper
from tests.support.positions import (
    YOU,
    boxes_filled,
    faces,
    finished_yacht,
    log,
    ship,
    ship_won_by,
    yacht,
)
from tests.support.tour import MASTER


def finish(game, dice="12345", hint=False):
    match = yacht(*boxes_filled(11, dice=dice), f"roll {dice}")
    game.sit_at(match.with_hint() if hint else match)
    game.press("tab", "enter")
    game.settle()


def test_quitting_in_mid_roll_buys_no_new_roll(open_game):
    game = open_game()
    game.sit_at(yacht("roll 12344", "hold 2 3", next_roll=faces(2, 3, 6, 6, 1)))
    game.settle()
    game.press("space")
    state = game.scene.match.state
    game = open_game()
    assert game.says("Continue Normal · Turn 1 of 12")
    game.press("enter")
    assert game.scene.match.state == state
    assert [die.face for die in game.scene.tray.dice] == list(state.dice)
    assert game.says("Roll 3 dice 1 left")


def test_settings_players_and_the_windows_size_are_remembered(open_game):
    game = open_game()
    game.click(
        "yacht hard",
        "players yacht",
        "seat 1",
        "pick level skilled",
        "done",
        "settings",
        "speed 1.7",
    )
    game.click("volume", "reduced_motion True", "sound False", "choose language", "language ja")
    game.press("f11", "f11")
    game.resize((1100, 700))
    game.settle()
    chosen = game.app.store.settings
    assert (chosen.volume, chosen.speed, chosen.language) == (50, 1.7, "ja")
    assert (chosen.window_size, chosen.table(YACHT).variant) == ((1100, 700), "hard")
    assert open_game((1100, 700)).app.store.settings == chosen


def test_a_new_game_over_an_unfinished_one_asks_first(game, tmp_path):
    game.sit_at(yacht("roll 12345"))
    game.press("esc")
    game.click("start yacht")
    game.press("enter")
    assert log(game) == ["roll 12345"]
    game.press("esc")
    game.click("start yacht")
    game.click_at((20, 400))  # Beside the question.
    game.click("start yacht", "yes")
    assert log(game) == []
    assert [stored["moves"] for stored in export(tmp_path)] == [["roll 12345"], []]


def test_a_game_named_on_the_command_line_resumes_unless_it_differs(game):
    game.sit_at(yacht("roll 12345"))
    game.app.routes.named_game(YACHT, "normal")
    assert log(game) == ["roll 12345"]
    game.app.routes.named_game(YACHT, "hard")
    game.step()
    game.press("right", "enter")
    assert (log(game), game.scene.match.variant) == ([], "hard")


def test_the_results_give_the_rank_and_call_out_a_personal_best(game):
    finish(game)
    assert game.says("No. 1 on the leaderboard")
    finish(game, "66666")
    assert game.says("A personal best! · No. 1")
    finish(game)
    assert game.says("No. 2 on the leaderboard")
    finish(game, hint=True)
    assert game.says("Not ranked: a hint was taken")


def test_a_total_that_is_not_on_the_board_gets_no_number(game):
    game.keep(*(finished_yacht("66666") for _ in range(10)))
    finish(game)
    assert not game.says("No. ")


def test_the_board_of_wins_opens_on_the_page_of_the_game_and_no_wins_get_no_medal(game):
    game.keep(*(ship_won_by(0, players=(Player(f"P{n}"), MASTER)) for n in range(11)))
    game.sit_at(ship_won_by(1, players=(YOU, MASTER)))
    game.settle()
    game.wait(1)
    game.click("records")
    assert game.says("Page 2 of 2")
    assert game.controls[game.scene.focus].name == "You"
    assert [name for name, _area in game.canvas.symbols].count("<dot>") == 1
    assert game.says("1 P10") and game.says("12 You")


def test_a_board_of_wins_is_no_better_for_quitting(game):
    game.keep(ship_won_by(0), *(ship("roll 11111") for _ in range(4)))
    game.click("records")
    assert game.says("Won 1 of 1 match · 3 unfinished")


def test_no_stored_date_can_crash_a_screen(game, tmp_path):
    game.keep(finished_yacht("12345"))
    for table in ("games", "seats"):
        tamper(tmp_path / FILE_NAME, f"UPDATE {table} SET played_at = 253402300799")
    game.click("records")
    assert game.says("You – 75")
    game.click("back", "records", "tab games", "delete 0")
    assert game.says("Yacht · Normal · –")


def test_the_leaderboard_opens_at_the_game_just_played(game):
    finish(game, "66666")
    finish(game)
    game.click("records")
    game.press("enter")
    assert game.says("75 points")


def test_an_entry_opens_its_review_and_every_decision_can_be_stepped_through(game):
    finish(game)
    game.click("records", "yacht normal 0")
    luck, choices = (
        float(game.texts[game.texts.index(label) + 1].replace("−", "-"))
        for label in ("Luck", "Choices")
    )
    assert 191.76 + luck + choices == pytest.approx(75, abs=0.11)
    game.click("review")
    assert game.says("Played: Take Aces for 1")
    assert game.says("Best: Take Large Straight for 30")
    game.press(*["right"] * 15)
    assert game.says("12 of 12")


def test_a_game_played_on_in_another_window_is_caught_up_with_and_not_forked(game, tmp_path):
    game.sit_at(yacht("roll 12345"))
    other = Store(tmp_path)
    other.save(other.unfinished(YACHT).replay(["score aces"]))
    game.click("box twos")
    game.press("space")
    assert game.says("another window")
    game.wait(1)
    game.press("enter")
    assert log(game) == ["roll 12345", "score aces"]


def test_a_game_is_continued_as_another_window_has_left_it(game, tmp_path):
    game.sit_at(yacht("roll 12345"))
    game.press("esc")
    game.click("start yacht")
    other = Store(tmp_path)
    other.save(other.unfinished(YACHT).with_hint().replay(["score aces", "roll 66666"]))
    game.click("no", "die 1")
    (stored,) = export(tmp_path)
    assert stored["moves"] == ["roll 12345", "score aces", "roll 66666", "hold 1"]
    assert stored["hinted"] == [0]


def test_full_screen_is_remembered(open_game):
    open_game().press("f11")
    assert open_game().app.store.settings.full_screen


def test_play_goes_on_in_a_folder_that_cannot_be_written(open_game, tmp_path, capsys):
    (tmp_path / "file").touch()
    game = open_game(folder=tmp_path / "file" / "folder")
    game.press("f2")  # Windows finds nothing wrong until something is written.
    assert game.says("not being saved")
    assert re.search(r"\[(Errno|WinError) \d+\]", capsys.readouterr().err)
    game.press("esc")
    finish(game)
    assert game.says("75 points")
    assert game.says("Not saving")


def test_the_player_is_told_of_a_file_from_a_newer_version(open_game, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.execute("PRAGMA user_version = 99")
    assert open_game().says("newer version")


def test_closing_the_window_ends_the_program(game):
    game.send(pygame.Event(pygame.QUIT))
    assert not game.app.running
