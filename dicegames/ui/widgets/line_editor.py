"""pygame_gui's line editor, dressed in our theme and writing with our fonts."""

from functools import cache

import pygame
import pygame.sprite  # noqa: TID251 - start-up leaves it out, and pygame_gui takes it for granted
from pygame import Color, Rect, Surface
from pygame_gui import UIManager
from pygame_gui.core.interfaces import IGUIFontInterface
from pygame_gui.elements import UITextEntryLine

from dicegames import i18n
from dicegames.ui.render import text, theme

_LARGEST_WINDOW = (16384, 16384)
# Opaque, so that its premultiplied picture can be placed like any other.
_THEME = {
    "text_entry_line": {
        "colours": {
            "dark_bg": theme.FIELD.normal.fill,
            "normal_text": theme.FIELD.text.colour,
            "selected_text": theme.FIELD.text.colour,
            "selected_bg": theme.SELECTION,
            "text_cursor": theme.FIELD.text.colour,
        },
        "misc": {"shape_corner_radius": "0", "shadow_width": "0", "border_width": "0"}
        | {"padding": "0,0"},
    }
}


class _Font(IGUIFontInterface):
    """Our text, which chooses a face for each character, as pygame_gui wants a font to be."""

    underline, underline_adjustment = False, 0.0

    def __init__(self, pixels: int) -> None:
        self._pixels, self._baseline = pixels, round(pixels * text.BASELINE)

    def size(self, words: str) -> tuple[int, int]:
        width = text.width(words, self._pixels, "regular", i18n.language())
        return width, round(self._pixels * text.PICTURE_HEIGHT)

    def get_rect(self, words: str) -> Rect:
        return Rect((0, self._baseline), self.size(words))

    def get_metrics(self, words: str) -> list[tuple[int, int, int, int, int]]:
        return [(0, width, 0, height, width) for width, height in map(self.size, words)]

    def render_premul(self, words: str, colour: Color) -> Surface:
        ink = Color(colour).hex
        return text.picture(words, self._pixels, "regular", i18n.language(), ink).premul_alpha()

    def render_premul_to(
        self, words: str, colour: Color, surf_size: tuple[int, int], surf_position: tuple[int, int]
    ) -> Surface:
        picture, (x, y) = Surface(surf_size, pygame.SRCALPHA), surf_position
        if words:
            picture.blit(self.render_premul(words, colour), (x, y - self._baseline))
        return picture

    def get_point_size(self) -> int:
        return self._pixels

    def get_padding_height(self) -> int:
        return self.size("")[1] - self._baseline

    def get_direction(self) -> int:
        return pygame.DIRECTION_LTR


@cache
def _manager() -> UIManager:
    return UIManager(_LARGEST_WINDOW, _THEME, enable_live_theme_updates=False)


def line_editor(rect: Rect, pixels: int) -> UITextEntryLine:
    """An empty editor that has the focus. `pixels` is the size of its text."""
    editor = UITextEntryLine(rect, _manager())
    editor.font = _Font(pixels)
    editor.rebuild()  # type: ignore[no-untyped-call]
    key_repeat = pygame.key.get_repeat()
    editor.focus()  # type: ignore[no-untyped-call]
    pygame.key.set_repeat(*key_repeat)  # It has set its own, for the whole program.
    return editor
