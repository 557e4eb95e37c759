"""What every table does: store each move and then show it, pace computer turns, give hints."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from dicegames.i18n import _, ngettext
from dicegames.match import Match
from dicegames.rules.dice import PLACES, Roll
from dicegames.rules.game import Move
from dicegames.rules.ship import ShipState
from dicegames.rules.yacht import YachtState
from dicegames.storage.store import ChangedElsewhereError
from dicegames.strategy.opponents import play_computer_move
from dicegames.ui import routes, theme, words
from dicegames.ui.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.control import Control
from dicegames.ui.games import describe
from dicegames.ui.layout import Area
from dicegames.ui.motion import Script
from dicegames.ui.scene import Scene
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.celebration import Confetti, Ribbon
from dicegames.ui.widgets.dialog import Question
from dicegames.ui.widgets.tray import Tray

if TYPE_CHECKING:
    from dicegames.ui.app import App

S = TypeVar("S", bound=YachtState | ShipState)

ROLL_GUARD_SECONDS = 0.25
THINKING_SECONDS = 0.85
HURRIED_SPEED = 5


class Table(Scene, Generic[S]):
    focus_follows_clicks = False

    def __init__(self, app: "App", match: Match[S]) -> None:
        super().__init__(app)
        self.match = match
        self.moves_shown = len(match.moves)
        """The screen lags behind the match while a move plays out, and so gives nothing away."""
        self.rolling = False
        self.hint_open = False
        self.tray = Tray(self.clock, app.audio)
        self.ribbon = Ribbon(self.clock)
        self.confetti = Confetti(self.clock)
        self._no_roll_until = 0.0
        self._hurried = False
        self.set_scene()
        self.resume()

    # What each game supplies.

    def set_scene(self) -> None:
        """Lay the table as the match stands, with no animation."""
        raise NotImplementedError

    def present(self, before: S, move: Move, after: S) -> Script:
        """Play out the latest move, and call `reveal` at the moment when it takes effect."""
        raise NotImplementedError

    def status(self) -> tuple[str, str]:
        """A headline, and what just happened and what to do next."""
        raise NotImplementedError

    def open_guide(self) -> None:
        raise NotImplementedError

    # The state of play.

    @property
    def shown(self) -> S:
        return self.match.states[self.moves_shown]

    def reveal(self) -> None:
        self.moves_shown, self.rolling = len(self.match.moves), False

    @property
    def persons_turn(self) -> bool:
        return not self.shown.over and self.match.players[self.shown.seat].is_person

    def name(self, seat: int) -> str:
        return words.brief(words.seat_names(self.match.players)[seat])

    def whose_turn(self, seat: int) -> str:
        if words.is_you(self.match.players[seat]):
            return _("Your turn")
        return _("{name}’s turn", name=self.name(seat))

    def title(self) -> str:
        return describe(self.match.game).title()

    def ranking_note(self) -> str:
        if not self.app.store.saving:
            return ""  # That warning takes its place in the top bar.
        seats = [self.shown.seat] if self.persons_turn else self.match.people
        return "" if any(map(self.match.is_ranked, seats)) else _("Not ranked")

    # Moves.

    def roll(self) -> None:
        if self.app.now >= self._no_roll_until:
            self.play(self.match.next_roll())

    def play(self, move: Move) -> None:
        """Make a person's move."""
        if self.commit(self.match.play(move)):
            self.clock.run(self._show_and_play_on())

    def commit(self, match: Match[S]) -> bool:
        """Take on a changed match, unless another window has changed it first."""
        try:
            self.app.store.save(match)
        except ChangedElsewhereError as error:
            self._catch_up(error.current)
            return False
        self.match = match
        return True

    def _catch_up(self, current: Match[S] | None) -> None:
        if current:
            routes.table(self.app, current)
        else:
            self.app.scenes.close_to(self.app.scenes.stack[0])
        self.app.tell(
            lambda: _("This game is open in another window"),
            lambda: (
                _("It was played on there, so this window now shows it as it stands.")
                if current
                else _("It was abandoned there, so it cannot go on here.")
            ),
        )

    def resume(self) -> None:
        """Go on from the match as it stands, dropping whatever was being played out."""
        self._hurried = False
        self._guard_roll()
        self.clock.run(self._play_on())

    def _show_and_play_on(self) -> Script:
        yield from self._show_latest()
        yield from self._play_on()

    def _show_latest(self) -> Script:
        before, after = self.match.states[-2:]
        move = self.match.moves[-1]
        yield from self.present(before, move, after)
        changed_hands = (before.round, before.seat) != (after.round, after.seat)
        if changed_hands:
            self._hurried = False
            self.focus = None
        if changed_hands or isinstance(move, Roll):
            self._guard_roll()

    def _play_on(self) -> Script:
        """Play the computer players' turns, and end the game when it is over."""
        while not self.match.state.over and not self.match.player.is_person:
            yield self.clock.pause(THINKING_SECONDS)
            if not self.commit(play_computer_move(self.match)):
                return
            yield from self._show_latest()
        if self.match.state.over:
            yield self.clock.pause(1.2)
            routes.results(self.app, self.match)

    def throw(self, before: S, roll: Roll) -> Script:
        self.rolling, self.hint_open, self.focus = True, False, None
        self.ribbon.take_down()
        yield from self.tray.roll(roll.faces, [p for p in PLACES if p not in before.held])

    def _guard_roll(self) -> None:
        # A press that was meant to hurry things must not spend a roll.
        self._no_roll_until = self.app.now + ROLL_GUARD_SECONDS

    def toggle_hint(self) -> None:
        if self.hint_open:
            self.hint_open = False
        elif self.match.is_ranked(self.shown.seat):
            question = Question(
                self.app,
                title=lambda: _("Take a hint?"),
                message=lambda: _(
                    "A game in which you take a hint is not ranked on the leaderboards. "
                    "It still counts in your statistics."
                ),
                yes=(lambda: _("Show the hint"), self._open_hint),
            )
            self.app.scenes.open(question)
        else:
            self._open_hint()

    def _open_hint(self) -> None:
        if self.commit(self.match.with_hint()):
            self.hint_open = True
            self.app.audio.play("hint")

    # Time and input.

    def enter(self) -> None:
        self._guard_roll()

    def update(self, seconds: float) -> bool:
        speed = HURRIED_SPEED if self._hurried else self.app.settings.speed
        return self.clock.advance(seconds * speed)

    def hurry(self) -> bool:
        if not self.clock.busy:
            return False
        self._hurried = not self.persons_turn
        self.clock.hurry()
        return True

    def back(self) -> None:
        if self.hint_open:
            self.hint_open = False
        else:
            self.leave()

    def leave(self) -> None:
        if self.match.state.over:
            routes.results(self.app, self.match)
        else:
            super().leave()

    # Drawing.

    def draw_status(self, canvas: Canvas, area: Area) -> None:
        headline, detail = self.status()
        taken = canvas.text(headline, area._replace(w=area.w * 0.36), theme.HEADING)
        rest = area.cut_left(taken.w, 14)[1].moved(0, 2)
        canvas.paragraph(detail, rest.middle(rest.w, 40), theme.QUIET, LEFT, CENTRE)

    def draw_celebration(self, canvas: Canvas, felt: Area) -> None:
        if not self.hint_open:
            self.ribbon.draw(canvas, (felt.centre[0], felt.bottom - 8), felt.w - 40)
        self.confetti.draw(canvas, felt)

    def rolls_used_and_left(self) -> tuple[int, int]:
        # A roll is counted as soon as it is thrown, which gives nothing away.
        return self.shown.rolls_used + self.rolling, self.shown.rolls_left - self.rolling

    def draw_roll(self, canvas: Canvas, area: Area, label: str, *, enabled: bool) -> None:
        used, left = self.rolls_used_and_left()
        marks: Sequence[str] = ["dot"] * left + ["ring"] * used
        # Translators: the rolls left in this turn, on the Roll button.
        note = ngettext("{count} left", "{count} left", left)
        control = Control("roll", area, self.roll, ("space", "r"), enabled)
        button(canvas, control, label, theme.PRIMARY, marks=marks, note=note)

    def draw_hint_button(self, canvas: Canvas, area: Area, *, enabled: bool) -> None:
        control = Control("hint", area, self.toggle_hint, ("h",), enabled)
        button(canvas, control, _("Hint"), theme.HINT_ON if self.hint_open else theme.PLAIN)

    def draw_guide_button(self, canvas: Canvas, area: Area, label: str) -> None:
        button(canvas, Control("guide", area, self.open_guide, ("g",), anytime=True), label)


def roll_label(count: int) -> str:
    return ngettext("Roll {count} die", "Roll {count} dice", count)


def hurry_note() -> str:
    return _("Click or press a key to hurry.")
