"""The end of a game: who won, the standings, and "Play again"."""

from abc import abstractmethod
from functools import partial
from typing import Generic

from dicegames import i18n
from dicegames.i18n import _
from dicegames.match import Match
from dicegames.rules.game import S, leaders
from dicegames.storage.records import Standing, standings
from dicegames.storage.settings import TableSetup
from dicegames.storage.store import Store
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.motion import DONE, overshoot
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, RIGHT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.icons import trophy
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, IconSize, Width
from dicegames.ui.table.celebration import Confetti
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button

_MOST_FOR_STANDINGS = 0.6
"""As a share of the room that they have with the banner."""
_BANNER_HEIGHT = 240


def play_again_control(area: Area, context: Context, match: Match[S]) -> Control:
    setup = TableSetup(match.variant, match.players)
    again = partial(context.navigator.new_game, match.game, setup)
    return Control("again", _("Play again"), area, again)


def leaderboards_control(area: Area, context: Context, match: Match[S]) -> Control:
    show = partial(context.navigator.leaderboards, match.id)
    return Control("leaderboards", _("Leaderboards"), area, show)


def read_standings(match: Match[S], store: Store) -> dict[int, Standing]:
    return store.read(standings, match.game, match.variant, match.id)


def rank_note(place: Standing) -> str:
    return _("No. {rank} on the leaderboard", rank=place.rank) if place.rank else ""


class Results(Scene, Generic[S]):
    def __init__(
        self, context: Context, view: GameView[S], match: Match[S], *, fresh: bool
    ) -> None:
        """`fresh` is true when the game has only just ended."""
        super().__init__()
        self.context, self.view, self.match = context, view, match
        self.winners = leaders(match.state)
        self.came_unasked = fresh
        self._standings: dict[int, Standing] = {}
        if view.ranks_totals:
            self.load(context.store, partial(read_standings, match), self._standings.update)
        self._confetti = Confetti(self.clock)
        self._trophy = DONE
        if fresh and set(self.winners) & set(match.people):
            self._confetti.burst()
            self._trophy = self.clock.tween(0.6)
            context.audio.play("win")
        elif fresh:
            context.audio.play("lose")

    @abstractmethod
    def draw_details(self, canvas: Canvas, area: Area) -> None:
        """What the game has to show beside the standings."""

    def draw_links(self, canvas: Canvas, area: Area) -> None:
        button(canvas, leaderboards_control(area, self.context, self.match))

    def title(self) -> str:
        return _("Results")

    def subtitle(self) -> str:
        return self.view.full_title(self.match.variant)

    def default_focus(self) -> str:
        return "again"

    def _remark(self, seat: int) -> str:
        """What to say under a player's name."""
        if place := self._standings.get(seat):
            best = _("A personal best!") if place.personal_best else ""
            return words.dotted(best, rank_note(place))
        if not self.match.players[seat].can_be_ranked or self.match.is_ranked(seat):
            return ""
        if self.match.seed_given:
            return _("Not ranked: the dice came from a given seed")
        return _("Not ranked: a hint was taken")

    def _headline(self) -> str:
        names = words.seat_names(self.match.players)
        if len(names) == 1:
            return self.view.score_text(self.match.state.scores[0])
        if len(self.winners) > 1:
            drawn = i18n.and_list(words.short_name(names[seat]) for seat in self.winners)
            return _("A draw between {names}", names=drawn)
        if words.is_you(self.match.players[self.winners[0]]):
            return _("You win!")
        return _("{name} wins!", name=words.short_name(names[self.winners[0]], ems=16))

    def draw(self, canvas: Canvas, area: Area) -> None:
        left, details = area.columns(2, Gap.HUGE)
        links, rest = left.cut_bottom(Height.BUTTON, Gap.MEDIUM)
        again, rest = rest.cut_bottom(Height.MAIN_BUTTON, Gap.LARGE)
        seats = len(self.match.players)
        standings, banner = rest.cut_bottom(
            min(Height.MAIN_BUTTON * seats, rest.h * _MOST_FOR_STANDINGS), Gap.LARGE
        )
        self._draw_banner(canvas, canvas.tray(banner))
        scores = self.match.state.scores
        order = sorted(range(seats), key=lambda seat: -scores[seat])
        for seat, line in zip(order, standings.rows(seats, Gap.TINY), strict=True):
            self._draw_standing(canvas, line, seat)
        button(canvas, play_again_control(again, self.context, self.match), theme.PRIMARY)
        self.draw_links(canvas, links)
        self.draw_details(canvas, details)
        self._confetti.draw(canvas, left)

    def _draw_banner(self, canvas: Canvas, felt: Area) -> None:
        inside = felt.inset(Gap.HUGE, Gap.TINY).middle(felt.w, _BANNER_HEIGHT)
        headline, above = inside.cut_bottom(min(2 * Height.ROW, inside.h / 2))
        cup = trophy(canvas.pixels(above.h))
        canvas.place(cup, above.centre, zoom=overshoot(self.clock.progress(self._trophy)))
        canvas.paragraph(self._headline(), headline, theme.FIGURE, CENTRE, CENTRE)

    def _draw_standing(self, canvas: Canvas, line: Area, seat: int) -> None:
        scores = self.match.state.scores
        has_won = seat in self.winners
        canvas.panel(line, theme.ACTIVE_ROW_CARD if has_won else theme.ROW_CARD)
        place, rest = line.inset(Gap.MEDIUM, 0).cut_left(IconSize.LARGE, Gap.SMALL)
        total, label = rest.cut_right(Width.NAME + Gap.HUGE, Gap.SMALL)
        colour = theme.GOLD if has_won else theme.CREAM
        rank = 1 + sum(score > scores[seat] for score in scores)
        if len(scores) > 1:
            canvas.text(i18n.number(rank), place, theme.SUBHEADING.inked(colour), CENTRE)
        else:
            canvas.icon("person", place.centre, IconSize.MEDIUM, colour)
        if remark := self._remark(seat):
            label, below = label.middle(label.w, Height.ROW).rows([6, 5])
            canvas.text(remark, below, theme.NOTE)
        canvas.elided_text(words.seat_names(self.match.players)[seat], label, theme.LABEL)
        canvas.text(
            self.view.score_text(scores[seat]), total, theme.SUBHEADING.inked(colour), RIGHT
        )
