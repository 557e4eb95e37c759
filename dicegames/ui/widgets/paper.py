"""A sheet of ruled paper with a heading, as used for lists and tables."""

from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Colour, Gap, Height, Skin

PADDING = Gap.LARGE
HEADING = theme.SMALL_HEADING.inked(theme.INK)
INK = theme.BODY.inked(theme.INK)
BOLD = theme.STRONG.inked(theme.INK)
NAME = theme.COMPACT._replace(weight="bold", colour=theme.INK)
PENCIL = theme.NOTE.inked(theme.PENCIL)


def paper(canvas: Canvas, area: Area, head_height: float = Height.BUTTON) -> tuple[Area, Area]:
    """Draw the sheet, and return its head and its body."""
    canvas.panel(area, theme.SHEET)
    head, body = area.cut_top(head_height)
    end_band(canvas, head, theme.PAPER_BAND, top=True)
    return head, body


def titled_paper(canvas: Canvas, area: Area, title: str) -> Area:
    head, body = paper(canvas, area)
    canvas.text(title, head.inset(PADDING, 0), HEADING)
    return body


def end_band(canvas: Canvas, area: Area, colour: Colour, *, top: bool) -> None:
    """Colour the top or the bottom of a sheet, following its rounded corners."""
    canvas.panel(area, Skin(colour, radius=theme.SHEET.radius - 1))
    canvas.fill(area.rows(2)[top], colour)


def ruled(canvas: Canvas, area: Area, count: int) -> list[Area]:
    """Rule a sheet into rows."""
    rows = area.rows(count)
    for row in rows:
        canvas.rule(row, theme.PAPER_RULE)
    return rows


def link(canvas: Canvas, control: Control) -> None:
    """Declare a row that can be pressed. The caller writes on it."""
    radius = theme.PAPER_ROW.hovered.radius
    canvas.control(control._replace(radius=radius, ring_gap=0), theme.PAPER_ROW)


def text_button(canvas: Canvas, control: Control, *, is_dangerous: bool = False) -> None:
    link(canvas, control)
    ink = theme.PENCIL if not control.enabled else theme.RED_INK if is_dangerous else theme.BLUE_INK
    style = (BOLD if control.enabled else INK).inked(ink)
    canvas.text(control.name, control.area.inset(Gap.TINY, 0), style, CENTRE)


def empty_note(canvas: Canvas, area: Area, words: str) -> None:
    canvas.paragraph(
        words, area.inset(2 * PADDING, PADDING), theme.BODY.inked(theme.PENCIL), CENTRE, CENTRE
    )
