"""Who came where, and what luck and choices did for each."""

from typing import NamedTuple

from dicegames import i18n
from dicegames.i18n import _, pgettext
from dicegames.strategy.coach import Worth
from dicegames.strategy.review import Account
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, RIGHT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import BadgeSize, Gap, Height, IconSize, Width
from dicegames.ui.widgets import words
from dicegames.ui.widgets.chart import Figure, figures
from dicegames.ui.widgets.sailors import Sailor


class Line(NamedTuple):
    """One player in the standings."""

    control: Control
    """Its name is the player's, and its value their score."""
    rank: int | None
    """None for a game that has no winner."""
    sailor: Sailor
    remark: str
    account: Account | None


def _lost(account: Account) -> Worth:
    return Worth(*(None if figure is None else -figure for figure in account.lost))


def _signed(worth: Worth) -> str:
    """In points, in a game that has them."""
    if worth.points is None:
        return words.change_of_chance(worth.chance or 0)
    return i18n.decimal(worth.points, signed=True)


def draw_line(canvas: Canvas, line: Line) -> None:
    control, has_won = line.control, line.rank == 1
    canvas.control(control, theme.CHOSEN_STANDING if control.checked else theme.STANDING)
    place, rest = control.area.inset(Gap.MEDIUM, 0).cut_left(
        IconSize.SMALL * bool(line.rank), Gap.TINY
    )
    badge, rest = rest.cut_left(min(BadgeSize.MEDIUM, rest.h - Gap.SMALL), Gap.SMALL)
    line.sailor.draw(canvas, badge.centre, badge.w)
    score, rest = rest.cut_right(Width.NAME - Gap.LARGE, Gap.MEDIUM)
    style = theme.SUBHEADING.inked(theme.GOLD if has_won else theme.CREAM)
    if line.rank:
        canvas.text(i18n.number(line.rank), place, style, CENTRE)
    canvas.text(control.value, score, style, RIGHT)
    both, rest = rest.cut_right(Width.NAME - Gap.LARGE, Gap.TINY)
    if line.account:
        lines = both.middle(both.w, Height.ROW - Gap.TINY).rows(2)
        shown = ((_("Luck"), line.account.luck), (_("Choices"), _lost(line.account)))
        for (name, worth), half in zip(shown, lines, strict=True):
            value, label = half.cut_right(Width.FIGURE - Gap.TINY)
            canvas.text(name, label, theme.SMALL, RIGHT)
            canvas.text(_signed(worth), value, theme.SMALL.inked(theme.CREAM), RIGHT)
    if line.remark:
        rest, below = rest.middle(rest.w, Height.ROW).rows([6, 5])
        canvas.text(line.remark, below, theme.NOTE)
    canvas.elided_text(control.name, rest, theme.LABEL)


def draw_account(canvas: Canvas, area: Area, account: Account) -> None:
    def figure(label: str, worth: Worth) -> Figure:
        if worth.points is None:
            note = _("of the chance to win")
        elif worth.chance is None:
            note = _("points")
        else:
            # Translators: under a number of points; then what they did to the chance of winning.
            note = _("points; chance {change}", change=words.change_of_chance(worth.chance))
        text = _signed(worth)
        return Figure(label, text, note, theme.CORAL if text.startswith("−") else theme.MINT)

    if account.choices:
        best = _("{number} of {count}", number=account.best_moves, count=account.choices)
        note = _("of the choices")
    else:
        best, note = "–", _("no choice came up")
    shown = [
        figure(_("Luck"), account.luck),
        # Translators: what the player's choices cost.
        figure(_("Choices"), _lost(account)),
        Figure(pgettext("how many were made", "Best moves"), best, note),
    ]
    figures(canvas, area, shown, theme.TITLE)
