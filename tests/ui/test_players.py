"""The seats at a table, and the roster."""

from dicegames.match import Level, Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from tests.support.positions import ANN, YOU, finished_yacht, ship_won_by, yacht
from tests.support.tour import CASUAL, MASTER
from tests.support.transcript import transcript


def players(game, kind=YACHT):
    return game.app.store.settings.table(kind).players


def name(game, text):
    game.type(text)
    game.press("enter")


def roster(game):
    return [control.value for control in game.controls.values() if control.name == "Rename"]


def test_any_empty_seat_takes_a_computer_player_and_those_of_one_level_are_told_apart(game):
    game.click(
        "players ship", "seat 5", "pick level master", "seat 2", "pick level skilled", "done"
    )
    assert game.controls["players ship"].value == "You · Admiral · Ginger · Purser"


def test_a_person_typed_once_is_picked_at_the_other_table(game):
    game.click("players yacht", "seat 1", "new person")
    name(game, "O’Neil")
    game.click("seat 1 remove", "done", "players ship", "seat 1")
    assert [c.name for c in game.controls.values() if c.id.startswith("pick n")] == ["O’Neil"]
    game.press("enter")
    game.click("done", "players yacht", "seat 1", "new person")
    name(game, "o'neil")
    assert players(game)[1] == players(game, SHIP)[1] == Player("O’Neil")


def test_a_long_roster_is_picked_from_a_page_at_a_time(game):
    game.keep(*(ship_won_by(0, players=(Player(f"P{n}"), MASTER)) for n in range(14)))
    game.click("players yacht", "seat 0", "page forward", "pick name p0")
    assert players(game) == (Player("P0"),)
    game.click("seat 1", "page forward", "pick number 1")
    assert players(game) == (Player("P0"), YOU)


def test_seats_are_reordered_and_the_focus_goes_along(game):
    game.click("players ship", "seat 0 down")
    game.press("enter")
    assert players(game, SHIP) == (MASTER, CASUAL, YOU)
    game.click("seat 1 up", "done", "start ship")
    assert game.scene.match.players == (CASUAL, MASTER, YOU)


def test_a_table_keeps_within_its_limits_and_keeps_a_person(game):
    game.click("players ship", "seat 0 remove", "seat 1 remove", "seat 1 remove", "seat 0")
    assert players(game, SHIP) == (YOU, CASUAL)
    assert "pick level casual" not in game.controls
    game.press("esc", "esc")
    game.click("players yacht", *["seat 3", "new person", "done"] * 3)
    assert players(game) == tuple(Player(number=number) for number in (1, 2, 3, 4))
    assert "seat 4" not in game.controls


def test_a_new_name_takes_the_history_both_tables_and_the_game_in_play(game):
    game.keep(*(finished_yacht("12345") for _ in range(3)), yacht("roll 12345"))
    game.click("players yacht", "seat 0 rename")
    name(game, "Ada")
    game.click("done")
    assert game.controls["players ship"].value == "Ada · Admiral · Pip"
    game.click("continue yacht")
    assert game.says("Ada’s turn")
    game.click("back", "records", "tab people")
    assert game.says("Ada Games 3")
    assert not game.controls["person forward"].enabled


def test_the_roster_adds_a_person_who_has_yet_to_play(open_game):
    game = open_game()
    game.click("roster", "new person")
    name(game, "Bo")
    assert roster(game) == ["Bo", "You"]
    game = open_game()
    game.click("roster")
    assert "Bo | 0 games" in transcript(game)


def test_taking_anothers_name_offers_to_merge(game):
    game.keep(finished_yacht("12345"), finished_yacht("66666", players=(ANN,)))
    game.click("roster", "rename 1")
    name(game, "ANN")
    assert game.says("All the games of “You” will belong to “Ann”.")
    game.press("enter")
    assert roster(game) == ["Ann", "You"]
    game.click("merge 1", "pick name ann", "yes")
    assert (roster(game), players(game)) == (["Ann"], (ANN,))
    assert game.says("2 games")


def test_a_removed_person_leaves_a_guest_in_the_games_of_others(game):
    game.keep(finished_yacht("12345", "66666"), finished_yacht("66666", players=(ANN,)))
    game.click("roster", "remove 0", "no")
    assert roster(game) == ["Ann", "You"]
    game.click("remove 0", "yes")
    assert roster(game) == ["You"]
    game.click("back", "records", "tab games")
    assert [c.value for c in game.controls.values() if c.role == "link"] == ["You: 75, Guest: 140"]


def test_play_again_leaves_a_newer_set_up_alone(game):
    game.keep(finished_yacht("12345", "66666"))
    game.click("yacht hard", "players yacht", "seat 1", "pick level skilled", "done")
    game.click("records", "yacht normal 0", "again")
    assert game.scene.match.players == (ANN, YOU)
    game.press("esc")
    assert players(game) == (YOU, Player(level=Level.SKILLED))
    assert game.controls["yacht hard"].checked
