"""A game of Yacht, with the luck told apart from the skill."""

from functools import partial

from dicegames import i18n
from dicegames.i18n import _, ngettext
from dicegames.match import Match
from dicegames.rules.yacht import TURNS, YachtState
from dicegames.storage.records import Standing
from dicegames.strategy.yacht.review import Decision, review_yacht
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.games.yacht.decisions import Decisions
from dicegames.ui.games.yacht.words import best_text, cost_text, played_text
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, RIGHT, Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.table.results import (
    leaderboards_control,
    play_again_control,
    rank_note,
    read_standings,
)
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.buttons import Position, button, stepper
from dicegames.ui.widgets.chart import Figure, figures, line_chart, titled_card
from dicegames.ui.widgets.inline import Faces

_MISTAKES_SHOWN = 3
_MARKER = theme.Skin(theme.CORAL, radius=Height.LINE / 2)
_MARKER_TEXT = theme.NOTE._replace(bold=True, colour=theme.INK)


class YachtReview(Scene):
    def __init__(
        self, context: Context, view: GameView[YachtState], match: Match[YachtState], seat: int
    ) -> None:
        super().__init__()
        self.context, self.view, self.match = context, view, match
        self._turn_to(match.people.index(seat))
        self._standings: dict[int, Standing] = {}
        self.load(context.store, partial(read_standings, match), self._standings.update)

    def _turn_to(self, person: int) -> None:
        self.seat = self.match.people[person]
        self.review = review_yacht(self.match, self.seat)

    def title(self) -> str:
        return _("Game review")

    def subtitle(self) -> str:
        return self.view.full_title(self.match.variant)

    def default_focus(self) -> str:
        return "decisions"

    def _step_through(self, start: int) -> None:
        self.context.navigator.open(Decisions(self.view, self.match, self.review.decisions, start))

    def draw(self, canvas: Canvas, area: Area) -> None:
        top, rest = area.cut_top(Height.CARD + Height.LINE, Gap.LARGE)
        footer, rest = rest.cut_bottom(Height.BUTTON, Gap.LARGE)
        chart, mistakes = rest.columns([3, 2], Gap.LARGE)
        figures(canvas, top, self._figures())
        self._draw_chart(canvas, chart)
        self._draw_mistakes(canvas, mistakes)

        steps, again, boards, people = footer.columns([3, 2, 2, 3], Gap.LARGE)
        start = partial(self._step_through, 0)
        button(
            canvas, Control("decisions", _("Step through the game"), steps, start), theme.CONFIRM
        )
        button(canvas, play_again_control(again, self.context, self.match))
        button(canvas, leaderboards_control(boards, self.context, self.match))
        if (count := len(self.match.people)) > 1:
            name = words.player_name(self.match.players[self.seat])
            index = self.match.people.index(self.seat)
            stepper(canvas, people, "person", Position(name, index, count), self._turn_to)

    def _ranking(self) -> str:
        if standing := self._standings.get(self.seat):
            return rank_note(standing) or _("Not in the top ten")
        return _("Not saving") if self.match.is_ranked(self.seat) else _("Not ranked")

    def _figures(self) -> list[Figure]:
        review, player = self.review, self.match.players[self.seat]
        name = words.short_name(words.player_name(player))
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
            marker = Area.around(points[turn], Gap.MEDIUM * (1 + len(ranks)), Height.LINE)
            canvas.panel(marker, _MARKER)
            canvas.text(" ".join(ranks), marker, _MARKER_TEXT, CENTRE)

    def _draw_mistakes(self, canvas: Canvas, area: Area) -> None:
        body = paper.titled_paper(canvas, area, _("Where points were lost"))
        costliest = self.review.costliest[:_MISTAKES_SHOWN]
        if not costliest:
            paper.empty_note(canvas, body, _("Nowhere. No choice in this game cost a point."))
            return
        lines = paper.ruled(canvas, body, _MISTAKES_SHOWN)
        for rank, (decision, line) in enumerate(zip(costliest, lines, strict=False), 1):
            step = partial(self._step_through, self.review.decisions.index(decision))
            name = _("{rank}. Turn {turn}", rank=rank, turn=decision.state.round + 1)
            cost = cost_text(decision)
            link = Control(f"mistake {rank}", name, line, step, role=Role.LINK, value=cost)
            paper.link(canvas, link)
            _draw_mistake(canvas, line.inset(paper.PADDING, 0), name, decision)


def _signed(label: str, value: float, note: str) -> Figure:
    colour = theme.CORAL if value <= -0.05 else theme.MINT
    return Figure(label, i18n.decimal(value, signed=True), note, colour)


def _draw_mistake(canvas: Canvas, line: Area, name: str, decision: Decision) -> None:
    top, played, best = line.middle(line.w, Height.CARD).rows([5, 3, 3], Gap.TINY)
    label, rest = top.cut_left(Width.NAME - Gap.LARGE, Gap.TINY)
    dice = Faces(tuple(sorted(decision.state.dice)))
    dice_area, cost = rest.cut_left(dice.width(canvas), Gap.TINY)
    canvas.text(name, label, paper.BOLD)
    dice.draw(canvas, dice_area)
    canvas.text(cost_text(decision), cost, paper.BOLD.inked(theme.RED_INK), RIGHT)
    canvas.text(played_text(decision), played, paper.INK)
    canvas.text(best_text(decision), best, paper.BOLD.inked(theme.GREEN_INK))
