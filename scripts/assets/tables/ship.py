"""Ship's chances as each round opens, by the game's own solver, from the last round backwards."""

from dicegames.strategy.ship.table import Opening, all_openings
from dicegames.strategy.ship.winning import Chances, SolvedRound

SETTLED = 1e-13


def opening_chances() -> dict[Opening, Chances]:
    """In the order of the table."""
    table: dict[Opening, Chances] = {}
    for opening in all_openings():
        players = len(opening.gaps)
        table[opening] = [1 / players] * players
        # A play-off can lead to itself, so it is solved again until that changes nothing.
        while min(opening.gaps) == 0:
            guess = table[opening]
            chances = table[opening] = SolvedRound(opening, table.__getitem__).at(0, 0, ())
            is_play_off = opening.rounds_left == 1 and not any(opening.gaps)
            change = max(abs(new - old) for new, old in zip(chances, guess, strict=True))
            if change < SETTLED or not is_play_off:
                break
    return table
