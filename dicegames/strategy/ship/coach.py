"""The coach of Ship, Captain and Crew: when a computer player keeps its cargo."""

from dicegames.rules.ship import Keep, ShipState
from dicegames.strategy.coach import Candidates, Coach
from dicegames.strategy.odds import TOLERANCE
from dicegames.strategy.ship.hint import ShipReason, ship_hint
from dicegames.strategy.ship.solver import WORST_CARGO, Contest, shares

POINTS_PER_ROUND = 25
"""Slips are weighed in points, so a lost share of the round needs a price."""
MEAGRE_CARGO = 3
"""Nobody keeps this or less by mistake."""
RICH_CARGO = 11
"""Nobody rolls away this or more by mistake."""


class ShipCoach(Coach[ShipState]):
    def candidates(self, state: ShipState) -> Candidates:
        if not state.can_keep:
            return {None: 0}
        hint, cargo = ship_hint(state), state.turn.cargo
        if hint.keep:  # The slip is greed, but not with the round in the bag.
            best, slip = Keep(), None
            is_plausible = cargo < RICH_CARGO and hint.keep_share < 1 - TOLERANCE
        else:  # The slip is caution, but not with a cargo that is beaten already.
            best, slip = None, Keep()
            is_plausible = cargo > MEAGRE_CARGO and hint.keep_share > 0
        if not is_plausible or hint.reason is not ShipReason.ROUND:
            return {best: 0}
        return {best: 0, slip: abs(hint.keep_share - hint.roll_share) * POINTS_PER_ROUND}

    def warm_up(self, state: ShipState) -> None:
        opener = Contest(best=0, holders=0, seats_after=state.seats - 1)
        shares(opener, WORST_CARGO, rolls_left=1)  # This solves the whole round.
