"""The Yacht table."""

from functools import partial

from dicegames.i18n import Lazy, _, lazy, number
from dicegames.rules.dice import DICE_COUNT, PLACES, Roll
from dicegames.rules.game import Move
from dicegames.rules.yacht import BONUS, Box, Hold, Score, YachtState, score
from dicegames.ui.engine.motion import DONE, Script
from dicegames.ui.games.yacht import status
from dicegames.ui.games.yacht.guide import ScoringGuide
from dicegames.ui.games.yacht.sheet import SheetView, Written, sheet_width
from dicegames.ui.games.yacht.tutor import advised_box
from dicegames.ui.games.yacht.words import box_name
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.shapes import Size
from dicegames.ui.render.theme import DieSize, Gap, Height, Width
from dicegames.ui.table import parts
from dicegames.ui.table.advice import Advice, card_height
from dicegames.ui.table.table import Table
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.inline import KeyCap

_CALLED_OUT = (Box.YACHT, Box.LARGE_STRAIGHT, Box.FULL_HOUSE, Box.SMALL_STRAIGHT)


class YachtTable(Table[YachtState]):
    _hint_place: tuple[Size, Area]
    """The canvas on which the hint would go, and where."""

    def lay_table(self) -> None:
        super().lay_table()
        self.writing = DONE
        self.just_undone = False
        self._place_held()

    def subtitle(self) -> str:
        return words.dotted(self.view.variant_name(self.match.variant), super().subtitle())

    def first_tab_stop(self) -> str | None:
        return self.tutor.first_tab_stop(self.shown)

    # Moves.

    def toggle_hold(self, place: int) -> None:
        self.play(Hold(self.shown.held ^ {place}))

    def take_back(self) -> None:
        super().take_back()
        self.just_undone = True

    def present(self, before: YachtState, move: Move, after: YachtState) -> Script:
        self.just_undone = False
        if isinstance(move, Roll):
            yield from self.throw(before, move)
            self.reveal()
            self._call_out(after)
            if after.seat in self.match.hinted:
                self.context.idle_jobs.replace("hint", [partial(self._preload_hint, after)])
        elif isinstance(move, Score):
            self.reveal()
            self._write(before, move.box, after)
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

    def _call_out(self, state: YachtState) -> None:
        # Five alike is news even when its box is filled. The others would then only mislead.
        of_use = (box for box in _CALLED_OUT if box is Box.YACHT or box in state.sheet.empty)
        if box := next((box for box in of_use if score(box, state.dice)), None):
            self.ribbon.call(lazy("{box}!", box=Lazy(box_name, box)))
            self.context.audio.play("yacht" if box is Box.YACHT else "call")
            if box is Box.YACHT:
                self.confetti.burst()

    def _write(self, before: YachtState, box: Box, after: YachtState) -> None:
        self.writing = self.clock.tween(0.9)
        self.tray.line_up()
        self.ribbon.take_down()
        self.context.audio.play("score" if before.previews[box] else "zero")
        if after.sheets[before.seat].bonus > before.sheet.bonus:
            self.ribbon.call(lazy("Bonus! +{points}", points=BONUS))
            self.confetti.burst()
            self.context.audio.play("bonus")

    # Drawing.

    def _latest_written(self) -> Written | None:
        for index in reversed(range(self.moves_shown)):
            if isinstance(move := self.match.moves[index], Score):
                before = self.match.states[index]
                return Written(before.seat, move.box, before.previews[move.box], before.scores)
        return None

    def _status(self) -> tuple[str, str]:
        if self.shown.over:
            return _("Game over"), self._what_happened()
        return self.turn_status(self._what_happened(), status.what_next(self.shown))

    def _what_happened(self) -> str:
        if self.just_undone:
            return _("The box was taken back.")
        if not self.moves_shown:
            return ""
        latest = self.moves_shown - 1
        before, names = self.match.states[latest], words.short_names(self.match.players)
        return status.what_happened(before, self.match.moves[latest], names[before.seat])

    @property
    def _choosing(self) -> bool:
        return self.persons_turn and bool(self.shown.dice) and not self.rolling

    def draw(self, canvas: Canvas, area: Area) -> None:
        sheet, left = area.cut_right(sheet_width(area, len(self.match.players)), Gap.HUGE)
        status_line, left = left.cut_top(Height.ROW, Gap.TINY)
        buttons, tray = left.cut_bottom(Height.MAIN_BUTTON + Gap.MEDIUM + Height.BUTTON, Gap.HUGE)
        if self.hint_open:
            parts.draw_hint_sentence(canvas, status_line, self)
        else:
            parts.draw_status(canvas, status_line, *self._status())
        felt = canvas.tray(tray)
        self._draw_felt(canvas, felt)
        SheetView(
            self.shown,
            words.seat_names(self.match.players),
            show_previews=not self.rolling,
            take=(lambda box: self.play(Score(box))) if self._choosing else None,
            advised=advised_box(self.advice.best) if self.hint_open else None,
            chances=self.chances,
            latest=self._latest_written(),
            writing=self.clock.progress(self.writing),
            flies_from=felt.centre,
        ).draw(canvas, sheet)
        self._draw_buttons(canvas, buttons)
        parts.draw_celebration(canvas, felt, self)

    def _draw_felt(self, canvas: Canvas, felt: Area) -> None:
        card, above_card = felt.inset(Gap.SMALL).cut_bottom(card_height())
        self._hint_place = (canvas.size, card)
        if self.hint_open:
            parts.draw_hint_card(canvas, card, self)
        room = above_card if self.hint_open else felt.inset(Gap.SMALL, Gap.LARGE)
        self._draw_dice(canvas, room.middle(Width.DIALOG, room.h).inset(Gap.TINY, 0))

    def _draw_dice(self, canvas: Canvas, lanes: Area) -> None:
        rail, rest = lanes.cut_top(DieSize.SLOT, Gap.TINY)
        caps, floor = rest.cut_top(Height.LINE)
        floor = floor if self.hint_open else floor.inset(0, Gap.SMALL)
        slots = [lane.middle(DieSize.SLOT, DieSize.SLOT) for lane in rail.columns(DICE_COUNT)]
        centres = [slot.centre for slot in slots]
        controls = [
            self._die_control(place, Area.around(centre, DieSize.SLOT, DieSize.SLOT))
            for place, centre in enumerate(self.tray.centres(floor, centres))
        ]
        for place, cap in enumerate(caps.columns(DICE_COUNT)):
            canvas.panel(slots[place], theme.WELL)
            KeyCap(controls[place].keys[0], theme.CREAM).draw(canvas, cap)
            canvas.control(controls[place], theme.DIE_HALO)
            if controls[place].checked and self.tray.at_rest(place):
                canvas.panel(slots[place], theme.HELD_RING)
        self.tray.draw(canvas, floor, centres)
        for control in controls:
            if control.advised:
                parts.mark_as_advised(canvas, control.area)

    def _die_control(self, place: int, area: Area) -> Control:
        state, key = self.shown, str(place + 1)
        is_held = place in state.held
        is_still = bool(state.dice) and (is_held or not self.rolling)
        return Control(
            f"die {key}",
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
        )

    def _draw_buttons(self, canvas: Canvas, area: Area) -> None:
        state = self.shown
        roll, tools = area.cut_top(Height.MAIN_BUTTON, Gap.MEDIUM)
        guide, hint_area, undo = tools.columns(3, Gap.MEDIUM)
        name = parts.roll_name(DICE_COUNT - len(state.held)) if state.can_roll else _("Roll")
        parts.draw_roll_button(canvas, roll, self, name)
        parts.draw_guide_button(canvas, guide, self, _("Scoring guide"), ScoringGuide)
        has_dice = self.persons_turn and bool(state.dice)
        parts.draw_hint_button(canvas, hint_area, self, enabled=has_dice)
        keys, can_undo = ("u", "ctrl+z"), self.match.can_undo
        control = Control("undo", _("Undo"), undo, self.undo, keys, enabled=can_undo, anytime=True)
        button(canvas, control)
