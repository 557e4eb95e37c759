"""The posts of the ship, the captain and the crew, and the hold for the cargo."""

from dicegames.i18n import _, number
from dicegames.rules.ship import ROLE_FACES
from dicegames.ui import theme
from dicegames.ui.canvas import CENTRE, Canvas
from dicegames.ui.layout import Area, Point
from dicegames.ui.widgets.inline import Icons, Piece, Words, row

HOLD_WIDTH = 240
_ICONS = ("ship", "wheel", "anchor")
_SLOT = theme.DIE_SIZE + 18


def draw_posts(canvas: Canvas, area: Area, found: int, cargo: int) -> list[Point]:
    """Returns where the dice go: the three roles, then the two of the cargo."""
    hold, rest = area.cut_right(HOLD_WIDTH, 18)
    names = (_("Ship"), _("Captain"), _("Crew"))
    slots = []
    for role, post in enumerate(rest.columns(len(ROLE_FACES), 14)):
        canvas.panel(post, theme.WELL)
        top, middle, label = _bands(post)
        slot = middle.middle(_SLOT, _SLOT)
        pieces: list[Piece] = [Words(names[role], theme.STRONG)]
        if role < found:
            canvas.panel(slot, theme.HELD_RING)
            pieces.insert(0, Icons(["check"], theme.CREAM, 16))
        else:
            canvas.panel(slot, theme.VACANCY)
            canvas.text(number(ROLE_FACES[role]), slot, theme.FIGURE.inked(theme.MIST), CENTRE)
        canvas.icon(_ICONS[role], top.centre, 38, theme.GOLD if role < found else theme.MIST)
        row(canvas, label, pieces, CENTRE, gap=5)
        slots.append(slot.centre)

    canvas.panel(hold, theme.HOLD)
    top, middle, label = _bands(hold)
    if cargo:
        canvas.text(number(cargo), top, theme.FIGURE.inked(theme.GOLD), CENTRE)
    canvas.text(_("Cargo"), label, theme.STRONG, CENTRE)
    return slots + [half.centre for half in middle.inset(4, 0).columns(2)]


def _bands(post: Area) -> list[Area]:
    return post.inset(8, 6).rows([48, _SLOT + 6, 30])
