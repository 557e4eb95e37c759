"""Type through IBus on X11. The SDL in pygame's wheel speaks only to fcitx, so we do it here."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import pygame
from jeepney import (
    DBusAddress,
    DBusErrorResponse,
    HeaderFields,
    MatchRule,
    MessageFlag,
    new_method_call,
)
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

FAULTS = (OSError, LookupError, ValueError, RuntimeError, DBusErrorResponse)
"""What is raised if there is no bus or no IBus, or when either goes away."""

_NAME, _CONTEXT = "org.freedesktop.portal.IBus", "org.freedesktop.IBus.InputContext"
_PORTAL = DBusAddress("/org/freedesktop/IBus", _NAME, "org.freedesktop.IBus.Portal")
_SHOWS_COMPOSITION, _HAS_FOCUS = 1, 8
_PATIENCE_SECONDS = 2
_RELEASED = 1 << 30
_MODIFIERS = {
    pygame.KMOD_SHIFT: 1,
    pygame.KMOD_CAPS: 2,
    pygame.KMOD_CTRL: 4,
    pygame.KMOD_ALT: 8,
    pygame.KMOD_GUI: 64,
}
# By SDL's scancode, X11's symbol and Linux's code for each key that types no character.
_SPECIAL = {
    pygame.KSCAN_RETURN: (0xFF0D, 28),
    pygame.KSCAN_KP_ENTER: (0xFF8D, 96),
    pygame.KSCAN_ESCAPE: (0xFF1B, 1),
    pygame.KSCAN_BACKSPACE: (0xFF08, 14),
    pygame.KSCAN_TAB: (0xFF09, 15),
    pygame.KSCAN_DELETE: (0xFFFF, 111),
    pygame.KSCAN_HOME: (0xFF50, 102),
    pygame.KSCAN_LEFT: (0xFF51, 105),
    pygame.KSCAN_UP: (0xFF52, 103),
    pygame.KSCAN_RIGHT: (0xFF53, 106),
    pygame.KSCAN_DOWN: (0xFF54, 108),
    pygame.KSCAN_PAGEUP: (0xFF55, 104),
    pygame.KSCAN_PAGEDOWN: (0xFF56, 109),
    pygame.KSCAN_END: (0xFF57, 107),
    pygame.KSCAN_LSHIFT: (0xFFE1, 42),
    pygame.KSCAN_RSHIFT: (0xFFE2, 54),
    pygame.KSCAN_LCTRL: (0xFFE3, 29),
    pygame.KSCAN_RCTRL: (0xFFE4, 97),
    pygame.KSCAN_RALT: (0xFFEA, 100),
    pygame.KSCAN_LANG1: (0xFF31, 122),  # Hangul
    pygame.KSCAN_LANG2: (0xFF34, 123),  # Hanja
    pygame.KSCAN_INTERNATIONAL2: (0xFF27, 93),  # Kana
    pygame.KSCAN_INTERNATIONAL4: (0xFF23, 92),  # Henkan
    pygame.KSCAN_INTERNATIONAL5: (0xFF22, 94),  # Muhenkan
    **{pygame.KSCAN_F1 + n: (0xFFBE + n, 59 + n) for n in range(10)},
}
# Korean goes by where a key is, and not by its letter. These rows are those of a US keyboard.
_ROWS = {
    2: "1 2 3 4 5 6 7 8 9 0 MINUS EQUALS",
    16: "Q W E R T Y U I O P LEFTBRACKET RIGHTBRACKET",
    30: "A S D F G H J K L SEMICOLON APOSTROPHE GRAVE",
    43: "BACKSLASH Z X C V B N M COMMA PERIOD SLASH",
    57: "SPACE",
}
_CODES = {
    getattr(pygame, f"KSCAN_{key}"): code
    for first, row in _ROWS.items()
    for code, key in enumerate(row.split(), first)
}


class IBus:
    def __init__(self) -> None:
        self._bus = open_dbus_connection()
        self._signals: deque[Any] = deque()
        try:
            (path,) = self._call(_PORTAL, "CreateInputContext", "s", "dicegames")
            self._context = DBusAddress(path, _NAME, _CONTEXT)
            self._bus.filter(MatchRule(type="signal", interface=_CONTEXT), queue=self._signals)
            self._call(self._context, "SetCapabilities", "u", _SHOWS_COMPOSITION | _HAS_FOCUS)
        except FAULTS:
            self.close()
            raise
        self._key_was_taken = False

    def close(self) -> None:
        self._bus.close()

    def _call(
        self, address: DBusAddress, method: str, signature: str | None = None, *body: object
    ) -> Any:
        message = new_method_call(address, method, signature, body)
        message.header.flags |= MessageFlag.no_auto_start  # If it is not running, it is not wanted.
        return unwrap_msg(self._bus.send_and_get_reply(message, timeout=_PATIENCE_SECONDS))

    def set_focus(self, has_it: bool) -> None:
        self._call(self._context, "FocusIn" if has_it else "FocusOut")

    def place_candidates(self, caret: pygame.Rect) -> None:
        """The caret is in the screen's pixels."""
        self._call(self._context, "SetCursorLocation", "iiii", *caret)

    def filter(self, event: pygame.Event) -> list[pygame.Event]:
        """What an event comes to, once IBus has had its say."""
        if event.type == pygame.TEXTINPUT and self._key_was_taken:
            return []
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP) or not (key := _as_x11_has_it(event)):
            self._key_was_taken &= event.type != pygame.KEYDOWN
            return [event]
        state = sum(bit for modifier, bit in _MODIFIERS.items() if event.mod & modifier)
        is_release = event.type == pygame.KEYUP
        (is_taken,) = self._call(
            self._context, "ProcessKeyEvent", "uuu", *key, state | _RELEASED * is_release
        )
        if is_release:
            return [*self.heard(), event]
        is_given_back = any(_name(signal) == "ForwardKeyEvent" for signal in self._signals)
        self._key_was_taken = is_taken and not is_given_back
        return [*self.heard(), *[event] * (not self._key_was_taken)]

    def heard(self) -> Iterator[pygame.Event]:
        """Text may also come with no key, when a candidate is clicked."""
        with suppress(TimeoutError):
            while True:
                self._bus.recv_messages(timeout=0)
        while self._signals:
            signal = self._signals.popleft()
            match _name(signal), signal.body:
                case "CommitText", [(_kind, (_class, _attachments, text, *_))]:
                    yield pygame.Event(pygame.TEXTINPUT, text=text)
                case "UpdatePreeditText", [
                    (_kind, (_class, _attachments, text, *_)),
                    _caret,
                    is_shown,
                ]:
                    yield pygame.Event(pygame.TEXTEDITING, text=text * is_shown)
                case "HidePreeditText", _:
                    yield pygame.Event(pygame.TEXTEDITING, text="")


def _name(signal: Any) -> str:
    return str(signal.header.fields[HeaderFields.member])


def _as_x11_has_it(event: pygame.Event) -> tuple[int, int] | None:
    if event.scancode in _SPECIAL:
        return _SPECIAL[event.scancode]
    typed = getattr(event, "unicode", "")
    point = ord(typed) if len(typed) == 1 and typed.isprintable() else event.key
    if not 32 <= point < 0x110000:
        return None
    return point if point < 0x100 else 0x01000000 + point, _CODES.get(event.scancode, 0)
