"""What boxes and moves are called."""

from dicegames.i18n import _, lazy, pgettext
from dicegames.rules.yacht import UPPER_BOXES, Box, Rule, Score, Variant, YachtState
from dicegames.strategy.yacht import YachtChoice
from dicegames.ui.widgets.words import faces

_NAMES = {
    Box.ACES: lazy("Aces"),
    Box.TWOS: lazy("Twos"),
    Box.THREES: lazy("Threes"),
    Box.FOURS: lazy("Fours"),
    Box.FIVES: lazy("Fives"),
    Box.SIXES: lazy("Sixes"),
    Box.CHOICE: lazy("Choice"),
    Box.THREE_OF_A_KIND: lazy("Three of a Kind"),
    Box.FOUR_OF_A_KIND: lazy("Four of a Kind"),
    Box.FULL_HOUSE: lazy("Full House"),
    Box.SMALL_STRAIGHT: lazy("Small Straight"),
    Box.LARGE_STRAIGHT: lazy("Large Straight"),
}


def box_name(box: Box) -> str:
    return pgettext("box", "Yacht") if box is Box.YACHT else str(_NAMES[box])


def box_rule(variant: Variant, box: Box) -> str:
    rule = variant.boxes[box]
    if rule.face:
        return _("Sum of the {face}s", face=rule.face)
    if not (rule.alike or rule.run):
        return _("Sum of all dice")
    if box is Box.YACHT and variant.joker_bonus:
        return _(
            "5 alike: {points}; each joker: +{extra}", points=rule.points, extra=variant.joker_bonus
        )
    if rule.points:
        return _("{pattern}: {points}", pattern=_pattern(rule), points=rule.points)
    return _("{pattern}: sum of all dice", pattern=_pattern(rule))


def _pattern(rule: Rule) -> str:
    if rule.run:
        return _("{count} in a row", count=rule.run)
    return " + ".join(_("{count} alike", count=count) for count in rule.alike)


def bonus_rule(variant: Variant) -> str:
    return _(
        "{bonus} when the six above reach {target}",
        bonus=variant.bonus,
        target=variant.bonus_threshold,
    )


def joker_rule(state: YachtState, box: Box) -> str:
    """Why a joker may go in this box, in place of the box's own rule."""
    if box not in UPPER_BOXES:
        # Translators: these three are written on the sheet, beside a box that a joker may go in.
        return _("Joker: pays in full")
    return (
        _("Joker: its own box comes first")
        if state.previews[box]
        else _("Joker: no lower box is left")
    )


def move_name(move: YachtChoice, state: YachtState) -> str:
    if isinstance(move, Score):
        return _("Take {box} for {points}", box=box_name(move.box), points=state.previews[move.box])
    return _("Hold {faces}", faces=faces(move.faces)) if move.faces else _("Roll all five")
