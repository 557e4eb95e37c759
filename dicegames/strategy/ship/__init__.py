"""What keeping and rolling are worth in Ship, Captain and Crew."""

from dicegames.rules.checks import whole_number
from dicegames.rules.ship import BEST_CARGO, ROLLS, SHIP, Keep
from dicegames.strategy.coach import RollAgain
from dicegames.strategy.ship.solver import plan
from dicegames.strategy.ship.turn import CARGOES, RESULTS, WORST_CARGO

__all__ = ["RollAgain", "ShipChoice", "advise"]

ShipChoice = Keep | RollAgain


def advise(
    cargo: int, rolls_left: int, best: int, holders: int, seats_after: int
) -> dict[ShipChoice, float]:
    """The expected share of the round after each move: 1 for winning alone, 1/k for a tie of k.

    `best` is the cargo to beat (0 if none) and `holders` how many have it.
    An impossible position raises a ValueError that names the cause.
    """
    most_players = SHIP.seats[-1]
    cargo = whole_number("cargo", cargo, CARGOES)
    rolls_left = whole_number("rolls_left", rolls_left, range(1, ROLLS))
    best = whole_number("best", best, range(BEST_CARGO + 1))
    holders = whole_number("holders", holders, range(most_players))
    seats_after = whole_number("seats_after", seats_after, range(most_players))
    if 0 < best < WORST_CARGO:
        raise ValueError(f"best cannot be {best}: the smallest cargo is {WORST_CARGO}")
    if bool(best) != bool(holders):
        raise ValueError(f"best is {best} but holders is {holders}: both or neither must be 0")
    if (players := holders + 1 + seats_after) > most_players:
        raise ValueError(
            f"holders and seats_after make {players} players, but the most is {most_players}"
        )
    shares = plan(best, holders, seats_after)
    return {Keep(): shares.keeping[RESULTS.index(cargo)], RollAgain(): shares.rolling[rolls_left]}
