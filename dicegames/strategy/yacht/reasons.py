"""Why the best move is better than another, as facts that the window puts into words."""

from collections import defaultdict
from enum import Enum, auto
from typing import NamedTuple

from dicegames.rules.dice import DICE_COUNT
from dicegames.rules.yacht import UPPER_BOXES, Box, Score, YachtState
from dicegames.strategy.odds import TOLERANCE, shortfall, throws
from dicegames.strategy.yacht.endings import endings
from dicegames.strategy.yacht.outlook import Outlook, expected_total
from dicegames.strategy.yacht.plausible import plausible_moves
from dicegames.strategy.yacht.ranking import ranked_moves
from dicegames.strategy.yacht.seats import is_last_turn, prospects
from dicegames.strategy.yacht.turn import KeepFaces, YachtChoice, for_points

PATTERNS = frozenset(Box) - {*UPPER_BOXES, Box.CHOICE}
"""The boxes that a roll either makes or misses."""
NOISE = 0.005
"""The tables cannot tell chances apart that are closer than this."""
AS_GOOD_WITHIN = 0.05
"""In points."""
_CLEARLY_LIKELIER = 0.03
_CLEARLY_MORE_POINTS = 1


class Why(Enum):
    """The note on each says what `Reason.ours` and `Reason.theirs` then are."""

    ONLY_MOVE = auto()
    AS_GOOD = auto()
    """The other move is as good, or as nearly as can be told."""
    NEEDED = auto()
    """In the last turn, the chances of winning."""
    BEHIND = auto()
    """The chances of winning, where the other move scores more on average."""
    AHEAD = auto()
    """The same, for the favourite."""
    BONUS = auto()
    """The chances of the bonus."""
    SAVING = auto()
    """The expected final totals, where the other move spends a box for less than it is worth."""
    FREE_ROLL = auto()
    """The same, where the held dice are sure of the other move's box."""
    ODDS = auto()
    """The chances of making the goal in this turn."""
    THIS_TURN = auto()
    """The mean points of this turn."""
    CHANCE = auto()
    """The chances of winning."""
    POINTS = auto()
    """The expected final totals."""


class Reason(NamedTuple):
    why: Why
    best: YachtChoice
    other: YachtChoice
    goal: Box | None
    """What the best move is going for; None if no box can score."""
    ours: float = 0
    theirs: float = 0


class Forecast(NamedTuple):
    """What comes of a move."""

    points: dict[Box, float]
    """What each box adds to the mean points of this turn."""
    scoring: dict[Box, float]
    """The chance that the turn ends with points in each box."""
    bonus: float

    @classmethod
    def of(cls, state: YachtState, move: YachtChoice) -> Forecast:
        now, bonus = Outlook.of(state.sheet), 0.0
        points: dict[Box, float] = defaultdict(float)
        scoring: dict[Box, float] = defaultdict(float)
        for ending, chance in endings(state, move).items():
            points[ending.box] += chance * ending.gain
            scoring[ending.box] += chance * bool(ending.gain)
            bonus += chance * now.after(ending).bonus_chance()
        return cls(points, scoring, bonus)


def tempting_move(state: YachtState) -> YachtChoice:
    """The best of the worse moves that a person might make; or else the runner-up."""
    ranked = ranked_moves(state)
    (best, top), *others = ranked.items()
    richest = max(ranked, key=lambda move: ranked[move].points or 0)
    if shortfall(top.chance, ranked[richest].chance) >= noise(state):
        return richest
    worse = [move for move, worth in others if any(map(shortfall, top, worth, strict=True))]
    plausible = plausible_moves(state, best)
    if not state.rolls_left and (
        richer := [Score(box) for box in state.starred if Score(box) != best]
    ):
        plausible = {*richer}
    tempting = [move for move in worse if move in plausible]
    return (tempting or worse or list(ranked)[1:] or [best])[0]


def explain(state: YachtState, other: YachtChoice | None = None) -> Reason:
    """Why the best move is better than `other`, or else than the most tempting."""
    ranked = ranked_moves(state)
    best, other = next(iter(ranked)), other or tempting_move(state)
    ours, theirs = Forecast.of(state, best), Forecast.of(state, other)
    goal = _goal(state, best, ours)
    if len(ranked) == 1:
        return Reason(Why.ONLY_MOVE, best, other, goal)
    top, made = ranked[best], ranked[other]
    reason = Reason(Why.POINTS, best, other, goal, top.points or 0, made.points or 0)
    chances = (top.chance or 0.0, made.chance or 0.0)
    is_less_likely = shortfall(*chances) >= noise(state)
    lead = shortfall(top.points, made.points)
    if is_less_likely and is_last_turn(state):
        return Reason(Why.NEEDED, best, other, goal, *chances)
    if is_less_likely and shortfall(made.points, top.points):
        is_favourite = (
            chances[0] >= max(worth.chance or 0 for worth in prospects(state)) - TOLERANCE
        )
        why = Why.AHEAD if is_favourite else Why.BEHIND
        return Reason(why, best, other, _long_shot(state, ours, theirs) or goal, *chances)
    if lead < AS_GOOD_WITHIN and not is_less_likely:
        return reason._replace(why=Why.AS_GOOD)
    if found := _plain_reason(state, reason, ours, theirs, lead):
        return found
    if is_less_likely:
        return Reason(Why.CHANCE, best, other, goal, *chances)
    return reason


def _plain_reason(
    state: YachtState, reason: Reason, ours: Forecast, theirs: Forecast, lead: float
) -> Reason | None:
    """A fact that accounts for at least a third of the best move's lead in points."""

    def accounts_for_it(points: float) -> bool:
        return points >= max(lead / 3, _CLEARLY_MORE_POINTS)

    def because(why: Why, own: float, others: float) -> Reason:
        return reason._replace(why=why, ours=own, theirs=others)

    if accounts_for_it(state.variant.bonus * (ours.bonus - theirs.bonus)):
        return because(Why.BONUS, ours.bonus, theirs.bonus)
    if isinstance(reason.other, Score):
        box = reason.other.box
        if _is_sure_of(state, reason.best, box):
            return reason._replace(why=Why.FREE_ROLL)
        is_saved = ours.scoring[box] < 0.5 and lead >= AS_GOOD_WITHIN
        best_pays = state.previews[reason.best.box] if isinstance(reason.best, Score) else 0
        if (
            is_saved
            and best_pays - state.previews[box] < lead
            and accounts_for_it(_short_of_its_worth(state, box))
        ):
            return reason._replace(why=Why.SAVING)
    elif isinstance(reason.best, KeepFaces):
        goal = _long_shot(state, ours, theirs)
        if goal and goal is reason.goal:
            return because(Why.ODDS, ours.scoring[goal], theirs.scoring[goal])
    this_turn = sum(ours.points.values()), sum(theirs.points.values())
    return because(Why.THIS_TURN, *this_turn) if accounts_for_it(shortfall(*this_turn)) else None


def _is_sure_of(state: YachtState, move: YachtChoice, box: Box) -> bool:
    if not (isinstance(move, KeepFaces) and box in PATTERNS):
        return False
    hands = (move.faces + thrown for thrown in throws(DICE_COUNT - len(move.faces)))
    return not state.is_joker and all(map(state.variant.boxes[box].is_met, hands))


def _short_of_its_worth(state: YachtState, box: Box) -> float:
    """How far taking a box lowers the expected total; 0 if that is the bonus's doing."""
    bonus_hangs_on_it = box in UPPER_BOXES and state.sheet.bonus_in_reach and not state.sheet.bonus
    if bonus_hangs_on_it or len(state.sheet.empty) == 1:
        return 0
    sheet = state.sheet
    return expected_total(sheet) - for_points(sheet).value(sheet.entry(box, state.dice))


def _goal(state: YachtState, move: YachtChoice, forecast: Forecast) -> Box | None:
    """The box that adds most. Choice, and a pattern that is made already, are only fallbacks."""

    def merit(box: Box) -> tuple[bool, float]:
        points = forecast.points[box] / (2 if box is Box.CHOICE else 1)
        return box in _to_make(state) or box not in PATTERNS, points

    held = move.faces if isinstance(move, KeepFaces) else ()
    unhelped = {box for face, box in enumerate(UPPER_BOXES, 1) if held and face not in held}
    aims = (box for box, points in forecast.points.items() if points and box not in unhelped)
    return max(aims, key=merit, default=None)


def _to_make(state: YachtState) -> set[Box]:
    return {box for box, points in state.previews.items() if box in PATTERNS and not points}


def _long_shot(state: YachtState, ours: Forecast, theirs: Forecast) -> Box | None:
    """Of the patterns that one move makes clearly likelier, the one that adds most."""
    likelier = [
        box
        for box in sorted(_to_make(state))
        if ours.scoring[box] - theirs.scoring[box] >= _CLEARLY_LIKELIER
    ]
    return max(likelier, key=lambda box: ours.points[box] - theirs.points[box], default=None)


def noise(state: YachtState) -> float:
    return TOLERANCE if is_last_turn(state) else NOISE
