"""The side of the Ship table: the cargo to beat, each player, and the rounds so far."""

from collections.abc import Sequence

from dicegames.i18n import _, ngettext, number
from dicegames.rules.ship import Round, ShipState
from dicegames.ui import theme
from dicegames.ui.canvas import CENTRE, RIGHT, Canvas
from dicegames.ui.layout import Area
from dicegames.ui.theme import Type
from dicegames.ui.widgets import paper
from dicegames.ui.widgets.inline import Icons, Piece, Words, natural_width, row

_NOTHING = "–"
_NARROWEST_COLUMN = 31
_NAME_WIDTH = 100


def cargo_text(cargo: int) -> str:
    return _("Cargo {cargo}", cargo=cargo) if cargo else _("No cargo")


def draw_side(
    canvas: Canvas,
    area: Area,
    state: ShipState,
    names: Sequence[str],
    round_shown: int,
    playing: int | None,
) -> None:
    played = state.rounds[round_shown]
    to_beat, rest = area.cut_top(60, 10)
    history, cards = rest.cut_bottom(history_height(state), 12)
    _draw_cargo_to_beat(canvas, to_beat, played)
    # Those who have dropped out of a play-off come last.
    order = [*played.order, *(seat for seat in range(state.seats) if seat not in played.order)]
    for seat, card in zip(order, cards.rows(state.seats, 6), strict=True):
        won = state.scores[seat]
        _draw_player(canvas, card, names[seat], won, played, seat, is_playing=seat == playing)
    draw_history(canvas, history, state, names)


def _draw_cargo_to_beat(canvas: Canvas, area: Area, played: Round) -> None:
    canvas.panel(area, theme.HOLD._replace(fill=theme.BAR, radius=14))
    figure, label = area.inset(18, 0).cut_right(60, 8)
    canvas.text(_("Best cargo") if played.complete else _("Cargo to beat"), label, theme.LABEL)
    best = number(played.best) if played.best else _NOTHING
    canvas.text(best, figure, theme.TITLE.inked(theme.GOLD), RIGHT)


def _draw_player(
    canvas: Canvas, card: Area, name: str, won: int, played: Round, seat: int, *, is_playing: bool
) -> None:
    canvas.panel(card, (theme.ACTIVE_CARD if is_playing else theme.CARD)._replace(radius=14))
    is_roomy = card.h > 80
    top, bottom = card.middle(card.w - 36, 72 if is_roomy else 54).inset(0, 3).rows(2)
    # Translators: the rounds that a player has won.
    wins: list[Piece] = [
        Words(ngettext("{count} won", "{count} won", won), theme.BODY.inked(theme.GOLD))
    ]
    if won:
        wins.insert(0, Icons(["flag"], theme.GOLD, 16))
    tally, label = top.cut_right(natural_width(canvas, wins, 4), 10)
    row(canvas, tally, wins, RIGHT, gap=4)
    type = theme.SUBHEADING if is_roomy else theme.LABEL
    pointer: list[Piece] = [Icons(["pointer"], theme.GOLD, 14)] if is_playing else []
    row(canvas, label, [*pointer, Words(name, type, is_name=True)], gap=4)

    size = 24 if is_roomy else 17
    if seat in played.holders:
        leading = _("Cargo {cargo}, the best", cargo=played.best)
        canvas.text(leading, bottom, Type(size, bold=True, colour=theme.GOLD))
    elif played.by_seat.get(seat):
        canvas.text(cargo_text(played.by_seat[seat]), bottom, Type(size))
    else:
        canvas.text(_without_cargo(played, seat, is_playing), bottom, theme.QUIET)


def _without_cargo(played: Round, seat: int, is_playing: bool) -> str:
    if seat in played.by_seat:
        return _("Sailed empty")
    if seat not in played.order:
        return _("Not in the play-off")
    return _("Playing now") if is_playing else _("Still to roll")


def history_height(state: ShipState) -> float:
    return 34 + state.seats * {2: 52, 3: 46, 4: 38}.get(state.seats, 27)


def draw_history(canvas: Canvas, area: Area, state: ShipState, names: Sequence[str]) -> None:
    """A row for each player and a column for each round; the latest, if not all fit."""
    head, body = paper.paper(canvas, area, 34)
    fitting = int((area.w - _NAME_WIDTH - 28) / _NARROWEST_COLUMN)
    shown = range(max(state.length, len(state.rounds)))[-fitting:]

    def split(line: Area) -> tuple[Area, list[Area]]:
        inside = line.inset(12, 0)
        cells, label = inside.cut_right(min(inside.w - _NAME_WIDTH, 44 * len(shown)))
        return label, cells.columns(len(shown))

    label, cells = split(head)
    canvas.text(_("Round"), label, paper.PENCIL)
    for index, cell in zip(shown, cells, strict=True):
        canvas.text(number(index + 1), cell, paper.PENCIL, CENTRE)
    for seat, line in enumerate(paper.ruled(canvas, body, state.seats)):
        label, cells = split(line)
        canvas.name(names[seat], label, paper.BOLD._replace(size=16))
        for played, cell in zip(state.rounds[shown.start :], cells, strict=False):
            if seat in played.by_seat:
                has_won = played.complete and seat in played.holders
                _draw_cargo(canvas, cell, played.by_seat[seat], has_won=has_won)


def _draw_cargo(canvas: Canvas, cell: Area, cargo: int, *, has_won: bool) -> None:
    if has_won:
        canvas.panel(cell.middle(29, 23), theme.ROUND_WON)
    type = (paper.BOLD if has_won else paper.INK)._replace(size=16)
    canvas.text(number(cargo) if cargo else _NOTHING, cell, type, CENTRE)
