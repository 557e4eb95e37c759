"""Which Yacht moves a person could see a point in. A computer player slips only into these."""

from collections.abc import Iterator

from dicegames.rules.dice import FACES, Dice
from dicegames.rules.yacht import Box, Rule, Score, YachtState
from dicegames.strategy.yacht.turn import KeepFaces, YachtChoice

_PRIZES = {Box.LARGE_STRAIGHT, Box.YACHT}
_NEGLIGIBLE = 5
"""Points that nobody minds passing up."""


def plausible_moves(state: YachtState, best: YachtChoice) -> set[YachtChoice]:
    rules = state.variant.boxes
    if state.extra:
        return {*map(Score, state.previews)}
    paying = (box for box, points in state.previews.items() if points)
    made = {box for box in paying if rules[box].alike or rules[box].run}
    if made & _PRIZES:
        return {Score(box) for box in made & _PRIZES}
    if not state.rolls_left and isinstance(best, Score):
        enough = state.previews[best.box] - _NEGLIGIBLE
        return {Score(box) for box, points in state.previews.items() if points >= enough}
    holds = {hold for box in state.sheet.empty for hold in _holds_for(rules[box], state.dice)}
    return {*map(Score, made), *map(KeepFaces, holds)}


def _holds_for(rule: Rule, dice: Dice) -> Iterator[Dice]:
    """What someone who is after a box with this rule would keep."""
    groups = {face: (face,) * dice.count(face) for face in set(dice)}
    largest = max(map(len, groups.values()))
    pairs = [group for group in groups.values() if len(group) > 1]
    if rule.face:
        group = groups.get(rule.face, ())
        if len(group) == largest or group in pairs:
            yield group
    elif length := rule.run:
        runs = [
            tuple(face for face in range(low, low + length) if face in groups)
            for low in FACES[: 1 - length]
        ]
        yield from (run for run in runs if len(run) == max(map(len, runs)) > 2)
    elif not rule.alike:
        for lowest in (4, 5):
            if high := tuple(face for face in dice if face >= lowest):
                yield high
    elif len(rule.alike) == len(pairs) == 2:
        yield pairs[0] + pairs[1]
    else:
        yield from (group for group in pairs if len(group) == largest)
