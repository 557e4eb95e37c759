"""The side of the Ship table: the cargo to beat, each player, and the rounds so far."""

from collections.abc import Sequence
from typing import NamedTuple

from dicegames.i18n import _, ngettext, number
from dicegames.rules.ship import Round, ShipState
from dicegames.ui.games.ship.words import cargo_text
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, RIGHT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, IconSize, Width
from dicegames.ui.widgets import paper
from dicegames.ui.widgets.inline import Icons, Piece, Words, natural_width, row
from dicegames.ui.widgets.words import NOTHING

# The history: a name, and then a column for each round.
_NAME_WIDTH, _NARROWEST_ROUND, _WIDEST_ROUND = 96, 32, 44
_TALLEST_BODY = 160
_CHANCE_CAPTION = theme.SMALL.inked(theme.SKY)


class Side(NamedTuple):
    state: ShipState
    names: Sequence[str]
    round_shown: int
    playing: int | None
    chances: Sequence[str] = ()

    def draw(self, canvas: Canvas, area: Area) -> None:
        state, played = self.state, self.state.rounds[self.round_shown]
        to_beat, rest = area.cut_top(Height.BUTTON, Gap.MEDIUM)
        history, cards = rest.cut_bottom(history_height(state), Gap.MEDIUM)
        _draw_cargo_to_beat(canvas, to_beat, played)
        if self.chances:
            caption, cards = cards.cut_top(Height.LINE - Gap.TINY)
            caption = caption.inset(Gap.LARGE, 0).moved(0, -Gap.TINY)
            canvas.text(_("Chance to win, with best play"), caption, _CHANCE_CAPTION, RIGHT)
        # Those who have dropped out of a play-off come last.
        order = [*played.order, *(seat for seat in range(state.seats) if seat not in played.order)]
        for seat, card in zip(order, cards.rows(state.seats, Gap.TINY), strict=True):
            self._draw_player(canvas, card, seat)
        draw_history(canvas, history, state, self.names)

    def _draw_player(self, canvas: Canvas, card: Area, seat: int) -> None:
        name, won, is_playing = self.names[seat], self.state.scores[seat], seat == self.playing
        played = self.state.rounds[self.round_shown]
        canvas.panel(card, theme.ACTIVE_ROW_CARD if is_playing else theme.ROW_CARD)
        is_roomy = card.h > Height.MAIN_BUTTON + Gap.LARGE
        line = Height.HEADING if is_roomy else Height.LINE
        top, bottom = card.middle(card.w - 2 * Gap.LARGE, 2 * line).rows(2)
        # Translators: the rounds that a player has won.
        wins: list[Piece] = [
            Words(ngettext("{count} won", "{count} won", won), theme.BODY.inked(theme.GOLD))
        ]
        if won:
            wins.insert(0, Icons(["flag"], theme.GOLD, IconSize.SMALL))
        tally, label = top.cut_right(natural_width(canvas, wins, Gap.TINY), Gap.SMALL)
        row(canvas, tally, wins, RIGHT, gap=Gap.TINY)
        style = theme.SUBHEADING if is_roomy else theme.LABEL
        pointer: list[Piece] = (
            [Icons(["pointer"], theme.GOLD, IconSize.SMALL)] if is_playing else []
        )
        row(canvas, label, [*pointer, Words(name, style, elide=True)], gap=Gap.TINY)

        if self.chances:
            chance, bottom = bottom.cut_right(Width.FIGURE, Gap.TINY)
            canvas.text(self.chances[seat], chance, style.inked(theme.SKY), RIGHT)
        if seat in played.holders:
            leading = _("Cargo {cargo}, the best", cargo=played.best)
            canvas.text(leading, bottom, style.inked(theme.GOLD))
        elif played.by_seat.get(seat):
            canvas.text(cargo_text(played.by_seat[seat]), bottom, style._replace(bold=False))
        else:
            canvas.text(_without_cargo(played, seat, is_playing), bottom, theme.QUIET)


def _draw_cargo_to_beat(canvas: Canvas, area: Area, played: Round) -> None:
    canvas.panel(area, theme.HOLD._replace(fill=theme.BAR, radius=theme.RADIUS))
    figure, label = area.inset(Gap.LARGE, 0).cut_right(Width.FIGURE, Gap.SMALL)
    canvas.text(_("Best cargo") if played.complete else _("Cargo to beat"), label, theme.LABEL)
    best = number(played.best) if played.best else NOTHING
    canvas.text(best, figure, theme.TITLE.inked(theme.GOLD), RIGHT)


def _without_cargo(played: Round, seat: int, is_playing: bool) -> str:
    if seat in played.by_seat:
        return _("Sailed empty")
    if seat not in played.order:
        return _("Not in the play-off")
    return _("Playing now") if is_playing else _("Still to roll")


def history_height(state: ShipState) -> float:
    return Height.HEADING + min(state.seats * Height.ROW, _TALLEST_BODY)


def draw_history(canvas: Canvas, area: Area, state: ShipState, names: Sequence[str]) -> None:
    """A row for each player and a column for each round; the latest, if not all fit."""
    head, body = paper.paper(canvas, area, Height.HEADING)
    fitting = int((area.w - _NAME_WIDTH - 2 * Gap.MEDIUM) / _NARROWEST_ROUND)
    shown = range(max(state.length, len(state.rounds)))[-fitting:]

    def split(line: Area) -> tuple[Area, list[Area]]:
        inside = line.inset(Gap.MEDIUM, 0)
        cells, label = inside.cut_right(min(inside.w - _NAME_WIDTH, _WIDEST_ROUND * len(shown)))
        return label, cells.columns(len(shown))

    label, cells = split(head)
    canvas.text(_("Round"), label, paper.PENCIL)
    for index, cell in zip(shown, cells, strict=True):
        canvas.text(number(index + 1), cell, paper.PENCIL, CENTRE)
    for seat, line in enumerate(paper.ruled(canvas, body, state.seats)):
        label, cells = split(line)
        canvas.elided_text(names[seat], label, paper.NAME)
        for played, cell in zip(state.rounds[shown.start :], cells, strict=False):
            if seat in played.by_seat:
                has_won = played.complete and seat in played.holders
                _draw_cargo(canvas, cell, played.by_seat[seat], has_won=has_won)


def _draw_cargo(canvas: Canvas, cell: Area, cargo: int, *, has_won: bool) -> None:
    if has_won:
        canvas.panel(cell.middle(_NARROWEST_ROUND - Gap.TINY, Height.LINE), theme.ROUND_WON)
    style = paper.NAME._replace(bold=has_won)
    canvas.text(number(cargo) if cargo else NOTHING, cell, style, CENTRE)
