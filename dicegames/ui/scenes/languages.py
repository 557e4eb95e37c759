"""Choose a language. Each is named in its own script."""

from functools import partial
from math import ceil

from dicegames import i18n
from dicegames.i18n import _
from dicegames.ui import theme
from dicegames.ui.canvas import Canvas
from dicegames.ui.control import Control
from dicegames.ui.layout import Area
from dicegames.ui.widgets.buttons import option
from dicegames.ui.widgets.dialog import Page

_TALLEST_COLUMN = 9


class LanguagePicker(Page):
    def enter(self) -> None:
        self._columns = ceil(len(i18n.languages()) / _TALLEST_COLUMN)
        self._rows = ceil(len(i18n.languages()) / self._columns)
        self.size = (200 + 220 * self._columns, 92 + 56 * self._rows)

    def title(self) -> str:
        return _("Language")

    def default_focus(self) -> str:
        return f"language {i18n.language()}"

    def _choose(self, code: str) -> None:
        self.app.set_language(code)
        self.leave()

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        columns = area.cut_top(6)[1].columns(self._columns, theme.TIGHT)
        cells = [cell for column in columns for cell in column.rows(self._rows, theme.TIGHT)]
        for code, cell in zip(i18n.languages(), cells, strict=False):
            control = Control(f"language {code}", cell, partial(self._choose, code))
            is_chosen = code == i18n.language()
            with i18n.speaking(code):  # For its own font.
                option(canvas, control, i18n.own_name(code), is_chosen=is_chosen)
