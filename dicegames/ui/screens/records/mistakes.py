"""What kind of mistake costs a person most, and whether they are improving."""

from collections.abc import Sequence
from functools import partial

from dicegames import i18n
from dicegames.i18n import _, ngettext
from dicegames.strategy.progress import Trend, progress
from dicegames.ui.engine.context import Navigator
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, RIGHT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.screens.records.selection import Selection, Shown, draw_trend
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.chart import titled_card

_ROWS = 7


class Mistakes:
    def __init__(self, selection: Selection, navigator: Navigator) -> None:
        self._selection, self._navigator = selection, navigator

    def load(self) -> None:
        self._selection.load()

    def draw(self, canvas: Canvas, area: Area) -> None:
        self._selection.draw(canvas, area, self._draw_found)

    def _draw_found(self, canvas: Canvas, area: Area, shown: Shown) -> None:
        kinds, right = canvas.panes(area, 2, Gap.LARGE)
        practise, chart = right.cut_bottom(Height.BUTTON, Gap.LARGE)
        _draw_kinds(canvas, kinds, shown)
        body = titled_card(canvas, chart, _("What mistakes cost in each game"))
        verdict, body = body.cut_top(Height.BUTTON)
        unit, body = body.cut_bottom(Height.LINE)
        costs = [point.figures["cost"] for point in shown.found.history if "cost" in point.figures]
        canvas.paragraph(_verdict(costs), verdict, theme.BODY.inked(theme.GOLD), LEFT, CENTRE)
        draw_trend(canvas, body, shown, "cost", theme.CORAL)
        canvas.text(
            _("In points of the chance to win; in a solo game, in points."), unit, theme.SMALL
        )
        start = partial(self._navigator.practice, shown.people[shown.person])
        button(canvas, Control("practice", _("Practise these mistakes"), practise, start))


def _draw_kinds(canvas: Canvas, area: Area, shown: Shown) -> None:
    kinds = shown.found.mistakes
    body = paper.titled_paper(canvas, area, _("What costs most, in the latest games"))
    if not kinds:
        paper.empty_note(canvas, body, _("No mistake has been found."))
        return
    whole = sum(kind.cost for kind in kinds)
    for kind, line in zip(kinds, paper.ruled(canvas, body, _ROWS), strict=False):
        share, rest = line.inset(paper.PADDING, Gap.SMALL).cut_right(Width.FIGURE, Gap.MEDIUM)
        bar, label = rest.middle(rest.w, Height.ROW - Gap.SMALL).cut_bottom(Gap.SMALL, Gap.TINY)
        times = canvas.text(
            ngettext("{count} time", "{count} times", kind.times), label, paper.PENCIL, RIGHT
        )
        canvas.text(
            shown.view.mistake_name(kind.name), label.cut_right(times.w, Gap.SMALL)[1], paper.BOLD
        )
        canvas.progress_bar(bar, kind.cost / kinds[0].cost, theme.RED_INK, theme.PAPER_TRACK)
        canvas.text(i18n.percent(kind.cost / whole, places=0), share, paper.HEADING, RIGHT)


def _verdict(costs: Sequence[float]) -> str:
    if (found := progress(costs)) is None:
        return _("A few more games will show whether you are improving.")
    trend = {
        Trend.BETTER: _("You are improving."),
        Trend.WORSE: _("Your mistakes have grown."),
        Trend.UNCLEAR: _("No clear change yet."),
    }[found.trend]
    figures = _(
        "The latest {games} games cost {latest} each, and the {games} before them {earlier}.",
        games=found.games,
        latest=i18n.decimal(found.latest),
        earlier=i18n.decimal(found.earlier),
    )
    return words.sentences(trend, figures)
