"""A line of text. pygame_gui edits it; we check what goes in, and show an input method's work."""

import re
import unicodedata
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from dicegames.i18n import Lazy, lazy
from dicegames.ui.input.keys import BY_WORDS
from dicegames.ui.render import direction, theme
from dicegames.ui.render.canvas import LEFT, RIGHT, Canvas
from dicegames.ui.render.control import Action, Control, Editor, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.painting import OPAQUE
from dicegames.ui.render.theme import Gap

if TYPE_CHECKING:
    from pygame_gui.elements import UITextEntryLine

_MOVES = ("left", "right", "home", "end")
_EDITING_KEYS = {
    *(f"{modifier}{move}" for modifier in ("", "shift+", "ctrl+") for move in _MOVES),
    *("backspace", "delete", "ctrl+backspace", "ctrl+delete", "ctrl+a", "ctrl+c", "ctrl+x"),
    *("ctrl+shift+left", "ctrl+shift+right"),
}
_MODIFIERS = {"": 0, "shift": pygame.KMOD_SHIFT, "ctrl": pygame.KMOD_CTRL}
_MIRRORED = {"left": "right", "right": "left"}
_DIRECTION_MARKS = "[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]"
"""Unseen, they come along with text that is copied."""
_UNDERLINE = 2
CLIPBOARD_FAULT = lazy("The clipboard cannot be used just now.")


class TextField(Editor):
    def __init__(
        self,
        initial: Lazy,
        check: Callable[[str], Lazy | None],
        report: Callable[[Lazy | None], None],
        done: Action,
        take_pasted: Callable[[str], None] | None = None,
    ) -> None:
        """`check` says what is wrong with a text. `report` hears of that, or None for an edit."""
        self._take_pasted = take_pasted or self.insert
        self._initial, self._check, self._report, self._done = initial, check, report, done
        self._typed: str | None = None
        self._composition = ""
        self._line: UITextEntryLine | None = None
        """There is one only while the field has the focus."""
        self._left_at: tuple[list[int], int] = ([0, 0], 0)
        self._left_with: str | None = None
        """The selection and caret, and the text, when the focus last left."""
        self._rect, self._scale = pygame.Rect(0, 0, 1, 1), 1.0

    @property
    def text(self) -> str:
        """Until the player edits it, the initial text follows the language."""
        return str(self._initial) if self._typed is None else self._typed

    @property
    def _is_mirrored(self) -> bool:
        """pygame_gui edits Arabic and Hebrew as if they ran from the left."""
        return direction.runs_leftwards(self.text)

    # The focus.

    def start_typing(self) -> None:
        # pygame_gui takes 5 MiB, and most sittings type nothing.
        from dicegames.ui.widgets.line_editor import line_editor

        if self._line:
            return
        self._line = line_editor(self._rect, round(theme.FIELD.text.size * self._scale))
        self._line.set_text(self.text)
        # It comes back as it was left. Untouched text is selected, ready to be typed over.
        untouched = ([0, len(self.text)], len(self.text))
        was_left = self._left_at if self._left_with == self.text else untouched
        self._line.select_range, self._line.edit_position = was_left

    def stop_typing(self) -> None:
        self.insert(self._composition)  # Korean leaves the last syllable like this.
        self._close_line()

    def _close_line(self) -> None:
        if line := self._line:
            self._left_at, self._left_with = (
                (line.select_range, line.edit_position),
                line.get_text(),
            )
            line.kill()  # type: ignore[no-untyped-call]
        self._line = None

    @property
    def selection(self) -> tuple[int, int]:
        if not self._line:
            return 0, 0
        start, end = sorted(self._line.select_range)
        return (start, end) if start != end else (self._line.edit_position,) * 2

    # Editing.

    def insert(self, text: str) -> None:
        self._composition = ""
        if text:
            self._replace_selection(re.sub(r"\s", " ", re.sub(_DIRECTION_MARKS, "", text)))

    def compose(self, text: str) -> None:
        if text and len(set(self.selection)) > 1:
            self._replace_selection("")
        self._composition = text

    def _replace_selection(self, text: str) -> None:
        start, end = self.selection
        before = unicodedata.normalize("NFC", self.text[:start] + text)
        edited = before + self.text[end:]
        problem = self._check(edited)
        if self._line and not problem:
            self._typed, self._line.select_range = edited, [0, 0]
            self._line.set_text(edited)
            self._line.edit_position = len(before)
        self._report(problem)

    def key(self, name: str) -> bool:
        if self._composition:
            return True  # The input method has the keyboard.
        try:
            if name in _EDITING_KEYS:
                self._pass_key(name)
            elif name == "ctrl+v":
                self.paste()
            elif name == "enter":
                self._done()
            else:
                return name == "space" or len(name) == 1  # These arrive as text.
        except pygame.error:
            self._report(CLIPBOARD_FAULT)
        return True

    def _pass_key(self, name: str) -> None:
        # By its name, so that Ctrl+C works on any keyboard layout.
        modifier, _plus, key = name.rpartition("+")
        key = _MIRRORED.get(key, key) if self._is_mirrored else key
        if self._line and modifier.startswith("ctrl") and key in BY_WORDS:
            _go_by_a_word(self._line, key, is_selecting="shift" in modifier)
        else:
            self._pass(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=_MODIFIERS[modifier])
        if self._line and self._line.get_text() != self.text:
            self._typed = self._line.get_text()
            self._report(None)

    def paste(self) -> None:
        try:
            text = pygame.scrap.get_text().strip()
        except pygame.error, UnicodeError:
            self._report(CLIPBOARD_FAULT)
            return
        if text:
            self._take_pasted(text)
        else:
            self._report(lazy("There is no text to paste."))

    def press(self, x: float, clicks: int) -> None:
        self.start_typing()
        if not self._line or self._composition:
            return
        if clicks > 2:
            self._pass_key("ctrl+a")
            return
        if clicks == 1:  # It tells a double click by its own clock, which runs only here.
            self._line.update(self._line.ui_manager.get_double_click_time())
        self._pass(pygame.MOUSEBUTTONDOWN, pos=self._point_at(x), button=pygame.BUTTON_LEFT)

    def drag(self, x: float) -> None:
        self._point_at(x)

    def release(self, x: float) -> None:
        self._pass(pygame.MOUSEBUTTONUP, pos=self._point_at(x), button=pygame.BUTTON_LEFT)

    def _point_at(self, x: float) -> tuple[int, int]:
        rect, pixel = self._rect, round(x * self._scale)
        pixel = rect.left + rect.right - pixel if self._is_mirrored else pixel
        position = (max(rect.left, min(pixel, rect.right - 1)), rect.centery)
        if self._line:
            self._line.ui_manager.mouse_position = position  # type: ignore[attr-defined]
        return position

    def _pass(self, kind: int, **details: object) -> None:
        if self._line:
            self._line.process_event(pygame.Event(kind, details))

    # Drawing.

    def draw(self, canvas: Canvas, area: Area, control_id: str, name: str) -> None:
        control = Control(
            control_id,
            name,
            area,
            self._done,
            role=Role.TEXT_FIELD,
            value=self.text,
            ring_gap=Gap.TINY,
            editor=self,
        )
        canvas.control(control, theme.FIELD)
        inside, style = area.inset(Gap.MEDIUM, Gap.TINY), theme.FIELD.text
        self._rect, self._scale = canvas.rect(inside), canvas.scale
        if not self._line:
            canvas.elided_text(self.text, inside, style, RIGHT if self._is_mirrored else LEFT)
            return
        end = self.selection[1]
        self.caret = inside.cut_left(canvas.width(self.text[:end], style))[1]._replace(w=1)
        if self._composition:  # pygame_gui does not show one.
            shown = self.text[:end] + self._composition + self.text[end:]
            taken = canvas.elided_text(shown, inside, style)
            width = min(canvas.width(self._composition, style), inside.right - self.caret.x)
            canvas.fill(Area(self.caret.x, taken.bottom, max(0, width), _UNDERLINE), theme.GOLD)
            return
        if self._line.rect != self._rect:
            self._close_line()
            self.start_typing()
        if self._is_mirrored:
            self._draw_mirrored(canvas, inside)
        else:
            canvas.blits.append((_picture_of(self._line), *self._rect.topleft, OPAQUE))

    def _draw_mirrored(self, canvas: Canvas, inside: Area) -> None:
        style = theme.FIELD.text
        start, end = (canvas.width(self.text[:place], style) for place in self.selection)
        mark = inside.cut_right(end)[0]._replace(w=max(end - start, _UNDERLINE))
        canvas.fill(mark.inset(0, Gap.TINY), theme.SELECTION if end > start else style.colour)
        # A space that has just been typed belongs on the left, with the caret.
        canvas.elided_text(self.text.strip(), inside, style, RIGHT)


def _go_by_a_word(line: UITextEntryLine, key: str, *, is_selecting: bool) -> None:
    """pygame_gui has no keys for this."""
    here, (start, end) = line.edit_position, line.select_range
    there = _past_a_word(line.get_text(), here, is_forward=key in ("right", "delete"))
    if key in _MOVES:
        anchor = here if start == end else start + end - here
        line.select_range = sorted((anchor, there)) if is_selecting else [0, 0]
        line.edit_position = there
    else:
        line.select_range = sorted((here, there) if start == end else (start, end))
        line.process_event(pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=0))


def _past_a_word(text: str, place: int, *, is_forward: bool) -> int:
    words = [word.span() for word in re.finditer(r"[^\s/\\.-]+", text)]
    if is_forward:
        return next((end for _start, end in words if end > place), len(text))
    return next((start for start, _end in reversed(words) if start < place), 0)


def _picture_of(editor: UITextEntryLine) -> pygame.Surface:
    """The text with its selection and a steady caret. A blinking one would never let us rest."""
    editor.cursor_has_moved_recently = True
    editor.update(0)  # This draws the caret,
    editor.update(0)  # and this brings it into the image.
    picture: pygame.Surface = editor.image
    return picture.copy()
