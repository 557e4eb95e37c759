"""Step through every decision of a game of Yacht, with the sheet as it stood."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from dicegames import i18n
from dicegames.i18n import _, ngettext
from dicegames.match import Match
from dicegames.rules.dice import DICE_COUNT
from dicegames.rules.yacht import Score, YachtState
from dicegames.strategy.review import Decision
from dicegames.ui import theme, words
from dicegames.ui.canvas import RIGHT, Canvas
from dicegames.ui.games import describe, full_title
from dicegames.ui.layout import Area
from dicegames.ui.scene import Scene
from dicegames.ui.scenes.yacht import hint
from dicegames.ui.scenes.yacht.sheet import SheetView, sheet_width
from dicegames.ui.widgets.buttons import stepper
from dicegames.ui.widgets.inline import Icons, Words, row
from dicegames.ui.widgets.marks import mark_as_hinted

if TYPE_CHECKING:
    from dicegames.ui.app import App


def cost_text(decision: Decision) -> str:
    if not decision.cost:
        return _("{chance} less chance to win", chance=i18n.percent(decision.win_chance_lost))
    places = 1 if decision.cost >= 0.1 else 3
    return _("{points} points", points=i18n.decimal(-decision.cost, places, signed=True))


class Decisions(Scene):
    def __init__(
        self, app: "App", match: Match[YachtState], decisions: Sequence[Decision], index: int
    ) -> None:
        super().__init__(app)
        self.match, self.decisions, self.index = match, decisions, index

    def title(self) -> str:
        return _("Game review")

    def subtitle(self) -> str:
        return full_title(self.match.game, self.match.variant)

    def default_focus(self) -> str:
        return "decision forward"

    def _go_to(self, index: int) -> None:
        self.index = index

    def draw(self, canvas: Canvas, area: Area) -> None:
        decision = self.decisions[self.index]
        state = decision.state
        sheet, left = area.cut_right(sheet_width(area, len(state.sheets)), theme.MARGIN)
        heading, left = left.cut_top(42, 6)
        steps, left = left.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        advice, left = left.cut_bottom(hint.CARD_HEIGHT, 12)
        verdict, tray = left.cut_bottom(96, theme.GAP)

        rolls = ngettext("{count} roll left", "{count} rolls left", state.rolls_left)
        turn = describe(self.match.game).progress(state)
        row(canvas, heading, [Words(turn, theme.HEADING), Words(rolls, theme.QUIET)], gap=14)
        _draw_dice(canvas, canvas.tray(tray), decision)
        _draw_verdict(canvas, verdict, decision)
        hint.draw_card(canvas, advice, state)
        count = len(self.decisions)
        label = _("Decision {number} of {count}", number=self.index + 1, count=count)
        keys = (("left", "pageup"), ("right", "pagedown"))
        stepper(canvas, steps, "decision", label, self.index, count, self._go_to, keys)
        best_box = decision.best.box if isinstance(decision.best, Score) else None
        SheetView(state, words.seat_names(self.match.players), hinted=best_box).draw(canvas, sheet)


def _draw_dice(canvas: Canvas, felt: Area, decision: Decision) -> None:
    state = decision.state
    held = frozenset() if isinstance(decision.chosen, Score) else state.held
    advised = held if decision.is_best else hint.places(state)
    for place, lane in enumerate(felt.middle(660, felt.h).inset(12, 0).columns(DICE_COUNT)):
        slot = lane.middle(theme.DIE_SIZE + 18, theme.DIE_SIZE + 18)
        canvas.die(state.dice[place], slot.centre, theme.DIE_SIZE)
        if place in held:
            canvas.panel(slot, theme.HELD_RING)
        if place in advised:
            mark_as_hinted(canvas, slot.inset(-6))


def _draw_verdict(canvas: Canvas, area: Area, decision: Decision) -> None:
    canvas.panel(area, theme.CARD)
    upper, lower = area.inset(20, 12).rows(2)
    played = _("Played: {move}", move=hint.move_name(decision.chosen, decision.state))
    if decision.is_best:
        canvas.text(played, upper, theme.LABEL)
        best = _("The best chance of winning") if decision.for_win_cost else _("The best move")
    else:
        wrong = theme.LABEL.inked(theme.CORAL)
        cost = canvas.text(cost_text(decision), upper, wrong, RIGHT)
        beside_cost = upper.cut_right(cost.w, theme.GAP)[1]
        row(canvas, beside_cost, [Icons(["cross"], theme.CORAL), Words(played, wrong)])
        best = _("Best: {move}", move=hint.move_name(decision.best, decision.state))
    row(canvas, lower, [Icons(["check"], theme.MINT), Words(best, theme.LABEL.inked(theme.MINT))])
