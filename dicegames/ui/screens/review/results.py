"""The end of a game: who won, how it went, and where it could have gone better."""

from functools import partial
from typing import Generic

from dicegames import i18n
from dicegames.i18n import _
from dicegames.match import Match
from dicegames.rules.game import S, leaders
from dicegames.storage.records import Standing, standings
from dicegames.storage.settings import TableSetup
from dicegames.storage.store import Store
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.review import Account, Decision, review
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.motion import DONE, Script, overshoot
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.icons import trophy
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height
from dicegames.ui.screens.review import mistakes
from dicegames.ui.screens.review.course import draw_course
from dicegames.ui.screens.review.record import Record
from dicegames.ui.screens.review.standings import Line, draw_account, draw_line
from dicegames.ui.screens.review.steps import Steps
from dicegames.ui.table.celebration import Confetti
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.inline import Faces, row

GOOD_GAME = 0.5
"""A solo game earns the trophy by beating this share of perfect games."""
_MOST_FOR_STANDINGS = 0.68
"""As a share of the room that they have with the banner."""
_TALLEST_BANNER = 280
_NEXT_FRAME = 0.001


class Results(Scene, Generic[S]):
    def __init__(
        self, context: Context, view: GameView[S], match: Match[S], seat: int, *, fresh: bool
    ) -> None:
        """`fresh` is true when the game has only just ended."""
        super().__init__()
        self.context, self.view, self.match, self.seat = context, view, match, seat
        self._tutor, self.came_unasked = view.tutor(), fresh
        self._standings: dict[int, Standing] = {}
        if view.ranks_totals:
            self.load(context.store, self._read_standings, self._standings.update)
        self.review = review(COACHES[match.game.id], match)
        self._accounts: dict[int, Account] = {}
        self._choose(seat)
        self.clock.run(self._grade_everyone(at_once=fresh))
        self._confetti, self._trophy = Confetti(self.clock), DONE
        if fresh and self._earns_trophy:
            self._confetti.burst()
            self._trophy = self.clock.tween(0.6)
            context.audio.play("win")
        elif fresh:
            context.audio.play("lose" if len(match.players) > 1 else "score")

    def _read_standings(self, store: Store) -> dict[int, Standing]:
        return store.read(standings, self.match.game, self.match.variant, self.match.id)

    @property
    def _earns_trophy(self) -> bool:
        state = self.match.state
        if state.over and len(state.scores) == 1:
            return (self._tutor.yardstick(state, 0) or 0) >= GOOD_GAME
        return state.over and bool(set(leaders(state)) & set(self.match.people))

    @property
    def _worst(self) -> list[Decision[S]]:
        return self.review.mistakes(self.seat)[: mistakes.SHOWN]

    def title(self) -> str:
        return _("Results")

    def subtitle(self) -> str:
        return self.view.full_title(self.match.variant)

    def default_focus(self) -> str:
        return "again"

    def _choose(self, seat: int) -> None:
        self.seat, self._accounts[seat] = seat, self.review.account(seat)

    def _grade_everyone(self, *, at_once: bool) -> Script:
        """The table has graded a game that has just ended. Any other takes a turn in each frame."""
        for turn in self.review.turns:
            if not at_once and turn.seat not in self._accounts:
                yield self.clock.pause(_NEXT_FRAME)
                turn.grade()
        self._accounts = {
            seat: self.review.account(seat) for seat in range(len(self.match.players))
        }

    def _step_through(self, start: Decision[S] | None) -> None:
        if start:
            self.context.navigator.open(
                Steps(self.context, self.view, self.match, self.review, start)
            )

    # Words.

    def _headline(self) -> str:
        state, names = self.match.state, words.seat_names(self.match.players)
        if not state.over:
            return words.dotted(_("Abandoned"), self._tutor.turn_name(state))
        winner, *others = leaders(state)
        if len(names) == 1:
            return self.view.score_text(state.scores[0])
        if len(others) > 1:
            return _("A draw between {count} players", count=1 + len(others))
        if others:
            drawn = i18n.and_list(words.short_name(names[seat]) for seat in leaders(state))
            return _("A draw between {names}", names=drawn)
        is_you, name = words.is_you(self.match.players[winner]), words.short_name(names[winner])
        if not self.view.ranks_totals:
            return _("You win!") if is_you else _("{name} wins!", name=name)
        *_rest, second, first = sorted(state.scores)
        if is_you:
            return _("You win by {margin}!", margin=first - second)
        return _("{name} wins by {margin}", name=name, margin=first - second)

    def _ranking_note(self) -> str:
        """On the chosen player."""
        match, seat = self.match, self.seat
        note = ""
        if not match.state.over:
            return note
        if place := self._standings.get(seat):
            rank = _("No. {rank} on the leaderboard", rank=place.rank) if place.rank else ""
            note = words.dotted(_("A personal best!") if place.personal_best else "", rank)
        elif match.players[seat].can_be_ranked and match.seed_given:
            note = _("Not ranked: the dice came from a given seed")
        elif match.players[seat].can_be_ranked and not match.is_ranked(seat):
            note = _("Not ranked: a hint was taken")
        return note

    def _about_the_player(self, note: str) -> str:
        names = words.short_names(self.match.players)
        return words.dotted(names[self.seat], note) if note and len(names) > 1 else note

    def _yardstick(self, seat: int) -> str:
        state = self.match.state
        share = self._tutor.yardstick(state, seat) if state.over else None
        if share is None:
            return ""
        return _("Beats {share} of perfect games", share=words.chance(share))

    # Drawing.

    def draw(self, canvas: Canvas, area: Area) -> None:
        left, right = area.columns([10, 11], Gap.LARGE)
        again, rest = left.cut_bottom(Height.MAIN_BUTTON, Gap.LARGE)
        account, rest = rest.cut_bottom(Height.CARD, Gap.MEDIUM)
        seats = len(self.match.players)
        lines, banner = rest.cut_bottom(
            min(Height.MAIN_BUTTON * seats, rest.h * _MOST_FOR_STANDINGS), Gap.MEDIUM
        )
        self._draw_banner(canvas, canvas.tray(banner))
        self._draw_standings(canvas, lines)
        draw_account(canvas, account, self._accounts[self.seat])
        setup = TableSetup(self.match.variant, self.match.players)
        play = partial(self.context.navigator.new_game, self.match.game, setup)
        button(canvas, Control("again", _("Play again"), again, play), theme.PRIMARY)

        links, rest = right.cut_bottom(Height.MAIN_BUTTON, Gap.LARGE)
        listed, chart = rest.cut_bottom(mistakes.HEIGHT, Gap.MEDIUM)
        worst = self._worst
        draw_course(canvas, chart, self._tutor, self.review, self.match.players, self.seat, worst)
        self._draw_links(canvas, links)
        mistakes.Mistakes(self.context, self.view, self.match, self._step_through).draw(
            canvas, listed, worst
        )
        self._confetti.draw(canvas, left)

    def _draw_banner(self, canvas: Canvas, felt: Area) -> None:
        inside = felt.inset(Gap.HUGE, Gap.MEDIUM).middle(felt.w, _TALLEST_BANNER)
        text = inside.middle(inside.w, Height.CARD)
        if self._earns_trophy:
            if inside.h > Height.CARD + Height.MAIN_BUTTON:
                text, cup = inside.cut_bottom(Height.CARD)
            else:
                cup, text = text.cut_left(text.h, Gap.SMALL)
            zoom = overshoot(self.clock.progress(self._trophy))
            canvas.place(trophy(canvas.pixels(cup.h)), cup.centre, zoom=zoom)
        elif inside.h > Height.CARD + Height.BUTTON and (
            turn := self.review.best_turn(self.seat, self._worst)
        ):
            text, below = inside.middle(inside.w, 2 * Height.CARD + Gap.LARGE).rows(2, Gap.LARGE)
            caption, dice = below.cut_bottom(Height.LINE)
            row(canvas, dice, [Faces(turn.dice, min(dice.h - Gap.SMALL, Height.BUTTON))], CENTRE)
            best = _("Best turn: {result}", result=self._tutor.turn_result(turn.before, turn.after))
            canvas.text(self._about_the_player(best), caption, theme.BODY, CENTRE)
        if note := self._about_the_player(self._ranking_note()):
            below, text = text.cut_bottom(Height.LINE)
            canvas.text(note, below, theme.BODY, CENTRE)
        canvas.paragraph(self._headline(), text, theme.FIGURE, CENTRE, CENTRE)

    def _draw_standings(self, canvas: Canvas, area: Area) -> None:
        state, names = self.match.state, words.seat_names(self.match.players)
        scores, has_rivals = state.scores, len(names) > 1
        order = sorted(range(len(names)), key=lambda seat: -scores[seat])
        for seat, cell in zip(order, area.rows(len(names), Gap.TINY), strict=True):
            control = Control(
                f"seat {seat}",
                names[seat],
                cell,
                partial(self._choose, seat),
                role=Role.RADIO_BUTTON,
                value=self.view.score_text(scores[seat]),
                checked=seat == self.seat,
                enabled=has_rivals,
                ring_gap=0,
            )
            rank = 1 + sum(score > scores[seat] for score in scores)
            account = self._accounts.get(seat) if has_rivals else None
            place = rank if has_rivals and state.over else None
            draw_line(
                canvas,
                Line(
                    control,
                    place,
                    words.player_icon(self.match.players[seat]),
                    self._yardstick(seat),
                    account,
                ),
            )

    def _draw_links(self, canvas: Canvas, area: Area) -> None:
        record, steps, boards = area.columns(3, Gap.MEDIUM)
        navigator = self.context.navigator
        show = partial(navigator.open, Record(self.view, self.match))
        button(canvas, Control("record", str(self._tutor.record_name), record, show))
        anyones = (made for turn in self.review.turns for made in turn.decisions)
        first = next(iter(self.review.decisions(self.seat) or anyones), None)
        control = Control("review", _("Full review"), steps, partial(self._step_through, first))
        button(canvas, control._replace(enabled=first is not None))
        show = partial(navigator.leaderboards, self.match.id)
        button(canvas, Control("leaderboards", _("Leaderboards"), boards, show))
