"""Typing a name."""

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dicegames import i18n
from dicegames.match import Player
from dicegames.rules.yacht import YACHT
from dicegames.ui.input import keymap
from dicegames.ui.render import theme
from dicegames.ui.render.text import can_draw
from tests.support.driver import mouse_event


def players(game):
    return game.app.store.settings.table(YACHT).players


def rename(game):
    game.click("players yacht", "seat 0 rename")


def add_person(game, name):
    game.click("players yacht", "seat 1", "new person")
    game.type(name)
    game.press("enter")


@pytest.mark.parametrize(
    "name",
    ["민준", "髙橋", "Łucja", "Zoë", "Даша", "<b>x", "%(n)s", "{0}", "{name}", "pygame-gui.OK"],
)
def test_any_name_is_just_a_name_in_every_language(game, name):
    add_person(game, name)
    game.click("done", "start yacht")
    game.settle()
    game.press("space", "space", "tab", "enter")
    for language in i18n.languages():
        game.click("language", f"language {language}")
        assert sum(name in text for text in game.texts) >= 1 + (len(name) < 10)
        assert all(can_draw(character, language) for character in name)


@pytest.mark.parametrize("name", ["Du", "Tu", "Ty", "Gast"])
def test_a_name_that_means_you_or_guest_in_another_language_is_a_name(game, name):
    add_person(game, name)
    assert players(game) == (Player(), Player(name))


def test_names_are_trimmed_and_normalised(game):
    add_person(game, "  Zoe\u0308 \t van\u3000Dam\n")
    assert players(game) == (Player(), Player("Zoë van Dam"))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("   ", "needs a name"),
        ("you", "already has a seat"),
        ("ＹＯＵ", "already has a seat"),
        ("guest", "The game itself uses the name “guest”"),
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
        ("a\u200bb", "(U+200B)"),
        ("x" * 10**6, "up to 24"),
    ],
    ids=["emoji", "nul", "unseen", "long"],
)
def test_what_cannot_be_a_name_is_refused_and_nothing_is_lost(game, typed, message):
    rename(game)
    game.type("Ann")
    game.type(typed)
    assert game.says(message)
    game.press("enter")
    assert players(game) == (Player("Ann"),)


def test_an_input_methods_composition_is_visible_and_keeps_its_keys(game):
    rename(game)
    game.send(pygame.Event(pygame.TEXTEDITING, text="たかはし", start=4, length=0))
    game.press("enter", "esc")
    assert "たかはし" in game.texts
    game.type("髙橋")
    game.press("enter")
    assert players(game) == (Player("髙橋"),)


def test_clicking_done_keeps_a_syllable_that_is_still_being_composed(game):
    rename(game)
    game.type("민")
    game.send(pygame.Event(pygame.TEXTEDITING, text="준", start=1, length=0))
    game.click("done")
    assert players(game) == (Player("민준"),)


def test_an_accent_alone_is_no_name(game):
    add_person(game, "\u0301")
    assert game.says("needs a name")


def test_editing_copying_and_pasting(game):
    rename(game)
    game.type("Anxna")
    game.press("left", "left", "backspace", "home", "shift+right", "shift+right", "ctrl+x")
    game.press("end", "ctrl+v", "home", "delete", "enter")
    assert players(game) == (Player("aAn"),)


@pytest.mark.parametrize("blank", ["", " \r\n\t"])
def test_pasting_blank_text_leaves_a_selected_name(game, blank):
    pygame.scrap.put_text(blank)
    rename(game)
    game.press("ctrl+v")
    game.type("")
    assert game.controls["name"].value == "You"
    assert game.says("There is no text to paste.")


@pytest.mark.parametrize("key", ["ctrl+v", "ctrl+c", "ctrl+x"])
def test_a_clipboard_that_fails_is_named_and_loses_nothing(game, monkeypatch, key):
    def fail(*text):
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "get_text", fail)
    monkeypatch.setattr(pygame.scrap, "put_text", fail)
    rename(game)
    game.press(key)
    assert game.controls["name"].value == "You"
    assert game.says("The clipboard cannot be used")


def test_the_mouse_places_the_caret_and_selects(game):
    rename(game)
    game.type("Ann Lee")
    field = game.canvas.rect(game.controls["name"].area)
    start, end = (field.x + 2, field.centery), field.center
    game.click_at(start)
    game.type("Jo")
    assert game.controls["name"].value == "JoAnn Lee"
    for clicks in (1, 2):
        game.click_at(end, clicks)
    game.type("Kim")
    assert game.controls["name"].value == "JoAnn Kim"
    game.send(mouse_event(pygame.MOUSEBUTTONDOWN, end))
    game.send(pygame.Event(pygame.MOUSEMOTION, pos=start))
    game.send(mouse_event(pygame.MOUSEBUTTONUP, start))
    game.type("X")
    assert game.controls["name"].value == "X"


def test_a_field_shows_its_text_and_its_caret(game):
    def pixels(colour):
        inside = game.canvas.rect(game.controls["name"].area).inflate(-12, -12)
        return pygame.mask.from_threshold(
            game.picture().subsurface(inside), colour, (9, 9, 9)
        ).count()

    rename(game)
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
    rename(game)
    during = pygame.key.get_repeat()
    game.click("cancel")
    assert before == during == pygame.key.get_repeat() != (0, 0)


@given(st.lists(st.sampled_from([*"ab 髙", "left", "right", "home", "end", "backspace", "delete"])))
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
def test_editing_agrees_with_a_list_of_characters(game, presses):
    rename(game)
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
    typed = game.controls["name"].value
    game.click("cancel", "done")
    assert typed == left + right


def test_a_triple_click_selects_the_whole_name(game):
    rename(game)
    game.type("Ann Lee")
    for clicks in (1, 2, 3):
        game.click_at(game.position("name"), clicks)
    game.type("Bo")
    assert game.controls["name"].value == "Bo"


def test_the_selection_outlasts_a_resize_and_the_list_of_languages(game):
    rename(game)
    game.type("Anna")
    game.press("shift+left", "shift+left")
    game.resize((1500, 900))
    game.press("f4", "f4", "shift+left")
    game.type("l")
    assert game.controls["name"].value == "Al"


def test_with_ctrl_the_caret_moves_and_deletes_by_words(game):
    rename(game)
    game.type("Mary-Jo Lee")
    game.press("ctrl+left", "ctrl+left")
    game.type("1")
    game.press("home", "ctrl+right")
    game.type("2")
    assert game.controls["name"].value == "Mary2-1Jo Lee"
    game.press("ctrl+delete", "end", "ctrl+backspace", "ctrl+delete", "home", "ctrl+backspace")
    assert game.controls["name"].value == "Mary2 "


@pytest.mark.parametrize("word", ["ctrl", "alt"])
def test_with_shift_too_it_selects_them(game, monkeypatch, word):
    monkeypatch.setattr(keymap, "IS_MAC", word == "alt")
    rename(game)
    game.type("Ann B Lee")
    game.press(*(f"{word}+shift+{way}" for way in ("left", "left", "left", "right")))
    game.type("a")
    assert game.controls["name"].value == "Anna"


def test_a_mac_goes_by_words_with_option_and_to_the_ends_with_command(game, monkeypatch):
    monkeypatch.setattr(keymap, "IS_MAC", True)
    rename(game)
    game.type("Ann Lee")
    for keys, text in [("alt+left", "B "), ("cmd+left", "Dr "), ("cmd+right", "s")]:
        game.press(keys)
        game.type(text)
    assert game.controls["name"].value == "Dr Ann B Lees"
    game.press("alt+backspace")
    assert game.controls["name"].value.strip() == "Dr Ann B"
    game.press("cmd+shift+left")
    game.type("Bo")
    assert game.controls["name"].value == "Bo"


def test_a_default_name_stays_default_through_a_change_of_language(game):
    game.click("players yacht", "seat 1", "new person", "language", "language ko", "done")
    assert players(game) == (Player(), Player(number=2))
    assert not game.says("Player 2")


@pytest.mark.parametrize("name", ["محمد علي", "علی\u200cرضا", "שרה כהן", "สมชาย ใจดี", "प्रिया शर्मा"])
def test_a_name_in_a_shaped_script_is_taken_as_it_is_copied(game, name):
    add_person(game, f"\u200f{name}\u200e")
    assert players(game) == (Player(), Player(name))


def test_the_arrows_follow_a_name_that_runs_leftwards(game):
    rename(game)
    game.type("שה")
    game.press("right")
    game.type("ר")
    game.press("enter")
    assert players(game) == (Player("שרה"),)
