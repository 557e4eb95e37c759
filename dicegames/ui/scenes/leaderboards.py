"""The leaderboards: Yacht at each difficulty, and matches of Ship won."""

from functools import partial
from typing import TYPE_CHECKING

from dicegames import i18n
from dicegames.i18n import _
from dicegames.match import Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage.records import BOARD_LENGTH, leaderboard, ship_board
from dicegames.ui import routes, theme, words
from dicegames.ui.canvas import CENTRE, RIGHT, Canvas
from dicegames.ui.control import Control
from dicegames.ui.games import describe, full_title
from dicegames.ui.layout import Area
from dicegames.ui.scene import Scene
from dicegames.ui.widgets import paper
from dicegames.ui.widgets.pager import Pager

if TYPE_CHECKING:
    from dicegames.ui.app import App


class Leaderboards(Scene):
    def __init__(self, app: "App", marked: str) -> None:
        """`marked` is the id of the game that the player comes from, if any."""
        super().__init__(app)
        self._marked = marked
        self.pager = Pager(0, BOARD_LENGTH)

    def enter(self) -> None:
        self.yacht = {variant: leaderboard(self.app.store, variant) for variant in YACHT.variants}
        self.ship = ship_board(self.app.store)
        self.pager.set_count(len(self.ship))

    def title(self) -> str:
        return _("Leaderboards")

    def default_focus(self) -> str:
        boards = {name: [entry.match_id for entry in board] for name, board in self.yacht.items()}
        boards[SHIP.id] = [entry.latest_match_id for entry in self.ship[self.pager.shown]]
        for name, games in boards.items():
            if self._marked in games:
                return f"{name} {games.index(self._marked)}"
        return next((f"{name} 0" for name, games in boards.items() if games), "back")

    def draw(self, canvas: Canvas, area: Area) -> None:
        footer, boards = area.cut_bottom(44, 12)
        *yacht_boards, ship = boards.columns(len(self.yacht) + 1, theme.GAP)
        for variant, board in zip(self.yacht, yacht_boards, strict=True):
            self._draw_yacht(canvas, board, variant)
        self._draw_ship(canvas, ship)
        pages, note = footer.cut_right(ship.w, theme.GAP)
        self.pager.draw(canvas, pages)
        rule = _(
            "Choose an entry to see its review. Games with a hint or a given seed are not ranked."
        )
        canvas.text(rule, note, theme.NOTE)

    def _draw_yacht(self, canvas: Canvas, area: Area, variant: str) -> None:
        body = paper.titled_paper(canvas, area, full_title(YACHT, variant))
        if not self.yacht[variant]:
            level = describe(YACHT).variant(variant)
            how = _(
                "Finish a game on {difficulty} without a hint to get on this board.",
                difficulty=level,
            )
            paper.empty_note(canvas, body, how)
            return
        lines = paper.ruled(canvas, body, BOARD_LENGTH)
        for index, (entry, line) in enumerate(zip(self.yacht[variant], lines, strict=False)):
            self._link(canvas, f"{variant} {index}", line, entry.match_id, entry.seat)
            figure, note = i18n.number(entry.total), i18n.date(entry.finished_at)
            _draw_entry(canvas, line, index + 1, entry.player, figure, note)

    def _draw_ship(self, canvas: Canvas, area: Area) -> None:
        body = paper.titled_paper(canvas, area, describe(SHIP).title())
        if not self.ship:
            paper.empty_note(canvas, body, _("Finish a match without a hint to get on this board."))
            return
        lines, shown = paper.ruled(canvas, body, BOARD_LENGTH), self.pager.shown
        for index, (entry, line) in enumerate(zip(self.ship[shown], lines, strict=False)):
            self._link(canvas, f"{SHIP.id} {index}", line, entry.latest_match_id, entry.latest_seat)
            note = i18n.ngettext(
                "Won {won} of {count} match",
                "Won {won} of {count} matches",
                entry.played,
                won=entry.won,
            )
            rank = shown.start + index + 1
            _draw_entry(canvas, line, rank, entry.player, i18n.number(entry.won), note)

    def _link(self, canvas: Canvas, name: str, line: Area, match_id: str, seat: int) -> None:
        if match_id == self._marked:
            canvas.panel(line.inset(4, 2), theme.LATEST_SCORE)
        review = partial(routes.stored_review, self.app, match_id, seat)
        canvas.control(Control(name, line, review, radius=6, ring_gap=0), theme.PAPER_ROW)


def _draw_entry(
    canvas: Canvas, line: Area, rank: int, player: Player, figure: str, note: str
) -> None:
    place, rest = line.inset(paper.PADDING, 0).cut_left(32, 12)
    total, label = rest.cut_right(72, 8)
    if rank <= len(theme.MEDALS):
        canvas.icon("dot", place.centre, 36, theme.MEDALS[rank - 1])
    canvas.text(i18n.number(rank), place, paper.BOLD, CENTRE)
    name, below = label.middle(label.w, 40).rows([6, 5])
    canvas.name(words.player_name(player), name, paper.BOLD)
    canvas.text(note, below, theme.SMALL.inked(theme.PENCIL))
    canvas.text(figure, total, theme.HEADING.inked(theme.INK), RIGHT)
