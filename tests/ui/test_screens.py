"""Every screen, in every language, with the most players and the longest names."""

import gettext

import pygame
import pytest

from dicegames import i18n
from dicegames.ui.render import cache, theme
from dicegames.ui.render.window import Window
from tests.support.faults import (
    contrast,
    contrast_faults,
    gamepad_faults,
    keyboard_faults,
    layout_faults,
)
from tests.support.tour import CROWDED, USUAL, tour


@pytest.mark.parametrize("size", [(800, 450), (600, 800)], ids=str)
def test_no_text_is_clipped_overlapped_or_left_in_english(open_game, monkeypatch, size):
    monkeypatch.setattr(Window, "show", lambda *_: None)  # The canvas tells all, and is quicker.
    monkeypatch.setattr(cache, "_pictures", {})  # Most words come up again on a later screen.
    monkeypatch.setattr(cache, "keep_only", lambda pictures: None)
    monkeypatch.setattr(cache, "return_free_memory", lambda: None)
    game = open_game(size, reduced_motion=True)
    faults = []
    for name in tour(game, CROWDED):
        for language in i18n.languages():
            with i18n.speaking(language):
                faults += [
                    (name, language, f) for f in layout_faults(game.app.frames.compose(size))
                ]
    assert faults == []


def test_all_text_has_contrast_and_every_control_can_be_reached(open_game):
    game = open_game(reduced_motion=True)
    faults = []
    for name in tour(game, USUAL):
        canvas = game.canvas
        found = [
            *layout_faults(canvas),
            *contrast_faults(canvas),
            *gamepad_faults(game),
            *keyboard_faults(game),
        ]
        faults += [(name, fault) for fault in found]
    assert faults == []


class OneWordForEverything(gettext.NullTranslations):
    def gettext(self, message):
        return "word"


def contents(game):
    canvas = game.app.frames.compose(game.canvas.size)
    return len(canvas.controls), len(canvas.texts)


def test_equal_translations_lose_no_row_and_no_control(open_game, monkeypatch):
    monkeypatch.setattr(Window, "show", lambda *_: None)
    game = open_game(reduced_motion=True)
    for name in tour(game, USUAL):
        usual = contents(game)
        with monkeypatch.context() as patch:
            patch.setattr(i18n, "catalogue", lambda code: OneWordForEverything())
            assert contents(game) == usual, name


BUTTON_STYLES = [name for name, s in vars(theme).items() if isinstance(s, theme.ButtonStyle)]


@pytest.mark.parametrize("state", ["normal", "hovered", "pressed"])
@pytest.mark.parametrize("name", BUTTON_STYLES)
def test_buttons_keep_their_contrast_when_hovered_and_pressed(name, state):
    style = getattr(theme, name)
    skin = getattr(style, state)
    under = {"PAPER_ROW": theme.PAPER_BAND, "DIE_HALO": theme.FELT_EDGE}.get(
        name, theme.DIALOG.fill
    )
    # A skin with no fill shows what is under it.
    fills = [pygame.Color(fill or under) for fill in (skin.fill, skin.fade_to or skin.fill)]
    grounds = [pygame.Color(under).lerp(fill, fill.a / 255) for fill in fills]
    assert min(contrast(style.text.colour, ground) for ground in grounds) >= 4.5


@pytest.mark.parametrize(
    "ground", [theme.NIGHT, theme.DIALOG.fill, theme.FELT, theme.PAPER, theme.GOLD]
)
def test_the_focus_ring_stands_out_everywhere(ground):
    assert max(contrast(skin.border, ground) for skin in theme.FOCUS_RING) >= 3
