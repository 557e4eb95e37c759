"""Each file in formats/ is as a release wrote it, beside its export. Never make one again."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from dicegames.match import Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage import backups, mistakes, roster, salvage, schema
from dicegames.storage.database import Trouble
from dicegames.storage.export import export
from dicegames.storage.records import best_totals
from dicegames.storage.settings import Settings, TableSetup
from dicegames.storage.statistics import statistics
from tests.storage import copies
from tests.storage.playing import (
    ADA,
    FORMATS,
    MASTER,
    begin,
    contents,
    format_1_with_a_live_log,
    play,
    released_export,
    tamper,
    troubles,
    work_off_backlog,
)

RELEASED = range(1, schema.FORMAT + 1)


def install(number, file):
    """Put a fixture in place, and return its export."""
    file.parent.mkdir(exist_ok=True)
    shutil.copyfile(FORMATS / f"format-{number}.sqlite3", file)
    return released_export(number)


def tables(file):
    return {
        " ".join(sql.split()) for (sql,) in tamper(file, "SELECT sql FROM sqlite_master") if sql
    }


@pytest.mark.parametrize("number", RELEASED)
def test_a_file_of_every_format_opens_whole(open_store, folder, file, number):
    games = install(number, file)
    assert list(export(folder)) == games
    store = open_store()
    assert list(export(folder)) == games
    assert tamper(file, "PRAGMA user_version") == [(schema.FORMAT,)]

    settings = Settings(volume=35, language="de", window_size=(1600, 900))
    assert store.settings == settings.with_table(YACHT, TableSetup("hard", (ADA, MASTER)))
    for game in games:
        assert list(store.load(game["id"]).state.scores) == game["scores"]
    assert [(e.player, e.total) for e in store.read(best_totals, YACHT, "normal")] == [(ADA, 172)]
    assert store.read(statistics, ADA, SHIP, None).games == 1
    assert store.read(statistics, ADA, YACHT, None).means.keys() >= {"bonus", "yacht", "lost"}

    match = store.unfinished(YACHT)
    assert (match.state.dice, match.state.held, match.hinted) == ((2, 4, 1, 3, 3), {0, 3}, {0})
    assert match.next_roll().faces == (2, 2, 2, 3, 1)
    play(store, match)
    assert store.read(statistics, ADA, YACHT, None).games == 2
    assert troubles(store) == []


@pytest.mark.parametrize("number", RELEASED)
def test_a_migrated_file_has_the_same_tables_as_a_new_one(open_store, file, number):
    begin(open_store())
    new = tables(file)
    install(number, file)
    open_store()
    assert tables(file) == new


def test_a_copy_is_kept_first_and_every_figure_is_as_it_was(open_store, folder, file):
    games = install(1, file)
    faces = tamper(file, "SELECT times FROM faces ORDER BY by_person DESC, face")
    (lost,) = tamper(file, "SELECT lost FROM results WHERE game = 'yacht'")[0]
    store = open_store()
    assert store.read(statistics, ADA, YACHT, None).means["lost"] == lost
    work_off_backlog(store)
    sums = ", ".join(
        f"sum({face})" for face in ("ones", "twos", "threes", "fours", "fives", "sixes")
    )
    people, computers = tamper(file, f"SELECT {sums} FROM faces GROUP BY NOT by_person")
    assert [*people, *computers] == [times for (times,) in faces]

    (kept,) = backups.newest_first(file)
    shutil.move(kept, file)
    assert (tamper(file, "PRAGMA user_version"), list(export(folder))) == ([(1,)], games)


def test_mistakes_keep_their_place_in_the_drill_through_a_migration_and_a_new_name(
    open_store, file
):
    install(3, file)
    tamper(file, "UPDATE mistakes SET streak = 3, due = 1 WHERE number = 1 AND move = 98")
    tamper(file, "UPDATE mistakes SET streak = 1, due = 200 WHERE number = 1 AND move = 13")
    tamper(file, "UPDATE mistakes SET streak = 1, due = 50 WHERE number = 1 AND move = 15")
    tamper(file, "INSERT INTO mistakes VALUES (99, 0, 0, 'of no game', 50, 0, 0)")
    store, bea = open_store(), Player("Bea")
    for old, new in ((ADA, ADA), (ADA, bea)):
        store.change(roster.rename, old, new)
        assert store.read(mistakes.tally, new, YACHT, 100) == (5, 1, 1)
        due = store.read(mistakes.due, new, YACHT, 100, 99)
        assert [mistake.move for mistake in due] == [67, 15, 53, 35, 54]
    assert store.read(mistakes.tally, ADA, YACHT, 100) == (0, 0, 0)


def test_format_1s_spellings_become_one_person_and_are_exported_as_they_were(open_store, file):
    install(1, file)
    for number, name in enumerate(["O'Neil", "O’NEIL", "o'neil", "O’Neil"], 1):
        change = "UPDATE games SET players = replace(players, 'Ada', ?) WHERE number = ?"
        tamper(file, change, name, number)
    tamper(file, "UPDATE games SET hinted = '?', played_at = 1e99 WHERE number = 3")
    before = list(export(file.parent))
    assert [p.player for p in open_store().read(roster.everyone)] == [Player("O’Neil")]
    assert list(export(file.parent)) == before


def test_the_latest_moves_in_format_1s_log_come_along(open_store, folder, file):
    games = install(1, file)
    format_1_with_a_live_log(file, "UPDATE games SET moves = moves || '\nhold 5' WHERE number = 4")
    games[3]["moves"].append("hold 5")
    before = contents(folder)
    assert list(export(folder)) == games
    assert contents(folder) == before

    assert troubles(open_store()) == []
    assert list(export(folder)) == games
    assert list(contents(folder)) == [file.name]


@pytest.mark.parametrize("number", RELEASED)
def test_another_files_log_is_not_applied_and_its_games_are_kept_too(open_store, file, number):
    """The game was killed, and then a backup was copied into its folder."""
    install(1, file)
    format_1_with_a_live_log(
        file, "DELETE FROM games WHERE number > 1", "UPDATE games SET id = 'newcomer'", "VACUUM"
    )
    games = install(number, file)
    expected = [*games, games[0] | {"id": "newcomer"}]
    assert list(export(file.parent)) == expected
    store = open_store()
    assert (store.settings.volume, troubles(store)) == (35, [Trouble.RESCUED])
    assert list(export(file.parent)) == expected


def test_the_log_of_a_blank_file_does_not_wipe_an_old_file_that_is_moved_in(open_store, file):
    install(1, file)
    format_1_with_a_live_log(file, "DELETE FROM games", "DELETE FROM results", "VACUUM")
    games = install(1, file)
    assert troubles(open_store()) == []
    assert list(export(file.parent)) == games


def test_a_migration_survives_a_kill_at_any_statement(open_store, folder, file):
    for statements in count(1, 7):
        shutil.rmtree(folder, ignore_errors=True)
        games = install(1, file)
        with copies.running(copies.open_and_die, folder, statements) as pipe:
            has_survived = list(copies.reports(pipe)) == ["opened"]
        store = open_store()
        assert (list(export(folder)), troubles(store), store.settings.volume) == (games, [], 35)
        for backup in backups.newest_first(file):
            with closing(sqlite3.connect(backup)) as connection:
                assert salvage.is_sound(connection)
        if has_survived:
            break
    assert statements > 50


def test_an_old_file_that_an_old_program_has_open_is_read_but_not_touched(open_store, file):
    games = install(1, file)
    with closing(sqlite3.connect(file)) as old_program:
        old_program.execute("SELECT * FROM games").fetchall()
        store = open_store()
        assert store.unfinished(YACHT).id == games[3]["id"]
        assert troubles(store) == [Trouble.LOCKED]
        assert old_program.execute("PRAGMA user_version").fetchall() == [(1,)]
    play(store, store.unfinished(YACHT), 1)
    assert store.saving
