"""The coach's figures, as the hint, the review and practice all show them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from dicegames import i18n
from dicegames.i18n import _
from dicegames.rules.game import State
from dicegames.strategy.coach import Choice, Coach, Worth
from dicegames.strategy.odds import TOLERANCE, shortfall
from dicegames.strategy.review import Decision
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, RIGHT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.speech import spoken
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.table.tutor import Tutor
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.inline import Icons, Words, row

CHOICES_SHOWN = 3
VERDICT_HEIGHT = 2 * Height.HEADING + Height.ROW + Gap.HUGE
_CAPTION = theme.SMALL.inked(theme.LILAC)
_CHOICE_WIDTH = Width.BUTTON
_WORTH_WIDTH = Width.FIGURE + Gap.SMALL


def card_height(choices: int = CHOICES_SHOWN) -> float:
    return (1 + min(choices, CHOICES_SHOWN)) * Height.HEADING + Gap.LARGE + Gap.TINY


@lru_cache(maxsize=2)
def _chances[S: State](coach: Coach[S], state: S) -> list[tuple[float, bool]]:
    worths = enumerate(coach.prospects(state))
    return [(w.chance, coach.is_decided(state, n)) for n, w in worths if w.chance is not None]


class Chance(NamedTuple):
    share: float
    text: str


def seat_chances[S: State](coach: Coach[S], state: S) -> list[Chance]:
    """For each seat; or for none, if there is only one."""
    known = _chances(coach, state)
    return [Chance(share, words.chance(share, is_exact=is_sure)) for share, is_sure in known]


def played_text[S: State](tutor: Tutor[S], decision: Decision[S]) -> str:
    return _("Played: {move}", move=tutor.choice_name(decision.state, decision.chosen))


def cost_text[S: State](decision: Decision[S]) -> str:
    if decision.chance_lost is not None and (decision.is_mistake or not decision.points_lost):
        return words.change_of_chance(-decision.chance_lost)
    places = 1 if decision.points_lost >= 0.1 else 3
    return _("{points} points", points=i18n.decimal(-decision.points_lost, places, signed=True))


class Advice[S: State](NamedTuple):
    """What the coach makes of one position."""

    coach: Coach[S]
    tutor: Tutor[S]
    state: S

    @property
    def best(self) -> Choice:
        return next(iter(self.coach.ranked(self.state)))

    @property
    def height(self) -> float:
        return card_height(len(self.coach.ranked(self.state)))

    def draw_card(self, canvas: Canvas, area: Area, follow: Control | None = None) -> None:
        """The best few choices. `follow` is a button that carries out the best."""
        shown = dict(islice(self.coach.ranked(self.state).items(), CHOICES_SHOWN))
        ends = {choice: self.tutor.likely_ends(self.state, choice) for choice in shown}
        worths = list(shown.values())
        top, last = worths[0], worths[-1]
        by_chance = top.points is None or bool(shortfall(top.chance, last.chance))
        canvas.panel(area, theme.HINT_CARD)
        head, body = area.inset(Gap.MEDIUM, Gap.SMALL).cut_top(Height.HEADING, Gap.TINY)
        first, middle, _worth = _columns(head)
        if follow:
            button(
                canvas,
                follow._replace(area=first.cut_right(Gap.LARGE)[1].inset(0, -Gap.TINY / 2)),
                theme.FOLLOW_HINT,
            )
        else:
            canvas.text(_("Best moves"), first, _CAPTION)
        caption = str(self.tutor.chance_name) if by_chance else _("Expected total")
        taken = canvas.text(caption, head.cut_left(middle.x - head.x)[1], _CAPTION, RIGHT)
        if any(ends.values()):
            canvas.text(_("Most likely ends in"), middle._replace(w=taken.x - middle.x), _CAPTION)
        for (choice, worth), line in zip(shown.items(), body.rows(len(shown)), strict=True):
            canvas.rule(line, theme.GRID)
            self._draw_choice(canvas, line, choice, ends[choice], self._figure(worth, by_chance))
            if worth.points is None:
                bar, colour = _columns(line)[1], theme.LILAC if worth is top else theme.FADED
                canvas.progress_bar(
                    bar.middle(bar.w, Gap.MEDIUM), worth.chance or 0, colour, theme.GRID
                )

    def _figure(self, worth: Worth, by_chance: bool) -> str:
        if not by_chance:
            return i18n.decimal(worth.points or 0, 2)
        is_exact = self.coach.noise(self.state) <= TOLERANCE and worth.chance in (0, 1)
        return words.chance(worth.chance or 0, places=1, is_exact=is_exact)

    def _draw_choice(
        self, canvas: Canvas, line: Area, choice: Choice, ends: Sequence[str], figure: str
    ) -> None:
        name, middle, worth = _columns(line)
        said = words.labelled(self.tutor.choice_name(self.state, choice), figure)
        canvas.speech.describe(line, spoken([said, *ends]))
        style = theme.STRONG if choice == self.best else theme.QUIET
        if ends:
            canvas.text(
                _as_many_as_fit(canvas, ends, middle.w), middle, theme.SMALL.inked(style.colour)
            )
        else:
            name = line.cut_right(worth.w)[1]
        row(canvas, name, self.tutor.choice_pieces(self.state, choice, style))
        canvas.text(figure, worth, style, RIGHT)

    def draw_verdict(self, canvas: Canvas, area: Area, decision: Decision[S]) -> None:
        """What was played, how good that was, and why."""
        canvas.panel(area, theme.CARD)
        why, lines = area.inset(Gap.LARGE, Gap.MEDIUM).cut_bottom(Height.ROW)
        upper, lower = lines.rows(2)
        played = played_text(self.tutor, decision)
        if decision.is_best:
            canvas.text(played, upper, theme.LABEL)
            best = _("The best move") if decision.chosen == self.best else _("As good as the best")
        else:
            style = theme.LABEL.inked(theme.CORAL if decision.is_mistake else theme.CREAM)
            cost = cost_text(decision)
            if not decision.is_mistake:
                is_solo = decision.chance_lost is None
                cost = words.dotted(
                    _("A close call") if is_solo else _("Hardly moves the chance"), cost
                )
            beside = upper.cut_right(canvas.text(cost, upper, style, RIGHT).w, Gap.LARGE)[1]
            cross = [Icons(["cross"], theme.CORAL)] if decision.is_mistake else []
            row(canvas, beside, [*cross, Words(played, style)])
            best = _("Best: {move}", move=self.tutor.choice_name(self.state, decision.best))
        row(
            canvas,
            lower,
            [Icons(["check"], theme.MINT), Words(best, theme.LABEL.inked(theme.MINT))],
        )
        other = None if decision.chosen == self.best else decision.chosen
        reason = self.tutor.why(self.state, other)
        canvas.paragraph(reason, why, theme.BODY, LEFT, CENTRE)
        canvas.speech.announce(spoken([played, "" if decision.is_best else cost, best, reason]))


def _columns(line: Area) -> tuple[Area, Area, Area]:
    name, rest = line.cut_left(_CHOICE_WIDTH, Gap.TINY)
    worth, middle = rest.cut_right(_WORTH_WIDTH, Gap.TINY)
    return name, middle, worth


def _as_many_as_fit(canvas: Canvas, items: Sequence[str], room: float) -> str:
    fitting = list(items)
    while len(fitting) > 1 and canvas.width(i18n.comma_list(fitting), theme.SMALL) > room:
        fitting.pop()
    return i18n.comma_list(fitting)
