"""A row of cards, each with a heading and a few lines to read."""

from collections.abc import Sequence

from dicegames.ui import theme
from dicegames.ui.canvas import Canvas
from dicegames.ui.layout import Area


def draw_notes(canvas: Canvas, area: Area, notes: Sequence[tuple[str, str]]) -> None:
    for (heading, note), card in zip(notes, area.columns(len(notes), 12), strict=True):
        canvas.panel(card, theme.CARD)
        top, body = card.inset(16, 12).cut_top(26, 4)
        canvas.text(heading, top, theme.STRONG.inked(theme.GOLD))
        canvas.paragraph(note, body, theme.Type(16))
