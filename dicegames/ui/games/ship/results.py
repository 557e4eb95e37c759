"""The results of a Ship match: its rounds, and each choice between keeping and rolling."""

from dicegames.i18n import _, ngettext
from dicegames.match import Match
from dicegames.rules.ship import ShipState
from dicegames.strategy.ship.review import ShipDecision, review_ship
from dicegames.ui.engine.context import Context
from dicegames.ui.games.ship.standings import draw_history, history_height
from dicegames.ui.games.ship.words import round_name
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import RIGHT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, IconSize, Width
from dicegames.ui.table.results import Results
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.inline import Icons, Words, row
from dicegames.ui.widgets.pager import Pager

_PER_PAGE = 6


class ShipResults(Results[ShipState]):
    def __init__(
        self, context: Context, view: GameView[ShipState], match: Match[ShipState], *, fresh: bool
    ) -> None:
        super().__init__(context, view, match, fresh=fresh)
        choices = [(seat, choice) for seat in match.people for choice in review_ship(match, seat)]
        self.choices = sorted(choices, key=lambda made: self._order_of_play(*made))
        self.pager = Pager(len(choices), _PER_PAGE)

    def _order_of_play(self, seat: int, choice: ShipDecision) -> tuple[int, int]:
        return choice.round, self.match.state.rounds[choice.round].order.index(seat)

    def draw_details(self, canvas: Canvas, area: Area) -> None:
        state, names = self.match.state, words.seat_names(self.match.players)
        history, rest = area.cut_top(history_height(state), Gap.LARGE)
        draw_history(canvas, history, state, names)
        if self.pager.pages > 1:
            pages, rest = rest.cut_bottom(Height.BUTTON, Gap.MEDIUM)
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
    verdict, rest = line.cut_right(Width.BUTTON, Gap.SMALL)
    top, bottom = rest.middle(rest.w, Height.ROW).rows(2)
    name = words.short_name(name, ems=14)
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
    mark = Icons([icon], colour, IconSize.SMALL)
    row(canvas, verdict, [mark, Words(judged, paper.BOLD.inked(colour))], RIGHT)
