"""The chart of how a game went, with its turning points and its worst decisions."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from pygame import FRect
from pygame.math import clamp

from dicegames import i18n
from dicegames.i18n import _
from dicegames.rules.game import State
from dicegames.strategy.review import Decision, Review
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.layout import Area, Point
from dicegames.ui.render.theme import BadgeSize, Gap, Height, Skin, TextStyle
from dicegames.ui.table.tutor import Tutor
from dicegames.ui.widgets import words
from dicegames.ui.widgets.chart import chance_chart, line_chart, titled_card
from dicegames.ui.widgets.sailors import Sailor

_TURNING_POINTS = 3
_MISTAKE = theme.MISTAKE_MARKER, theme.NOTE._replace(weight="bold", colour=theme.INK)
_TURNING_POINT = theme.TURNING_POINT, theme.SMALL.inked(theme.GOLD)
_STEP = Height.LINE + Gap.TINY


def draw_course[S: State](
    canvas: Canvas,
    area: Area,
    tutor: Tutor[S],
    review: Review[S],
    sailors: Sequence[Sailor],
    seat: int,
    mistakes: Sequence[Decision[S]],
) -> None:
    course, names = review.course(seat), [sailor.short_name for sailor in sailors]
    ours, theirs = sailors[seat], [each for each in sailors if each is not sailors[seat]]
    if len(sailors) == 1:
        body = titled_card(canvas, area, _("Expected final total, turn by turn"))
        totals = [worth.points or 0 for worth in course]
        labels = {turn: i18n.number(turn) for turn in range(1, len(course))}
        points = line_chart(canvas, body, totals, labels, ours.flag.colour, from_zero=False)
    else:
        if ours.is_you:
            title = _("Your chance to win, turn by turn")
        else:
            title = _("{name}’s chance to win, turn by turn", name=names[seat])
        body = titled_card(canvas, area, title)
        colours = (
            ours.flag.deep,
            theirs[0].flag.deep + "70" if len(theirs) == 1 else theme.SEVERAL_RIVALS,
        )
        chances = [worth.chance or 0 for worth in course]
        points = chance_chart(canvas, body, chances, _round_labels(review), colours)
    corner = (
        area.inset(Gap.LARGE, Gap.MEDIUM).cut_top(Height.HEADING)[0].cut_right(BadgeSize.SMALL)[0]
    )
    ours.draw(canvas, corner.centre, corner.w)

    markers = Markers(canvas, body.cut_bottom(Height.LINE)[1].cut_left(Height.ROW)[1], points)
    for rank, mistake in enumerate(mistakes, 1):
        turn = next(
            n
            for n, turn in enumerate(review.turns)
            if turn.seat == seat and mistake in turn.decisions
        )
        markers.add(i18n.number(rank), points[turn + 1], *_MISTAKE)
    for index in review.turning_points(seat)[:_TURNING_POINTS]:
        before, after = review.turns[index].before, review.turns[index].after
        label = tutor.turn_result(before, after)
        if before.seat != seat:
            label = words.labelled(names[before.seat], label)
        markers.add(label, points[index + 1], *_TURNING_POINT, is_beside=True)
    markers.draw()


def _round_labels[S: State](review: Review[S]) -> dict[float, str]:
    """Each round's number, under the middle of its turns."""
    labels = {}
    for number, group in groupby(enumerate(review.turns), lambda turn: turn[1].before.round):
        places = [place for place, _turn in group]
        labels[(places[0] + places[-1] + 1) / 2] = i18n.number(number + 1)
    return labels


class Markers:
    """Labels for points of a chart. Each takes the nearest place that is free."""

    def __init__(self, canvas: Canvas, room: Area, line: Sequence[Point]) -> None:
        self._line = list(pairwise(line))
        self._canvas, self._room = canvas, FRect(room)
        self._placed: list[tuple[str, Point, FRect, Skin, TextStyle]] = []

    def add(
        self, label: str, point: Point, skin: Skin, style: TextStyle, *, is_beside: bool = False
    ) -> None:
        width = max(Height.LINE, self._canvas.width(label, style) + Gap.LARGE * is_beside)
        at_point = FRect(Area.around(point, width, Height.LINE))
        taken = [rect.inflate(Gap.TINY, Gap.TINY) for _label, _at, rect, *_look in self._placed]
        reach = int(self._room.h / _STEP)
        moves = [(x * width / 2, y * _STEP) for y in range(-reach, reach + 1) for x in (0, 1, -1)]
        moves.sort(key=lambda move: abs(move[0]) / 4 + abs(move[1]))
        places = (
            at_point.move(move).clamp(self._room) for move in moves if is_beside or not move[0]
        )
        free = [rect for rect in places if rect.collidelist(taken) < 0]
        clear = (rect for rect in free if not (is_beside and self._hides_the_line(rect)))
        if free:
            self._placed.append((label, point, next(clear, free[0]), skin, style))

    def _hides_the_line(self, rect: FRect) -> bool:
        around = rect.inflate(Gap.SMALL, Gap.SMALL)
        return any(around.clipline(*part) for part in self._line)

    def draw(self) -> None:
        canvas = self._canvas
        for _label, point, rect, _skin, _style in self._placed:
            if not rect.collidepoint(point):
                foot = clamp(point[0], rect.left + Gap.MEDIUM, rect.right - Gap.MEDIUM)
                canvas.line(point, (foot, rect.centery), theme.MIST, 1)
                canvas.icon("dot", point, Gap.MEDIUM, theme.GOLD)
        for label, _point, rect, skin, style in self._placed:
            canvas.panel(Area(*rect), skin)
            canvas.text(label, Area(*rect), style, CENTRE)
