"""How often each face has come up for people and for computer players, beside fair dice."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from dicegames import i18n
from dicegames.i18n import _, ngettext
from dicegames.rules.dice import FACES
from dicegames.storage.records import face_counts
from dicegames.ui import theme, words
from dicegames.ui.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.layout import Area
from dicegames.ui.theme import Colour, Skin
from dicegames.ui.widgets.chart import titled_card

if TYPE_CHECKING:
    from dicegames.ui.app import App

_FAIR_SHARE = 1 / len(FACES)


class Fairness:
    def __init__(self, app: "App") -> None:
        self.counts = face_counts(app.store)

    def draw(self, canvas: Canvas, area: Area) -> None:
        note, charts = area.cut_bottom(52, 8)
        left, right = charts.columns(2, theme.GAP)
        shares = [count / (sum(counts) or 1) for counts in self.counts for count in counts]
        top = max(*shares, _FAIR_SHARE * 1.25)
        _draw_chart(canvas, left, _("People"), self.counts.people, top, theme.GOLD)
        _draw_chart(canvas, right, _("Computer players"), self.counts.computers, top, theme.SKY)
        explanation = _(
            "Everyone rolls the same fair dice, and computer players cannot see a roll coming. "
            "The line marks what fair dice give on average: {share} for each face. "
            "The more dice are rolled, the closer the bars come to it.",
            share=i18n.percent(_FAIR_SHARE),
        )
        canvas.paragraph(explanation, note, theme.QUIET, LEFT, CENTRE)


def _draw_chart(
    canvas: Canvas, area: Area, title: str, counts: Sequence[int], top: float, colour: Colour
) -> None:
    total = sum(counts)
    rolled = ngettext("{count} die rolled", "{count} dice rolled", total)
    body = titled_card(canvas, area, words.dotted(title, rolled))
    caption, body = body.cut_top(22, 14)
    fair = _("Fair dice would give about {count} of each.", count=round(total * _FAIR_SHARE))
    canvas.text(fair, caption, theme.NOTE)
    labels, plot = body.cut_bottom(100, 10)
    columns = zip(FACES, counts, plot.columns(6), labels.columns(6), strict=True)
    for face, count, column, label in columns:
        share = count / (total or 1)
        bar = column.inset(18, 0).cut_bottom(plot.h * share / top)[0]
        canvas.panel(bar, Skin(colour, radius=6))
        die, percent, times = label.rows([2, 1, 1])
        canvas.die(face, die.centre, 38)
        canvas.text(i18n.percent(share), percent, theme.STRONG, CENTRE)
        canvas.text(i18n.number(count), times, theme.NOTE, CENTRE)
    line = plot.cut_bottom(plot.h * _FAIR_SHARE / top)[0].cut_top(4)[0].moved(0, -2)
    canvas.panel(line, Skin(theme.CREAM, theme.NIGHT, radius=2))
