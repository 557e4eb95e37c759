"""The Yacht table."""

from functools import partial

from dicegames.i18n import _, ngettext
from dicegames.rules.dice import DICE_COUNT, PLACES, Roll
from dicegames.rules.game import Move
from dicegames.rules.yacht import BONUS, Box, Hold, Score, YachtState, score
from dicegames.strategy.review import review_yacht
from dicegames.strategy.yacht import advise
from dicegames.ui import theme, words
from dicegames.ui.canvas import Canvas
from dicegames.ui.control import Control
from dicegames.ui.games import describe
from dicegames.ui.layout import Area
from dicegames.ui.motion import DONE, Script
from dicegames.ui.scenes.table import Table, hurry_note, roll_label
from dicegames.ui.scenes.yacht import hint
from dicegames.ui.scenes.yacht.guide import ScoringGuide
from dicegames.ui.scenes.yacht.sheet import SheetView, Written, box_control, sheet_width
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.inline import KeyCap
from dicegames.ui.widgets.marks import mark_as_hinted

_CALLED_OUT = (Box.YACHT, Box.LARGE_STRAIGHT, Box.FULL_HOUSE, Box.SMALL_STRAIGHT)
_SLOT = theme.DIE_SIZE + 20


class YachtTable(Table[YachtState]):
    _hint_card: Area

    def set_scene(self) -> None:
        self.writing = DONE
        self.just_undone = False
        self.tray.lay_out(self.shown.dice)
        self._place_held()
        # The first advice scores every hand. Have that done before anyone waits for it.
        warm_up = partial(advise, self.shown.difficulty, {}, (1, 2, 3, 4, 6), rolls_left=1)
        self.app.chores.add("strategy", warm_up)

    def subtitle(self) -> str:
        about = describe(self.match.game)
        variant, progress = about.variant(self.match.variant), about.progress(self.shown)
        return words.dotted(variant, progress, self.ranking_note())

    def open_guide(self) -> None:
        self.app.scenes.open(ScoringGuide(self.app))

    def first_tab_stop(self) -> str | None:
        boxes = self.shown.starred or tuple(self.shown.previews)
        return box_control(boxes[0]) if boxes else None

    # Moves.

    def toggle_hold(self, place: int) -> None:
        self.play(Hold(self.shown.held ^ {place}))

    def undo(self) -> None:
        if self.commit(self.match.undo()):
            self.reveal()
            self.focus = None
            self.ribbon.take_down()
            self.set_scene()
            self.just_undone = True
            self.resume()
            self.app.audio.play("undo")

    def present(self, before: YachtState, move: Move, after: YachtState) -> Script:
        self.just_undone = False
        if isinstance(move, Roll):
            yield from self.throw(before, move)
            self.reveal()
            self._call_out(after)
            if after.seat in self.match.hinted:
                self.app.chores.replace("hint", [partial(self._rehearse_hint, after)])
        elif isinstance(move, Score):
            self.reveal()
            self._write(before, move.box, after)
        else:
            self.reveal()
            self._place_held()
            self.app.audio.play("hold" if after.held - before.held else "release")

    def _rehearse_hint(self, state: YachtState) -> None:
        """Draw the hint unseen, so that its pictures are ready for a player who takes hints."""
        hint.draw_card(Canvas(self.app.frames.canvas.size), self._hint_card, state)

    def _place_held(self) -> None:
        for place in PLACES:
            self.tray.put(place, place if place in self.shown.held else None)

    def _call_out(self, state: YachtState) -> None:
        # Five alike is news even when its box is filled. The others would then only mislead.
        of_use = (box for box in _CALLED_OUT if box is Box.YACHT or box in state.sheet.empty)
        if box := next((box for box in of_use if score(box, state.dice)), None):
            self.ribbon.call(lambda: _("{box}!", box=words.box_name(box)))
            self.app.audio.play("yacht" if box is Box.YACHT else "call")
            if box is Box.YACHT:
                self.confetti.burst()

    def _write(self, before: YachtState, box: Box, after: YachtState) -> None:
        self.hint_open = False
        self.writing = self.clock.tween(0.9)
        self.tray.line_up()
        self.ribbon.take_down()
        self.app.audio.play("score" if before.previews[box] else "zero")
        if after.sheets[before.seat].bonus > before.sheet.bonus:
            self.ribbon.call(lambda: _("Bonus! +{points}", points=BONUS))
            self.confetti.burst()
            self.app.audio.play("bonus")
        if self.match.players[before.seat].is_person:
            # Grading as we go leaves nothing to work out when the game ends.
            self.app.chores.add("strategy", partial(review_yacht, self.match, before.seat))

    # Words.

    def _latest_written(self) -> Written | None:
        for index in reversed(range(self.moves_shown)):
            if isinstance(move := self.match.moves[index], Score):
                before = self.match.states[index]
                return Written(before.seat, move.box, before.previews[move.box], before.scores)
        return None

    def status(self) -> tuple[str, str]:
        state = self.shown
        if state.over:
            return _("Game over"), self._what_happened()
        if self.hint_open:
            return _("Hint"), hint.reason(state)
        if self.rolling:
            return self.whose_turn(state.seat), _("Rolling…")
        return self.whose_turn(state.seat), words.sentences(
            self._what_happened(), self._what_next()
        )

    def _what_happened(self) -> str:
        if self.just_undone:
            return _("The box was taken back.")
        if not self.moves_shown:
            return ""
        before, move = (
            self.match.states[self.moves_shown - 1],
            self.match.moves[self.moves_shown - 1],
        )
        if isinstance(move, Score):
            return ngettext(
                "{name} took {box} for {count} point.",
                "{name} took {box} for {count} points.",
                before.previews[move.box],
                name=self.name(before.seat),
                box=words.box_name(move.box),
            )
        dice, held = self.shown.dice, self.shown.held
        if isinstance(move, Roll):
            return _("Rolled {faces}.", faces=words.faces(dice[p] for p in PLACES if p not in held))
        if held:
            return _("Holding {faces}.", faces=words.faces(dice[p] for p in sorted(held)))
        return _("No dice are held.")

    def _what_next(self) -> str:
        state = self.shown
        if not self.persons_turn:
            return hurry_note()
        if not state.dice:
            return _("Roll the dice.")
        if not state.rolls_left:
            return _("No rolls left: take a box.")
        if not state.can_roll:
            return _("Take a box, or release a die.")
        return _("Hold dice and roll again, or take a box.")

    # Drawing.

    def draw(self, canvas: Canvas, area: Area) -> None:
        sheet, left = area.cut_right(sheet_width(area, len(self.match.players)), theme.MARGIN)
        status, left = left.cut_top(42, 6)
        tools, left = left.cut_bottom(theme.BUTTON_HEIGHT, 14)
        roll, tray = left.cut_bottom(66, 20)
        state = self.shown
        choosing = self.persons_turn and bool(state.dice) and not self.rolling

        self.draw_status(canvas, status)
        felt = canvas.tray(tray)
        foot, above_hint = felt.cut_bottom(hint.CARD_HEIGHT + 12)
        self._hint_card = foot.inset(6)
        if self.hint_open:
            hint.draw_card(canvas, self._hint_card, state)
        room = above_hint if self.hint_open else felt
        self._draw_dice(canvas, room, can_hold=choosing and state.can_hold)
        SheetView(
            state,
            words.seat_names(self.match.players),
            show_previews=not self.rolling,
            take=(lambda box: self.play(Score(box))) if choosing else None,
            hinted=hint.box(state) if self.hint_open else None,
            latest=self._latest_written(),
            writing=self.clock.progress(self.writing),
            flies_from=felt.centre,
        ).draw(canvas, sheet)

        label = roll_label(DICE_COUNT - len(state.held)) if state.can_roll else _("Roll")
        self.draw_roll(canvas, roll, label, enabled=self.persons_turn and state.can_roll)
        guide, hint_button, undo = tools.columns(3, 14)
        self.draw_guide_button(canvas, guide, _("Scoring guide"))
        self.draw_hint_button(canvas, hint_button, enabled=self.persons_turn and bool(state.dice))
        control = Control(
            "undo", undo, self.undo, ("u", "ctrl+z"), self.match.can_undo, anytime=True
        )
        button(canvas, control, _("Undo"))
        self.draw_celebration(canvas, felt)

    def _draw_dice(self, canvas: Canvas, felt: Area, *, can_hold: bool) -> None:
        lanes = felt.middle(660, felt.h).inset(12, 0)
        rail, rest = lanes.cut_top(10 if self.hint_open else 18)[1].cut_top(_SLOT, 2)
        caps, floor = rest.cut_top(26 if self.hint_open else 32)
        floor = floor.cut_bottom(0 if self.hint_open else 26)[1]
        slots = [lane.middle(_SLOT, _SLOT) for lane in rail.columns(DICE_COUNT)]
        centres = [slot.centre for slot in slots]
        advised = hint.places(self.shown) if self.hint_open else frozenset()
        spots = [Area.around(c, _SLOT, _SLOT) for c in self.tray.centres(floor, centres)]
        for place, cap in enumerate(caps.columns(DICE_COUNT)):
            key = str(place + 1)
            canvas.panel(slots[place], theme.WELL)
            KeyCap(key, theme.CREAM).draw(canvas, cap)
            hold = partial(self.toggle_hold, place)
            control = Control(f"die {key}", spots[place], hold, (key,), can_hold, tab_stop=False)
            canvas.control(control, theme.DIE_HALO)
            if place in self.shown.held and self.tray.at_rest(place):
                canvas.panel(slots[place].inset(1), theme.HELD_RING)
        self.tray.draw(canvas, floor, centres)
        for place in advised:
            mark_as_hinted(canvas, spots[place].inset(-4))
