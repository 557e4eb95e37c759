"""Both games from the menu to the results, by keyboard alone and by mouse alone."""

import pytest

from dicegames.storage.export import export
from dicegames.ui.screens.review.results import Results


def tab_to(game, control):
    for _ in game.controls:
        if game.scene.focus != control:
            game.press("tab")
    assert game.scene.focus == control


def play_out(game, turn):
    game.settle()
    for _ in range(200):
        if isinstance(game.scene, Results):
            return game.scene.match
        turn()
        game.settle()
    raise AssertionError("the game did not end")


def check_the_end(game, match, folder):
    assert match.state.over
    (stored,) = export(folder)
    assert stored["finished"]
    assert tuple(stored["scores"]) == match.state.scores
    assert game.says("Rematch" if len(match.players) > 1 else "Play again")


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_yacht_by_keyboard(open_game, tmp_path, reduced_motion):
    game = open_game(seed=1, reduced_motion=reduced_motion)
    game.press("enter")

    def turn():
        for keys in (["space"], ["1", "4", "r"], ["4", "space"]):
            game.press(*keys)
            game.settle()
        assert game.scene.match.state.rolls_left == 0
        game.press("tab", "enter")

    match = play_out(game, turn)
    check_the_end(game, match, tmp_path)
    assert game.says(f"{match.state.scores[0]} points")
    game.press("enter")
    assert game.says("Turn 1 of 12")


def test_yacht_by_mouse_on_hard_against_a_computer(open_game, tmp_path):
    game = open_game(seed=2)
    game.click("yacht hard", "players yacht", "seat 1", "pick level skilled", "done", "start yacht")

    def turn():
        for control in ("roll", "die 2", "roll"):
            game.click(control)
            game.settle()
        assert not game.controls["roll"].enabled
        game.click(next(name for name in game.controls if name.startswith("box")))

    match = play_out(game, turn)
    check_the_end(game, match, tmp_path)
    assert game.says(
        "You win by" if match.state.scores[0] > match.state.scores[1] else "Ginger wins by"
    )


def ship_control(game):
    controls = game.controls
    return next(n for n in ("play on", "keep", "roll") if n in controls and controls[n].enabled)


def test_ship_by_keyboard(open_game, tmp_path):
    game = open_game(seed=3)
    for control in ("ship 3", "start ship"):
        tab_to(game, control)
        game.press("space")
    match = play_out(game, lambda: game.press(game.controls[ship_control(game)].keys[0]))
    check_the_end(game, match, tmp_path)
    assert match.state.length == 3


def test_ship_by_mouse(open_game, tmp_path):
    game = open_game(seed=4)
    game.click("start ship")
    match = play_out(game, lambda: game.click(ship_control(game)))
    check_the_end(game, match, tmp_path)
    game.click("again")
    assert game.says("Round 1 of 5")
