"""Saving and continuing, alone and beside another copy."""

import subprocess
import sys
from dataclasses import replace

import pytest

from dicegames.match import Match, Player
from dicegames.rules.games import GAMES
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage import records
from dicegames.storage.store import ChangedElsewhereError
from tests.storage.playing import YOU, begin, contents, play, step, stored, troubles, yacht_game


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
    match = play(store, match, 2).undo()
    store.save(match)
    store.close()
    continued = open_store().unfinished(YACHT)
    assert continued == match
    assert not continued.is_ranked(0)


@pytest.mark.parametrize("seed", [0, -1, 10**30])
def test_any_seed_is_kept(store, open_store, seed):
    match = Match.new(YACHT, [YOU], seed=seed)
    store.start(match)
    assert open_store().unfinished(YACHT) == match


@pytest.mark.parametrize("name", ["'); DROP TABLE games;--", "007", "太郎 🎲", "a\0b\n", "\ud83c"])
def test_a_name_stays_text(store, name):
    match = stored(store, yacht_game((Player(name), "11246")))
    assert store.load(match.id) == match
    assert records.people(store) == [Player(name)]
    assert records.statistics(store, Player(name), YACHT, None).games == 1


def test_a_new_game_abandons_only_its_own_kind(store):
    old, ship, new = begin(store), begin(store, SHIP), begin(store)
    assert (store.unfinished(YACHT), store.unfinished(SHIP)) == (new, ship)
    assert store.load(old.id) == old
    assert records.statistics(store, YOU, YACHT, None).games == 0


def test_a_finished_game_counts_once(store):
    match = stored(store, yacht_game((YOU, "11246")))
    before = records.best_totals(store, YACHT, "normal"), records.face_counts(store)
    store.save(match)
    assert (records.best_totals(store, YACHT, "normal"), records.face_counts(store)) == before


def test_clearing_history_keeps_games_in_play_and_settings(store, open_store, folder):
    finished = stored(store, yacht_game((Player("Forget-me"), "11246")))
    abandoned, playing = begin(store), begin(store)
    store.change_settings(replace(store.settings, volume=5))

    assert store.clear_history()
    playing = play(store, playing, 1)
    store.close()
    assert not any(b"Forget-me" in data for data in contents(folder).values())
    store = open_store()
    assert store.load(finished.id) is store.load(abandoned.id) is None
    assert records.people(store) == []
    assert records.face_counts(store).people == (0,) * 6
    assert (store.unfinished(YACHT), store.settings.volume) == (playing, 5)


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


def test_a_game_finished_and_cleared_elsewhere_does_not_come_back(store, open_store):
    match, other = begin(store, SHIP), open_store()
    play(other, other.unfinished(SHIP))
    other.clear_history()
    assert refused(store, step(match)) is None
    assert store.unfinished(SHIP) is None


def test_opening_a_store_does_not_load_the_strategy():
    program = "import sys, dicegames.storage.store; sys.exit('dicegames.strategy' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)
