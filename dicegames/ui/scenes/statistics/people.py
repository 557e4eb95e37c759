"""One person's figures, record and progress."""

from typing import TYPE_CHECKING, Any

from dicegames import i18n
from dicegames.i18n import _
from dicegames.match import Level
from dicegames.rules.game import Game
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage.records import people, statistics
from dicegames.ui import theme, words
from dicegames.ui.canvas import CENTRE, RIGHT, Canvas
from dicegames.ui.games import describe, full_title
from dicegames.ui.layout import Area
from dicegames.ui.widgets import paper
from dicegames.ui.widgets.buttons import options, stepper
from dicegames.ui.widgets.chart import Figure, figures, line_chart, titled_card

if TYPE_CHECKING:
    from dicegames.ui.app import App

# Yacht's totals compare only within a difficulty. Ship's matches all count together.
_KINDS: dict[str, tuple[Game[Any], str | None]] = {
    **{variant: (YACHT, variant) for variant in YACHT.variants},
    SHIP.id: (SHIP, None),
}


class People:
    def __init__(self, app: "App") -> None:
        self._store = app.store
        self.people = people(app.store)
        if self.people:
            self._choose_person(0)

    def _choose_person(self, index: int) -> None:
        """Show a person, at the first kind of game that they have played."""
        self.index = index
        for kind in _KINDS:
            self._choose_kind(kind)
            if self.figures.games:
                break

    def _choose_kind(self, kind: str) -> None:
        self.kind = kind
        self.figures = statistics(self._store, self.people[self.index], *_KINDS[kind])

    def draw(self, canvas: Canvas, area: Area) -> None:
        if not self.people:
            _draw_nothing(canvas, area, _("Finish a game, and your statistics will appear here."))
            return
        top, rest = area.cut_top(44, theme.GAP)
        kinds, person = top.cut_left(720, 48)
        labels = {
            kind: full_title(game, variant) if variant else describe(game).title()
            for kind, (game, variant) in _KINDS.items()
        }
        options(canvas, kinds, "kind", labels, self.kind, self._choose_kind)
        name = words.player_name(self.people[self.index])
        stepper(canvas, person, "person", name, self.index, len(self.people), self._choose_person)
        if not self.figures.games:
            _draw_nothing(canvas, rest, _("No finished games of this kind yet."))
            return
        cards, rest = rest.cut_top(100, theme.GAP)
        record, charts = rest.cut_right(340, theme.GAP)
        figures(canvas, cards, self._headline_figures())
        self._draw_charts(canvas, charts)
        self._draw_record(canvas, record)

    def _headline_figures(self) -> list[Figure]:
        found = self.figures
        games, mean = i18n.number(found.games), i18n.decimal(found.mean or 0)
        if self.kind == SHIP.id:
            return [
                Figure(_("Matches"), games),
                Figure(_("Matches won"), i18n.number(found.wins), colour=theme.GOLD),
                Figure(_("Win rate"), i18n.percent(found.wins / found.games)),
            ]
        return [
            # Translators: how many games a person has finished.
            Figure(_("Games"), games),
            Figure(_("Best total"), i18n.number(found.best or 0), colour=theme.GOLD),
            Figure(_("Mean total"), mean),
            Figure(_("Games with the bonus"), i18n.percent(found.bonus_rate or 0)),
            Figure(_("Games with a Yacht"), i18n.percent(found.yacht_rate or 0)),
        ]

    def _draw_charts(self, canvas: Canvas, area: Area) -> None:
        history = self.figures.history
        if not history:
            return
        dates = {end: i18n.date(history[end].finished_at) for end in (0, len(history) - 1)}
        totals = [point.total for point in history]
        if self.kind == SHIP.id:
            line_chart(
                canvas, titled_card(canvas, area, _("Rounds won, latest matches")), totals, dates
            )
            return
        left, right = area.columns(2, theme.GAP)
        line_chart(canvas, titled_card(canvas, left, _("Totals, latest games")), totals, dates)
        body = titled_card(canvas, right, _("Points lost by choices"))
        line_chart(canvas, body, [point.lost or 0 for point in history], dates, theme.CORAL)

    def _draw_record(self, canvas: Canvas, area: Area) -> None:
        body = paper.titled_paper(canvas, area, _("Against the computer"))
        head, *lines = paper.ruled(canvas, body, len(Level) + 1)

        def split(line: Area) -> list[Area]:
            return line.inset(paper.PADDING, 0).columns([3, 2, 2, 2], 4)

        for label, cell in zip((_("Won"), _("Drawn"), _("Lost")), split(head)[1:], strict=True):
            canvas.text(label, cell, paper.PENCIL, RIGHT)
        for level, line in zip(Level, lines, strict=True):
            name, *cells = split(line)
            canvas.text(words.level_name(level), name, paper.BOLD)
            for games, cell in zip(self.figures.records[level], cells, strict=True):
                canvas.text(i18n.number(games), cell, paper.INK._replace(size=20), RIGHT)


def _draw_nothing(canvas: Canvas, area: Area, note: str) -> None:
    canvas.panel(area, theme.CARD)
    canvas.paragraph(note, area.inset(40), theme.QUIET._replace(size=20), CENTRE, CENTRE)
