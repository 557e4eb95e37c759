"""Send a game to a friend, enter a friend's code, and look back at past challenges."""

from functools import partial
from typing import Any

from dicegames import i18n
from dicegames.code_faults import explain
from dicegames.i18n import Lazy, _, lazy
from dicegames.match import Match, Occasion
from dicegames.same_dice import challenge, codes
from dicegames.same_dice.comparison import facing
from dicegames.storage import challenges
from dicegames.storage.challenges import Meeting, Offer
from dicegames.storage.store import Store
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import RIGHT, Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import BadgeSize, Gap, Height, Width
from dicegames.ui.screens.notices import tell_unchanged
from dicegames.ui.screens.review.sharing import copy_challenge
from dicegames.ui.screens.same_dice.invitation import Invitation
from dicegames.ui.table.view import Views
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.dialog import Answer, Question, draw_problem
from dicegames.ui.widgets.pager import Pager
from dicegames.ui.widgets.sailors import sailor
from dicegames.ui.widgets.text_field import TextField

_PER_PAGE = 8
_LONGEST_TYPED = 300


class Challenges(Scene):
    def __init__(self, context: Context, views: Views) -> None:
        super().__init__()
        self.context, self._view = context, views[challenge.GAME.id]
        self._host = context.store.settings.table(challenge.GAME).host
        self._pager = Pager(0, _PER_PAGE, turned=self.enter)
        self._problem: Lazy | None = None
        self._field = TextField(Lazy(str), _check, self._report, self._enter_typed, self._enter)

    def enter(self) -> None:
        start = self._pager.shown.start

        def read(store: Store) -> tuple[Match[Any] | None, int, list[Meeting]]:
            return challenges.latest_game(store), *challenges.meetings(store, start, _PER_PAGE)

        self.load(self.context.store, read, self._show)

    def _show(self, found: tuple[Match[Any] | None, int, list[Meeting]]) -> None:
        self._latest, count, self._meetings = found
        self._pager.set_count(count)

    def title(self) -> str:
        return _("Challenge a friend")

    def default_focus(self) -> str:
        return "code"

    def _report(self, problem: Lazy | None) -> None:
        self._problem = problem

    def _enter_typed(self) -> None:
        self._enter(self._field.text)

    def _enter(self, text: str) -> None:
        """What is pasted comes straight here, since it may be far longer than a line."""
        found, fault = codes.scan(text)

        def invite(offer: Offer) -> None:
            # Beside a bad reply there may be a good quotation of our own code.
            if offer.sender and fault is not codes.Fault.NO_CODE:
                self._problem = Lazy(explain, fault)
            else:
                self.context.navigator.open(Invitation(self.context, self._view, offer, self._host))

        self._problem = None if found else Lazy(explain, fault)
        if found:
            self.context.store.ask(lambda store: challenges.offer(store, found), invite)

    def _ask_to_delete(self, match: Match[Any]) -> None:
        def delete() -> None:
            self.context.store.ask(lambda store: store.delete_game(match.id), self._deleted)

        message = lazy("Your unfinished game will be deleted. The code can be entered again.")
        yes = Answer(lazy("Delete"), delete, theme.DANGER)
        self.context.navigator.open(Question(lazy("Delete this game?"), message, yes))

    def _deleted(self, is_stored: bool) -> None:
        self.enter()
        if not is_stored:
            tell_unchanged(self.context.navigator)

    def draw(self, canvas: Canvas, area: Area) -> None:
        cards, past = canvas.panes(area, [6, 5] if canvas.is_upright else 2, Gap.LARGE)
        enter, send = cards.rows(2, Gap.LARGE)
        self._draw_enter(canvas, enter)
        self._draw_send(canvas, send)
        self._draw_past(canvas, past)

    def _draw_card(self, canvas: Canvas, card: Area, title: str, about: str) -> Area:
        canvas.panel(card, theme.CARD)
        heading, rest = card.inset(Gap.HUGE, Gap.LARGE).cut_top(Height.ROW)
        text, rest = rest.cut_top(3 * Height.LINE, Gap.SMALL)
        canvas.text(title, heading, theme.HEADING)
        canvas.paragraph(about, text, theme.QUIET)
        return rest

    def _draw_enter(self, canvas: Canvas, card: Area) -> None:
        about = _(
            "Paste a friend’s message, words and all, and play the same dice. "
            "If it is their answer to your game, you see the two side by side."
        )
        line, problem = self._draw_card(canvas, card, _("Got a code?"), about).cut_top(
            Height.BUTTON, Gap.SMALL
        )
        paste, field = line.cut_right(Width.BUTTON, Gap.MEDIUM)
        self._field.draw(canvas, field, "code", _("Code"))
        if self._field.text:
            button(canvas, Control("enter", _("Go on"), paste, self._enter_typed), theme.CONFIRM)
        else:
            button(
                canvas,
                Control("paste", _("Paste"), paste, self._field.paste, ("ctrl+v",)),
                theme.CONFIRM,
            )
        draw_problem(canvas, problem, self._problem)

    def _draw_send(self, canvas: Canvas, card: Area) -> None:
        about = _(
            "Any finished game of Yacht can be copied as a short code, for a friend who is "
            "elsewhere. For an older one, open its review."
        )
        body = self._draw_card(canvas, card, _("Send a game"), about)
        latest, older = body.cut_bottom(2 * Height.BUTTON + Gap.MEDIUM)[0].rows(2, Gap.MEDIUM)
        navigator, match = self.context.navigator, self._latest
        control = Control("copy", _("Copy the latest game"), latest, lambda: None, enabled=False)
        if match:
            seat = next(
                (n for n in match.people if match.players[n] == self._host), match.people[0]
            )
            name = words.short_player_name(match.players[seat], 7)
            control = control._replace(
                action=partial(copy_challenge, navigator, self._view, match, seat),
                value=words.labelled(name, match.state.scores[seat]),
                enabled=True,
            )
        button(canvas, control)
        button(
            canvas,
            Control("past games", _("Past games"), older, partial(navigator.records, "games")),
        )

    def _draw_past(self, canvas: Canvas, area: Area) -> None:
        area = self._pager.draw_at_the_foot(canvas, area)
        body = paper.titled_paper(canvas, area, _("Challenges"))
        if not self._meetings:
            paper.empty_note(canvas, body, _("Friends’ games will be listed here."))
            return
        for index, (meeting, line) in enumerate(
            zip(self._meetings, paper.ruled(canvas, body, _PER_PAGE), strict=False)
        ):
            self._draw_meeting(canvas, line, index, meeting)

    def _draw_meeting(self, canvas: Canvas, line: Area, index: int, meeting: Meeting) -> None:
        (match, seat), theirs = meeting.seat, codes.game_of(meeting.code)
        friend = sailor(words.friend(theirs.players[0]), self.context.store.flags)
        ours = words.short_player_name(meeting.seat.person, 7)
        result = _("Continue")
        if match.state.over:
            result = "–".join(map(i18n.number, (match.state.scores[seat], theirs.state.scores[0])))
        name = _("{ours} against {theirs}", ours=ours, theirs=words.short_name(friend.name, 9))
        show = partial(self.context.navigator.same_dice, facing(match, meeting.code), seat)
        if match.occasion is Occasion.CHALLENGE and not match.state.over:
            cell, line = line.cut_right(Width.NAME - Gap.LARGE)
            delete = Control(
                f"delete {index}", _("Delete"), cell, partial(self._ask_to_delete, match)
            )
            paper.text_button(canvas, delete._replace(value=name), is_dangerous=True)
        paper.link(
            canvas, Control(f"meeting {index}", name, line, show, role=Role.LINK, value=result)
        )
        badge, rest = line.inset(paper.PADDING, 0).cut_left(BadgeSize.MEDIUM, Gap.MEDIUM)
        figure, label = rest.cut_right(Width.NAME, Gap.SMALL)
        above, below = label.middle(label.w, Height.ROW).rows([6, 5])
        friend.draw(canvas, badge.centre, badge.w)
        canvas.elided_text(name, above, paper.BOLD)
        about = words.dotted(self._view.variant_name(match.variant), words.date(meeting.played_at))
        canvas.text(about, below, paper.PENCIL)
        style = (
            theme.HEADING.inked(theme.INK) if match.state.over else paper.BOLD.inked(theme.BLUE_INK)
        )
        canvas.text(result, figure, style, RIGHT)


def _check(typed: str) -> Lazy | None:
    return lazy("No code is that long.") if len(typed) > _LONGEST_TYPED else None
