"""The end of a game: who won, the standings, and "Play again"."""

from functools import partial
from typing import TYPE_CHECKING, Generic

from dicegames import i18n
from dicegames.i18n import _
from dicegames.match import Match
from dicegames.rules.game import S, leaders
from dicegames.storage.settings import TableSetup
from dicegames.ui import routes, theme, words
from dicegames.ui.canvas import CENTRE, RIGHT, Canvas
from dicegames.ui.control import Control
from dicegames.ui.games import full_title
from dicegames.ui.graphics.icons import trophy
from dicegames.ui.layout import Area
from dicegames.ui.motion import DONE, overshoot
from dicegames.ui.scene import Scene
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.celebration import Confetti

if TYPE_CHECKING:
    from dicegames.ui.app import App

_STILL_HURRYING_SECONDS = 0.7


def play_again(app: "App", match: Match[S]) -> None:
    routes.new_game(app, match.game, TableSetup(match.variant, match.players))


class Results(Scene, Generic[S]):
    def __init__(self, app: "App", match: Match[S], *, fresh: bool) -> None:
        """`fresh` is true when the game has only just ended."""
        super().__init__(app)
        self.match = match
        self.winners = leaders(match.state)
        self._may_be_hurrying = fresh
        self._confetti = Confetti(self.clock)
        self._trophy = DONE
        if fresh and set(self.winners) & set(match.people):
            self._confetti.burst()
            self._trophy = self.clock.tween(0.6)
            app.audio.play("win")
        elif fresh:
            app.audio.play("lose")

    def score_text(self, seat: int) -> str:
        raise NotImplementedError

    def remark(self, seat: int) -> str:
        """What to say under a player's name."""
        if not self.match.players[seat].is_person or self.match.is_ranked(seat):
            return ""
        if self.match.seed_given:
            return _("Not ranked: the dice came from a given seed")
        return _("Not ranked: a hint was taken")

    def draw_links(self, canvas: Canvas, area: Area) -> None:
        control = Control(
            "leaderboards", area, partial(routes.leaderboards, self.app, self.match.id)
        )
        button(canvas, control, _("Leaderboards"))

    def draw_details(self, canvas: Canvas, area: Area) -> None:
        raise NotImplementedError

    def title(self) -> str:
        return _("Results")

    def subtitle(self) -> str:
        return full_title(self.match.game, self.match.variant)

    def default_focus(self) -> str:
        return "again"

    def hurry(self) -> bool:
        # The run of presses that hurried the last turn must not sweep the results away.
        self._may_be_hurrying &= self.app.input.pause < _STILL_HURRYING_SECONDS
        return self._may_be_hurrying

    def headline(self) -> str:
        names = words.seat_names(self.match.players)
        if len(names) == 1:
            return self.score_text(0)
        if len(self.winners) > 1:
            drawn = i18n.and_list(words.brief(names[seat]) for seat in self.winners)
            return _("A draw between {names}", names=drawn)
        if words.is_you(self.match.players[self.winners[0]]):
            return _("You win!")
        return _("{name} wins!", name=words.brief(names[self.winners[0]], ems=16))

    def draw(self, canvas: Canvas, area: Area) -> None:
        details, left = area.cut_right(area.w * 0.475, theme.MARGIN)
        links, rest = left.cut_bottom(theme.BUTTON_HEIGHT, 14)
        again, rest = rest.cut_bottom(62, theme.GAP)
        seats = len(self.match.players)
        standings, banner = rest.cut_bottom(min(68 * seats, 318), theme.GAP)
        self._draw_banner(canvas, canvas.tray(banner))
        scores = self.match.state.scores
        order = sorted(range(seats), key=lambda seat: -scores[seat])
        for seat, line in zip(order, standings.rows(seats, 6), strict=True):
            self._draw_standing(canvas, line, seat)
        control = Control("again", again, partial(play_again, self.app, self.match))
        button(canvas, control, _("Play again"), theme.PRIMARY)
        self.draw_links(canvas, links)
        self.draw_details(canvas, details)
        self._confetti.draw(canvas, left)

    def _draw_banner(self, canvas: Canvas, felt: Area) -> None:
        inside = felt.middle(felt.w - 40, 250).inset(0, 8)
        headline, above = inside.cut_bottom(min(84, inside.h * 0.56))
        cup = trophy(canvas.pixels(above.h))
        canvas.place(cup, above.centre, zoom=overshoot(self.clock.progress(self._trophy)))
        canvas.paragraph(self.headline(), headline, theme.FIGURE._replace(size=40), CENTRE, CENTRE)

    def _draw_standing(self, canvas: Canvas, line: Area, seat: int) -> None:
        scores = self.match.state.scores
        has_won = seat in self.winners
        canvas.panel(line, (theme.ACTIVE_CARD if has_won else theme.CARD)._replace(radius=12))
        place, rest = line.inset(14, 0).cut_left(28, 10)
        total, label = rest.cut_right(150, 10)
        colour = theme.GOLD if has_won else theme.CREAM
        rank = 1 + sum(score > scores[seat] for score in scores)
        if len(scores) > 1:
            canvas.text(i18n.number(rank), place, theme.SUBHEADING.inked(colour), CENTRE)
        else:
            canvas.icon("person", place.centre, 22, colour)
        if remark := self.remark(seat):
            label, below = label.middle(label.w, 44).rows([6, 5])
            canvas.text(remark, below, theme.NOTE)
        canvas.name(words.seat_names(self.match.players)[seat], label, theme.LABEL)
        canvas.text(self.score_text(seat), total, theme.SUBHEADING.inked(colour), RIGHT)
