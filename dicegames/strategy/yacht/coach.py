"""Yacht's coach: the moves that a computer player weighs, and the figures of a game."""

from dicegames.match import Match
from dicegames.rules.yacht import Box, Hold, Score, YachtState
from dicegames.strategy.coach import Candidates, Coach
from dicegames.strategy.yacht.plausible import plausible_moves
from dicegames.strategy.yacht.ranking import Valued, places_to_hold, ranked_moves
from dicegames.strategy.yacht.review import review_yacht
from dicegames.strategy.yacht.turn import YachtChoice, solve

POINTS_PER_GAME = 50
"""Slips are weighed in points, so a lost chance of winning needs a price."""


class YachtCoach(Coach[YachtState]):
    def candidates(self, state: YachtState) -> Candidates:
        if not state.dice:
            return {None: 0}
        best, *others = ranked_moves(state)
        plausible = plausible_moves(state, best.move)
        weighed = [best, *(other for other in others if other.move in plausible)]
        return {_first_step(state, each.move): _loss(best, each) for each in weighed}

    def figures(self, match: Match[YachtState], seat: int) -> dict[str, float]:
        sheet = match.state.sheets[seat]
        return {
            "bonus": int(sheet.bonus > 0),
            "yacht": int(bool(sheet[Box.YACHT])),
            "lost": review_yacht(match, seat).lost,
        }

    def warm_up(self, state: YachtState) -> None:
        if not state.over:
            solve(state.difficulty, state.sheet, None)  # The first turn solved scores every hand.


def _first_step(state: YachtState, choice: YachtChoice) -> Hold | Score | None:
    """Keeping some faces takes two moves at the table: a hold, and then a roll."""
    if isinstance(choice, Score):
        return choice
    places = places_to_hold(state, choice)
    return None if places == state.held else Hold(places)


def _loss(best: Valued, other: Valued) -> float:
    chance_lost = (best.win_chance or 0) - (other.win_chance or 0)
    return max(0, best.total - other.total) + chance_lost * POINTS_PER_GAME
