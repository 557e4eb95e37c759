import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dicegames import i18n
from dicegames.match import Level, Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.ui.render import theme
from dicegames.ui.render.text import can_draw
from tests.support.driver import mouse_event


def players(game, kind=YACHT):
    return game.app.store.settings.table(kind).players


def add_person(game, name):
    game.click("players yacht", "add person")
    game.type(name)
    game.press("enter")


@pytest.mark.parametrize(
    "name",
    ["민준", "髙橋", "Łucja", "Zoë", "Даша", "<b>x", "%(n)s", "{0}", "{name}", "pygame-gui.OK"],
)
def test_any_name_is_just_a_name_in_every_language(game, name):
    add_person(game, name)
    game.click("start yacht")
    game.settle()
    game.press("space", "space", "tab", "enter")
    for language in i18n.languages():
        game.click("language", f"language {language}")
        assert sum(name in text for text in game.texts) >= 1 + (len(name) < 10)
        assert all(can_draw(character, language) for character in name)


def test_names_are_trimmed_and_normalised(game):
    add_person(game, "  Zoe\u0308 \t van\u3000Dam\n")
    assert players(game) == (Player(), Player("Zoë van Dam"))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("   ", "needs a name"),
        ("you", "cannot both be called “you”"),
        ("ＹＯＵ", "cannot both be called"),
        ("あなた", "cannot both be called"),
    ],
)
def test_an_empty_or_duplicate_name_is_refused_and_stays_to_be_corrected(game, typed, message):
    add_person(game, typed)
    assert game.says(message)
    assert players(game) == (Player(),)
    game.type("2")
    game.press("enter")
    assert players(game)[1] == Player(typed.strip() + "2")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("🎲", "(U+1F3B2)"),
        ("\x00", "(U+0000)"),
        ("a\u202eb", "(U+202E)"),
        ("x" * 10**6, "up to 24"),
    ],
    ids=["emoji", "nul", "bidi", "long"],
)
def test_what_cannot_be_a_name_is_refused_and_nothing_is_lost(game, typed, message):
    game.click("players yacht", "seat 0")
    game.type("Ann")
    game.type(typed)
    assert game.says(message)
    game.press("enter")
    assert players(game) == (Player("Ann"),)


def test_an_input_methods_composition_is_visible_and_keeps_its_keys(game):
    game.click("players yacht", "seat 0")
    game.send(pygame.Event(pygame.TEXTEDITING, text="たかはし", start=4, length=0))
    game.press("enter", "esc")
    assert "たかはし" in game.texts
    game.type("髙橋")
    game.press("enter")
    assert players(game) == (Player("髙橋"),)


def test_clicking_done_keeps_a_syllable_that_is_still_being_composed(game):
    game.click("players yacht", "seat 0")
    game.type("민")
    game.send(pygame.Event(pygame.TEXTEDITING, text="준", start=1, length=0))
    game.click("done")
    assert players(game) == (Player("민준"),)


def test_an_accent_alone_is_no_name(game):
    add_person(game, "\u0301")
    assert game.says("needs a name")


def test_esc_keeps_the_changes_once_the_cause_of_its_warning_is_gone(game):
    game.click("players ship", "seat 0")
    game.type("Master")
    game.press("esc")
    assert game.says("cannot both be called")
    game.click("seat 1 skilled")
    game.press("esc")
    assert players(game, SHIP)[:2] == (Player("Master"), Player(level=Level.SKILLED))


def test_editing_copying_and_pasting(game):
    game.click("players yacht", "seat 0")
    game.type("Anxna")
    game.press("left", "left", "backspace", "home", "shift+right", "shift+right", "ctrl+x")
    game.press("end", "ctrl+v", "home", "delete", "enter")
    assert players(game) == (Player("aAn"),)


def test_computer_players_of_one_level_are_numbered(game):
    game.click("players ship", "seat 2 master", "done")
    assert game.says("You · Master 1 · Master 2")


def test_a_table_keeps_within_its_limits_and_keeps_a_person(game):
    game.click("players ship", "remove seat 0", "remove seat 1", "remove seat 2", "done")
    assert players(game, SHIP) == (Player(), Player(level=Level.CASUAL))
    game.click("players yacht", *["add person"] * 5, "done")
    assert players(game) == tuple(Player(number=number) for number in (1, 2, 3, 4))


def test_esc_keeps_the_changes_and_cancel_does_not(game):
    game.click("players yacht", "add computer", "cancel")
    assert len(players(game)) == 1
    game.click("players yacht", "add computer")
    game.press("esc")
    assert len(players(game)) == 2
    assert game.scene.focus == "players yacht"


def test_a_default_name_stays_default_through_a_change_of_language(game):
    game.click("players yacht", "add person", "language", "language ko", "done")
    assert players(game) == (Player(), Player(number=2))
    assert not game.says("Player 2")


@pytest.mark.parametrize("blank", ["", " \r\n\t"])
def test_pasting_blank_text_leaves_a_selected_name(game, blank):
    pygame.scrap.put_text(blank)
    game.click("players yacht", "seat 0")
    game.press("ctrl+v")
    game.type("")
    assert game.controls["seat 0"].value == "You"
    assert game.says("There is no text to paste.")


@pytest.mark.parametrize("key", ["ctrl+v", "ctrl+c", "ctrl+x"])
def test_a_clipboard_that_fails_is_named_and_loses_nothing(game, monkeypatch, key):
    def fail(*text):
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "get_text", fail)
    monkeypatch.setattr(pygame.scrap, "put_text", fail)
    game.click("players yacht", "seat 0")
    game.press(key)
    assert game.controls["seat 0"].value == "You"
    assert game.says("The clipboard cannot be used")


def test_the_mouse_places_the_caret_and_selects(game):
    game.click("players yacht", "seat 0")
    game.type("Ann Lee")
    field = game.canvas.rect(game.controls["seat 0"].area)
    start, end = (field.x + 2, field.centery), field.center
    game.click_at(start)
    game.type("Jo")
    assert game.controls["seat 0"].value == "JoAnn Lee"
    for clicks in (1, 2):
        game.click_at(end, clicks)
    game.type("Kim")
    assert game.controls["seat 0"].value == "JoAnn Kim"
    game.send(mouse_event(pygame.MOUSEBUTTONDOWN, end))
    game.send(pygame.Event(pygame.MOUSEMOTION, pos=start))
    game.send(mouse_event(pygame.MOUSEBUTTONUP, start))
    game.type("X")
    assert game.controls["seat 0"].value == "X"


def test_a_field_shows_its_text_and_its_caret(game):
    def pixels(colour):
        inside = game.canvas.rect(game.controls["seat 0"].area).inflate(-12, -12)
        return pygame.mask.from_threshold(
            game.picture().subsurface(inside), colour, (9, 9, 9)
        ).count()

    game.click("players yacht", "seat 0")
    assert pixels(theme.SELECTION) > 200
    game.press("backspace")
    caret = pixels(theme.CREAM)
    assert (10 < caret < 80, pixels(theme.SELECTION)) == (True, 0)
    for letter in "髙Ann":
        before = pixels(theme.CREAM)
        game.type(letter)
        assert pixels(theme.CREAM) > before


def test_typing_leaves_the_repeat_of_keys_as_it_was(game):
    before = pygame.key.get_repeat()
    game.click("players yacht", "seat 0")
    during = pygame.key.get_repeat()
    game.click("cancel")
    assert before == during == pygame.key.get_repeat() != (0, 0)


@given(st.lists(st.sampled_from([*"ab 髙", "left", "right", "home", "end", "backspace", "delete"])))
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
def test_editing_agrees_with_a_list_of_characters(game, presses):
    game.click("players yacht", "seat 0")
    game.press("backspace")
    left, right = "", ""
    for press in presses[:20]:
        (game.type if len(press) == 1 else game.press)(press)
        left, right = {
            "left": (left[:-1], left[-1:] + right),
            "right": (left + right[:1], right[1:]),
            "home": ("", left + right),
            "end": (left + right, ""),
            "backspace": (left[:-1], right),
            "delete": (left, right[1:]),
        }.get(press, (left + press, right))
    typed = game.controls["seat 0"].value
    game.click("cancel")
    assert typed == left + right
