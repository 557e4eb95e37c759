"""Computer players: the best move, or a slip that a person might make."""

from typing import TypeVar

from dicegames.match import Level, Match
from dicegames.rules import ship
from dicegames.rules.ship import ShipState
from dicegames.rules.yacht import Hold, Score, YachtState
from dicegames.strategy.hints import ShipReason, ship_hint
from dicegames.strategy.odds import TOLERANCE
from dicegames.strategy.slips import pick
from dicegames.strategy.yacht_ranking import Valued, places_to_hold, ranked_moves
from dicegames.strategy.yacht_temptations import tempting_moves

S = TypeVar("S", bound=YachtState | ShipState)

# Slips are weighed in points, so a lost chance of winning needs a price.
POINTS_PER_GAME = 50
POINTS_PER_ROUND = 25

MEAGRE_CARGO = 3
"""Nobody keeps this or less by mistake."""
RICH_CARGO = 11
"""Nobody rolls away this or more by mistake."""


def next_move(
    state: YachtState | ShipState, level: Level, whim: float
) -> Hold | Score | ship.Keep | None:
    """What the player to move does next; None means roll. `whim` is from 0 to 1."""
    if state.over:
        raise ValueError("the game is over")
    if isinstance(state, YachtState):
        return _yacht_move(state, level, whim) if state.dice else None
    return ship.Keep() if state.can_keep and _keeps_cargo(state, level, whim) else None


def play_computer_move(match: Match[S], level: Level | None = None) -> Match[S]:
    """The match one move later. A `level` overrides the player's own, and can play for a person."""
    level = level or match.player.level
    if level is None:
        raise ValueError("a person is to move, so a level is needed")
    return match.play(next_move(match.state, level, match.whim()) or match.next_roll())


def _yacht_move(state: YachtState, level: Level, whim: float) -> Hold | Score | None:
    best, *others = ranked_moves(state)
    tempting = tempting_moves(state, best.move)
    slips = {other.move: _loss(best, other) for other in others if other.move in tempting}
    move = pick(best.move, slips, level, whim)
    if isinstance(move, Score):
        return move
    places = places_to_hold(state, move)
    return None if places == state.held else Hold(places)


def _loss(best: Valued, other: Valued) -> float:
    chance_lost = (best.win_chance or 0) - (other.win_chance or 0)
    return max(0, best.total - other.total) + chance_lost * POINTS_PER_GAME


def _keeps_cargo(state: ShipState, level: Level, whim: float) -> bool:
    hint = ship_hint(state)
    if hint.keep:  # The slip is greed, but not with the round in the bag.
        tempted = state.turn.cargo < RICH_CARGO and hint.keep_share < 1 - TOLERANCE
    else:  # The slip is caution, but not with a cargo that is beaten already.
        tempted = state.turn.cargo > MEAGRE_CARGO and hint.keep_share > 0
    loss = abs(hint.keep_share - hint.roll_share) * POINTS_PER_ROUND
    slips = {not hint.keep: loss} if tempted and hint.reason is ShipReason.ROUND else {}
    return pick(hint.keep, slips, level, whim)
