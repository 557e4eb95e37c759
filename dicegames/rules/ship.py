"""Ship, Captain and Crew: find a 6, a 5 and a 4, in that order; the other two dice are cargo."""

from dataclasses import dataclass, field, replace
from typing import Self

from dicegames.rules.dice import PLACES, Dice, IllegalMoveError, Roll
from dicegames.rules.game import Game, Move, leaders

ROLE_FACES = (6, 5, 4)
"""The ship, the captain and the crew."""
ROLLS = 3
BEST_CARGO = 12


@dataclass(frozen=True)
class Keep:
    """Keep the cargo, which ends the turn."""

    def __str__(self) -> str:
        return "keep"


@dataclass(frozen=True)
class End:
    """End a match whose winner is certain, between two rounds."""

    def __str__(self) -> str:
        return "end"


@dataclass(frozen=True)
class Turn:
    """One seat's rolls in one round."""

    dice: Dice = ()
    set_aside: tuple[int, ...] = ()
    """The places of the dice that serve as ship, captain and crew, as far as they are found."""
    rolls_used: int = 0

    @property
    def crewed(self) -> bool:
        return len(self.set_aside) == len(ROLE_FACES)

    @property
    def loose(self) -> tuple[int, ...]:
        """The places of the other dice."""
        return tuple(place for place in PLACES if place not in self.set_aside)

    @property
    def cargo(self) -> int:
        return sum(self.dice[place] for place in self.loose) if self.crewed else 0

    def after(self, roll: Roll) -> Self:
        roll.check_keeps(self.dice, self.set_aside)
        places = self.set_aside
        for face in ROLE_FACES[len(places) :]:
            if face not in roll.faces:
                break
            places += (roll.faces.index(face),)
        return type(self)(roll.faces, places, self.rolls_used + 1)


@dataclass(frozen=True)
class Round:
    """One turn for each seat, or in a play-off for each of the leaders."""

    order: tuple[int, ...]
    """The seats that take part, first to roll first."""
    cargoes: tuple[int, ...] = ()
    """The results so far, in that order; 0 for a turn without a full crew."""

    @property
    def complete(self) -> bool:
        return len(self.cargoes) == len(self.order)

    @property
    def is_at_its_last_turn(self) -> bool:
        return len(self.cargoes) == len(self.order) - 1

    @property
    def by_seat(self) -> dict[int, int]:
        return dict(zip(self.order, self.cargoes, strict=False))

    @property
    def best(self) -> int:
        return max(self.cargoes, default=0)

    @property
    def holders(self) -> tuple[int, ...]:
        """The seats with the best cargo: the round's winners, once it is complete."""
        return tuple(seat for seat, cargo in self.by_seat.items() if cargo == self.best > 0)


@dataclass(frozen=True)
class ShipState:
    """One moment of Ship, Captain and Crew."""

    seats: int
    length: int
    """The rounds in the match, before any play-off."""
    rounds: tuple[Round, ...]
    """Every round that has begun. The last is complete only when the match is over."""
    turn: Turn = field(default_factory=Turn)

    @property
    def current(self) -> Round:
        return self.rounds[-1]

    @property
    def over(self) -> bool:
        return self.current.complete

    @property
    def round(self) -> int:
        return len(self.rounds) if self.over else len(self.rounds) - 1

    @property
    def seat(self) -> int:
        return self.current.order[-1 if self.over else len(self.current.cargoes)]

    @property
    def scores(self) -> tuple[int, ...]:
        wins = [seat for played in self.rounds if played.complete for seat in played.holders]
        return tuple(wins.count(seat) for seat in range(self.seats))

    @property
    def dice(self) -> Dice:
        return self.turn.dice

    @property
    def held(self) -> frozenset[int]:
        return frozenset(self.turn.set_aside)

    @property
    def rolls_used(self) -> int:
        return self.turn.rolls_used

    @property
    def rolls_left(self) -> int:
        return 0 if self.over else ROLLS - self.rolls_used

    @property
    def can_roll(self) -> bool:
        return not self.over

    @property
    def can_keep(self) -> bool:
        return self.turn.crewed

    @property
    def can_end(self) -> bool:
        if self.current.cargoes or self.dice:
            return False
        *_rest, second, first = sorted(self.scores)
        return first - second > max(0, self.length - self.round)

    @property
    def cargo_is_unbeatable(self) -> bool:
        """No roll could do better: it is the largest, or is last and wins the round alone."""
        cargo, current = self.turn.cargo, self.current
        return cargo == BEST_CARGO or (current.is_at_its_last_turn and cargo > current.best)

    def play(self, move: Move) -> Self:
        if self.over:
            raise IllegalMoveError("the match is over")
        match move:
            case Roll():
                turn = self.turn.after(move)
                if turn.rolls_used == ROLLS:
                    return self.end_turn(turn.cargo)
                return replace(self, turn=turn)
            case Keep():
                if not self.can_keep:
                    raise IllegalMoveError("there is no cargo without ship, captain and crew")
                return self.end_turn(self.turn.cargo)
            case End():
                if not self.can_end:
                    raise IllegalMoveError("a match ends early only between rounds, once decided")
                return replace(self, rounds=self.rounds[:-1])
        raise IllegalMoveError(f"'{move}' is not a Ship, Captain and Crew move")

    def end_turn(self, cargo: int) -> Self:
        """The state once the player to move has sailed with this cargo."""
        current = replace(self.current, cargoes=(*self.current.cargoes, cargo))
        state = replace(self, rounds=(*self.rounds[:-1], current), turn=Turn())
        return state._open_round() if current.complete else state

    def _open_round(self) -> Self:
        playing = range(self.seats) if len(self.rounds) < self.length else leaders(self)
        if len(playing) == 1:
            return self
        opener = self.current.order[0]
        order = sorted(playing, key=lambda seat: (seat - opener - 1) % self.seats)
        return replace(self, rounds=(*self.rounds, Round(tuple(order))))


SHIP = Game(
    id="ship",
    seats=range(2, 7),
    default_seats=3,
    variants=("3", "5", "7"),
    default_variant="5",
    first_state=lambda seats, rounds: ShipState(seats, int(rounds), (Round(tuple(range(seats))),)),
    read_choice=lambda words: {"keep": Keep(), "end": End()}.get(" ".join(words)),
)
