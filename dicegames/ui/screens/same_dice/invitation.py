"""A friend's code has been read: say whose game it is, and ask who takes it on."""

from typing import Any

from dicegames import i18n
from dicegames.i18n import _
from dicegames.match import Player
from dicegames.storage.challenges import Offer
from dicegames.ui.engine.context import Context
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import BadgeSize, Gap, Height, Width
from dicegames.ui.screens.people.whose import Whose
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.dialog import Dialog
from dicegames.ui.widgets.sailors import sailor


class Invitation(Dialog):
    def __init__(self, context: Context, view: GameView[Any], offer: Offer, host: Player) -> None:
        super().__init__()
        self.context, self._view, self._offer = context, view, offer
        self._theirs = offer.challenge.played()
        self._whose = Whose(offer.likely_player(host), self.enter)

    def enter(self) -> None:
        self.load(self.context.store, self._whose.read, lambda _person: None)

    @property
    def _friend(self) -> Player:
        sender = self._offer.sender
        return sender.person if sender else words.friend(self._theirs.players[0])

    def title(self) -> str:
        if self._offer.sender:
            return _("A game from this computer")
        return _("A game from {name}", name=words.short_player_name(self._friend))

    def default_focus(self) -> str:
        return "accept"

    def _accept(self) -> None:
        self.leave()
        self.context.navigator.accept(self._offer, self._whose.person)

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return Width.DIALOG, BadgeSize.HUGE + Gap.LARGE + self._whose.height + Height.BUTTON

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        top, rest = area.cut_top(BadgeSize.HUGE, Gap.LARGE)
        badge, about = top.cut_left(BadgeSize.HUGE, Gap.LARGE)
        sailor(self._friend, self.context.store.flags).draw(
            canvas, badge.centre, badge.w - Gap.LARGE
        )
        score, advice = about.cut_top(Height.ROW)
        total = self._view.score_text(self._theirs.state.scores[0])
        canvas.text(
            words.dotted(total, self._view.variant_name(self._theirs.variant)),
            score,
            theme.TITLE.inked(theme.GOLD),
        )
        seat = self._offer.seat_of(self._whose.person)
        if self._offer.is_from(self._whose.person):
            name, note = _("See the result"), _("This is your own game. Its code is for a friend.")
        elif seat and seat.match.state.over:
            name, note = _("See the comparison"), _("You have played these dice already.")
        elif seat:
            name, note = _("Continue"), _("You are in the middle of a game with these dice.")
        elif day := self._offer.day:
            name, note = (
                _("Play the same dice"),
                _(
                    "These are the dice of {date}, so this is your one try at that day.",
                    date=i18n.day(day),
                ),
            )
        else:
            name, note = (
                _("Play the same dice"),
                _("Their column fills in one turn behind yours. It is not ranked."),
            )
        canvas.paragraph(note, advice, theme.READING, LEFT, CENTRE)
        cancel, accept = self._whose.draw(canvas, rest).columns(2, Gap.LARGE)
        button(canvas, Control("cancel", _("Cancel"), cancel, self.leave, ("esc",)))
        button(canvas, Control("accept", name, accept, self._accept), theme.CONFIRM)
