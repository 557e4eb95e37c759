"""Choose a language, or the system's. Each is named in its own script."""

from functools import partial
from math import ceil

from dicegames import i18n
from dicegames.i18n import _
from dicegames.ui.engine.preferences import Preferences
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.widgets.buttons import option
from dicegames.ui.widgets.dialog import Page

_TALLEST_COLUMN = 9


class LanguagePicker(Page):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._codes = (None, *i18n.languages())
        self._columns = ceil(len(self._codes) / _TALLEST_COLUMN)
        self._rows = ceil(len(self._codes) / self._columns)

    def title(self) -> str:
        return _("Language")

    def default_focus(self) -> str:
        return _control_id(self._preferences.chosen_language)

    def _choose(self, code: str | None) -> None:
        self._preferences.set_language(code)
        self.leave()

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return Width.COLUMN * self._columns, (Height.ROW + Gap.SMALL) * self._rows

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        cells = area.cut_top(Gap.SMALL)[1].grid(len(self._codes), self._columns, Gap.SMALL)
        for code, cell in zip(self._codes, cells, strict=True):
            name = i18n.own_name(code) if code else _("System setting")
            control = Control(_control_id(code), name, cell, partial(self._choose, code))
            with i18n.speaking(code or i18n.language()):  # For its own font.
                option(canvas, control, checked=code == self._preferences.chosen_language)


def _control_id(code: str | None) -> str:
    return f"language {code or 'system'}"
