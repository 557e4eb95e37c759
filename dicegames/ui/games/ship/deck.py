"""The slots of the ship, the captain and the crew, and the hold for the cargo."""

from collections.abc import Sequence

from dicegames.i18n import _, number
from dicegames.rules.ship import ROLE_FACES
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.layout import Area, Point
from dicegames.ui.render.theme import DieSize, Gap, Height, IconSize
from dicegames.ui.widgets.inline import Icons, Piece, Words, row

HOLD_WIDTH = 240
HEIGHT = Height.BUTTON + DieSize.SLOT + Height.HEADING + 2 * Gap.TINY
_ICONS = ("ship", "wheel", "anchor")


def draw_deck(canvas: Canvas, area: Area, found: int, cargo: int) -> Sequence[Point]:
    """Returns where the dice go: the three roles, then the two of the cargo."""
    hold, rest = area.cut_right(HOLD_WIDTH, Gap.LARGE)
    names = (_("Ship"), _("Captain"), _("Crew"))
    slots = []
    for role, well in enumerate(rest.columns(len(ROLE_FACES), Gap.LARGE)):
        canvas.panel(well, theme.WELL)
        top, middle, label = _bands(well)
        slot = middle.middle(DieSize.SLOT, DieSize.SLOT)
        pieces: list[Piece] = [Words(names[role], theme.STRONG)]
        if role < found:
            canvas.panel(slot, theme.HELD_RING)
            pieces.insert(0, Icons(["check"], theme.CREAM, IconSize.SMALL))
        else:
            canvas.panel(slot, theme.VACANCY)
            canvas.text(number(ROLE_FACES[role]), slot, theme.FIGURE.inked(theme.MIST), CENTRE)
        canvas.icon(
            _ICONS[role], top.centre, IconSize.LARGE, theme.GOLD if role < found else theme.MIST
        )
        row(canvas, label, pieces, CENTRE, gap=Gap.TINY)
        slots.append(slot.centre)

    canvas.panel(hold, theme.HOLD)
    top, middle, label = _bands(hold)
    if cargo:
        canvas.text(number(cargo), top, theme.FIGURE.inked(theme.GOLD), CENTRE)
    canvas.text(_("Cargo"), label, theme.STRONG, CENTRE)
    return slots + [half.centre for half in middle.inset(Gap.TINY, 0).columns(2)]


def _bands(well: Area) -> list[Area]:
    return well.inset(Gap.SMALL, Gap.TINY).rows([Height.BUTTON, DieSize.SLOT, Height.HEADING])
