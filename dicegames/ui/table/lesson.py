"""A lesson: one turn at the real table, with known dice, and a note on what to press."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from dicegames.i18n import Lazy, _, lazy
from dicegames.ui.engine.motion import Script
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap
from dicegames.ui.table.parts import die_control
from dicegames.ui.table.playback import GAME_OVER_SECONDS
from dicegames.ui.table.table import Table
from dicegames.ui.table.tips import Note
from dicegames.ui.widgets.dialog import Answer, Question


class Step(NamedTuple):
    note: Note
    presses: Sequence[str]
    """The ids of the controls that must each be pressed, in any order. Each makes one move."""


class Lesson(Scene):
    focus_follows_clicks = False

    def __init__(self, table: Table[Any], steps: Sequence[Step], the_rest: Lazy) -> None:
        """`the_rest` tells, once the turn is over, how a whole game goes."""
        super().__init__()
        self.table, self.clock, self._the_rest = table, table.clock, the_rest
        self._steps = [step for step in steps for _press in step.presses]
        """By the move that is to come."""
        self._taught = {name for step in steps for name in step.presses}
        self._is_ending = False

    def title(self) -> str:
        return _("How to play")

    def subtitle(self) -> str:
        return self.table.title()

    @property
    def _step(self) -> Step | None:
        return next(iter(self._steps[len(self.table.match.moves) :]), None)

    @property
    def _wanted(self) -> list[str]:
        held = {die_control(place) for place in self.table.match.state.held}
        return [name for name in self._step.presses if name not in held] if self._step else []

    @property
    def is_quiet(self) -> bool:
        return self.table.is_quiet

    def read_out(self, topic: str) -> str:
        return self.table.read_out(topic)

    def first_tab_stop(self) -> str | None:
        return next(iter(self._wanted), None)

    def enter(self) -> None:
        if self._is_ending and not self.clock.busy:
            self.leave()

    def update(self, seconds: float) -> bool:
        if not (self._step or self._is_ending or self.clock.busy):
            self._is_ending = True
            self.clock.run(self._end())
        if self.focus not in self._wanted and self.focus in self._taught:
            self.focus = None
        return self.table.update(seconds)

    def hurry(self, since_last_press: float) -> bool:
        return self.table.hurry(since_last_press)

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
        step, wanted = self._step, self._wanted
        self.table.note = note = step.note if step and not self.clock.busy else None
        canvas.only = (*wanted, "guide")
        self.table.draw(canvas, area)
        canvas.only = None
        for index, control in enumerate(canvas.controls):
            if note and control.id in wanted:
                # A ring looks like the focus, so Enter presses it.
                keys = tuple(dict.fromkeys([*control.keys, "enter"]))
                canvas.controls[index] = control._replace(keys=keys)
                ring = theme.LESSON_RING._replace(radius=control.radius + Gap.TINY)
                canvas.panel(control.area.inset(-control.ring_gap), ring)
