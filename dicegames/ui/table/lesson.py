"""A lesson: one turn at the real table, with known dice, and a note on what to press."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from dicegames.i18n import Lazy, _, lazy
from dicegames.ui.engine.motion import Script
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap
from dicegames.ui.table.table import GAME_OVER_SECONDS, Table
from dicegames.ui.table.tips import Note
from dicegames.ui.widgets.dialog import Answer, Question


class Step(NamedTuple):
    note: Note
    presses: Sequence[str]
    """The ids of the controls that must each be pressed, in any order."""


class Lesson(Scene):
    focus_follows_clicks = False

    def __init__(self, table: Table[Any], steps: Sequence[Step], the_rest: Lazy) -> None:
        """`the_rest` tells, once the turn is over, how a whole game goes."""
        super().__init__()
        self.table, self.clock, self._the_rest = table, table.clock, the_rest
        self._steps, self._pressed = steps, set[str]()
        self._is_ending = False

    def title(self) -> str:
        return _("How to play")

    def subtitle(self) -> str:
        return self.table.title()

    @property
    def _wanted(self) -> list[str]:
        presses = self._steps[0].presses if self._steps else ()
        return [name for name in presses if name not in self._pressed]

    def first_tab_stop(self) -> str | None:
        return next(iter(self._wanted), None)

    def enter(self) -> None:
        if self._is_ending and not self.clock.busy:
            self.leave()

    def update(self, seconds: float) -> bool:
        if not (self._steps or self._is_ending or self.clock.busy):
            self._is_ending = True
            self.clock.run(self._end())
        return self.table.update(seconds)

    def hurry(self, since_last_press: float) -> bool:
        return self.table.hurry(since_last_press)

    def _press(self, control: Control) -> None:
        before = self.table.match
        control.action()
        if self.table.match is not before:
            self.focus = None
            self._pressed.add(control.id)
            if not self._wanted:
                self._steps, self._pressed = self._steps[1:], set()

    def _end(self) -> Script:
        yield self.clock.pause(GAME_OVER_SECONDS)
        context, game = self.table.context, self.table.match.game
        start = partial(context.navigator.new_game, game, context.store.settings.table(game))
        question = Question(
            lazy("That is a turn"),
            self._the_rest,
            yes=Answer(lazy("Start a game"), start),
            no=Answer(lazy("Back to the menu"), lambda: None),
        )
        question.came_unasked = True
        context.navigator.open(question)

    def draw_backdrop(self, canvas: Canvas, area: Area) -> None:
        self.table.draw_backdrop(canvas, area)

    def draw(self, canvas: Canvas, area: Area) -> None:
        table, wanted = self.table, self._wanted
        table.taught = wanted
        table.note = self._steps[0].note if wanted and not self.clock.busy else None
        table.draw(canvas, area)
        for index, control in enumerate(canvas.controls):
            if control.id in wanted:
                canvas.controls[index] = control._replace(action=partial(self._press, control))
                if table.note:
                    ring = theme.LESSON_RING._replace(radius=control.radius + Gap.TINY)
                    canvas.panel(control.area.inset(-control.ring_gap), ring)
            elif not control.anytime:
                canvas.controls[index] = control._replace(enabled=False)
