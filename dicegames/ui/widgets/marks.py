"""The mark that a hint puts on a die or a button."""

from dicegames.ui import theme
from dicegames.ui.canvas import Canvas
from dicegames.ui.layout import Area


def mark_as_hinted(canvas: Canvas, area: Area) -> None:
    canvas.panel(area, theme.HINT_RING)
    canvas.badge("hint", (area.right - 8, area.y + 8), theme.LILAC, theme.INK)
