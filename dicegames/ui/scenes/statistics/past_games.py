"""The list of past games, newest first."""

from functools import partial
from typing import TYPE_CHECKING

from dicegames import i18n
from dicegames.i18n import _
from dicegames.storage.records import PastGame, past_game_count, past_games
from dicegames.ui import routes, theme, words
from dicegames.ui.canvas import RIGHT, Canvas
from dicegames.ui.control import Control
from dicegames.ui.games import full_title
from dicegames.ui.layout import Area
from dicegames.ui.widgets import paper
from dicegames.ui.widgets.pager import Pager

if TYPE_CHECKING:
    from dicegames.ui.app import App

_PER_PAGE = 10


class PastGames:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._pager = Pager(past_game_count(app.store), _PER_PAGE)
        self._pages: dict[int, list[PastGame]] = {}

    def _page(self) -> list[PastGame]:
        start = self._pager.shown.start
        if start not in self._pages:
            self._pages = {start: past_games(self._app.store, start, _PER_PAGE)}
        return self._pages[start]

    def draw(self, canvas: Canvas, area: Area) -> None:
        footer, sheet = area.cut_bottom(44, 12)
        body = paper.titled_paper(canvas, sheet, _("Past games"))
        if games := self._page():
            lines = paper.ruled(canvas, body, _PER_PAGE)
            for index, (game, line) in enumerate(zip(games, lines, strict=False)):
                self._draw_game(canvas, line, index, game)
        else:
            paper.empty_note(canvas, body, _("Finish a game, and it will appear here."))
        self._pager.draw(canvas, footer.middle(380, footer.h))

    def _draw_game(self, canvas: Canvas, line: Area, index: int, game: PastGame) -> None:
        if game.finished:
            review = partial(routes.stored_review, self._app, game.match_id)
            control = Control(f"game {index}", line, review, radius=6, ring_gap=0)
            canvas.control(control, theme.PAPER_ROW)
        date, title, players, link = line.inset(paper.PADDING, 0).columns([3, 7, 13, 2.6], 10)
        canvas.text(i18n.date(game.played_at), date, paper.PENCIL)
        canvas.text(full_title(game.game, game.variant), title, paper.BOLD)
        scores = [
            _("{name}: {score}", name=words.brief(name), score=score)
            for name, score in zip(words.seat_names(game.players), game.scores, strict=False)
        ]
        canvas.name(i18n.comma_list(scores), players, paper.INK)
        if game.finished:
            canvas.text(_("Review"), link, paper.BOLD.inked(theme.BLUE_INK), RIGHT)
        else:
            canvas.text(_("Abandoned"), link, paper.PENCIL, RIGHT)
