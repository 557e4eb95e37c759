"""What boxes and moves are called."""

from dicegames.i18n import _, lazy, pgettext
from dicegames.rules.yacht import BONUS, BONUS_THRESHOLD, UPPER_BOXES, Box, Score, YachtState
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
    Box.FOUR_OF_A_KIND: lazy("Four of a Kind"),
    Box.FULL_HOUSE: lazy("Full House"),
    Box.SMALL_STRAIGHT: lazy("Small Straight"),
    Box.LARGE_STRAIGHT: lazy("Large Straight"),
}
_RULES = {
    **{box: lazy("Sum of the {face}s", face=face) for face, box in enumerate(UPPER_BOXES, 1)},
    Box.CHOICE: lazy("Sum of all dice"),
    Box.FOUR_OF_A_KIND: lazy("4 alike: sum of all dice"),
    Box.FULL_HOUSE: lazy("3 alike + 2 alike: sum of all dice"),
    Box.SMALL_STRAIGHT: lazy("4 in a row: 15"),
    Box.LARGE_STRAIGHT: lazy("5 in a row: 30"),
    Box.YACHT: lazy("5 alike: 50"),
}


def box_name(box: Box) -> str:
    return pgettext("box", "Yacht") if box is Box.YACHT else str(_NAMES[box])


def box_rule(box: Box) -> str:
    return str(_RULES[box])


def bonus_rule() -> str:
    return _("{bonus} when the six above reach {target}", bonus=BONUS, target=BONUS_THRESHOLD)


def move_name(move: YachtChoice, state: YachtState) -> str:
    if isinstance(move, Score):
        return _("Take {box} for {points}", box=box_name(move.box), points=state.previews[move.box])
    return _("Hold {faces}", faces=faces(move.faces)) if move.faces else _("Roll all five")
