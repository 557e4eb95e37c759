"""Buttons, and rows of options from which one is chosen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from dicegames.ui import theme
from dicegames.ui.canvas import CENTRE, Canvas
from dicegames.ui.control import Control
from dicegames.ui.layout import Area
from dicegames.ui.theme import ButtonStyle, Type
from dicegames.ui.widgets.inline import Icons, KeyCap, Piece, Words, row

T = TypeVar("T")


def button(
    canvas: Canvas,
    control: Control,
    label: str,
    style: ButtonStyle = theme.PLAIN,
    *,
    icon: str = "",
    marks: Sequence[str] = (),
    note: str = "",
    show_key: bool = True,
) -> None:
    """A control with its label: icon, label, marks, note, and the cap of its first key."""
    state = canvas.control(control, style)
    ink = style.type.colour if control.enabled else theme.FADED
    faint = style.note if control.enabled else theme.FADED
    pieces: list[Piece] = []
    if icon:
        pieces.append(Icons([icon], ink, style.type.size + 1))
    if label:
        pieces.append(Words(label, style.type.inked(ink)))
    if marks:
        pieces.append(Icons(marks, ink, 17))
    if note:
        pieces.append(Words(note, Type(17, bold=True, colour=faint)))
    if control.keys and show_key:
        pieces.append(KeyCap(control.keys[0], faint))
    row(canvas, face_of(control, state), pieces, CENTRE)


def face_of(control: Control, state: str) -> Area:
    """Where a button's label goes. It sinks while the button is pressed."""
    return control.area.inset(10, 0).moved(0, 1.5 if state == "active" else 0)


def option(canvas: Canvas, control: Control, label: str, *, is_chosen: bool) -> None:
    if is_chosen:
        button(canvas, control, label, theme.CHOSEN, icon="check")
    else:
        button(canvas, control, label, theme.OPTION)


def options(
    canvas: Canvas,
    area: Area,
    name: str,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
) -> None:
    cells = area.columns(len(labels), theme.TIGHT)
    for (value, label), cell in zip(labels.items(), cells, strict=True):
        control = Control(f"{name} {value}", cell, partial(choose, value))
        option(canvas, control, label, is_chosen=value == chosen)


def stepper(
    canvas: Canvas,
    area: Area,
    name: str,
    label: str,
    index: int,
    count: int,
    go_to: Callable[[int], object],
    keys: tuple[tuple[str, ...], tuple[str, ...]] = ((), ()),
) -> None:
    """A label between buttons that lead to the previous and the next of `count` things."""
    back, rest = area.cut_left(area.h, theme.TIGHT)
    forward, middle = rest.cut_right(area.h, theme.TIGHT)
    for icon, cell, target, shortcuts in (
        ("back", back, index - 1, keys[0]),
        ("forward", forward, index + 1, keys[1]),
    ):
        action = partial(go_to, target)
        control = Control(f"{name} {icon}", cell, action, shortcuts, target in range(count))
        button(canvas, control, "", icon=icon, show_key=False)
    canvas.name(label, middle, theme.LABEL, CENTRE)
