"""Send typed text to the field that has the focus, and keep the input method off otherwise."""

import os
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import pygame

from dicegames.ui.render import sdl
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control, Editor, Role
from dicegames.ui.render.window import Window

if TYPE_CHECKING:
    from dicegames.ui.input.ibus import IBus


class TextInput:
    def __init__(self, window: Window) -> None:
        self.field: Editor | None = None
        self._window = window
        self._caret: pygame.Rect | None = None
        self._long_compositions: deque[str] = deque()
        self._stop_watching: Callable[[], None] = lambda: None
        self._ibus: IBus | None = None
        # While text input is on, an input method swallows letter keys.
        pygame.key.stop_text_input()

    def follow(self, focused: Control | None, canvas: Canvas) -> None:
        field = focused.editor if focused and focused.role is Role.TEXT_FIELD else None
        if field is not self.field:
            self.stop()
            if field:
                self._start(field)
        if field and field.caret and self._caret != (caret := canvas.rect(field.caret)):
            self._caret = caret
            self._place_candidates(caret)

    def _start(self, field: Editor) -> None:
        self.field, self._caret = field, None
        field.start_typing()
        pygame.key.start_text_input()
        self._stop_watching = sdl.watch_long_compositions(self._long_compositions.append)
        if pygame.display.get_driver() == "x11" and "fcitx" not in os.environ.get("XMODIFIERS", ""):
            from dicegames.ui.input.ibus import FAULTS, IBus  # It needs jeepney, and so Linux.

            with suppress(*FAULTS):
                self._ibus, self._faults = IBus(), FAULTS
            self._ask_ibus(lambda ibus: ibus.set_focus(True))

    def stop(self) -> None:
        if self.field:
            self.field.stop_typing()
            pygame.key.stop_text_input()
            self._stop_watching()
            self._ask_ibus(lambda ibus: ibus.set_focus(False))
            self._drop_ibus()
        self.field = None

    def _place_candidates(self, caret: pygame.Rect) -> None:
        # Windows takes this in pixels, though it gives the mouse in points.
        density = 1 if sys.platform == "win32" else self._window.density
        pygame.key.set_text_input_rect([side / density for side in caret])
        self._ask_ibus(lambda ibus: ibus.place_candidates(caret.move(self._window.native.position)))

    def _ask_ibus(self, call: Callable[[IBus], Any]) -> Any:
        """If IBus fails, the keys type what is printed on them."""
        if self._ibus:
            try:
                return call(self._ibus)
            except self._faults:
                self._drop_ibus()
        return None

    def _drop_ibus(self) -> None:
        if self._ibus:
            self._ibus.close()
        self._ibus = None

    def filter(self, event: pygame.Event) -> list[pygame.Event]:
        """What an event comes to, once the input method has had its say."""
        if event.type == sdl.LONG_COMPOSITION and self._long_compositions:
            return [pygame.Event(pygame.TEXTEDITING, text=self._long_compositions.popleft())]
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._ask_ibus(lambda ibus: ibus.set_focus(event.type == pygame.WINDOWFOCUSGAINED))
        events: list[pygame.Event] | None = self._ask_ibus(lambda ibus: ibus.filter(event))
        return [event] if events is None else events

    def poll(self) -> list[pygame.Event]:
        return self._ask_ibus(lambda ibus: list(ibus.heard())) or []
