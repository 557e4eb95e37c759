"""Yacht: twelve turns to fill twelve boxes."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Self, TypeVar

from dicegames.rules.checks import listed, whole_number
from dicegames.rules.dice import DICE_COUNT, PLACES, Dice, IllegalMoveError, Roll, five_dice
from dicegames.rules.game import Game, Move


class Difficulty(StrEnum):
    NORMAL = "normal"
    HARD = "hard"

    @property
    def rolls(self) -> int:
        return 3 if self is Difficulty.NORMAL else 2


class Box(StrEnum):
    ACES = "aces"
    TWOS = "twos"
    THREES = "threes"
    FOURS = "fours"
    FIVES = "fives"
    SIXES = "sixes"
    CHOICE = "choice"
    FOUR_OF_A_KIND = "four-of-a-kind"
    FULL_HOUSE = "full-house"
    SMALL_STRAIGHT = "small-straight"
    LARGE_STRAIGHT = "large-straight"
    YACHT = "yacht"


BOXES = tuple(Box)
UPPER_BOXES = BOXES[:6]
TURNS = len(BOXES)
BONUS = 35
BONUS_THRESHOLD = 63


def read_box(name: str) -> Box:
    """The box with this id, or a ValueError that lists the boxes."""
    if isinstance(name, Box):
        return name
    if name not in BOXES:
        raise ValueError(f"there is no box {name!r}; the boxes are {', '.join(BOXES)}")
    return Box(name)


def score(box: Box, dice: Iterable[int]) -> int:
    """The points that five dice are worth in a box."""
    return _score(read_box(box), five_dice(dice))


@lru_cache(maxsize=16)
def _previews(boxes: tuple[Box, ...], dice: Dice) -> Mapping[Box, int]:
    return MappingProxyType({box: _score(box, dice) for box in boxes})


def _score(box: Box, dice: Dice) -> int:
    match box:
        case Box.CHOICE:
            return sum(dice)
        case Box.FOUR_OF_A_KIND:
            return sum(dice) if _groups(dice)[0] >= 4 else 0
        case Box.FULL_HOUSE:
            return sum(dice) if _groups(dice) == [3, 2] else 0
        case Box.SMALL_STRAIGHT:
            return 15 if _has_run(dice, 4) else 0
        case Box.LARGE_STRAIGHT:
            return 30 if _has_run(dice, 5) else 0
        case Box.YACHT:
            return 50 if _groups(dice) == [5] else 0
        case upper:
            face = UPPER_BOXES.index(upper) + 1
            return face * dice.count(face)


def scoring_places(box: Box, dice: Dice) -> frozenset[int]:
    """The dice that make a box's combination; none if it pays nothing."""
    if not _score(box, dice):
        return frozenset()
    if box is Box.SMALL_STRAIGHT:
        low = max(low for low in dice if set(dice).issuperset(range(low, low + 4)))
        return frozenset(map(dice.index, range(low, low + 4)))
    if box in UPPER_BOXES or box is Box.FOUR_OF_A_KIND:
        face = UPPER_BOXES.index(box) + 1 if box in UPPER_BOXES else max(dice, key=dice.count)
        return frozenset(place for place in PLACES if dice[place] == face)
    return frozenset(PLACES)


def _groups(dice: Dice) -> list[int]:
    """How many dice show each face, largest group first."""
    return sorted(Counter(dice).values(), reverse=True)


def _has_run(dice: Dice, length: int) -> bool:
    faces = set(dice)
    return any(faces.issuperset(range(low, low + length)) for low in faces)


T = TypeVar("T")


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


@dataclass(frozen=True)
class Sheet:
    """One player's column: the points in each box, in order, or None where it is empty."""

    points: tuple[int | None, ...] = (None,) * TURNS

    def __getitem__(self, box: Box) -> int | None:
        return self.points[BOXES.index(read_box(box))]

    def write(self, box: Box, points: int | None) -> Self:
        return replace(self, points=_with(self.points, BOXES.index(box), points))

    @property
    def filled(self) -> dict[Box, int]:
        return {box: p for box, p in zip(BOXES, self.points, strict=True) if p is not None}

    @cached_property
    def empty(self) -> tuple[Box, ...]:
        return tuple(box for box, p in zip(BOXES, self.points, strict=True) if p is None)

    @property
    def upper(self) -> int:
        return sum(filter(None, self.points[: len(UPPER_BOXES)]))

    @property
    def bonus_in_reach(self) -> bool:
        faces = (face for face, box in enumerate(UPPER_BOXES, 1) if self[box] is None)
        return self.upper + DICE_COUNT * sum(faces) >= BONUS_THRESHOLD

    @property
    def bonus(self) -> int:
        return BONUS if self.upper >= BONUS_THRESHOLD else 0

    @property
    def total(self) -> int:
        return sum(filter(None, self.points)) + self.bonus


@dataclass(frozen=True)
class Hold:
    """Hold exactly these places (0 to 4; the log counts from 1) and release the others."""

    places: frozenset[int]

    def __post_init__(self) -> None:
        places = (whole_number("a place", place, PLACES) for place in listed("places", self.places))
        object.__setattr__(self, "places", frozenset(places))

    def __str__(self) -> str:
        return " ".join(["hold", *(str(place + 1) for place in sorted(self.places))])


@dataclass(frozen=True)
class Score:
    """Write the dice into a box, which ends the turn."""

    box: Box

    def __post_init__(self) -> None:
        object.__setattr__(self, "box", read_box(self.box))

    def __str__(self) -> str:
        return f"score {self.box}"


@dataclass(frozen=True)
class YachtState:
    difficulty: Difficulty
    sheets: tuple[Sheet, ...]
    turns_played: int = 0
    dice: Dice = ()
    held: frozenset[int] = frozenset()
    rolls_used: int = 0

    @property
    def seat(self) -> int:
        return self.turns_played % len(self.sheets)

    @property
    def round(self) -> int:
        return self.turns_played // len(self.sheets)

    @property
    def over(self) -> bool:
        return self.round == TURNS

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.seat]

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sheet.total for sheet in self.sheets)

    @property
    def rolls_left(self) -> int:
        return 0 if self.over else self.difficulty.rolls - self.rolls_used

    @property
    def can_roll(self) -> bool:
        return self.rolls_left > 0 and len(self.held) < DICE_COUNT

    @property
    def can_hold(self) -> bool:
        return bool(self.dice) and self.rolls_left > 0

    @property
    def previews(self) -> Mapping[Box, int]:
        """What the dice would score in each empty box."""
        return _previews(self.sheet.empty if self.dice else (), self.dice)

    @property
    def starred(self) -> tuple[Box, ...]:
        """The empty boxes that pay most right now; none if all pay 0."""
        most = max(self.previews.values(), default=0)
        return tuple(box for box, points in self.previews.items() if points == most > 0)

    @property
    def unbeatable_box(self) -> Box | None:
        """The empty box for which the dice are the best that they can be, if there is one."""
        return next(
            (box for box in (Box.YACHT, Box.LARGE_STRAIGHT) if self.previews.get(box)), None
        )

    def play(self, move: Move) -> Self:
        if self.over:
            raise IllegalMoveError("the game is over")
        match move:
            case Roll():
                return self._roll(move)
            case Hold():
                return self._hold(move.places)
            case Score():
                return self._write(move.box)
        raise IllegalMoveError(f"'{move}' is not a Yacht move")

    def _roll(self, roll: Roll) -> Self:
        if not self.can_roll:
            raise IllegalMoveError("all five dice are held" if self.rolls_left else "no rolls left")
        roll.check_keeps(self.dice, self.held)
        return replace(self, dice=roll.faces, rolls_used=self.rolls_used + 1)

    def _hold(self, places: frozenset[int]) -> Self:
        if not self.can_hold:
            raise IllegalMoveError("dice are held only between rolls")
        return replace(self, held=places)

    def _write(self, box: Box) -> Self:
        if not self.dice:
            raise IllegalMoveError("roll before taking a box")
        if self.sheet[box] is not None:
            raise IllegalMoveError(f"{box} is already filled")
        sheets = _with(self.sheets, self.seat, self.sheet.write(box, _score(box, self.dice)))
        return type(self)(self.difficulty, sheets, self.turns_played + 1)


def _read_place(word: str) -> int:
    return whole_number("a place", int(word), range(1, DICE_COUNT + 1)) - 1


def _read_choice(words: list[str]) -> Move | None:
    match words:
        case ["hold", *places]:
            return Hold(frozenset(_read_place(place) for place in places))
        case ["score", box]:
            return Score(read_box(box))
    return None


def _can_undo(before: YachtState, move: Move) -> bool:
    """Only a box can be taken back, and the last one is final."""
    return isinstance(move, Score) and before.round < TURNS - 1


YACHT = Game(
    id="yacht",
    seats=range(1, 5),
    default_seats=1,
    variants=tuple(difficulty.value for difficulty in Difficulty),
    default_variant=Difficulty.NORMAL.value,
    first_state=lambda seats, variant: YachtState(Difficulty(variant), (Sheet(),) * seats),
    read_choice=_read_choice,
    can_undo=_can_undo,
)
