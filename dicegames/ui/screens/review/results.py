"""The end of a game: who won, how it went, and where it could have gone better."""

from functools import partial

from dicegames import i18n
from dicegames.i18n import _, ngettext
from dicegames.match import Match
from dicegames.rules.game import State, leaders
from dicegames.same_dice.challenge import Challenge
from dicegames.storage.records import Standing, standings
from dicegames.storage.settings import TableSetup
from dicegames.storage.store import Store
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.review import Account, Decision, review
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.motion import Script
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height
from dicegames.ui.screens.review import mistakes
from dicegames.ui.screens.review.banner import Banner, Cheer, halves, margin_headline
from dicegames.ui.screens.review.course import draw_course
from dicegames.ui.screens.review.new_medals import NewMedals
from dicegames.ui.screens.review.record import Record
from dicegames.ui.screens.review.sharing import copy_challenge
from dicegames.ui.screens.review.standings import Line, draw_account, draw_line
from dicegames.ui.screens.review.steps import Steps
from dicegames.ui.table import readings
from dicegames.ui.table.banter import ending, last_word, mood_after
from dicegames.ui.table.remarks import Event
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button, button_row
from dicegames.ui.widgets.sailors import Sailor, sailors

GOOD_GAME = 0.5
"""A solo game earns the trophy by beating this share of perfect games."""
_SEATS_BESIDE_MEDALS = 2
_MOST_FOR_STANDINGS = 0.62
"""As a share of the room that they have with the banner."""


class Results[S: State](Scene):
    def __init__(
        self,
        context: Context,
        view: GameView[S],
        match: Match[S],
        seat: int,
        *,
        fresh: bool = False,
        is_a_part: bool = False,
    ) -> None:
        """`fresh` is true when the game has only just ended. It `is_a_part` of a comparison."""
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
        self._is_fresh, self._is_a_part = fresh, is_a_part
        self._cheer = Cheer(self.clock, context.audio, self._outcome, fresh=fresh)
        self._medals = NewMedals(self, context, view, match)
        if fresh:
            self._medals.load(has_just_ended=True)

    def _read_standings(self, store: Store) -> dict[int, Standing]:
        return store.read(standings, self.match.game, self.match.variant, self.match.id)

    @property
    def _outcome(self) -> Event | None:
        """For the people at the table. A modest solo game has none."""
        state, people = self.match.state, self.match.people
        if not state.over:
            return None
        if len(state.scores) == 1:
            return Event.WON if (self._tutor.yardstick(state, 0) or 0) >= GOOD_GAME else None
        endings = {ending(self.match, seat) for seat in people}
        return next((each for each in (Event.WON, Event.DREW) if each in endings), Event.LOST)

    @property
    def _sailors(self) -> list[Sailor]:
        seated = sailors(self.match.players, self.context.store.flags)
        if not self.match.state.over:
            return seated
        return [
            each._replace(mood=mood_after(ending(self.match, n))) for n, each in enumerate(seated)
        ]

    @property
    def _order(self) -> list[int]:
        scores = self.match.state.scores
        return sorted(range(len(scores)), key=lambda seat: -scores[seat])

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
                yield self.clock.next_frame()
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
        state, seated = self.match.state, self._sailors
        if not state.over:
            return words.dotted(_("Abandoned"), self._tutor.turn_name(state))
        winner, *others = leaders(state)
        if len(seated) == 1:
            return self.view.score_text(state.scores[0])
        if len(others) > 1:
            return _("A draw between {count} players", count=1 + len(others))
        rivals = [seat for seat in leaders(state) if not seated[seat].is_you]
        if others and len(rivals) == 1:
            return _("You draw with {name}", name=seated[rivals[0]].short_name)
        if others:
            drawn = i18n.and_list(seated[seat].short_name for seat in leaders(state))
            return _("A draw between {names}", names=drawn)
        is_you, name = seated[winner].is_you, seated[winner].short_name
        if not self.view.ranks_totals:
            return _("You win!") if is_you else _("{name} wins!", name=name)
        *_rest, second, first = sorted(state.scores)
        return margin_headline(seated[winner], first - second)

    def _ranking_note(self) -> str:
        """On the chosen player."""
        match, seat = self.match, self.seat
        if not match.state.over or self._is_a_part:
            return ""
        if place := self._standings.get(seat):
            rank = _("No. {rank} on the leaderboard", rank=place.rank) if place.rank else ""
            return words.dotted(_("A personal best!") if place.personal_best else "", rank)
        if match.players[seat].can_be_ranked and match.seed_given:
            return _("Not ranked: the dice came from a given seed")
        if match.players[seat].can_be_ranked and not match.is_ranked(seat):
            return _("Not ranked: a hint was taken")
        return ""

    def _about_the_player(self, note: str) -> str:
        is_solo = len(self.match.players) == 1
        return (
            words.dotted(self._sailors[self.seat].short_name, note)
            if note and not is_solo
            else note
        )

    def _tally(self) -> str:
        wins, draws = self.context.sitting.tally(self.match)
        seated = self._sailors
        if len(wins) < 2:
            return ""
        shown = [seat for seat in self._order if wins[seat] or len(wins) == 2]
        scores = [
            _(
                "{name} {wins}",
                name=words.short_name(seated[seat].name, 20 // len(shown)),
                wins=wins[seat],
            )
            for seat in sorted(shown, key=lambda seat: -wins[seat])
        ]
        if draws:
            scores.append(ngettext("{count} draw", "{count} draws", draws))
        # Translators: how many games each has won since they sat down, as in "Ada 2, Pip 1".
        return _("This sitting: {scores}", scores=i18n.comma_list(scores))

    def _yardstick(self, seat: int) -> str:
        state = self.match.state
        share = self._tutor.yardstick(state, seat) if state.over else None
        if share is None:
            return ""
        return _("Beats {share} of perfect games", share=words.chance(share))

    # Drawing.

    def read_out(self, topic: str) -> str:
        return readings.read_out(topic, self.view, self.match.state, self._sailors)

    def draw(self, canvas: Canvas, area: Area) -> None:
        left, right, again, links = halves(canvas, area)
        account, rest = left.cut_bottom(Height.CARD, Gap.MEDIUM)
        seats = len(self.match.players)
        if seats <= _SEATS_BESIDE_MEDALS or canvas.is_upright:
            rest = self._medals.draw(canvas, rest)
        else:
            right = self._medals.draw(canvas, right)
        lines, banner = rest.cut_bottom(
            min(Height.MAIN_BUTTON * seats, rest.h * _MOST_FOR_STANDINGS), Gap.MEDIUM
        )
        seated = self._sailors
        self._draw_banner(canvas, banner, seated)
        self._draw_standings(canvas, lines, seated)
        draw_account(canvas, account, self._accounts[self.seat])
        self._draw_rematch(canvas, again, seated)

        listed, chart = right.cut_bottom(mistakes.HEIGHT, Gap.MEDIUM)
        worst = self._worst
        draw_course(canvas, chart, self._tutor, self.review, seated, self.seat, worst)
        self._draw_links(canvas, links)
        mistakes.Mistakes(self.context, self.view, self.match, self._step_through).draw(
            canvas, listed, worst
        )
        self._cheer.confetti.draw(canvas, left)

    def _draw_banner(self, canvas: Canvas, area: Area, seated: list[Sailor]) -> None:
        state = self.match.state
        speaks = self._is_fresh and self.context.preferences.settings.remarks
        remark = last_word(self.match, self._order) if speaks else None
        notes = [self._about_the_player(self._ranking_note()), self._tally()]
        turn = None if self._outcome else self.review.best_turn(self.seat, self._worst)
        if turn:
            best = _("Best turn: {result}", result=self._tutor.turn_result(turn.before, turn.after))
            notes.insert(0, self._about_the_player(best))
        Banner(
            self._headline(),
            list(filter(None, notes)),
            self._outcome,
            [seated[seat] for seat in (leaders(state) if state.over else self._order)],
            seated[remark.seat] if remark else None,
            remark,
            turn.dice if turn else (),
            self._cheer.trophy,
        ).draw(canvas, area)

    def _draw_rematch(self, canvas: Canvas, area: Area, seated: list[Sailor]) -> None:
        if self._is_a_part:
            button(
                canvas,
                Control("again", _("Back to the comparison"), area, self.leave),
                theme.PRIMARY,
            )
            return
        first, *others = (sailor.player for sailor in seated)
        setup = TableSetup(self.match.variant, (*others, first))
        play = partial(self.context.navigator.new_game, self.match.game, setup)
        control = Control("again", _("Play again"), area, play)
        if others:
            opens = (
                _("You open") if seated[1].is_you else _("{name} opens", name=seated[1].short_name)
            )
            control = control._replace(name=_("Rematch"), value=opens)
        button(canvas, control, theme.PRIMARY)

    def _draw_standings(self, canvas: Canvas, area: Area, seated: list[Sailor]) -> None:
        state = self.match.state
        scores, has_rivals = state.scores, len(seated) > 1
        for seat, cell in zip(self._order, area.rows(len(seated), Gap.TINY), strict=True):
            control = Control(
                f"seat {seat}",
                seated[seat].name,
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
            draw_line(canvas, Line(control, place, seated[seat], self._yardstick(seat), account))

    def _draw_links(self, canvas: Canvas, area: Area) -> None:
        navigator, match = self.context.navigator, self.match
        record = partial(navigator.open, Record(self.view, match, self.context.store.flags))
        anyones = (made for turn in self.review.turns for made in turn.decisions)
        first = next(iter(self.review.decisions(self.seat) or anyones), None)
        steps = partial(self._step_through, first)
        links = [
            Control("record", str(self._tutor.record_name), area, record),
            Control("review", _("Full review"), area, steps, enabled=first is not None),
        ]
        if not self._is_a_part:
            boards = partial(navigator.records, marked=match.id)
            links.append(Control("records", _("Records"), area, boards))
        if not self._is_a_part and match.people and Challenge.of(match, 0):
            seat = self.seat if self.seat in match.people else match.people[0]
            send = partial(copy_challenge, navigator, self.view, match, seat)
            links.append(Control("challenge", _("Challenge a friend"), area, send))
        button_row(canvas, area, links)
