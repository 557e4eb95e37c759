"""Give any job to another key."""

from collections.abc import Callable
from functools import partial

from dicegames.i18n import Lazy, _, lazy
from dicegames.ui.engine.context import Context
from dicegames.ui.input import keymap
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.control import Control, Editor
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.screens.key_list import EVERYWHERE, FOR_A_SCREEN_READER
from dicegames.ui.table.view import Views
from dicegames.ui.widgets.buttons import button, button_face
from dicegames.ui.widgets.dialog import Answer, Dialog, Page, Question, draw_problem


class KeyChanges(Page):
    def __init__(self, context: Context, views: Views) -> None:
        super().__init__()
        self.context = context
        self._jobs: dict[str, Lazy] = {}
        """By their usual keys."""
        for listed in (*(view.keys for view in views.values()), EVERYWHERE, FOR_A_SCREEN_READER):
            for names, job in listed.items():
                keys = [key for key in names.split() if keymap.can_take_a_job(key)]
                for key in keys:
                    self._jobs.setdefault(
                        key, lazy("Die {number}", number=key) if keys[1:] else job
                    )

    def title(self) -> str:
        return _("Change keys")

    def default_focus(self) -> str:
        return f"job {next(iter(self._jobs))}"

    def _ask_for_a_key(self, usual: str) -> None:
        self.context.navigator.open(KeyPrompt(self._jobs[usual], partial(self._try, usual)))

    def _try(self, usual: str, key: str) -> None:
        other = keymap.meaning(key)
        if other == usual or other not in self._jobs:
            self._change(keymap.rebound(usual, key, swap=False))
            return
        message = lazy(
            "{key} is the key for “{job}”. If you swap them, that will have {old}.",
            key=Lazy(keymap.printed_on, key),
            job=self._jobs[other],
            old=Lazy(keymap.printed_on, keymap.own_key(usual)),
        )
        swap = Answer(
            lazy("Swap them"), partial(self._change, keymap.rebound(usual, key, swap=True))
        )
        self.context.navigator.open(Question(lazy("That key is taken"), message, swap))

    def _change(self, changes: dict[str, str]) -> None:
        self.context.preferences.change(keys=changes)

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        footer, grid = area.cut_bottom(Height.ROW, Gap.MEDIUM)
        cells = grid.cut_top(Gap.TINY)[1].grid(
            len(self._jobs), 2 if canvas.is_upright else 3, Gap.SMALL
        )
        for (usual, job), cell in zip(self._jobs.items(), cells, strict=True):
            key, ask = keymap.printed_on(keymap.own_key(usual)), partial(self._ask_for_a_key, usual)
            control = Control(f"job {usual}", str(job), cell, ask, value=key, ring_gap=0)
            cap, name = button_face(canvas, control, theme.OPTION).cut_left(Width.FIGURE, Gap.SMALL)
            is_changed = usual in keymap.Keymap.changes
            canvas.text(
                key, cap, theme.LABEL.inked(theme.GOLD if is_changed else theme.CREAM), CENTRE
            )
            canvas.paragraph(str(job), name, theme.COMPACT, LEFT, CENTRE)
        reset = Control(
            "reset",
            _("Back to the usual keys"),
            footer.cut_right(Width.COLUMN)[0],
            partial(self._change, {}),
        )
        button(canvas, reset._replace(enabled=bool(keymap.Keymap.changes)))


class KeyPrompt(Dialog, Editor):
    def __init__(self, job: Lazy, take: Callable[[str], None]) -> None:
        super().__init__()
        self._job, self._take = job, take
        self._problem: Lazy | None = None

    def title(self) -> str:
        return str(self._job)

    def default_focus(self) -> str:
        return "cancel"

    def key(self, name: str) -> bool:
        if name in ("esc", "enter") or keymap.Keymap.pad:
            return False
        if not keymap.can_take_a_job(name):
            self._problem = lazy(
                "{key} cannot be given another job.", key=Lazy(keymap.printed_on, name)
            )
        else:
            self.leave()
            self._take(name)
        return True

    def release(self, x: float) -> None:
        self.leave()

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return Width.DIALOG, 2 * Height.ROW + Height.BUTTON

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        line, rest = area.cut_top(Height.ROW)
        buttons, problem = rest.cut_bottom(Height.BUTTON)
        canvas.text(_("Press the key that you want for it."), line, theme.READING)
        draw_problem(canvas, problem, self._problem)
        cancel = Control(
            "cancel", _("Cancel"), buttons.cut_right(Width.BUTTON)[0], self.leave, ("esc",)
        )
        button(canvas, cancel._replace(editor=self))
