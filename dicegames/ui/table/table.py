"""What a person can do at any table, and is told there: rolls, hints, the coach and Undo."""

from functools import partial

from dicegames.i18n import _
from dicegames.match import Match
from dicegames.rules.game import Move, State
from dicegames.strategy.review import REAL_MISTAKE, decision_at
from dicegames.ui.engine.context import Context
from dicegames.ui.table import readings
from dicegames.ui.table.advice import Advice, Chance, seat_chances
from dicegames.ui.table.playback import Playback, loose_places
from dicegames.ui.table.questions import coach_speaks, hint_question, undo_question
from dicegames.ui.table.tray import GLIDE_SECONDS
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import words


class Table[S: State](Playback[S]):
    def __init__(
        self, context: Context, view: GameView[S], match: Match[S], *, is_lesson: bool = False
    ) -> None:
        self.tutor, self.hint_open = view.tutor(), False
        super().__init__(context, view, match, is_lesson=is_lesson)

    # What the table says.

    def title(self) -> str:
        return str(self.view.title)

    def subtitle(self) -> str:
        kind = words.occasion(self.match)
        if self.view.ranks_totals:
            kind = kind or self.view.variant_name(self.match.variant)
        return words.dotted(kind, self.view.progress(self.shown), self.ranking_note())

    def ranking_note(self) -> str:
        if self.is_lesson or self.match.occasion or not self.context.store.saving:
            return ""  # In the last case, the top bar says "Not saving" instead.
        seats = [self.shown.seat] if self.persons_turn else self.match.people
        return "" if any(map(self._is_ranked, seats)) else _("Not ranked")

    def _is_ranked(self, seat: int) -> bool:
        return self.match.is_ranked(seat) and not self.settings.coach

    @property
    def chances(self) -> list[Chance]:
        """Each seat's, if they are shown. They are those of the turn's start, so advise nothing."""
        if not self.settings.chances:
            return []
        shown = reversed(self.match.states[: self.moves_shown + 1])
        return seat_chances(self.coach, next(state for state in shown if not state.dice))

    def turn_status(self, what_happened: str, what_next: str) -> tuple[str, ...]:
        """Whose turn it is, and a sentence or two on how it stands."""
        mover = self.sailors[self.shown.seat]
        whose = _("Your turn") if mover.is_you else _("{name}’s turn", name=mover.short_name)
        if self.rolling:
            return whose, _("Rolling…")
        if self.guard.has_warned:
            return whose, _("Throw these dice away? Press again if you mean it.")
        if not self.persons_turn:
            what_next = _("Press anything to hurry.")
        elif not self.waits_for_a_person:
            what_next = _("Rolling for you…")
        return whose, what_happened, what_next

    @property
    def is_quiet(self) -> bool:
        """A computer player's turn is told once it is over."""
        return self.rolling or (bool(self.shown.dice) and self.plays_itself(self.shown))

    def read_out(self, topic: str) -> str:
        if topic == "dice" and self.rolling:
            return _("Rolling…")
        return readings.read_out(topic, self.view, self.read_state, self.sailors, self.chances)

    @property
    def read_state(self) -> S:
        return self.shown

    # Moves.

    def roll(self) -> None:
        if self.guard.press(must_warn=self.must_warn):
            self.play(self.match.next_roll())
        self.hint_open &= not self.guard.has_warned  # The warning needs its line.

    def hold_roll(self, is_down: bool) -> None:
        if not is_down:
            self.tray.let_go(to_throw=self.rolling)
        elif self.guard.is_open(must_warn=self.must_warn):
            self.tray.grip(loose_places(self.shown))

    def play(self, move: Move) -> None:
        """Make a person's move, unless the coach has something to say about it first."""
        self.guard.has_warned = False
        if self.settings.coach:
            decision = decision_at(self.coach, self.match.play(move), len(self.match.moves))
            if decision:  # Even the coach's silence tells something.
                self.match = self.match.with_hint()
            if decision and decision.cost >= REAL_MISTAKE:
                self.commit(self.match)
                self.tray.let_go(to_throw=False)
                self.clock.advance(GLIDE_SECONDS)  # The coach talks of dice that are in sight.
                self.context.audio.play("hint")
                self.context.navigator.open(
                    coach_speaks(self.tutor, decision, partial(self.make, move))
                )
                return
        self.make(move)

    def _store_then_show(self, match: Match[S]) -> None:
        self.hint_open = False
        super()._store_then_show(match)

    # Hints.

    @property
    def advice(self) -> Advice[S]:
        return Advice(self.coach, self.tutor, self.shown)

    def toggle_hint(self) -> None:
        if self.hint_open:
            self.hint_open = False
        elif self.match.occasion and not self.match.hinted:
            self.context.navigator.open(hint_question(self._open_hint, is_ranked=False))
        elif self._is_ranked(self.shown.seat):
            self.context.navigator.open(hint_question(self._open_hint, is_ranked=True))
        else:
            self._open_hint()

    def follow_hint(self) -> None:
        """This may take two moves, such as a hold and then a roll."""
        best, is_final = self.advice.best, False
        while not is_final:
            move = self.coach.next_step(self.match.state, best)
            is_final = self.coach.choice_made(self.match.state, move) is not None
            self.play(move or self.match.next_roll())

    def undo(self) -> None:
        seat = self.match.undo_seat
        if seat is not None and self.match.undo_is_a_hint and self._is_ranked(seat):
            self.context.navigator.open(undo_question(self.take_back))
        else:
            self.take_back()

    def take_back(self) -> None:
        self.commit(self.match.undo(), undone=self.match)
        self.resume()
        self.context.audio.play("undo")

    def _open_hint(self) -> None:
        self.commit(self.match.with_hint())
        self.hint_open = True
        self.context.audio.play("hint")

    def back(self) -> None:
        if self.hint_open:
            self.hint_open = False
        else:
            self.leave()
