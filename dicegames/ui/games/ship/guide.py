"""The rules of Ship, Captain and Crew."""

from dicegames.i18n import _
from dicegames.rules.dice import Dice
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height
from dicegames.ui.widgets.dialog import Page
from dicegames.ui.widgets.inline import Faces
from dicegames.ui.widgets.notes import draw_notes


class RulesPage(Page):
    close_keys = ("esc", "g")

    def title(self) -> str:
        return _("Rules")

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        taller = 2 if canvas.is_upright else 1
        tips, rest = area.cut_bottom(taller * (Height.CARD + Gap.SMALL), Gap.MEDIUM)
        questions, rest = rest.cut_bottom(taller * (Height.CARD + Height.HEADING), Gap.MEDIUM)
        story, examples = canvas.panes(rest, [6, 5], 2 * Gap.LARGE)
        canvas.paragraph(_story(), story, theme.READING)
        for (dice, outcome), line in zip(_examples(), examples.rows(4), strict=True):
            faces = Faces(dice)
            left, right = line.cut_left(faces.width(canvas), Gap.LARGE)
            canvas.rule(line, theme.GRID)
            faces.draw(canvas, left)
            canvas.paragraph(outcome, right, theme.QUIET, LEFT, CENTRE)
        draw_notes(canvas, questions, _questions())
        draw_notes(canvas, tips, _tips())


def _story() -> str:
    return _(
        "You have three rolls to find a 6 (the ship), then a 5 (the captain), then a 4 (the crew). "
        "The game sets each one aside for you. With all three, the other two dice are your cargo."
        "\n\nThe largest cargo wins the round, and players who tie for it each win it. The opening "
        "seat moves on by one each round. Most rounds won takes the match. If the lead is shared "
        "at the end, the leaders play on until one is ahead."
    )


def _examples() -> list[tuple[Dice, str]]:
    return [
        ((6, 5, 4, 6, 6), _("All three, with a cargo of {cargo}", cargo=12)),
        ((4, 4, 5, 5, 6), _("All three, with a cargo of {cargo}", cargo=9)),
        ((6, 6, 4, 4, 1), _("Only the ship. Four dice roll again.")),
        ((5, 4, 3, 2, 1), _("Nothing without a 6. All five roll again.")),
    ]


def _questions() -> list[tuple[str, str]]:
    return [
        (
            _("Does the order matter?"),
            _(
                "Yes. A 5 or a 4 that comes too early is rolled again. "
                "One roll can fill several roles."
            ),
        ),
        (
            _("No full crew?"),
            _("A turn that ends without all three scores 0: the ship sails empty."),
        ),
        (
            _("Can I reroll the cargo?"),
            _(
                "Yes, both dice, while rolls remain. "
                "The old cargo is gone, and the third roll stands."
            ),
        ),
        (_("What is the best score?"), _("A cargo of 12: two more 6s beside a 6, a 5 and a 4.")),
    ]


def _tips() -> list[tuple[str, str]]:
    return [
        (_("Tip: stand on 8"), _("Two dice average 7, so as a rule keep a cargo of 8 or more.")),
        (
            _("Tip: last and behind? Roll"),
            _("If you are last to play and your cargo is beaten, you have nothing to lose."),
        ),
        (
            _("Tip: an early crew is a gift"),
            _("A crew on the first roll leaves two more tries at the cargo."),
        ),
    ]
