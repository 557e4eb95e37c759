"""What can be wrong with any screen: its fit, its contrast and its reach by keyboard or gamepad."""

import re
from itertools import combinations

import pygame

from dicegames import i18n
from dicegames.ui.input import focus, gamepad
from dicegames.ui.render.painting import paint
from dicegames.ui.render.text import can_draw

LONG_NAME = re.compile("WW|髙|Łu")
# What stays in Latin letters in a language that is not written in them.
UNTRANSLATED = re.compile(
    r"Esc|Tab|Shift|Enter|Ctrl|Space|Pg(Up|Dn)|Dice Games|W+|Łu\w*|Zo\w*|[/\\][\w/\\.]+"
    r"|\w+\.jsonl|backups|dicegames|--import|" + "|".join(map(i18n.own_name, i18n.languages()))
)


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
    lines = canvas.lines
    for line in lines:
        words, text = line.text, line.of
        is_cut = text.block.is_cut and not (text.may_be_cut and LONG_NAME.search(words))
        if is_cut or not window.contains(line.ink):
            yield f"clipped: {words}"
        if missing := {c for c in words if not can_draw(c, i18n.language())}:
            yield f"no glyph for {missing}"
        if text.block.size < round(14 * canvas.scale):
            yield f"too small: {words}"
        if i18n.language()[:2] in ("ja", "ko", "zh"):
            if re.search("[a-z]{3}", UNTRANSLATED.sub("", words)):
                yield f"not translated: {words}"
            if words[0] in "、。，！？）」":
                yield f"a line starts with punctuation: {words}"
    for (first, here), (second, there) in combinations([(n.text, n.ink) for n in lines], 2):
        if here.colliderect(there):
            yield f"{first} overlaps {second}"
    for control in canvas.controls:
        if min(control.area.w, control.area.h) < 36:
            yield f"small target: {control.id}"
        if not control.name.strip():
            yield f"no name: {control.id}"
    if len({control.id for control in canvas.controls}) < len(canvas.controls):
        yield "two controls share an id"


def contrast_faults(canvas):
    """Compare each text's colour with the pixels that are really behind it."""
    behind = pygame.Surface(canvas.size)
    lines = {line.blit: line for line in canvas.lines}
    for blit in canvas.blits:
        if line := lines.get(blit):
            rect = line.ink.inflate(-1, -1)
            least = 3 if line.of.block.size > 64 * canvas.scale else 4.5  # WCAG, for large text
            for point in (rect.topleft, rect.center, rect.bottomright):
                if (ratio := contrast(line.of.colour, behind.get_at(point))) < least:
                    yield f"contrast {ratio:.1f}: {line.text}"
        paint(behind, [blit])


def gamepad_faults(game):
    """Each control has a button, or some run of directions leads to it."""
    controls = list(game.controls.values())
    stops = [each for each in controls if focus.is_a_stop(each, has_tab=False)]
    reached = [game.app.input.focused] if game.app.input.focused else stops[:1]
    for control in reached:
        for way in focus.DIRECTIONS:
            if (step := focus.step(controls, control, way, has_tab=False)) not in reached:
                reached.append(step)
    buttons = {key for keys in gamepad.KEYS.values() for key in keys} - set(focus.DIRECTIONS)
    for control in controls:
        is_in_the_bar = control.anytime  # Settings has the same switches.
        if control.enabled and not (
            control in reached or buttons & set(control.keys) or is_in_the_bar
        ):
            yield f"out of a gamepad's reach: {control.id}"


def keyboard_faults(game):
    scene, start = game.scene, game.scene.focus
    if scene.clock.busy:
        return  # Tab would only hurry it.
    game.wait(1, step=1)  # A notice ignores a press that comes too soon after another.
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
    game.app.frames.invalidate()
    game.step(0)
