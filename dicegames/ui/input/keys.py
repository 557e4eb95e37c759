"""Give each key press one name, whatever the keyboard layout and Caps Lock."""

import pygame

from dicegames.ui.input import keymap

_NAMED = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "esc",
    pygame.K_TAB: "tab",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_INSERT: "insert",
    pygame.K_PAUSE: "pause",
    pygame.K_KP_0: "0",
    pygame.K_KP_PERIOD: ".",
    pygame.K_KP_DIVIDE: "/",
    pygame.K_KP_MULTIPLY: "*",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_PLUS: "+",
    **{getattr(pygame, f"K_F{n}"): f"f{n}" for n in range(1, 13)},
}
# Digits go by position, because AZERTY's top row gives & é " ' ( without Shift.
_DIGITS = {
    first + offset: str(offset + 1)
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for offset in range(9)
}
_KEYPAD_WITHOUT_NUM_LOCK = {
    **dict(enumerate(("end", "down", "pagedown", "left", "", "right"), pygame.KSCAN_KP_1)),
    **dict(enumerate(("home", "up", "pageup", "insert", "delete"), pygame.KSCAN_KP_7)),
}
BY_WORDS = ("left", "right", "backspace", "delete")
"""With Ctrl; or on a Mac, with Option."""
_WITH_COMMAND = {"left": "home", "right": "end"}
_END_OF_LATIN = 0x250
_LETTER_POSITIONS = dict(enumerate("abcdefghijklmnopqrstuvwxyz", pygame.KSCAN_A))


def key_name(event: pygame.Event) -> str | None:
    """A name such as "r", "3", "shift+tab" or "ctrl+z"; None for a key that is not ours."""
    if not (name := _bare_name(event)):
        return None
    can_shift = name in ("tab", "left", "right", "home", "end")
    shift = "shift+" if can_shift and event.mod & pygame.KMOD_SHIFT else ""
    if event.mod & pygame.KMOD_ALT:
        if keymap.IS_MAC and name in BY_WORDS:
            return f"ctrl+{shift}{name}"
        return "alt+enter" if name == "enter" else None
    if keymap.IS_MAC and event.mod & pygame.KMOD_GUI and name in _WITH_COMMAND:
        return shift + _WITH_COMMAND[name]
    if shift and name not in BY_WORDS:
        return shift + name
    if event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI:
        return f"ctrl+cmd+{name}"
    return ("ctrl+" if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else "") + shift + name


def _bare_name(event: pygame.Event) -> str | None:
    name = _NAMED.get(event.key) or _DIGITS.get(event.scancode)
    if not (event.mod & pygame.KMOD_NUM or keymap.IS_MAC):  # A Mac has no Num Lock.
        name = _KEYPAD_WITHOUT_NUM_LOCK.get(event.scancode, name)
    if name is not None:
        return name
    # Letters go by what is printed on them, unless that is not Latin, as on a Russian layout.
    is_latin = 32 < event.key < _END_OF_LATIN and chr(event.key).isprintable()
    return chr(event.key) if is_latin else _LETTER_POSITIONS.get(event.scancode)
