"""The score sheet, as the table, the results and the review show it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple, Self

from pygame import Vector2
from pygame.math import lerp

from dicegames.i18n import _, number
from dicegames.rules.yacht import UPPER_BOXES, Box, Sheet, YachtState
from dicegames.ui.engine.motion import DONE, Clock, Tween, ease_in_out, ease_out
from dicegames.ui.games.yacht import sheet_head, words
from dicegames.ui.games.yacht.reading import read_sheet
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area, Point
from dicegames.ui.render.theme import Gap, Height, IconSize, TextStyle, Width
from dicegames.ui.table.advice import Chance
from dicegames.ui.widgets import paper
from dicegames.ui.widgets.inline import Icons, Piece, Words, row
from dicegames.ui.widgets.sailors import Sailor

_SHARE_OF_THE_WIDTH = {1: 0.46, 2: 0.46, 3: 0.475, 4: 0.475}
_NARROWEST_LABEL = 212
_TWO_LINES = Height.HEADING + Gap.TINY
_FOOT = Height.ROW + Gap.TINY
_SLOT = (76, Height.HEADING)
"""Where points are written in a cell."""
_POINTS = theme.SUBHEADING.inked(theme.INK)
_RULE = theme.SMALL.inked(theme.PENCIL)
_JOKER_RULE = _RULE._replace(weight="bold", colour=theme.GREEN_INK)
_FLIGHT_SECONDS, _COUNT_SECONDS = 0.36, 0.54


class ScoreMotion(NamedTuple):
    """The newest score flies to its box, and then the total counts up."""

    clock: Clock
    flight: Tween = DONE
    counting: Tween = DONE

    @classmethod
    def begin(cls, clock: Clock) -> Self:
        return cls(
            clock, clock.tween(_FLIGHT_SECONDS), clock.tween(_COUNT_SECONDS, _FLIGHT_SECONDS)
        )

    @property
    def flown(self) -> float:
        return self.clock.progress(self.flight)


class Written(NamedTuple):
    """A score that was written."""

    seat: int
    box: Box
    points: int
    totals_before: tuple[int, ...]


def sheet_width(area: Area, seats: int) -> float:
    return area.w * _SHARE_OF_THE_WIDTH[seats]


def sheet_height(state: YachtState, *, is_pressed: bool = True) -> float:
    """A row that can be pressed needs more."""
    row_height = Height.HEADING + Gap.TINY if is_pressed else Height.LINE + Gap.TINY
    return sheet_head.HEIGHT + (state.variant.turns + 1) * (row_height + Gap.TINY / 8) + _FOOT


def box_control(box: Box) -> str:
    return f"box {box}"


class SheetView(NamedTuple):
    state: YachtState
    sailors: Sequence[Sailor]
    show_previews: bool = True
    take: Callable[[Box], object] | None = None
    """What pressing an empty box does, if anything."""
    edit: Callable[[Box], object] | None = None
    """What pressing any box does, instead."""
    advised: Box | None = None
    chances: Sequence[Chance] = ()
    latest: Sequence[Written] = ()
    """Each player's last score. The newest of all comes first."""
    writing: ScoreMotion = ScoreMotion(Clock())
    flies_from: Point = (0, 0)
    widths: Sequence[float] = ()
    """Of the columns. `draw` works them out."""

    def draw(self, canvas: Canvas, area: Area) -> None:
        unread = self.state if self.show_previews else self.state.opening
        canvas.speech.describe(area, partial(read_sheet, unread, self.sailors))
        room = area.w - _NARROWEST_LABEL - 2 * Gap.MEDIUM
        self._replace(widths=sheet_head.column_widths(canvas, self.sailors, room))._draw(
            canvas, area
        )

    def _draw(self, canvas: Canvas, area: Area) -> None:
        head, body = paper.paper(canvas, area, sheet_head.HEIGHT)
        foot, body = body.cut_bottom(_FOOT)
        boxes = list(self.state.variant.boxes)
        rows = body.rows(len(boxes) + 1)
        bonus = rows.pop(len(UPPER_BOXES))
        canvas.fill(bonus, theme.PAPER_BAND)
        if not self.state.over:
            column = self._split(area.cut_bottom(foot.h)[1])[1][self.state.seat]
            canvas.fill(column, self.sailors[self.state.seat].flag.tint)
        self._draw_head(canvas, head)
        self._draw_bonus(canvas, bonus)
        for box, line in zip(boxes, rows, strict=True):
            self._draw_box(canvas, line, box)
        self._draw_foot(canvas, foot)
        if self.latest and self.writing.flown < 1:
            seat, box, points, _totals = self.latest[0]
            self._draw_flight(canvas, self._split(rows[boxes.index(box)])[1][seat], points)

    def _split(self, line: Area) -> tuple[Area, list[Area]]:
        """A row's label, and its cell for each seat."""
        cells, label = line.inset(Gap.MEDIUM, 0).cut_right(sum(self.widths), Gap.TINY)
        lefts = accumulate(self.widths, initial=cells.x)
        return label, [Area(x, line.y, w, line.h) for x, w in zip(lefts, self.widths, strict=False)]

    @property
    def _shows_previews(self) -> bool:
        return self.show_previews and bool(self.state.dice)

    def _draw_label(
        self, canvas: Canvas, area: Area, name: str, rule: str, style: TextStyle = _RULE
    ) -> None:
        if area.w >= Width.COLUMN:
            first, second = area.cut_left(Width.NAME, Gap.TINY)
            canvas.text(name, first, paper.BOLD)
        elif area.h < _TWO_LINES:
            canvas.text(name, area, paper.BOLD)
            return
        else:
            first, second = area.middle(area.w, _TWO_LINES).rows(2)
            canvas.text(name, first, theme.NOTE._replace(weight="bold", colour=theme.INK))
        canvas.text(rule, second, style)

    def _draw_head(self, canvas: Canvas, head: Area) -> None:
        label, cells = self._split(head)
        if self.chances:
            sheet_head.draw_chances(canvas, label, self.sailors, self.chances)
        else:
            canvas.text(_("Score sheet"), label, paper.HEADING)
        for seat, (sailor, cell) in enumerate(zip(self.sailors, cells, strict=True)):
            is_up = seat == self.state.seat and not self.state.over and len(cells) > 1
            sheet_head.draw_sailor(canvas, cell, sailor, is_up=is_up)

    def _draw_box(self, canvas: Canvas, line: Area, box: Box) -> None:
        state, name = self.state, words.box_name(box)
        canvas.rule(line, theme.PAPER_RULE)
        if press := self.edit or (box in state.previews and self.take):
            written = state.sheet[box]
            control = Control(
                box_control(box),
                name,
                line,
                partial(press, box),
                value=number(state.previews.get(box, 0) if written is None else written),
                advised=box == self.advised,
                group="boxes",
                takes_space=False,
            )
            paper.link(canvas, control)
        label, cells = self._split(line)
        canvas.speech.skip(line.cut_left(label.right - line.x)[1])
        if box == self.advised:
            canvas.panel(line.inset(Gap.TINY, 0), theme.HINT_ROW)
            canvas.badge("hint", (line.x - Gap.TINY, line.centre[1]), theme.LILAC, theme.INK)
        if self._shows_previews and state.is_joker and box in state.previews:
            self._draw_label(canvas, label, name, words.joker_rule(state, box), _JOKER_RULE)
        else:
            self._draw_label(canvas, label, name, words.box_rule(state.variant, box))
        for seat, cell in enumerate(cells):
            points = state.sheets[seat][box]
            slot = cell.inset(Gap.TINY).middle(*_SLOT)
            if points is not None:
                self._draw_points(canvas, slot, points, (seat, box))
            elif seat == state.seat and self._shows_previews:
                self._draw_preview(canvas, slot, box)

    def _draw_preview(self, canvas: Canvas, slot: Area, box: Box) -> None:
        points = self.state.previews.get(box)
        if points is None:  # It is closed to a joker.
            canvas.icon("cross", slot.centre, IconSize.TINY, theme.PENCIL)
            return
        if self.take or self.edit:
            canvas.panel(slot, theme.EMPTY_BOX if points else theme.EMPTY_BOX_FOR_NOTHING)
        colour = theme.BLUE_INK if points else theme.PENCIL
        canvas.text(number(points), slot, theme.READING.inked(colour), CENTRE)
        if box in self.state.starred:
            star = slot.cut_left(IconSize.SMALL + Gap.SMALL)[0]
            canvas.icon("star", star.centre, IconSize.TINY, theme.PENCIL)

    def _draw_points(self, canvas: Canvas, slot: Area, points: int, at: tuple[int, Box]) -> None:
        if self.latest and at == self.latest[0][:2] and self.writing.flown < 1:
            return
        seat, box = at
        if box is Box.YACHT and (extra := self.state.sheets[seat].extra):
            both = [Words(number(points), _POINTS), Words(f"+{number(extra)}", _JOKER_RULE)]
            row(canvas, slot.inset(-Gap.TINY, 0), both, CENTRE, gap=Gap.TINY / 2)
        else:
            canvas.text(number(points), slot, _POINTS, CENTRE)
        if any(at == written[:2] for written in self.latest):
            underline = slot.middle(Height.HEADING, slot.h).cut_bottom(Gap.TINY)[0]
            skin = theme.LATEST_SCORE._replace(fill=self.sailors[seat].flag.colour)
            canvas.panel(underline.moved(0, Gap.TINY / 4), skin)

    def _draw_flight(self, canvas: Canvas, cell: Area, points: int) -> None:
        flown = ease_in_out(self.writing.flown)
        centre = Vector2(self.flies_from).lerp(cell.centre, flown)
        canvas.panel(Area.around(centre, *_SLOT).inset(-Gap.TINY, -Gap.SMALL), theme.FLYING_SCORE)
        figure = canvas.text_picture(number(points), theme.FIGURE.inked(theme.BROWN_INK))
        canvas.place(figure, centre, zoom=lerp(0.9, 0.6, flown))

    def _draw_bonus(self, canvas: Canvas, line: Area) -> None:
        canvas.rule(line, theme.PAPER_RULE)
        label, cells = self._split(line)
        self._draw_label(canvas, label, _("Bonus"), words.bonus_rule(self.state.variant))
        for sheet, cell in zip(self.state.sheets, cells, strict=True):
            _draw_bonus_progress(canvas, cell.inset(Gap.SMALL, 0).middle(*_SLOT), sheet)

    def _draw_foot(self, canvas: Canvas, foot: Area) -> None:
        paper.end_band(canvas, foot, theme.TOTAL_BAND, top=False)
        label, cells = self._split(foot)
        taken = canvas.text(_("Total"), label, theme.SMALL_HEADING)
        if self._shows_previews and self.state.starred:
            star, legend = label.cut_left(taken.w, Gap.LARGE)[1].cut_left(IconSize.TINY, Gap.TINY)
            canvas.icon("star", star.centre, IconSize.TINY, theme.MIST)
            canvas.paragraph(_("Pays most now, not always best"), legend, theme.SMALL, LEFT, CENTRE)
        canvas.animate(self.writing.clock, partial(self._draw_totals, cells=cells))

    def _draw_totals(self, canvas: Canvas, cells: Sequence[Area]) -> None:
        totals = self.state.scores
        before = self.latest[0].totals_before if self.latest else totals
        counted = ease_out(self.writing.clock.progress(self.writing.counting))
        for seat, cell in enumerate(cells):
            total = round(lerp(before[seat], totals[seat], counted))
            colour = theme.GOLD if seat == self.state.seat and not self.state.over else theme.CREAM
            canvas.text(number(total), cell, theme.HEADING.inked(colour), CENTRE)


def _draw_bonus_progress(canvas: Canvas, area: Area, sheet: Sheet) -> None:
    bar, label = area.cut_bottom(Gap.TINY, Gap.TINY)
    threshold = sheet.variant.bonus_threshold
    reached = min(1, sheet.upper / threshold)
    colour = theme.FELT if sheet.bonus_in_reach else theme.PAPER_GREY
    canvas.progress_bar(bar, reached, colour, theme.PAPER_TRACK)
    if sheet.bonus:
        canvas.text(f"+{number(sheet.bonus)}", label, _POINTS.inked(theme.GREEN_INK), CENTRE)
        return
    progress = f"{number(sheet.upper)} / {number(threshold)}"
    if sheet.bonus_in_reach:
        canvas.text(progress, label, paper.NAME, CENTRE)
    else:
        pieces: list[Piece] = [
            Icons(["cross"], theme.RED_INK, IconSize.TINY),
            Words(progress, paper.PENCIL),
        ]
        row(canvas, label.inset(-Gap.SMALL, 0), pieces, CENTRE, gap=Gap.TINY / 2)
