"""The table of Ship, Captain and Crew."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from dicegames import i18n
from dicegames.i18n import _
from dicegames.rules.dice import Roll
from dicegames.rules.game import Move
from dicegames.rules.ship import BEST_CARGO, ROLE_FACES, ROLLS, Keep, Round, ShipState, Turn
from dicegames.strategy.ship import advise
from dicegames.ui import theme, words
from dicegames.ui.canvas import Canvas
from dicegames.ui.control import Control
from dicegames.ui.games import round_name
from dicegames.ui.layout import Area
from dicegames.ui.motion import DONE, Script, Tween
from dicegames.ui.scenes.ship import deck, hint, standings
from dicegames.ui.scenes.ship.harbour import draw_harbour
from dicegames.ui.scenes.ship.rules_page import RulesPage
from dicegames.ui.scenes.table import Table, hurry_note, roll_label
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.marks import mark_as_hinted
from dicegames.ui.widgets.tray import GLIDE_SECONDS

_BELLS = ("ship", "captain", "crew")
_CARGO_TILTS = (6, -10)


class Sailing(NamedTuple):
    """A turn that has ended."""

    round: int
    seat: int
    cargo: int


class ShipTable(Table[ShipState]):
    def set_scene(self) -> None:
        self.turn = self.shown.turn
        """The turn as far as it has been shown: its roles are found one after another."""
        self.sailing: Sailing | None = None
        """The turn whose result is being shown."""
        self.round_over = False
        self.growing = DONE
        self.voyage: Tween | None = None
        self.tray.lay_out(self.turn.dice)
        for role, place in enumerate(self.turn.posts):
            self.tray.put(place, role)
        self._stow(self.turn)
        # The opener's advice solves the whole round. Have that done before anyone waits for it.
        warm_up = partial(advise, 7, 1, best=0, holders=0, seats_after=self.shown.seats - 1)
        self.app.chores.add("strategy", warm_up)

    @property
    def round_shown(self) -> int:
        return self.sailing.round if self.sailing else len(self.shown.rounds) - 1

    @property
    def persons_turn(self) -> bool:
        return super().persons_turn and not self.sailing

    def rolls_used_and_left(self) -> tuple[int, int]:
        if self.sailing:
            return self.turn.rolls_used, ROLLS - self.turn.rolls_used
        return super().rolls_used_and_left()

    def subtitle(self) -> str:
        return words.dotted(round_name(self.shown, self.round_shown), self.ranking_note())

    def default_focus(self) -> str:
        return "roll"

    def open_guide(self) -> None:
        self.app.scenes.open(RulesPage(self.app))

    # Moves.

    def present(self, before: ShipState, move: Move, after: ShipState) -> Script:
        self.hint_open = False
        if isinstance(move, Roll):
            yield from self.throw(before, move)
            yield from self._man_the_ship(before.turn.after(move))
        if after.turn.dice:
            self.reveal()
        else:
            yield from self._sail(Sailing(before.round, before.seat, self.turn.cargo), move)

    def _man_the_ship(self, turn: Turn) -> Script:
        found = len(self.turn.posts)
        for role in range(found, len(turn.posts)):
            yield self.clock.motion(0.1)
            self.tray.put(turn.posts[role], role)
            yield self.clock.motion(GLIDE_SECONDS)
            self.turn = replace(turn, posts=turn.posts[: role + 1])
            self.growing = self.clock.tween(0.3)
            self.app.audio.play(_BELLS[role])
        self.turn = turn
        if turn.crewed:
            self._stow(turn)
            yield self.clock.motion(GLIDE_SECONDS)
        if turn.cargo == BEST_CARGO:
            self.ribbon.call(lambda: _("A full hold: {cargo}!", cargo=BEST_CARGO))
            self.confetti.burst()
            self.app.audio.play("cargo")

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
        self.app.audio.play("sail" if sailing.cargo else "empty")
        yield self.clock.pause(1.5)
        played = self.shown.rounds[sailing.round]
        if played.complete:
            self.round_over = True
            self.ribbon.call(lambda: self._round_call(played))
            self.app.audio.play("score" if played.holders else "zero")
            yield self.clock.pause(2)
        if not self.shown.over:
            self.ribbon.take_down()
            self.turn, self.sailing, self.round_over, self.voyage = Turn(), None, False, None
            self.tray.line_up()

    # Words.

    def _round_call(self, played: Round) -> str:
        if not played.holders:
            return _("Nobody wins the round")
        if len(played.holders) > 1:
            return _("The round is shared")
        if words.is_you(self.match.players[played.holders[0]]):
            return _("You win the round")
        return _("{name} wins the round", name=self.name(played.holders[0]))

    def _round_report(self, played: Round) -> str:
        if not played.holders:
            return _("Nobody had a cargo, so nobody won the round.")
        names = i18n.and_list(map(self.name, played.holders))
        if len(played.holders) == 1:
            return _("{name} won the round with {cargo}.", name=names, cargo=played.best)
        return _("{names} each won the round with {cargo}.", names=names, cargo=played.best)

    def _turn_report(self, seat: int, cargo: int) -> str:
        if cargo:
            return _("{name} sailed with a cargo of {cargo}.", name=self.name(seat), cargo=cargo)
        return _("{name} sailed empty.", name=self.name(seat))

    def status(self) -> tuple[str, str]:
        state = self.shown
        if sailing := self.sailing:
            if self.round_over:
                return _("End of the round"), self._round_report(state.rounds[sailing.round])
            return standings.cargo_text(sailing.cargo), self._turn_report(*sailing[1:])
        if self.hint_open:
            return _("Hint"), hint.reason(state)
        if self.rolling:
            return self.whose_turn(state.seat), _("Rolling…")
        what_next = self._what_next() if self.persons_turn else hurry_note()
        return self.whose_turn(state.seat), words.sentences(self._what_happened(), what_next)

    def _what_happened(self) -> str:
        state = self.shown
        if state.turn.crewed:
            return _("The cargo is {cargo}.", cargo=state.turn.cargo)
        if state.dice:
            return (
                _("No ship yet: that needs a 6."),
                _("Ship found. Now a 5 for the captain."),
                _("Ship and captain found. Now a 4 for the crew."),
            )[len(state.turn.posts)]
        if state.current.cargoes:
            return self._turn_report(*list(state.current.by_seat.items())[-1])
        if state.round >= state.length:
            return _("The lead is shared, so the leaders play off.")
        return self._round_report(state.rounds[-2]) if state.round else ""

    def _what_next(self) -> str:
        state = self.shown
        if not state.can_keep:
            return _("Roll again.") if state.dice else _("Roll the dice.")
        if best := state.current.best:
            return _("The cargo to beat is {best}. Keep yours, or risk both dice?", best=best)
        return _("Keep it, or risk both dice?")

    # Drawing.

    def draw(self, canvas: Canvas, area: Area) -> None:
        side, left = area.cut_right(max(356, area.w * 0.28), theme.MARGIN)
        status, left = left.cut_top(42, 6)
        buttons, tray = left.cut_bottom(66, 22)
        state = self.shown
        self.draw_status(canvas, status)
        felt = canvas.tray(tray)
        posts, lower = felt.inset(18).cut_top(196, 10)
        harbour, floor = lower.cut_right(deck.HOLD_WIDTH, 6)
        found, cargo = len(self.turn.posts), 0 if self.rolling else self.turn.cargo
        slots = deck.draw_posts(canvas, posts, found, cargo)
        voyage = self.clock.progress(self.voyage) if self.voyage else 0
        draw_harbour(canvas, harbour, found, cargo, self.clock.progress(self.growing), voyage)
        self.tray.draw(canvas, floor.inset(-6, 0).cut_bottom(10)[1], slots)
        if self.hint_open:
            hint.draw_card(canvas, floor.cut_right(12)[1].middle(floor.w, 200), state)

        choosing = self.persons_turn and state.can_keep
        roll, keep, hint_button, rules = buttons.columns([7.4, 4, 2.5, 2.5], 12)
        label = _("Reroll cargo") if state.can_keep else roll_label(len(state.turn.loose))
        self.draw_roll(
            canvas, roll, _("Roll") if self.sailing else label, enabled=self.persons_turn
        )
        control = Control("keep", keep, lambda: self.play(Keep()), ("k",), choosing)
        button(canvas, control, _("Keep cargo"), theme.LARGE)
        self.draw_hint_button(canvas, hint_button, enabled=choosing)
        self.draw_guide_button(canvas, rules, _("Rules"))
        if self.hint_open:
            mark_as_hinted(canvas, (keep if hint.keeps(state) else roll).inset(-7))

        playing = None if self.sailing or state.over else state.seat
        names = words.seat_names(self.match.players)
        standings.draw_side(canvas, side, state, names, self.round_shown, playing)
        self.draw_celebration(canvas, felt)
