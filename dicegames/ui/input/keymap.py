"""Which key does what, after the player's changes, and what to show for it.

A control declares its usual key. Only this module knows which one the player presses for that.
"""

import sys
from collections.abc import Mapping
from typing import ClassVar

from dicegames.i18n import Lazy, lazy
from dicegames.ui.input import gamepad

IS_MAC = sys.platform == "darwin"
FIXED = {
    *("enter", "space", "esc", "tab", "left", "right", "up", "down", "pageup", "pagedown"),
    *("home", "end", "backspace", "delete"),
}
"""These work every screen, and cannot be given another job."""
AS_PRINTED = "printed "
"""Before a control's key, this says that it types what is on it, whatever its job elsewhere."""

_ALSO = {
    "alt+enter": "f11",
    "ctrl+cmd+f": "f11",
    **{f"ctrl+{number}": f"f{number}" for number in range(1, 5)},
}
"""For keyboards on which the F-keys are out of reach."""
_SHOWN_ON_A_MAC = {usual: key for key, usual in _ALSO.items()}
_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_PRINTED: dict[str, str | Lazy] = {
    **_ARROWS,
    # Translators: this and the next eight are keys. Write what is printed on them, in short.
    "space": lazy("Space"),
    "enter": lazy("Enter"),
    "esc": lazy("Esc"),
    "shift": lazy("Shift"),
    "ctrl": lazy("Ctrl"),
    "pageup": lazy("PgUp"),
    "pagedown": lazy("PgDn"),
    "insert": lazy("Ins"),
    "pause": lazy("Pause"),
}
_BUTTONS = {key: button for button, keys in gamepad.KEYS.items() for key in keys}
_BUTTONS |= {"space": "X", "tab": "down"}
_ON_A_PLAYSTATION = {"A": "✗", "B": "○", "X": "□", "Y": "△", "LB": "L1", "RB": "R1", "RT": "R2"}
_ON_A_PLAYSTATION |= {"Back": "Share", "Start": "Options"}


class Keymap:
    changes: ClassVar[Mapping[str, str]] = {}
    """By each usual key that has been changed, the player's own."""
    pad: ClassVar[str] = ""
    """While a gamepad is in use, "xbox" or "playstation"."""


def own_key(usual: str) -> str:
    return Keymap.changes.get(usual, usual).removeprefix(AS_PRINTED)


def can_take_a_job(key: str) -> bool:
    has_a_modifier = "+" in key[:-1]
    return not (key in FIXED or has_a_modifier)


def meaning(pressed: str) -> str | None:
    """The usual key that a press stands for; None if that job has moved to another key."""
    pressed = _ALSO.get(pressed, pressed)
    for usual, own in Keymap.changes.items():
        if own == pressed:
            return usual
    return None if pressed in Keymap.changes else pressed


def rebound(usual: str, key: str, *, swap: bool) -> dict[str, str]:
    """The changes, with a job given to a key. In a `swap`, the key's own job gets the old key."""
    changes = {**Keymap.changes, usual: key}
    if swap and (other := meaning(key)):
        changes[other] = own_key(usual)
    return {job: own for job, own in changes.items() if job != own}


def key_label(usual: str) -> str:
    """What to press: a key, or the button of a gamepad that is in use. Empty if there is none."""
    if not Keymap.pad:
        return printed_on(own_key(usual))
    button = _BUTTONS.get(usual, "")
    names = _ON_A_PLAYSTATION if Keymap.pad == "playstation" else {}
    return (_ARROWS | names).get(button, button)


def printed_on(key: str) -> str:
    if IS_MAC:
        key = _SHOWN_ON_A_MAC.get(key, key).replace("ctrl+cmd+", "⌃⌘").replace("ctrl+", "⌘")
    return "+".join(str(_PRINTED.get(part, part.title())) for part in key.split("+"))
