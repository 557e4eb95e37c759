"""What every table draws: its status, its buttons, its tray, its notes and the hint's mark."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from dicegames.i18n import _, ngettext
from dicegames.ui.engine.motion import ease_out
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import BadgeSize, ButtonStyle, Gap, TextStyle, Width
from dicegames.ui.table.table import Table
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.inline import Badge, Piece, Words, row
from dicegames.ui.widgets.sailors import Sailor
from dicegames.ui.widgets.speech import bubble

_WIDEST_HEADLINE = 0.55
"""As a share of the status line."""
_MOST_SHRUNK = 0.7
"""As a share of the headline's natural width."""


def announce_status(canvas: Canvas, headline: str, *sentences: str) -> None:
    """Also while a hint or a tip covers it, so that it is no news when it comes back."""
    canvas.speech.announce(*sentences[:1], headline, *sentences[1:])  # What happened came first.


def draw_status(
    canvas: Canvas, area: Area, headline: str, *sentences: str, style: TextStyle = theme.QUIET
) -> None:
    detail = reduce(words.sentences, sentences, "")
    two_lines = canvas.width(detail, style) * theme.SMALL.size / style.size * 0.6 + Gap.HUGE
    room = min(area.w * _WIDEST_HEADLINE, area.w - two_lines)
    least = max(canvas.width(headline, theme.HEADING) * _MOST_SHRUNK, Width.NAME)
    taken = canvas.text(headline, area._replace(w=max(room, least)), theme.HEADING)
    rest = area.cut_left(taken.w, Gap.LARGE)[1]
    # Rather a little smaller than a second line. Measuring at another size is slow, so comes last.
    if any(canvas.width(detail, size) <= rest.w for size in (style, theme.NOTE)):
        canvas.text(detail, rest, style)
    else:
        canvas.paragraph(detail, rest, style, LEFT, CENTRE)


def beside_badge(canvas: Canvas, line: Area, mover: Sailor | None) -> Area:
    """Begin a status line with the badge of whoever is to play. Returns the rest."""
    if not mover:
        return line
    badge, rest = line.cut_left(BadgeSize.MEDIUM - Gap.TINY, Gap.SMALL)
    mover.draw(canvas, badge.centre, badge.w)
    return rest


def draw_hint_sentence(canvas: Canvas, area: Area, table: Table[Any]) -> None:
    best, why = (
        table.tutor.choice_name(table.shown, table.advice.best),
        table.tutor.why(table.shown),
    )
    canvas.speech.announce(_("Hint"), "" if why.startswith(best) else best, why)
    draw_status(canvas, area, _("Hint"), why, style=theme.BODY)


def draw_hint_card(canvas: Canvas, area: Area, table: Table[Any]) -> None:
    # Translators: make the move that the hint advises.
    follow = Control("follow", _("Do it"), area, table.follow_hint, ("d",), spends=True)
    table.advice.draw_card(canvas, area, follow)


def die_control(place: int) -> str:
    return f"die {place + 1}"


def roll_name(count: int) -> str:
    return ngettext("Roll {count} die", "Roll {count} dice", count)


def draw_roll_button(
    canvas: Canvas,
    area: Area,
    table: Table[Any],
    name: str,
    style: ButtonStyle = theme.PRIMARY,
    *,
    keys: tuple[str, ...] = ("space", "r"),
    advised: bool = False,
) -> Control:
    used, left = table.rolls
    control = Control(
        "roll",
        _("Roll anyway") if table.guard.has_warned else name,
        area,
        table.roll,
        keys,
        # Translators: the rolls left in this turn, on the Roll button.
        value=ngettext("{count} left", "{count} left", left),
        enabled=table.waits_for_a_person and table.shown.can_roll,
        advised=advised,
        spends=True,
        hold=table.hold_roll,
    )
    shown = control
    if table.must_warn:  # It shares its row, so the marks alone count the rolls.
        shown = control._replace(value="")
        style = theme.DANGER if table.guard.has_warned else theme.LARGE
    button(canvas, shown, style, marks=["dot"] * left + ["ring"] * used)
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


def draw_tray(canvas: Canvas, area: Area, mover: Sailor | None) -> Area:
    """Rimmed in the colour of whoever is to play. Returns its felt."""
    felt = canvas.tray(area)
    if mover:
        canvas.panel(area.inset(-Gap.TINY), theme.TURN_RIM._replace(border=mover.flag.colour))
    return felt


def draw_player_up(canvas: Canvas, area: Area, table: Table[Any]) -> None:
    """Whose turn it is, large, on a floor that has no dice on it yet."""
    mover, is_solo = table.sailors[table.shown.seat], len(table.match.players) == 1
    name = table.view.progress(table.shown) if is_solo else mover.name
    is_long = canvas.width(name, theme.FIGURE) > area.w - BadgeSize.HUGE - Gap.LARGE
    style = theme.HEADING if is_long else theme.FIGURE
    pieces: list[Piece] = [
        Badge(mover, BadgeSize.HUGE),
        Words(name, style, elide=not is_solo),
    ]

    def draw(canvas: Canvas) -> None:
        arrived = ease_out(table.clock.progress(table.arrival))
        if arrived > 0.5:  # By then the last player's dice have gone.
            row(canvas, area.moved(-Width.FIGURE * (1 - arrived), 0), pieces, CENTRE, Gap.LARGE)

    canvas.animate(table.clock, draw)


def draw_note(canvas: Canvas, room: Area, table: Table[Any]) -> None:
    if note := table.note:
        across, down = note.side.value
        towards = room.at(0.5 + across, 0.5 + down)
        bubble(canvas, str(note.words), room, towards, note.side, theme.NOTE_BUBBLE)


def mark_as_advised(canvas: Canvas, area: Area) -> None:
    """The mark that a hint puts around a die or a button."""
    ring = area.inset(-Gap.TINY)
    canvas.panel(ring, theme.HINT_RING)
    canvas.badge("hint", ring.inset(Gap.SMALL).at(1, 0), theme.LILAC, theme.INK)
