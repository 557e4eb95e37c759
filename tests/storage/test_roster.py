import pytest

from dicegames.match import GUEST, Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage import roster
from dicegames.storage.export import export
from dicegames.storage.records import best_totals
from dicegames.storage.settings import Settings, TableSetup
from dicegames.storage.statistics import Record, statistics
from tests.storage.playing import (
    ADA,
    BO,
    CASUAL,
    MASTER,
    YOU,
    begin,
    contents,
    play,
    ship_game,
    stored,
    tamper,
    yacht_game,
)


def names(folder):
    return [[player["name"] for player in game["players"]] for game in export(folder)]


@pytest.mark.parametrize(
    "spellings",
    [
        ("O’Neil", "O'Neil", "o`neil"),
        ("Strauß", "STRAUSS"),
        ("Ａｄａ", "ada"),
        ("Jo–Ann", "Jo-Ann"),
    ],
)
def test_spellings_of_a_name_are_one_person(store, spellings):
    for name in spellings:
        stored(store, ship_game((Player(name), MASTER), winner=0))
    assert store.read(roster.everyone) == [(Player(spellings[0]), len(spellings))]


def test_whoever_played_last_comes_first_and_a_number_is_not_a_name(store):
    players = [YOU, Player(number=2), Player("2")]
    for player in players:
        stored(store, ship_game((player, MASTER), winner=0))
    store.change(roster.add, [BO])
    everyone = store.read(roster.everyone, [ADA, MASTER, YOU])
    assert everyone == [*((player, 1) for player in reversed(players)), (BO, 0), (ADA, 0)]


def test_a_history_follows_a_new_name_even_in_mid_game(store, folder):
    stored(store, yacht_game((YOU, "11246")))
    in_play = begin(store)
    assert store.change(roster.rename, YOU, ADA)
    assert store.unfinished(YACHT).players == (ADA, MASTER)

    play(store, in_play)  # As a window that has not heard of it would.
    assert store.read(roster.everyone) == [(ADA, 2)]
    assert {entry.player for entry in store.read(best_totals, YACHT, "normal")} == {ADA}
    assert names(folder) == [["Ada"], ["Ada", ""]]


def test_a_name_can_be_spelled_anew(store, file):
    stored(store, yacht_game((ADA, "11246")))
    tamper(file, "INSERT INTO notes VALUES ('name ada', 'flag', '3')")
    store.change(roster.rename, ADA, Player("ADA"))
    assert store.read(roster.everyone) == [(Player("ADA"), 1)]
    assert tamper(file, "SELECT * FROM notes") == [("name ada", "flag", "3")]


def test_two_people_merge_even_if_they_have_met(store):
    stored(store, ship_game((YOU, ADA, BO), winner=0))
    stored(store, ship_game((ADA, BO), winner=1))
    store.change(roster.rename, YOU, ADA)
    assert store.read(roster.everyone) == [(ADA, 2), (BO, 2)]
    assert store.read(statistics, BO, SHIP, None).records[3:] == [Record(ADA, 1, 0, 1)]


def test_a_removed_person_takes_their_games_but_not_those_of_others(store, folder):
    gone = Player("Forget-me")
    stored(store, yacht_game((gone, "66666"), (MASTER, "11246")))
    shared = stored(store, yacht_game((gone, "66666"), (BO, "11246")))
    assert store.change(roster.remove, gone)

    assert store.read(roster.everyone) == [(BO, 1)]
    assert store.load(shared.id).players == (GUEST, BO)
    assert [(e.rank, e.player) for e in store.read(best_totals, YACHT, "normal")] == [(1, BO)]
    assert names(folder) == [["", "Bo"]]
    assert not any(b"orget-me" in data for data in contents(folder).values())


@pytest.mark.parametrize(
    ("seated", "old", "new", "after"),
    [
        ((YOU, MASTER), YOU, ADA, (ADA, MASTER)),
        ((ADA, YOU, BO), YOU, ADA, (ADA, BO)),
        ((ADA, BO, CASUAL), Player("ADA"), None, (BO, CASUAL)),
        ((ADA, CASUAL, CASUAL), ADA, None, (YOU, MASTER, CASUAL)),
        ((ADA, BO), ADA, None, (BO, MASTER)),
        ((YOU, ADA), YOU, ADA, (ADA, MASTER)),
    ],
)
def test_seats_follow_too_and_a_table_stays_playable(seated, old, new, after):
    settings = Settings().with_table(SHIP, TableSetup("7", seated))
    assert settings.with_person_replaced(old, new).table(SHIP) == TableSetup("7", after)
