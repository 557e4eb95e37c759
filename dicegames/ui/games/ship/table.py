"""The table of Ship, Captain and Crew."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from dicegames.i18n import Lazy, _, lazy
from dicegames.rules.dice import Roll
from dicegames.rules.game import Move
from dicegames.rules.ship import BEST_CARGO, ROLE_FACES, ROLLS, Keep, ShipState, Turn
from dicegames.ui.engine.motion import DONE, Script, Tween
from dicegames.ui.games.ship import deck, standings, status
from dicegames.ui.games.ship.guide import RulesPage
from dicegames.ui.games.ship.vessel import draw_vessel
from dicegames.ui.games.ship.words import cargo_text, round_name
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.table import parts
from dicegames.ui.table.table import Table
from dicegames.ui.table.tray import GLIDE_SECONDS
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button

_BELLS = ("ship", "captain", "crew")
_CARGO_TILTS = (6, -10)


class Sailing(NamedTuple):
    """A turn that has ended."""

    round: int
    seat: int
    cargo: int


class ShipTable(Table[ShipState]):
    def lay_table(self) -> None:
        super().lay_table()
        self.turn = self.shown.turn
        """The turn as far as it has been shown: its roles are found one after another."""
        self.sailing: Sailing | None = None
        """The turn whose result is being shown."""
        self.round_over = False
        self.growing = DONE
        self.voyage: Tween | None = None
        for role, place in enumerate(self.turn.set_aside):
            self.tray.put(place, role)
        self._stow(self.turn)

    @property
    def round_shown(self) -> int:
        return self.sailing.round if self.sailing else len(self.shown.rounds) - 1

    @property
    def persons_turn(self) -> bool:
        return super().persons_turn and not self.sailing

    @property
    def rolls(self) -> tuple[int, int]:
        if self.sailing:
            return self.turn.rolls_used, ROLLS - self.turn.rolls_used
        return super().rolls

    def subtitle(self) -> str:
        return words.dotted(round_name(self.shown, self.round_shown), self.ranking_note())

    def default_focus(self) -> str:
        return "roll"

    # Moves.

    def present(self, before: ShipState, move: Move, after: ShipState) -> Script:
        if isinstance(move, Roll):
            yield from self.throw(before, move)
            yield from self._man_the_ship(before.turn.after(move))
        if after.turn.dice:
            self.reveal()
        else:
            yield from self._sail(Sailing(before.round, before.seat, self.turn.cargo), move)

    def _man_the_ship(self, turn: Turn) -> Script:
        found = len(self.turn.set_aside)
        for role in range(found, len(turn.set_aside)):
            yield self.clock.motion(0.1)
            self.tray.put(turn.set_aside[role], role)
            yield self.clock.motion(GLIDE_SECONDS)
            self.turn = replace(turn, set_aside=turn.set_aside[: role + 1])
            self.growing = self.clock.tween(0.3)
            self.context.audio.play(_BELLS[role])
        self.turn = turn
        if turn.crewed:
            self._stow(turn)
            yield self.clock.motion(GLIDE_SECONDS)
        if turn.cargo == BEST_CARGO:
            self.ribbon.call(lazy("A full hold: {cargo}!", cargo=BEST_CARGO))
            self.confetti.burst()
            self.context.audio.play("cargo")

    def _stow(self, turn: Turn) -> None:
        if turn.crewed:
            lean = 1 if turn.rolls_used % 2 else -1  # The same cargo again still looks rolled.
            for index, place in enumerate(turn.loose):
                self.tray.put(place, len(ROLE_FACES) + index, _CARGO_TILTS[index] * lean)

    def _sail(self, sailing: Sailing, move: Move) -> Script:
        self.sailing = sailing
        self.reveal()
        if isinstance(move, Roll):
            yield self.clock.pause(0.5)
        self.voyage = self.clock.tween(1.2)
        self.context.audio.play("sail" if sailing.cargo else "empty")
        yield self.clock.pause(1.5)
        played = self.shown.rounds[sailing.round]
        if played.complete:
            self.round_over = True
            self.ribbon.call(Lazy(status.round_call, played, self.match.players))
            self.context.audio.play("score" if played.holders else "zero")
            yield self.clock.pause(2)
        if not self.shown.over:
            self.ribbon.take_down()
            self.turn, self.sailing, self.round_over, self.voyage = Turn(), None, False, None
            self.tray.line_up()

    # Drawing.

    def _status(self) -> tuple[str, str]:
        state, names = self.shown, words.short_names(self.match.players)
        if sailing := self.sailing:
            if self.round_over:
                report = status.round_report(state.rounds[sailing.round], names)
                return _("End of the round"), report
            return cargo_text(sailing.cargo), status.turn_report(names[sailing.seat], sailing.cargo)
        return self.turn_status(status.what_happened(state, names), status.what_next(state))

    def draw(self, canvas: Canvas, area: Area) -> None:
        side, left = area.cut_right(max(Width.COLUMN, area.w / 4), Gap.HUGE)
        status_line, left = left.cut_top(Height.ROW, Gap.TINY)
        buttons, tray = left.cut_bottom(Height.MAIN_BUTTON, Gap.HUGE)
        if self.hint_open:
            parts.draw_hint_sentence(canvas, status_line, self)
        else:
            parts.draw_status(canvas, status_line, *self._status())
        felt = canvas.tray(tray)
        self._draw_felt(canvas, felt.inset(Gap.LARGE))
        self._draw_buttons(canvas, buttons)
        playing = None if self.sailing or self.shown.over else self.shown.seat
        names = words.seat_names(self.match.players)
        standings.Side(self.shown, names, self.round_shown, playing, self.chances).draw(
            canvas, side
        )
        parts.draw_celebration(canvas, felt, self)

    def _draw_felt(self, canvas: Canvas, area: Area) -> None:
        wells, lower = area.cut_top(deck.HEIGHT, Gap.MEDIUM)
        berth, floor = lower.cut_right(deck.HOLD_WIDTH)
        found, cargo = len(self.turn.set_aside), 0 if self.rolling else self.turn.cargo
        slots = deck.draw_deck(canvas, wells, found, cargo)
        voyage = self.clock.progress(self.voyage) if self.voyage else 0
        draw_vessel(canvas, berth, found, cargo, self.clock.progress(self.growing), voyage)
        self.tray.draw(canvas, floor.inset(-Gap.TINY, 0).cut_bottom(Gap.MEDIUM)[1], slots)
        if self.hint_open:
            card = floor.cut_right(Gap.LARGE)[1].middle(floor.w, self.advice.height)
            parts.draw_hint_card(canvas, card, self)

    def _draw_buttons(self, canvas: Canvas, area: Area) -> None:
        state = self.shown
        roll_area, keep_area, hint_area, rules = area.columns([15, 8, 5, 5], Gap.MEDIUM)
        choosing = self.persons_turn and state.can_keep
        keep_is_best = self.hint_open and self.advice.best == Keep()
        roll_is_best = self.hint_open and not keep_is_best
        roll = parts.draw_roll_button(
            canvas, roll_area, self, self._roll_name(), advised=roll_is_best
        )
        keep = Control(
            "keep",
            _("Keep cargo"),
            keep_area,
            partial(self.play, Keep()),
            ("k",),
            enabled=choosing,
            advised=keep_is_best,
        )
        button(canvas, keep, theme.LARGE)
        parts.draw_hint_button(canvas, hint_area, self, enabled=choosing)
        parts.draw_guide_button(canvas, rules, self, _("Rules"), RulesPage)
        for control in (roll, keep):
            if control.advised:
                parts.mark_as_advised(canvas, control.area)

    def _roll_name(self) -> str:
        if self.sailing:
            return _("Roll")
        state = self.shown
        return _("Reroll cargo") if state.can_keep else parts.roll_name(len(state.turn.loose))
