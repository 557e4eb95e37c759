"""The results of a game, and the steps through it."""

from itertools import combinations

import pytest

from dicegames.match import Level, Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage.settings import TableSetup
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.review import review
from tests.support.positions import ANN, YOU, finished_yacht, ship, ship_rounds, yacht
from tests.support.tour import CROWDED, USUAL, played

MASTER = Player(level=Level.MASTER)


def finish(game, match):
    game.sit_at(match)
    game.settle()
    game.wait(1)
    return review(COACHES[match.game.id], match)


def signed(value):
    return f"{value:+.1f}".replace("-", "−")


def test_every_player_has_luck_and_choices_and_can_be_looked_at(game):
    found = finish(
        game, played(YACHT, TableSetup("normal", (YOU, MASTER, Player(level=Level.CASUAL))))
    )
    for seat in (0, 2):
        account = found.account(seat)
        assert game.says(
            f"Luck {signed(account.luck.points)} Choices {signed(-account.lost.points)}"
        )
        game.click(f"seat {seat}")
        assert game.says(f"Best moves {account.best_moves} of {account.choices}")
        assert (
            game.controls["mistake 1"].value
            == signed(-100 * found.mistakes(seat)[0].chance_lost) + "%"
        )
    assert game.says("Pip’s chance to win, turn by turn")
    game.click("seat 1")
    assert game.says("Nowhere.")


def test_a_stored_game_opens_at_once_and_the_other_players_figures_follow(game):
    game.keep(finished_yacht("12345", "66666"))
    game.click("records", "tab games", "game 0")
    assert game.texts.count("Luck") == 2
    game.settle()
    assert game.texts.count("Luck") == 3


def has_trophy(game):
    return "<trophy>" in dict(game.canvas.symbols)


def test_a_solo_total_earns_the_trophy_only_against_the_yardstick(game):
    finish(game, finished_yacht("66666"))
    assert (game.says("Beats 9% of perfect games"), has_trophy(game)) == (True, False)
    good = played(
        YACHT, TableSetup("normal", (YOU,)), lambda m: m.state.over and m.state.scores[0] > 200
    )
    finish(game, good)
    assert has_trophy(game)


@pytest.mark.parametrize("seed", range(3, 9))
@pytest.mark.parametrize(
    ("rules", "setup"), [(YACHT, CROWDED.yacht), (SHIP, CROWDED.ship)], ids=["yacht", "ship"]
)
def test_markers_never_merge(open_game, rules, setup, seed):
    game = open_game((800, 450), reduced_motion=True)
    found = finish(game, played(rules, setup, seeds=[seed]))
    for seat in range(len(setup.players)):
        game.click(f"seat {seat}")
        markers = [
            game.canvas.rect(area)
            for words, area in game.canvas.symbols
            if words in ("<mistake>", "<turning point>")
        ]
        assert len(markers) == len(found.mistakes(seat)[:3]) + len(found.turning_points(seat)[:3])
        assert not any(first.colliderect(second) for first, second in combinations(markers, 2))


def test_next_mistake_skips_the_good_moves_and_comes_round_again(game):
    log = ["roll 23456", "score aces", "roll 66666", "score yacht", "roll 55555", "score twos"]
    game.keep(yacht(*log), yacht())
    game.click("records", "tab games", "game 0")
    assert game.says("Abandoned · Turn 4")
    game.click("review")
    for said in ("3 of 3", "1 of 3"):
        game.press("n")
        assert game.says(said)
    game.press("right")
    assert game.says("Played: Take Yacht for 50 The best move")


@pytest.mark.parametrize(
    "match", [yacht(), ship(), ship("roll 11111")], ids=["yacht", "ship", "rolled"]
)
def test_a_game_that_was_abandoned_at_once_has_an_empty_review(game, match):
    game.keep(match, type(match).new(match.game, match.players))
    game.click("records", "tab games", "game 0")
    assert (game.says("Abandoned"), game.controls["review"].enabled) == (True, False)


def test_a_player_who_never_had_a_choice_is_told_so(game):
    finish(game, ship_rounds([0, 12], [0, 12], [0, 12]))
    game.click("seat 0")
    assert (game.says("no choice came up"), game.says("0 of 0")) == (True, False)


def test_ships_decisions_come_in_the_order_of_play(game):
    finish(game, ship_rounds([5, 6, 7], [8, 9, 10], [2, 3, 12]))
    game.click("seat 0", "review", "everyone")
    kept = []
    while not kept or game.controls["decision forward"].enabled:
        game.press("right" if kept else "f12")
        kept += [int(text.split()[-1]) for text in game.texts if text.startswith("Played")]
    assert kept == [5, 6, 7, 9, 10, 8, 12, 2, 3]


def test_the_score_sheet_is_one_press_away(game):
    finish(game, finished_yacht("12345", "66666", players=(YOU, ANN)))
    assert game.says("Ann wins by 65")
    game.click("record")
    assert game.says("Total 75 140")


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_stored_game_is_graded_while_it_is_pointed_at(game, monkeypatch, by_keys):
    def refuse(*_arguments):
        pytest.fail("this should have been worked out before the click")

    game.keep(played(YACHT, USUAL.yacht, seeds=[4242 + by_keys]))
    game.click("records", "tab games")
    while by_keys and game.scene.focus != "game 0":
        game.press("tab")
    if not by_keys:
        game.point_at("game 0")
    game.idle()
    for slow in ("ranked", "rough_prospects", "mistake_kind"):
        monkeypatch.setattr(type(COACHES["yacht"]), slow, refuse)
    game.click("game 0")
    game.settle()
    assert game.says("Try it again")
