"""A position with its answer hidden. It takes the player's move, then grades and explains it."""

from functools import partial

from dicegames.i18n import _
from dicegames.match import Match
from dicegames.rules.dice import Roll
from dicegames.rules.game import Move, State
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.review import Decision, grade
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap
from dicegames.ui.table import board, parts, readings
from dicegames.ui.table.tutor import Board
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.sailors import Sailor, sailors


def try_again[S: State](
    context: Context, view: GameView[S], match: Match[S], made: Decision[S]
) -> None:
    puzzle = Puzzle(context, view)
    puzzle.set(match, match.states.index(made.state))
    context.navigator.open(puzzle)


class Puzzle[S: State](Scene):
    focus_follows_clicks = False

    def __init__(self, context: Context, view: GameView[S]) -> None:
        super().__init__()
        self.context, self.view = context, view
        self._coach, self._tutor = COACHES[view.game.id], view.tutor()

    def set(self, match: Match[S], index: int) -> None:
        """The position before a move of the log, as it was when the dice had just landed."""
        while not isinstance(match.moves[index - 1], Roll):
            index -= 1
        self._match, self._index, self.state = match, index, match.states[index]
        self.answer: Decision[S] | None = None
        self.focus = None

    @property
    def _sailors(self) -> list[Sailor]:
        return sailors(self._match.players, self.context.store.flags)

    def title(self) -> str:
        return _("Practice")

    def subtitle(self) -> str:
        return self.view.full_title(self._match.variant)

    def default_focus(self) -> str | None:
        return "next" if self.answer else None

    def first_tab_stop(self) -> str | None:
        return self._tutor.first_tab_stop(self.state)

    def _play(self, move: Move | None) -> None:
        if choice := self._coach.choice_made(self.state, move):
            self.answer = grade(self._coach, self.state, choice)
            assert self.answer, "a puzzle has more than one choice"
            self.focus, self.came_unasked = None, True  # A second press must not skip the answer.
            self.context.audio.play("zero" if self.answer.is_mistake else "score")
            self.answered(self.answer)
        elif move:
            before, self.state = self.state, self.state.play(move)
            self.context.audio.play("hold" if self.state.held - before.held else "release")

    def answered(self, answer: Decision[S]) -> None:
        """The player has made their move."""

    def status(self) -> tuple[str, str]:
        state, name = self.state, self._sailors[self.state.seat].short_name
        position = words.dotted(
            self._tutor.turn_name(state),
            name if len(self._match.players) > 1 else "",
            readings.rolls_left_text(state.rolls_left),
        )
        if self.answer is None:
            return _("Your move"), position
        return _("Not this time") if self.answer.is_mistake else _("Well played"), position

    def read_out(self, topic: str) -> str:
        return readings.read_out(topic, self.view, self.state, self._sailors)

    def draw(self, canvas: Canvas, area: Area) -> None:
        heading, middle, footer, side = board.split(
            canvas, area, self._tutor, self.state, takes_a_move=not self.answer
        )
        parts.announce_status(canvas, *self.status())
        parts.draw_status(canvas, heading, *self.status())
        shown = Board(self.state, self._sailors)
        if self.answer:
            board.draw_graded(canvas, middle, self._coach, self._tutor, self.answer)
            self._tutor.draw_side(canvas, side, shown._replace(advised=self.answer.best))
            self.draw_ways_on(canvas, footer)
        else:
            shown = shown._replace(play=self._play)
            board.draw_dice(canvas, canvas.tray(middle), self._tutor, shown)
            self._tutor.draw_side(canvas, side, shown)
            self._draw_moves(canvas, footer)

    def _draw_moves(self, canvas: Canvas, area: Area) -> None:
        """They all look alike, so that none is suggested."""
        moves = self._tutor.move_buttons(self.state)
        for each, cell in zip(moves, area.columns(len(moves), Gap.MEDIUM), strict=True):
            control = Control(each.id, each.name, cell, partial(self._play, each.move), each.keys)
            button(canvas, control._replace(enabled=each.enabled), theme.LARGE)

    def draw_ways_on(self, canvas: Canvas, area: Area) -> None:
        left, right = area.columns(2, Gap.MEDIUM)
        reset = partial(self.set, self._match, self._index)
        button(canvas, Control("try", _("Try it again"), left, reset, ("t",)))
        button(canvas, Control("next", _("Back to the review"), right, self.leave), theme.CONFIRM)
