"""The results of a game of Yacht, beside its sheet."""

from functools import cached_property

from dicegames.i18n import _
from dicegames.rules.yacht import YachtState
from dicegames.storage.records import Standing, standing
from dicegames.ui import routes, words
from dicegames.ui.canvas import Canvas
from dicegames.ui.control import Control
from dicegames.ui.layout import Area
from dicegames.ui.scenes.results import Results
from dicegames.ui.scenes.yacht.sheet import SheetView
from dicegames.ui.widgets.buttons import button


def rank_note(place: Standing) -> str:
    return _("No. {rank} on the leaderboard", rank=place.rank)


class YachtResults(Results[YachtState]):
    @cached_property
    def _standings(self) -> dict[int, Standing | None]:
        return {seat: standing(self.app.store, self.match, seat) for seat in self.match.people}

    def score_text(self, seat: int) -> str:
        return words.points(self.match.state.scores[seat])

    def remark(self, seat: int) -> str:
        if place := self._standings.get(seat):
            return words.dotted(
                _("A personal best!") if place.personal_best else "", rank_note(place)
            )
        return super().remark(seat)

    def draw_links(self, canvas: Canvas, area: Area) -> None:
        review, rest = area.columns(2, 14)
        first = self.match.people[0]
        control = Control("review", review, lambda: routes.review(self.app, self.match, first))
        button(canvas, control, _("Game review"))
        super().draw_links(canvas, rest)

    def draw_details(self, canvas: Canvas, area: Area) -> None:
        SheetView(self.match.state, words.seat_names(self.match.players)).draw(canvas, area)
