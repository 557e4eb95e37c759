"""The list of past games, newest first."""

from functools import partial

from dicegames import i18n
from dicegames.i18n import Lazy, _, lazy
from dicegames.same_dice import daily
from dicegames.storage.records import PastGame, past_game_count, past_games
from dicegames.storage.store import Store
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import RIGHT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.screens.notices import tell_unchanged
from dicegames.ui.screens.records.review_link import review_link
from dicegames.ui.table.view import Views
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.dialog import Answer, Question
from dicegames.ui.widgets.pager import Pager
from dicegames.ui.widgets.sailors import names

_PER_PAGE = 10


def _scores(game: PastGame) -> str:
    return i18n.comma_list(
        words.labelled(name, score)
        for name, score in zip(map(words.short_name, names(game.players)), game.scores, strict=True)
    )


class PastGames:
    def __init__(self, scene: Scene, context: Context, views: Views) -> None:
        self._scene, self._context, self._views = scene, context, views
        self._pager = Pager(0, _PER_PAGE, turned=self.load)

    def load(self) -> None:
        start = self._pager.shown.start

        def read(store: Store) -> tuple[int, list[PastGame]]:
            return store.read(past_game_count), store.read(past_games, start, _PER_PAGE)

        self._scene.load(self._context.store, read, self._show)

    def _show(self, found: tuple[int, list[PastGame]]) -> None:
        count, self._games = found
        self._pager.set_count(count)

    def _ask_to_delete(self, game: PastGame) -> None:
        def delete() -> None:
            self._context.store.ask(lambda store: store.delete_game(game.match_id), self._deleted)

        question = Question(
            lazy("Delete this game?"),
            lazy(
                "{game}\n{scores}\nIt will leave the leaderboards and statistics for good.",
                game=Lazy(self._heading, game),
                scores=Lazy(_scores, game),
            ),
            yes=Answer(lazy("Delete"), delete, theme.DANGER),
        )
        self._context.navigator.open(question)

    def _deleted(self, is_stored: bool) -> None:
        self._scene.enter()
        if not is_stored:
            tell_unchanged(self._context.navigator)

    def _title(self, game: PastGame) -> str:
        title = self._views[game.game.id].full_title(game.variant)
        return words.occasion(game) or title

    def _heading(self, game: PastGame) -> str:
        return words.dotted(self._title(game), words.date(game.played_at))

    def draw(self, canvas: Canvas, area: Area) -> None:
        footer, sheet = area.cut_bottom(Height.ROW, Gap.MEDIUM)
        body = paper.titled_paper(canvas, sheet, _("Past games"))
        if self._games:
            for index, line in enumerate(paper.ruled(canvas, body, _PER_PAGE)[: len(self._games)]):
                self._draw_game(canvas, line, index, self._games[index])
        else:
            paper.empty_note(canvas, body, _("Finish a game, and it will appear here."))
        self._pager.draw(canvas, footer.middle(Width.COLUMN, footer.h))
        if self._pager.pages > _PER_PAGE:
            self._draw_jumps(canvas, footer)

    def _draw_jumps(self, canvas: Canvas, footer: Area) -> None:
        """A tenth of a long list at a time."""
        page, last = self._pager.page, self._pager.pages - 1
        leap = self._pager.pages // _PER_PAGE + 1
        for jump_id, name, area, target in (
            ("newer", _("Much newer"), footer.cut_left(Width.BUTTON)[0], max(0, page - leap)),
            ("older", _("Much older"), footer.cut_right(Width.BUTTON)[0], min(last, page + leap)),
        ):
            jump = partial(self._pager.turn_to, target)
            button(canvas, Control(jump_id, name, area, jump, enabled=target != page))

    def _draw_game(self, canvas: Canvas, line: Area, index: int, game: PastGame) -> None:
        title, scores = self._title(game), _scores(game)
        delete, line = line.cut_right(Width.NAME)
        navigator = self._context.navigator
        review = review_link(navigator, f"game {index}", title, line, (game.match_id, None))
        paper.link(canvas, review._replace(value=scores))
        cells = line.inset(paper.PADDING, 0).columns([6, 13, 20, 5, 5], Gap.SMALL)
        date, kind, players, status, link = cells
        if canvas.is_upright:
            link, lines = line.inset(paper.PADDING, Gap.MEDIUM).cut_right(Width.NAME - Gap.LARGE)
            above, players = lines.rows(2)
            kind, date, status = above.columns([5, 2, 2], Gap.SMALL)
        canvas.text(words.date(game.played_at), date, paper.PENCIL)
        canvas.text(title, kind, paper.BOLD)
        canvas.elided_text(scores, players, paper.INK)
        canvas.text("" if game.finished else _("Abandoned"), status, paper.PENCIL, RIGHT)
        canvas.text(_("Review"), link, paper.BOLD.inked(theme.BLUE_INK), RIGHT)
        ask = partial(self._ask_to_delete, game)
        control = Control(f"delete {index}", _("Delete"), delete, ask, value=self._heading(game))
        day = daily.day_played(game)
        would_buy_a_second_try = bool(day and day >= daily.today())
        paper.text_button(
            canvas, control._replace(enabled=not would_buy_a_second_try), is_dangerous=True
        )
