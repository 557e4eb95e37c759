"""What is worth a fuss in Yacht."""

from dicegames.rules.dice import DICE_COUNT, Roll
from dicegames.rules.game import Move
from dicegames.rules.yacht import Box, Score, YachtState
from dicegames.ui.table.remarks import Event

LONG_LEAD = 30
_CALLED_OUT = (
    Box.YACHT,
    Box.LARGE_STRAIGHT,
    Box.FOUR_OF_A_KIND,
    Box.FULL_HOUSE,
    Box.SMALL_STRAIGHT,
)


def called_out(state: YachtState) -> Box | None:
    # Five alike is news even when its box is filled. The others would then only mislead.
    of_use = (box for box in _CALLED_OUT if box is Box.YACHT or box in state.previews)
    return next((box for box in of_use if state.variant.boxes[box].is_met(state.dice)), None)


def is_big(before: YachtState, roll: Roll) -> bool:
    return before.play(roll).unbeatable_box is not None


def luck_of(before: YachtState, move: Move) -> Event | None:
    assert isinstance(move, Score)
    points, alike = before.previews[move.box], max(map(before.dice.count, before.dice))
    if before.extra or (move.box is Box.YACHT and points):
        return Event.FEAT
    if alike == DICE_COUNT - 1 and Box.YACHT in before.previews and not before.rolls_left:
        return Event.NEAR_MISS
    return None if points else Event.BLANK
