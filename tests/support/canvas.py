"""A canvas that also remembers what its pictures show, so that a test can read the screen."""

from typing import NamedTuple

import pygame

from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.painting import Blit
from dicegames.ui.render.theme import Colour
from dicegames.ui.render.typesetting import Overflow, TextBlock

DICE = dict(enumerate("⚀⚁⚂⚃⚄⚅", 1))
PATTERNS = {flag.colour: flag.pattern for flag in theme.FLAGS.values()}
BANNERS = {theme.VICTORY: "victory", theme.DEFEAT: "defeat", theme.DRAW: "draw"}
REGION_FILLS = {
    skin.fill for skin in (theme.CARD, theme.HINT_CARD, theme.SHEET, theme.DIALOG, *BANNERS)
}
# What is shown by a ring or a fill alone.
MARKS = {
    theme.ACTIVE_ROW_CARD: "gilded",
    theme.HELD_RING: "held",
    theme.MARKED_ROW: "marked",
    **BANNERS,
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
        self._texts: dict[Blit, Text] = {}
        self.regions: list[Area] = []
        """The cards, sheets, trays and dialogs."""
        self._symbols: dict[Blit, tuple[str, Area]] = {}

    @property
    def texts(self) -> list[Text]:
        return [self._texts[blit] for blit in dict.fromkeys(self.blits) if blit in self._texts]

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
        self._texts.clear()
        self.regions.clear()
        self._symbols.clear()

    def panel(self, area, skin):
        super().panel(area, skin)
        if skin.fill in REGION_FILLS:
            self.regions.append(area)
        if mark := MARKS.get(skin):
            self._mark(mark, area)
        if skin._replace(fill="") == theme.LATEST_SCORE:
            self._mark("latest", area.moved(0, -theme.Gap.MEDIUM))
        if skin._replace(border="") == theme.TURN_RIM:
            self._mark(f"rim {PATTERNS[skin.border]}", area.cut_top(theme.Gap.HUGE)[0])

    def drawing(self, name, centre, width, layers=(), colour="", opacity=1):
        super().drawing(name, centre, width, layers, colour, opacity)
        shown = (layer for layer in layers if layer != "cousin-1")
        self._mark(" ".join([name, *shown]), Area.around(centre, width, width))

    def die_halo(self, centre, size):
        super().die_halo(centre, size)
        self._mark("lit", Area.around(centre, size, size))

    def fill(self, area, colour):
        super().fill(area, colour)
        if colour in {flag.tint for flag in theme.FLAGS.values()}:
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
        self._texts[blits[0]] = Text(words, block, blits, style.colour, how is Overflow.ELIDE)
        return block
