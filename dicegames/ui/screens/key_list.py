"""One page with all the keys."""

from dicegames.i18n import _, lazy
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.table.view import Views
from dicegames.ui.widgets.dialog import Page
from dicegames.ui.widgets.inline import KeyCap, row

_EVERYWHERE = {
    "tab shift+tab": lazy("Next or previous control"),
    "left up down right": lazy("Move between controls"),
    "enter space": lazy("Press the marked control"),
    "esc": lazy("Close, or go back"),
    "pageup pagedown": lazy("Turn the pages of a list"),
    "n": lazy("Next mistake in a review"),
    "f1": lazy("This page"),
    "f2": lazy("Sound on or off"),
    "f3": lazy("Full or reduced motion"),
    "f4": lazy("Language"),
    "f11": lazy("Full screen"),
}


class KeyList(Page):
    def __init__(self, views: Views) -> None:
        super().__init__()
        games = ((view.title, view.keys) for view in views.values())
        self._sections = [(lazy("Everywhere"), _EVERYWHERE), *games]

    def title(self) -> str:
        return _("Keys")

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        longest = max(len(keys) for _title, keys in self._sections)
        columns = area.columns(len(self._sections), Gap.HUGE)
        for (title, keys), column in zip(self._sections, columns, strict=True):
            heading, body = column.cut_top(Height.ROW)
            canvas.text(str(title), heading, theme.LABEL.inked(theme.GOLD))
            for (names, meaning), line in zip(keys.items(), body.rows(longest), strict=False):
                caps, rest = line.cut_left(Width.NAME + Gap.LARGE, Gap.SMALL)
                canvas.rule(line, theme.GRID)
                row(canvas, caps, [KeyCap(key, theme.CREAM) for key in names.split()], gap=Gap.TINY)
                canvas.paragraph(str(meaning), rest, theme.COMPACT, LEFT, CENTRE)
