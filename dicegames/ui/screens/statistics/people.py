"""One person's figures, record and progress."""

from itertools import cycle

from dicegames import i18n
from dicegames.i18n import _
from dicegames.match import Level
from dicegames.storage.records import people, statistics
from dicegames.storage.store import Store
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, RIGHT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.table.view import Views
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.buttons import Position, options, stepper
from dicegames.ui.widgets.chart import Figure, figures, line_chart, titled_card

_TREND_COLOURS = (theme.GOLD, theme.CORAL)


class People:
    def __init__(self, store: Store, views: Views) -> None:
        self._store = store
        # What is ranked apart is counted apart.
        self._kinds = {
            " ".join(filter(None, (name, variant))): (view, variant)
            for name, view in views.items()
            for variant in view.boards
        }
        self.people = people(store)
        if self.people:
            self._choose_person(0)

    def _choose_person(self, index: int) -> None:
        """Show a person, at the first kind of game that they have played."""
        self.index = index
        for kind in self._kinds:
            self._choose_kind(kind)
            if self.figures.games:
                break

    def _choose_kind(self, kind: str) -> None:
        self.kind, (self.view, variant) = kind, self._kinds[kind]
        self.figures = statistics(self._store, self.people[self.index], self.view.game, variant)

    def draw(self, canvas: Canvas, area: Area) -> None:
        if not self.people:
            _draw_nothing(canvas, area, _("Finish a game, and your statistics will appear here."))
            return
        top, rest = area.cut_top(Height.ROW, Gap.LARGE)
        kinds, person = top.columns([3, 2], Gap.HUGE)
        names = {kind: view.full_title(variant) for kind, (view, variant) in self._kinds.items()}
        options(canvas, kinds, "kind", names, self.kind, self._choose_kind)
        position = Position(
            words.player_name(self.people[self.index]), self.index, len(self.people)
        )
        stepper(canvas, person, "person", position, self._choose_person)
        if not self.figures.games:
            _draw_nothing(canvas, rest, _("No finished games of this kind yet."))
            return
        cards, rest = rest.cut_top(Height.CARD, Gap.LARGE)
        record, charts = rest.cut_right(Width.COLUMN, Gap.LARGE)
        figures(canvas, cards, self._headline_figures())
        self._draw_charts(canvas, charts)
        self._draw_record(canvas, record)

    def _headline_figures(self) -> list[Figure]:
        found, games = self.figures, i18n.number(self.figures.games)
        if self.view.ranks_totals:
            shown = [
                # Translators: how many games a person has finished.
                Figure(_("Games"), games),
                Figure(_("Best total"), i18n.number(found.best or 0), colour=theme.GOLD),
                Figure(_("Mean total"), i18n.decimal(found.mean or 0)),
            ]
        else:
            shown = [
                Figure(_("Matches"), games),
                Figure(_("Matches won"), i18n.number(found.wins), colour=theme.GOLD),
                Figure(_("Win rate"), i18n.percent(found.wins / found.games)),
            ]
        rates = self.view.rates.items()
        return shown + [Figure(str(name), i18n.percent(found.means.get(f, 0))) for f, name in rates]

    def _draw_charts(self, canvas: Canvas, area: Area) -> None:
        history, trends = self.figures.history, self.view.trends
        if not history:
            return
        dates = {end: i18n.date(history[end].finished_at) for end in (0, len(history) - 1)}
        cards = area.columns(len(trends), Gap.LARGE)
        for (figure, title), card, colour in zip(trends.items(), cards, cycle(_TREND_COLOURS)):
            values = [point.figures.get(figure, 0) for point in history]
            line_chart(canvas, titled_card(canvas, card, str(title)), values, dates, colour)

    def _draw_record(self, canvas: Canvas, area: Area) -> None:
        body = paper.titled_paper(canvas, area, _("Against the computer"))
        head, *lines = paper.ruled(canvas, body, len(Level) + 1)

        def split(line: Area) -> list[Area]:
            return line.inset(paper.PADDING, 0).columns([3, 2, 2, 2], Gap.TINY)

        for label, cell in zip((_("Won"), _("Drawn"), _("Lost")), split(head)[1:], strict=True):
            canvas.text(label, cell, paper.PENCIL, RIGHT)
        for level, line in zip(Level, lines, strict=True):
            name, *cells = split(line)
            canvas.text(str(words.LEVEL_NAMES[level]), name, paper.BOLD)
            for games, cell in zip(self.figures.records[level], cells, strict=True):
                canvas.text(i18n.number(games), cell, theme.READING.inked(theme.INK), RIGHT)


def _draw_nothing(canvas: Canvas, area: Area, note: str) -> None:
    canvas.panel(area, theme.CARD)
    canvas.paragraph(note, area.inset(Gap.HUGE), theme.READING.inked(theme.MIST), CENTRE, CENTRE)
