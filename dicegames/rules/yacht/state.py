"""A game of Yacht at one moment, and its moves."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from types import MappingProxyType
from typing import Self

from dicegames.rules.checks import listed, whole_number
from dicegames.rules.dice import DICE_COUNT, PLACES, Dice, IllegalMoveError, Roll
from dicegames.rules.game import Game, Move
from dicegames.rules.yacht.boxes import Box, read_box
from dicegames.rules.yacht.sheet import Sheet
from dicegames.rules.yacht.variants import VARIANTS, Variant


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
    """One moment of Yacht."""

    sheets: tuple[Sheet, ...]
    turns_played: int = 0
    dice: Dice = ()
    held: frozenset[int] = frozenset()
    rolls_used: int = 0

    @property
    def variant(self) -> Variant:
        return self.sheets[0].variant

    @property
    def opening(self) -> Self:
        """The position before this turn's first roll."""
        return type(self)(self.sheets, self.turns_played)

    @property
    def seat(self) -> int:
        return self.turns_played % len(self.sheets)

    @property
    def round(self) -> int:
        return self.turns_played // len(self.sheets)

    @property
    def over(self) -> bool:
        return self.round == self.variant.turns

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.seat]

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sheet.total for sheet in self.sheets)

    @property
    def rolls_left(self) -> int:
        return 0 if self.over else self.variant.rolls - self.rolls_used

    @property
    def can_roll(self) -> bool:
        return self.rolls_left > 0 and len(self.held) < DICE_COUNT

    @property
    def can_hold(self) -> bool:
        return bool(self.dice) and self.rolls_left > 0

    @property
    def previews(self) -> Mapping[Box, int]:
        """What the dice would score in each box that may take them."""
        return _previews(self.sheet, self.dice) if self.dice else {}

    @property
    def is_joker(self) -> bool:
        return self.sheet.is_joker(self.dice)

    @property
    def extra(self) -> int:
        """What the dice would earn as a joker, whichever box takes them."""
        return self.sheet.joker_bonus if self.is_joker else 0

    @property
    def starred(self) -> tuple[Box, ...]:
        """The empty boxes that pay most right now; none if all pay 0."""
        most = max(self.previews.values(), default=0)
        return tuple(box for box, points in self.previews.items() if points == most > 0)

    @property
    def unbeatable_box(self) -> Box | None:
        """The empty box for which the dice are the best that they can be, if there is one."""
        if self.extra:
            return max(self.previews, key=self.previews.__getitem__)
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
        sheet, sheets = self.sheet, list(self.sheets)
        if box not in sheet.variant.boxes:
            raise IllegalMoveError(f"this sheet has no {box}")
        if box not in sheet.empty:
            raise IllegalMoveError(f"{box} is already filled")
        if box not in (allowed := sheet.open_to(self.dice)):
            raise IllegalMoveError(f"this joker must go in {' or '.join(allowed)}")
        sheets[self.seat] = sheet.write(*sheet.entry(box, self.dice))
        return type(self)(tuple(sheets), self.turns_played + 1)


@lru_cache(maxsize=16)
def _previews(sheet: Sheet, dice: Dice) -> Mapping[Box, int]:
    return MappingProxyType({entry.box: entry.points for entry in sheet.entries(dice)})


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
    return isinstance(move, Score) and before.round < before.variant.turns - 1


YACHT = Game(
    id="yacht",
    seats=range(1, 5),
    default_seats=1,
    variants=tuple(VARIANTS),
    default_variant="normal",
    first_state=lambda seats, variant: YachtState((Sheet.of(VARIANTS[variant]),) * seats),
    read_choice=_read_choice,
    can_undo=_can_undo,
)
