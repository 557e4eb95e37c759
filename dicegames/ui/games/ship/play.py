"""What happens at the table of Ship, Captain and Crew, move by move."""

from dataclasses import replace

from dicegames.i18n import Lazy, lazy
from dicegames.rules.dice import Roll
from dicegames.rules.game import Move
from dicegames.rules.ship import BEST_CARGO, ROLE_FACES, ROLLS, End, ShipState, Turn
from dicegames.ui.engine.motion import DONE, Script, Tween
from dicegames.ui.games.ship import moments, status
from dicegames.ui.games.ship.lesson import TIPS
from dicegames.ui.games.ship.words import round_name
from dicegames.ui.table.table import Table
from dicegames.ui.table.tray import GLIDE_SECONDS
from dicegames.ui.widgets import words
from dicegames.ui.widgets.crew import Mood

RACE_SECONDS = 1.1
_REMARK_SECONDS = 1
_BELLS = ("ship", "captain", "crew")
_CARGO_TILTS = (6, -10)


class ShipPlay(Table[ShipState]):
    long_lead = moments.LONG_LEAD
    tips = TIPS
    is_big = staticmethod(moments.is_big)
    luck_of = staticmethod(moments.luck_of)
    race: Tween | None
    """At the end of a round."""

    def lay_table(self) -> None:
        super().lay_table()
        self._open_round()
        for before, move, _after in self.match.history():
            if before.round == self.round_shown:
                self.turns[before.seat] = moments.turn_after(before, move)
        self.boarding = self.loading = DONE
        if self.shown.over:
            self.has_sailed, self.race = True, DONE
        for role, place in enumerate(self.turn.set_aside):
            self.tray.put(place, role)
        self._stow(self.turn)

    def _open_round(self) -> None:
        self.round_shown, self.playing = len(self.shown.rounds) - 1, self.shown.seat
        self.turns = [Turn()] * self.shown.seats
        """As far as they have been shown: the roles are found one after another."""
        self.has_sailed = False
        """The turn of the seat that is `playing` is over, and its result is being shown."""
        self.race = None
        self.offers_to_end = self.came_unasked = self.shown.can_end

    @property
    def turn(self) -> Turn:
        return self.turns[self.playing]

    @property
    def persons_turn(self) -> bool:
        return super().persons_turn and not (self.has_sailed or self.offers_to_end)

    @property
    def rolls(self) -> tuple[int, int]:
        if self.has_sailed:
            return self.turn.rolls_used, ROLLS - self.turn.rolls_used
        return super().rolls

    @property
    def is_quiet(self) -> bool:
        return super().is_quiet and not self.has_sailed

    def subtitle(self) -> str:
        return words.dotted(round_name(self.shown, self.round_shown), self.ranking_note())

    def first_tab_stop(self) -> str | None:
        """Enter rolls already, so Tab starts at the other choice."""
        return "end" if self.offers_to_end else "keep" if self.shown.can_keep else None

    def is_unbeatable(self, state: ShipState) -> bool:
        return state.cargo_is_unbeatable

    def plays_itself(self, state: ShipState) -> bool:
        rolls_for_them = self.settings.auto_roll and not state.can_keep
        return (super().plays_itself(state) or rolls_for_them) and not self.offers_to_end

    def thinking_seconds(self, state: ShipState) -> float:
        if self.match.players[state.seat].is_person:
            return 0.3
        return 0.35 if state.can_keep else 0.08 if state.dice else 0.15

    def present(self, before: ShipState, move: Move, after: ShipState) -> Script:
        if isinstance(move, End):
            self.reveal()
            self.lay_table()
            self.context.navigator.results(self.match)
            return
        if isinstance(move, Roll):
            yield from self.throw(before, move)
            yield from self._man_the_ship(before.turn.after(move))
        self.has_sailed = not after.turn.dice
        self.reveal()
        # A choice that nobody rolled for must not be made by a press that was to hurry.
        self.came_unasked = (
            self.settings.auto_roll and isinstance(move, Roll) and not before.can_keep
        )
        if self.has_sailed:
            yield from self._sail(move)

    def _man_the_ship(self, turn: Turn) -> Script:
        step = GLIDE_SECONDS / self.haste
        for role in range(len(self.turn.set_aside), len(turn.set_aside)):
            self.tray.put(turn.set_aside[role], role)
            yield self.clock.motion(step)
            self.turns[self.playing] = replace(turn, set_aside=turn.set_aside[: role + 1])
            self.boarding = self.clock.tween(0.3)
            self.context.audio.play(_BELLS[role])
        self.turns[self.playing] = turn
        if turn.crewed:
            self._stow(turn)
            self.loading = self.clock.tween(0.45)
            self.context.audio.play("crates")
        if turn.cargo == BEST_CARGO:
            self.celebrate(lazy("A full hold: {cargo}!", cargo=BEST_CARGO), "cargo", self.playing)

    def _stow(self, turn: Turn) -> None:
        if turn.crewed:
            lean = 1 if turn.rolls_used % 2 else -1  # The same cargo again still looks rolled.
            for index, place in enumerate(turn.loose):
                self.tray.put(place, len(ROLE_FACES) + index, _CARGO_TILTS[index] * lean)

    def _sail(self, move: Move) -> Script:
        self.context.audio.play("sail" if self.turn.cargo else "empty")
        self.react()
        is_news = isinstance(move, Roll)  # A cargo that is kept has been seen already.
        is_person = self.match.players[self.playing].is_person
        yield self.clock.pause((1.1 if is_person else 0.45) if is_news else 0.25)
        if self.remark:
            yield self.clock.in_place_of_motion(_REMARK_SECONDS)
        if self.is_lesson:
            return
        self.tray.clear()
        self.ribbon.take_down()
        if self.shown.rounds[self.round_shown].complete:
            yield from self._race()
            if not self.shown.over:
                self.ribbon.take_down()
                self._open_round()
        else:
            self.playing, self.has_sailed = self.shown.seat, False

    def _race(self) -> Script:
        played = self.shown.rounds[self.round_shown]
        is_ours = bool(set(played.holders) & set(self.match.people))
        self.race = self.clock.tween(RACE_SECONDS)
        self.banter.moods |= dict.fromkeys(played.holders, Mood.PLEASED)
        self.context.audio.play("race" if played.holders else "zero")
        yield self.clock.motion(RACE_SECONDS / 2)  # The last player's dice are gone by then.
        call = Lazy(lambda: status.round_call(played, self.sailors))
        self.ribbon.call(call, grand=is_ours, is_news=False)
        if is_ours:
            self.context.audio.play("call")
        yield self.clock.pause(1.3)

    def play_on_after_all(self) -> None:
        self.offers_to_end, self.focus = False, None
        self.go_on()
