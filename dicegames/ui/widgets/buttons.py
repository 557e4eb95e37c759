"""Buttons, links, and rows of options from which one is chosen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from dicegames.i18n import _
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import ButtonStyle, Gap, Height, IconSize, Width
from dicegames.ui.widgets.inline import Icons, KeyCap, Piece, Words, natural_width, row

_SHRUNK = 0.85
"""A label gets no smaller than this before it takes two lines, or does without its check mark."""
_SINK = 1.5
"""How far a label goes down while its button is pressed."""


def button(
    canvas: Canvas,
    control: Control,
    style: ButtonStyle = theme.PLAIN,
    *,
    icon: str = "",
    marks: Sequence[str] = (),
    label: str | None = None,
) -> None:
    """A control that shows its name, its value and its first key; or else just a `label`."""
    control = canvas.admit(control)
    ink = style.text.colour if control.enabled else theme.FADED
    faint = style.note if control.enabled else theme.FADED
    pieces: list[Piece] = [Icons([icon], ink)] if icon else []
    if words := control.name if label is None else label:
        pieces.append(Words(words, style.text.inked(ink)))
    if marks:
        pieces.append(Icons(marks, ink, IconSize.SMALL))
    value = Words(control.value, theme.STRONG.inked(faint))
    if label is None and control.value:
        pieces.append(value)
    if label is None and control.keys:
        pieces.append(KeyCap(control.keys[0], faint))
    face = button_face(canvas, control, style)
    if len(pieces) == 1 and words and canvas.width(words, style.text) * _SHRUNK > face.w:
        canvas.paragraph(words, face, style.text.inked(ink), CENTRE, CENTRE)
    elif len(pieces) > 1 and face.h > Height.MAIN_BUTTON and face.w < Width.COLUMN:
        above, below = face.middle(face.w, Height.CARD).rows([3, 2])
        canvas.paragraph(words, above, style.text.inked(ink), CENTRE, CENTRE)
        row(canvas, below, pieces[1:], CENTRE)
    elif marks and natural_width(canvas, pieces) > face.w - Gap.LARGE:
        # The marks say the same as the value, which would crowd the name.
        row(canvas, face, [piece for piece in pieces if piece is not value], CENTRE)
    else:
        row(canvas, face, pieces, CENTRE)


def button_row(canvas: Canvas, area: Area, controls: Sequence[Control]) -> None:
    cells = _cells(canvas, area, [control.name for control in controls], Gap.MEDIUM)
    for control, cell in zip(controls, cells, strict=True):
        button(canvas, control._replace(area=cell))


def _cells(canvas: Canvas, area: Area, names: Sequence[str], gap: float) -> list[Area]:
    """They are equal, unless a name needs more. An area that is tall enough has two rows."""
    if area.h >= 2 * Height.ROW and len(names) > 1:
        (top, bottom), half = area.rows(2, gap), (len(names) + 1) // 2
        return _cells(canvas, top, names[:half], gap) + _cells(canvas, bottom, names[half:], gap)
    equal = area.columns(len(names), gap)[0].w
    needs = [canvas.width(name, theme.LABEL) + Gap.HUGE for name in names]
    if max(needs) <= equal:
        return area.columns(len(names), gap)
    spare = max(0, equal - sum(needs) / len(needs))
    return area.columns([need + spare for need in needs], gap)


def line_or_two(canvas: Canvas) -> float:
    """The height for a long row of buttons, which takes two lines in an upright window."""
    return 2 * Height.ROW + Gap.MEDIUM if canvas.is_upright else Height.ROW


def button_face(canvas: Canvas, control: Control, style: ButtonStyle) -> Area:
    """Declare a control and draw its skin. Returns where its label goes."""
    is_pressed = canvas.control(control, style) == "pressed"
    return control.area.inset(Gap.SMALL, 0).moved(0, _SINK * is_pressed)


def option(canvas: Canvas, control: Control, *, checked: bool) -> None:
    """Any value is a note under its name."""
    control = canvas.admit(control._replace(role=Role.RADIO_BUTTON, checked=checked))
    style = theme.CHOSEN if checked else theme.OPTION
    ink = style.text.colour if control.enabled else theme.FADED
    face = button_face(canvas, control, style)
    if control.value:
        face, note = face.middle(face.w, Height.ROW - Gap.SMALL).rows([5, 4])
        canvas.text(control.value, note, theme.SMALL.inked(style.note), CENTRE)
    needed = canvas.width(control.name, style.text) * _SHRUNK + IconSize.MEDIUM + Gap.SMALL
    check: list[Piece] = [Icons(["check"], ink)] if checked and needed < face.w else []
    row(canvas, face, [*check, Words(control.name, style.text.inked(ink))], CENTRE)


def options[T](
    canvas: Canvas,
    area: Area,
    group_id: str,
    names: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    note: Callable[[T], str] = lambda _value: "",
    belongs_to: str = "",
) -> None:
    cells = _cells(canvas, area, list(names.values()), Gap.SMALL)
    for (value, name), cell in zip(names.items(), cells, strict=True):
        control = Control(f"{group_id} {value}", name, cell, partial(choose, value))
        option(
            canvas,
            control._replace(value=note(value), belongs_to=belongs_to),
            checked=value == chosen,
        )


class Position(NamedTuple):
    """Which of several things is shown."""

    label: str
    number: int
    """Counted from 0."""
    out_of: int


def stepper(
    canvas: Canvas,
    area: Area,
    group_id: str,
    position: Position,
    go_to: Callable[[int], object],
    keys: tuple[tuple[str, ...], tuple[str, ...]] = ((), ()),
) -> None:
    """A label between buttons that lead to the previous and the next of several things."""
    back, rest = area.cut_left(area.h, Gap.SMALL)
    forward, middle = rest.cut_right(area.h, Gap.SMALL)
    for icon, name, cell, target, shortcuts in (
        ("back", _("Previous"), back, position.number - 1, keys[0]),
        ("forward", _("Next"), forward, position.number + 1, keys[1]),
    ):
        control = Control(
            f"{group_id} {icon}",
            name,
            cell,
            partial(go_to, target),
            shortcuts,
            value=position.label,
            enabled=target in range(position.out_of),
        )
        button(canvas, control, icon=icon, label="")
    canvas.elided_text(position.label, middle, theme.LABEL, CENTRE)
