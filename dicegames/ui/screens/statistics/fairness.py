"""How often each face has come up for people and for computer players, beside fair dice."""

from collections.abc import Sequence

from dicegames import i18n
from dicegames.i18n import _, ngettext
from dicegames.rules.dice import FACES
from dicegames.storage.records import face_counts
from dicegames.storage.store import Store
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Colour, DieSize, Gap, Height, Skin
from dicegames.ui.widgets import words
from dicegames.ui.widgets.chart import titled_card

_FAIR_SHARE = 1 / len(FACES)


class Fairness:
    def __init__(self, store: Store) -> None:
        self.counts = face_counts(store)

    def draw(self, canvas: Canvas, area: Area) -> None:
        note, charts = area.cut_bottom(Height.BUTTON, Gap.SMALL)
        left, right = charts.columns(2, Gap.LARGE)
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
    caption, body = body.cut_top(Height.LINE, Gap.MEDIUM)
    fair = _("Fair dice would give about {count} of each.", count=round(total * _FAIR_SHARE))
    canvas.text(fair, caption, theme.NOTE)
    labels, plot = body.cut_bottom(Height.CARD, Gap.SMALL)
    columns = zip(FACES, counts, plot.columns(len(FACES)), labels.columns(len(FACES)), strict=True)
    for face, count, column, label in columns:
        share = count / (total or 1)
        bar = column.inset(Gap.LARGE, 0).cut_bottom(plot.h * share / top)[0]
        canvas.panel(bar, theme.BAR_OF_A_CHART._replace(fill=colour))
        die, percent, times = label.rows([2, 1, 1])
        canvas.die(face, die.centre, DieSize.MEDIUM)
        canvas.text(i18n.percent(share), percent, theme.STRONG, CENTRE)
        canvas.text(i18n.number(count), times, theme.NOTE, CENTRE)
    line = Area.around(plot.at(0.5, 1 - _FAIR_SHARE / top), plot.w, Gap.TINY)
    canvas.panel(line, Skin(theme.CREAM, theme.NIGHT, radius=line.h / 2))
