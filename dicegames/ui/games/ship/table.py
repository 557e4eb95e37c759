"""How the table of Ship, Captain and Crew is drawn."""

from collections.abc import Sequence
from functools import partial

from pygame.math import clamp

from dicegames.i18n import _
from dicegames.rules.ship import ROLLS, End, Keep
from dicegames.ui.games.ship import deck, standings, status
from dicegames.ui.games.ship.fleet import Fleet
from dicegames.ui.games.ship.guide import RulesPage
from dicegames.ui.games.ship.play import ShipPlay
from dicegames.ui.games.ship.words import cargo_text
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import RIGHT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area, Point
from dicegames.ui.render.theme import DieSize, Gap, Height, Width
from dicegames.ui.table import cup, parts, readings
from dicegames.ui.table.tray import Felt
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.sailors import Sailor
from dicegames.ui.widgets.speech import Side, bubble

_ROLL_KEYS = ("space", "r", "enter")
_HOLD_WIDTH = 2 * (DieSize.SLOT + Gap.SMALL)
_TRAY_HEIGHT = 2 * Height.CARD + Height.ROW
_HISTORY_WIDTH = Width.BUTTON + Width.FIGURE + Gap.SMALL
_PLAQUE = Height.BUTTON + Gap.TINY
_SEA_IN_VIEW = Height.CARD + Gap.MEDIUM
"""Between the horizon and the plaques."""


class ShipTable(ShipPlay):
    def _status(self) -> tuple[str, ...]:
        state, sailors = self.shown, self.sailors
        if self.offers_to_end:
            return _("The match is decided"), status.why_decided(state, sailors)
        if self.race:
            return _("End of the round"), status.round_report(
                state.rounds[self.round_shown], sailors
            )
        if self.has_sailed:
            return cargo_text(self.turn.cargo), status.turn_report(
                sailors[self.playing], self.turn.cargo
            )
        return self.turn_status(status.what_happened(state, sailors), status.what_next(state))

    def _announce(self, canvas: Canvas) -> None:
        if self.persons_turn and self.shown.dice:
            canvas.speech.announce(readings.dice(self.shown))
        if not self.has_sailed:
            parts.announce_status(canvas, *self._status())
            return
        if self.match.players[self.playing].is_person and self.turn.rolls_used == ROLLS:
            canvas.speech.announce(words.labelled(_("Dice"), words.faces(self.turn.dice)))
        canvas.speech.announce(*self._status()[1:])  # The headline says the same in short.

    def _rows_of_plaques(self, canvas: Canvas) -> int:
        return 2 if canvas.is_upright and self.shown.seats > 3 else 1

    def _split(self, canvas: Canvas, area: Area) -> tuple[Area, Area, Area, Area, Area]:
        """The sea, the plaques, a caption for them, the tray and the buttons."""
        if canvas.is_upright:  # The rounds go at the foot.
            area = area.cut_bottom(standings.history_height(self.shown), Gap.LARGE)[1]
        buttons, rest = area.cut_bottom(Height.BUTTON + Gap.TINY, Gap.LARGE)
        tray, rest = rest.cut_bottom(_TRAY_HEIGHT)
        caption, rest = rest.cut_bottom(Height.LINE)
        plaques, sea = rest.cut_bottom(_PLAQUE * self._rows_of_plaques(canvas), Gap.TINY)
        return sea.inset(0, -Gap.TINY), plaques, caption, tray, buttons

    def draw_backdrop(self, canvas: Canvas, area: Area) -> None:
        canvas.backdrop(self._split(canvas, area)[1].y - _SEA_IN_VIEW)

    def draw(self, canvas: Canvas, area: Area) -> None:
        sea, plaques, caption, lower, buttons = self._split(canvas, area)
        if canvas.is_upright:
            foot = area.cut_bottom(standings.history_height(self.shown))[0]
            beside, history = foot.cut_right(Width.NAME + Gap.MEDIUM, Gap.MEDIUM)
            tray, rules = lower, beside.cut_top(buttons.h)[0]
        else:
            history, tray = lower.cut_right(_HISTORY_WIDTH, Gap.LARGE)
            rules, buttons = buttons.cut_right(_HISTORY_WIDTH, Gap.LARGE)
        sailors = self.sailors
        canvas.speech.skip(sea)
        self._announce(canvas)
        canvas.animate(
            self.clock, partial(self._draw_fleet, sea=sea, below=plaques.cut_top(_PLAQUE)[0])
        )
        if not self.race:
            self._draw_plaques(canvas, plaques, sailors)
        if self.chances and not self.race:
            note = _("Chance to win, with best play")
            canvas.text(note, caption.inset(Gap.LARGE, 0), theme.SMALL.inked(theme.SKY), RIGHT)
        standings.draw_history(canvas, history, self.shown, sailors)
        mover = None if self.race or self.offers_to_end else sailors[self.playing]
        self._draw_felt(canvas, parts.draw_tray(canvas, tray, mover), mover)
        self._draw_buttons(canvas, buttons)
        parts.draw_guide_button(canvas, rules, self, _("Rules"), RulesPage)
        self.confetti.draw(canvas, area)

    def _draw_fleet(self, canvas: Canvas, sea: Area, below: Area) -> None:
        played, progress = self.shown.rounds[self.round_shown], self.clock.progress
        fleet = Fleet(
            self.sailors,
            played,
            self.turns,
            self.playing,
            progress(self.arrival),
            progress(self.boarding),
            progress(self.loading),
            progress(self.race) if self.race else None,
        )
        fleet.draw(canvas, sea)
        if self.race:  # The plaques would stay behind, so each ship takes its player's badge along.
            badges = [(x, below.centre[1]) for x in fleet.places(sea)]
            for sailor, centre in zip(fleet.sailors, badges, strict=True):
                sailor.draw(canvas, centre, below.h + Gap.TINY)
            self._draw_remark(canvas, below, badges)

    def _draw_plaques(self, canvas: Canvas, area: Area, sailors: list[Sailor]) -> None:
        state, chances = self.shown, self.chances
        played = state.rounds[self.round_shown]
        rows = area.rows(self._rows_of_plaques(canvas), Gap.TINY)
        cells = []
        for seat, berth in enumerate(area.columns(state.seats, Gap.SMALL)):
            # In two rows they alternate, and each may spread under the next ship.
            line = rows[seat % len(rows)]
            width = min(berth.w * (1 if len(rows) == 1 else 1.5), Width.COLUMN)
            left = clamp(berth.centre[0] - width / 2, line.x, line.right - width)
            cells.append(Area(left, line.y, width, line.h))
        for seat, cell in enumerate(cells):
            is_playing = seat == self.playing and not self.offers_to_end
            plaque = standings.Plaque(sailors[seat], seat, played, state.scores[seat], is_playing)
            plaque._replace(chance=chances[seat] if chances else None).draw(canvas, cell)
        self._draw_remark(canvas, rows[0], [cell.cut_left(cell.h)[0].centre for cell in cells])

    def _draw_remark(self, canvas: Canvas, row: Area, badges: Sequence[Point]) -> None:
        if remark := self.remark:
            above, speaker = row.moved(0, -row.h - Gap.MEDIUM), badges[remark.seat]
            room = above.cut_left(min(speaker[0] - row.h / 2 - row.x, row.w - Width.COLUMN))[1]
            bubble(
                canvas,
                str(remark.words),
                room,
                speaker,
                Side.DOWN,
                speaker=self.sailors[remark.seat].name,
            )

    def _draw_felt(self, canvas: Canvas, felt: Area, mover: Sailor | None) -> None:
        line, lower = felt.inset(Gap.SMALL, Gap.TINY).cut_top(Height.BUTTON)
        line = line.inset(Gap.SMALL, 0)
        if self.note:
            parts.draw_note(canvas, line.inset(0, Gap.TINY / 2), self)
        elif self.hint_open:
            parts.draw_hint_sentence(canvas, line, self)
        else:
            line = parts.beside_badge(canvas, line, mover)
            parts.draw_status(canvas, line, *self._status(), style=theme.BODY)
        stand, lower = lower.cut_right(cup.WIDTH - Gap.MEDIUM)
        wells, floor = lower.cut_left(deck.WIDTH)
        hold, beside = lower.cut_right(_HOLD_WIDTH, Gap.SMALL)
        if not self.hint_open:
            deck.draw_deck(canvas, wells, 0 if self.race else len(self.turn.set_aside))
            hold = floor.middle(_HOLD_WIDTH, floor.h)
        banner = floor
        if self.ribbon.is_up and not self.race:
            banner, hold = floor.cut_bottom(Height.BUTTON)[0], hold.cut_bottom(Height.BUTTON)[1]
        if self.offers_to_end:
            self._draw_offer(canvas, floor.middle(Width.COLUMN, floor.h).inset(0, Gap.LARGE))
        elif self.tray.waiting and not (self.race or self.rolling):
            parts.draw_player_up(canvas, floor.inset(Gap.LARGE, 0), self)
        slots = [*deck.slots(wells), *(half.centre for half in hold.columns(2))]
        lit = self.turn.loose if self.turn.crewed and not self.rolling else ()
        self.tray.draw(canvas, Felt(felt, floor, slots, stand.centre), lit)
        if self.hint_open:
            card = beside.middle(beside.w, self.advice.height + Gap.HUGE)
            parts.draw_hint_card(canvas, card, self)
        else:
            self.ribbon.draw(canvas, banner)

    def _draw_offer(self, canvas: Canvas, area: Area) -> None:
        """On the felt, where no click that was meant for Keep or Roll can land."""
        end, on = area.rows(2, Gap.MEDIUM)
        control = Control("end", _("End the match"), end, partial(self.play, End()), ("enter", "e"))
        button(canvas, control, theme.PRIMARY)
        control = Control("play on", _("Play on"), on, self.play_on_after_all, ("space", "r"))
        button(canvas, control, theme.LARGE)

    def _draw_buttons(self, canvas: Canvas, area: Area) -> None:
        roll_area, keep_area, hint_area = area.columns([7, 7, 3], Gap.MEDIUM)
        choosing = self.persons_turn and self.shown.can_keep and not self.rolling
        keep_is_best = self.hint_open and self.advice.best == Keep()
        roll_is_best = self.hint_open and not keep_is_best
        style = theme.EQUAL if choosing else theme.PRIMARY
        roll = parts.draw_roll_button(
            canvas, roll_area, self, self._roll_name(), style, keys=_ROLL_KEYS, advised=roll_is_best
        )
        keep = Control("keep", _("Keep cargo"), keep_area, partial(self.play, Keep()), ("k",))
        keep = keep._replace(enabled=choosing, advised=keep_is_best, spends=True)
        button(canvas, keep, theme.PRIMARY if self.must_warn else theme.EQUAL)
        parts.draw_hint_button(canvas, hint_area, self, enabled=choosing)
        for control in (roll, keep):
            if control.advised:
                parts.mark_as_advised(canvas, control.area)

    def _roll_name(self) -> str:
        if self.has_sailed or self.offers_to_end:
            return _("Roll")
        state = self.shown
        return _("Reroll cargo") if state.can_keep else parts.roll_name(len(state.turn.loose))
