from dataclasses import replace
from datetime import UTC, datetime

from dicegames.match import Level, Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import UPPER_BOXES, YACHT
from dicegames.storage import records
from dicegames.storage.records import Record, Standing
from dicegames.strategy.yacht.review import review_yacht
from scripts.benchmarks.sample_games import fill
from tests.storage.playing import (
    ADA,
    BO,
    CASUAL,
    MASTER,
    YOU,
    begin,
    new_game,
    ship_game,
    stored,
    yacht_game,
)


def solo(store, player, dice, variant="normal"):
    return stored(store, yacht_game((player, dice), variant=variant))


def test_the_board_has_ten_and_the_earlier_of_equals_first(store, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1e9)  # A coarse clock gives equal times too.
    equals = [solo(store, ADA, "11246") for _ in range(11)]
    best = solo(store, BO, "11266")
    hard = solo(store, BO, "66666", "hard")

    board = records.best_totals(store, YACHT, "normal")
    assert [entry.match_id for entry in board] == [match.id for match in [best, *equals[:9]]]
    assert board[0] == (best.id, 0, BO, 32, datetime(2001, 9, 9, 1, 46, 40, tzinfo=UTC))
    assert [records.standing(store, match, 0).rank for match in equals] == list(range(2, 13))
    assert [entry.match_id for entry in records.best_totals(store, YACHT, "hard")] == [hard.id]


def test_computers_hints_and_given_seeds_are_not_ranked(store):
    game = yacht_game((ADA, "66666"), (MASTER, "66666"), (BO, "11246"))
    hinted = stored(store, replace(game, hinted=frozenset({0})))
    seeded = stored(store, replace(yacht_game((ADA, "66666")), seed_given=True))

    assert [entry.player for entry in records.best_totals(store, YACHT, "normal")] == [BO]
    standings = [records.standing(store, hinted, seat) for seat in range(3)]
    assert standings == [None, None, Standing(1, False)]
    assert records.standing(store, seeded, 0) is None
    assert records.statistics(store, ADA, YACHT, None).games == 2


def test_a_personal_best_beats_ones_own_earlier_ranked_totals(store):
    solo(store, BO, "66666")
    solo(store, ADA, "66666", "hard")
    stored(store, replace(yacht_game((ADA, "66666")), seed_given=True))
    games = [solo(store, ADA, dice) for dice in ("11246", "11256", "11256", "11246", "11266")]
    bests = [records.standing(store, match, 0).personal_best for match in games]
    assert bests == [False, True, False, False, True]


def test_a_person_is_a_name_in_any_case_or_else_a_number(store):
    players = [Player("Strauß"), YOU, Player(number=2), Player("1"), Player("STRAUSS", number=3)]
    for player in players:
        stored(store, ship_game((player, MASTER), winner=0))
    assert records.people(store) == players[:0:-1]
    assert [records.statistics(store, p, SHIP, None).games for p in players] == [2, 1, 1, 1, 2]


def test_the_board_of_wins(store):
    first = stored(store, ship_game((ADA, BO, MASTER), winner=1))
    stored(store, ship_game((ADA, MASTER), winner=0))
    last = stored(store, ship_game((MASTER, ADA), winner=0))
    stored(store, replace(ship_game((ADA, BO), winner=0), seed_given=True))
    assert records.most_wins(store, SHIP) == [(BO, 1, 1, first.id, 1), (ADA, 1, 3, last.id, 1)]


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

    every = records.statistics(store, ADA, YACHT, None)
    assert every[:4] == (4, 1, 154, (30 + 30 + 140 + 154) / 4)
    assert (every.means["bonus"], every.means["yacht"]) == (1 / 4, 1 / 4)
    assert every.records == {
        Level.CASUAL: Record(1, 1, 0),
        Level.SKILLED: Record(0, 0, 0),
        Level.MASTER: Record(1, 0, 1),
    }
    assert [point.figures["total"] for point in every.history] == [30, 30, 140, 154]
    assert [point.figures["lost"] for point in every.history] == [
        review_yacht(g, 0).lost for g in games
    ]
    assert records.statistics(store, ADA, YACHT, "hard")[:4] == (1, 0, 154, 154)


def test_statistics_with_no_games_and_for_ship(store):
    stored(store, ship_game((ADA, MASTER), winner=0))
    assert records.statistics(store, ADA, YACHT, None)[:5] == (0, 0, None, None, {})
    ship = records.statistics(store, ADA, SHIP, None)
    assert ship[:5] == (1, 1, 3, 3, {})
    assert ship.history[0].figures == {"total": 3}


def test_only_dice_that_were_rolled_are_counted(store):
    log = ["roll 66123", "hold 1 2", "roll 66444", "score sixes", "roll 55555"]
    stored(store, new_game().replay(log))
    stored(store, new_game(SHIP).replay(["roll 65111", "roll 65222"]))
    begin(store, YACHT, moves=0)
    begin(store, SHIP, moves=0)
    assert records.face_counts(store) == ((4, 4, 1, 3, 1, 3), (0, 0, 0, 0, 5, 0))


def test_past_games_are_newest_first_and_leave_out_games_in_play(store):
    finished = stored(store, ship_game((ADA, MASTER), winner=1))
    abandoned = begin(store)
    begin(store)

    assert records.past_game_count(store) == 2
    newer, older = records.past_games(store, 0, 10)
    assert (newer.match_id, newer.finished) == (abandoned.id, False)
    assert older[:5] == (finished.id, SHIP, "3", (ADA, MASTER), (0, 3))
    assert older.finished
    assert records.past_games(store, 1, 10) == [older]
    assert records.past_games(store, 0, 1) == [newer]


def test_a_long_history(folder, store, monkeypatch):
    monkeypatch.setattr("scripts.benchmarks.sample_games.DIFFERENT_GAMES", 3)
    fill(folder, 100)
    assert records.past_game_count(store) == 100
    (latest,) = records.past_games(store, 0, 1)
    assert store.load(latest.match_id).state.scores == latest.scores

    figures = records.statistics(store, YOU, YACHT, None)
    times = [point.finished_at for point in figures.history]
    assert (figures.games, len(times)) == (67, 50)
    assert times == sorted(times)
    assert times[-1] == latest.played_at
