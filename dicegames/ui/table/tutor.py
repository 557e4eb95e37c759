"""A game's own words and drawings for its hints, its review and its practice."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from dicegames.i18n import Lazy
from dicegames.rules.dice import PLACES
from dicegames.rules.game import Move, State
from dicegames.strategy.coach import Choice
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import TextStyle, Width
from dicegames.ui.widgets.inline import Piece, Words
from dicegames.ui.widgets.sailors import Sailor


class Board[S: State](NamedTuple):
    """A position that is shown away from the table."""

    state: S
    sailors: Sequence[Sailor]
    advised: Choice | None = None
    play: Callable[[Move | None], object] | None = None
    """Takes the player's move, if one is wanted. None is a roll."""


class MoveButton(NamedTuple):
    id: str
    name: str
    keys: tuple[str, ...]
    move: Move | None
    enabled: bool = True


class Tutor[S: State](ABC):
    record_name: Lazy
    """What the scores of a whole game are written on."""
    chance_name: Lazy

    @abstractmethod
    def choice_name(self, state: S, choice: Choice) -> str: ...

    @abstractmethod
    def why(self, state: S, other: Choice | None = None) -> str:
        """One sentence on why the best choice beats `other`, or else the most tempting."""

    @abstractmethod
    def turn_name(self, state: S) -> str: ...

    @abstractmethod
    def turn_result(self, before: S, after: S) -> str:
        """A word or two for a turning point."""

    @abstractmethod
    def move_buttons(self, state: S) -> Sequence[MoveButton]:
        """The moves that are made neither on the dice nor at the side."""

    @abstractmethod
    def draw_side(self, canvas: Canvas, area: Area, board: Board[S]) -> None:
        """How the game stands."""

    def read_record(self, state: S, sailors: Sequence[Sailor]) -> str:
        """What is written down so far, for a screen reader."""
        return ""

    def side_width(self, area: Area, state: S) -> float:
        return Width.COLUMN

    def side_height(self, state: S, *, is_pressed: bool) -> float:
        """In an upright window, where the side is below. It `is_pressed` if it takes a move."""
        return Width.COLUMN

    def record_size(self, state: S) -> tuple[float, float]:
        return Width.DIALOG, Width.DIALOG

    def draw_record(self, canvas: Canvas, area: Area, board: Board[S]) -> None:
        self.draw_side(canvas, area, board)

    def choice_pieces(self, state: S, choice: Choice, style: TextStyle) -> list[Piece]:
        return [Words(self.choice_name(state, choice), style)]

    def likely_ends(self, state: S, choice: Choice) -> Sequence[str]:
        """Where a choice tends to lead, likeliest first."""
        return ()

    def places_to_hold(self, state: S, choice: Choice) -> frozenset[int]:
        return frozenset()

    def order_of_dice(self, state: S) -> Sequence[int]:
        return PLACES

    def press_die(self, state: S, place: int) -> Move | None:
        """The move that pressing a die makes, if any."""
        return None

    def first_tab_stop(self, state: S) -> str | None:
        return None

    def yardstick(self, state: S, seat: int) -> float | None:
        """The share of perfect games that a final score beats, where that means something."""
        return None
