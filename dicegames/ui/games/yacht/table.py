"""The Yacht table."""

from functools import partial

from dicegames.i18n import Lazy, _, lazy, number
from dicegames.rules.dice import DICE_COUNT, PLACES, Roll
from dicegames.rules.game import Move
from dicegames.rules.yacht import Box, Hold, Score, YachtState
from dicegames.ui.engine.motion import DONE, Script
from dicegames.ui.games.yacht import moments, status
from dicegames.ui.games.yacht.fanfare import BEAT_SECONDS, Fanfare
from dicegames.ui.games.yacht.friend import beside
from dicegames.ui.games.yacht.guide import ScoringGuide
from dicegames.ui.games.yacht.lesson import TIPS
from dicegames.ui.games.yacht.sheet import (
    SheetView,
    Written,
    box_control,
    sheet_height,
    sheet_width,
)
from dicegames.ui.games.yacht.tutor import advised_box
from dicegames.ui.games.yacht.words import box_name
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.shapes import Size
from dicegames.ui.render.theme import BadgeSize, DieSize, Gap, Height, Width
from dicegames.ui.table import cup, parts, readings
from dicegames.ui.table.advice import Advice, card_height
from dicegames.ui.table.celebration import RIBBON_HEIGHT
from dicegames.ui.table.table import Table
from dicegames.ui.table.tray import Felt
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.inline import KeyCap
from dicegames.ui.widgets.speech import Side, bubble

_REMARK = theme.SMALL_HEADING.inked(theme.INK)
_REMARK_SECONDS = 1.4
"""A computer player waits this much longer, so that a remark can be read."""


class YachtTable(Table[YachtState]):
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
        self.writing = DONE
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

    # Moves.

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
        self.writing, self.scoring = self.clock.tween(0.9), None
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

    # Drawing.

    def _latest_written(self) -> list[Written]:
        found: list[Written] = []
        for index in reversed(range(self.moves_shown)):
            if isinstance(move := self.match.moves[index], Score):
                before = self.match.states[index]
                found.append(
                    Written(before.seat, move.box, before.previews[move.box], before.scores)
                )
                if len(found) == len(self.match.players):
                    break
        return found

    def _with_any_friend(self) -> tuple[YachtState, list[Written]]:
        own = self.shown, self._latest_written()
        return beside(self.friends_game, *own) if self.friends_game else own

    @property
    def read_state(self) -> YachtState:
        state = self._with_any_friend()[0]
        return state.opening if self.rolling else state

    def _status(self) -> tuple[str, ...]:
        if self.shown.over:
            return _("Game over"), self._what_happened()
        return self.turn_status(self._what_happened(), status.what_next(self.shown))

    def _what_happened(self) -> str:
        if self.just_undone:
            return _("The box was taken back.")
        if not self.moves_shown:
            return ""
        latest = self.moves_shown - 1
        before, move = self.match.states[latest], self.match.moves[latest]
        return status.what_happened(before, move, self.sailors[before.seat])

    @property
    def _choosing(self) -> bool:
        return self.persons_turn and bool(self.shown.dice) and not self.rolling

    def draw_backdrop(self, canvas: Canvas, area: Area) -> None:
        if self.fanfare.is_on:
            self.fanfare.draw_backdrop(canvas)
        else:
            super().draw_backdrop(canvas, area)

    def draw(self, canvas: Canvas, area: Area) -> None:
        sailors = self.sailors
        if self.fanfare.is_on:
            self.fanfare.draw(canvas, self.shown.dice[0], sailors[self.shown.seat])
            return
        if canvas.is_upright:
            sheet, rest = area.cut_bottom(sheet_height(self.shown), Gap.LARGE)
            status_line, rest = rest.cut_top(Height.ROW, Gap.TINY)
            buttons, tray = rest.cut_right(Width.BUTTON + Gap.HUGE, Gap.LARGE)
        else:
            sheet, rest = area.cut_right(sheet_width(area, len(sailors)), Gap.HUGE)
            status_line, rest = rest.cut_top(Height.ROW, Gap.SMALL)
            buttons, tray = rest.cut_bottom(Height.MAIN_BUTTON + Gap.MEDIUM + Height.ROW, Gap.HUGE)
        status_line = status_line.moved(0, -Gap.TINY)
        mover = None if self.shown.over else sailors[self.shown.seat]
        said = self._status()
        parts.announce_status(canvas, *said)
        if self.hint_open:
            parts.draw_hint_sentence(canvas, status_line, self)
        else:
            parts.draw_status(canvas, parts.beside_badge(canvas, status_line, mover), *said)
        felt = parts.draw_tray(canvas, tray, mover)
        self._draw_felt(canvas, felt)
        state, latest = self._with_any_friend()
        if self.persons_turn and state.dice:
            is_partial = state.rolls_used > 1  # The status tells only of the dice that were rolled.
            canvas.speech.announce(
                words.labelled(_("Dice"), words.faces(state.dice)) if is_partial else "",
                readings.rolls_left_text(state.rolls_left) if state.rolls_left else "",
            )
        SheetView(
            state,
            sailors,
            show_previews=not self.rolling,
            take=(lambda box: self.play(Score(box))) if self._choosing else None,
            advised=advised_box(self.advice.best) if self.hint_open else None,
            chances=self.chances,
            latest=latest,
            writing=self.clock.progress(self.writing),
            flies_from=felt.centre,
        ).draw(canvas, sheet)
        self._draw_buttons(canvas, buttons)
        self.confetti.draw(canvas, felt)

    def _draw_felt(self, canvas: Canvas, felt: Area) -> None:
        card, above_card = felt.inset(Gap.SMALL).cut_bottom(card_height())
        self._hint_place = (canvas.size, card)
        strip, room = felt.inset(Gap.SMALL, Gap.MEDIUM).cut_bottom(RIBBON_HEIGHT)
        if self.hint_open:
            parts.draw_hint_card(canvas, card, self)
            room = above_card
        self._draw_dice(canvas, felt, room.middle(Width.DIALOG, room.h).inset(Gap.TINY, 0))
        if self.hint_open:
            return
        if self.note:
            parts.draw_note(canvas, strip.inset(Gap.LARGE, 0), self)
        else:
            self.ribbon.draw(canvas, strip)

    def _draw_dice(self, canvas: Canvas, whole: Area, lanes: Area) -> None:
        rail, rest = lanes.cut_top(DieSize.SLOT, Gap.TINY)
        caps, floor = rest.cut_top(Height.LINE)
        slots = [lane.middle(DieSize.SLOT, DieSize.SLOT) for lane in rail.columns(DICE_COUNT)]
        felt = Felt(whole, floor, [slot.centre for slot in slots])
        controls = [
            self._die_control(place, Area.around(centre, DieSize.SLOT, DieSize.SLOT))
            for place, centre in enumerate(self.tray.centres(felt))
        ]
        for place, cap in enumerate(caps.columns(DICE_COUNT)):
            canvas.panel(slots[place], theme.WELL)
            KeyCap(controls[place].keys[0], theme.CREAM).draw(canvas, cap)
            canvas.control(controls[place], theme.DIE_HALO)
            if controls[place].checked and self.tray.at_rest(place):
                canvas.panel(slots[place], theme.HELD_RING)
        if self.tray.waiting and not self.rolling and not self.shown.over:
            self._draw_between_turns(
                canvas, floor.cut_right(cup.WIDTH, Gap.HUGE)[1].inset(Gap.SMALL, 0)
            )
        self.tray.draw(canvas, felt, self._lit(canvas))
        for control in controls:
            if control.advised:
                parts.mark_as_advised(canvas, control.area)

    def _draw_between_turns(self, canvas: Canvas, area: Area) -> None:
        if remark := self.remark:
            face, speech = area.cut_left(BadgeSize.HUGE, Gap.LARGE)
            self.sailors[remark.seat].draw(canvas, face.centre, face.w)
            bubble(
                canvas,
                str(remark.words),
                speech,
                face.centre,
                Side.LEFT,
                style=_REMARK,
                speaker=self.sailors[remark.seat].name,
            )
        else:
            parts.draw_player_up(canvas, area, self)

    def _lit(self, canvas: Canvas) -> frozenset[int]:
        """The dice that score in the box that the player points at, or in the one called out."""
        pointed_at = [*canvas.looks, self.focus]
        boxes = {box_control(box): box for box in self.shown.previews}
        box = next((boxes[name] for name in pointed_at if name in boxes), self.scoring)
        if not box or self.rolling:
            return frozenset()
        state = self.shown
        return frozenset(PLACES) if state.is_joker else state.variant.boxes[box].places(state.dice)

    def _die_control(self, place: int, area: Area) -> Control:
        state, key = self.shown, str(place + 1)
        is_held = place in state.held
        is_still = bool(state.dice) and (is_held or not self.rolling)
        return Control(
            parts.die_control(place),
            _("Die {number}", number=place + 1),
            area,
            partial(self.toggle_hold, place),
            (key,),
            Role.CHECK_BOX,
            value=number(state.dice[place]) if is_still else "",
            checked=is_held,
            enabled=self._choosing and state.can_hold,
            advised=self.hint_open and place in self.tutor.places_to_hold(state, self.advice.best),
            tab_stop=False,
            group="dice",
            takes_space=False,
        )

    def _draw_buttons(self, canvas: Canvas, area: Area) -> None:
        state = self.shown
        tools, roll = area.cut_bottom(
            3 * Height.MAIN_BUTTON if canvas.is_upright else Height.ROW, Gap.MEDIUM
        )
        guide, hint_area, undo = canvas.panes(tools, 3, Gap.MEDIUM)
        name = parts.roll_name(DICE_COUNT - len(state.held)) if state.can_roll else _("Roll")
        if self.must_warn and (box := state.unbeatable_box):
            roll, cell = canvas.panes(roll, 2, Gap.MEDIUM)
            label = _("Take it for {points}", points=state.previews[box])
            if state.extra:  # A joker may have a choice of boxes.
                label = _(
                    "{box} for {points}",
                    box=box_name(box),
                    points=state.previews[box] + state.extra,
                )
            take = Control("take", label, cell, partial(self.play, Score(box)), ("enter",))
            button(canvas, take, theme.PRIMARY)
        parts.draw_roll_button(canvas, roll, self, name)
        parts.draw_guide_button(
            canvas, guide, self, _("Scoring guide"), partial(ScoringGuide, state.variant)
        )
        has_dice = self.persons_turn and bool(state.dice)
        parts.draw_hint_button(canvas, hint_area, self, enabled=has_dice)
        keys, can_undo = ("u", "ctrl+z"), self.match.can_undo
        control = Control("undo", _("Undo"), undo, self.undo, keys, enabled=can_undo, anytime=True)
        button(canvas, control)
