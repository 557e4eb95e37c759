"""A game of Yacht, with the luck told apart from the skill."""

from functools import partial
from typing import TYPE_CHECKING

from dicegames import i18n
from dicegames.i18n import _, ngettext
from dicegames.match import Match
from dicegames.rules.yacht import TURNS, YachtState
from dicegames.storage.records import standing
from dicegames.strategy.review import Decision, review_yacht
from dicegames.ui import routes, theme, words
from dicegames.ui.canvas import CENTRE, RIGHT, Canvas
from dicegames.ui.control import Control
from dicegames.ui.games import full_title
from dicegames.ui.layout import Area
from dicegames.ui.scene import Scene
from dicegames.ui.scenes.results import play_again
from dicegames.ui.scenes.yacht.decisions import Decisions, cost_text
from dicegames.ui.scenes.yacht.hint import move_name
from dicegames.ui.scenes.yacht.results import rank_note
from dicegames.ui.widgets import paper
from dicegames.ui.widgets.buttons import button, stepper
from dicegames.ui.widgets.chart import Figure, figures, line_chart, titled_card
from dicegames.ui.widgets.inline import Faces

if TYPE_CHECKING:
    from dicegames.ui.app import App

_MISTAKES_SHOWN = 3


class YachtReview(Scene):
    def __init__(self, app: "App", match: Match[YachtState], seat: int) -> None:
        super().__init__(app)
        self.match = match
        self._turn_to(match.people.index(seat))

    def _turn_to(self, person: int) -> None:
        self.seat = self.match.people[person]
        self.review = review_yacht(self.match, self.seat)
        self.standing = standing(self.app.store, self.match, self.seat)

    def title(self) -> str:
        return _("Game review")

    def subtitle(self) -> str:
        return full_title(self.match.game, self.match.variant)

    def default_focus(self) -> str:
        return "decisions"

    def _step_through(self, start: int) -> None:
        self.app.scenes.open(Decisions(self.app, self.match, self.review.decisions, start))

    def draw(self, canvas: Canvas, area: Area) -> None:
        top, rest = area.cut_top(126, theme.GAP)
        footer, rest = rest.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        chart, mistakes = rest.columns([3, 2], theme.GAP)
        figures(canvas, top, self._figures())
        self._draw_chart(canvas, chart)
        self._draw_mistakes(canvas, mistakes)

        steps, again, boards, people = footer.columns([3, 2, 2, 3.4], theme.GAP)
        control = Control("decisions", steps, partial(self._step_through, 0))
        button(canvas, control, _("Step through the game"), theme.CONFIRM)
        control = Control("again", again, partial(play_again, self.app, self.match))
        button(canvas, control, _("Play again"))
        control = Control(
            "leaderboards", boards, partial(routes.leaderboards, self.app, self.match.id)
        )
        button(canvas, control, _("Leaderboards"))
        if (count := len(self.match.people)) > 1:
            name = words.player_name(self.match.players[self.seat])
            index = self.match.people.index(self.seat)
            stepper(canvas, people, "person", name, index, count, self._turn_to)

    def _ranking(self) -> str:
        if self.standing:
            return rank_note(self.standing)
        return _("Not saving") if self.match.is_ranked(self.seat) else _("Not ranked")

    def _figures(self) -> list[Figure]:
        review, player = self.review, self.match.players[self.seat]
        name = words.brief(words.player_name(player))
        best_moves = ngettext(
            "{best} of {count} was the best move",
            "{best} of {count} were the best move",
            len(review.decisions),
            best=sum(decision.is_best for decision in review.decisions),
        )
        # Luck takes up the rounding, so that the figures add up as they are printed.
        mean, lost, for_win = (
            round(n, 1) for n in (review.perfect_mean, review.lost, review.for_win)
        )
        luck = review.total - mean + lost + for_win
        shown = [
            Figure(
                _("Your total") if words.is_you(player) else _("{name}’s total", name=name),
                i18n.number(review.total),
                self._ranking(),
                theme.GOLD,
            ),
            Figure(_("Perfect play averages"), i18n.decimal(mean), _("before a die is rolled")),
            _signed(_("Luck"), luck, _("what the dice gave or took")),
            # Translators: the points lost by the player's choices.
            _signed(_("Choices"), -lost, best_moves),
        ]
        if review.for_win:
            # Translators: points given up for the best chance of winning.
            note = _("rightly risked in the last turn")
            shown.append(Figure(_("Playing to win"), i18n.decimal(-for_win, signed=True), note))
        return shown

    def _draw_chart(self, canvas: Canvas, area: Area) -> None:
        body = titled_card(canvas, area, _("Expected final total, turn by turn"))
        labels = {turn: i18n.number(turn) for turn in range(1, TURNS + 1)}
        points = line_chart(canvas, body, self.review.expected, labels, from_zero=False)
        turns = [decision.state.round + 1 for decision in self.review.costliest[:_MISTAKES_SHOWN]]
        for turn in dict.fromkeys(turns):
            ranks = [i18n.number(rank) for rank, at in enumerate(turns, 1) if at == turn]
            marker = Area.around(points[turn], 12 + 13 * len(ranks), 25)
            canvas.panel(marker, theme.Skin(theme.CORAL, radius=13))
            canvas.text(" ".join(ranks), marker, theme.Type(15, True, theme.INK), CENTRE)

    def _draw_mistakes(self, canvas: Canvas, area: Area) -> None:
        body = paper.titled_paper(canvas, area, _("Where points were lost"))
        costliest = self.review.costliest[:_MISTAKES_SHOWN]
        if not costliest:
            paper.empty_note(canvas, body, _("Nowhere. No choice in this game cost a point."))
            return
        lines = paper.ruled(canvas, body, _MISTAKES_SHOWN)
        for rank, (decision, line) in enumerate(zip(costliest, lines, strict=False), 1):
            step = partial(self._step_through, self.review.decisions.index(decision))
            canvas.control(Control(f"mistake {rank}", line, step, ring_gap=0), theme.PAPER_ROW)
            _draw_mistake(canvas, line.middle(line.w - 2 * paper.PADDING, 104), rank, decision)


def _signed(label: str, value: float, note: str) -> Figure:
    colour = theme.CORAL if value <= -0.05 else theme.MINT
    return Figure(label, i18n.decimal(value, signed=True), note, colour)


def _draw_mistake(canvas: Canvas, area: Area, rank: int, decision: Decision) -> None:
    state = decision.state
    top, played, best = area.rows([5, 3, 3], 4)
    label, rest = top.cut_left(112, 4)
    dice = Faces(tuple(sorted(state.dice)), 30)
    dice_area, cost = rest.cut_left(dice.width(canvas), 4)
    canvas.text(_("{rank}. Turn {turn}", rank=rank, turn=state.round + 1), label, paper.BOLD)
    dice.draw(canvas, dice_area)
    canvas.text(cost_text(decision), cost, paper.BOLD.inked(theme.RED_INK), RIGHT)
    canvas.text(_("Played: {move}", move=move_name(decision.chosen, state)), played, paper.INK)
    better = _("Best: {move}", move=move_name(decision.best, state))
    canvas.text(better, best, paper.BOLD.inked(theme.GREEN_INK))
