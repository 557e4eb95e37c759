"""Play a match out at a table: store each move and then show it, and pace computer turns."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from dicegames.i18n import Lazy
from dicegames.match import Level, Match, changed_hands
from dicegames.rules.dice import FACES, PLACES, Roll
from dicegames.rules.game import Move, State
from dicegames.same_dice.comparison import friends_games
from dicegames.storage.settings import Settings
from dicegames.strategy.coaches import COACHES
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.motion import DONE, Script
from dicegames.ui.engine.scene import Scene
from dicegames.ui.table.banter import Banter, Remark
from dicegames.ui.table.celebration import Confetti, Ribbon
from dicegames.ui.table.forethought import Forethought
from dicegames.ui.table.guard import RollGuard
from dicegames.ui.table.remarks import Event
from dicegames.ui.table.saving import NoSaver, Saver
from dicegames.ui.table.tips import Note, Tip, Tips
from dicegames.ui.table.tray import THROW_SECONDS, Tray
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import words
from dicegames.ui.widgets.crew import CREW, Mood
from dicegames.ui.widgets.sailors import Sailor, sailors

GAME_OVER_SECONDS = 1.2
HURRIED_SPEED = 5
COMPUTERS_HASTE = 2
"""How much more briskly than a person a computer player throws."""


class Playback[S: State](Scene):
    focus_follows_clicks = False
    allows_upkeep = False
    long_lead = 1
    """To make up this much of a score is a comeback."""
    tips: Sequence[Tip[S]] = ()

    def __init__(
        self, context: Context, view: GameView[S], match: Match[S], *, is_lesson: bool = False
    ) -> None:
        """In a lesson nothing is stored or judged, and nobody but the learner moves."""
        super().__init__()
        self.context, self.view, self.match, self.is_lesson = context, view, match, is_lesson
        self.coach = COACHES[match.game.id]
        friends = friends_games(match, 0) if match.occasion else {}
        self.friends_game = next(reversed(friends.values()), None)
        """With the same dice. Its player comes last among the sailors."""
        self.moves_shown = len(match.moves)
        """The screen lags behind the match while a move plays out, and so gives nothing away."""
        self.rolling = False
        self.note: Note | None = None
        self.arrival = DONE
        """Of the player whose turn it has become."""
        self.tray = Tray(self.clock, context.audio)
        self.ribbon = Ribbon(self.clock)
        self.confetti = Confetti(self.clock)
        self.banter = Banter(match, self.luck_of, self.long_lead)
        self._tips = Tips(context, match.game, () if is_lesson else self.tips)
        self.guard = RollGuard(context.audio)
        self._saver = (NoSaver if is_lesson else Saver)(context, self)
        self._hurried = False
        self._forethought = Forethought(self.coach, context.idle_jobs)
        self.resume()

    # What each game supplies, beside `draw`.

    def lay_table(self) -> None:
        """Set everything out as the match stands, with no animation."""
        self.tray.lay_out(self.shown.dice)

    @abstractmethod
    def present(self, before: S, move: Move, after: S) -> Script:
        """Play out the latest move, and call `reveal` at the moment when it takes effect."""

    def is_unbeatable(self, state: S) -> bool:
        """Whether a roll would throw away the best that the dice can be."""
        return False

    def is_big(self, before: S, roll: Roll) -> bool:
        """If so, the die that decides it lingers."""
        return False

    def luck_of(self, before: S, move: Move) -> Event | None:
        """What the crew would make of a turn that ends with this move."""
        return None

    def plays_itself(self, state: S) -> bool:
        """Whether the next move is made without a press. For a person it is a roll."""
        return not (self.match.players[state.seat].is_person or self.is_lesson)

    def thinking_seconds(self, state: S) -> float:
        """The pause before such a move."""
        return 0.4

    # The state of play.

    @property
    def settings(self) -> Settings:
        """A lesson does without all that would come between the learner and the turn."""
        chosen = self.context.preferences.settings
        if self.is_lesson:
            return replace(chosen, coach=False, chances=False, auto_roll=False, remarks=False)
        return chosen

    @property
    def shown(self) -> S:
        return self.match.states[self.moves_shown]

    def reveal(self) -> None:
        self.moves_shown, self.rolling = len(self.match.moves), False

    @property
    def persons_turn(self) -> bool:
        return not self.shown.over and self.match.players[self.shown.seat].is_person

    @property
    def waits_for_a_person(self) -> bool:
        return self.persons_turn and not self.plays_itself(self.shown)

    @property
    def haste(self) -> float:
        return 1 if self.match.players[self.shown.seat].is_person else COMPUTERS_HASTE

    @property
    def must_warn(self) -> bool:
        return self.persons_turn and not self.rolling and self.is_unbeatable(self.shown)

    @property
    def sailors(self) -> list[Sailor]:
        moods = self.banter.moods
        if self.shown.dice and not self.shown.over:
            moods = moods | {self.shown.seat: Mood.THINKING}
        friends = [words.friend(self.friends_game.players[0])] if self.friends_game else []
        seated = enumerate(sailors([*self.match.players, *friends], self.context.store.flags))
        return [sailor._replace(mood=moods.get(seat, Mood.CALM)) for seat, sailor in seated]

    @property
    def remark(self) -> Remark | None:
        return self.banter.remark if self.settings.remarks else None

    @property
    def rolls(self) -> tuple[int, int]:
        """Used and left. A roll is counted as soon as it is thrown, which gives nothing away."""
        return self.shown.rolls_used + self.rolling, self.shown.rolls_left - self.rolling

    # Moves.

    def make(self, move: Move) -> None:
        """A move that settles nothing, such as a hold, is shown at once."""
        match = self.match.play(move)
        if isinstance(move, Roll) or changed_hands(*match.states[-2:]):
            self._store_then_show(match)
        else:
            self.commit(match)
            self.clock.run(self._show_and_play_on())

    def commit(self, match: Match[S], undone: Match[S] | None = None) -> None:
        self.match = match
        self._saver.save(match, undone)

    def _store_then_show(self, match: Match[S]) -> None:
        self.match, self.note = match, None
        if changed_hands(*match.states[-2:]):
            self._forethought.begin(self.match)
        self.rolling = isinstance(match.moves[-1], Roll)
        self.context.audio.expect_sound()
        self._saver.save_then(match, lambda: self.clock.run(self._show_and_play_on()))

    def resume(self) -> None:
        """Go on from the match as it stands, dropping whatever was being played out."""
        self.reveal()
        self.focus, self.note, self._hurried = None, None, False
        self.ribbon.take_down()
        self.banter.hush()
        self.lay_table()
        self._forethought.begin(self.match)
        self.go_on()

    def go_on(self) -> None:
        self.guard.reset()
        self.clock.run(self._play_on())

    def _show_and_play_on(self) -> Script:
        before, after = self.match.states[-2:]
        move = self.match.moves[-1]
        yield from self.present(before, move, after)
        if changed_hands(before, after):
            self.focus, self._hurried = None, False
            self._hand_over(before, after)
            self.guard.reset()
        elif isinstance(move, Roll):
            if self._has_room_for_a_note:
                self.note = self._tips.take(after)
            self.guard.reset()
        yield from self._play_on()

    @property
    def _has_room_for_a_note(self) -> bool:
        return self.waits_for_a_person and not (self.ribbon.is_up or self.must_warn)

    def react(self) -> None:
        """Call this when the crew has seen how a turn ended."""
        self.banter.hear(self.match, len(self.match.moves) - 1)
        if self.remark and (level := self.match.players[self.remark.seat].level):
            self.context.audio.play(CREW[level].animal)

    def celebrate(self, call: Lazy, fanfare: str, seat: int) -> None:
        """A computer's luck gets less than a person's."""
        is_person = self.match.players[seat].is_person
        self.ribbon.call(call, grand=is_person)
        self.context.audio.play(fanfare if is_person else "call")
        if is_person:
            self.confetti.burst()

    def _hand_over(self, before: S, after: S) -> None:
        self.arrival = self.clock.tween(0.35)
        if self.persons_turn and before.seat != after.seat and not self.remark:
            self.context.audio.play("turn")

    def _play_on(self) -> Script:
        """End the game if it is over, or make the next move if nobody has to press for it."""
        state = self.match.state
        if state.over:
            yield self.clock.pause(GAME_OVER_SECONDS)
            self.context.navigator.results(self.match)
        elif self.plays_itself(state):
            if self.match.moves and isinstance(self.match.moves[-1], Roll):
                yield self.clock.in_place_of_motion(THROW_SECONDS / COMPUTERS_HASTE)
            yield self.clock.pause(self.thinking_seconds(state))
            level = self.match.player.level or Level.MASTER
            self._store_then_show(self.coach.play(self.match, level))

    def throw(self, before: S, roll: Roll) -> Script:
        self.focus = None
        self.ribbon.take_down()
        places = loose_places(before)
        # Every face of the last die is tried, so that its lingering gives nothing away.
        first, rest = roll.faces[: places[-1]], roll.faces[places[-1] + 1 :]
        outcomes = {self.is_big(before, Roll((*first, face, *rest))) for face in FACES}
        yield from self.tray.roll(roll.faces, places, haste=self.haste, lingers=len(outcomes) > 1)

    # Time and input.

    def enter(self) -> None:
        self.guard.reset()

    def update(self, seconds: float) -> bool:
        self.guard.update(seconds)
        self.tray.update()
        speed = HURRIED_SPEED if self._hurried else self.settings.speed
        return self.clock.advance(seconds * speed)

    def hurry(self, since_last_press: float) -> bool:
        if not self.clock.busy:
            return super().hurry(since_last_press)
        self._hurried = not self.persons_turn
        self.tray.let_go(to_throw=True)
        self.clock.hurry()
        return True

    def leave(self) -> None:
        if self.match.state.over:
            self.context.navigator.results(self.match)
        else:
            super().leave()


def loose_places(state: State) -> list[int]:
    return [place for place in PLACES if place not in state.held]
