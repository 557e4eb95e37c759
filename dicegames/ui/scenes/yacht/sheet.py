"""The score sheet, as the table, the results and the review show it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from dicegames.i18n import _, number
from dicegames.rules.yacht import BONUS_THRESHOLD, BOXES, UPPER_BOXES, Box, Sheet, YachtState
from dicegames.ui import theme, words
from dicegames.ui.canvas import CENTRE, Canvas
from dicegames.ui.control import Control
from dicegames.ui.layout import Area, Point
from dicegames.ui.motion import ease_in_out, ease_out, mix, mix_points, phase
from dicegames.ui.theme import Skin, Type
from dicegames.ui.widgets import paper
from dicegames.ui.widgets.inline import Icons, Piece, Words, row

_COLUMN_WIDTHS = {1: 128, 2: 90, 3: 90, 4: 80}
_NAME_WIDTH, _RULE_WIDTH = 124, 214
_POINTS = Type(21, bold=True, colour=theme.INK)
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
    return area.w * (0.46 if seats < 3 else 0.475)


def box_control(box: Box) -> str:
    return f"box {box}"


class SheetView(NamedTuple):
    state: YachtState
    names: Sequence[str]
    show_previews: bool = True
    take: Callable[[Box], object] | None = None
    """What pressing an empty box does, if anything."""
    hinted: Box | None = None
    latest: Written | None = None
    writing: float = 1
    """How far the animation of the latest score has come."""
    flies_from: Point = (0, 0)

    def draw(self, canvas: Canvas, area: Area) -> None:
        head, body = paper.paper(canvas, area, 52)
        foot, body = body.cut_bottom(52)
        rows = body.rows([1] * 6 + [1.15] + [1] * 6)
        bonus = rows.pop(len(UPPER_BOXES))
        canvas.fill(bonus, theme.PAPER_BAND)
        if not self.state.over:
            column = self._split(area.cut_bottom(foot.h)[1])[1][self.state.seat]
            canvas.fill(column, theme.PAPER_ACTIVE)
            canvas.fill(column.cut_top(head.h)[0].cut_bottom(3)[0], theme.OCHRE)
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
        cells, label = line.inset(14, 0).cut_right(_COLUMN_WIDTHS[seats] * seats, 4)
        return label, cells.columns(seats)

    def _draw_label(self, canvas: Canvas, area: Area, name: str, rule: str) -> None:
        if area.w >= _NAME_WIDTH + _RULE_WIDTH:
            first, second = area.cut_left(_NAME_WIDTH, 6)
            canvas.text(name, first, paper.BOLD)
        else:
            first, second = area.middle(area.w, 34).rows(2)
            canvas.text(name, first, paper.BOLD._replace(size=15))
        canvas.text(rule, second, _RULE)

    def _draw_names(self, canvas: Canvas, head: Area) -> None:
        label, cells = self._split(head)
        canvas.text(_("Score sheet"), label, paper.HEADING)
        for seat, (name, cell) in enumerate(zip(self.names, cells, strict=True)):
            if seat == self.state.seat and not self.state.over and len(cells) > 1:
                canvas.icon("down", (cell.centre[0], cell.y + 8), 20, theme.INK)
            canvas.name(name, cell.inset(3, 0), paper.BOLD._replace(size=16), CENTRE)

    def _draw_box(self, canvas: Canvas, line: Area, box: Box) -> None:
        state = self.state
        canvas.rule(line, theme.PAPER_RULE)
        if self.take and box in state.previews:
            take = partial(self.take, box)
            control = Control(box_control(box), line, take, group="boxes", radius=6, ring_gap=0)
            canvas.control(control, theme.PAPER_ROW)
        label, cells = self._split(line)
        if box == self.hinted:
            canvas.panel(line.inset(3, 1), theme.HINT_ROW)
            canvas.badge("hint", (line.x - 4, line.centre[1]), theme.LILAC, theme.INK)
        self._draw_label(canvas, label, words.box_name(box), words.box_rule(box))
        for seat, cell in enumerate(cells):
            points = state.sheets[seat][box]
            slot = cell.middle(min(cell.w - 14, 76), 30)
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
        centre = mix_points(self.flies_from, cell.centre, flown)
        canvas.panel(Area.around(centre, 84, 48), theme.RIBBON)
        lettering = canvas.lettering(number(points), theme.FIGURE.inked(theme.BROWN_INK))
        canvas.place(lettering, centre, zoom=mix(0.9, 0.6, flown))

    def _draw_bonus(self, canvas: Canvas, line: Area) -> None:
        canvas.rule(line, theme.PAPER_RULE)
        label, cells = self._split(line)
        self._draw_label(canvas, label, _("Bonus"), words.bonus_rule())
        for sheet, cell in zip(self.state.sheets, cells, strict=True):
            _draw_bonus_progress(canvas, cell.middle(min(cell.w - 14, 84), 32), sheet)

    def _draw_totals(self, canvas: Canvas, foot: Area) -> None:
        paper.end_band(canvas, foot, theme.TOTAL_BAND, top=False)
        label, cells = self._split(foot)
        canvas.text(_("Total"), label, theme.SUBHEADING)
        totals = self.state.scores
        before = self.latest.totals_before if self.latest else totals
        counted = ease_out(phase(self.writing, _LANDS, 1))
        for seat, cell in enumerate(cells):
            total = round(mix(before[seat], totals[seat], counted))
            colour = theme.GOLD if seat == self.state.seat and not self.state.over else theme.CREAM
            canvas.text(number(total), cell, Type(28, bold=True, colour=colour), CENTRE)


def _draw_preview(canvas: Canvas, slot: Area, points: int, *, starred: bool) -> None:
    if starred:
        canvas.panel(slot, Skin(theme.BLUE_INK, radius=8))
        pieces: list[Piece] = [Icons(["star"], theme.PAPER, 17), Words(number(points), theme.LABEL)]
        row(canvas, slot, pieces, CENTRE, gap=4)
    else:
        colour = theme.BLUE_INK if points else theme.PENCIL
        outline = colour if points else colour + "60"
        canvas.panel(slot, Skin(border=outline, radius=8, dashed=True))
        canvas.text(number(points), slot, Type(18, colour=colour), CENTRE)


def _draw_bonus_progress(canvas: Canvas, area: Area, sheet: Sheet) -> None:
    bar, label = area.cut_bottom(6, 2)
    canvas.panel(bar, theme.PROGRESS_TRACK)
    reached = min(1, sheet.upper / BONUS_THRESHOLD)
    skin = theme.PROGRESS if sheet.bonus_in_reach else theme.PROGRESS_IN_VAIN
    canvas.panel(bar._replace(w=bar.w * reached), skin)
    if sheet.bonus:
        canvas.text(f"+{number(sheet.bonus)}", label, _POINTS.inked(theme.GREEN_INK), CENTRE)
    elif not sheet.bonus_in_reach:
        canvas.text(number(0), label, _POINTS, CENTRE)
    else:
        progress = f"{number(sheet.upper)} / {number(BONUS_THRESHOLD)}"
        canvas.text(progress, label, paper.BOLD._replace(size=16), CENTRE)
