"""What is worth a fuss in Ship, Captain and Crew."""

from dicegames.rules.dice import Roll
from dicegames.rules.game import Move
from dicegames.rules.ship import BEST_CARGO, ROLE_FACES, ROLLS, ShipState, Turn
from dicegames.ui.table.remarks import Event

LONG_LEAD = 2


def turn_after(before: ShipState, move: Move) -> Turn:
    return before.turn.after(move) if isinstance(move, Roll) else before.turn


def is_big(before: ShipState, roll: Roll) -> bool:
    """A full hold; or the last roll of a round, taking it from another player."""
    turn, played = before.turn.after(roll), before.current
    is_last = played.is_at_its_last_turn and turn.rolls_used == ROLLS
    return turn.cargo == BEST_CARGO or (is_last and turn.cargo > played.best > 0)


def luck_of(before: ShipState, move: Move) -> Event | None:
    turn = turn_after(before, move)
    if turn.cargo == BEST_CARGO:
        return Event.FEAT
    if turn.crewed:
        return Event.NEAR_MISS if turn.cargo == before.current.best - 1 else None
    if not turn.dice:
        return None
    return Event.NEAR_MISS if len(turn.set_aside) == len(ROLE_FACES) - 1 else Event.BLANK
