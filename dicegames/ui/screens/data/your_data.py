"""Where the player's data is, and what can be done with it."""

from functools import partial

from dicegames.i18n import _, lazy
from dicegames.storage import backups
from dicegames.storage.schema import FILE_NAME
from dicegames.storage.store import Store
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.control import Action, Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.screens.data import transfers
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.chart import titled_card
from dicegames.ui.widgets.dialog import Answer, Question


class YourData(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    def title(self) -> str:
        return _("Your data")

    def default_focus(self) -> str:
        return "export"

    def draw(self, canvas: Canvas, area: Area) -> None:
        page = area.middle(Width.SHEET, 5 * Height.CARD)
        where, card = page.rows([3, 5], Gap.LARGE)
        self._draw_where(canvas, where)
        rows: list[tuple[str, str, str, Action]] = [
            (
                "export",
                _("Export"),
                _("Write all your games to a text file, to keep or to take to another computer."),
                partial(transfers.choose_export, self.context),
            ),
            (
                "import",
                _("Import"),
                _(
                    "Add the games of an export, a backup or another computer’s data file. "
                    "You can also drop the file on this window."
                ),
                partial(transfers.choose_import, self.context),
            ),
            (
                "clear",
                _("Clear history"),
                _("Delete all past games, and the backups too."),
                self._ask_to_clear,
            ),
        ]
        canvas.panel(card, theme.CARD)
        lines = card.inset(Gap.LARGE, Gap.SMALL).rows(len(rows))
        for line in lines[1:]:
            canvas.rule(line, theme.GRID)
        for (control_id, name, note, action), line in zip(rows, lines, strict=True):
            left, right = line.middle(line.w, Height.BUTTON).columns([1, 3], Gap.HUGE)
            button(canvas, Control(control_id, name, left, action))
            canvas.paragraph(note, right, theme.QUIET, LEFT, CENTRE)

    def _draw_where(self, canvas: Canvas, area: Area) -> None:
        body = titled_card(canvas, area, _("All your games and settings are in this one file"))
        path, note = body.rows(2)
        file = str(self.context.store.folder / FILE_NAME)
        canvas.paragraph(file, path, theme.READING.inked(theme.GOLD), LEFT, CENTRE)
        about = _(
            "You can copy it even while you play. Beside it, the folder “{folder}” has a copy from "
            "each of the last {count} days on which you played.",
            folder=backups.FOLDER,
            count=backups.KEPT,
        )
        canvas.paragraph(about, note, theme.QUIET, LEFT, CENTRE)

    def _ask_to_clear(self) -> None:
        clear = partial(self.context.store.ask, Store.clear_history, self._cleared)
        question = Question(
            lazy("Clear the history?"),
            lazy(
                "All past games, leaderboards and statistics will be deleted for good, and so will "
                "the backups. Games in progress and your settings stay."
            ),
            yes=Answer(lazy("Clear history"), clear, theme.DANGER),
        )
        self.context.navigator.open(question)

    def _cleared(self, is_cleared: bool) -> None:
        if is_cleared:
            title, message = lazy("The history was cleared"), lazy("Its backups are gone too.")
        else:
            title = lazy("The history was not cleared")
            message = lazy("The file of saved games, or a backup, cannot be written.")
        self.context.navigator.tell(title, message)
