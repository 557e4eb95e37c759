"""How the computer players take what happens: their moods, and a rare remark."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from dicegames.i18n import Lazy
from dicegames.match import Match, changed_hands
from dicegames.rules.game import Move, State, leaders
from dicegames.ui.table.remarks import REMARKS, Event
from dicegames.ui.widgets.crew import Mood

_ROUNDS_OF_SILENCE = {Event.NEAR_MISS: 3, Event.BLANK: 4}
"""How many rounds after the last remark a small thing is worth another. For all else it is one."""
_DISMAYING = (Event.NEAR_MISS, Event.BLANK, Event.THEIR_COMEBACK, Event.LOST)


class Remark(NamedTuple):
    seat: int
    words: Lazy


def mood_after(event: Event) -> Mood:
    return Mood.DISMAYED if event in _DISMAYING else Mood.PLEASED


class Banter[S: State]:
    def __init__(
        self, match: Match[S], luck_of: Callable[[S, Move], Event | None], long_lead: int
    ) -> None:
        """`luck_of` judges the last move of a turn. To make up a `long_lead` is a comeback."""
        self._luck_of, self._long_lead = luck_of, long_lead
        self.moods: dict[int, Mood] = {}
        self.remark: Remark | None = None
        self._said: set[Lazy] = set()
        self._last_round = -2
        # What was said before a game was left is not said again.
        for index, (before, _move, after) in enumerate(match.history()):
            if changed_hands(before, after):
                self.hear(match, index)
        self.hush()

    def hush(self) -> None:
        self.moods, self.remark = {}, None

    def hear(self, match: Match[S], index: int) -> None:
        """A turn has ended with this move of the log."""
        self.hush()
        before, after = match.states[index : index + 2]
        for seat, event in self._reactions(match, index):
            self.moods.setdefault(seat, mood_after(event))
            is_due = before.round - self._last_round >= _ROUNDS_OF_SILENCE.get(event, 1)
            unsaid = [words for words in _lines(match, seat, event) if words not in self._said]
            if is_due and unsaid and not after.over:
                self.remark, self._last_round = Remark(seat, unsaid[0]), before.round
                self._said.add(unsaid[0])

    def _reactions(self, match: Match[S], index: int) -> list[tuple[int, Event]]:
        """The weightiest first."""
        before, reactions = match.states[index], []
        computers = [seat for seat in range(len(match.players)) if seat not in match.people]
        turn = before.round % max(1, len(computers))
        onlookers = computers[turn:] + computers[:turn]
        if (seat := self._came_back(match.states[: index + 2])) in computers:
            reactions.append((seat, Event.COMEBACK))
        elif seat is not None:
            reactions += [(other, Event.THEIR_COMEBACK) for other in onlookers]
        luck = self._luck_of(before, match.moves[index])
        if luck and before.seat in computers:
            reactions.append((before.seat, luck))
        elif luck is Event.FEAT:
            reactions += [(other, Event.THEIR_FEAT) for other in onlookers]
        return [(seat, event) for seat, event in reactions if seat is not None]

    def _came_back(self, states: Sequence[S]) -> int | None:
        """Who, in the round that has just ended, took the lead after being far behind."""
        seat, *level = leaders(states[-1])
        if states[-1].round == states[-2].round or level:
            return None
        openings = {state.round: state for state in reversed(states[:-1])}
        gaps = []
        for state in openings.values():
            if leaders(state) == (seat,):
                break
            gaps.append(max(state.scores) - state.scores[seat])
        return seat if max(gaps, default=0) >= self._long_lead else None


def _lines(match: Match[Any], seat: int, event: Event) -> list[Lazy]:
    """The seed picks their order, so that games do not all begin with the same remark."""
    level = match.players[seat].level
    lines = list(REMARKS[level][event]) if level else []
    return lines[::-1] if match.seed % 2 else lines


def ending(match: Match[Any], seat: int) -> Event:
    winners = leaders(match.state)
    return Event.LOST if seat not in winners else Event.DREW if len(winners) > 1 else Event.WON


def last_word(match: Match[Any], seats: Sequence[int]) -> Remark | None:
    """Of the first computer player in these seats, on a game that is over."""
    remarks = (
        Remark(seat, words) for seat in seats for words in _lines(match, seat, ending(match, seat))
    )
    return next(remarks, None)
