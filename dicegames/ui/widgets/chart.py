"""Figures and charts."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from dicegames import i18n
from dicegames.i18n import _
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, RIGHT, Canvas
from dicegames.ui.render.layout import Area, Point
from dicegames.ui.render.theme import Colour, Gap, Height, TextStyle, Width
from dicegames.ui.widgets.words import labelled

_LINE_WIDTH = 3
_GRID_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200)


class Figure(NamedTuple):
    label: str
    value: str
    note: str = ""
    colour: Colour = theme.CREAM


def figures(
    canvas: Canvas, area: Area, shown: Sequence[Figure], style: TextStyle = theme.FIGURE
) -> None:
    """A row of cards, each with one large number; two rows, if the area is that tall."""
    count = len(shown) if area.h < 2 * Height.CARD else (len(shown) + 1) // 2
    for figure, card in zip(shown, area.grid(len(shown), count, Gap.LARGE), strict=True):
        canvas.panel(card, theme.CARD)
        canvas.speech.describe(
            card, labelled(figure.label, f"{figure.value} {figure.note}".strip())
        )
        lines = card.inset(Gap.LARGE, Gap.MEDIUM).rows([1, 2, 1] if figure.note else [1, 2])
        canvas.elided_text(figure.label, lines[0], theme.QUIET)
        canvas.text(figure.value, lines[1], style.inked(figure.colour))
        if figure.note:
            canvas.text(figure.note, lines[2], theme.NOTE)


def titled_card(canvas: Canvas, area: Area, title: str) -> Area:
    canvas.panel(area, theme.CARD)
    heading, body = area.inset(Gap.LARGE, Gap.MEDIUM).cut_top(Height.HEADING, Gap.TINY)
    canvas.text(title, heading, theme.STRONG)
    return body


def line_chart(
    canvas: Canvas,
    area: Area,
    values: Sequence[float],
    labels: Mapping[int, str],
    colour: Colour = theme.GOLD,
    *,
    from_zero: bool = True,
) -> Sequence[Point]:
    """Plot evenly spaced values, with labels under some of them. Returns their points."""
    canvas.speech.describe(area, partial(_in_words, values, lambda n: i18n.number(round(n))))
    foot, upper = area.cut_bottom(Height.LINE, Gap.SMALL)
    scale, plot = upper.cut_top(Gap.MEDIUM)[1].cut_left(Width.FIGURE / 2, Gap.SMALL)
    lines = _grid(
        0 if from_zero else min(values), max(values), most=max(2, int(plot.h / Height.BUTTON))
    )

    def height(value: float) -> float:
        return plot.bottom - plot.h * (value - lines[0]) / (lines[-1] - lines[0])

    for line in lines:
        canvas.rule(plot._replace(y=height(line)), theme.GRID)
        beside = Area.around((scale.centre[0], height(line)), scale.w, Height.LINE)
        canvas.text(i18n.number(line), beside, theme.SMALL, RIGHT)
    columns = plot.columns(len(values))
    points = [(c.centre[0], height(value)) for c, value in zip(columns, values, strict=True)]
    for start, end in pairwise(points):
        canvas.line(start, end, colour, _LINE_WIDTH)
    for point in points:
        canvas.icon("dot", point, 3 * _LINE_WIDTH, colour)
    for index, label in labels.items():
        width = canvas.width(label, theme.SMALL)
        left = min(max(points[index][0] - width / 2, plot.x), plot.right - width)
        canvas.text(label, Area(left, foot.y, width, foot.h), theme.SMALL, CENTRE)
    return points


def chance_chart(
    canvas: Canvas,
    area: Area,
    chances: Sequence[float],
    labels: Mapping[float, str],
    colours: tuple[Colour, Colour],
) -> Sequence[Point]:
    """Part a field into one side's chance and the other's. Returns the points of the border."""
    canvas.speech.describe(area, partial(_in_words, chances, partial(i18n.percent, places=0)))
    foot, upper = area.cut_bottom(Height.LINE, Gap.TINY)
    scale, plot = upper.cut_top(Gap.SMALL)[1].cut_left(Width.FIGURE - Gap.HUGE, Gap.SMALL)
    steps = max(1, len(chances) - 1)
    canvas.fill(plot, colours[1])
    canvas.area_under(plot, chances, colours[0])
    canvas.rule(plot.rows(2)[1], theme.FAIR_BAND.fill)
    for share in (0, 0.5, 1):
        beside = Area.around(scale.at(0.5, 1 - share), scale.w, Height.LINE)
        canvas.text(i18n.percent(share, places=0), beside, theme.SMALL, RIGHT)
    points = [plot.at(step / steps, 1 - chance) for step, chance in enumerate(chances)]
    for start, end in pairwise(points):
        canvas.line(start, end, theme.CREAM, _LINE_WIDTH - 1)
    for step, label in labels.items():
        centre = (plot.at(step / steps, 0)[0], foot.centre[1])
        canvas.text(label, Area.around(centre, Height.LINE, foot.h), theme.SMALL, CENTRE)
    return points


def _in_words(values: Sequence[float], write: Callable[[float], str]) -> str:
    first, last, lowest, highest = map(write, (values[0], values[-1], min(values), max(values)))
    return _(
        "The chart goes from {first} to {last}. Its lowest is {lowest}, and its highest {highest}.",
        first=first,
        last=last,
        lowest=lowest,
        highest=highest,
    )


def _grid(lowest: float, highest: float, most: int) -> range:
    """Round values that enclose a span, in at most this many steps."""
    for step in _GRID_STEPS:
        first = floor(lowest / step)
        last = max(ceil(highest / step), first + 1)
        if last - first <= most:
            break
    return range(first * step, last * step + 1, step)
