"""The one file is whole at every moment, and can be copied or replaced."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage import files
from dicegames.storage.export import export
from tests.storage.playing import (
    ADA,
    MASTER,
    begin,
    contents,
    opened,
    play,
    ship_game,
    stored,
    troubles,
)


@pytest.fixture
def backup(tmp_path):
    other = opened(tmp_path / "old")
    for _ in range(30):
        stored(other, ship_game((ADA, MASTER), winner=0))
    return other.database.path


def test_a_copy_of_the_file_alone_has_the_latest_move(store, folder, file, tmp_path):
    match = begin(store, moves=0)
    for _ in range(5):
        match = play(store, match, 1)
        assert list(contents(folder)) == [file.name]
        shutil.copy(file, tmp_path)
        assert opened(tmp_path).unfinished(YACHT) == match


def test_a_commit_waits_for_the_disk_and_for_the_folder(store):
    def settings(connection):
        return [
            connection.execute(f"PRAGMA {n}").fetchone()[0] for n in ("synchronous", "journal_mode")
        ]

    assert store.database.write(settings) == [3, "delete"]  # 3 is EXTRA.


@pytest.mark.parametrize("put", [shutil.move, shutil.copyfile], ids=["moved", "copied"])
def test_a_file_put_there_in_mid_game_keeps_its_games_and_gains_ours(store, file, backup, put):
    games, match = list(export(backup.parent)), begin(store)
    put(backup, file)
    match = play(store, match, 1)
    assert list(export(file.parent))[:-1] == games
    assert (opened(file.parent).unfinished(YACHT), troubles(store)) == (match, [])


def test_an_earlier_copy_of_the_file_does_not_turn_a_game_back(store, file, tmp_path):
    match = begin(store)
    earlier = file.read_bytes()
    match = play(store, match, 5)
    file.write_bytes(earlier)
    assert play(store, match, 1) == store.unfinished(YACHT)


def leave_a_write_unfinished(file):
    """As a kill in the midst of a commit does: the file is changed, and the journal undoes it."""
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute("PRAGMA cache_size = 1")
        connection.execute("BEGIN")
        connection.execute("UPDATE games SET moves = hex(randomblob(50000))")
        left = contents(file.parent)
    assert file.name + files.JOURNAL in left
    for name, data in left.items():
        file.with_name(name).write_bytes(data)


def test_the_files_own_journal_is_applied(store, open_store, folder, file):
    match = begin(store, SHIP)
    leave_a_write_unfinished(file)
    assert [game["moves"] for game in export(folder)] == [list(map(str, match.moves))]
    later = open_store()
    assert (later.unfinished(SHIP), troubles(later)) == (match, [])


def test_another_files_journal_is_not(store, open_store, folder, file, backup):
    begin(store, SHIP)
    leave_a_write_unfinished(file)
    shutil.copyfile(backup, file)
    open_store()
    assert list(export(folder))[:30] == list(export(backup.parent))
