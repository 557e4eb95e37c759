"""Which Yacht moves a person could see a point in. A computer player slips only into these."""

from collections.abc import Iterator

from dicegames.rules.dice import FACES, Dice
from dicegames.rules.yacht import UPPER_BOXES, Box, Score, YachtState
from dicegames.strategy.yacht.turn import KeepFaces, YachtChoice

_RUN_LENGTHS = {Box.SMALL_STRAIGHT: 4, Box.LARGE_STRAIGHT: 5}
_SETS = {Box.FOUR_OF_A_KIND, Box.FULL_HOUSE, Box.YACHT}
_PRIZES = {Box.LARGE_STRAIGHT, Box.YACHT}
_NEGLIGIBLE = 5
"""Points that nobody minds passing up."""


def plausible_moves(state: YachtState, best: YachtChoice) -> set[YachtChoice]:
    made = {box for box in (*_SETS, *_RUN_LENGTHS) if state.previews.get(box)}
    if made & _PRIZES:
        return {Score(box) for box in made & _PRIZES}
    if not state.rolls_left and isinstance(best, Score):
        enough = state.previews[best.box] - _NEGLIGIBLE
        return {Score(box) for box, points in state.previews.items() if points >= enough}
    holds = {hold for box in state.sheet.empty for hold in _holds_for(box, state.dice)}
    return {*map(Score, made), *map(KeepFaces, holds)}


def _holds_for(box: Box, dice: Dice) -> Iterator[Dice]:
    """What someone who is after this box would keep."""
    groups = {face: (face,) * dice.count(face) for face in set(dice)}
    largest = max(map(len, groups.values()))
    pairs = [group for group in groups.values() if len(group) > 1]
    if box in UPPER_BOXES:
        group = groups.get(UPPER_BOXES.index(box) + 1, ())
        if len(group) == largest or group in pairs:
            yield group
    elif box in _RUN_LENGTHS:
        length = _RUN_LENGTHS[box]
        runs = [
            tuple(face for face in range(low, low + length) if face in groups)
            for low in FACES[: 1 - length]
        ]
        yield from (run for run in runs if len(run) == max(map(len, runs)) > 2)
    elif box is Box.CHOICE:
        for lowest in (4, 5):
            if high := tuple(face for face in dice if face >= lowest):
                yield high
    elif box is Box.FULL_HOUSE and len(pairs) == 2:
        yield pairs[0] + pairs[1]
    else:
        yield from (group for group in pairs if len(group) == largest)
