"""Grades every choice on what was known before the dice fell, and tells luck from skill."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from dicegames.match import Match, changed_hands
from dicegames.rules.dice import Dice, Roll
from dicegames.rules.game import State
from dicegames.strategy.coach import Choice, Coach, Worth
from dicegames.strategy.odds import shortfall

SMALLEST_MISTAKE = 0.5
"""In the unit of `Decision.cost`."""
REAL_MISTAKE = 2
"""Enough for the coach to speak up."""
SMALLEST_TURNING_POINT = 0.12
_CHOICES_REMEMBERED = 256
"""More than a game has, so that what the table has graded is not graded again."""


@dataclass(frozen=True)
class Decision[S: State]:
    state: S
    """The position just before the choice was made final, so with any dice held."""
    chosen: Choice
    best: Choice
    """Master's choice, or the chosen one if that is as good."""
    chance_lost: float | None
    """None if the choice could not change who wins."""
    points_lost: float
    points_risked: float
    """Given up, rightly, for a better chance of winning."""

    @property
    def is_best(self) -> bool:
        return self.chosen == self.best

    @property
    def cost(self) -> float:
        """In percentage points of the chance, while that is at stake; else in points."""
        return self.points_lost if self.chance_lost is None else 100 * self.chance_lost

    @property
    def is_mistake(self) -> bool:
        return self.cost >= SMALLEST_MISTAKE


@lru_cache(maxsize=_CHOICES_REMEMBERED)
def grade[S: State](coach: Coach[S], state: S, chosen: Choice) -> Decision[S] | None:
    """None for a choice that was forced."""
    ranked = coach.ranked(state)
    if len(ranked) == 1:
        return None
    (best, top), *_, (_worst, bottom) = ranked.items()
    made = ranked[chosen]
    chance_lost = shortfall(top.chance, made.chance)
    points_lost = shortfall(top.points, made.points)
    if not points_lost and chance_lost < coach.noise(state):
        best, chance_lost = chosen, 0
    most_points = max(worth.points or 0 for worth in ranked.values())
    return Decision(
        state,
        chosen,
        best,
        chance_lost if shortfall(top.chance, bottom.chance) else None,
        points_lost,
        points_risked=shortfall(shortfall(most_points, made.points), points_lost),
    )


@lru_cache(maxsize=32)
def kind_of[S: State](coach: Coach[S], mistake: Decision[S]) -> str:
    return coach.mistake_kind(mistake.state, mistake.chosen)


def decision_at[S: State](coach: Coach[S], match: Match[S], index: int) -> Decision[S] | None:
    """The decision that a move of the log made final, if it was one."""
    state = match.states[index]
    chosen = coach.choice_made(state, match.moves[index]) if state.dice else None
    return grade(coach, state, chosen) if chosen else None


def decisions_of[S: State](coach: Coach[S], match: Match[S], seat: int) -> dict[int, Decision[S]]:
    """By their place in the log."""
    own = (index for index in range(len(match.moves)) if match.states[index].seat == seat)
    return {index: made for index in own if (made := decision_at(coach, match, index))}


def is_flawless[S: State](
    coach: Coach[S], match: Match[S], seat: int, fewest_choices: int = 1
) -> bool:
    """Whether a seat made no mistake, and had no hint."""
    made = decisions_of(coach, match, seat).values()
    is_unaided = seat not in match.hinted and len(made) >= fewest_choices
    return is_unaided and not any(decision.is_mistake for decision in made)


@dataclass(frozen=True)
class Turn[S: State]:
    coach: Coach[S]
    match: Match[S]
    moves: range
    """Where it is in the log."""
    opening: Sequence[Worth]
    """What the game was worth to each seat before it."""
    closing: Sequence[Worth]

    @property
    def before(self) -> S:
        return self.match.states[self.moves.start]

    @property
    def after(self) -> S:
        return self.match.states[self.moves.stop]

    @property
    def seat(self) -> int:
        return self.before.seat

    @property
    def dice(self) -> Dice:
        """As they lay at the end."""
        moves = (self.match.moves[index] for index in reversed(self.moves))
        return next(move.faces for move in moves if isinstance(move, Roll))

    @cached_property
    def decisions(self) -> Sequence[Decision[S]]:
        """Grading is most of a review's work, so it waits until it is wanted."""
        return [made for at in self.moves if (made := decision_at(self.coach, self.match, at))]

    def grade(self) -> None:
        """Do the slow work now. It is remembered for any later review of this game."""
        _ = self.luck

    @cached_property
    def luck(self) -> float:
        """What the dice did to the mover's chance: the change that the choices do not explain."""
        lost = sum(made.chance_lost or 0 for made in self.decisions)
        return (self.closing[self.seat].chance or 0) - _expected(self.coach, self.before) + lost

    def swing(self, seat: int) -> float:
        """What the turn did to a seat's chance."""
        return (self.closing[seat].chance or 0) - (self.opening[seat].chance or 0)


class Account(NamedTuple):
    """How one player's own turns went, in the chance of winning and in points."""

    luck: Worth
    lost: Worth
    best_moves: int
    choices: int


@dataclass(frozen=True)
class Review[S: State]:
    start: Sequence[Worth]
    turns: Sequence[Turn[S]]

    def course(self, seat: int) -> list[Worth]:
        """What the game was worth to a seat at the start, and after each turn of anyone's."""
        return [self.start[seat], *(turn.closing[seat] for turn in self.turns)]

    def decisions(self, seat: int) -> list[Decision[S]]:
        return [made for turn in self.turns if turn.seat == seat for made in turn.decisions]

    def mistakes(self, seat: int) -> list[Decision[S]]:
        """Worst first. What cost a chance of winning is worse than what cost only points."""
        mistakes = (made for made in self.decisions(seat) if made.is_mistake)
        return sorted(mistakes, key=lambda made: (made.chance_lost is None, -made.cost))

    def turning_points(self, seat: int) -> list[int]:
        """The turns that moved a seat's chance a long way, the furthest first."""
        swings = {index: abs(turn.swing(seat)) for index, turn in enumerate(self.turns)}
        large = (index for index, swing in swings.items() if swing >= SMALLEST_TURNING_POINT)
        return sorted(large, key=lambda index: -swings[index])

    def best_turn(self, seat: int, blamed: Collection[Decision[S]]) -> Turn[S] | None:
        """Of its finished turns with no `blamed` choice, the one that did most for a seat."""

        def gain(turn: Turn[S]) -> float:
            points = (turn.closing[seat].points or 0) - (turn.opening[seat].points or 0)
            return points or turn.swing(seat)

        own = (t for t in self.turns if t.seat == seat and changed_hands(t.before, t.after))
        clean = (turn for turn in own if not any(made in blamed for made in turn.decisions))
        return max((turn for turn in clean if gain(turn) > 0), key=gain, default=None)

    def account(self, seat: int) -> Account:
        """Whatever a turn changed, and its choices do not explain, is luck."""
        chance = sum(turn.luck for turn in self.turns if turn.seat == seat)
        decisions, start = self.decisions(seat), self.start[seat]
        chance_lost = sum(made.chance_lost or 0 for made in decisions)
        points_lost = sum(made.points_lost for made in decisions)
        points = (self.course(seat)[-1].points or 0) - (start.points or 0) + points_lost
        risked = sum(made.points_risked for made in decisions)
        return Account(
            _like(start, chance, points + risked),
            _like(start, chance_lost, points_lost),
            sum(made.is_best for made in decisions),
            len(decisions),
        )


def _like(model: Worth, chance: float, points: float) -> Worth:
    """Only the figures that this game has."""
    return Worth(None if model.chance is None else chance, None if model.points is None else points)


def review[S: State](coach: Coach[S], match: Match[S]) -> Review[S]:
    """Of a whole game, or as much as has been played."""
    turns = [review_turn(coach, match, moves) for moves in turn_spans(match)]
    return Review(_prospects(coach, match.states[0]), turns)


def turn_spans[S: State](match: Match[S]) -> Iterator[range]:
    """Where each turn is in the log. The last may be unfinished. Each begins with a roll."""
    pairs = enumerate(pairwise(match.states), 1)
    ends = [end for end, pair in pairs if changed_hands(*pair) or end == len(match.moves)]
    spans = (range(start, end) for start, end in pairwise([0, *ends]))
    return (span for span in spans if isinstance(match.moves[span.start], Roll))


def review_turn[S: State](coach: Coach[S], match: Match[S], moves: range) -> Turn[S]:
    before, after = match.states[moves.start], match.states[moves.stop]
    return Turn(coach, match, moves, _prospects(coach, before), _prospects(coach, after))


@lru_cache(maxsize=_CHOICES_REMEMBERED)
def _expected[S: State](coach: Coach[S], state: S) -> float:
    """The mover's chance with best play. With a rough one, luck would not average 0."""
    return next(iter(coach.ranked(state).values())).chance or 0


@lru_cache(maxsize=_CHOICES_REMEMBERED)
def _prospects[S: State](coach: Coach[S], state: S) -> Sequence[Worth]:
    return coach.rough_prospects(state)
