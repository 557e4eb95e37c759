"""What a screen reader is told. tests/desktop tries the same through AT-SPI."""

import pytest

from dicegames.match import Level, Player
from tests.support.positions import YOU, faces, finished_yacht, ship, yacht
from tests.support.tour import USUAL, tour

accesskit = pytest.importorskip("accesskit", exc_type=ImportError)
PIP = Player(level=Level.CASUAL)


class Listener:
    """In place of AccessKit's adapter. Like Orca, it speaks of what has the focus."""

    def __init__(self, game):
        self.game, self.heard, self.nodes, self._last = game, [], {}, None
        self._gone = set()
        game.app.reader.connect(game.app.window)
        game.app.reader._kit, game.app.reader._adapter = accesskit, self

    def update_if_active(self, build):
        update = build()
        nodes = dict(update.nodes[index] for index in range(len(update.nodes)))
        assert not self._gone & set(nodes), "an id came back"
        self._gone |= set(self.nodes) - set(nodes)
        self.nodes, focused = nodes, (update.focus, nodes[update.focus].label)
        if focused != self._last and focused[1]:
            self.heard.append(focused[1])
        self._last = focused

    def set_root_window_bounds(self, *_bounds):
        pass

    def update_window_focus_state(self, _has_it):
        pass

    def after(self, *keys):
        self.game.settle()
        self.heard.clear()
        self.game.press(*keys)
        self.game.settle(step=0.05)
        return self.heard


@pytest.fixture
def listener(game):
    return Listener(game)


def test_a_roll_is_told_once_and_only_when_the_dice_have_landed(game, listener):
    game.sit_at(yacht(next_roll=lambda rolled: rolled == (2, 2, 6, 1, 4)))
    game.settle()
    listener.heard.clear()
    game.press("space")
    while game.scene.rolling:
        assert not listener.heard
        assert not any("2, 2" in (node.label or "") for node in listener.nodes.values())
        game.step()
    game.settle()
    assert listener.heard == [
        "Rolled 2, 2, 6, 1, 4. Hold dice and roll again, or take a box. 2 rolls left."
    ]


def test_an_opponents_turn_is_told_when_it_is_over(game, listener):
    game.sit_at(yacht("roll 12345", players=(YOU, PIP)))
    _box, ours, theirs, *_remark = listener.after("tab", "enter")
    assert ours.startswith("You took Large Straight for 30 points. Pip’s turn.")
    assert theirs.startswith("Pip took ")


def test_dice_sheet_and_standings_each_have_a_key_that_can_be_pressed_again(game, listener):
    game.sit_at(yacht("roll 66611", "score sixes", "roll 12245", "hold 2 3"))
    assert listener.after("i", "i") == ["Dice: 1, 2 held, 2 held, 4, 5. 2 rolls left."] * 2
    assert listener.after("p") == ["Turn 2 of 12. You: 18 points."]
    (sheet,) = listener.after("o")
    assert "Choice for 14" in sheet
    assert "Sixes: 18" in sheet


def test_a_hint_is_told_and_closing_it_repeats_nothing(open_game):
    game = open_game(seed=1)
    listener = Listener(game)
    game.click("start yacht")
    listener.after("space")
    (hint,) = listener.after("h")
    assert hint.startswith("Hint. ")
    assert listener.after("h") == []


def test_the_last_roll_of_a_turn_in_ship_is_told(game, listener):
    game.sit_at(ship("roll 11122", "roll 11122", next_roll=faces(1, 1, 1, 1, 2)))
    told = listener.after("space")[0]
    assert (told.count("1"), told.endswith("You sailed empty.")) == (4, True)


def test_the_whole_screen_includes_what_is_on_its_controls(game, listener):
    game.app.routes.results(finished_yacht("66666", "12345"))
    game.settle()
    assert "You, 140 points. Ann, 75 points." in listener.after("l")[0]
    game.press("esc")
    game.click("settings")
    assert "Game speed, Standard. Winning chances, Shown at the table." in listener.after("l")[0]
    game.press("esc")
    game.click("records", "tab medals")
    assert "Not earned yet: Maiden voyage. Score a Yacht." in listener.after("l")[0]


def test_each_of_ships_players_is_named_before_their_figures(game, listener):
    game.sit_at(ship())
    assert "Ann: 0 won, 50% to win, Still to roll." in listener.after("l")[0]


def test_a_switch_of_the_top_bar_says_how_it_now_stands(game, listener):
    game.sit_at(yacht())
    assert listener.after("f2") == ["Sound off."]


def test_a_chart_is_summed_up(game, listener):
    game.app.routes.results(finished_yacht("66666", "12345"))
    game.settle()
    assert "to 100%. Its lowest is" in listener.after("l")[0]


def test_every_control_of_every_screen_has_a_node_with_its_name_and_state(open_game):
    game = open_game(reduced_motion=True)
    listener = Listener(game)
    for screen in tour(game, USUAL):
        nodes = {node.author_id: node for node in listener.nodes.values()}
        for control in game.controls.values():
            node = nodes[control.id]
            assert control.name.strip(), (screen, control.id)
            assert control.name in node.label, (screen, control.id)
            assert node.is_disabled != control.enabled, (screen, control.id)
