"""One person's figures, record and progress."""

from collections.abc import Sequence
from itertools import cycle

from dicegames import i18n
from dicegames.i18n import _
from dicegames.storage.statistics import Record
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import RIGHT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import BadgeSize, Gap, Height
from dicegames.ui.screens.records.selection import Selection, Shown, draw_trend
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.chart import Figure, figures, titled_card
from dicegames.ui.widgets.pager import Pager
from dicegames.ui.widgets.sailors import sailor

_TREND_COLOURS = (theme.GOLD, theme.CORAL)
_RIVALS_A_PAGE = 6


class People:
    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self._pager = Pager(0, _RIVALS_A_PAGE)

    def load(self) -> None:
        self._selection.load()

    def draw(self, canvas: Canvas, area: Area) -> None:
        self._selection.draw(canvas, area, self._draw_found)

    def _draw_found(self, canvas: Canvas, area: Area, shown: Shown) -> None:
        cards, rest = area.cut_top(
            2 * Height.CARD + Gap.LARGE if canvas.is_upright else Height.CARD, Gap.LARGE
        )
        charts, record = canvas.panes(rest, [4, 5] if canvas.is_upright else [8, 5], Gap.LARGE)
        figures(canvas, cards, self._headline_figures(shown))
        self._draw_charts(canvas, charts, shown)
        self._draw_records(canvas, record, shown.found.records)

    def _headline_figures(self, shown: Shown) -> list[Figure]:
        found, view = shown.found, shown.view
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
        trends = shown.view.trends
        cards = area.columns(len(trends), Gap.LARGE)
        for (figure, title), card, colour in zip(trends.items(), cards, cycle(_TREND_COLOURS)):
            draw_trend(canvas, titled_card(canvas, card, str(title)), shown, figure, colour)

    def _draw_records(self, canvas: Canvas, area: Area, records: Sequence[Record]) -> None:
        def split(line: Area) -> list[Area]:
            return line.inset(paper.PADDING, 0).columns([8, 3, 3, 3, 5], Gap.TINY)

        self._pager.set_count(len(records))
        area = self._pager.draw_at_the_foot(canvas, area)
        body = paper.titled_paper(canvas, area, _("Head to head"))
        head, *lines = paper.ruled(canvas, body, min(len(records), _RIVALS_A_PAGE) + 1)
        labels = (_("Won"), _("Drawn"), _("Lost"), _("Unfinished"))
        canvas.speech.skip(head)
        for label, cell in zip(labels, split(head)[1:], strict=True):
            canvas.text(label, cell, paper.PENCIL, RIGHT)
        for (rival, *counts), line in zip(records[self._pager.shown], lines, strict=False):
            name, *cells = split(line)
            who = sailor(rival, self._selection.flags)
            told = i18n.comma_list(map(words.labelled, labels, counts, strict=True))
            canvas.speech.describe(line, words.dotted(who.name, told))
            badge, name = name.cut_left(BadgeSize.SMALL, Gap.SMALL)
            who.draw(canvas, badge.centre, badge.w)
            if who.level_name:
                name, level = name.middle(name.w, Height.ROW - Gap.TINY).rows(2)
                canvas.text(who.level_name, level, theme.SMALL.inked(theme.PENCIL))
            canvas.elided_text(who.name, name, paper.BOLD)
            for games, cell in zip(counts, cells, strict=True):
                canvas.text(i18n.number(games), cell, theme.READING.inked(theme.INK), RIGHT)
