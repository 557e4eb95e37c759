"""One person's finished game of Yacht: which dice they had, and what they chose to do."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, Self

from dicegames.match import MAX_SEED, Match, Occasion, Player
from dicegames.rules.yacht import VARIANTS, YACHT, Box, Hold, Score, Variant, YachtState

GAME = YACHT
_read_move = lru_cache(maxsize=64)(YACHT.parse_move)


class Choices(NamedTuple):
    """What was chosen in one turn."""

    holds: tuple[frozenset[int], ...]
    """The places that were held for each roll after the first."""
    box: Box


class Challenge(NamedTuple):
    variant: Variant
    seed: int
    seat: int
    """Whose dice they were."""
    name: str
    turns: tuple[Choices, ...]

    @classmethod
    def of(cls, match: Match[Any], seat: int) -> Self | None:
        """None unless it is a finished game of Yacht."""
        if not (match.game is YACHT and match.state.over):
            return None
        return cls.from_log(match, map(str, match.moves), seat)

    @classmethod
    def from_log(cls, start: Match[Any], log: Iterable[str], seat: int) -> Self | None:
        """Like `of`, but quick enough for an export: the log is read, not replayed."""
        variant, turns = VARIANTS[start.variant], []
        holds: list[frozenset[int]] = []
        held: frozenset[int] = frozenset()
        for line in log:
            if line.startswith("roll"):
                holds.append(held)
            elif isinstance(move := _read_move(line), Score):
                turns.append(Choices(tuple(holds[1:]), move.box))
                holds, held = [], frozenset()
            elif isinstance(move, Hold):
                held = move.places
        own = tuple(turns[seat :: len(start.players)])
        if len(own) != variant.turns or not 0 <= start.seed <= MAX_SEED:
            return None
        return cls(variant, start.seed, start.dice_seat + seat, start.players[seat].name, own)

    def start(self, person: Player) -> Match[YachtState]:
        """A new game with the same dice."""
        match = Match.new(YACHT, [person], self.variant.id, self.seed)
        return replace(match, occasion=Occasion.CHALLENGE, dice_seat=self.seat)

    def played(self) -> Match[YachtState]:
        """The game itself, as a solo one. Raises IllegalMoveError if it cannot have happened."""
        match = self.start(Player(self.name))
        for holds, box in self.turns:
            match = match.play(match.next_roll())
            for places in holds:
                if places != match.state.held:
                    match = match.play(Hold(places))
                match = match.play(match.next_roll())
            match = match.play(Score(box))
        return match
