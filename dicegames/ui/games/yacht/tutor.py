"""Yacht's words and drawings for its hints, its review and its practice."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from dicegames import i18n
from dicegames.i18n import _, lazy
from dicegames.rules.dice import DICE_COUNT
from dicegames.rules.game import Move
from dicegames.rules.yacht import Box, Hold, Score, YachtState
from dicegames.strategy.coach import Choice
from dicegames.strategy.yacht import KeepFaces, YachtChoice
from dicegames.strategy.yacht.endings import endings
from dicegames.strategy.yacht.outlook import yardstick
from dicegames.strategy.yacht.ranking import places_to_hold
from dicegames.strategy.yacht.reasons import explain
from dicegames.ui.games.yacht.reading import read_sheet
from dicegames.ui.games.yacht.sheet import SheetView, box_control, sheet_height, sheet_width
from dicegames.ui.games.yacht.status import what_next
from dicegames.ui.games.yacht.why import sentence
from dicegames.ui.games.yacht.words import box_name, move_name
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import DieSize, TextStyle, Width
from dicegames.ui.table.parts import roll_name
from dicegames.ui.table.tutor import Board, MoveButton, Tutor
from dicegames.ui.widgets.inline import Faces, Piece, Words
from dicegames.ui.widgets.sailors import Sailor
from dicegames.ui.widgets.words import faces

_LIKELY_ENDS = 3
_explain = lru_cache(maxsize=1)(explain)


@lru_cache(maxsize=8)
def _likely_ends(state: YachtState, keep: KeepFaces) -> list[tuple[tuple[Box, bool], float]]:
    """To give a box up for 0 is a very different end from scoring in it."""
    chances: dict[tuple[Box, bool], float] = defaultdict(float)
    for entry, chance in endings(state, keep).items():
        chances[entry.box, not entry.gain] += chance
    return sorted(chances.items(), key=lambda end: -end[1])[:_LIKELY_ENDS]


def _end_text(box: Box, is_zero: bool, chance: float) -> str:
    name, percent = box_name(box), i18n.percent(chance, places=0)
    if is_zero:
        # Translators: the chance that the turn ends by writing 0 in this box. Keep it short.
        return _("{box} (for 0) {chance}", box=name, chance=percent)
    return _("{box} {chance}", box=name, chance=percent)


def advised_box(choice: Choice | None) -> Box | None:
    return choice.box if isinstance(choice, Score) else None


class YachtTutor(Tutor[YachtState]):
    record_name = lazy("Score sheet")
    chance_name = lazy("Chance to win")

    def choice_name(self, state: YachtState, choice: Choice) -> str:
        return move_name(cast(YachtChoice, choice), state)

    def choice_pieces(self, state: YachtState, choice: Choice, style: TextStyle) -> list[Piece]:
        if isinstance(choice, KeepFaces) and choice.faces:
            # Translators: a label beside the dice to hold.
            return [Words(_("Hold"), style), Faces(choice.faces, DieSize.SMALL)]
        return super().choice_pieces(state, choice, style)

    def why(self, state: YachtState, other: Choice | None = None) -> str:
        return sentence(state, _explain(state, other))

    def likely_ends(self, state: YachtState, choice: Choice) -> list[str]:
        ends = _likely_ends(state, choice) if isinstance(choice, KeepFaces) else []
        return [_end_text(*end, chance) for end, chance in ends]

    def turn_name(self, state: YachtState) -> str:
        return _("Turn {turn}", turn=state.round + 1)

    def turn_result(self, before: YachtState, after: YachtState) -> str:
        written = after.sheets[before.seat].filled.items() - before.sheet.filled.items()
        for box, points in written:
            points += after.sheets[before.seat].extra - before.sheet.extra
            # Translators: a turning point in a chart, such as "Yacht for 50". Keep it short.
            return _("{box} for {points}", box=box_name(box), points=points)
        return faces(after.dice)

    def yardstick(self, state: YachtState, seat: int) -> float:
        return yardstick(state.variant, state.scores[seat])

    def places_to_hold(self, state: YachtState, choice: Choice) -> frozenset[int]:
        return places_to_hold(state, choice) if isinstance(choice, KeepFaces) else frozenset()

    def press_die(self, state: YachtState, place: int) -> Move | None:
        return Hold(state.held ^ {place}) if state.can_hold else None

    def move_buttons(self, state: YachtState) -> list[MoveButton]:
        name = roll_name(DICE_COUNT - len(state.held)) if state.can_roll else what_next(state)
        return [MoveButton("roll", name, ("space", "r"), None, state.can_roll)]

    def first_tab_stop(self, state: YachtState) -> str | None:
        boxes = state.starred or tuple(state.previews)
        return box_control(boxes[0]) if boxes else None

    def read_record(self, state: YachtState, sailors: Sequence[Sailor]) -> str:
        return read_sheet(state, sailors)

    def side_height(self, state: YachtState, *, is_pressed: bool) -> float:
        return sheet_height(state, is_pressed=is_pressed)

    def record_size(self, state: YachtState) -> tuple[float, float]:
        return Width.SHEET, sheet_height(state)

    def side_width(self, area: Area, state: YachtState) -> float:
        return sheet_width(area, len(state.sheets))

    def draw_side(self, canvas: Canvas, area: Area, board: Board[YachtState]) -> None:
        play = board.play
        take = (lambda box: play(Score(box))) if play else None
        sheet = SheetView(board.state, board.sailors, take=take, advised=advised_box(board.advised))
        sheet.draw(canvas, area)
