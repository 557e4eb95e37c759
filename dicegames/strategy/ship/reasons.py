"""Why to keep a cargo or to roll it again, as facts that the window puts into words."""

from enum import Enum, auto
from typing import NamedTuple

from dicegames.rules.ship import Keep, ShipState
from dicegames.strategy.odds import shortfall
from dicegames.strategy.ship.coach import ShipCoach
from dicegames.strategy.ship.turn import RESULTS, fresh_cargoes


class Why(Enum):
    ONLY_THE_ROUND = auto()
    """The choice makes no difference to the player's chance of the match."""
    SURE_WIN = auto()
    SURE_LOSS = auto()
    """Keeping would lose the match."""
    BEATEN = auto()
    LEVEL = auto()
    """The cargo equals the best so far, and is worth keeping."""
    ODDS = auto()


class Reason(NamedTuple):
    why: Why
    keep: bool
    keeping: float
    """The chance of the match."""
    rolling: float
    improves: float
    """The chance that one more roll gives a higher cargo."""


def explain(state: ShipState) -> Reason:
    chances = {choice: worth.chance or 0.0 for choice, worth in ShipCoach().ranked(state).items()}
    keep, keeping = next(iter(chances)) == Keep(), chances.pop(Keep())
    (rolling,), cargo, best = chances.values(), state.turn.cargo, state.current.best
    if not (shortfall(keeping, rolling) or shortfall(rolling, keeping)):
        why = Why.ONLY_THE_ROUND
    elif keeping in (0, 1):
        why = Why.SURE_WIN if keeping else Why.SURE_LOSS
    elif keep:
        why = Why.LEVEL if cargo == best else Why.ODDS
    else:
        why = Why.BEATEN if cargo < best else Why.ODDS
    return Reason(why, keep, keeping, rolling, sum(fresh_cargoes()[RESULTS.index(cargo) + 1 :]))
