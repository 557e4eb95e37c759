"""A position away from the table: its dice lie still, with the coach's verdict under them."""

from functools import partial

from dicegames.i18n import _, number
from dicegames.rules.dice import DICE_COUNT
from dicegames.rules.game import State
from dicegames.strategy.coach import Coach
from dicegames.strategy.review import Decision
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import DieSize, Gap, Height, Width
from dicegames.ui.table.advice import VERDICT_HEIGHT, Advice, card_height
from dicegames.ui.table.parts import die_control, mark_as_advised
from dicegames.ui.table.tutor import Board, Tutor
from dicegames.ui.widgets import words
from dicegames.ui.widgets.inline import KeyCap


def split[S: State](
    canvas: Canvas, area: Area, tutor: Tutor[S], state: S, *, takes_a_move: bool = False
) -> tuple[Area, Area, Area, Area]:
    """The heading, the middle, the footer and the side."""
    if canvas.is_upright:
        side, left = area.cut_bottom(tutor.side_height(state, is_pressed=takes_a_move), Gap.LARGE)
    else:
        side, left = area.cut_right(tutor.side_width(area, state), Gap.HUGE)
    heading, left = left.cut_top(Height.ROW, Gap.SMALL)
    footer, middle = left.cut_bottom(Height.BUTTON, Gap.LARGE)
    return heading, middle, footer, side


def draw_graded[S: State](
    canvas: Canvas, area: Area, coach: Coach[S], tutor: Tutor[S], decision: Decision[S]
) -> None:
    advice = Advice(coach, tutor, decision.state)
    card, rest = area.cut_bottom(min(advice.height + Height.HEADING, card_height()), Gap.MEDIUM)
    verdict, tray = rest.cut_bottom(VERDICT_HEIGHT, Gap.LARGE)
    draw_dice(canvas, canvas.tray(tray), tutor, Board(decision.state, (), decision.best))
    advice.draw_verdict(canvas, verdict, decision)
    advice.draw_card(canvas, card)


def die_slots(felt: Area) -> list[Area]:
    lanes = felt.middle(Width.DIALOG, felt.h).inset(Gap.MEDIUM, 0).columns(DICE_COUNT)
    return [lane.middle(DieSize.SLOT, DieSize.SLOT) for lane in lanes]


def draw_dice[S: State](canvas: Canvas, felt: Area, tutor: Tutor[S], board: Board[S]) -> None:
    state = board.state
    canvas.speech.announce(words.labelled(_("Dice"), words.faces(state.dice)))
    advised = tutor.places_to_hold(state, board.advised) if board.advised else frozenset()
    for place, slot in zip(tutor.order_of_dice(state), die_slots(felt), strict=True):
        face, is_held, key = state.dice[place], place in state.held, str(place + 1)
        if board.play and (move := tutor.press_die(state, place)):
            name, press = _("Die {number}", number=place + 1), partial(board.play, move)
            control = Control(
                die_control(place), name, slot, press, (key,), Role.CHECK_BOX, number(face)
            )
            canvas.control(
                control._replace(checked=is_held, tab_stop=False, group="dice", takes_space=False),
                theme.DIE_HALO,
            )
            KeyCap(key, theme.CREAM).draw(canvas, slot.moved(0, slot.h / 2 + Gap.HUGE))
        canvas.die(face, slot.centre, DieSize.LARGE)
        if is_held:
            canvas.panel(slot, theme.HELD_RING)
        if place in advised:
            mark_as_advised(canvas, slot)
