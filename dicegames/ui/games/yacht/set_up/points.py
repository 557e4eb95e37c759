"""Choose what is written in a box, from all that a roll can score there."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from dicegames.i18n import _, number
from dicegames.rules.yacht import Box, Sheet
from dicegames.strategy.yacht.solver import possible_points
from dicegames.ui.games.yacht.words import box_name, box_rule
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.widgets.buttons import option
from dicegames.ui.widgets.dialog import Dialog

_COLUMNS = 7


class Writing(NamedTuple):
    points: int | None
    extra: int
    """What jokers have earned, which is shown in the Yacht box."""


def _writings(sheet: Sheet, box: Box) -> list[Writing]:
    variant = sheet.variant
    points = [None, *sorted(possible_points(variant.boxes[box]))]
    if box is not Box.YACHT:
        return [Writing(each, sheet.extra) for each in points]
    # Each joker has filled another box.
    extras = {variant.joker_bonus * count for count in range(len(sheet.filled.keys() - {box}) + 1)}
    with_jokers = [Writing(points[-1], extra) for extra in sorted(extras | {sheet.extra}) if extra]
    return [*(Writing(each, 0) for each in points), *with_jokers]


class PointsPicker(Dialog):
    def __init__(self, sheet: Sheet, box: Box, change: Callable[[Sheet], object]) -> None:
        super().__init__()
        self._sheet, self._box, self._change = sheet, box, change
        self._written, self._writings = Writing(sheet[box], sheet.extra), _writings(sheet, box)
        self._rows = ceil(len(self._writings) / _COLUMNS)

    def title(self) -> str:
        return box_name(self._box)

    def default_focus(self) -> str:
        return self._id(self._written)

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        rows = self._rows * (Height.BUTTON + Gap.SMALL)
        return Width.WIDE_DIALOG, Height.LINE + Gap.MEDIUM + rows

    def _plus(self, writing: Writing) -> str:
        return f"+{number(writing.extra)}" if writing.extra and self._box is Box.YACHT else ""

    def _id(self, writing: Writing) -> str:
        return f"points {writing.points}{self._plus(writing)}"

    def _choose(self, writing: Writing) -> None:
        self.leave()
        self._change(replace(self._sheet.write(self._box, writing.points), extra=writing.extra))

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        rule, area = area.cut_top(Height.LINE, Gap.MEDIUM)
        canvas.text(box_rule(self._sheet.variant, self._box), rule, theme.QUIET)
        columns = min(_COLUMNS, len(self._writings))
        cells = [
            cell
            for row in area.rows(self._rows, Gap.SMALL)
            for cell in row.columns(columns, Gap.SMALL)
        ]
        for writing, cell in zip(self._writings, cells, strict=False):
            # Translators: a box on the score sheet that has not been filled.
            name = _("Empty") if writing.points is None else number(writing.points)
            choose = partial(self._choose, writing)
            control = Control(self._id(writing), name + self._plus(writing), cell, choose)
            option(canvas, control, checked=writing == self._written)
