"""How a match stands: a plaque for each player, and the rounds so far."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from dicegames.i18n import _, comma_list, ngettext, number
from dicegames.rules.ship import Round, ShipState
from dicegames.ui.games.ship.words import cargo_text, round_name
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, RIGHT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.speech import spoken
from dicegames.ui.render.theme import BadgeSize, Gap, Height, IconSize, Width
from dicegames.ui.table.advice import Chance
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.inline import Badge, Icons, Piece, Words, natural_width, row
from dicegames.ui.widgets.sailors import Sailor
from dicegames.ui.widgets.words import NOTHING, labelled

_NARROWEST_ROUND, _WIDEST_ROUND = 27, 44
_TALLEST_BODY = 168


class Plaque(NamedTuple):
    sailor: Sailor
    seat: int
    played: Round
    won: int
    is_playing: bool
    chance: Chance | None = None

    def draw(self, canvas: Canvas, area: Area) -> None:
        skin = theme.ROW_CARD._replace(radius=area.h / 2)
        if self.is_playing:
            skin = skin._replace(fill=self.sailor.flag.deep, border=theme.GOLD, line=2)
        canvas.panel(area, skin)
        badge, rest = area.cut_left(area.h, Gap.SMALL)
        self.sailor.draw(canvas, badge.centre, area.h + Gap.TINY)
        top, bottom = rest.cut_right(Gap.LARGE)[1].middle(rest.w, Height.ROW).rows(2)
        # Translators: the rounds that a player has won.
        won = Words(ngettext("{count} won", "{count} won", self.won), theme.NOTE.inked(theme.CREAM))
        wins: list[Piece] = (
            [Icons(["flag"], theme.GOLD, IconSize.SMALL), won] if self.won else [won]
        )
        canvas.speech.describe(area, partial(self._in_words, won.text))
        if self.chance:
            style = theme.LABEL.inked(theme.CREAM if self.is_playing else theme.SKY)
            bottom = bottom.cut_right(canvas.text(self.chance.text, bottom, style, RIGHT).w)[1]
        if area.w < Width.BUTTON + Width.FIGURE:  # The ship itself then shows how it is doing.
            row(canvas, bottom, wins, gap=Gap.TINY)
        else:
            tally, top = top.cut_right(natural_width(canvas, wins, Gap.TINY), Gap.SMALL)
            row(canvas, tally, wins, RIGHT, gap=Gap.TINY)
            canvas.text(self._doing(), bottom, theme.NOTE.inked(self._ink()))
        canvas.elided_text(self.sailor.name, top, theme.LABEL)

    def _in_words(self, won: str) -> str:
        chance = [_("{chance} to win", chance=self.chance.text)] if self.chance else []
        return labelled(self.sailor.name, comma_list([won, *chance, self._doing()]))

    def _ink(self) -> theme.Colour:
        if self.is_playing:
            return theme.CREAM
        return theme.GOLD if self.seat in self.played.holders else theme.MIST

    def _doing(self) -> str:
        played, seat = self.played, self.seat
        if seat in played.holders:
            return _("Cargo {cargo}, the best", cargo=played.best)
        if seat in played.by_seat:
            return cargo_text(played.by_seat[seat]) if played.by_seat[seat] else _("Sailed empty")
        if seat not in played.order:
            return _("Not in the play-off")
        return _("Playing now") if self.is_playing else _("Still to roll")


def draw_side(canvas: Canvas, area: Area, state: ShipState, sailors: Sequence[Sailor]) -> None:
    """Away from the table, where there is no sea."""
    played = state.current
    to_beat, rest = area.cut_top(Height.BUTTON, Gap.MEDIUM)
    history, cards = rest.cut_bottom(history_height(state), Gap.MEDIUM)
    if canvas.is_upright:
        cards, beside = rest.columns(2, Gap.LARGE)
        history = beside.cut_top(history_height(state))[0]
    canvas.panel(to_beat, theme.HOLD)
    figure, label = to_beat.inset(Gap.LARGE, 0).cut_right(Width.FIGURE, Gap.SMALL)
    canvas.text(_("Cargo to beat"), label, theme.LABEL)
    best = number(played.best) if played.best else NOTHING
    canvas.text(best, figure, theme.TITLE.inked(theme.GOLD), RIGHT)
    # Those who have dropped out of a play-off come last.
    order = [*played.order, *(seat for seat in range(state.seats) if seat not in played.order)]
    for seat, card in zip(order, cards.rows(state.seats, Gap.SMALL), strict=True):
        plaque = Plaque(sailors[seat], seat, played, state.scores[seat], seat == state.seat)
        plaque.draw(canvas, card.middle(card.w, Height.MAIN_BUTTON))
    draw_history(canvas, history, state, sailors)


def read_rounds(state: ShipState, sailors: Sequence[Sailor]) -> str:
    """The latest first."""
    parts = []
    for index, played in reversed(list(enumerate(state.rounds))):
        cargoes = (words.labelled(sailors[seat].name, n) for seat, n in played.by_seat.items())
        parts += [round_name(state, index), *cargoes]
    return spoken(parts)


def history_height(state: ShipState) -> float:
    return Height.HEADING + min(state.seats * Height.ROW, _TALLEST_BODY)


def draw_history(canvas: Canvas, area: Area, state: ShipState, sailors: Sequence[Sailor]) -> None:
    """A row for each player and a column for each round; the latest, if not all fit."""
    canvas.speech.describe(area, partial(read_rounds, state, sailors))
    head, body = paper.paper(canvas, area, Height.HEADING)
    room = area.w - 2 * Gap.SMALL - Height.BUTTON
    shown = range(max(state.length, len(state.rounds)))[-int(room / _NARROWEST_ROUND) :]

    def split(line: Area) -> tuple[Area, list[Area]]:
        cells, label = line.inset(Gap.SMALL, 0).cut_right(min(room, _WIDEST_ROUND * len(shown)))
        return label.cut_left(Gap.TINY)[1], cells.columns(len(shown))

    label, cells = split(head)
    if canvas.width(heading := _("Round"), paper.PENCIL) <= label.w:  # The numbers can do without.
        canvas.text(heading, label, paper.PENCIL)
    for index, cell in zip(shown, cells, strict=True):
        canvas.text(number(index + 1), cell, paper.PENCIL, CENTRE)
    for seat, line in enumerate(paper.ruled(canvas, body, state.seats)):
        label, cells = split(line)
        badge = Badge(sailors[seat], min(line.h - Gap.TINY, BadgeSize.MEDIUM))
        name = Words(sailors[seat].name, paper.NAME, elide=True)
        row(canvas, label, [badge, name] if label.w > Width.NAME else [badge])
        for played, cell in zip(state.rounds[shown.start :], cells, strict=False):
            if seat in played.by_seat:
                has_won = played.complete and seat in played.holders
                _draw_cargo(canvas, cell, played.by_seat[seat], has_won=has_won)


def _draw_cargo(canvas: Canvas, cell: Area, cargo: int, *, has_won: bool) -> None:
    if has_won:
        canvas.panel(cell.middle(_NARROWEST_ROUND - Gap.TINY / 4, Height.LINE), theme.ROUND_WON)
    style = paper.NAME._replace(weight="bold" if has_won else "regular")
    canvas.text(number(cargo) if cargo else NOTHING, cell, style, CENTRE)
