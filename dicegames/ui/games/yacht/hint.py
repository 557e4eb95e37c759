"""Yacht's hint: the best three moves, what each is worth, and where a hold tends to end."""

from functools import lru_cache

from dicegames import i18n
from dicegames.i18n import _
from dicegames.rules.yacht import Box, Score, YachtState
from dicegames.strategy.yacht.hint import Option, YachtHint, yacht_hint
from dicegames.strategy.yacht.ranking import Ending
from dicegames.ui.games.yacht.words import box_name, move_name
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import RIGHT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import DieSize, Gap, Height, Width
from dicegames.ui.widgets.inline import Faces, Piece, Words, row

CARD_HEIGHT = Height.LINE + 3 * Height.HEADING + Gap.LARGE
_CAPTION = theme.SMALL.inked(theme.LILAC)
_LIKELY_ENDINGS = 3
_MOVE_WIDTH = 172


@lru_cache(maxsize=1)
def _hint(state: YachtState) -> YachtHint:
    return yacht_hint(state)


def places(state: YachtState) -> frozenset[int]:
    """The dice to hold."""
    return _hint(state).places or frozenset()


def box(state: YachtState) -> Box | None:
    """The box to take."""
    move = _hint(state).options[0].move
    return move.box if isinstance(move, Score) else None


def reason(state: YachtState) -> str:
    hint = _hint(state)
    best, *others = hint.options
    # Faces would be taken for the keys to press, which are printed just below.
    move = _("Hold only the marked dice") if hint.places else move_name(best.move, state)
    if not others:
        return _("{move}: it is the only move.", move=move)
    if hint.for_win and best.win_chance != others[0].win_chance:
        return _("{move}: it gives the best chance of winning.", move=move)
    lead = best.total - others[0].total
    if lead < 0.005:
        return _("{move}: no other move is better.", move=move)
    return _(
        "{move}: on average {points} points above the next best.",
        move=move,
        points=i18n.decimal(lead, 2),
    )


def draw_card(canvas: Canvas, area: Area, state: YachtState) -> None:
    hint = _hint(state)
    canvas.panel(area, theme.HINT_CARD)
    head, body = area.inset(Gap.MEDIUM, Gap.SMALL).cut_top(Height.LINE)
    moves, endings, worth = _columns(head)
    canvas.text(_("Best moves"), moves, _CAPTION)
    if any(option.endings for option in hint.options):
        canvas.text(_("Most likely ends in"), endings.cut_right(Width.FIGURE)[1], _CAPTION)
    caption = _("Chance to win") if hint.for_win else _("Expected total")
    canvas.text(caption, head.cut_right(worth.w + Width.FIGURE)[0], _CAPTION, RIGHT)
    for rank, (option, line) in enumerate(zip(hint.options, body.rows(3), strict=False)):
        canvas.rule(line, theme.GRID)
        _draw_option(canvas, line, option, state, is_best=rank == 0)


def _columns(line: Area) -> tuple[Area, Area, Area]:
    moves, rest = line.cut_left(_MOVE_WIDTH, Gap.TINY)
    worth, endings = rest.cut_right(Width.FIGURE, Gap.TINY)
    return moves, endings, worth


def _draw_option(
    canvas: Canvas, line: Area, option: Option, state: YachtState, *, is_best: bool
) -> None:
    moves, endings, worth = _columns(line)
    style = theme.STRONG if is_best else theme.QUIET
    if isinstance(option.move, Score):
        canvas.text(move_name(option.move, state), line.cut_right(worth.w)[1], style)
    else:
        pieces: list[Piece] = [Words(move_name(option.move, state), style)]
        if option.move.faces:
            # Translators: a label beside the dice to hold.
            pieces = [Words(_("Hold"), style), Faces(option.move.faces, DieSize.SMALL)]
        row(canvas, moves, pieces)
        canvas.text(_endings(canvas, option, endings.w), endings, theme.SMALL.inked(style.colour))
    chance = option.win_chance
    value = i18n.decimal(option.total, 2) if chance is None else i18n.percent(chance)
    canvas.text(value, worth, style, RIGHT)


def _endings(canvas: Canvas, option: Option, room: float) -> str:
    """As many of the likeliest boxes as fit."""
    likely = [_ending(ending, chance) for ending, chance in option.endings[:_LIKELY_ENDINGS]]
    while len(likely) > 1 and canvas.width(i18n.comma_list(likely), theme.SMALL) > room:
        likely.pop()
    return i18n.comma_list(likely)


def _ending(ending: Ending, chance: float) -> str:
    box, percent = box_name(ending.box), i18n.percent(chance)
    if ending.is_zero:
        # Translators: the chance that the turn ends by writing 0 in this box. Keep it short.
        return _("{box} (for 0) {chance}", box=box, chance=percent)
    return _("{box} {chance}", box=box, chance=percent)
