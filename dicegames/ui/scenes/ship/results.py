"""The results of a Ship match: its rounds, and each choice between keeping and rolling."""

from typing import TYPE_CHECKING

from dicegames.i18n import _, ngettext
from dicegames.match import Match
from dicegames.rules.ship import ShipState
from dicegames.strategy.review import ShipDecision, review_ship
from dicegames.ui import theme, words
from dicegames.ui.canvas import RIGHT, Canvas
from dicegames.ui.games import round_name
from dicegames.ui.layout import Area
from dicegames.ui.scenes.results import Results
from dicegames.ui.scenes.ship.standings import draw_history, history_height
from dicegames.ui.widgets import paper
from dicegames.ui.widgets.inline import Icons, Words, row
from dicegames.ui.widgets.pager import Pager

if TYPE_CHECKING:
    from dicegames.ui.app import App

_PER_PAGE = 6


class ShipResults(Results[ShipState]):
    def __init__(self, app: "App", match: Match[ShipState], *, fresh: bool) -> None:
        super().__init__(app, match, fresh=fresh)
        choices = [(seat, choice) for seat in match.people for choice in review_ship(match, seat)]
        self.choices = sorted(choices, key=lambda made: made[1].round)
        self.pager = Pager(len(choices), _PER_PAGE)

    def score_text(self, seat: int) -> str:
        won = self.match.state.scores[seat]
        return ngettext("{count} round won", "{count} rounds won", won)

    def draw_details(self, canvas: Canvas, area: Area) -> None:
        state, names = self.match.state, words.seat_names(self.match.players)
        history, rest = area.cut_top(history_height(state), theme.GAP)
        draw_history(canvas, history, state, names)
        if self.pager.pages > 1:
            pages, rest = rest.cut_bottom(theme.BUTTON_HEIGHT, 14)
            self.pager.draw(canvas, pages)
        body = paper.titled_paper(canvas, rest, _("Keep or roll?"))
        if not self.choices:
            paper.empty_note(canvas, body, _("There was never a cargo to keep or roll again."))
            return
        lines = paper.ruled(canvas, body, _PER_PAGE)
        for (seat, choice), line in zip(self.choices[self.pager.shown], lines, strict=False):
            _draw_choice(canvas, line.inset(paper.PADDING, 0), state, names[seat], choice)


def _draw_choice(
    canvas: Canvas, line: Area, state: ShipState, name: str, choice: ShipDecision
) -> None:
    verdict, rest = line.cut_right(170, 8)
    top, bottom = rest.middle(rest.w, 42).rows(2)
    name = words.brief(name, ems=14)
    if choice.kept:
        made = _("{name} kept {cargo}", name=name, cargo=choice.cargo)
    else:
        made = _("{name} rerolled {cargo}", name=name, cargo=choice.cargo)
    canvas.text(made, top, paper.BOLD)
    setting = words.dotted(
        round_name(state, choice.round),
        # Translators: the best cargo of the round at that moment.
        _("{cargo} to beat", cargo=choice.to_beat) if choice.to_beat else "",
        ngettext("{count} roll left", "{count} rolls left", choice.rolls_left),
    )
    canvas.text(setting, bottom, paper.PENCIL)
    if choice.is_best:
        icon, colour, judged = "check", theme.GREEN_INK, _("The best move")
    else:
        icon, colour = "cross", theme.RED_INK
        judged = _("Better to roll") if choice.kept else _("Better to keep")
    row(
        canvas, verdict, [Icons([icon], colour, 17), Words(judged, paper.BOLD.inked(colour))], RIGHT
    )
