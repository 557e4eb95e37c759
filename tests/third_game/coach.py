from dicegames.strategy.coach import Coach
from tests.third_game.rules import Stand

MEAN_SUM = 17.5


class HighRollerCoach(Coach):
    def candidates(self, state):
        if not state.dice:
            return {None: 0}
        if not state.can_roll:
            return {Stand(): 0}
        lead = sum(state.dice) - MEAN_SUM
        return {Stand(): 0, None: lead} if lead > 0 else {None: 0, Stand(): -lead}
