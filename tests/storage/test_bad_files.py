"""Files that are damaged, or from a newer version."""

import json
import os
from contextlib import closing, suppress
from dataclasses import replace
from random import Random

import pytest

from dicegames.rules.games import GAMES
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage import files, records
from dicegames.storage.export import ExportError, export
from dicegames.storage.store import ChangedElsewhereError, Store, Trouble
from tests.storage.playing import (
    ADA,
    YOU,
    begin,
    contents,
    play,
    ship_game,
    stored,
    tamper,
    troubles,
    yacht_game,
)

PAGE = 4096


@pytest.fixture
def in_play(store):
    """A closed file with finished games, a setting, and the Ship match in play that is returned."""
    stored(store, yacht_game((ADA, "11246")))
    stored(store, ship_game((ADA, YOU), winner=0))
    store.change_settings(replace(store.settings, volume=7))
    match = begin(store, SHIP)
    store.close()
    return match


def wreck_table(file, name):
    ((page,),) = tamper(file, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)
    with file.open("r+b") as stream:
        stream.seek((page - 1) * PAGE)
        stream.write(b"\xff" * PAGE)


DAMAGE = {
    "overwritten": lambda file: file.write_bytes(Random(1).randbytes(3 * PAGE)),
    "cut in half": lambda file: os.truncate(file, file.stat().st_size // 2),
    "cut in the header": lambda file: os.truncate(file, 40),
    "table dropped": lambda file: tamper(file, "DROP TABLE results"),
    "format erased": lambda file: tamper(file, "PRAGMA user_version = 0"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_as_it_is(in_play, open_store, folder, file, damage):
    damage(file)
    damaged = file.read_bytes()
    with pytest.raises(ExportError, match="is damaged"):
        list(export(folder))
    assert contents(folder) == {file.name: damaged}

    store = open_store()
    (notice,) = store.take_notices()
    assert notice.kind is Trouble.SET_ASIDE
    assert notice.path.read_bytes() == damaged
    assert begin(store) == open_store().unfinished(YACHT)


def test_one_damaged_file_never_overwrites_another(open_store, folder, file):
    folder.mkdir()
    paths = []
    for text in ("the first wreck", "the second wreck"):
        file.write_text(text)
        with closing(open_store()) as store:
            paths += [notice.path for notice in store.take_notices()]
    assert [path.read_text() for path in paths] == ["the first wreck", "the second wreck"]


@pytest.mark.parametrize(
    "stumble",
    [records.face_counts, lambda store: stored(store, yacht_game((YOU, "11246")))],
    ids=["reading", "writing"],
)
def test_damage_found_later_spares_settings_and_games_in_play(in_play, open_store, file, stumble):
    wreck_table(file, "faces")
    store = open_store()
    assert store.unfinished(SHIP) == in_play
    assert troubles(store) == []

    stumble(store)
    assert troubles(store) == [Trouble.SET_ASIDE]
    later = open_store()
    assert (later.unfinished(SHIP), later.settings.volume) == (in_play, 7)
    assert play(store, in_play, 1) == later.unfinished(SHIP)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not rename a file that is open")
def test_a_copy_follows_when_another_sets_the_file_aside(in_play, open_store, file):
    wreck_table(file, "faces")
    one, other = open_store(), open_store()
    match = one.unfinished(SHIP)
    records.face_counts(other)
    assert troubles(other) == [Trouble.SET_ASIDE]
    assert play(one, match, 1) == other.unfinished(SHIP)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not rename a file that is open")
@pytest.mark.parametrize("is_same_game", [True, False])
@pytest.mark.parametrize("idle_goes_first", [True, False])
def test_what_an_idle_copy_rescues_never_replaces_a_game_being_played(
    open_store, file, is_same_game, idle_goes_first
):
    playing, idle = open_store(), open_store()
    match = begin(playing, moves=1)
    assert idle.unfinished(YACHT) == match
    match = play(playing, match, 6) if is_same_game else begin(playing)
    files.set_aside(file)
    if not idle_goes_first:
        match = play(playing, match, 1)
    idle.change_settings(replace(idle.settings, volume=3))
    idle.unfinished(SHIP)
    assert play(playing, match, 1) == open_store().unfinished(YACHT)


@pytest.mark.parametrize(
    "change",
    ["moves = 'keep'", "moves = 'roll 7'", "players = '[{}]'", "variant = '4'", "seed = x'ff'"],
)
def test_an_unreadable_game_is_reported_once_and_kept(in_play, open_store, folder, file, change):
    tamper(file, f"UPDATE games SET {change} WHERE id = ?", in_play.id)
    store = open_store()
    assert store.unfinished(SHIP) is store.unfinished(SHIP) is store.load(in_play.id) is None
    assert troubles(store) == [Trouble.UNREADABLE_GAME]

    later = open_store()
    assert later.unfinished(SHIP) is None
    assert troubles(later) == []
    assert sum(past.finished for past in records.past_games(later, 0, 10)) == 2
    assert [game["scores"] for game in export(folder)] == [[28], [3, 0], [0, 0]]


def test_a_newer_file_is_left_untouched(in_play, open_store, folder, file):
    tamper(file, "PRAGMA user_version = 2")
    before = contents(folder)
    with closing(open_store()) as store:
        assert store.unfinished(SHIP) is None
        assert begin(store) == store.unfinished(YACHT)
        store.change_settings(replace(store.settings, volume=1))
        assert not store.clear_history()
        assert not store.saving
        assert troubles(store) == [Trouble.NEWER_VERSION]
    with pytest.raises(ExportError, match="newer version"):
        list(export(folder))
    assert contents(folder) == before


def test_a_file_upgraded_in_mid_game_is_not_written_again(store, file):
    match = begin(store)
    tamper(file, "PRAGMA user_version = 2")
    before = tamper(file, "SELECT * FROM games")
    play(store, match, 2)
    assert troubles(store) == [Trouble.NEWER_VERSION]
    assert tamper(file, "SELECT * FROM games") == before


def use_everything(store):
    for past in records.past_games(store, 0, records.past_game_count(store)):
        if match := store.load(past.match_id):
            records.standing(store, match, 0)
    records.best_totals(store, YACHT, "normal")
    records.most_wins(store, SHIP)
    records.face_counts(store)
    for game in GAMES.values():
        for person in records.people(store):
            records.statistics(store, person, game, None)
    with suppress(ChangedElsewhereError):
        play(store, store.unfinished(SHIP) or begin(store, SHIP))
    store.clear_history()


def test_no_garbled_byte_raises(in_play, file, tmp_path):
    sound, chance, seen = file.read_bytes(), Random(1), set()
    in_use = [place for place, byte in enumerate(sound) if byte]
    for number in range(100):
        garbled = bytearray(sound)
        for place in chance.sample(in_use, 2):
            garbled[place] = chance.randrange(256)
        folder = tmp_path / str(number)
        folder.mkdir()
        (folder / file.name).write_bytes(garbled)
        with suppress(ExportError):
            json.dumps(list(export(folder)))
        with closing(Store(folder)) as store:
            use_everything(store)
            seen.update(troubles(store))
    assert Trouble.SET_ASIDE in seen
