import gc
import json
import tracemalloc
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dicegames.match import Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage import merging, sources
from dicegames.storage.export import as_line, export
from dicegames.storage.records import best_totals
from dicegames.storage.schema import FILE_NAME
from dicegames.storage.transfers import export_to, import_file
from tests.storage.playing import (
    ADA,
    FORMATS,
    MASTER,
    begin,
    contents,
    opened,
    play,
    released_export,
    ship_game,
    stored,
    tamper,
    yacht_game,
)


@pytest.fixture
def elsewhere(tmp_path):
    """Another computer's store, with a game of every status."""
    other = opened(tmp_path / "elsewhere")
    stored(other, replace(yacht_game((Player("髙橋 O’Neil"), "11246")), hinted=frozenset({0})))
    stored(other, yacht_game((ADA, "66666")))
    stored(other, ship_game((ADA, MASTER), winner=0))
    begin(other)
    begin(other)
    return other


def games_of(store):
    return list(export(store.database.path.parent))


def text_of(games):
    return "".join(f"{as_line(game)}\n" for game in games)


@pytest.fixture
def take(store, tmp_path):
    def take(content):
        path = tmp_path / "my games (1).txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return import_file(path, store, lambda share: True)

    return take


def test_an_import_leaves_no_file_open(take, elsewhere, recwarn):
    take(text_of(games_of(elsewhere)))
    assert [each for each in recwarn if each.category is ResourceWarning] == []


def counts(report):
    return report.added, report.known, [(each.place.number) for each in report.unreadable]


def test_an_export_comes_back_whole_and_twice_is_the_same_as_once(store, elsewhere, take):
    games = games_of(elsewhere)
    assert counts(take(text_of(games))) == (5, 0, [])
    assert counts(take(text_of(games * 2))) == (0, 10, [])
    assert games_of(store) == games
    assert store.unfinished(YACHT) == elsewhere.unfinished(YACHT)
    assert [entry.total for entry in store.read(best_totals, YACHT, "normal")] == [140]


AS_PEOPLE_SAVE_IT = {
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "Notepad": lambda text: text.replace("\n", "\r\n").rstrip().encode("utf-8-sig"),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n \t\n" + text.replace("\n", "  \n\n")).encode(),
    "two files joined": lambda text: text.replace("\n", "\n\ufeff", 1).encode("utf-8-sig"),
    "capitals": lambda text: (
        text.replace('"yacht"', '" Yacht"').replace("roll ", "ROLL  ").encode()
    ),
}


@pytest.mark.parametrize("save", AS_PEOPLE_SAVE_IT.values(), ids=AS_PEOPLE_SAVE_IT)
def test_a_file_as_people_save_it_gives_the_same_games(store, elsewhere, take, save):
    assert counts(take(save(text_of(games_of(elsewhere))))) == (5, 0, [])
    assert games_of(store) == games_of(elsewhere)


@pytest.mark.parametrize("fixture", sorted(FORMATS.glob("*.sqlite3")), ids=lambda path: path.stem)
def test_a_data_file_of_any_format_is_imported_and_left_as_it_was(store, take, fixture, tmp_path):
    expected = text_of(released_export(int(fixture.stem[-1])))
    assert take(fixture.read_bytes()).is_complete
    assert text_of(games_of(store)) == expected
    assert contents(tmp_path) == {"my games (1).txt": fixture.read_bytes()}


def test_results_come_from_the_log_and_not_from_the_file(store, elsewhere, take):
    honest = games_of(elsewhere)
    take(text_of(game | {"scores": [323], "finished": not game["finished"]} for game in honest))
    assert games_of(store) == honest


def test_of_two_games_in_play_the_one_that_is_here_stays_in_play(store, elsewhere, take):
    ours, theirs = begin(store, moves=2), elsewhere.unfinished(YACHT)
    for _ in range(2):
        take(text_of(games_of(elsewhere)))
        assert (store.unfinished(YACHT), store.load(theirs.id)) == (ours, theirs)
        assert [game["abandoned"] for game in games_of(store) if game["id"] == theirs.id] == [True]


def test_a_game_with_no_roll_gives_way_to_one_that_is_under_way(store, elsewhere, take):
    begin(store, moves=0)
    take(text_of(games_of(elsewhere)))
    assert store.unfinished(YACHT) == elsewhere.unfinished(YACHT)


def test_a_game_that_was_finished_another_way_is_kept_beside_ours(store, elsewhere, take):
    take(text_of(games_of(elsewhere)))
    ours = store.unfinished(YACHT).replay(["hold 2"])
    store.save(ours)
    theirs = play(elsewhere, elsewhere.unfinished(YACHT))
    assert [counts(take(text_of(games_of(elsewhere)))) for _ in "12"] == [(1, 4, []), (0, 5, [])]
    assert store.unfinished(YACHT) == ours
    assert store.load(games_of(store)[-1]["id"]).moves == theirs.moves


def test_a_garbled_log_is_mended_by_a_good_copy(store, elsewhere, take, file):
    games = games_of(elsewhere)
    take(text_of(games))
    tamper(file, "UPDATE games SET moves = replace(moves, 'score sixes', '???') WHERE number = 2")
    assert counts(take(text_of(games))) == (1, 4, [])
    assert sorted(games_of(store), key=str) == sorted(games, key=str)


def test_a_game_that_went_on_elsewhere_goes_on_here_and_never_goes_back(store, elsewhere, take):
    early = text_of(games_of(elsewhere))
    take(early)
    finished = play(elsewhere, elsewhere.unfinished(YACHT))
    assert counts(take(text_of(games_of(elsewhere)))) == (1, 4, [])
    assert counts(take(early)) == (0, 5, [])
    assert (store.load(finished.id), store.unfinished(YACHT)) == (finished, None)


def test_an_old_export_does_not_redo_what_was_undone_since(store, take, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1e9)
    match = begin(store, moves=4)
    before_the_undo = text_of(games_of(store))
    monkeypatch.setattr("time.time", lambda: 1e9 + 5)
    store.save(match.undo(), undone=match)
    take(before_the_undo)
    assert store.unfinished(YACHT) == match.undo()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "poker"}, "no game 'poker'"),
        ({"variant": "easy"}, "not 'easy'"),
        ({"id": None}, '"id" is missing'),
        ({"seed": "7"}, '"seed" is missing or is of the wrong kind'),
        ({"players": []}, "1 to 4 players, not 0"),
        ({"players": [{"name": 7}]}, "is not a player"),
        ({"players": [{"name": "x" * 201, "level": None, "number": 1}]}, "longer than 200"),
        ({"hinted": [4]}, "not a list of seats"),
        ({"moves": ["roll 12345", "roll 99999"]}, "'roll 99999' is not a yacht move"),
        ({"moves": ["score aces"]}, "roll before taking a box"),
        ({"moves": ["hold"] * 5001}, "more than 5,000 moves"),
        ('{"id": "cut', "not JSON, at character 8"),
        ("[1, 2]", "not a game"),
        ("[" * 100_000, "too deep"),
        ("Zoë".encode("cp1252"), "not UTF-8"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_a_bad_line_is_named_with_its_cause_and_costs_no_other(elsewhere, take, change, cause):
    first, bad, *rest = games_of(elsewhere)
    line = json.dumps(bad | change) if isinstance(change, dict) else change
    line = line if isinstance(line, bytes) else line.encode()
    report = take(text_of([first]).encode() + b"\n" + line + b"\n" + text_of(rest).encode())
    assert counts(report) == (4, 0, [3])
    assert cause in report.unreadable[0].cause


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@given(st.data(), JSON)
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=80)
def test_any_value_in_any_place_is_taken_or_named(store, elsewhere, take, data, value):
    game = games_of(elsewhere)[2]
    game["id"] = data.draw(st.uuids()).hex
    holder = data.draw(st.sampled_from([game, game["players"][0]]))
    holder[data.draw(st.sampled_from(sorted(holder)))] = value
    report = take(json.dumps(game))
    assert report.added + report.known + len(report.unreadable) == 1
    assert store.saving
    assert all(store.load(game["id"]) for game in games_of(store)[-1:])


@pytest.mark.parametrize(
    ("limit", "value", "content", "cause"),
    [
        ("sources.MOST_BYTES", 9, "\n" * 10, "larger than 9 bytes"),
        ("sources.MOST_LINES", 9, "\n" * 10, "more than 9 lines"),
        ("sources.LONGEST_LINE", 9, "\n" + "x" * 10, "line 2 is longer than 9"),
        ("merging.MOST_UNREADABLE", 1000, "?\n" * 100_000, "more than 1,000 of its games"),
    ],
    ids=["bytes", "lines", "line", "unreadable"],
)
def test_a_file_past_a_limit_is_refused(take, monkeypatch, limit, value, content, cause):
    monkeypatch.setattr(f"dicegames.storage.{limit}", value)
    report = take(content)
    assert cause in report.failure
    assert not report.is_complete
    assert len(report.unreadable) < 2000


def test_a_file_that_is_not_there_or_is_newer_says_so(store, take, tmp_path):
    with pytest.raises(FileNotFoundError) as missing:
        (tmp_path / "nothing").stat()
    assert (
        import_file(tmp_path / "nothing", store, lambda _: True).failure == missing.value.strerror
    )
    newer = bytearray((FORMATS / "format-2.sqlite3").read_bytes())
    newer[60:64] = (99).to_bytes(4)  # PRAGMA user_version
    assert "newer version" in take(bytes(newer)).failure


def copies_of(game, count):
    return text_of(game | {"id": f"{number:032x}"} for number in range(count))


def test_progress_is_reported_and_stopping_keeps_what_was_merged(store, elsewhere, tmp_path):
    path, shares = tmp_path / "long", []
    path.write_text(copies_of(games_of(elsewhere)[2], 1000))
    stopped = import_file(path, store, lambda share: False)
    rest = import_file(path, store, lambda share: shares.append(share) or True)
    assert 0 < stopped.added == rest.known == 1000 - rest.added < 1000
    assert (stopped.is_complete, rest.is_complete) == (False, True)
    assert (len(shares) > 2, shares, shares[-1]) == (True, sorted(shares), 1)


def test_import_and_export_need_no_more_memory_for_more_games(elsewhere, tmp_path, monkeypatch):
    monkeypatch.setattr(merging, "_MOVES_A_COMMIT", 2000)
    monkeypatch.setattr("shutil.COPY_BUFSIZE", 2**16)  # Windows's is as large as these files.

    def peak(count):
        path = tmp_path / f"{count}.jsonl"
        path.write_text(copies_of(games_of(elsewhere)[2], count))
        store = opened(tmp_path / str(count))
        tracemalloc.start()
        assert import_file(path, store, lambda _: True).added == count
        assert export_to(path, store, lambda _: True).games == count
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    # Python keeps freed tuples for reuse until it collects, so fill that stock first, and keep it.
    gc.disable()
    try:
        _, few, many = map(peak, (601, 100, 600))
    finally:
        gc.enable()
    assert few * 1.5 > many


def test_a_store_can_import_its_own_file(store, folder):
    begin(store, SHIP)
    assert counts(import_file(folder / FILE_NAME, store, lambda _: True)) == (0, 1, [])
    assert next(sources.read(folder / FILE_NAME)).place == (1, False)
