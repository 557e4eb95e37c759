"""What each control outside the tables does."""

import pygame
import pytest

from dicegames import i18n
from dicegames.match import Level, Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.ui.render import theme
from tests.support.driver import mouse_event
from tests.support.positions import ANN, YOU, finished_yacht, ship, ship_won_by
from tests.support.tour import CASUAL, MASTER


def checked(game):
    return [control.name for control in game.controls.values() if control.checked]


# The menu and the top bar


@pytest.mark.parametrize(
    ("control", "title"),
    [
        ("records", "Records"),
        ("lessons", "How to play"),
        ("calendar", "Today’s dice"),
        ("roster", "Players"),
        ("challenges", "Challenge a friend"),
        ("settings", "Settings"),
        ("players ship", "Players"),
        ("keys", "Keys"),
        ("language", "Language"),
        ("start yacht", "Yacht"),
        ("start ship", "Ship, Captain and Crew"),
    ],
)
def test_each_way_out_of_the_menu_and_back(game, control, title):
    game.click(control)
    assert game.scene.title() == title
    game.press("esc")
    assert game.scene.title() == "Dice Games"


def test_quit(game):
    game.click("quit")
    assert not game.app.running


@pytest.mark.parametrize(
    ("kind", "variant"), [(kind, variant) for kind in (YACHT, SHIP) for variant in kind.variants]
)
def test_a_card_starts_its_own_game_as_it_is_chosen(game, kind, variant):
    game.click(f"{kind.id} {variant}")
    assert game.controls[f"{kind.id} {variant}"].checked
    game.click(f"start {kind.id}")
    assert (game.scene.match.game, game.scene.match.variant) == (kind, variant)


def test_each_card_continues_its_own_game_and_takes_the_focus_from_start(game):
    for kind in (YACHT, SHIP):
        game.click(f"start {kind.id}")
        match = game.scene.match
        game.click("back")
        assert game.scene.focus == f"continue {kind.id}"
        game.press("enter")
        assert game.scene.match == match
        game.press("esc")


@pytest.mark.parametrize(
    ("control", "key", "values"),
    [
        ("sound", "f2", ["Sound off", "Sound on"]),
        ("motion", "f3", ["Reduced motion", "Full motion"]),
    ],
)
def test_the_bars_switches_by_mouse_and_by_key(game, control, key, values):
    game.click(control)
    seen = [game.controls[control].value]
    game.press(key)
    assert [*seen, game.controls[control].value] == values
    assert game.says(values[1])


def test_the_focus_ring_is_drawn_around_the_control_that_has_the_focus(game):
    def is_ringed(control):
        area = game.controls[control].area.inset(-theme.RING_GAP + 1)
        return game.picture().get_at(game.canvas.rect(area).midleft) == pygame.Color(theme.SKY)

    assert (is_ringed("start yacht"), is_ringed("start ship")) == (True, False)
    game.press("right")
    assert (is_ringed("start yacht"), is_ringed("start ship")) == (False, True)


def test_the_arrows_go_to_the_control_that_lies_that_way(game):
    visited = []
    for key in ("right", "down", "left", "up", "up", "up"):
        game.press(key)
        visited.append(game.scene.focus)
    assert visited == [
        *("start ship", "roster", "challenges"),
        *("start yacht", "players yacht", "yacht normal"),
    ]


# Settings


@pytest.mark.parametrize(
    ("name", "setting", "value"),
    [
        ("Sound off", "sound", False),
        ("Full motion", "reduced_motion", False),
        ("Reduced motion", "reduced_motion", True),
        ("Relaxed", "speed", 0.7),
        ("Fast", "speed", 1.7),
        ("Full screen", "full_screen", True),
    ],
)
def test_each_setting(game, name, setting, value):
    game.click("settings")
    before = game.app.store.settings
    game.click(next(control.id for control in game.controls.values() if control.name == name))
    assert vars(game.app.store.settings) == vars(before) | {setting: value}
    assert name in checked(game)


def test_full_screen_takes_the_whole_desktop_and_gives_it_back(open_game):
    game = open_game((1100, 700))
    game.press("f11")
    assert game.app.window.native.size == pygame.display.get_desktop_sizes()[0]
    game.press("f11")
    assert game.app.window.native.size == (1100, 700)


def test_the_slider_follows_the_keys(game):
    game.click("settings", "volume")
    seen = []
    for key in ("left", "left", "right", "home", "left", "end", "right"):
        game.press(key)
        seen.append(game.app.store.settings.volume)
    assert seen == [45, 40, 45, 0, 0, 100, 100]
    assert game.says("100%")
    (knob,) = (area for name, area in game.canvas.symbols if name == "<dot>")
    assert knob.centre[0] > game.controls["volume"].area.at(0.9, 0)[0]


def test_the_slider_follows_a_drag_until_it_is_let_go(game):
    game.click("settings")
    x, y = game.position("volume")
    game.send(mouse_event(pygame.MOUSEBUTTONDOWN, (x, y)))
    game.send(pygame.Event(pygame.MOUSEMOTION, pos=(0, y + 200)))
    assert game.controls["volume"].value == "0%"
    game.send(mouse_event(pygame.MOUSEBUTTONUP, (0, y)))
    game.send(pygame.Event(pygame.MOUSEMOTION, pos=(x, y)))
    assert game.controls["volume"].value == "0%"


def test_the_language_can_go_back_to_following_the_system(open_game, monkeypatch):
    monkeypatch.setattr("dicegames.desktop.preferred_languages", lambda: ["ko_KR.UTF-8"])
    game = open_game(language=None)
    game.press("f4")
    assert (i18n.language(), game.scene.focus) == ("ko", "language system")
    game.click("language ja")
    assert game.app.window.native.title == "ダイスゲーム"

    game = open_game(language=None)
    game.press("f4")
    assert checked(game)[-1] == "日本語"
    game.click("language system")
    assert game.says("주사위 게임")

    monkeypatch.setattr("dicegames.desktop.preferred_languages", lambda: ["zh_TW"])
    assert open_game(language=None).says("骰子遊戲")


def test_a_language_from_the_command_line_is_not_remembered(open_game):
    assert open_game(language="ja").app.store.settings.language is None


# Results


@pytest.mark.parametrize(
    "match",
    [
        finished_yacht("12345", "66666", variant="hard"),
        ship_won_by(1, players=(ANN, MASTER, YOU), variant="7"),
    ],
    ids=["yacht", "ship"],
)
def test_a_rematch_keeps_the_variant_and_passes_the_opening_seat_on(game, match):
    game.sit_at(match)
    game.settle()
    game.click("again")
    again = game.scene.match
    assert (again.variant, again.players) == (match.variant, (*match.players[1:], match.players[0]))
    assert (again.game, again.moves) == (match.game, ())


def test_the_results_list_the_winner_first_and_equals_share_a_place(game):
    game.sit_at(finished_yacht("12345", "66666", "12345", players=(YOU, ANN, CASUAL)))
    game.settle()
    assert game.says("Ann wins by 65")
    places = [text for text in game.canvas.texts if text.words in ("1", "2", "3")][:3]
    names = [text for text in game.canvas.texts if text.words in ("You", "Ann", "Pip")][:3]
    downwards = sorted(zip(places, names, strict=True), key=lambda row: row[0].block.area.y)
    assert [(place.words, name.words) for place, name in downwards] == [
        ("1", "Ann"),
        ("2", "You"),
        ("2", "Pip"),
    ]


# Records


@pytest.fixture
def past_games(game):
    game.keep(*(finished_yacht("12345") for _ in range(20)), ship_won_by(0))
    game.click("records", "tab games")
    return game


@pytest.mark.parametrize(
    ("forward", "back"),
    [
        (lambda game: game.click("page forward"), lambda game: game.click("page back")),
        (lambda game: game.press("pagedown"), lambda game: game.press("pageup")),
        (lambda game: game.wheel(-1), lambda game: game.wheel(1)),
    ],
    ids=["buttons", "keys", "wheel"],
)
def test_pages_turn_both_ways_and_stop_at_the_ends(past_games, forward, back):
    game, seen = past_games, []
    for turn in (back, forward, forward, forward, back):
        turn(game)
        rows = [name for name in game.controls if name.startswith("game ")]
        seen.append((next(text for text in game.texts if text.startswith("Page")), len(rows)))
    assert seen == [(f"Page {n} of 3", 1 if n == 3 else 10) for n in (1, 2, 3, 3, 2)]


def test_a_past_game_opens_its_own_review_and_back_returns_to_the_list(past_games):
    past_games.click("game 0")
    assert past_games.says("3 rounds won")
    past_games.click("back", "game 1")
    assert past_games.says("75 points")


def test_each_board_has_its_own_games_and_opens_the_seat_that_is_listed(game):
    game.keep(finished_yacht("12345", "66666", variant="hard"), ship_won_by(1))
    game.click("records")
    links = {c.id: (c.name, c.value) for c in game.controls.values() if c.role == "link"}
    assert links == {
        "yacht hard 0": ("Ann", "140"),
        "yacht hard 1": ("You", "75"),
        "ship 0": ("Ann", "1"),
        "ship 1": ("You", "0"),
    }
    game.click("yacht hard 0")
    assert game.says("Ann’s chance to win")


def test_going_in_circles_piles_up_no_screens(game):
    game.keep(finished_yacht("12345"))
    game.click(*["records", "yacht normal 0"] * 3)
    game.press("esc", "esc")
    assert game.scene.title() == "Dice Games"


def test_the_record_has_wins_draws_and_losses_in_their_own_columns(game):
    players = (YOU, Player(level=Level.SKILLED))
    hands = [("66666", "12345")] * 3 + [("12345", "12345")] * 2 + [("12345", "66666")]
    game.keep(*(finished_yacht(*dice, players=players) for dice in hands))
    game.click("records", "tab people")
    assert game.says("Won Drawn Lost Unfinished")
    assert game.says("Skilled Ginger 3 2 1 0")


def test_statistics_turn_to_another_person_and_another_game(game):
    game.keep(finished_yacht("12345", "66666"), ship_won_by(1))
    game.click("records", "tab people")
    assert game.says("Ann Games 1 Unfinished 0 Best total 140")
    game.click("kind ship")
    assert game.says("Matches 1 Unfinished 0 Matches won 1 Win rate 100%")
    game.click("person forward")
    assert game.says("Matches 1 Unfinished 0 Matches won 0")
    game.click("kind yacht hard")
    assert game.says("No finished games of this kind")


def test_ship_is_continued_in_the_round_that_the_menu_names(game):
    game.sit_at(ship("roll 65466", "keep", "roll 65411", "keep"))
    game.press("esc")
    assert game.controls["continue ship"].value == "Round 2 of 3 · You · Ann"
