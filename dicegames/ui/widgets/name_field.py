"""A field for a player's name. pygame_gui's own can neither mix fonts nor show an input method."""

import unicodedata
from collections.abc import Callable

import pygame

from dicegames.i18n import _
from dicegames.ui import theme
from dicegames.ui.canvas import Canvas
from dicegames.ui.control import Action, Control, Editor
from dicegames.ui.graphics.text import can_draw
from dicegames.ui.layout import Area
from dicegames.ui.widgets.dialog import Wording

LONGEST_NAME = 24


class NameField(Editor):
    takes_text = True

    def __init__(self, initial: Wording, report: Callable[[Wording | None], None], done: Action):
        self._initial = initial
        self._report = report
        self._done = done
        self._typed: str | None = None
        self._composing = ""
        self._edges: list[float] = []
        self.select_all()

    @property
    def text(self) -> str:
        """Until the player types, a default name follows the language."""
        return self._initial() if self._typed is None else self._typed

    @property
    def _selection(self) -> tuple[int, int]:
        start, end = sorted((self._anchor, self._cursor))
        return min(start, len(self.text)), min(end, len(self.text))

    def select_all(self) -> None:
        self._anchor, self._cursor = 0, LONGEST_NAME

    def type(self, text: str) -> None:
        self._composing = ""
        start, end = self._selection
        # Four code points a letter is ample for decomposed text; more need not be looked at.
        spaced = "".join(" " if c.isspace() else c for c in text[: 4 * LONGEST_NAME + 1])
        before = unicodedata.normalize("NFC", self.text[:start] + spaced)
        after = self.text[end:]
        if len(before + after) > LONGEST_NAME:
            self._report(lambda: _("A name can have up to {limit} characters.", limit=LONGEST_NAME))
        elif bad := next((c for c in before if not (c.isprintable() and can_draw(c))), None):
            code = f"U+{ord(bad):04X}"
            self._report(lambda: _("The game cannot draw that character ({code}).", code=code))
        else:
            self._typed = before + after
            self._anchor = self._cursor = len(before)
            self._report(None)

    def compose(self, text: str) -> None:
        if text and len(set(self._selection)) > 1:
            self.type("")
        self._composing = text[:LONGEST_NAME]

    def stop_typing(self) -> None:
        if self._composing:  # Korean leaves the last syllable like this.
            self.type(self._composing)
        self._edges = []
        self.select_all()

    def key(self, name: str) -> bool:
        if self._composing:
            return True  # The input method has the keyboard.
        start, end = self._selection
        cursor = min(self._cursor, len(self.text))
        targets = {"left": cursor - 1, "right": cursor + 1, "home": 0, "end": len(self.text)}
        if (move := name.removeprefix("shift+")) in targets:
            if start != end and name in ("left", "right"):
                targets |= {"left": start, "right": end}
            self._cursor = max(0, targets[move])
            self._anchor = self._cursor if move == name else self._anchor
        elif name in ("backspace", "delete"):
            if start == end:
                self._anchor = start
                self._cursor = max(0, targets["left" if name == "backspace" else "right"])
            self.type("")
        elif name == "ctrl+a":
            self.select_all()
        elif name in ("ctrl+c", "ctrl+x") and start != end:
            pygame.scrap.put_text(self.text[start:end])
            if name == "ctrl+x":
                self.type("")
        elif name == "ctrl+v":
            self.type(pygame.scrap.get_text().strip())
        elif name == "enter":
            self._done()
        else:
            return name == "space" or len(name) == 1  # These arrive as text.
        return True

    def point(self, x: float, *, dragging: bool) -> None:
        if not self._edges:
            return  # The click that gives the focus leaves the whole name selected.
        self._cursor = min(range(len(self._edges)), key=lambda index: abs(self._edges[index] - x))
        if not dragging:
            self._anchor = self._cursor

    def draw(self, canvas: Canvas, name: str, area: Area, *, focused: bool) -> None:
        canvas.control(Control(name, area, self._done, editor=self, ring_gap=4), theme.FIELD)
        inside, type = area.inset(14, 10), theme.FIELD.type
        if not focused:
            canvas.name(self.text + self._composing, inside, type)
            return
        start, end = self._selection
        shown = self.text[:end] + self._composing + self.text[end:]
        edges = [inside.x + canvas.width(shown[:n], type) - 1 for n in range(len(shown) + 1)]

        def span(first: int, last: int) -> Area:
            left, right = min(edges[first], inside.right), min(edges[last], inside.right)
            return Area(left, inside.y, right - left, inside.h)

        if start != end:
            canvas.fill(span(start, end), theme.SELECTION)
        if self._composing:
            canvas.fill(span(end, end + len(self._composing)).cut_bottom(2)[0], theme.GOLD)
        cursor = min(self._cursor, len(self.text)) + len(self._composing)
        self.caret = span(cursor, cursor)._replace(w=2)
        canvas.fill(self.caret, theme.CREAM)
        canvas.name(shown, inside, type)
        self._edges = edges if canvas.states.get(name) != "active" or self._edges else []
