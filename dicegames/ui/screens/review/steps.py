"""Step through the decisions of a game, each with the position as it stood."""

from functools import partial

from dicegames.i18n import _
from dicegames.match import Match
from dicegames.rules.game import State
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.review import Decision, Review
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Width
from dicegames.ui.screens.practice.puzzle import try_again
from dicegames.ui.table import board, readings
from dicegames.ui.table.tutor import Board
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import Position, button, stepper
from dicegames.ui.widgets.inline import Piece, Words, row
from dicegames.ui.widgets.sailors import Sailor, sailors


class Steps[S: State](Scene):
    def __init__(
        self,
        context: Context,
        view: GameView[S],
        match: Match[S],
        review: Review[S],
        at: Decision[S],
    ) -> None:
        """It shows the decisions of whoever made the first one, until asked for everyone's."""
        super().__init__()
        self.context, self.view, self.match, self.decision = context, view, match, at
        self._tutor = view.tutor()
        self._turns = review.turns
        self._shows_everyone = False

    def title(self) -> str:
        return _("Game review")

    def subtitle(self) -> str:
        return self.view.full_title(self.match.variant)

    def default_focus(self) -> str:
        return "decision forward"

    @property
    def decisions(self) -> list[Decision[S]]:
        seat = self.decision.state.seat
        shown = (turn for turn in self._turns if self._shows_everyone or turn.seat == seat)
        return [made for turn in shown for made in turn.decisions]

    @property
    def _sailors(self) -> list[Sailor]:
        return sailors(self.match.players, self.context.store.flags)

    def _go_to(self, index: int) -> None:
        self.decision = self.decisions[index]

    def _toggle_everyone(self) -> None:
        self._shows_everyone = not self._shows_everyone

    def read_out(self, topic: str) -> str:
        return readings.read_out(topic, self.view, self.decision.state, self._sailors)

    def draw(self, canvas: Canvas, area: Area) -> None:
        state, seated = self.decision.state, self._sailors
        heading, middle, footer, side = board.split(canvas, area, self._tutor, state)
        self._draw_heading(canvas, heading, seated[state.seat].name if len(seated) > 1 else "")
        board.draw_graded(canvas, middle, COACHES[self.match.game.id], self._tutor, self.decision)
        self._draw_footer(canvas, footer)
        self._tutor.draw_side(canvas, side, Board(state, seated, self.decision.best))

    def _draw_heading(self, canvas: Canvas, area: Area, name: str) -> None:
        state = self.decision.state
        if name:
            switch, area = area.cut_right(Width.BUTTON, Gap.MEDIUM)
            is_on = self._shows_everyone
            control = Control("everyone", _("All players"), switch, self._toggle_everyone, ("a",))
            button(
                canvas,
                control._replace(role=Role.CHECK_BOX, checked=is_on),
                theme.CHOSEN if is_on else theme.OPTION,
                icon="check" if is_on else "",
            )
        detail = words.dotted(words.short_name(name), readings.rolls_left_text(state.rolls_left))
        canvas.speech.announce(words.dotted(self._tutor.turn_name(state), detail))
        turn: Piece = Words(self._tutor.turn_name(state), theme.HEADING)
        row(canvas, area, [turn, Words(detail, theme.QUIET)], gap=Gap.LARGE)

    def _draw_footer(self, canvas: Canvas, area: Area) -> None:
        steps, mistake, again = area.columns([5, 4, 4], Gap.MEDIUM)
        decisions = self.decisions
        index, count = decisions.index(self.decision), len(decisions)
        label = _("{number} of {count}", number=index + 1, count=count)
        keys = (("left", "pageup"), ("right", "pagedown"))
        stepper(canvas, steps, "decision", Position(label, index, count), self._go_to, keys)
        # After the last mistake comes the first again.
        mistakes = [n for n in (*range(index + 1, count), *range(index)) if decisions[n].is_mistake]
        skip = partial(self._go_to, mistakes[0] if mistakes else index)
        control = Control("next mistake", _("Next mistake"), mistake, skip, ("n",))
        button(canvas, control._replace(enabled=bool(mistakes)))
        retry = partial(try_again, self.context, self.view, self.match, self.decision)
        button(canvas, Control("try", _("Try it again"), again, retry, ("t",)))
