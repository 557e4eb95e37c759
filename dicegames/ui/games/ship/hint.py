"""Ship's hint: keeping the cargo, compared with rolling it again."""

from dicegames import i18n
from dicegames.i18n import _
from dicegames.rules.ship import ShipState
from dicegames.strategy.ship.hint import ShipReason, ship_hint
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import BOTTOM, RIGHT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Width


def reason(state: ShipState) -> str:
    hint = ship_hint(state)
    if hint.reason is ShipReason.WINS_MATCH:
        return _("Keep the cargo: it is sure to win the match.")
    if hint.reason is ShipReason.SAVES_MATCH:
        return _("Roll again: this cargo is sure to lose the match, and a roll could save it.")
    if hint.keep:
        return _("Keep the cargo: rolling again would not raise your chances this round.")
    return _("Roll again: that gives you a better chance this round.")


def draw_card(canvas: Canvas, area: Area, state: ShipState) -> None:
    hint = ship_hint(state)
    canvas.panel(area, theme.HINT_CARD)
    caption, keep, roll, note = area.inset(Gap.LARGE).rows([3, 4, 4, 5])
    canvas.text(_("Your expected share of this round"), caption, theme.STRONG.inked(theme.LILAC))
    _draw_share(canvas, keep, _("Keep cargo"), hint.keep_share, is_best=hint.keep)
    _draw_share(canvas, roll, _("Reroll cargo"), hint.roll_share, is_best=not hint.keep)
    canvas.paragraph(
        _(
            "Winning alone counts as the whole round, and a tie as a part of it. "
            "It assumes that those still to roll play their best."
        ),
        note,
        theme.NOTE,
        down=BOTTOM,
    )


def _draw_share(canvas: Canvas, line: Area, label: str, share: float, *, is_best: bool) -> None:
    style = theme.LABEL if is_best else theme.QUIET
    name, rest = line.cut_left(Width.NAME + Gap.HUGE, Gap.SMALL)
    value, bar = rest.cut_right(Width.FIGURE, Gap.SMALL)
    canvas.text(label, name, style)
    colour = theme.LILAC if is_best else theme.FADED
    canvas.progress_bar(bar.middle(bar.w, Gap.MEDIUM), share, colour, theme.GRID)
    canvas.text(i18n.percent(share), value, style, RIGHT)
