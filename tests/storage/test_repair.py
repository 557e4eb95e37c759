"""Damaged files, and the backups that mend them."""

import json
import os
import shutil
import time
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count, repeat
from random import Random

import pytest

from dicegames.rules.games import GAMES
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage import backups, mistakes, records, roster, salvage, statistics
from dicegames.storage.database import Trouble
from dicegames.storage.errors import GaveWayError
from dicegames.storage.export import ExportError, export
from dicegames.storage.store import ChangedElsewhereError, Store
from dicegames.storage.transfers import export_to
from tests.storage.playing import (
    ADA,
    YOU,
    begin,
    contents,
    opened,
    play,
    ship_game,
    stored,
    tamper,
    troubles,
    work_off_backlog,
    yacht_game,
)

PAGE = 4096


@pytest.fixture
def games(store, folder):
    """The export of a file with a setting, several pages of games, and a Ship match in play."""
    store.change_settings(replace(store.settings, volume=7))
    store.save(ship_game((ADA, YOU), winner=0))
    for _ in range(28):
        store.save(yacht_game((ADA, "11246")))
    begin(store, SHIP)
    return list(export(folder))


def by_id(games):
    return {game["id"]: game for game in games}


def zero_page(file, page):
    with file.open("r+b") as stream:
        stream.seek((page - 1) * PAGE)
        stream.write(bytes(PAGE))


def zero_root_of(file, name):
    zero_page(file, tamper(file, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0])


def zero_page_of_game(file, game):
    row = (game["id"] + game["game"]).encode()
    zero_page(file, file.read_bytes().index(row) // PAGE + 1)


def upkeep(store):
    store.history_changed = True
    store.back_up_if_due()


@pytest.mark.parametrize(
    "name", ["games_in_play", "past_games", "sqlite_autoindex_games_1", "seats", "careers", "faces"]
)
def test_with_a_page_of_anything_but_games_gone_every_game_comes_back(
    games, open_store, file, name
):
    zero_root_of(file, name)
    damaged = file.read_bytes()
    assert list(export(file.parent)) == games
    store = open_store()
    upkeep(store)  # This finds damage that no query has met.

    (notice,) = store.take_notices()
    assert (notice.kind, notice.games, notice.path.read_bytes()) == (Trouble.REPAIRED, 30, damaged)
    assert list(export(file.parent)) == games
    later = open_store()
    assert (later.settings.volume, later.unfinished(SHIP).id) == (7, games[-1]["id"])
    assert later.read(statistics.statistics, ADA, YACHT, None).games == 28
    assert troubles(later) == []


def test_one_bad_page_among_the_games_costs_only_its_own(games, open_store, folder, file):
    zero_page_of_game(file, games[12])
    readable = []
    with pytest.raises(ExportError, match="is damaged, so games are missing"):
        readable.extend(export(folder))
    assert 20 < len(readable) < 30
    assert (readable[0], readable[-1]) == (games[0], games[-1])

    store = open_store()
    assert len(store.read(records.past_games, 0, 99)) == len(readable) - 1
    assert [notice[-2:] for notice in store.take_notices()] == [(len(readable), True)]


DAMAGE = {
    "overwritten": lambda file: file.write_bytes(Random(1).randbytes(3 * PAGE)),
    "cut in half": lambda file: os.truncate(file, file.stat().st_size // 2),
    "cut in the header": lambda file: os.truncate(file, 40),
    "first page zeroed": lambda file: zero_page(file, 1),
    "table dropped": lambda file: tamper(file, "DROP TABLE seats"),
    "format erased": lambda file: tamper(file, "PRAGMA user_version = 0"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_the_backup_brings_back_what_the_file_cannot(store, games, open_store, file, damage):
    upkeep(store)
    damage(file)
    damaged = file.read_bytes()
    later = open_store()
    (notice,) = later.take_notices()
    assert (notice.kind, notice.games, notice.path.read_bytes()) == (Trouble.REPAIRED, 30, damaged)
    assert by_id(export(file.parent)) == by_id(games)
    assert (later.settings.volume, later.unfinished(SHIP).id) == (7, games[-1]["id"])


def test_what_was_played_since_the_backup_comes_from_the_file(store, games, open_store, file):
    upkeep(store)
    play(store, store.unfinished(SHIP))
    begin(store)
    everything = by_id(export(file.parent))
    zero_page_of_game(file, games[12])
    upkeep(open_store())
    assert by_id(export(file.parent)) == everything


def test_a_damaged_backup_gives_way_to_an_older_one(store, games, open_store, file):
    upkeep(store)
    (backup,) = backups.newest_first(file)
    newer = backup.with_stem("dicegames-2999-01-01")
    for wrecked in (newer, file):
        wrecked.write_text("no database")
    os.utime(backup, (1e9, 1e9))
    assert open_store().settings.volume == 7
    assert list(export(file.parent)) == games


def test_a_repair_that_is_stopped_goes_on_at_the_next_start(games, open_store, file, monkeypatch):
    monkeypatch.setattr("dicegames.storage.merging._MOVES_A_COMMIT", 300)
    tamper(file, "DROP TABLE seats")
    stopped = Store(file.parent, repair_progress=lambda share: False)
    stopped.finish_repairs()
    upkeep(stopped)
    so_far = []
    with pytest.raises(ExportError, match=r"repair .* is unfinished"):
        so_far.extend(export(file.parent))
    assert 0 < len(so_far) < 30
    assert (troubles(stopped), backups.newest_first(file)) == ([], [])
    assert troubles(open_store()) == [Trouble.REPAIRED]
    assert list(export(file.parent)) == games


def test_damage_in_mid_game_costs_no_move(store, games, open_store, file):
    match = store.unfinished(SHIP)
    zero_root_of(file, "seats")
    match = play(store, match)
    assert troubles(store) == [Trouble.REPAIRED]
    assert (open_store().load(match.id), len(list(export(file.parent)))) == (match, 30)


def test_one_damaged_file_never_overwrites_another(open_store, folder, file):
    folder.mkdir()
    paths = []
    for text in ("the first wreck", "the second wreck"):
        file.write_text(text)
        paths += [notice.path for notice in open_store().take_notices()]
    assert [path.read_text() for path in paths] == ["the first wreck", "the second wreck"]


def test_a_backup_a_day_is_kept_for_five_days(store, games, file, monkeypatch):
    for day in range(11, 18):
        monkeypatch.setattr(time, "strftime", lambda form, day=day: f"2026-03-{day}")
        for _ in range(2):
            stored(store, yacht_game((ADA, "11246")))
            store.back_up_if_due()
    kept = backups.newest_first(file)
    assert [path.stem for path in kept] == [f"dicegames-2026-03-{day}" for day in range(17, 12, -1)]
    assert tamper(kept[0], "SELECT count(*) FROM games") == [(44,)]


def test_a_backup_that_gives_way_at_any_moment_harms_nothing(store, games, file, monkeypatch):
    monkeypatch.setattr(backups, "_STEPS_AT_ONCE", 200)
    monkeypatch.setattr(backups, "_PAGES_AT_ONCE", 5)
    upkeep(store)
    store.delete_game(games[1]["id"])
    before = contents(file.parent), contents(backups.folder_of(file))
    for moment in count():
        with suppress(GaveWayError):
            store.back_up_if_due(chain([False] * moment, [True], repeat(False)).__next__)
            break
        assert (contents(file.parent), contents(backups.folder_of(file))) == before
    assert (moment > 20, troubles(store)) == (True, [])
    counts = [tamper(kept, "SELECT count(*) FROM games") for kept in backups.newest_first(file)]
    assert sorted(counts) == [[(29,)], [(30,)]]


@pytest.mark.parametrize("lose", [os.remove, lambda file: file.write_bytes(b"")])
def test_a_missing_or_empty_file_comes_back_from_its_backup(store, games, open_store, file, lose):
    upkeep(store)
    lose(file)
    later = open_store()
    assert [(n.kind, n.games) for n in later.take_notices()] == [(Trouble.RESTORED, 30)]
    assert (list(export(file.parent)), later.settings.volume) == (games, 7)
    assert list(contents(file.parent)) == [file.name]


def test_a_days_backup_outlasts_the_deleting_of_games(store, games, file):
    upkeep(store)
    for game in games[:2]:
        store.delete_game(game["id"])
        upkeep(store)
    sizes = [tamper(path, "SELECT count(*) FROM games") for path in backups.newest_first(file)]
    assert sizes == [[(28,)], [(30,)]]


def test_an_incomplete_export_says_so_and_replaces_nothing(store, games, file, tmp_path):
    target = tmp_path / "games.jsonl"
    whole = export_to(target, store, lambda share: True)
    zero_page_of_game(file, games[12])
    part = export_to(target, store, lambda share: True)
    assert (whole, len(target.read_text().splitlines())) == ((target, 30, ""), 30)
    assert 20 < len(part.path.read_text().splitlines()) == part.games < 30
    assert "damaged" in part.problem


def test_clearing_the_history_clears_every_copy_of_it(store, games, open_store, folder, file):
    upkeep(store)
    shutil.copytree(folder / "backups", folder / f"{salvage.SCRATCH}left-by-a-kill")
    tamper(file, "DROP TABLE seats")
    later = open_store()
    assert later.clear_history()
    assert not any(b"Ada" in path.read_bytes() for path in folder.rglob("*") if path.is_file())
    assert list(export(folder)) == games[-1:]
    assert later.read(roster.everyone) == [(YOU, 0)]
    assert later.read(statistics.face_counts).people == (0,) * 6
    assert open_store().settings.volume == 7


@pytest.mark.parametrize(
    "change",
    ["moves = 'keep'", "moves = 'roll 7'", "players = '[{}]'", "variant = '4'", "seed = x'ff'"],
)
def test_an_unreadable_game_is_reported_once_and_kept(store, open_store, folder, file, change):
    match = begin(store, SHIP)
    tamper(file, f"UPDATE games SET {change}")
    assert store.unfinished(SHIP) is store.unfinished(SHIP) is store.load(match.id) is None
    assert troubles(store) == [Trouble.UNREADABLE_GAME]

    later = open_store()
    work_off_backlog(later)
    assert (later.unfinished(SHIP), troubles(later)) == (None, [])
    assert [game["abandoned"] for game in export(folder)] == [True]


def test_a_newer_file_is_left_untouched(games, open_store, folder, file):
    tamper(file, "PRAGMA user_version = 99")
    before = contents(folder)
    store = open_store()
    assert store.unfinished(SHIP) is None
    assert begin(store) == store.unfinished(YACHT)
    store.change_settings(replace(store.settings, volume=1))
    upkeep(store)
    assert not store.clear_history()
    assert (store.saving, troubles(store)) == (False, [Trouble.NEWER_VERSION])
    with pytest.raises(ExportError, match="newer version"):
        list(export(folder))
    assert contents(folder) == before


def test_a_file_upgraded_in_mid_game_is_not_written_again(store, file):
    match = begin(store)
    tamper(file, "PRAGMA user_version = 99")
    before = file.read_bytes()
    play(store, match, 2)
    assert (troubles(store), file.read_bytes()) == ([Trouble.NEWER_VERSION], before)


def use_everything(store):
    for past in store.read(records.past_games, 0, store.read(records.past_game_count)):
        store.load(past.match_id)
        store.read(records.standings, past.game, past.variant, past.match_id)
    store.read(records.most_wins, SHIP)
    store.read(statistics.face_counts)
    for person, _games in store.read(roster.everyone):
        for game in GAMES.values():
            store.read(statistics.statistics, person, game, None)
            store.read(mistakes.tally, person, game, 0)
            store.read(mistakes.due, person, game, 0, mistakes.SPARE)
    with suppress(ChangedElsewhereError):
        play(store, store.unfinished(SHIP) or begin(store, SHIP), 2)
    store.change(roster.rename, ADA, YOU)
    work_off_backlog(store)
    upkeep(store)
    store.clear_history()


def test_no_garbled_byte_raises(store, file, tmp_path):
    store.save(ship_game((ADA, YOU), winner=0))
    store.save(yacht_game((ADA, "11246")))
    work_off_backlog(store)
    begin(store, SHIP)
    sound, chance, seen = file.read_bytes(), Random(1), set()
    in_use = [place for place, byte in enumerate(sound) if byte]
    for number in range(int(os.environ.get("DICEGAMES_GARBLED_FILES", "60"))):
        garbled = bytearray(sound)
        for place in chance.sample(in_use, 2):
            garbled[place] = chance.randrange(256)
        folder = tmp_path / str(number)
        folder.mkdir()
        (folder / file.name).write_bytes(garbled)
        with suppress(ExportError):
            json.dumps(list(export(folder)))
        later = opened(folder)
        use_everything(later)
        seen.update(troubles(later))
    assert Trouble.REPAIRED in seen


@pytest.mark.parametrize("garbled", ["[]", "null", "7", '"text"', "{", '{"rivals": 7}'])
def test_garbled_details_cost_no_game(store, folder, file, garbled):
    match = begin(store, SHIP)
    tamper(file, "UPDATE games SET details = ?", garbled)
    assert store.unfinished(SHIP) == match
    assert [game["id"] for game in export(folder)] == [match.id]
    assert play(store, match) == store.load(match.id)
    assert troubles(store) == []
