"""One person's figures, record and progress."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from dicegames import i18n
from dicegames.i18n import _
from dicegames.match import Player
from dicegames.storage import roster
from dicegames.storage.background import BackgroundStore
from dicegames.storage.statistics import Record, Statistics, statistics
from dicegames.storage.store import Store
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, RIGHT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height
from dicegames.ui.table.view import Views, board_id
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.buttons import Position, options, stepper
from dicegames.ui.widgets.chart import Figure, figures, line_chart, titled_card
from dicegames.ui.widgets.pager import Pager

_TREND_COLOURS = (theme.GOLD, theme.CORAL)
_RIVALS_A_PAGE = 6


class Shown(NamedTuple):
    people: list[Player]
    person: int
    kind: str
    found: Statistics


class People:
    def __init__(self, scene: Scene, store: BackgroundStore, views: Views) -> None:
        self._scene, self._store = scene, store
        # What is ranked apart is counted apart.
        self._kinds = {
            board_id(view, variant): (view, variant)
            for view in views.values()
            for variant in view.boards
        }
        self._shown: Shown | None = None
        self._pager = Pager(0, _RIVALS_A_PAGE)

    def load(self) -> None:
        shown = self._shown
        self._load(shown.person if shown else 0, [shown.kind] if shown else list(self._kinds))

    def _load(self, person: int, kinds: Sequence[str]) -> None:
        """Show a person, at the first of these kinds of game that they have played."""

        def read(store: Store) -> Shown | None:
            people = [each.player for each in store.read(roster.everyone) if each.past_games]
            if not people:
                return None
            index, tried = min(person, len(people) - 1), []
            for kind in kinds:
                view, variant = self._kinds[kind]
                found = store.read(statistics, people[index], view.game, variant)
                tried.append(Shown(people, index, kind, found))
                if found.games:
                    return tried[-1]
            return max(tried, key=lambda shown: shown.found.unfinished)

        self._scene.load(self._store, read, self._show)

    def _show(self, shown: Shown | None) -> None:
        self._shown = shown
        self._pager.set_count(len(shown.found.records) if shown else 0)

    def draw(self, canvas: Canvas, area: Area) -> None:
        if not (shown := self._shown):
            _draw_nothing(canvas, area, _("Finish a game, and your statistics will appear here."))
            return
        top, rest = area.cut_top(Height.ROW, Gap.LARGE)
        self._draw_choices(canvas, top, shown)
        if not shown.found.games:
            note = _("No finished games of this kind yet.")
            _draw_nothing(canvas, rest, words.sentences(note, _unfinished_note(shown.found)))
            return
        cards, rest = rest.cut_top(Height.CARD, Gap.LARGE)
        charts, record = rest.columns([8, 5], Gap.LARGE)
        figures(canvas, cards, self._headline_figures(shown))
        self._draw_charts(canvas, charts, shown)
        self._draw_records(canvas, record, shown.found.records)

    def _draw_choices(self, canvas: Canvas, area: Area, shown: Shown) -> None:
        kinds, person = area.columns([3, 2], Gap.HUGE)
        names = {kind: view.full_title(variant) for kind, (view, variant) in self._kinds.items()}
        options(canvas, kinds, "kind", names, shown.kind, lambda k: self._load(shown.person, [k]))
        name = words.player_name(shown.people[shown.person])
        position, preferred = Position(name, shown.person, len(shown.people)), [shown.kind, *names]
        stepper(canvas, person, "person", position, lambda index: self._load(index, preferred))

    def _headline_figures(self, shown: Shown) -> list[Figure]:
        found, view = shown.found, self._kinds[shown.kind][0]
        games = i18n.number(found.games)
        # Translators: games that a person began and then abandoned.
        unfinished = Figure(_("Unfinished"), i18n.number(found.unfinished))
        if view.ranks_totals:
            headlines = [
                # Translators: how many games a person has finished.
                Figure(_("Games"), games),
                unfinished,
                Figure(_("Best total"), i18n.number(found.best or 0), colour=theme.GOLD),
                Figure(_("Mean total"), i18n.decimal(found.mean or 0)),
            ]
        else:
            headlines = [
                Figure(_("Matches"), games),
                unfinished,
                Figure(_("Matches won"), i18n.number(found.wins), colour=theme.GOLD),
                Figure(_("Win rate"), i18n.percent(found.wins / found.games)),
            ]
        for figure, name in view.rates.items():
            rate = i18n.percent(found.means[figure]) if figure in found.means else words.NOTHING
            headlines.append(Figure(str(name), rate))
        return headlines

    def _draw_charts(self, canvas: Canvas, area: Area, shown: Shown) -> None:
        trends = self._kinds[shown.kind][0].trends
        cards = area.columns(len(trends), Gap.LARGE)
        for (figure, title), card, colour in zip(trends.items(), cards, cycle(_TREND_COLOURS)):
            body = titled_card(canvas, card, str(title))
            if points := [point for point in shown.found.history if figure in point.figures]:
                dates = {end: words.date(points[end].played_at) for end in (0, len(points) - 1)}
                line_chart(canvas, body, [p.figures[figure] for p in points], dates, colour)

    def _draw_records(self, canvas: Canvas, area: Area, records: Sequence[Record]) -> None:
        def split(line: Area) -> list[Area]:
            return line.inset(paper.PADDING, 0).columns([6, 3, 3, 3, 5], Gap.TINY)

        if self._pager.pages > 1:
            pages, area = area.cut_bottom(Height.ROW, Gap.SMALL)
            self._pager.draw(canvas, pages)
        body = paper.titled_paper(canvas, area, _("Head to head"))
        head, *lines = paper.ruled(canvas, body, min(len(records), _RIVALS_A_PAGE) + 1)
        labels = (_("Won"), _("Drawn"), _("Lost"), _("Unfinished"))
        for label, cell in zip(labels, split(head)[1:], strict=True):
            canvas.text(label, cell, paper.PENCIL, RIGHT)
        for (rival, *counts), line in zip(records[self._pager.shown], lines, strict=False):
            name, *cells = split(line)
            canvas.elided_text(words.player_name(rival), name, paper.BOLD)
            for games, cell in zip(counts, cells, strict=True):
                canvas.text(i18n.number(games), cell, theme.READING.inked(theme.INK), RIGHT)


def _unfinished_note(found: Statistics) -> str:
    count = found.unfinished
    note = i18n.ngettext("{count} was left unfinished.", "{count} were left unfinished.", count)
    return note if count else ""


def _draw_nothing(canvas: Canvas, area: Area, note: str) -> None:
    canvas.panel(area, theme.CARD)
    canvas.paragraph(note, area.inset(Gap.HUGE), theme.READING.inked(theme.MIST), CENTRE, CENTRE)
