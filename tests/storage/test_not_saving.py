"""A full disk, a folder that cannot be written, a lock that does not clear."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage.database import Trouble
from dicegames.storage.export import export
from dicegames.storage.records import most_wins, past_game_count
from dicegames.storage.statistics import statistics
from dicegames.storage.store import ChangedElsewhereError, Store
from dicegames.storage.transfers import export_to, import_file
from tests.storage.playing import ADA, YOU, begin, contents, play, ship_game, step, stored, troubles


@contextmanager
def full_disk(_file):
    """The system refuses to put one more byte into any file."""
    resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def held_lock(file):
    with closing(sqlite3.connect(file, isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        yield


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr("dicegames.storage.database.LOCK_WAIT", 0.05)


TROUBLES = {full_disk: Trouble.NOT_SAVING, held_lock: Trouble.LOCKED}
each_fault = pytest.mark.parametrize("fault", TROUBLES)


@each_fault
def test_play_goes_on_and_is_stored_when_the_disk_recovers(store, open_store, file, fault):
    ship = begin(store, SHIP)
    with fault(file):
        ship = play(store, ship)
        abandoned, yacht = begin(store), begin(store)
        store.change_settings(replace(store.settings, volume=3))
        assert not store.saving
        assert troubles(store) == [TROUBLES[fault]]
        assert (store.unfinished(YACHT), store.unfinished(SHIP)) == (yacht, None)
        assert store.load(ship.id) == ship

    yacht = play(store, yacht, 1)
    assert store.saving
    assert troubles(store) == []
    later = open_store()
    assert later.unfinished(YACHT) == yacht
    assert (later.load(ship.id), later.load(abandoned.id)) == (ship, abandoned)
    assert later.read(statistics, YOU, SHIP, None).games == 1
    assert later.settings.volume == 3


@each_fault
def test_starting_during_a_fault_still_reads_the_file(store, open_store, file, fault):
    stored(store, ship_game((ADA, YOU), winner=0))
    yacht = begin(store)
    with fault(file):
        store = open_store()
        assert store.unfinished(YACHT) == yacht
        yacht = play(store, yacht, 2)
        assert not store.clear_history()
        assert store.read(most_wins, SHIP)[0].player == ADA
        assert troubles(store) == [TROUBLES[fault]]
    store.flush()
    assert open_store().unfinished(YACHT) == yacht


def test_damage_on_a_full_disk_is_repaired_once_there_is_room(store, open_store, file):
    match = stored(store, ship_game((ADA, YOU), winner=0))
    store.back_up_if_due()
    file.write_text("no database")
    with full_disk(file):
        assert troubles(open_store()) == [Trouble.NOT_SAVING]
    later = open_store()
    assert (troubles(later), later.load(match.id)) == ([Trouble.REPAIRED], match)


def test_a_first_start_on_a_full_disk(open_store, file):
    with full_disk(file):
        store = open_store()
        match = begin(store)
    match = play(store, match, 1)
    assert troubles(store) == [Trouble.NOT_SAVING]
    assert open_store().unfinished(YACHT) == match


def test_a_held_lock_is_waited_for_only_once(store, file):
    def patience(connection):
        return connection.execute("PRAGMA busy_timeout").fetchone()[0]

    match = begin(store)
    assert store.read(patience) > 0
    with held_lock(file):
        play(store, match, 1)
        assert store.read(patience) == 0


def test_games_that_cannot_be_saved_can_be_exported(store, file, tmp_path):
    saved = stored(store, ship_game((ADA, YOU), winner=0))
    match = begin(store)
    with held_lock(file):
        match = play(store, match)
        assert export_to(tmp_path / "rescued", store, lambda _: True).games == 2
    other = Store(tmp_path / "other")
    import_file(tmp_path / "rescued", other, lambda _: True)
    assert (other.load(saved.id), other.load(match.id)) == (saved, match)


def test_moves_that_waited_do_not_overwrite_another_copys(store, open_store, file):
    match, other = begin(store), open_store()
    with held_lock(file):
        match = play(store, match, 5)
    theirs = other.unfinished(YACHT).replay(["score yacht"])
    other.save(theirs)
    with pytest.raises(ChangedElsewhereError) as error:
        store.save(step(match))
    assert error.value.current == theirs


def test_a_folder_that_cannot_be_made(open_store, folder):
    folder.write_text("a file is in the way")
    store = open_store()
    match = begin(store)
    assert troubles(store) == [Trouble.NOT_SAVING]
    assert store.unfinished(YACHT) == match
    assert store.read(statistics, YOU, YACHT, None).games == 0
    assert store.read(past_game_count) == 0

    folder.unlink()
    match = play(store, match, 1)
    assert open_store().unfinished(YACHT) == match


@contextmanager
def as_ordinary_user():
    """Root may write anywhere, so it has to step down for permissions to mean anything."""
    if os.geteuid() != 0:
        yield
        return
    os.setresuid(65534, 65534, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@pytest.mark.skipif(not hasattr(os, "setresuid"), reason="needs Linux's user ids and modes")
@pytest.mark.parametrize("modes", [(0o555, 0o666), (0o777, 0o444)], ids=["folder", "file"])
def test_without_permission_to_write_the_file_is_read_and_left_alone(modes):
    with tempfile.TemporaryDirectory() as name:  # Other users cannot enter pytest's folders.
        folder = Path(name)
        store = Store(folder)
        match = begin(store)
        (file,) = folder.iterdir()
        before = contents(folder)
        folder.chmod(modes[0])
        file.chmod(modes[1])

        with as_ordinary_user():
            store = Store(folder)
            assert store.unfinished(YACHT) == match
            assert play(store, match, 2) == store.unfinished(YACHT)
            assert troubles(store) == [Trouble.NOT_SAVING]
            assert [game["id"] for game in export(folder)] == [match.id]
        assert contents(folder) == before


def test_a_folder_deleted_in_mid_game_is_made_again(store, open_store, folder):
    yacht = begin(store)
    shutil.rmtree(folder)
    yacht = play(store, yacht, 1)
    assert open_store().unfinished(YACHT) == yacht
