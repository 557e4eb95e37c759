"""Panels that open over a scene and keep the focus until they close."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from dicegames.i18n import _
from dicegames.ui import theme
from dicegames.ui.canvas import Canvas
from dicegames.ui.control import Action, Control
from dicegames.ui.layout import Area, Point
from dicegames.ui.scene import Scene
from dicegames.ui.theme import ButtonStyle
from dicegames.ui.widgets.buttons import button

if TYPE_CHECKING:
    from dicegames.ui.app import App

Wording = Callable[[], str]
"""Text that is translated when it is drawn, so that it follows a change of language."""

PADDING = 28
_MESSAGE = theme.Type(18)
_MESSAGE_WIDTH = 660
_AROUND_A_MESSAGE = 176
"""The height of its heading, buttons and margins."""


class Dialog(Scene):
    is_dialog = True
    a_click_beside_closes = True
    size: tuple[float, float]
    _panel = Area(0, 0, 0, 0)

    def draw(self, canvas: Canvas, area: Area) -> None:
        self._panel = area.middle(*self.size)
        canvas.panel(self._panel, theme.DIALOG)
        heading, body = self._panel.inset(PADDING, 22).cut_top(40, 10)
        self.draw_heading(canvas, heading)
        self.draw_body(canvas, body)

    def draw_heading(self, canvas: Canvas, area: Area) -> None:
        canvas.text(self.title(), area, theme.HEADING)

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        raise NotImplementedError

    def click_beside(self, point: Point) -> None:
        if self.a_click_beside_closes and not self._panel.contains(point):
            self.back()


class Page(Dialog):
    """A dialog that is only to be read."""

    close_keys: tuple[str, ...] = ("esc",)

    def default_focus(self) -> str:
        return "close"

    def draw_heading(self, canvas: Canvas, area: Area) -> None:
        close, rest = area.cut_right(140, theme.GAP)
        super().draw_heading(canvas, rest)
        button(canvas, Control("close", close, self.back, self.close_keys), _("Close"))


class Message(Dialog):
    a_click_beside_closes = False  # It may open by itself, just as the player clicks.

    def __init__(self, app: "App", title: Wording, message: Wording) -> None:
        super().__init__(app)
        self._title, self._message = title, message

    def title(self) -> str:
        return self._title()

    def default_focus(self) -> str:
        return "ok"

    def draw(self, canvas: Canvas, area: Area) -> None:
        text_height = canvas.height(self._message(), _MESSAGE, _MESSAGE_WIDTH - 2 * PADDING)
        self.size = (_MESSAGE_WIDTH, text_height + _AROUND_A_MESSAGE)
        super().draw(canvas, area)

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        buttons, rest = area.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        canvas.paragraph(self._message(), rest, _MESSAGE)
        self.draw_buttons(canvas, buttons)

    def draw_buttons(self, canvas: Canvas, area: Area) -> None:
        button(canvas, Control("ok", area.cut_right(180)[0], self.back), _("OK"), theme.CONFIRM)


class Question(Message):
    """The focus starts on "no", so that a hasty press does no harm."""

    a_click_beside_closes = True

    def __init__(
        self,
        app: "App",
        title: Wording,
        message: Wording,
        yes: tuple[Wording, Action],
        no: tuple[Wording, Action] = (lambda: _("Cancel"), lambda: None),
        yes_style: ButtonStyle = theme.CONFIRM,
    ) -> None:
        super().__init__(app, title, message)
        self._answers = [("no", *no, theme.PLAIN), ("yes", *yes, yes_style)]

    def default_focus(self) -> str:
        return "no"

    def draw_buttons(self, canvas: Canvas, area: Area) -> None:
        cells = area.columns(2, theme.GAP)
        for (name, label, action, style), cell in zip(self._answers, cells, strict=True):
            button(canvas, Control(name, cell, partial(self._answer, action)), label(), style)

    def _answer(self, action: Action) -> None:
        self.back()
        action()
