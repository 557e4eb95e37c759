"""Real processes: killed in mid-game, or two at once."""

import time
from itertools import islice
from random import Random

from dicegames.rules.games import GAMES
from dicegames.rules.ship import SHIP
from dicegames.storage.export import export
from dicegames.storage.records import most_wins
from dicegames.storage.statistics import statistics
from dicegames.storage.store import Store
from tests.storage import copies
from tests.storage.copies import log_of, reports, running
from tests.storage.playing import YOU, begin, contents, tamper, troubles

KILLS = 200 if copies.CAN_FORK else 20  # Without fork, each process takes far longer to start.


def kill_in_play(folder, game_id, moves, delay=0):
    """Returns the last log that was shown of each game."""
    with running(copies.play_for_ever, folder, game_id) as pipe:
        assert next(reports(pipe)) == "opening"
        shown = dict(islice(reports(pipe), moves))
        time.sleep(delay)
    return shown | dict(reports(pipe))


def test_every_move_shown_survives_a_kill(folder, file):
    chance = Random(5)
    for _ in range(KILLS):
        moves = max(0, chance.randint(-2, 12))  # With none, it dies while opening the file.
        shown = kill_in_play(folder, chance.choice(list(GAMES)), moves, chance.uniform(0, 0.002))
        assert bool(shown) or not moves
        store = Store(folder)
        for match_id, log in shown.items():
            assert log_of(store.load(match_id))[: len(log)] == log
        assert troubles(store) == []

    assert tamper(file, "PRAGMA integrity_check") == [("ok",)]
    finished = tamper(file, "SELECT number FROM games WHERE status = 'finished'")
    assert finished
    assert finished == tamper(file, "SELECT DISTINCT number FROM seats WHERE status = 'finished'")


def test_export_after_a_kill_has_the_moves_and_changes_nothing(folder):
    shown = kill_in_play(folder, "yacht", moves=3)
    before = contents(folder)
    exported = {game["id"]: game["moves"] for game in export(folder)}
    assert all(exported[match_id][: len(log)] == log for match_id, log in shown.items())
    assert contents(folder) == before


def test_two_copies_that_start_together_lose_nothing(folder, open_store):
    line = copies.context.Barrier(2)
    with (
        running(copies.play_own_games, folder, line, "yacht", 2) as one,
        running(copies.play_own_games, folder, line, "ship", 8) as other,
    ):
        shown = dict(reports(one)) | dict(reports(other))

    assert len(shown) == 10
    assert {game["id"]: game["moves"] for game in export(folder)} == shown
    store = open_store()
    assert [store.read(statistics, YOU, game, None).games for game in GAMES.values()] == [2, 8]


def test_two_copies_cannot_fork_or_double_count_a_game(folder, store):
    match = begin(store, SHIP, moves=0)
    # The first seat always has the better cargo, so that there is no endless play-off.
    high_low, higher_lower = ("roll 65433", "roll 65422"), ("roll 65466", "roll 65411")
    line = copies.context.Barrier(2)
    with (
        running(copies.race_through_one_game, folder, line, high_low) as one,
        running(copies.race_through_one_game, folder, line, higher_lower) as other,
    ):
        shown = sorted([*reports(one), *reports(other)], key=len)

    log = log_of(store.load(match.id))
    assert shown == [log[: length + 1] for length in range(len(log))]
    assert [entry.played for entry in store.read(most_wins, SHIP)] == [1]
