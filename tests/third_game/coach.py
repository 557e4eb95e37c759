from functools import cache

from dicegames.strategy.coach import Coach, RollAgain, Worth
from dicegames.strategy.odds import throws
from tests.third_game.rules import HighRollerState, Stand


@cache
def standing(total, to_beat):
    """The chance of winning with this sum. The first player has none to beat."""
    if not to_beat:
        return 1 - rolling(2, total)
    return 0.5 if total == to_beat else float(total > to_beat)


@cache
def rolling(rolls_left, to_beat):
    again = rolling(rolls_left - 1, to_beat) if rolls_left > 1 else 0
    return sum(p * max(standing(sum(dice), to_beat), again) for dice, p in throws(5).items())


class HighRollerCoach(Coach):
    state_type = HighRollerState

    def ranked(self, state):
        to_beat = state.scores[0]
        chances = {Stand(): standing(sum(state.dice), to_beat)} if state.dice else {}
        if state.can_roll:
            chances[RollAgain()] = rolling(state.rolls_left, to_beat)
        return {
            move: Worth(chances[move]) for move in sorted(chances, key=chances.get, reverse=True)
        }

    def prospects(self, state):
        own = standing(*state.scores) if state.over else max(self.ranked(state).values()).chance
        return [Worth(own if seat == state.seat else 1 - own) for seat in (0, 1)]
