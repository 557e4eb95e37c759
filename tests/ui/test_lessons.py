"""How to play, and the notes in a first game."""

import pytest

from dicegames.storage.export import export
from tests.support.positions import faces, finished_yacht, log, ship, yacht

PLAIN = faces(1, 1, 2, 2, 4)
LESSONS = {
    "yacht": (
        ["space", "3", "1", "space", "4", "space", "tab enter"],
        [
            "roll 56542",
            "hold 3",
            "hold 1 3",
            "roll 52554",
            "hold 1 3 4",
            "roll 56556",
            "score full-house",
        ],
    ),
    "ship": (["space", "space", "k"], ["roll 64333", "roll 63465", "keep"]),
}


def play(game, *keys):
    for key in keys:
        game.settle()
        game.press(*key.split())
    game.settle()


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_plays_one_scripted_turn_and_stores_nothing(open_game, tmp_path, name):
    game = open_game(coach=True, auto_roll=True)
    game.keep(yacht("roll 12345"), ship("roll 65411"))
    before, (keys, moves) = list(export(tmp_path)), LESSONS[name]
    game.click("lessons", f"lesson {name}")
    table = game.scene.table
    play(game, *keys)
    game.wait(2)
    assert list(map(str, table.match.moves)) == moves
    assert game.says("That is a turn")
    game.press("enter")
    assert "start yacht" in game.controls
    assert list(export(tmp_path)) == before


def test_a_lesson_takes_only_the_press_that_it_asks_for_and_leads_to_a_game(game):
    game.click("lessons", "lesson yacht")
    table = game.scene.table
    play(game, "space", "2", "space", "h", "u")
    game.click("box choice")
    assert (len(table.match.moves), game.says("Two 5s")) == (1, True)
    for control in ("die 1", "die 3", "roll", "die 4", "roll", "box full-house"):
        game.click(control)
        game.settle()
    game.wait(2)
    game.click("yes")
    assert (game.says("Turn 1 of 12"), log(game)) == (True, [])


def test_enter_presses_what_a_lesson_has_put_a_ring_on(game):
    game.click("lessons", "lesson yacht")
    for _press in range(7):
        game.settle()
        game.press("enter")
    game.wait(5)
    assert game.says("That is a turn")


def test_a_first_game_has_notes_that_block_nothing_and_do_not_come_back(open_game):
    game = open_game(tips_seen=(), reduced_motion=True)
    game.sit_at(yacht(next_roll=PLAIN))
    play(game, "space", "1")
    assert (game.says("Click the dice"), log(game)[-1]) == (True, "hold 1")
    play(game, "tab enter")
    assert not game.says("Click the dice")

    game = open_game(tips_seen=game.app.preferences.settings.tips_seen, reduced_motion=True)
    notes = []
    for match in (yacht(next_roll=PLAIN), yacht(next_roll=PLAIN), ship(next_roll=PLAIN)):
        game.sit_at(match)
        play(game, "space")
        notes.append(
            game.scene.note
            and game.says(str(game.scene.note.words))
            and str(game.scene.note.words)[:11]
        )
    assert notes == ["To end your", None, "First a 6, "]


def test_someone_who_has_played_before_gets_no_notes(open_game):
    game = open_game(tips_seen=(), reduced_motion=True)
    game.keep(finished_yacht("12345"))
    game.sit_at(yacht(next_roll=PLAIN))
    play(game, "space")
    assert not game.says("Click the dice")
