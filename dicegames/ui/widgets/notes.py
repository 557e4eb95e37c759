"""A row of cards, each with a heading and a few lines to read."""

from collections.abc import Sequence

from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height


def draw_notes(canvas: Canvas, area: Area, notes: Sequence[tuple[str, str]]) -> None:
    columns = 2 if canvas.is_upright and len(notes) > 3 else len(notes)
    for (heading, note), card in zip(
        notes, area.grid(len(notes), columns, Gap.MEDIUM), strict=True
    ):
        canvas.panel(card, theme.CARD)
        top, body = card.inset(Gap.LARGE, Gap.MEDIUM).cut_top(Height.LINE, Gap.TINY)
        canvas.text(heading, top, theme.STRONG.inked(theme.GOLD))
        canvas.paragraph(note, body, theme.COMPACT)
