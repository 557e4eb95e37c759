"""What a cargo settles about the match, whatever anyone rolls or chooses afterwards."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from dicegames.rules.ship import BEST_CARGO, ShipState


def sure_to_win(state: ShipState, cargo: int) -> bool:
    """Whether nobody could even draw level, which would mean a play-off."""
    return all(lead > _rounds_to_come(state) for lead in _leads(state, cargo))


def sure_to_lose(state: ShipState, cargo: int) -> bool:
    """Whether winning every later round alone would not even reach a play-off."""
    return all(-lead > _rounds_to_come(state) for lead in _leads(state, cargo))


def _rounds_to_come(state: ShipState) -> int:
    return max(0, state.length - len(state.rounds))


def _leads(state: ShipState, cargo: int) -> Iterator[int]:
    """The player's lead over the best of the others, for each way that this round can end."""
    scores, seat = state.scores, state.seat
    for winners in _possible_winners(state, cargo):
        wins = [score + (player in winners) for player, score in enumerate(scores)]
        own = wins.pop(seat)
        yield own - max(wins)


def _possible_winners(state: ShipState, cargo: int) -> Iterator[tuple[int, ...]]:
    so_far = (*state.current.cargoes, cargo)
    seats_after = len(state.current.order) - len(so_far)
    # The later seats that win either match the best so far or beat it; the others may as well fail.
    for winning_cargo in {max(so_far), BEST_CARGO}:
        for later in product({0, winning_cargo}, repeat=seats_after):
            yield replace(state.current, cargoes=so_far + later).holders
