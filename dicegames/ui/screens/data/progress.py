"""How far a repair, an import or an export has come."""

from dicegames import i18n
from dicegames.i18n import _, lazy
from dicegames.storage.background import BackgroundStore, TaskKind
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import RIGHT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.dialog import Dialog

_TITLES = {
    TaskKind.REPAIR: lazy("Repairing your saved games"),
    TaskKind.IMPORT: lazy("Importing"),
    TaskKind.EXPORT: lazy("Exporting"),
}


class ProgressDialog(Dialog):
    must_be_read = True
    a_click_beside_closes = False

    def __init__(self, store: BackgroundStore, kind: TaskKind) -> None:
        super().__init__()
        self._store, self._kind, self._share = store, kind, 0.0

    def title(self) -> str:
        return str(_TITLES[self._kind])

    def default_focus(self) -> str:
        return "stop"

    def update(self, seconds: float) -> bool:
        task, before = self._store.task, self._share
        self._share = task.share if task else 1
        return self._share != before

    def back(self) -> None:
        self._store.stop_task()

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        button_height = 0 if self._kind is TaskKind.REPAIR else Gap.LARGE + Height.BUTTON
        return Width.DIALOG, Height.ROW + button_height

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        line, rest = area.cut_top(Height.ROW, Gap.LARGE)
        figure, bar = line.cut_right(Width.FIGURE, Gap.SMALL)
        canvas.progress_bar(bar.middle(bar.w, Gap.MEDIUM), self._share, theme.GOLD, theme.NIGHT)
        canvas.text(i18n.percent(self._share, places=0), figure, theme.LABEL, RIGHT)
        if self._kind is not TaskKind.REPAIR:
            stop = Control("stop", _("Stop"), rest.cut_right(Width.BUTTON)[0], self.back, ("esc",))
            button(canvas, stop)
