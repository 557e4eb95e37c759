"""Step through every decision of a game of Yacht, with the sheet as it stood."""

from collections.abc import Sequence

from dicegames.i18n import _, ngettext
from dicegames.match import Match
from dicegames.rules.dice import DICE_COUNT
from dicegames.rules.yacht import Score, YachtState
from dicegames.strategy.yacht.review import Decision
from dicegames.ui.engine.scene import Scene
from dicegames.ui.games.yacht import hint
from dicegames.ui.games.yacht.sheet import SheetView, sheet_width
from dicegames.ui.games.yacht.words import best_text, cost_text, played_text
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import RIGHT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import DieSize, Gap, Height, Width
from dicegames.ui.table.parts import mark_as_advised
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import Position, stepper
from dicegames.ui.widgets.inline import Icons, Words, row


class Decisions(Scene):
    def __init__(
        self,
        view: GameView[YachtState],
        match: Match[YachtState],
        decisions: Sequence[Decision],
        index: int,
    ) -> None:
        super().__init__()
        self.view, self.match, self.decisions, self.index = view, match, decisions, index

    def title(self) -> str:
        return _("Game review")

    def subtitle(self) -> str:
        return self.view.full_title(self.match.variant)

    def default_focus(self) -> str:
        return "decision forward"

    def _go_to(self, index: int) -> None:
        self.index = index

    def draw(self, canvas: Canvas, area: Area) -> None:
        decision = self.decisions[self.index]
        state = decision.state
        sheet, left = area.cut_right(sheet_width(area, len(state.sheets)), Gap.HUGE)
        heading, left = left.cut_top(Height.ROW, Gap.TINY)
        steps, left = left.cut_bottom(Height.BUTTON, Gap.LARGE)
        advice, left = left.cut_bottom(hint.CARD_HEIGHT, Gap.MEDIUM)
        verdict, tray = left.cut_bottom(Height.CARD, Gap.LARGE)

        rolls = ngettext("{count} roll left", "{count} rolls left", state.rolls_left)
        turn = self.view.progress(state)
        row(canvas, heading, [Words(turn, theme.HEADING), Words(rolls, theme.QUIET)], gap=Gap.LARGE)
        _draw_dice(canvas, canvas.tray(tray), decision)
        _draw_verdict(canvas, verdict, decision)
        hint.draw_card(canvas, advice, state)
        count = len(self.decisions)
        label = _("Decision {number} of {count}", number=self.index + 1, count=count)
        keys = (("left", "pageup"), ("right", "pagedown"))
        stepper(canvas, steps, "decision", Position(label, self.index, count), self._go_to, keys)
        best_box = decision.best.box if isinstance(decision.best, Score) else None
        SheetView(state, words.seat_names(self.match.players), advised=best_box).draw(canvas, sheet)


def _draw_dice(canvas: Canvas, felt: Area, decision: Decision) -> None:
    state = decision.state
    held = frozenset() if isinstance(decision.chosen, Score) else state.held
    advised = held if decision.is_best else hint.places(state)
    for place, lane in enumerate(
        felt.middle(Width.DIALOG, felt.h).inset(Gap.MEDIUM, 0).columns(DICE_COUNT)
    ):
        slot = lane.middle(DieSize.SLOT, DieSize.SLOT)
        canvas.die(state.dice[place], slot.centre, DieSize.LARGE)
        if place in held:
            canvas.panel(slot, theme.HELD_RING)
        if place in advised:
            mark_as_advised(canvas, slot)


def _draw_verdict(canvas: Canvas, area: Area, decision: Decision) -> None:
    canvas.panel(area, theme.CARD)
    upper, lower = area.inset(Gap.LARGE).rows(2)
    played = played_text(decision)
    if decision.is_best:
        canvas.text(played, upper, theme.LABEL)
        best = _("The best chance of winning") if decision.for_win_cost else _("The best move")
    else:
        wrong = theme.LABEL.inked(theme.CORAL)
        cost = canvas.text(cost_text(decision), upper, wrong, RIGHT)
        beside_cost = upper.cut_right(cost.w, Gap.LARGE)[1]
        row(canvas, beside_cost, [Icons(["cross"], theme.CORAL), Words(played, wrong)])
        best = best_text(decision)
    row(canvas, lower, [Icons(["check"], theme.MINT), Words(best, theme.LABEL.inked(theme.MINT))])
