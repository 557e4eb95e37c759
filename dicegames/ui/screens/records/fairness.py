"""How often each face has come up for people and for computer players, beside fair dice."""

from collections.abc import Sequence

from dicegames import i18n
from dicegames.i18n import _, ngettext
from dicegames.rules.dice import FACES
from dicegames.storage.background import BackgroundStore
from dicegames.storage.statistics import FaceCounts, face_counts
from dicegames.strategy.fairness import FAIR_SHARE, FALSE_ALARMS, fair_band, strays
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Colour, DieSize, Gap, Height
from dicegames.ui.widgets import words
from dicegames.ui.widgets.chart import titled_card
from dicegames.ui.widgets.inline import Icons, Piece, Words, row

_HEADROOM = 1.1


class Fairness:
    def __init__(self, scene: Scene, store: BackgroundStore) -> None:
        self._scene, self._store = scene, store

    def load(self) -> None:
        self._scene.load(self._store, lambda store: store.read(face_counts), self._show)

    def _show(self, counts: FaceCounts) -> None:
        self._counts = counts

    def draw(self, canvas: Canvas, area: Area) -> None:
        note, charts = area.cut_bottom(
            Height.CARD if canvas.is_upright else Height.BUTTON, Gap.SMALL
        )
        left, right = canvas.panes(charts, 2, Gap.LARGE)
        top = _HEADROOM * max(map(_highest_share, self._counts))
        _draw_chart(canvas, left, _("People"), self._counts.people, top, theme.GOLD)
        _draw_chart(canvas, right, _("Computer players"), self._counts.computers, top, theme.SKY)
        explanation = _(
            "Everyone rolls the same dice. Fair dice give each face {share} on average, and keep "
            "all six bars within the band {certainty} of the time. The band narrows as more dice "
            "are rolled. Dice that came from the same seed count once.",
            share=i18n.percent(FAIR_SHARE),
            certainty=i18n.percent(1 - FALSE_ALARMS, places=0),
        )
        canvas.paragraph(explanation, note, theme.QUIET, LEFT, CENTRE)


def _highest_share(counts: Sequence[int]) -> float:
    band = fair_band(sum(counts))
    return max(max(counts) / (sum(counts) or 1), band[1] if band else FAIR_SHARE)


def _verdict(counts: Sequence[int]) -> list[Piece]:
    if not fair_band(sum(counts)):
        return [Words(_("Too few dice to tell yet."), theme.QUIET)]
    if outside := strays(counts):
        said = _(
            "Outside the band: {faces}. That is rare for fair dice.", faces=words.faces(outside)
        )
        return [Icons(["warning"], theme.CORAL), Words(said, theme.BODY.inked(theme.CORAL))]
    said = _("Every face is within the band: these dice look fair.")
    return [Icons(["check"], theme.MINT), Words(said, theme.BODY.inked(theme.MINT))]


def _draw_chart(
    canvas: Canvas, area: Area, title: str, counts: Sequence[int], top: float, colour: Colour
) -> None:
    total = sum(counts)
    rolled = ngettext("{count} die rolled", "{count} dice rolled", total)
    body = titled_card(canvas, area, words.dotted(title, rolled))
    verdict, body = body.cut_top(Height.LINE, Gap.MEDIUM)
    row(canvas, verdict, _verdict(counts))
    labels, plot = body.cut_bottom(Height.CARD, Gap.SMALL)
    columns = zip(FACES, counts, plot.columns(len(FACES)), labels.columns(len(FACES)), strict=True)
    for face, count, column, label in columns:
        share = count / (total or 1)
        bar = column.inset(Gap.HUGE, 0).cut_bottom(plot.h * share / top)[0]
        canvas.panel(bar, theme.BAR_OF_A_CHART._replace(fill=colour))
        die, percent, times = label.rows([2, 1, 1])
        canvas.speech.describe(label, words.labelled(i18n.number(face), i18n.percent(share)))
        canvas.die(face, die.centre, DieSize.MEDIUM)
        canvas.text(i18n.percent(share), percent, theme.STRONG, CENTRE)
        canvas.text(i18n.number(count), times, theme.NOTE, CENTRE)
    middle = plot.at(0.5, 1 - FAIR_SHARE / top)
    if band := fair_band(total):
        height = plot.h * (band[1] - band[0]) / top
        canvas.panel(Area.around(middle, plot.w, max(Gap.TINY, height)), theme.FAIR_BAND)
    canvas.rule(Area.around(middle, plot.w, 0), theme.CREAM)
