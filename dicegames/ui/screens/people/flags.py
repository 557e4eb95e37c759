"""Pick a person's flag."""

from collections.abc import Sequence
from functools import partial

from dicegames.i18n import _, lazy
from dicegames.match import Player
from dicegames.storage import roster
from dicegames.storage.players import person_key
from dicegames.ui.engine.context import Context
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import FLAGS, BadgeSize, Gap, Height, Width
from dicegames.ui.screens.notices import tell_unchanged
from dicegames.ui.widgets.buttons import button_face
from dicegames.ui.widgets.dialog import Page
from dicegames.ui.widgets.sailors import sailors

_COLUMNS = 4
_NAMES = {
    # Translators: these eight describe flags.
    "square": lazy("Blue square"),
    "disc": lazy("Yellow disc"),
    "stripes": lazy("Teal stripes"),
    "chequers": lazy("Pink chequers"),
    "wedge": lazy("Orange wedge"),
    "diamond": lazy("Red diamond"),
    "cross": lazy("Green cross"),
    "saltire": lazy("Purple saltire"),
}


class FlagPicker(Page):
    def __init__(self, context: Context, person: Player, table: Sequence[Player] = ()) -> None:
        """Nobody can take a flag that someone else at their `table` has picked."""
        super().__init__()
        self._context, flags = context, context.store.flags
        others = [player for player in table if person_key(player) != person_key(person)]
        self._sailor = sailors([person, *others], flags)[0]
        self._taken = {flags.get(person_key(player)) for player in others}

    def title(self) -> str:
        if self._sailor.is_you:
            return _("Your flag")
        return _("{name}’s flag", name=self._sailor.short_name)

    def default_focus(self) -> str:
        return f"flag {self._sailor.flag.pattern}"

    def _pick(self, pattern: str) -> None:
        def picked(is_stored: bool) -> None:
            if not is_stored:
                tell_unchanged(self._context.navigator)

        self.leave()
        person = self._sailor.player
        self._context.store.ask(
            lambda store: store.change(roster.set_flag, person, pattern), picked
        )

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return Width.DIALOG, 2 * (BadgeSize.HUGE + Height.ROW) + Gap.HUGE

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        rows = area.cut_top(Gap.SMALL)[1].rows(len(FLAGS) // _COLUMNS, Gap.MEDIUM)
        cells = [cell for row in rows for cell in row.columns(_COLUMNS, Gap.MEDIUM)]
        for (pattern, flag), cell in zip(FLAGS.items(), cells, strict=True):
            is_theirs = flag == self._sailor.flag
            control = Control(
                f"flag {pattern}",
                str(_NAMES[pattern]),
                cell,
                partial(self._pick, pattern),
                role=Role.RADIO_BUTTON,
                checked=is_theirs,
                enabled=is_theirs or pattern not in self._taken,
            )
            style = theme.CHOSEN if is_theirs else theme.OPTION
            name, top = (
                button_face(canvas, control, style).inset(0, Gap.SMALL).cut_bottom(Height.LINE)
            )
            self._sailor._replace(flag=flag).draw(canvas, top.centre, Height.CARD)
            if control.enabled:
                canvas.text(control.name, name, style.text, CENTRE)
            else:
                canvas.text(_("Taken"), name, style.text.inked(theme.FADED), CENTRE)
