import pytest

from dicegames.strategy import chances
from tests.support.canvas import DICE
from tests.support.positions import faces, log, ship

EMPTY = ["roll 11111"] * 3


def sit(game, *moves, **options):
    game.sit_at(ship(*moves, **options))
    game.settle()


def test_the_roles_take_their_places_one_after_another(game):
    sit(game, next_roll=faces(4, 5, 6, 1, 2))
    game.press("r")
    found = []
    while game.scene.clock.busy:
        found.append(len(game.scene.turn.set_aside))
        assert not game.says("The cargo is")
        game.step(0.05)
    assert [*dict.fromkeys(found), len(game.scene.turn.set_aside)] == [0, 1, 2, 3]
    assert game.says("The cargo is 3.")


def test_enter_rolls_unless_the_player_has_tabbed_away(game):
    sit(game, "roll 65411")
    game.press("tab", "enter")
    game.settle()
    assert log(game)[-1] == "keep"
    game.press("enter")
    assert log(game)[-1].startswith("roll")


def test_a_click_elsewhere_leaves_enter_rolling(game):
    sit(game, "roll 65411")
    game.click("sound", "guide", "close")
    game.settle()
    game.press("enter")
    assert len(log(game)) == 2


def test_hurrying_never_throws_away_a_cargo(game):
    sit(game, next_roll=faces(4, 5, 6, 6, 6))
    game.press("space", "space", "space", "space")
    assert len(log(game)) == 1
    assert game.says("The cargo is 12.")


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_results_of_a_turn_and_a_round_stay_up_to_be_read(open_game, reduced_motion):
    game = open_game(reduced_motion=reduced_motion)
    sit(game, "roll 65445", "keep", "roll 65423")
    assert game.says("The cargo to beat is 9.")
    game.press("k")
    assert game.says("Ann sailed with a cargo of 5.")
    game.wait(1.2)
    assert game.says("You win the round")
    assert not any(name in DICE.values() for name, _area in game.canvas.symbols)
    assert game.says("Round 1 of 3")
    game.settle()
    assert game.says("You won the round with 9. Roll the dice.")
    assert game.says("Round 2 of 3")


def test_a_shared_lead_leads_to_a_play_off(game):
    sit(game, *EMPTY * 6)
    assert game.says("Play-off 1")
    assert game.says("The lead is shared")


def test_the_hint_compares_keeping_with_rolling(game):
    game.sit_at(ship("roll 65444", "keep", "roll 65423").with_hint())
    game.press("h")
    assert game.says("Roll again")
    rolling, keeping = chances.of_moves(game.scene.match.state).values()
    assert game.says(f"Chance of the match Reroll 5 {rolling:.1%} Keep 5 {keeping:.1%}")
    assert len(log(game)) == 3


@pytest.mark.parametrize(("dice", "advised"), [("65411", "roll"), ("65466", "keep")])
def test_the_hint_marks_the_button_that_it_advises(game, dice, advised):
    game.sit_at(ship(f"roll {dice}").with_hint())
    game.press("h")
    (mark,) = (area for name, area in game.canvas.symbols if name == "<hint>")
    assert [control.id for control in game.controls.values() if control.advised] == [advised]
    assert game.controls[advised].area.contains(mark.centre)


def test_the_results_judge_each_choice(game):
    sit(game, "roll 65466", "keep", "roll 65411", "keep", *EMPTY * 4)
    assert game.says("You win!")
    assert game.says("Best moves 1 of 1")
    game.click("seat 1")
    assert game.says("Keep 2 · Keeping too small a cargo")


def test_the_rolls_left_are_the_players_own_until_their_ship_has_sailed(game):
    game.sit_at(ship("roll 12312", "roll 12312"))
    game.settle()
    game.press("space")
    while not game.says("sailed"):
        game.step(0.1)
    assert game.says("0 left")


@pytest.mark.parametrize(("language", "count"), [("en", ["3 left"]), ("ru", [])])
def test_a_crowded_roll_button_counts_the_rolls_by_its_marks_alone(open_game, language, count):
    game = open_game((800, 450), language)
    sit(game)
    roll = game.controls["roll"]
    assert "3" in roll.value  # A screen reader still has it.
    assert [text for text in game.texts if text == roll.value] == count
