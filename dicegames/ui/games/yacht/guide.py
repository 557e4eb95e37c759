"""Yacht's scoring guide."""

from dicegames.i18n import _, number
from dicegames.rules.yacht import UPPER_BOXES, Box, Variant
from dicegames.ui.games.yacht import words
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import RIGHT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.widgets.dialog import Page
from dicegames.ui.widgets.inline import Faces
from dicegames.ui.widgets.notes import draw_notes

_EXAMPLES = {
    Box.ACES: (1, 1, 1, 4, 6),
    Box.TWOS: (2, 2, 2, 3, 5),
    Box.THREES: (3, 3, 3, 3, 1),
    Box.FOURS: (4, 4, 2, 5, 6),
    Box.FIVES: (5, 5, 5, 1, 2),
    Box.SIXES: (6, 6, 6, 3, 4),
    Box.CHOICE: (3, 4, 5, 6, 6),
    Box.THREE_OF_A_KIND: (5, 5, 5, 2, 6),
    Box.FOUR_OF_A_KIND: (4, 4, 4, 4, 6),
    Box.FULL_HOUSE: (6, 6, 6, 5, 5),
    Box.SMALL_STRAIGHT: (1, 2, 3, 4, 6),
    Box.LARGE_STRAIGHT: (2, 3, 4, 5, 6),
    Box.YACHT: (3, 3, 3, 3, 3),
}


class ScoringGuide(Page):
    close_keys = ("esc", "g")

    def __init__(self, variant: Variant) -> None:
        super().__init__()
        self._variant = variant

    def title(self) -> str:
        return _("Scoring guide")

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        variant = self._variant
        intro, rest = area.cut_top((2 + 2 * canvas.is_upright) * Height.LINE, Gap.TINY)
        notes, boxes = rest.cut_bottom(
            Height.CARD + (Height.CARD if canvas.is_upright else Height.HEADING), Gap.SMALL
        )
        canvas.paragraph(
            _(
                "Roll, hold any dice and roll the others again. End each turn by writing the dice "
                "into one empty box, even for 0. The star marks the box that pays most right now. "
                "Five alike is a Four of a Kind, but not a Full House."
            ),
            intro,
            theme.QUIET,
        )
        left, right = boxes.columns(2, 2 * Gap.HUGE)
        lines = left.rows(len(UPPER_BOXES)) + right.rows(variant.turns - len(UPPER_BOXES))
        if canvas.is_upright:
            lines = boxes.rows(variant.turns)
        for box, line in zip(variant.boxes, lines, strict=True):
            _draw_box(canvas, line, variant, box)
        bonus = _(
            "You get {bonus} points as soon as Aces to Sixes add up to {target}. "
            "Three of each face is just enough.",
            bonus=variant.bonus,
            target=variant.bonus_threshold,
        )
        early = _("Four of a high face early on makes up for a poor Aces or Twos later.")
        zero = _("A bad roll is often best thrown away in a box that pays 0, to save a good one.")
        tips = [
            (_("Bonus"), bonus),
            (_("Tip: go for the bonus early"), early),
            (_("Tip: do not fear a zero"), zero),
        ]
        draw_notes(
            canvas, notes, [tips[0], *_joker_notes(variant)] if variant.joker_bonus else tips
        )


def _joker_notes(variant: Variant) -> list[tuple[str, str]]:
    what = _(
        "Five alike is a joker once Yacht is filled. It earns {extra} more, unless Yacht holds 0.",
        extra=variant.joker_bonus,
    )
    where = _(
        "In the box of its face. If that is filled, in any lower box, which pays in full. "
        "With none left, in an upper box for 0."
    )
    return [(_("Jokers"), what), (_("Where a joker goes"), where)]


def _draw_box(canvas: Canvas, line: Area, variant: Variant, box: Box) -> None:
    canvas.rule(line, theme.GRID)
    points, rest = line.cut_right(Width.FIGURE - Gap.LARGE, Gap.SMALL)
    example = Faces(_EXAMPLES[box])
    dice, label = rest.cut_right(example.width(canvas), Gap.SMALL)
    name, rule = label.middle(label.w, Height.ROW - Gap.TINY).rows(2)
    canvas.text(words.box_name(box), name, theme.STRONG)
    canvas.text(words.box_rule(variant, box), rule, theme.NOTE)
    example.draw(canvas, dice)
    paid = variant.boxes[box].score(example.dice)
    canvas.text(number(paid), points, theme.HEADING.inked(theme.GOLD), RIGHT)
