"""The list of past games, newest first."""

from functools import partial

from dicegames import i18n
from dicegames.i18n import _
from dicegames.storage.records import PastGame, past_game_count, past_games
from dicegames.ui.engine.context import Context
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import RIGHT, Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.table.view import Views
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.pager import Pager

_PER_PAGE = 10


class PastGames:
    def __init__(self, context: Context, views: Views) -> None:
        self.context, self._views = context, views
        self._pager = Pager(past_game_count(context.store), _PER_PAGE)
        self._pages: dict[int, list[PastGame]] = {}

    def _page(self) -> list[PastGame]:
        start = self._pager.shown.start
        if start not in self._pages:
            self._pages = {start: past_games(self.context.store, start, _PER_PAGE)}
        return self._pages[start]

    def draw(self, canvas: Canvas, area: Area) -> None:
        footer, sheet = area.cut_bottom(Height.ROW, Gap.MEDIUM)
        body = paper.titled_paper(canvas, sheet, _("Past games"))
        if games := self._page():
            lines = paper.ruled(canvas, body, _PER_PAGE)
            for index, (game, line) in enumerate(zip(games, lines, strict=False)):
                self._draw_game(canvas, line, index, game)
        else:
            paper.empty_note(canvas, body, _("Finish a game, and it will appear here."))
        self._pager.draw(canvas, footer.middle(Width.COLUMN, footer.h))

    def _draw_game(self, canvas: Canvas, line: Area, index: int, game: PastGame) -> None:
        title = self._views[game.game.id].full_title(game.variant)
        scores = i18n.comma_list(
            _("{name}: {score}", name=name, score=score)
            for name, score in zip(words.short_names(game.players), game.scores, strict=True)
        )
        if game.finished:
            review = partial(self.context.navigator.stored_review, game.match_id)
            control = Control(f"game {index}", title, line, review, role=Role.LINK, value=scores)
            paper.link(canvas, control)
        date, kind, players, link = line.inset(paper.PADDING, 0).columns([3, 7, 13, 3], Gap.SMALL)
        canvas.text(i18n.date(game.played_at), date, paper.PENCIL)
        canvas.text(title, kind, paper.BOLD)
        canvas.elided_text(scores, players, paper.INK)
        if game.finished:
            canvas.text(_("Review"), link, paper.BOLD.inked(theme.BLUE_INK), RIGHT)
        else:
            canvas.text(_("Abandoned"), link, paper.PENCIL, RIGHT)
