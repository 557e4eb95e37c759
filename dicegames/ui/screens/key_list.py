"""One page with all the keys."""

from collections.abc import Mapping

from dicegames import i18n
from dicegames.i18n import Lazy, _, lazy
from dicegames.ui.engine.context import Navigator
from dicegames.ui.input.keymap import Keymap, key_label
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.table.view import Views
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.dialog import Page
from dicegames.ui.widgets.inline import KeyCap, natural_width, row

EVERYWHERE = {
    "tab shift+tab": lazy("Next or previous control"),
    "left up down right": lazy("Move between controls"),
    "enter space": lazy("Press the marked control"),
    "esc": lazy("Close, or go back"),
    "pageup pagedown": lazy("Turn the pages of a list"),
    "n": lazy("Next mistake in a review"),
    "t": lazy("Try it again"),
    "a": lazy("All players in a review"),
    "f1": lazy("List of keys"),
    "f2": lazy("Sound on or off"),
    "f3": lazy("Full or reduced motion"),
    "f4": lazy("Language"),
    "f11 alt+enter": lazy("Full screen"),
}
FOR_A_SCREEN_READER = {
    "i": lazy("Read the dice"),
    "o": lazy("Read the sheet or the rounds"),
    "p": lazy("Read the standings"),
    "l": lazy("Read the whole screen"),
}
_ON_A_PAD = {"enter space": "enter", "1 2 3 4 5": "left right enter"}


class KeyList(Page):
    def __init__(self, navigator: Navigator, views: Views) -> None:
        super().__init__()
        self._navigator = navigator
        first, *others = ((view.title, view.keys) for view in views.values())
        reader = (lazy("With a screen reader"), FOR_A_SCREEN_READER)
        self._columns: list[list[tuple[Lazy, Mapping[str, Lazy]]]] = [
            [(lazy("Everywhere"), EVERYWHERE)],
            [first, reader],
            others,
        ]

    def title(self) -> str:
        return _("Keys")

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        columns = self._columns
        if canvas.is_upright:
            columns = [columns[0] + columns[2], columns[1]]
        lengths = [sum(1 + len(keys) for _title, keys in sections) for sections in columns]
        cells = area.columns(len(columns), Gap.HUGE)
        for sections, column in zip(columns, cells, strict=True):
            lines = iter(column.rows(max(lengths)))
            for title, keys in sections:
                listed = [(caps, str(job)) for names, job in keys.items() if (caps := _caps(names))]
                if listed:
                    canvas.text(str(title), next(lines), theme.LABEL.inked(theme.GOLD))
                for caps, job in listed:
                    _draw_line(canvas, next(lines), caps, job)
        change = cells[-1].cut_bottom(Height.ROW)[0]
        button(
            canvas, Control("change keys", _("Change keys"), change, self._navigator.key_changes)
        )


def _caps(names: str) -> list[KeyCap]:
    """Several keys may have the same button of a gamepad, or none."""
    names = _ON_A_PAD.get(names, names) if Keymap.pad else names
    keys = {key_label(key) if Keymap.pad else key: key for key in names.split()}
    return [KeyCap(key, theme.CREAM) for label, key in keys.items() if label]


def _draw_line(canvas: Canvas, line: Area, caps: list[KeyCap], meaning: str) -> None:
    width = max(Width.NAME + Gap.LARGE, natural_width(canvas, caps, Gap.TINY))
    keys, rest = line.cut_left(width, Gap.SMALL)
    canvas.rule(line, theme.GRID)
    row(canvas, keys, caps, gap=Gap.TINY)
    canvas.paragraph(meaning, rest, theme.COMPACT, LEFT, CENTRE)
    labels = [key_label(cap.key) for cap in caps]
    canvas.speech.describe(line, lambda: words.labelled(meaning, i18n.comma_list(labels)))
