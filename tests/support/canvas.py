"""A canvas that also remembers what its pictures show, so that a test can read the screen."""

from typing import NamedTuple

import pygame

from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Blit, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Colour
from dicegames.ui.render.typesetting import Overflow, TextBlock

DICE = dict(enumerate("⚀⚁⚂⚃⚄⚅", 1))
REGION_FILLS = {
    skin.fill
    for skin in (theme.CARD, theme.ACTIVE_CARD, theme.HINT_CARD, theme.SHEET, theme.DIALOG)
}
# What is shown by a ring or a fill alone.
MARKS = {
    theme.ACTIVE_ROW_CARD: "gilded",
    theme.HELD_RING: "held",
    theme.LATEST_SCORE: "marked",
    theme.ROUND_WON: "won",
    theme.MISTAKE_MARKER: "mistake",
    theme.TURNING_POINT: "turning point",
    theme.FAIR_BAND: "band",
}


class Text(NamedTuple):
    words: str
    block: TextBlock
    blits: list[Blit]
    """One for each line."""
    colour: Colour
    may_be_cut: bool


class Line(NamedTuple):
    text: str
    blit: Blit
    of: Text

    @property
    def ink(self) -> pygame.Rect:
        picture, x, y, _opacity = self.blit
        return picture.get_bounding_rect(64).move(x, y)


class ReadableCanvas(Canvas):
    def __init__(self, size):
        super().__init__(size)
        self.texts: list[Text] = []
        self.regions: list[Area] = []
        """The cards, sheets, trays and dialogs."""
        self._symbols: dict[Blit, tuple[str, Area]] = {}

    @property
    def lines(self) -> list[Line]:
        return [
            Line(line.text, blit, text)
            for text in self.texts
            for line, blit in zip(text.block.lines, text.blits, strict=True)
            if line.text
        ]

    @property
    def symbols(self) -> list[tuple[str, Area]]:
        """The icons, and the dice that lie still."""
        return [self._symbols[blit] for blit in self.blits if blit in self._symbols]

    def veil(self, area):
        super().veil(area)
        self.texts.clear()
        self.regions.clear()
        self._symbols.clear()

    def panel(self, area, skin):
        super().panel(area, skin)
        if skin.fill in REGION_FILLS:
            self.regions.append(area)
        if mark := MARKS.get(skin):
            self._mark(mark, area)

    def fill(self, area, colour):
        super().fill(area, colour)
        if colour == theme.PAPER_ACTIVE:
            self._mark("turn", area.cut_top(theme.Height.BUTTON)[0])

    def progress_bar(self, area, share, colour, track):
        super().progress_bar(area, share, colour, track)
        self._mark(f"bar {share:.0%}", area)

    def _mark(self, name, area):
        self._symbols[self.blits[-1]] = (f"<{name}>", area)

    def tray(self, area):
        self.regions.append(area)
        return super().tray(area)

    def icon(self, name, centre, size, colour):
        super().icon(name, centre, size, colour)
        self._mark(name, Area.around(centre, size, size))

    def die_face(self, face, centre, size, angle, opacity):
        super().die_face(face, centre, size, angle, opacity)
        self._symbols[self.blits[-1]] = (DICE[face], Area.around(centre, size, size))

    def _write(self, words, area, style, align, how):
        block = super()._write(words, area, style, align, how)
        blits = self.blits[len(self.blits) - len(block.lines) :]
        self.texts.append(Text(words, block, blits, style.colour, how is Overflow.ELIDE))
        return block
