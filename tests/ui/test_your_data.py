"""Exporting, importing, repairing and clearing, through the window."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import replace

import pygame
import pytest

from dicegames.storage import backups, salvage
from dicegames.storage.database import Database
from dicegames.storage.export import as_line, export
from dicegames.storage.schema import FILE_NAME
from tests.storage.playing import FORMATS, tamper
from tests.support.positions import finished_yacht, log, yacht

EXPORT = FORMATS / "format-1.jsonl"


@pytest.fixture
def home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    (home / "Documents" / "old").mkdir(parents=True)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(home))
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: home / "Documents")
    return home


def test_the_screen_says_where_the_file_is(game, tmp_path):
    game.click("settings", "your data")
    assert game.says(str(tmp_path / FILE_NAME))


def test_export_by_keyboard_and_asking_before_a_file_is_replaced(game, home, tmp_path):
    game.keep(finished_yacht("12345"))
    game.click("settings", "your data")
    game.press("enter", "enter")
    (written,) = (home / "Documents").glob("*.jsonl")
    assert game.says(f"1 game was written to:\n{written}")
    assert [json.loads(written.read_text())] == list(export(tmp_path))

    written.write_text("precious")
    game.press("esc")
    game.click("export", "done", "no")
    assert written.read_text() == "precious"
    game.click("export", "done", "yes")
    assert "moves" in written.read_text()


def test_an_export_never_replaces_the_games_own_file(game, home, tmp_path):
    game.keep(finished_yacht("12345"))
    game.click("settings", "your data", "export")
    game.type(str(tmp_path / FILE_NAME))
    game.click("done", "yes")
    assert game.says("The export failed")
    assert len(list(export(tmp_path))) == 1


def test_import_by_mouse_through_folders(game, home):
    (home / "Documents" / "old" / "games.txt").write_bytes(EXPORT.read_bytes() + b"oops\n")
    game.click("settings", "your data", "import", "up")
    for name in ("Documents", "old", "games.txt"):
        game.click(next(c.id for c in game.controls.values() if (c.role, c.name) == ("link", name)))
    game.click("done")
    assert game.says("Added: 4. Already here: 0. Unreadable: 1.\nLine 5: it is not JSON")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("", "Choose a file."),
        ("nothing.jsonl", "There is no such file or folder."),
        ("a\0b", "There is no such file or folder."),
        ("x" * 1001, "A path can have up to 1,000 characters."),
        (f' "{EXPORT}" ', "Added: 4."),
    ],
    ids=["none", "missing", "nul", "long", "quoted"],
)
def test_a_typed_path(game, home, typed, said):
    game.click("settings", "your data", "import")
    game.type(typed)
    if len(typed) <= 1000:
        game.press("enter")
    assert game.says(said)


def test_a_file_dropped_on_the_window_is_imported_once_the_player_agrees(game):
    game.drop(FORMATS / "format-1.sqlite3")
    game.press("enter")
    assert "continue yacht" not in game.controls
    game.drop(FORMATS / "format-1.sqlite3")
    game.click("yes")
    assert game.says("Import finished Added: 4.")
    game.press("esc")
    assert "continue yacht" in game.controls


def test_clearing_the_history_asks_first_and_spares_the_game_in_progress(game, tmp_path):
    game.keep(finished_yacht("12345"), yacht("roll 12345"))
    game.idle()
    game.click("settings", "your data", "clear")
    assert game.says("and so will the backups")
    game.press("enter")
    assert (len(list(export(tmp_path))), len(list(tmp_path.glob("backups/*")))) == (2, 1)
    game.click("clear", "yes")
    assert game.says("The history was cleared")
    assert [stored["moves"] for stored in export(tmp_path)] == [["roll 12345"]]


def test_one_game_is_deleted_once_the_player_agrees(game):
    game.keep(*(finished_yacht("12345") for _ in range(10)), finished_yacht("66666"))
    game.click("records", "tab games", "delete 0")
    assert game.says("You: 140")
    game.press("enter")
    game.click("page forward", "delete 0", "yes")
    assert game.controls["game 0"].value == "You: 140"
    assert "page forward" not in game.controls


def test_a_screen_does_not_wait_for_a_backup_which_is_made_later(game, tmp_path, monkeypatch):
    def is_sound(connection):
        assert has_clicked.wait(10)
        return check(connection)

    check, has_clicked = salvage.is_sound, threading.Event()
    game.idle()
    game.keep(finished_yacht("12345"))
    monkeypatch.setattr(salvage, "is_sound", is_sound)
    monkeypatch.setattr(backups, "_STEPS_AT_ONCE", 10)
    game.waits_for_the_disk = False
    game.step(1)
    game.click("records")
    has_clicked.set()
    game.app.store.wait()
    game.waits_for_the_disk = True
    assert not list(tmp_path.glob("backups/*"))
    game.step(0)
    assert game.says("Leaderboards")
    game.idle()
    assert len(list(tmp_path.glob("backups/*"))) == 1


def test_backups_and_figures_wait_until_the_player_has_left_the_table(game, tmp_path):
    game.keep(finished_yacht("66666"))
    game.sit_at(yacht())
    game.idle()
    assert not (tmp_path / "backups").exists()
    game.click("back", "records", "tab people")
    assert game.says("Working through 1 game…")
    assert game.says("Games with a Yacht –")
    game.idle()
    assert game.says("Games with a Yacht 100%")
    assert not game.says("still being worked out")
    assert len(list(tmp_path.glob("backups/*"))) == 1


def test_the_player_is_told_how_many_games_a_repair_brought_back(open_game, tmp_path):
    game = open_game()
    game.keep(finished_yacht("12345"), yacht("roll 12345"))
    game.idle()
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    game = open_game()
    (kept,) = tmp_path.glob("*damaged*")
    assert game.says("2 games came back")
    assert game.says(str(kept))
    game.press("enter")
    assert "continue yacht" in game.controls


@contextmanager
def stalled_disk(game, commits=0):
    """After so many commits, the next does not end until the block does."""
    go_on, stalled, write = threading.Event(), threading.Event(), Database.write
    passes = iter(range(commits))

    def slow_write(*arguments):
        if next(passes, None) is None:
            stalled.set()
            go_on.wait()
        return write(*arguments)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Database, "write", slow_write)
        game.waits_for_the_disk = False
        try:
            yield stalled
        finally:
            go_on.set()
            game.waits_for_the_disk = True
            game.step(0)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_roll_is_not_shown_until_it_is_on_the_disk(open_game, tmp_path, reduced_motion):
    game = open_game(reduced_motion=reduced_motion)
    game.sit_at(yacht(next_roll=lambda rolled: rolled == (6, 6, 6, 6, 5)))
    game.settle()
    with stalled_disk(game):
        game.press("space", "x")
        game.wait(3)
        assert game.says("Rolling…")
        assert [die.face for die in game.scene.tray.dice] == [1, 2, 3, 4, 5]
    assert game.says("Rolled 6, 6, 6, 6, 5.")  # The press that waited has landed the dice.
    assert next(export(tmp_path))["moves"] == ["roll 66665"]


def test_a_box_waits_for_the_disk_and_a_hold_does_not(game, tmp_path):
    game.sit_at(yacht("roll 66666"))
    with stalled_disk(game):
        game.press("1", "2", "3")
        assert game.says("Holding 6, 6, 6.")
        game.click("box yacht")
        game.wait(3)
        assert not game.says("You took")
    assert game.says("You took Yacht for 50 points.")
    assert next(export(tmp_path))["moves"] == log(game)


def test_a_long_import_shows_its_progress_and_can_be_stopped(game, tmp_path, monkeypatch):
    monkeypatch.setattr("dicegames.storage.background._SHOWN_AFTER_SECONDS", -1)
    monkeypatch.setattr("dicegames.storage.merging._MOVES_A_COMMIT", 1)
    first = json.loads(EXPORT.read_text().splitlines()[0])
    path = tmp_path / "long"
    path.write_text("\n".join(as_line(first | {"id": str(number)}) for number in range(100)))
    game.drop(path)
    with stalled_disk(game, commits=50) as stalled:
        game.click("yes")
        stalled.wait()
        game.wait(0.2)
        assert game.says("Importing 5")
        game.press("enter")
    assert game.says("Import stopped Added: 51.")
    game.press("esc")
    assert game.scene.title() == "Dice Games"
    tamper(tmp_path / FILE_NAME, "DROP TABLE seats")
    game.click("roster")
    assert game.says("51 games came back")  # Stop was for the import alone.


def test_a_wrong_file_is_called_that(game, home):
    (home / "photo").write_bytes(bytes(range(1, 256)) * 50)
    game.drop(home / "photo")
    game.click("yes")
    assert game.says("No game in it can be read.")


def test_the_chooser_copes_with_odd_names(game, home):
    folder = home / "Documents"
    for name in ("10", "9", "a long name " * 9 + "2026-03-14.txt"):
        (folder / name).touch()
    with suppress(OSError):  # Windows may not allow a link.
        (folder / "z").symlink_to(folder / "z")
    game.click("settings", "your data", "export")
    assert game.says("old 9 10 a long name")
    assert game.says("2026-03-14.txt")
    game.type("x" * 300)
    game.press("enter")
    assert game.says("The export failed")


def test_a_long_list_of_games_can_be_leapt_through(game):
    game.keep(
        *(replace(match, id=str(n)) for match in [finished_yacht("12345")] for n in range(201))
    )
    game.click("records", "tab games", "older", "older", "newer")
    assert game.says("Page 4 of 21")


@pytest.fixture
def not_saving(game, tmp_path):
    """A finished game that the file has refused."""
    game.sit_at(yacht())
    tamper(tmp_path / FILE_NAME, "PRAGMA user_version = 99")
    game.keep(finished_yacht("12345"))
    game.press("esc", "esc")
    return game


def test_quit_asks_before_it_throws_a_game_away_and_export_keeps_it(not_saving, home):
    game = not_saving
    game.click("quit")
    assert game.says("1 game could not be saved")
    game.press("enter")
    assert game.app.running
    game.click("settings", "your data", "export", "done")
    assert game.says("The export is incomplete 1 game was written")
    game.press("esc", "esc", "esc")
    game.click("quit", "yes")
    assert not game.app.running


def test_closing_the_window_asks_too_but_only_once(not_saving):
    not_saving.send(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))
    assert not_saving.says("Quit without saving?")
    not_saving.send(pygame.Event(pygame.QUIT))
    assert not not_saving.app.running


def test_quit_asks_nothing_if_saving_works_again(not_saving, tmp_path):
    tamper(tmp_path / FILE_NAME, "PRAGMA user_version = 2")
    not_saving.click("quit")
    assert not not_saving.app.running
    assert [stored["finished"] for stored in export(tmp_path)] == [False, True]
