"""A player's worst decisions. The list keeps the answers back, so that each can be tried again."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from dicegames import i18n
from dicegames.i18n import _
from dicegames.match import Match
from dicegames.rules.game import State
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.review import Decision, kind_of
from dicegames.ui.engine.context import Context
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import DieSize, Gap, Height, Width
from dicegames.ui.screens.practice.puzzle import try_again
from dicegames.ui.table.advice import cost_text, played_text
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.inline import Faces, Piece, Words, row

SHOWN = 3
HEIGHT = Height.BUTTON + SHOWN * Height.MAIN_BUTTON


class Mistakes[S: State](NamedTuple):
    context: Context
    view: GameView[S]
    match: Match[S]
    show: Callable[[Decision[S]], object]

    def draw(self, canvas: Canvas, area: Area, mistakes: Sequence[Decision[S]]) -> None:
        body = paper.titled_paper(canvas, area, _("Where it could have gone better"))
        if not mistakes:
            paper.empty_note(canvas, body, _("Nowhere. No choice cost anything worth a mention."))
            return
        lines = paper.ruled(canvas, body, SHOWN)
        for rank, (mistake, line) in enumerate(zip(mistakes, lines, strict=False), 1):
            self._draw_mistake(canvas, line, rank, mistake)

    def _draw_mistake(self, canvas: Canvas, line: Area, rank: int, mistake: Decision[S]) -> None:
        tutor, state, cost = self.view.tutor(), mistake.state, cost_text(mistake)
        again, rest = line.cut_right(Width.NAME + Gap.HUGE, Gap.SMALL)
        name = f"{i18n.number(rank)}. {tutor.turn_name(state)}"
        show = partial(self.show, mistake)
        paper.link(canvas, Control(f"mistake {rank}", name, rest, show, role=Role.LINK, value=cost))
        top, below = rest.cut_left(paper.PADDING)[1].inset(0, Gap.TINY).rows([4, 3])
        pieces: list[Piece] = [
            Words(name, paper.BOLD),
            Faces(tuple(sorted(state.dice)), DieSize.SMALL),
            Words(cost, paper.BOLD.inked(theme.RED_INK)),
        ]
        row(canvas, top, pieces, gap=Gap.MEDIUM)
        kind = self.view.mistake_name(kind_of(COACHES[self.match.game.id], mistake))
        canvas.text(words.dotted(played_text(tutor, mistake), kind), below, paper.PENCIL)
        retry = partial(try_again, self.context, self.view, self.match, mistake)
        cell = again.cut_right(Gap.MEDIUM)[1].middle(again.w, Height.ROW)
        button(canvas, Control(f"try {rank}", _("Try it again"), cell, retry), theme.ON_PAPER)
