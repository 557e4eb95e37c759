"""The leaderboards: the best totals of each variant, or the most wins."""

from functools import partial
from typing import Any, NamedTuple

from dicegames import i18n
from dicegames.i18n import Lazy, _, ngettext
from dicegames.match import Player
from dicegames.storage.records import BOARD_LENGTH, Wins, best_totals, most_wins
from dicegames.storage.store import Store
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, RIGHT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import BadgeSize, Gap, Height, IconSize
from dicegames.ui.screens.records.review_link import review_link
from dicegames.ui.table.view import GameView, Views, board_id
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.pager import Pager
from dicegames.ui.widgets.sailors import sailor

_MEDAL = 36


class Row(NamedTuple):
    rank: int
    player: Player
    figure: int
    note: Lazy
    match_id: str
    seat: int


class Board:
    def __init__(self, view: GameView[Any], variant: str | None) -> None:
        self.view, self.variant, self.id = view, variant, board_id(view, variant)
        self.rows: list[Row] = []
        self.pager = Pager(0, BOARD_LENGTH, f"{self.id} page")

    def read(self, store: Store) -> list[Row]:
        if self.variant:
            return [
                Row(e.rank, e.player, e.total, Lazy(words.date, e.played_at), e.match_id, e.seat)
                for e in store.read(best_totals, self.view.game, self.variant)
            ]
        return [
            Row(e.rank, e.player, e.won, Lazy(_record, e), e.match_id, e.seat)
            for e in store.read(most_wins, self.view.game)
        ]

    def show(self, marked: str, rows: list[Row]) -> None:
        """At first, the board is open at the game that is marked."""
        is_first_time, self.rows = not self.rows, rows
        self.pager.set_count(len(rows))
        games = [row.match_id for row in rows]
        if is_first_time and marked in games:
            self.pager.turn_to(games.index(marked) // BOARD_LENGTH)

    def how_to_get_on(self) -> str:
        if not self.variant:
            return _("Finish a match without a hint to get on this board.")
        return _("Finish a game of this kind without a hint to get on this board.")


def _record(entry: Wins) -> str:
    won = ngettext(
        "Won {won} of {count} match", "Won {won} of {count} matches", entry.played, won=entry.won
    )
    left = ngettext("{count} unfinished", "{count} unfinished", entry.unfinished)
    return words.dotted(won, left if entry.unfinished else "")


class Leaderboards:
    def __init__(self, scene: Scene, context: Context, views: Views, marked: str) -> None:
        """`marked` is the id of the game that the player comes from, if any."""
        self._scene, self.context, self._marked = scene, context, marked
        self._boards = [Board(view, variant) for view in views.values() for variant in view.boards]

    def load(self) -> None:
        for board in self._boards:
            self._scene.load(self.context.store, board.read, partial(board.show, self._marked))

    @property
    def marked_control(self) -> str | None:
        shown = [
            (row.match_id, f"{board.id} {index}")
            for board in self._boards
            for index, row in enumerate(board.rows[board.pager.shown])
        ]
        marked = (control for match_id, control in shown if match_id == self._marked)
        return next(marked, None)

    def draw(self, canvas: Canvas, area: Area) -> None:
        note, boards = area.cut_bottom(Height.LINE * (1 + canvas.is_upright), Gap.MEDIUM)
        columns = boards.columns([3 if board.variant else 4 for board in self._boards], Gap.MEDIUM)
        if canvas.is_upright:
            columns = boards.grid(len(self._boards), 2, Gap.MEDIUM)
        for board, column in zip(self._boards, columns, strict=True):
            self._draw_board(canvas, column, board)
        rule = _(
            "Choose an entry to see its review. Games with a hint or a given seed are not ranked."
        )
        canvas.paragraph(rule, note, theme.NOTE, LEFT, CENTRE)

    def _draw_board(self, canvas: Canvas, area: Area, board: Board) -> None:
        area = board.pager.draw_at_the_foot(canvas, area)
        title = board.view.full_title(board.variant)
        body = paper.titled_paper(canvas, area, title)
        if not board.rows:
            paper.empty_note(canvas, body, board.how_to_get_on())
            return
        lines = paper.ruled(canvas, body, BOARD_LENGTH)
        for index, row in enumerate(board.rows[board.pager.shown]):
            self._draw_row(canvas, lines[index], f"{board.id} {index}", row, title)

    def _draw_row(self, canvas: Canvas, line: Area, row_id: str, row: Row, title: str) -> None:
        name, figure = words.player_name(row.player), i18n.number(row.figure)
        if row.match_id == self._marked:
            canvas.panel(line.inset(Gap.TINY, Gap.TINY / 2), theme.MARKED_ROW)
        link = review_link(self.context.navigator, row_id, name, line, (row.match_id, row.seat))
        paper.link(canvas, link._replace(value=figure, belongs_to=words.labelled(title, row.rank)))
        place, rest = line.inset(Gap.MEDIUM, 0).cut_left(IconSize.LARGE, Gap.TINY)
        badge, rest = rest.cut_left(BadgeSize.SMALL + Gap.TINY, Gap.SMALL)
        sailor(row.player, self.context.store.flags).draw(canvas, badge.centre, badge.w)
        total, label = rest.cut_right(canvas.width(figure, theme.HEADING), Gap.TINY)
        if row.rank <= len(theme.MEDALS) and row.figure:
            canvas.icon("dot", place.centre, _MEDAL, theme.MEDALS[row.rank - 1])
        canvas.text(i18n.number(row.rank), place, paper.BOLD, CENTRE)
        above, below = label.middle(label.w, Height.ROW - Gap.TINY).rows([6, 5])
        canvas.elided_text(name, above, paper.BOLD)
        canvas.text(str(row.note), below, theme.SMALL.inked(theme.PENCIL))
        canvas.text(figure, total, theme.HEADING.inked(theme.INK), RIGHT)
