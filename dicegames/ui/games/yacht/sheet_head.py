"""The head of the score sheet: who has each column, and their chances."""

from collections.abc import Sequence

from dicegames.i18n import _
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import BadgeSize, Gap, Height, IconSize, Skin, Width
from dicegames.ui.table.advice import Chance
from dicegames.ui.widgets import paper
from dicegames.ui.widgets.sailors import Sailor

HEIGHT = BadgeSize.MEDIUM + Height.LINE + Gap.SMALL
_USUAL_COLUMNS = {1: 128, 2: 88, 3: 84, 4: 72}
"""By the number of seats."""


def column_widths(canvas: Canvas, sailors: Sequence[Sailor], room: float) -> list[float]:
    """A column grows for its name while there is room, and the longest names give way first."""
    usual = _USUAL_COLUMNS[len(sailors)] * (1.5 if canvas.is_upright and room > Width.COLUMN else 1)
    wanted = [max(usual, canvas.width(each.name, paper.NAME) + Gap.MEDIUM) for each in sailors]
    widths = [0.0] * len(wanted)
    for done, seat in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[seat] = min(wanted[seat], (room - sum(widths)) / (len(wanted) - done))
    return widths


def draw_sailor(canvas: Canvas, cell: Area, sailor: Sailor, *, is_up: bool) -> None:
    name, top = cell.inset(0, Gap.TINY).cut_bottom(Height.LINE)
    sailor.draw(canvas, top.centre, BadgeSize.MEDIUM)
    canvas.elided_text(sailor.name, name.inset(Gap.TINY, 0), paper.NAME, CENTRE)
    if is_up:
        pointer = top.moved(-BadgeSize.MEDIUM / 2 - Gap.SMALL, 0).centre
        canvas.icon("pointer", pointer, IconSize.MEDIUM, theme.INK)


def draw_chances(
    canvas: Canvas, area: Area, sailors: Sequence[Sailor], chances: Sequence[Chance]
) -> None:
    """One bar, with a part in each player's colour. The least part still holds its figure."""
    caption, bar = (
        area.cut_right(Gap.SMALL)[1].middle(area.w, Height.BUTTON + Gap.TINY).rows([3, 4])
    )
    canvas.text(_("Chance to win, with best play"), caption, theme.SMALL.inked(theme.INK))
    spare = bar.w - len(chances) * Height.ROW
    parts = bar.columns([Height.ROW + spare * chance.share for chance in chances], Gap.TINY / 2)
    for sailor, chance, part in zip(sailors, chances, parts, strict=True):
        canvas.panel(part, Skin(sailor.flag.deep, radius=Gap.SMALL))
        canvas.text(
            chance.text, part, theme.NOTE._replace(weight="bold", colour=theme.CREAM), CENTRE
        )
