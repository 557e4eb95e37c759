"""Choose which game to be taught."""

from functools import partial
from typing import Any

from dicegames.i18n import _
from dicegames.ui.engine.context import Context
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.table.view import GameView, Views
from dicegames.ui.widgets.buttons import button_face
from dicegames.ui.widgets.cover import draw_cover
from dicegames.ui.widgets.dialog import Page


class Lessons(Page):
    def __init__(self, context: Context, views: Views) -> None:
        super().__init__()
        self.context, self._taught = context, [view for view in views.values() if view.has_lesson]

    def title(self) -> str:
        return _("How to play")

    def default_focus(self) -> str:
        return f"lesson {self._taught[0].game.id}"

    def _teach(self, view: GameView[Any]) -> None:
        self.leave()
        if lesson := view.lesson(self.context):
            self.context.navigator.open(lesson)

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return Width.WIDE_DIALOG, 2 * Height.CARD + Height.MAIN_BUTTON

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        cells = area.cut_top(Gap.SMALL)[1].columns(len(self._taught), Gap.LARGE)
        for view, cell in zip(self._taught, cells, strict=True):
            name, about = str(view.title), str(view.tagline)
            control = Control(
                f"lesson {view.game.id}", name, cell, partial(self._teach, view), value=about
            )
            face = button_face(canvas, control, theme.OPTION).inset(Gap.SMALL, Gap.LARGE)
            tagline, rest = face.cut_bottom(Height.ROW)
            title, cover = rest.cut_bottom(Height.ROW, Gap.SMALL)
            draw_cover(canvas, cover, view.cover)
            canvas.text(name, title, theme.HEADING, CENTRE)
            canvas.paragraph(about, tagline, theme.QUIET, CENTRE)
