"""The score sheet, as the table, the results and the review show it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Vector2
from pygame.math import lerp

from dicegames.i18n import _, number
from dicegames.rules.yacht import BONUS_THRESHOLD, BOXES, UPPER_BOXES, Box, Sheet, YachtState
from dicegames.ui.engine.motion import ease_in_out, ease_out, phase
from dicegames.ui.games.yacht import words
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area, Point
from dicegames.ui.render.theme import Gap, Height, IconSize, Width
from dicegames.ui.widgets import paper
from dicegames.ui.widgets.inline import Icons, Piece, Words, row

_COLUMN_WIDTHS = {1: 128, 2: 88, 3: 88, 4: 80}
"""By the number of seats."""
_SHARE_OF_THE_WIDTH = {1: 0.46, 2: 0.46, 3: 0.475, 4: 0.475}
_BONUS_ROW = 1.15
"""As a multiple of a box's row."""
_SLOT = (76, Height.HEADING)
"""Where points are written in a cell."""
_POINTS = theme.SUBHEADING.inked(theme.INK)
_RULE = theme.SMALL.inked(theme.PENCIL)
_LANDS = 0.4
"""How far into its animation a score reaches its box, and the total starts to count."""


class Written(NamedTuple):
    """A score that was written."""

    seat: int
    box: Box
    points: int
    totals_before: tuple[int, ...]


def sheet_width(area: Area, seats: int) -> float:
    return area.w * _SHARE_OF_THE_WIDTH[seats]


def box_control(box: Box) -> str:
    return f"box {box}"


class SheetView(NamedTuple):
    state: YachtState
    names: Sequence[str]
    show_previews: bool = True
    take: Callable[[Box], object] | None = None
    """What pressing an empty box does, if anything."""
    edit: Callable[[Box], object] | None = None
    """What pressing any box does, instead."""
    advised: Box | None = None
    chances: Sequence[str] = ()
    latest: Written | None = None
    writing: float = 1
    """How far the animation of the latest score has come."""
    flies_from: Point = (0, 0)

    def draw(self, canvas: Canvas, area: Area) -> None:
        head, body = paper.paper(canvas, area)
        foot, body = body.cut_bottom(Height.BUTTON + Height.LINE * bool(self.chances))
        rows = body.rows([1] * 6 + [_BONUS_ROW] + [1] * 6)
        bonus = rows.pop(len(UPPER_BOXES))
        canvas.fill(bonus, theme.PAPER_BAND)
        if not self.state.over:
            column = self._split(area.cut_bottom(foot.h)[1])[1][self.state.seat]
            canvas.fill(column, theme.PAPER_ACTIVE)
            canvas.fill(column.cut_top(head.h)[0].cut_bottom(Gap.TINY)[0], theme.OCHRE)
        self._draw_names(canvas, head)
        self._draw_bonus(canvas, bonus)
        for box, line in zip(BOXES, rows, strict=True):
            self._draw_box(canvas, line, box)
        self._draw_totals(canvas, foot)
        if self.latest and self.writing < _LANDS:
            cell = self._split(rows[BOXES.index(self.latest.box)])[1][self.latest.seat]
            self._draw_flight(canvas, cell, self.latest.points)

    def _split(self, line: Area) -> tuple[Area, list[Area]]:
        """A row's label, and its cell for each seat."""
        seats = len(self.names)
        column = _COLUMN_WIDTHS[seats]
        cells, label = line.inset(Gap.MEDIUM, 0).cut_right(column * seats, Gap.TINY)
        return label, cells.columns(seats)

    def _draw_label(self, canvas: Canvas, area: Area, name: str, rule: str) -> None:
        if area.w >= Width.COLUMN:
            first, second = area.cut_left(Width.NAME, Gap.TINY)
            canvas.text(name, first, paper.BOLD)
        else:
            first, second = area.middle(area.w, Height.HEADING + Gap.TINY / 2).rows(2)
            canvas.text(name, first, theme.NOTE._replace(bold=True, colour=theme.INK))
        canvas.text(rule, second, _RULE)

    def _draw_names(self, canvas: Canvas, head: Area) -> None:
        label, cells = self._split(head)
        canvas.text(_("Score sheet"), label, paper.HEADING)
        for seat, (name, cell) in enumerate(zip(self.names, cells, strict=True)):
            if seat == self.state.seat and not self.state.over and len(cells) > 1:
                canvas.icon(
                    "down", (cell.centre[0], cell.y + Gap.SMALL), IconSize.MEDIUM, theme.INK
                )
            canvas.elided_text(name, cell.inset(Gap.TINY, 0), paper.NAME, CENTRE)

    def _draw_box(self, canvas: Canvas, line: Area, box: Box) -> None:
        state = self.state
        canvas.rule(line, theme.PAPER_RULE)
        if press := self.edit or (box in state.previews and self.take):
            written = state.sheet[box]
            control = Control(
                box_control(box),
                words.box_name(box),
                line,
                partial(press, box),
                value=number(state.previews[box] if written is None else written),
                advised=box == self.advised,
                group="boxes",
            )
            paper.link(canvas, control)
        label, cells = self._split(line)
        if box == self.advised:
            canvas.panel(line.inset(Gap.TINY, 0), theme.HINT_ROW)
            canvas.badge("hint", (line.x - Gap.TINY, line.centre[1]), theme.LILAC, theme.INK)
        self._draw_label(canvas, label, words.box_name(box), words.box_rule(box))
        for seat, cell in enumerate(cells):
            points = state.sheets[seat][box]
            slot = cell.inset(Gap.TINY).middle(*_SLOT)
            if points is not None:
                self._draw_points(canvas, slot, points, (seat, box))
            elif seat == state.seat and self.show_previews and state.dice:
                _draw_preview(canvas, slot, state.previews[box], starred=box in state.starred)

    def _draw_points(self, canvas: Canvas, slot: Area, points: int, at: tuple[int, Box]) -> None:
        if self.latest and at == self.latest[:2]:
            if self.writing < _LANDS:
                return
            canvas.panel(slot, theme.LATEST_SCORE)
        canvas.text(number(points), slot, _POINTS, CENTRE)

    def _draw_flight(self, canvas: Canvas, cell: Area, points: int) -> None:
        flown = ease_in_out(self.writing / _LANDS)
        centre = Vector2(self.flies_from).lerp(cell.centre, flown)
        canvas.panel(Area.around(centre, *_SLOT).inset(-Gap.TINY, -Gap.SMALL), theme.RIBBON)
        figure = canvas.text_picture(number(points), theme.FIGURE.inked(theme.BROWN_INK))
        canvas.place(figure, centre, zoom=lerp(0.9, 0.6, flown))

    def _draw_bonus(self, canvas: Canvas, line: Area) -> None:
        canvas.rule(line, theme.PAPER_RULE)
        label, cells = self._split(line)
        self._draw_label(canvas, label, _("Bonus"), words.bonus_rule())
        for sheet, cell in zip(self.state.sheets, cells, strict=True):
            _draw_bonus_progress(canvas, cell.inset(Gap.SMALL, 0).middle(*_SLOT), sheet)

    def _draw_totals(self, canvas: Canvas, foot: Area) -> None:
        paper.end_band(canvas, foot, theme.TOTAL_BAND, top=False)
        if self.chances:
            below, foot = foot.cut_bottom(Height.HEADING)
            self._draw_chances(canvas, below.moved(0, -Gap.TINY))
        label, cells = self._split(foot)
        canvas.text(_("Total"), label, theme.SUBHEADING)
        totals = self.state.scores
        before = self.latest.totals_before if self.latest else totals
        counted = ease_out(phase(self.writing, _LANDS, 1))
        for seat, cell in enumerate(cells):
            total = round(lerp(before[seat], totals[seat], counted))
            colour = theme.GOLD if seat == self.state.seat and not self.state.over else theme.CREAM
            canvas.text(number(total), cell, theme.HEADING.inked(colour), CENTRE)

    def _draw_chances(self, canvas: Canvas, line: Area) -> None:
        label, cells = self._split(line)
        canvas.text(_("Chance to win, with best play"), label, theme.NOTE)
        for chance, cell in zip(self.chances, cells, strict=True):
            canvas.text(chance, cell, theme.STRONG.inked(theme.SKY), CENTRE)


def _draw_preview(canvas: Canvas, slot: Area, points: int, *, starred: bool) -> None:
    if starred:
        canvas.panel(slot, theme.STARRED)
        star = Icons(["star"], theme.PAPER, IconSize.SMALL)
        pieces: list[Piece] = [star, Words(number(points), theme.LABEL)]
        row(canvas, slot, pieces, CENTRE, gap=Gap.TINY)
    else:
        colour = theme.BLUE_INK if points else theme.PENCIL
        canvas.panel(slot, theme.PREVIEW if points else theme.PREVIEW_OF_NOTHING)
        canvas.text(number(points), slot, theme.READING.inked(colour), CENTRE)


def _draw_bonus_progress(canvas: Canvas, area: Area, sheet: Sheet) -> None:
    bar, label = area.cut_bottom(Gap.TINY, Gap.TINY)
    reached = min(1, sheet.upper / BONUS_THRESHOLD)
    colour = theme.FELT if sheet.bonus_in_reach else theme.PAPER_GREY
    canvas.progress_bar(bar, reached, colour, theme.PAPER_TRACK)
    if sheet.bonus:
        canvas.text(f"+{number(sheet.bonus)}", label, _POINTS.inked(theme.GREEN_INK), CENTRE)
    elif not sheet.bonus_in_reach:
        canvas.text(number(0), label, _POINTS, CENTRE)
    else:
        progress = f"{number(sheet.upper)} / {number(BONUS_THRESHOLD)}"
        canvas.text(progress, label, paper.NAME, CENTRE)
