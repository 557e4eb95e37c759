"""The scores of a whole game, as they were written down."""

from dicegames.match import Match
from dicegames.rules.game import State
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.table.tutor import Board
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets.dialog import Page
from dicegames.ui.widgets.sailors import Flags, sailors


class Record[S: State](Page):
    def __init__(self, view: GameView[S], match: Match[S], flags: Flags) -> None:
        super().__init__()
        self._view, self._tutor, self._match = view, view.tutor(), match
        self._flags = flags

    def title(self) -> str:
        return self._view.full_title(self._match.variant)

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return self._tutor.record_size(self._match.state)

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        board = Board(self._match.state, sailors(self._match.players, self._flags))
        self._tutor.draw_record(canvas, area, board)
