"""Two games' turns side by side, and the choice at which they parted in one of them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from dicegames import i18n
from dicegames.i18n import _
from dicegames.same_dice.comparison import Pair, Step
from dicegames.strategy.review import Decision, Turn, grade
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, RIGHT, Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import BadgeSize, DieSize, Gap, Height, IconSize
from dicegames.ui.table.advice import cost_text
from dicegames.ui.table.readings import rolls_left_text
from dicegames.ui.table.tutor import Tutor
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.buttons import button_face
from dicegames.ui.widgets.inline import Badge, Faces, Piece, Words, row
from dicegames.ui.widgets.sailors import Sailor

PARTING_HEIGHT = 3 * Height.ROW + Gap.HUGE
_TINY_DIE = DieSize.SMALL - Gap.TINY


def _split(line: Area) -> tuple[Area, Area, Area, Area]:
    """The turn's number, our side, the mark between, and their side."""
    number, rest = line.inset(Gap.SMALL, 0).cut_left(Height.LINE, Gap.TINY)
    side = (rest.w - Height.LINE) / 2
    ours, mark, theirs = rest.columns([side, Height.LINE, side])
    return number, ours, mark, theirs


def draw_turns(
    canvas: Canvas,
    area: Area,
    tutor: Tutor[Any],
    pairs: Sequence[Pair],
    sailors: Sequence[Sailor],
    chosen: int,
    choose: Callable[[int], object],
) -> None:
    head, body = paper.paper(canvas, area)
    for cell, sailor in zip(_split(head)[1::2], sailors, strict=True):
        row(canvas, cell, [Badge(sailor), Words(sailor.name, paper.HEADING, elide=True)])
    for index, (pair, line) in enumerate(
        zip(pairs, paper.ruled(canvas, body, len(pairs)), strict=True)
    ):
        results = [tutor.turn_result(turn.before, turn.after) for turn in pair[:2]]
        if index == chosen:
            canvas.panel(line.inset(Gap.TINY, Gap.TINY / 2), theme.MARKED_ROW)
        name, show = tutor.turn_name(pair.ours.before), partial(choose, index)
        control = Control(
            f"turn {index + 1}", name, line, show, role=Role.RADIO_BUTTON, group="turns"
        )
        paper.link(canvas, control._replace(value=words.dotted(*results), checked=index == chosen))
        number, ours, mark, theirs = _split(line)
        canvas.text(i18n.number(index + 1), number, paper.PENCIL, CENTRE)
        if pair.parting:
            canvas.icon("fork", mark.centre, IconSize.SMALL, theme.VIOLET_INK)
        for turn, result, cell in zip(pair[:2], results, (ours, theirs), strict=True):
            _draw_turn(canvas, cell, turn, result)


def _draw_turn(canvas: Canvas, cell: Area, turn: Turn[Any], result: str) -> None:
    dice = Faces(turn.dice, _TINY_DIE)
    faces, label = cell.cut_left(dice.width(canvas), Gap.TINY)
    dice.draw(canvas, faces)
    canvas.paragraph(result, label, theme.NOTE.inked(theme.INK), LEFT, CENTRE)


def draw_parting(
    canvas: Canvas,
    area: Area,
    tutor: Tutor[Any],
    pair: Pair,
    sailors: Sequence[Sailor],
    review: Callable[[int, Decision[Any]], object],
) -> None:
    canvas.panel(area, theme.HINT_CARD)
    inside, name = area.inset(Gap.MEDIUM, Gap.SMALL), tutor.turn_name(pair.ours.before)
    top, *lines = inside.rows(3, Gap.TINY)
    if not pair.parting:
        canvas.text(name, top.inset(Gap.TINY, 0), theme.LABEL)
        same = _("The same choices, from the first roll to the box.")
        canvas.paragraph(same, inside.cut_top(top.h)[1], theme.QUIET, CENTRE, CENTRE)
        return
    state = pair.parting[0].state
    dice = Faces(state.dice, DieSize.MEDIUM)
    faces, label = top.inset(Gap.TINY, 0).cut_right(dice.width(canvas), Gap.SMALL)
    above, below = label.rows([6, 5])
    is_same = pair.parting[0].choice == pair.parting[1].choice
    canvas.text(
        _("The same faces, but other dice") if is_same else _("Where you parted"),
        above,
        theme.LABEL.inked(theme.LILAC),
    )
    canvas.text(words.dotted(name, rolls_left_text(state.rolls_left)), below, theme.NOTE)
    dice.draw(canvas, faces)
    for side, (step, sailor, line) in enumerate(zip(pair.parting, sailors, lines, strict=True)):
        made = grade(pair.ours.coach, *step)
        _draw_choice(canvas, line, tutor, step, sailor, made, partial(review, side), side)


def _draw_choice(
    canvas: Canvas,
    line: Area,
    tutor: Tutor[Any],
    step: Step,
    sailor: Sailor,
    made: Decision[Any] | None,
    review: Callable[[Decision[Any]], object],
    side: int,
) -> None:
    """Each is graded on its own sheet, so two different choices may both be the best."""
    verdict = _("The best move") if not made or made.is_best else cost_text(made)
    colour = (
        theme.MINT if not made or made.is_best else theme.CORAL if made.is_mistake else theme.CREAM
    )
    name = words.labelled(sailor.short_name, tutor.choice_name(*step))
    control = Control(
        f"choice {side}", name, line, lambda: made and review(made), role=Role.LINK, value=verdict
    )
    canvas.speech.announce(words.dotted(tutor.turn_name(step.state), name, verdict))
    face = button_face(canvas, control._replace(enabled=bool(made), ring_gap=0), theme.BARE)
    taken = canvas.text(verdict, face, theme.STRONG.inked(colour), RIGHT)
    pieces: list[Piece] = [Badge(sailor, BadgeSize.SMALL), *tutor.choice_pieces(*step, theme.BODY)]
    row(canvas, face.cut_right(taken.w, Gap.MEDIUM)[1], pieces)
