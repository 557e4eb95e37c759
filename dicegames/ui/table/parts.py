"""What every table draws: its status, its buttons, its celebrations and the hint's mark."""

from collections.abc import Callable
from typing import Any

from dicegames.i18n import _, ngettext
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, TextStyle
from dicegames.ui.table.table import Table
from dicegames.ui.widgets.buttons import button

_WIDEST_HEADLINE = 0.36
"""As a share of the status line."""


def draw_status(
    canvas: Canvas, area: Area, headline: str, detail: str, style: TextStyle = theme.QUIET
) -> None:
    taken = canvas.text(headline, area._replace(w=area.w * _WIDEST_HEADLINE), theme.HEADING)
    rest = area.cut_left(taken.w, Gap.LARGE)[1]
    if canvas.width(detail, theme.NOTE) <= rest.w:  # Rather a little smaller than a second line.
        canvas.text(detail, rest, style)
    else:
        canvas.paragraph(detail, rest, style, LEFT, CENTRE)


def draw_hint_sentence(canvas: Canvas, area: Area, table: Table[Any]) -> None:
    draw_status(canvas, area, _("Hint"), table.tutor.why(table.shown), theme.BODY)


def draw_hint_card(canvas: Canvas, area: Area, table: Table[Any]) -> None:
    # Translators: make the move that the hint advises.
    follow = Control("follow", _("Do it"), area, table.follow_hint, ("d",), spends=True)
    table.advice.draw_card(canvas, area, follow)


def roll_name(count: int) -> str:
    return ngettext("Roll {count} die", "Roll {count} dice", count)


def draw_roll_button(
    canvas: Canvas, area: Area, table: Table[Any], name: str, *, advised: bool = False
) -> Control:
    used, left = table.rolls
    control = Control(
        "roll",
        name,
        area,
        table.roll,
        ("space", "r"),
        # Translators: the rolls left in this turn, on the Roll button.
        value=ngettext("{count} left", "{count} left", left),
        enabled=table.persons_turn and table.shown.can_roll,
        advised=advised,
        spends=True,
    )
    button(canvas, control, theme.PRIMARY, marks=["dot"] * left + ["ring"] * used)
    return control


def draw_hint_button(canvas: Canvas, area: Area, table: Table[Any], *, enabled: bool) -> None:
    is_open = table.hint_open
    control = Control(
        "hint", _("Hint"), area, table.toggle_hint, ("h",), checked=is_open, enabled=enabled
    )
    button(canvas, control, theme.HINT_ON if is_open else theme.PLAIN)


def draw_guide_button(
    canvas: Canvas, area: Area, table: Table[Any], name: str, guide: Callable[[], Scene]
) -> None:
    def open_guide() -> None:
        table.context.navigator.open(guide())

    button(canvas, Control("guide", name, area, open_guide, ("g",), anytime=True))


def draw_celebration(canvas: Canvas, felt: Area, table: Table[Any]) -> None:
    if not table.hint_open:
        table.ribbon.draw(canvas, felt.inset(Gap.HUGE, Gap.SMALL))
    table.confetti.draw(canvas, felt)


def mark_as_advised(canvas: Canvas, area: Area) -> None:
    """The mark that a hint puts around a die or a button."""
    ring = area.inset(-Gap.TINY)
    canvas.panel(ring, theme.HINT_RING)
    canvas.badge("hint", ring.inset(Gap.SMALL).at(1, 0), theme.LILAC, theme.INK)
