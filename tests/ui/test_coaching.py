"""The chances, the hint and the coach, at both tables."""

import pytest

from dicegames.match import Level, Player
from dicegames.rules.yacht import YACHT
from dicegames.strategy import chances
from tests.support.positions import ANN, YOU, boxes_filled, log, ship, ship_rounds, yacht

MASTER = Player(level=Level.MASTER)


def shown_chances(game):
    return [text for text in game.texts if text.endswith("%") and " " not in text]


def true_chances(game):
    return [f"{chance:.0%}" for chance in chances.of_seats(game.scene.match.state)]


@pytest.mark.parametrize(
    ("match", "end_the_turn"),
    [(yacht("roll 66666", players=(YOU, ANN)), "box yacht"), (ship("roll 65466"), "keep")],
    ids=["yacht", "ship"],
)
def test_the_chances_move_only_between_turns_and_can_be_hidden(game, match, end_the_turn):
    game.sit_at(match)
    before = shown_chances(game)
    assert game.says("Chance to win, with best play")
    assert before == [f"{chance:.0%}" for chance in chances.of_seats(match.states[0])]
    assert before != true_chances(game)
    game.click(end_the_turn)
    game.settle()
    assert before != shown_chances(game) == true_chances(game)
    game.press("esc")
    game.click("settings", "chances False", "back", f"continue {match.game.id}")
    assert (shown_chances(game), game.says("Chance to win")) == ([], False)


def test_alone_there_is_no_chance_to_show(game):
    game.sit_at(yacht())
    assert not game.says("Chance to win")


def test_a_chance_reads_0_only_when_the_game_is_really_settled(game):
    def after(turns):
        boxes = [move for move in boxes_filled(12) if move.startswith("score")][::-1][:turns]
        moves = [move for box in boxes for move in ("roll 66666", box, "roll 11246", box)]
        game.sit_at(yacht(*moves, players=(YOU, ANN)))
        return shown_chances(game)

    assert (after(5), after(11)) == ([">99%", "<1%"], ["100%", "0%"])
    game.sit_at(ship_rounds([9, 0], [9, 0]))
    assert shown_chances(game) == ["100%", "0%"]


def test_a_second_undo_of_one_turn_counts_as_a_hint_even_after_a_restart(open_game):
    game = open_game(reduced_motion=True)
    game.sit_at(yacht("roll 66612", players=(YOU, ANN)))
    game.click("box aces", "undo")
    assert not game.says("Not ranked")
    game = open_game(reduced_motion=True)
    game.click("continue yacht", "box twos", "undo")
    assert game.says("a second Undo of one turn counts as a hint")
    game.press("enter")
    assert (log(game)[-1], game.scene.match.hinted) == ("score twos", set())
    game.click("undo", "yes")
    assert (log(game), game.says("Not ranked")) == (["roll 66612"], True)
    assert game.ask(lambda store: store.unfinished(YACHT)).hinted == {0}


def test_one_undo_in_each_turn_and_any_number_alone_are_free():
    match = yacht(players=(YOU, ANN))
    for box in ("aces", "aces", "twos"):
        match = match.replay(["roll 12345", f"score {box}"]).undo().replay([f"score {box}"])
    solo = yacht("roll 12345", "score aces").undo().replay(["score twos"]).undo()
    assert match.hinted == solo.hinted == set()


@pytest.mark.parametrize(
    ("match", "moves"),
    [
        (yacht("roll 61362", "hold 2"), ["hold 1 4", "roll"]),
        (yacht("roll 61362", "hold 1 4"), ["roll"]),
        (yacht("roll 44444"), ["score yacht"]),
        (ship("roll 65466"), ["keep"]),
        (ship("roll 65411"), ["roll"]),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_one_key_carries_the_hint_out(game, match, moves):
    game.sit_at(match.with_hint())
    game.press("d")
    assert game.scene.match.moves == match.moves
    game.press("h", "d")
    made = log(game)[len(match.moves) :]
    assert ["roll" if move.startswith("roll") else move for move in made] == moves
    assert "follow" not in game.controls


def test_the_hint_gives_its_reason_before_its_figures(game):
    game.sit_at(yacht("roll 66123", players=(YOU, MASTER)).with_hint())
    game.press("h")
    reason = next(text for text in game.canvas.texts if text.words.startswith("Go for Sixes: "))
    best = f"{next(iter(chances.of_moves(game.scene.match.state).values())):.1%}"
    figure = next(text for text in game.canvas.texts if text.words == best)
    assert reason.block.area.y < figure.block.area.y


@pytest.fixture
def coached(open_game):
    return open_game(reduced_motion=True, coach=True)


@pytest.mark.parametrize(
    ("match", "control", "said"),
    [
        (yacht("roll 23456"), "box aces", "“Take Aces for 0” costs 2"),
        (yacht("roll 66655"), "roll", "“Roll all five” costs"),
        (yacht(*boxes_filled(11), "roll 66665"), "box yacht", "Go for Yacht"),
        (ship("roll 65411"), "keep", "off your chance to win"),
    ],
    ids=["box", "roll", "last box", "cargo"],
)
def test_the_coach_offers_to_take_a_real_mistake_back(coached, match, control, said):
    game = coached
    game.sit_at(match)
    assert game.says("Not ranked")
    for answer, moves in (("no", 0), ("yes", 1)):
        game.wait(1)
        game.click(control)
        assert game.says(said)
        game.wait(1)
        game.click(answer)
        assert len(log(game)) == len(match.moves) + moves
    assert game.ask(lambda store: store.load(match.id)).hinted == {0}


def test_the_coach_lets_a_small_slip_pass_and_its_silence_is_a_hint(coached):
    coached.sit_at(yacht("roll 23346", "hold 1 2 4"))
    coached.wait(1)
    coached.press("space")
    assert (len(log(coached)), coached.scene.match.hinted) == (3, {0})


def test_by_default_the_coach_says_nothing(game):
    game.sit_at(yacht("roll 23456"))
    game.click("box aces")
    assert (log(game)[-1], game.scene.match.hinted) == ("score aces", set())
