from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from dicegames.match import Level, Match, Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import UPPER_BOXES, YACHT
from dicegames.storage.records import (
    Standing,
    best_totals,
    most_wins,
    past_game_count,
    past_games,
    standings,
)
from dicegames.storage.statistics import Record, backlog_length, face_counts, statistics
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.fairness import FALSE_ALARMS, fair_band, strays
from dicegames.strategy.review import review
from scripts.benchmarks.sample_games import fill
from tests.storage.playing import (
    ADA,
    BO,
    CASUAL,
    MASTER,
    YOU,
    begin,
    new_game,
    play,
    ship_game,
    stored,
    tamper,
    work_off_backlog,
    yacht_game,
)


def solo(store, player, dice, variant="normal"):
    return stored(store, yacht_game((player, dice), variant=variant))


def standing(store, match):
    return store.read(standings, match.game, match.variant, match.id)


def test_the_board_has_ten_and_equal_totals_share_a_rank(store, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1e9)
    low = solo(store, ADA, "11246")
    equals = [solo(store, ADA, "11256") for _ in range(3)]
    best = solo(store, BO, "11266")
    hard = solo(store, BO, "66666", "hard")
    rest = [solo(store, BO, "11246") for _ in range(7)]

    board = store.read(best_totals, YACHT, "normal")
    assert [entry.match_id for entry in board] == [m.id for m in [best, *equals, low, *rest[:5]]]
    assert [entry.rank for entry in board] == [1, 2, 2, 2, 5, 5, 5, 5, 5, 5]
    assert board[0] == (1, BO, 32, datetime(2001, 9, 9, 1, 46, 40, tzinfo=UTC), best.id, 0)
    assert [standing(store, match)[0].rank for match in rest[-3:]] == [5, None, None]
    assert [entry.match_id for entry in store.read(best_totals, YACHT, "hard")] == [hard.id]


def test_computers_hints_and_given_seeds_are_not_ranked(store):
    game = yacht_game((ADA, "66666"), (MASTER, "66666"), (BO, "11246"))
    hinted = stored(store, replace(game, hinted=frozenset({0})))
    seeded = stored(store, replace(yacht_game((ADA, "66666")), seed_given=True))

    assert [entry.player for entry in store.read(best_totals, YACHT, "normal")] == [BO]
    assert (standing(store, hinted), standing(store, seeded)) == ({2: Standing(1, False)}, {})
    assert store.read(statistics, ADA, YACHT, None).games == 2


def test_a_personal_best_beats_ones_own_ranked_totals_whatever_the_clock_says(store, monkeypatch):
    solo(store, BO, "66666")
    solo(store, ADA, "66666", "hard")
    stored(store, replace(yacht_game((ADA, "66666")), seed_given=True))
    bests = []
    for day, dice in enumerate(("11246", "11256", "11256", "11246", "11266")):
        monkeypatch.setattr("time.time", lambda day=day: 1e9 - day * 86_400)  # It runs backwards.
        bests.append(standing(store, solo(store, ADA, dice))[0].personal_best)
    assert bests == [False, True, False, False, True]


def test_the_board_of_wins_counts_what_was_left_unfinished(store):
    first = stored(store, ship_game((ADA, BO, MASTER), winner=1))
    stored(store, ship_game((ADA, MASTER), winner=0))
    last = stored(store, ship_game((MASTER, ADA, YOU), winner=0))
    stored(store, replace(ship_game((ADA, BO), winner=0), seed_given=True))
    for moves in (3, 0, 3, 3):  # One is replaced before a roll, and one is still in play.
        begin(store, SHIP, moves)
    assert store.read(most_wins, SHIP) == [
        (1, BO, 1, 1, 0, first.id, 1),
        (1, ADA, 1, 3, 0, last.id, 1),
        (3, YOU, 0, 1, 2, last.id, 2),
    ]


def test_yacht_statistics(store):
    games = [
        stored(store, yacht_game((ADA, "11256"), (MASTER, "11266"), (CASUAL, "11246"))),
        stored(store, yacht_game((ADA, "11256"), (CASUAL, "11256"), (CASUAL, "11246"))),
        stored(store, yacht_game((ADA, "66666"), (MASTER, "11246"))),
    ]
    upper = [
        line
        for face, box in enumerate(UPPER_BOXES, start=1)
        for line in (f"roll {str(face) * 5}", f"score {box}")
    ]
    lower = [str(move) for move in yacht_game((ADA, "11246")).moves[len(upper) :]]
    games.append(stored(store, new_game(YACHT, [ADA], "hard").replay(upper + lower)))
    assert store.read(statistics, ADA, YACHT, None).means == {}
    work_off_backlog(store)

    every = store.read(statistics, ADA, YACHT, None)
    assert every[:5] == (4, 0, 1, 154, (30 + 30 + 140 + 154) / 4)
    assert (every.means["bonus"], every.means["yacht"]) == (1 / 4, 1 / 4)
    skilled = Player(level=Level.SKILLED)
    assert every.records == [Record(CASUAL, 1, 1, 0), Record(skilled), Record(MASTER, 1, 0, 1)]
    assert [point.figures["total"] for point in every.history] == [30, 30, 140, 154]
    lost = [review(COACHES["yacht"], game).account(0).lost.points for game in games]
    assert [point.figures["lost"] for point in every.history] == lost
    assert store.read(statistics, ADA, YACHT, "hard")[:5] == (1, 0, 0, 154, 154)
    assert store.read(backlog_length) == 0


def test_person_against_person_with_the_games_that_were_given_up(store):
    for winner in (0, 0, 1):
        stored(store, ship_game((ADA, BO, MASTER), winner))
    stored(store, ship_game((YOU, ADA), winner=0))
    play(store, stored(store, new_game(SHIP, (ADA, BO))), 2)
    begin(store, SHIP, moves=0)

    ada = store.read(statistics, ADA, SHIP, None)
    assert (ada.games, ada.unfinished, ada.wins) == (4, 1, 2)
    assert ada.records[2:] == [Record(MASTER, 2, 1), Record(BO, 2, 0, 1, 1), Record(YOU, 0, 0, 1)]
    assert store.read(statistics, ADA, YACHT, None)[:6] == (0, 0, 0, None, None, {})


def test_only_dice_that_were_rolled_are_counted(store):
    log = ["roll 66123", "hold 1 2", "roll 66444", "score sixes", "roll 55555"]
    stored(store, new_game().replay(log))
    stored(store, new_game(SHIP, seed=2).replay(["roll 65111", "roll 65222"]))
    begin(store, YACHT, moves=0)
    begin(store, SHIP, moves=0)
    work_off_backlog(store)
    assert store.read(face_counts) == ((4, 4, 1, 3, 1, 3), (0, 0, 0, 0, 5, 0))


def test_a_seed_that_is_played_again_counts_once(store):
    begin(store, moves=1)
    once = play(store, stored(store, Match.new(YACHT, [YOU], seed=1)))
    work_off_backlog(store)
    counts = store.read(face_counts)
    play(store, stored(store, Match.new(YACHT, [YOU], seed=1)))
    assert store.read(face_counts) == counts
    assert sum(counts.people) == (5 + 3) * len(once.state.sheet.filled)


@pytest.mark.parametrize("dice", [120, 600])
def test_fair_dice_leave_the_band_about_as_seldom_as_the_chart_says(dice):
    chance, trials = Random(dice), 3000
    samples = (chance.choices(range(6), k=dice) for _ in range(trials))
    alarms = sum(bool(strays([sample.count(face) for face in range(6)])) for sample in samples)
    assert FALSE_ALARMS / 3 < alarms / trials < FALSE_ALARMS * 2


def test_a_loaded_die_is_named_once_there_are_enough_dice():
    assert (fair_band(119), strays([0, 0, 0, 0, 0, 119])) == (None, [])
    assert strays([100, 100, 100, 100, 100, 160]) == [6]


def test_past_games_are_newest_first_and_leave_out_games_in_play(store):
    finished = stored(store, ship_game((ADA, MASTER), winner=1))
    abandoned = begin(store)
    begin(store)

    assert store.read(past_game_count) == 2
    newer, older = store.read(past_games, 0, 10)
    assert (newer.match_id, newer.finished) == (abandoned.id, False)
    assert older[:5] == (finished.id, SHIP, "3", (ADA, MASTER), (0, 3))
    assert older.finished
    assert store.read(past_games, 1, 10) == [older]
    assert store.read(past_games, 0, 1) == [newer]


def test_a_deleted_game_leaves_every_record(store):
    def records():
        work_off_backlog(store)
        queries = [(best_totals, YACHT, "normal"), (statistics, ADA, YACHT, None), (face_counts,)]
        return [store.read(*query) for query in [*queries, (past_games, 0, 10)]]

    solo(store, ADA, "11246")
    before = records()
    deleted = stored(store, replace(yacht_game((ADA, "66666"), (BO, "11246")), seed=5))
    assert records() != before
    assert store.delete_game(deleted.id)
    assert records() == before


@pytest.mark.parametrize("date", [-1e15, -62135596800, 253402300799, 9e99, "soon", None])
def test_a_game_with_an_impossible_date_keeps_its_place(store, file, date):
    solo(store, ADA, "11246")
    for table in ("games", "seats"):
        tamper(file, f"UPDATE {table} SET played_at = ?", date)
    (total,), (past,) = store.read(best_totals, YACHT, "normal"), store.read(past_games, 0, 9)
    (point,) = store.read(statistics, ADA, YACHT, None).history
    assert total.played_at is past.played_at is point.played_at is None


def test_a_long_history(folder, store, monkeypatch):
    monkeypatch.setattr("scripts.benchmarks.sample_games.DIFFERENT_GAMES", 3)
    fill(folder, 100)
    assert store.read(past_game_count) == 100
    (latest,) = store.read(past_games, 0, 1)
    assert store.load(latest.match_id).state.scores == latest.scores

    figures = store.read(statistics, YOU, YACHT, None)
    times = [point.played_at for point in figures.history]
    assert (figures.games, len(times), len(figures.means)) == (67, 50, 4)
    assert times == sorted(times)
    assert times[-1] == latest.played_at
