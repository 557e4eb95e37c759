"""The slots in the tray for the ship, the captain and the crew."""

from dicegames.i18n import _, number
from dicegames.rules.ship import ROLE_FACES
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.layout import Area, Point
from dicegames.ui.render.theme import DieSize, Gap, Height, IconSize
from dicegames.ui.widgets.inline import Icons, Piece, Words, row

_LABEL = Height.HEADING + Gap.TINY
WIDTH = len(ROLE_FACES) * (DieSize.SLOT + Gap.TINY)


def _wells(area: Area) -> list[tuple[Area, Area, Area]]:
    """Each whole, its slot and its label."""
    wells = area.middle(area.w, DieSize.SLOT + _LABEL).columns(len(ROLE_FACES), Gap.SMALL)
    return [(well, *well.cut_top(DieSize.SLOT)) for well in wells]


def slots(area: Area) -> list[Point]:
    return [slot.centre for _well, slot, _label in _wells(area)]


def draw_deck(canvas: Canvas, area: Area, found: int) -> None:
    canvas.speech.skip(area)  # The status says which have been found.
    names = (_("Ship"), _("Captain"), _("Crew"))
    for role, (well, slot, label) in enumerate(_wells(area)):
        canvas.panel(well, theme.WELL)
        pieces: list[Piece] = [Words(names[role], theme.STRONG)]
        if role < found:
            pieces.insert(0, Icons(["check"], theme.GOLD, IconSize.SMALL))
        else:
            canvas.panel(slot.inset(Gap.MEDIUM), theme.VACANCY)
            canvas.text(number(ROLE_FACES[role]), slot, theme.FIGURE.inked(theme.MIST), CENTRE)
        row(canvas, label, pieces, CENTRE, gap=Gap.TINY)
