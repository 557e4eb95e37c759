"""How the Yacht table is drawn."""

from functools import partial

from dicegames.i18n import _, number
from dicegames.rules.dice import DICE_COUNT, PLACES
from dicegames.rules.yacht import Score, YachtState
from dicegames.ui.games.yacht import status
from dicegames.ui.games.yacht.friend import beside
from dicegames.ui.games.yacht.guide import ScoringGuide
from dicegames.ui.games.yacht.play import YachtPlay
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
from dicegames.ui.render.theme import BadgeSize, DieSize, Gap, Height, Width
from dicegames.ui.table import cup, parts, readings
from dicegames.ui.table.advice import card_height
from dicegames.ui.table.celebration import RIBBON_HEIGHT
from dicegames.ui.table.tray import Felt
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.inline import KeyCap
from dicegames.ui.widgets.speech import Side, bubble

_REMARK = theme.SMALL_HEADING.inked(theme.INK)


class YachtTable(YachtPlay):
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
            writing=self.writing,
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
