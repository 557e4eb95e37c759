"""Choose what is written in a box, from all that a roll can score there."""

from collections.abc import Callable
from functools import partial
from math import ceil

from dicegames.i18n import _, number
from dicegames.rules.yacht import Box, Sheet
from dicegames.strategy.yacht.solver import possible_points
from dicegames.ui.games.yacht.words import box_name
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.widgets.buttons import option
from dicegames.ui.widgets.dialog import Dialog

_COLUMNS = 7


class PointsPicker(Dialog):
    def __init__(self, sheet: Sheet, box: Box, write: Callable[[int | None], object]) -> None:
        super().__init__()
        self._box, self._written, self._write = box, sheet[box], write
        self._points = [None, *sorted(possible_points(sheet.variant.boxes[box]))]
        self._rows = ceil(len(self._points) / _COLUMNS)

    def title(self) -> str:
        return box_name(self._box)

    def default_focus(self) -> str:
        return f"points {self._written}"

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return Width.WIDE_DIALOG, self._rows * (Height.BUTTON + Gap.SMALL)

    def _choose(self, points: int | None) -> None:
        self.leave()
        self._write(points)

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        columns = min(_COLUMNS, len(self._points))
        cells = [
            cell
            for row in area.rows(self._rows, Gap.SMALL)
            for cell in row.columns(columns, Gap.SMALL)
        ]
        for points, cell in zip(self._points, cells, strict=False):
            # Translators: a box on the score sheet that has not been filled.
            name = _("Empty") if points is None else number(points)
            control = Control(f"points {points}", name, cell, partial(self._choose, points))
            option(canvas, control, checked=points == self._written)
