"""What happens at the Yacht table, move by move."""

from functools import partial

from dicegames.i18n import Lazy, _, lazy
from dicegames.rules.dice import PLACES, Roll
from dicegames.rules.game import Move
from dicegames.rules.yacht import Box, Hold, Score, YachtState
from dicegames.ui.engine.motion import Script
from dicegames.ui.games.yacht import moments
from dicegames.ui.games.yacht.fanfare import BEAT_SECONDS, Fanfare
from dicegames.ui.games.yacht.lesson import TIPS
from dicegames.ui.games.yacht.sheet import ScoreMotion
from dicegames.ui.games.yacht.words import box_name
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.shapes import Size
from dicegames.ui.table.advice import Advice
from dicegames.ui.table.table import Table

_REMARK_SECONDS = 1.4
"""A computer player waits this much longer, so that a remark can be read."""


class YachtPlay(Table[YachtState]):
    long_lead = moments.LONG_LEAD
    tips = TIPS
    is_big = staticmethod(moments.is_big)
    luck_of = staticmethod(moments.luck_of)
    _hint_place: tuple[Size, Area]
    """The canvas on which the hint would go, and where."""

    def lay_table(self) -> None:
        super().lay_table()
        self.fanfare = Fanfare(self.clock)
        self.scoring: Box | None = None
        """The dice that would score in this box are lit."""
        self.writing = ScoreMotion(self.clock)
        self.just_undone = False
        self._place_held()

    def first_tab_stop(self) -> str | None:
        return self.tutor.first_tab_stop(self.shown)

    def is_unbeatable(self, state: YachtState) -> bool:
        return state.unbeatable_box is not None

    def thinking_seconds(self, state: YachtState) -> float:
        if not state.dice:
            return 0.4 + _REMARK_SECONDS * bool(self.remark)
        return 0.3 if isinstance(self.match.moves[-1], Roll) else 0.16

    def toggle_hold(self, place: int) -> None:
        self.play(Hold(self.shown.held ^ {place}))

    def back(self) -> None:
        if self.fanfare.is_on:
            self.clock.hurry()
        else:
            super().back()

    def take_back(self) -> None:
        super().take_back()
        self.just_undone = True

    def present(self, before: YachtState, move: Move, after: YachtState) -> Script:
        self.just_undone = False
        if isinstance(move, Roll):
            self.scoring = None
            yield from self.throw(before, move)
            self.reveal()
            self.banter.hush()
            yield from self._call_out(after)
            if after.seat in self.match.hinted:
                self.context.idle_jobs.replace("hint", [partial(self._preload_hint, after)])
        elif isinstance(move, Score):
            if not self.persons_turn:
                self.scoring = move.box
                yield self.clock.pause(0.25)
            self.reveal()
            self._write(before, move.box, after)
            self.react()
        else:
            self.reveal()
            self._place_held()
            self.context.audio.play("hold" if after.held - before.held else "release")

    def _preload_hint(self, state: YachtState) -> None:
        """Draw the hint unseen, so that its pictures are ready for a player who takes hints."""
        size, area = self._hint_place
        Advice(self.coach, self.tutor, state).draw_card(Canvas(size), area)

    def _place_held(self) -> None:
        for place in PLACES:
            self.tray.put(place, place if place in self.shown.held else None)

    def _call_out(self, state: YachtState) -> Script:
        self.scoring = box = moments.called_out(state)
        if not box:
            return
        if self.persons_turn and (state.extra or state.unbeatable_box is Box.YACHT):
            size, mover = self._hint_place[0], self.sailors[state.seat]
            jobs = self.fanfare.preparations(size, state.dice[0], mover)
            self.context.idle_jobs.replace("fanfare", jobs)
            yield self.clock.motion(BEAT_SECONDS)
            self.context.audio.play("yacht")
            yield from self.fanfare.play(self.settings.speed)
        else:
            self.context.audio.play("call", 1 if self.persons_turn or box is Box.YACHT else 0.4)
        if state.extra:
            self.ribbon.call(
                lazy("A joker! +{points}", points=state.extra), grand=self.persons_turn
            )
        elif state.is_joker:
            self.ribbon.call(lazy("A joker!"), grand=False)
        elif box in state.previews:
            self.ribbon.call(lazy("{box}!", box=Lazy(box_name, box)), grand=self.persons_turn)
        else:
            self.ribbon.call(lazy("Five alike, but Yacht is filled"), grand=False)
        if box is Box.YACHT and not self.persons_turn:
            yield self.clock.pause(1)

    def _write(self, before: YachtState, box: Box, after: YachtState) -> None:
        self.writing, self.scoring = ScoreMotion.begin(self.clock), None
        self.tray.clear()
        self.ribbon.take_down()
        self.context.audio.play("score" if before.previews[box] or before.extra else "zero")
        if after.sheets[before.seat].bonus > before.sheet.bonus:
            self.celebrate(Lazy(self._bonus_call, before.seat), "bonus", before.seat)

    def _bonus_call(self, seat: int) -> str:
        """It is still up in the next player's turn, so it says whose it is."""
        points = self.shown.variant.bonus
        if len(self.match.players) == 1:
            return _("Bonus! +{points}", points=points)
        if self.sailors[seat].is_you:
            return _("Your bonus! +{points}", points=points)
        return _("{name}’s bonus! +{points}", name=self.sailors[seat].short_name, points=points)
