"""Computer players: the best move, or a slip that a person might make."""

from typing import TypeVar

from dicegames.match import Level, Match
from dicegames.rules import ship
from dicegames.rules.ship import ShipState
from dicegames.rules.yacht import UPPER_BOXES, Box, Hold, Score, YachtState
from dicegames.strategy.hints import ShipReason, ship_hint
from dicegames.strategy.odds import TOLERANCE
from dicegames.strategy.slips import POINTS_PER_WIN, pick
from dicegames.strategy.yacht_ranking import Valued, places_to_hold, ranked_moves
from dicegames.strategy.yacht_turn import Keep, YachtChoice

S = TypeVar("S", bound=YachtState | ShipState)

_STRAIGHTS = {Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT}
_SETS = {Box.FOUR_OF_A_KIND, Box.FULL_HOUSE, Box.YACHT}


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
    slips = {other.move: _loss(best, other) for other in others if _tempts(state, other.move)}
    move = pick(best.move, slips, level, whim)
    if isinstance(move, Score):
        return move
    places = places_to_hold(state, move)
    return None if places == state.held else Hold(places)


def _loss(best: Valued, other: Valued) -> float:
    chance_lost = (best.win_chance or 0) - (other.win_chance or 0)
    return max(0, best.total - other.total) + chance_lost * POINTS_PER_WIN


def _tempts(state: YachtState, move: YachtChoice) -> bool:
    """Whether a person could see a point in this move."""
    made = {box for box in _STRAIGHTS | _SETS if state.previews.get(box)}
    if prize := made & {Box.YACHT, Box.LARGE_STRAIGHT}:
        return isinstance(move, Score) and move.box in prize
    if isinstance(move, Score):
        return move.box in made or not (state.rolls_left or made)
    return not _aims(state, move).isdisjoint(state.sheet.empty)


def _aims(state: YachtState, keep: Keep) -> set[Box]:
    """The boxes that someone who keeps these dice is plainly after."""
    faces, kinds = keep.faces, set(keep.faces)
    aims: set[Box] = set()
    if not faces:
        return aims
    whole_groups = all(faces.count(face) == state.dice.count(face) for face in kinds)
    if whole_groups and len(kinds) == 1:
        aims |= {UPPER_BOXES[faces[0] - 1]} | (_SETS if len(faces) > 1 else set())
    if whole_groups and len(kinds) == 2 and len(faces) == 4:
        aims.add(Box.FULL_HOUSE)
    if len(kinds) == len(faces) > 1 and faces[-1] - faces[0] <= len(faces):
        aims |= _STRAIGHTS
    if faces[0] >= 4 and len(faces) == sum(face >= faces[0] for face in state.dice):
        aims.add(Box.CHOICE)
    return aims


def _keeps_cargo(state: ShipState, level: Level, whim: float) -> bool:
    hint = ship_hint(state)
    worse, better = sorted((hint.keep_share, hint.roll_share))
    # Nobody misses a move that settles the match or the round, or one that is twice as good.
    obvious = hint.reason != ShipReason.ROUND or better > min(1 - TOLERANCE, 2 * worse)
    slips = {} if obvious else {not hint.keep: (better - worse) * POINTS_PER_WIN}
    return pick(hint.keep, slips, level, whim)
