"""Every screen, in every language, with the most players and the longest names."""

import re
from itertools import combinations

import pygame
import pytest
from tour import CROWDED, USUAL, tour

from dicegames import i18n
from dicegames.ui import theme
from dicegames.ui.graphics.text import can_draw
from dicegames.ui.window import paint

LONG_NAME = re.compile("WW|髙|Łu")
# What stays in Latin letters in a language that is not written in them.
UNTRANSLATED = re.compile(
    r"Esc|Tab|Shift|Enter|Ctrl|Space|Pg(Up|Dn)|English|Dice Games|W+|Łu\w*|Zo\w*|[/\\][\w/\\.]+"
)


def ink(writing):
    picture, x, y, _ = writing.stamp
    return picture.get_bounding_rect(64).move(x, y)


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(first, second):
    darker, lighter = sorted(luminance(pygame.Color(colour)) for colour in (first, second))
    return (lighter + 0.05) / (darker + 0.05)


def layout_faults(canvas):
    window = pygame.Rect((0, 0), canvas.size)
    inked = [(writing, ink(writing)) for writing in canvas.writings if writing.text]
    for writing, rect in inked:
        words = writing.text
        is_cut_short = words.endswith("…") and not LONG_NAME.search(words)
        if writing.clipped or is_cut_short or not window.contains(rect):
            yield f"clipped: {words}"
        if missing := {c for c in words if not can_draw(c, i18n.language())}:
            yield f"no glyph for {missing}"
        if writing.size < round(14 * canvas.scale):
            yield f"too small: {words}"
        if i18n.language()[:2] in ("ja", "ko", "zh"):
            if re.search("[a-z]{3}", UNTRANSLATED.sub("", words)):
                yield f"not translated: {words}"
            if words[0] in "、。，！？）」":
                yield f"a line starts with punctuation: {words}"
    for (first, first_rect), (second, second_rect) in combinations(inked, 2):
        if first_rect.colliderect(second_rect):
            yield f"{first.text} overlaps {second.text}"
    for control in canvas.controls:
        if min(control.area.w, control.area.h) < 36:
            yield f"small target: {control.id}"


def contrast_faults(canvas):
    """Compare each text's colour with the pixels that are really behind it."""
    behind = pygame.Surface(canvas.size)
    writings = {writing.stamp: writing for writing in canvas.writings if writing.text}
    for stamp in canvas.stamps:
        if writing := writings.get(stamp):
            rect = ink(writing).inflate(-1, -1)
            for point in (rect.topleft, rect.center, rect.bottomright):
                if (ratio := contrast(writing.colour, behind.get_at(point))) < 4.5:
                    yield f"contrast {ratio:.1f}: {writing.text}"
        paint(behind, [stamp])


def keyboard_faults(game):
    scene, start = game.scene, game.scene.focus
    if scene.clock.busy:
        return  # Tab would only hurry it.
    reached = set()
    for _ in game.controls:
        game.press("tab")
        reached.add(scene.focus)
    for control in game.controls.values():
        if control.enabled and not (control.id in reached or control.keys):
            yield f"out of the keyboard's reach: {control.id}"
    if scene.is_dialog and reached & {"back", "sound", "language"}:
        yield "the focus left the dialog"
    scene.focus = start


@pytest.mark.parametrize("size", [theme.SMALLEST_WINDOW, theme.DESIGN_SIZE], ids=str)
@pytest.mark.parametrize("language", i18n.languages())
def test_no_text_is_clipped_overlapped_or_left_in_english(open_game, language, size):
    game = open_game(size, language, reduced_motion=True)
    faults = [
        (name, f) for name in tour(game, CROWDED) for f in layout_faults(game.app.frames.canvas)
    ]
    assert faults == []


def test_all_text_has_contrast_and_every_control_can_be_reached(open_game):
    game = open_game(reduced_motion=True)
    faults = []
    for name in tour(game, USUAL):
        canvas = game.app.frames.canvas
        found = [*layout_faults(canvas), *contrast_faults(canvas), *keyboard_faults(game)]
        faults += [(name, fault) for fault in found]
    assert faults == []


BUTTON_STYLES = [name for name, s in vars(theme).items() if isinstance(s, theme.ButtonStyle)]


@pytest.mark.parametrize("state", ["normal", "hovered", "active"])
@pytest.mark.parametrize("name", BUTTON_STYLES)
def test_buttons_keep_their_contrast_when_hovered_and_pressed(name, state):
    style = getattr(theme, name)
    skin = getattr(style, state)
    under = {"PAPER_ROW": theme.PAPER_ACTIVE, "DIE_HALO": theme.FELT_EDGE}.get(name, theme.DUSK)
    for fill in filter(None, (skin.fill, skin.fade_to)):
        colour = pygame.Color(fill)
        assert contrast(style.type.colour, pygame.Color(under).lerp(colour, colour.a / 255)) >= 4.5


@pytest.mark.parametrize("ground", [theme.NIGHT, theme.DUSK, theme.FELT, theme.PAPER, theme.GOLD])
def test_the_focus_ring_stands_out_everywhere(ground):
    assert max(contrast(skin.border, ground) for skin in theme.FOCUS_RING) >= 3
