"""The results of a game of Yacht, beside its sheet."""

from functools import partial

from dicegames.i18n import _
from dicegames.rules.yacht import YachtState
from dicegames.ui.games.yacht.sheet import SheetView
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap
from dicegames.ui.table.results import Results
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button


class YachtResults(Results[YachtState]):
    def draw_links(self, canvas: Canvas, area: Area) -> None:
        left, right = area.columns(2, Gap.MEDIUM)
        review = partial(self.context.navigator.review, self.match, self.match.people[0])
        button(canvas, Control("review", _("Game review"), left, review))
        super().draw_links(canvas, right)

    def draw_details(self, canvas: Canvas, area: Area) -> None:
        SheetView(self.match.state, words.seat_names(self.match.players)).draw(canvas, area)
