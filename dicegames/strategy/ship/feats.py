"""The medals that are this game's own."""

from dicegames.match import Match
from dicegames.rules.game import leaders
from dicegames.rules.ship import BEST_CARGO, ShipState

STEADY_CHOICES = 5


def feats(match: Match[ShipState], seat: int) -> dict[str, bool]:
    end = match.state
    first_rolls = (s.turn for s in match.states if s.seat == seat and s.rolls_used == 1)
    has_won = leaders(end) == (seat,) and seat not in match.hinted
    return {
        "full-hold": any(turn.cargo == BEST_CARGO for turn in first_rolls),
        "clean-sweep": has_won and end.scores[seat] == len(end.rounds) >= end.length,
        "play-off": has_won and len(end.rounds) > end.length,
    }
