"""One page with all the keys."""

from dicegames.i18n import _
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.ui import theme
from dicegames.ui.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.games import describe
from dicegames.ui.layout import Area
from dicegames.ui.widgets.dialog import Page
from dicegames.ui.widgets.inline import KeyCap, row

_ROWS = 10


class KeyList(Page):
    size = (1200, 600)

    def title(self) -> str:
        return _("Keys")

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        for (title, keys), column in zip(_sections().items(), area.columns(3, 32), strict=True):
            heading, body = column.cut_top(40)
            canvas.text(title, heading, theme.LABEL.inked(theme.GOLD))
            for (names, meaning), line in zip(keys.items(), body.rows(_ROWS), strict=False):
                caps, rest = line.cut_left(144, 8)
                canvas.rule(line, theme.GRID)
                row(canvas, caps, [KeyCap(name, theme.CREAM) for name in names.split()], gap=5)
                canvas.paragraph(meaning, rest, theme.Type(16), LEFT, CENTRE)


def _sections() -> dict[str, dict[str, str]]:
    return {
        _("Everywhere"): {
            "tab shift+tab": _("Next or previous control"),
            "left up down right": _("Move between controls"),
            "enter space": _("Press the marked control"),
            "esc": _("Close, or go back"),
            "pageup pagedown": _("Turn the pages of a list"),
            "f1": _("This page"),
            "f2": _("Sound on or off"),
            "f3": _("Full or reduced motion"),
            "f4": _("Language"),
            "f11": _("Full screen"),
        },
        describe(YACHT).title(): {
            "space r": _("Roll"),
            "1 2 3 4 5": _("Hold or release a die"),
            "tab up down": _("Go to a box"),
            "enter": _("Take that box"),
            "h": _("Hint"),
            "u ctrl+z": _("Undo"),
            "g": _("Scoring guide"),
            "left right": _("Step through a review"),
        },
        describe(SHIP).title(): {
            "space enter r": _("Roll"),
            "k": _("Keep cargo"),
            "h": _("Hint"),
            "g": _("Rules"),
        },
    }
