"""Saving and continuing, alone and beside another copy."""

import subprocess
import sys

import pytest

from dicegames.match import Match, Player
from dicegames.rules.games import GAMES
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage.records import best_totals
from dicegames.storage.roster import everyone
from dicegames.storage.statistics import face_counts, statistics
from dicegames.storage.store import ChangedElsewhereError, Store
from tests.storage.playing import YOU, begin, play, step, stored, troubles, yacht_game


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_moment_of_a_game_can_be_continued(store, open_store, game):
    reader = open_store()
    assert reader.unfinished(game) is None
    match = begin(store, game, moves=0)
    while not match.state.over:
        assert reader.unfinished(game) == match
        match = play(store, match, 1)
    assert reader.unfinished(game) is None
    assert reader.load(match.id) == match
    assert store.saving
    assert troubles(store) == []


def test_a_hint_survives_undo_and_a_restart(store, open_store):
    match = begin(store, moves=3).with_hint()
    store.save(match)
    undone = play(store, match, 2)
    match = undone.undo()
    store.save(match, undone)
    continued = open_store().unfinished(YACHT)
    assert continued == match
    assert not continued.is_ranked(0)


@pytest.mark.parametrize("seed", [0, -1, 10**30])
def test_any_seed_is_kept(store, open_store, seed):
    match = Match.new(YACHT, [YOU], seed=seed)
    store.save(match)
    assert open_store().unfinished(YACHT) == match


@pytest.mark.parametrize("name", ["'); DROP TABLE games;--", "007", "太郎 🎲", "a\0b\n", "\ud83c"])
def test_a_name_stays_text(store, name):
    match = stored(store, yacht_game((Player(name), "11246")))
    assert store.load(match.id) == match
    assert store.read(everyone) == [(Player(name), 1)]
    assert store.read(statistics, Player(name), YACHT, None).games == 1


def test_a_new_game_abandons_only_its_own_kind(store):
    old, ship, new = begin(store), begin(store, SHIP), begin(store)
    assert (store.unfinished(YACHT), store.unfinished(SHIP)) == (new, ship)
    assert store.load(old.id) == old
    assert store.read(statistics, YOU, YACHT, None).games == 0


def test_a_finished_game_counts_once(store):
    match = stored(store, yacht_game((YOU, "11246")))
    before = store.read(best_totals, YACHT, "normal"), store.read(face_counts)
    store.save(match)
    assert (store.read(best_totals, YACHT, "normal"), store.read(face_counts)) == before


def refused(store, match):
    with pytest.raises(ChangedElsewhereError) as error:
        store.save(match)
    return error.value.current


def test_a_stale_copy_is_given_the_stored_game_and_goes_on_from_it(store, open_store):
    match, other = begin(store), open_store()
    ahead = play(other, other.unfinished(YACHT), 3)
    assert refused(store, step(match)) == ahead
    further = play(store, ahead, 1)
    assert other.unfinished(YACHT) == further


def test_a_stale_copy_cannot_erase_a_hint(store, open_store):
    match, other = begin(store, moves=1), open_store()
    other.save(other.unfinished(YACHT).with_hint())
    assert refused(store, step(match)).hinted == {0}


def test_a_game_abandoned_elsewhere_stays_abandoned(store, open_store):
    match = begin(store)
    newer = begin(open_store())
    assert refused(store, step(match)) is None
    assert store.unfinished(YACHT) == newer


def test_a_stale_copy_cannot_undo_what_it_has_not_seen(store, open_store):
    match, other = begin(store, moves=4), open_store()
    ahead = play(other, other.unfinished(YACHT), 1)
    with pytest.raises(ChangedElsewhereError):
        store.save(match.undo(), undone=match)
    assert store.unfinished(YACHT) == ahead


def test_opening_a_store_does_not_load_the_strategy():
    program = "import sys, dicegames.storage.store; sys.exit('dicegames.strategy' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("name", ["50%25 off", "no. #1", "Łucja 게임", "what?mode=ro"])
def test_a_folder_may_have_any_name(tmp_path, name):
    if "?" in name and sys.platform == "win32":
        pytest.skip("Windows has no such names")
    match = step(Match.new(YACHT, [YOU]))
    Store(tmp_path / name).save(match)
    assert Store(tmp_path / name).unfinished(YACHT).moves == match.moves
    assert [path.name for path in tmp_path.iterdir()] == [name]
