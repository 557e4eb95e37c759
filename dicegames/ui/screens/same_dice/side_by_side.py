"""The end of a game with shared dice: how it went beside Master's game, or a friend's."""

from dataclasses import replace
from functools import partial
from typing import Any

from dicegames import i18n
from dicegames.i18n import _
from dicegames.match import Match, Occasion
from dicegames.same_dice import daily
from dicegames.same_dice.comparison import alone, compare, friends_games, masters_game
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.review import Decision, review
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height
from dicegames.ui.screens.review import sharing
from dicegames.ui.screens.review.banner import Banner, Cheer, halves, margin_headline
from dicegames.ui.screens.review.new_medals import NewMedals
from dicegames.ui.screens.review.results import Results
from dicegames.ui.screens.review.standings import Line, draw_line
from dicegames.ui.screens.review.steps import Steps
from dicegames.ui.screens.same_dice import turns
from dicegames.ui.table.banter import mood_after
from dicegames.ui.table.remarks import Event
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import Position, button, button_row, stepper
from dicegames.ui.widgets.sailors import Sailor, sailors

_MASTER = ""
"""In place of a code."""


class SideBySide(Scene):
    def __init__(
        self,
        context: Context,
        view: GameView[Any],
        match: Match[Any],
        seat: int,
        *,
        fresh: bool,
    ) -> None:
        """It opens at the latest rival. `fresh` is true when the game has only just ended."""
        super().__init__()
        self.context, self.view, self.match, self.seat = context, view, match, seat
        self._tutor = view.tutor()
        self._ours, self._day = alone(match, seat), daily.day_played(match)
        self._rivals = {_MASTER: masters_game(match.seed)} if self._day else {}
        self._rivals |= friends_games(match, seat)
        self._choose_rival(len(self._rivals) - 1)
        self.came_unasked = fresh
        self._cheer = Cheer(self.clock, context.audio, self._outcome, fresh=fresh)
        self._medals = NewMedals(self, context, view, match)
        self._medals.load(has_just_ended=fresh)  # A friend's reply may earn one too.

    def _choose_rival(self, index: int) -> None:
        self._rival, (self._code, self._theirs) = index, list(self._rivals.items())[index]
        self._pairs = compare(self._ours, self._theirs)
        self._reviews = [review(COACHES[game.game.id], game) for game in (self._ours, self._theirs)]
        self._accounts = [each.account(0) for each in self._reviews]
        parted = (n for n, pair in enumerate(self._pairs) if pair.parting)
        self._turn = next(parted, 0)

    def _choose_turn(self, index: int) -> None:
        self._turn = index

    @property
    def _games(self) -> tuple[Match[Any], Match[Any]]:
        return self._ours, replace(self._theirs, players=(words.friend(self._theirs.players[0]),))

    @property
    def _totals(self) -> tuple[int, int]:
        return self._ours.state.scores[0], self._theirs.state.scores[0]

    @property
    def _outcome(self) -> Event:
        ours, theirs = self._totals
        return Event.WON if ours > theirs else Event.DREW if ours == theirs else Event.LOST

    @property
    def _sailors(self) -> list[Sailor]:
        players = [game.players[0] for game in self._games]
        ours, theirs = sailors(players, self.context.store.flags)
        their_ending = Event.LOST if self._outcome is Event.WON else Event.WON
        return [ours, theirs._replace(mood=mood_after(their_ending))]

    def title(self) -> str:
        return _("Today’s dice") if self._day else _("Challenge")

    def subtitle(self) -> str:
        return i18n.day(self._day) if self._day else self.view.full_title(self.match.variant)

    def default_focus(self) -> str:
        return "copy"

    def update(self, seconds: float) -> bool:
        """The arrow keys go through the turns, with no need for Enter."""
        kind, _space, number = (self.focus or "").partition(" ")
        has_moved = kind == "turn" and self._turn != int(number) - 1
        if has_moved:
            self._turn = int(number) - 1
        return super().update(seconds) or has_moved

    def _review(self, side: int, made: Decision[Any]) -> None:
        game = self._games[side]
        self.context.navigator.open(Steps(self.context, self.view, game, self._reviews[side], made))

    def draw(self, canvas: Canvas, area: Area) -> None:
        left, listed, copy, links = halves(canvas, area, upper_share=0.45)
        parting, rest = left.cut_bottom(turns.PARTING_HEIGHT, Gap.MEDIUM)
        lines, rest = rest.cut_bottom(2 * Height.BUTTON + Gap.TINY, Gap.MEDIUM)
        both, pair = self._sailors, self._pairs[self._turn]
        self._draw_banner(canvas, self._draw_rivals(canvas, self._medals.draw(canvas, rest)), both)
        self._draw_totals(canvas, lines, both)
        turns.draw_parting(canvas, parting, self._tutor, pair, both, self._review)
        self._draw_buttons(canvas, copy, links)
        turns.draw_turns(
            canvas, listed, self._tutor, self._pairs, both, self._turn, self._choose_turn
        )
        self._cheer.confetti.draw(canvas, left)

    def _draw_rivals(self, canvas: Canvas, area: Area) -> Area:
        if len(self._rivals) == 1:
            return area
        line, rest = area.cut_bottom(Height.ROW, Gap.MEDIUM)
        name = _("Beside {name}", name=self._sailors[1].short_name)
        stepper(
            canvas,
            line,
            "rival",
            Position(name, self._rival, len(self._rivals)),
            self._choose_rival,
        )
        return rest

    def _draw_banner(self, canvas: Canvas, area: Area, both: list[Sailor]) -> None:
        ours, theirs = self._totals
        winners = [
            each
            for each, total in zip(both, self._totals, strict=True)
            if total == max(ours, theirs)
        ]
        headline = (
            _("A draw") if ours == theirs else margin_headline(winners[0], abs(ours - theirs))
        )
        notes = [_("Played later, outside the streak")] * (self.match.occasion is Occasion.LATE)
        Banner(headline, notes, self._outcome, winners, None, None, (), self._cheer.trophy).draw(
            canvas, area
        )

    def _draw_totals(self, canvas: Canvas, area: Area, both: list[Sailor]) -> None:
        for side, cell in enumerate(area.rows(2, Gap.TINY)):
            total, game = self._totals[side], self._games[side]
            show = partial(self._show_results, game)
            score = self.view.score_text(total)
            control = Control(
                f"side {side}", both[side].name, cell, show, role=Role.LINK, value=score, ring_gap=0
            )
            rank = 1 + (total < max(self._totals))
            is_hinted = side == 0 and self.seat in self.match.hinted
            note = _("with hints") if is_hinted else both[side].level_name
            draw_line(canvas, Line(control, rank, both[side], note, self._accounts[side]))

    def _show_results(self, game: Match[Any]) -> None:
        self.context.navigator.open(Results(self.context, self.view, game, 0, is_a_part=True))

    def _draw_buttons(self, canvas: Canvas, main: Area, others: Area) -> None:
        navigator, person = self.context.navigator, self.match.players[self.seat]
        send = partial(sharing.copy_challenge, navigator, self.view, self.match, self.seat)
        links = [Control("review", _("Results"), others, partial(self._show_results, self._ours))]
        if self._day:
            links.append(
                Control("calendar", _("Calendar"), others, partial(navigator.calendar, person))
            )
        else:
            links.append(Control("challenges", _("Challenges"), others, navigator.challenges))
        copy = Control("copy", _("Copy your game to send"), main, send)
        if self._day:
            result = partial(sharing.copy_day, navigator, self.view, self.match)
            if self._code == _MASTER:
                copy = Control("copy", _("Copy the result"), main, result)
                links.append(Control("challenge", _("Challenge a friend"), others, send))
            else:
                links.append(Control("copy result", _("Copy the result"), others, result))
        button(canvas, copy, theme.PRIMARY)
        button_row(canvas, others, links)
