"""The colours, text styles and skins of the interface, and the scale that layout takes sizes from.

Sizes are in design units.
"""

from typing import Literal, NamedTuple

type Colour = str
"""#rrggbb or #rrggbbaa."""

DESIGN_SIZE = (1280, 720)
UPRIGHT_DESIGN_SIZE = (888, 1184)
SMALLEST_WINDOW = (600, 450)
"""Screens are made to be read down to 800x450, and upright to 600x800."""
LARGEST_CONTENT, LARGEST_UPRIGHT_CONTENT = (1480, 860), (1060, 1400)
"""In a very wide or tall window, a scene stops spreading here."""
BAR_HEIGHT = 56
RADIUS = 12
RING_GAP = 6
SMALLEST_TEXT = 14


class Gap:
    TINY = 4
    SMALL = 8
    MEDIUM = 12
    LARGE = 16
    HUGE = 24


class Height:
    LINE = 24
    HEADING = 32
    ROW = 44
    """A control, or two lines of text."""
    BUTTON = 52
    MAIN_BUTTON = 64
    CARD = 100
    PAGE = 528


class Width:
    FIGURE = 64
    NAME = 128
    BUTTON = 192
    COLUMN = 352
    DIALOG = 660
    WIDE_DIALOG = 800
    SHEET = 1000
    PAGE = 1200


class IconSize:
    TINY = 12
    SMALL = 16
    MEDIUM = 20
    LARGE = 32


class BadgeSize:
    SMALL = 32
    MEDIUM = 44
    LARGE = 64
    HUGE = 112


class DieSize:
    SMALL = 24
    MEDIUM = 32
    LARGE = 82
    HUGE = 112
    SLOT = 100
    """The square in which a large die is set aside."""


# On the night-blue backdrop and the felt.
ZENITH = "#0a1430"
NIGHT = "#0b1a29"
CREAM = "#f5ecd7"
MIST = "#b4c5d4"
FADED = "#93a5b5"
GOLD = "#f8d273"
MINT = "#7fe0b0"
CORAL = "#ffa799"
LILAC = "#d9c2ff"
SKY = "#7fd4ff"
SELECTION = "#2a6294"
TEXT_SHADOW = "#1a1238"
GRID = "#ffffff22"
BAR = "#050d16c8"
VEIL = "#040a12b8"

SEVERAL_RIVALS = "#2c3a55"
"""Their part of a chart of the chance to win."""

# The tray.
FELT = "#1c7565"
FELT_EDGE = "#0f4a42"
WOOD = "#6f4527"
BRASS = "#cfa448"

# On paper.
PAPER = "#faf4e4"
PAPER_BAND = "#eee4c9"
PAPER_RULE = "#ddd2b4"
PAPER_TRACK = "#00000024"
PAPER_GREY = "#00000040"
TOTAL_BAND = "#17324c"
INK = "#16293b"
PENCIL = "#515d69"
BLUE_INK = "#1b5a8a"
GREEN_INK = "#0f6350"
RED_INK = "#a32a1b"
VIOLET_INK = "#5b34a8"
OCHRE = "#a9761a"
BROWN_INK = "#2a1a05"

MEDALS = ("#f3c653", "#cdd3d9", "#e0aa7c")
CONFETTI = (GOLD, CREAM, MINT, CORAL, SKY, LILAC)
RIBBONS = {True: ("#ffe4a0", "#eab145"), False: (CREAM, "#d5cbb0")}
"""From top to bottom, for a grand one and for a quiet one."""
LAMPLIGHT = "#ffd980"


class Flag(NamedTuple):
    """A signal flag. Its pattern is a layer of the drawing, and is what is stored."""

    pattern: str
    colour: Colour
    deep: Colour
    """Dark enough for cream text."""

    @property
    def tint(self) -> Colour:
        """Light enough for ink, on paper."""
        return self.colour + "26"


FLAGS = {
    flag.pattern: flag
    for flag in (
        Flag("square", "#3b8fe6", "#215fa6"),
        Flag("disc", "#f0c03c", "#7d6110"),
        Flag("stripes", "#22b3c2", "#126973"),
        Flag("chequers", "#e566a3", "#a32d66"),
        Flag("wedge", "#f08a34", "#9c4c0e"),
        Flag("diamond", "#dd4f41", "#a83126"),
        Flag("cross", "#31ab70", "#196b45"),
        Flag("saltire", "#8f70e0", "#5a42a3"),
    )
}


type Weight = Literal["regular", "bold", "display"]
"""The last is a face of its own, for headings."""


class TextStyle(NamedTuple):
    size: float
    weight: Weight = "regular"
    colour: Colour = CREAM

    def inked(self, colour: Colour) -> TextStyle:
        return TextStyle(self.size, self.weight, colour)


SMALL = TextStyle(SMALLEST_TEXT, colour=MIST)
NOTE = TextStyle(15, colour=MIST)
COMPACT = TextStyle(16)
BODY = TextStyle(17)
QUIET = TextStyle(17, colour=MIST)
STRONG = TextStyle(17, weight="bold")
LABEL = TextStyle(18, weight="bold")
READING = TextStyle(18)
SUBHEADING = TextStyle(21, weight="bold")
SMALL_HEADING = TextStyle(22, weight="display")
HEADING = TextStyle(26, weight="display")
TITLE = TextStyle(32, weight="display")
FIGURE = TextStyle(42, weight="display")
LOGO = TextStyle(76, weight="display")
FANFARE = TextStyle(132, weight="display", colour=GOLD)


class Skin(NamedTuple):
    """A rounded rectangle."""

    fill: Colour = ""
    border: Colour = ""
    radius: float = RADIUS
    line: float = 1
    fade_to: Colour = ""
    """The fill's colour at the bottom, if it differs."""
    dashed: bool = False
    shadow: float = 0


CARD = Skin("#11263cf2", "#ffffff26", 18)
ROW_CARD = CARD._replace(radius=RADIUS)
ACTIVE_ROW_CARD = Skin("#1b3550", GOLD, line=2)
TURN_RIM = Skin(radius=33, line=5)
"""Round the tray, in the colour of whoever is to play."""
VICTORY = Skin("#27365e", GOLD, 18, line=2, fade_to="#84483f")
DEFEAT = Skin("#101b2b", "#ffffff26", 18, fade_to="#2b394c")
DRAW = Skin("#0f3038", MINT, 18, line=2, fade_to="#185158")
LESSON_RING = Skin(border="#8fe0ff", line=4)
SPEECH = Skin("#fffaf0", radius=14, shadow=5)
NOTE_BUBBLE = Skin("#d9f1ff", radius=14, shadow=5)
DIALOG = Skin("#15304a", "#ffffff30", 20, shadow=22)
SHEET = Skin(PAPER, radius=14, shadow=12)
WELL = Skin("#04201c70", "#00000030", 20)
HELD_RING = Skin(border=GOLD, radius=19, line=3)
KEY_CAP = Skin(radius=6)
PAD_BUTTON = Skin(radius=12, line=1.5)
BAR_OF_A_CHART = Skin(radius=6)
HINT_RING = Skin(border=LILAC, radius=22, line=3, dashed=True)
HINT_CARD = Skin("#2a2350", LILAC, 14, line=1.5)
HINT_ROW = Skin("#8a5cf02a", VIOLET_INK, 8, line=2, dashed=True)
HOLD = Skin(BAR, GOLD + "90", line=1.5, dashed=True)
VACANCY = Skin(border=MIST + "60", radius=19, line=1.5, dashed=True)
MISTAKE_MARKER = Skin(CORAL)
TURNING_POINT = Skin(NIGHT, GOLD)
FAIR_BAND = Skin("#ffffff38", "#ffffff80", 4)
ROUND_WON = Skin(GOLD, OCHRE, 7)
MARKED_ROW = Skin("#ffffffa0", OCHRE, 8)
DAY = Skin("#ffffffa0", PAPER_RULE, 8)
DAY_IN_A_STREAK = Skin(GOLD, OCHRE, 8)
TODAY = Skin(border=BLUE_INK, radius=8, line=2.5)
LATEST_SCORE = Skin(radius=3)
"""A line in the player's colour."""
EMPTY_BOX = Skin("#ffffff", BLUE_INK, 8, fade_to="#e6eef5")
EMPTY_BOX_FOR_NOTHING = EMPTY_BOX._replace(border="#8d99a5")
FLYING_SCORE = Skin(GOLD, "#fff3cf", 22, line=2, fade_to="#e3a93c", shadow=8)
# Light on dark, so that the ring shows on paper as well as on the backdrop.
FOCUS_RING = (Skin(border=NIGHT, line=5), Skin(border=SKY, line=3))


type Look = Literal["normal", "hovered", "pressed", "disabled"]


class ButtonStyle(NamedTuple):
    """A skin for each look, and the style of the label."""

    normal: Skin
    hovered: Skin
    pressed: Skin
    disabled: Skin
    text: TextStyle
    note: Colour = MIST


def _style(base: Skin, hovered: Colour, pressed: Colour, text: TextStyle) -> ButtonStyle:
    off = Skin("#102238e0", "#ffffff14", base.radius)
    return ButtonStyle(base, base._replace(fill=hovered), base._replace(fill=pressed), off, text)


PLAIN = _style(Skin("#243b55", "#ffffff30"), "#314b69", "#16293e", LABEL)
LARGE = PLAIN._replace(text=SUBHEADING)
EQUAL = _style(Skin("#243b55", GOLD, line=2), "#314b69", "#16293e", SUBHEADING)
"""For choices of which none is to look the better."""
OPTION = PLAIN._replace(text=BODY)
CHOSEN = _style(Skin(CREAM), "#ffffff", "#ddd2b4", STRONG.inked(INK))._replace(note=INK)
EMPTY_SEAT = _style(
    Skin(border="#ffffff40", dashed=True), "#ffffff14", "#00000030", BODY.inked(MIST)
)
PILL = _style(Skin("#1b2d45", radius=20), "#314b69", "#122034", COMPACT)
FIELD = _style(Skin(NIGHT, "#ffffff50", 10), NIGHT, NIGHT, READING)._replace(
    hovered=Skin(NIGHT, MIST, 10)
)
PRIMARY = _style(
    Skin(GOLD, "#ffe9ad", fade_to="#dfa53a", shadow=6),
    "#ffe9a8",
    "#cf9630",
    TextStyle(24, weight="bold", colour=BROWN_INK),
)._replace(note=BROWN_INK)
CONFIRM = PRIMARY._replace(text=TextStyle(19, weight="bold", colour=BROWN_INK))
HINT_ON = _style(HINT_CARD._replace(radius=RADIUS), "#382f6b", "#211b42", LABEL)
FOLLOW_HINT = _style(Skin(LILAC, radius=8), "#e9dcff", "#bfa3ee", STRONG.inked(INK))._replace(
    note=INK
)
BARE = ButtonStyle(Skin(), Skin("#ffffff18"), Skin("#00000030"), Skin(), BODY)
STANDING = _style(ROW_CARD, "#243b55", NIGHT, LABEL)
CHOSEN_STANDING = _style(ACTIVE_ROW_CARD, "#243b55", NIGHT, LABEL)._replace(disabled=ROW_CARD)
ON_PAPER = _style(Skin(TOTAL_BAND), BLUE_INK, INK, STRONG)
DANGER = _style(Skin("#9c2f22", "#ffa79980"), "#b0382a", "#7e251a", LABEL)._replace(note=CREAM)
PAPER_ROW = ButtonStyle(
    Skin(), Skin("#1b5a8a16", radius=6), Skin("#1b5a8a2c", radius=6), Skin(), BODY.inked(INK)
)
DIE_HALO = ButtonStyle(
    Skin(), Skin("#ffffff26", radius=26), Skin("#00000030", radius=26), Skin(), BODY
)
