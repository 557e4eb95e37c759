"""A row of words, icons, key caps, badges and small dice."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from dicegames.rules.dice import Dice
from dicegames.ui.input.keymap import Keymap, key_label
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import BadgeSize, Colour, DieSize, Gap, Height, IconSize, TextStyle
from dicegames.ui.widgets.sailors import Sailor
from dicegames.ui.widgets.words import faces


class Words(NamedTuple):
    text: str
    style: TextStyle
    elide: bool = False
    """It may end in an ellipsis, as a long name does."""

    def width(self, canvas: Canvas) -> float:
        return canvas.width(self.text, self.style)

    def draw(self, canvas: Canvas, area: Area) -> None:
        (canvas.elided_text if self.elide else canvas.text)(self.text, area, self.style)


class Icons(NamedTuple):
    names: Sequence[str]
    colour: Colour
    size: float = IconSize.MEDIUM

    def width(self, canvas: Canvas) -> float:
        return self.size * len(self.names)

    def draw(self, canvas: Canvas, area: Area) -> None:
        for name, cell in zip(self.names, area.columns(len(self.names)), strict=True):
            canvas.icon(name, cell.centre, self.size, self.colour)


class KeyCap(NamedTuple):
    key: str
    colour: Colour = theme.MIST

    @property
    def style(self) -> TextStyle:
        return TextStyle(theme.SMALLEST_TEXT, weight="bold", colour=self.colour)

    def width(self, canvas: Canvas) -> float:
        label = key_label(self.key)
        return max(Height.LINE, canvas.width(label, self.style) + Gap.MEDIUM) if label else 0

    def draw(self, canvas: Canvas, area: Area) -> None:
        if not (label := key_label(self.key)):
            return
        cap = Area.around(area.centre, self.width(canvas), Height.LINE)
        skin = theme.PAD_BUTTON if Keymap.pad else theme.KEY_CAP
        canvas.panel(cap, skin._replace(border=self.colour + "b0"))
        canvas.text(label, cap, self.style, CENTRE)
        canvas.speech.skip(cap)


class Faces(NamedTuple):
    dice: Dice
    size: float = DieSize.MEDIUM

    def width(self, canvas: Canvas) -> float:
        return (self.size + Gap.TINY) * len(self.dice)

    def draw(self, canvas: Canvas, area: Area) -> None:
        canvas.speech.describe(area, partial(faces, self.dice))
        for face, cell in zip(self.dice, area.columns(len(self.dice)), strict=True):
            canvas.die(face, cell.centre, self.size)


class Badge(NamedTuple):
    sailor: Sailor
    size: float = BadgeSize.SMALL

    def width(self, canvas: Canvas) -> float:
        return self.size

    def draw(self, canvas: Canvas, area: Area) -> None:
        self.sailor.draw(canvas, area.centre, self.size)


type Piece = Words | Icons | KeyCap | Faces | Badge


def row(
    canvas: Canvas, area: Area, pieces: Sequence[Piece], align: float = LEFT, gap: float = Gap.SMALL
) -> None:
    """Set pieces side by side. If they do not fit, names give way, or else all the words."""
    widths = [piece.width(canvas) for piece in pieces]
    spare = area.w - _in_a_row(widths, gap)
    if spare < 0:
        words = {i: piece for i, piece in enumerate(pieces) if isinstance(piece, Words)}
        yielding = [i for i, piece in words.items() if piece.elide] or list(words)
        total = sum(widths[index] for index in yielding)
        for index in yielding:
            widths[index] *= max(0, 1 + spare / total)
    x = area.x + max(0, spare) * align
    for piece, width in zip(pieces, widths, strict=True):
        piece.draw(canvas, Area(x, area.y, width, area.h))
        x += width + gap


def natural_width(canvas: Canvas, pieces: Sequence[Piece], gap: float = Gap.SMALL) -> float:
    return _in_a_row([piece.width(canvas) for piece in pieces], gap)


def _in_a_row(widths: Sequence[float], gap: float) -> float:
    return sum(widths) + gap * (len(widths) - 1)
