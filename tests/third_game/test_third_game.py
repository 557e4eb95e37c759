"""A game that the program has never heard of needs only its line in each of three lists."""

import json

import pytest

from dicegames.__main__ import main
from dicegames.match import Level
from dicegames.rules.games import GAMES
from dicegames.strategy.coaches import COACHES
from dicegames.ui.games.views import VIEWS
from tests.support.faults import layout_faults
from tests.support.positions import faces, position
from tests.support.tour import MASTER, YOU
from tests.third_game.coach import HighRollerCoach
from tests.third_game.rules import HIGH_ROLLER, Stand
from tests.third_game.view import HighRollerView


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(GAMES, HIGH_ROLLER.id, HIGH_ROLLER)
    monkeypatch.setitem(COACHES, HIGH_ROLLER.id, HighRollerCoach())
    monkeypatch.setitem(VIEWS, HIGH_ROLLER.id, HighRollerView())


def test_it_is_in_the_menu_and_the_list_of_keys(game):
    assert game.says("Two tries at a high sum. Plain")
    assert game.controls["players high-roller"].value == "You · Admiral"
    assert list(layout_faults(game.canvas)) == []
    game.press("f1")
    assert game.says("High Roller Space R Roll S Stand")
    assert list(layout_faults(game.canvas)) == []


def test_it_is_started_from_the_menu_with_other_players(game):
    game.click("players high-roller", "seat 1", "pick level casual", "done", "start high-roller")
    assert game.says("Your turn Roll or stand.")
    assert [player.level for player in game.scene.match.players] == [None, Level.CASUAL]


def test_it_is_saved_resumed_played_ranked_and_exported(open_game, tmp_path, capsys):
    game = open_game()
    game.sit_at(position(HIGH_ROLLER, players=(YOU, MASTER), next_roll=faces(6, 6, 6, 6, 5)))
    game.settle()
    game.press("space")

    game = open_game()
    game.click("continue high-roller")
    assert game.says("The sum is 29.")
    game.press("s")
    game.settle()
    match = game.scene.match
    assert game.says("You win by")
    assert game.says("You · No. 1 on the leaderboard")
    assert game.says("Your chance to win, turn by turn")
    assert match.moves[-1] == Stand()
    assert 5 <= match.state.scores[1] < 29

    game.click("records")
    assert game.says("High Roller · Plain 1 You")
    assert game.controls["high-roller plain 0"].value == "29"
    assert list(layout_faults(game.canvas)) == []
    game.press("enter")
    assert game.says("Results")

    game.press("esc", "esc", "esc")
    game.click("records", "tab people")
    assert game.says("Games 1 Unfinished 0 Best total 29")
    assert list(layout_faults(game.canvas)) == []

    game.press("esc")
    game.click("practice", "drill high-roller")
    game.wait(1)
    game.click("stand")
    assert game.says("Played: Stand")

    main(["--export", "--data-dir", str(tmp_path)])
    exported = json.loads(capsys.readouterr().out)
    assert (exported["game"], exported["finished"]) == ("high-roller", True)
    assert exported["moves"] == [str(move) for move in match.moves]
