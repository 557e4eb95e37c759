"""Panels that open over a scene and keep the focus until they close."""

from abc import abstractmethod
from functools import partial
from typing import NamedTuple

from dicegames.i18n import Lazy, _, lazy
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.control import Action, Control
from dicegames.ui.render.layout import Area, Point
from dicegames.ui.render.theme import ButtonStyle, Gap, Height, IconSize, Width
from dicegames.ui.widgets.buttons import button

_PADDING = Gap.HUGE


class Dialog(Scene):
    is_dialog = True
    a_click_beside_closes = True
    _panel = Area(0, 0, 0, 0)

    @abstractmethod
    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        """What the part under the heading would like. It gets no more than the window has."""

    @abstractmethod
    def draw_body(self, canvas: Canvas, area: Area) -> None: ...

    def draw_heading(self, canvas: Canvas, area: Area) -> None:
        canvas.text(self.title(), area, theme.HEADING)

    def draw(self, canvas: Canvas, area: Area) -> None:
        width, height = self.body_size(canvas)
        height += Height.ROW + Gap.SMALL
        self._panel = area.middle(width + 2 * _PADDING, height + 2 * _PADDING)
        canvas.panel(self._panel, theme.DIALOG)
        heading, body = self._panel.inset(_PADDING).cut_top(Height.ROW, Gap.SMALL)
        self.draw_heading(canvas, heading)
        self.draw_body(canvas, body)

    def click_beside(self, point: Point) -> None:
        if self.a_click_beside_closes and not self._panel.contains(point):
            self.back()


def draw_problem(canvas: Canvas, area: Area, problem: Lazy | None) -> None:
    """What is wrong with what the player has typed, if anything."""
    if problem:
        canvas.speech.announce(str(problem))
        icon, rest = area.cut_left(IconSize.MEDIUM, Gap.SMALL)
        canvas.icon("warning", icon.centre, IconSize.MEDIUM, theme.CORAL)
        canvas.paragraph(str(problem), rest, theme.BODY.inked(theme.CORAL), LEFT, CENTRE)


class Page(Dialog):
    """A dialog that is only to be read."""

    close_keys: tuple[str, ...] = ("esc",)

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return Width.PAGE - 2 * _PADDING, Height.PAGE * (2 if canvas.is_upright else 1)

    def default_focus(self) -> str:
        return "close"

    def draw_heading(self, canvas: Canvas, area: Area) -> None:
        close, rest = area.cut_right(Width.NAME, Gap.LARGE)
        super().draw_heading(canvas, rest)
        button(canvas, Control("close", _("Close"), close, self.back, self.close_keys))


class Message(Dialog):
    """It may open by itself, just as the player presses something else."""

    must_be_read = True
    a_click_beside_closes = False

    def __init__(self, title: Lazy, message: Lazy) -> None:
        super().__init__()
        self._title, self._message = title, message
        self.came_unasked = self.must_be_read

    def title(self) -> str:
        return str(self._title)

    def default_focus(self) -> str:
        return "ok"

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        text_height = canvas.height(str(self._message), theme.READING, Width.DIALOG)
        return Width.DIALOG, text_height + Gap.HUGE + Height.BUTTON

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        buttons, rest = area.cut_bottom(Height.BUTTON, Gap.LARGE)
        canvas.paragraph(str(self._message), rest, theme.READING)
        self.draw_buttons(canvas, buttons)

    def draw_buttons(self, canvas: Canvas, area: Area) -> None:
        ok = Control("ok", _("OK"), area.cut_right(Width.BUTTON)[0], self.back)
        button(canvas, ok, theme.CONFIRM)


class Answer(NamedTuple):
    name: Lazy
    action: Action
    style: ButtonStyle | None = None


CANCEL = Answer(lazy("Cancel"), lambda: None)


class Question(Message):
    """The focus starts on "no", so that a hasty press does no harm."""

    must_be_read = False
    a_click_beside_closes = True

    def __init__(self, title: Lazy, message: Lazy, yes: Answer, no: Answer = CANCEL) -> None:
        super().__init__(title, message)
        self._answers = [("no", no, theme.PLAIN), ("yes", yes, theme.CONFIRM)]

    def default_focus(self) -> str:
        return "no"

    def draw_buttons(self, canvas: Canvas, area: Area) -> None:
        cells = area.columns(len(self._answers), Gap.LARGE)
        for (answer_id, answer, style), cell in zip(self._answers, cells, strict=True):
            control = Control(answer_id, str(answer.name), cell, partial(self._answer, answer))
            button(canvas, control, answer.style or style)

    def _answer(self, answer: Answer) -> None:
        self.leave()
        answer.action()
