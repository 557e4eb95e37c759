"""What the table says of a game: what just happened, and what to do next."""

from dicegames.i18n import _, ngettext
from dicegames.rules.dice import PLACES, Roll
from dicegames.rules.game import Move
from dicegames.rules.yacht import UPPER_BOXES, Box, Score, YachtState
from dicegames.ui.games.yacht.words import box_name
from dicegames.ui.widgets.sailors import Sailor
from dicegames.ui.widgets.words import faces


def what_happened(before: YachtState, move: Move, mover: Sailor) -> str:
    if isinstance(move, Score):
        return _box_taken(mover, box_name(move.box), before.previews[move.box], before.extra)
    after = before.play(move)
    dice, held = after.dice, after.held
    if isinstance(move, Roll):
        return _("Rolled {faces}.", faces=faces(dice[p] for p in PLACES if p not in held))
    if held:
        return _("Holding {faces}.", faces=faces(dice[p] for p in sorted(held)))
    return _("No dice are held.")


def _box_taken(mover: Sailor, box: str, points: int, extra: int) -> str:
    name = mover.short_name
    if extra:
        yours = _(
            "You took {box} for {points}, and {extra} for the joker.",
            box=box,
            points=points,
            extra=extra,
        )
        theirs = _(
            "{name} took {box} for {points}, and {extra} for the joker.",
            name=name,
            box=box,
            points=points,
            extra=extra,
        )
    else:
        yours = ngettext(
            "You took {box} for {count} point.",
            "You took {box} for {count} points.",
            points,
            box=box,
        )
        theirs = ngettext(
            "{name} took {box} for {count} point.",
            "{name} took {box} for {count} points.",
            points,
            name=name,
            box=box,
        )
    return yours if mover.is_you else theirs


def what_next(state: YachtState) -> str:
    if not state.dice:
        return _("Roll the dice.")
    if state.is_joker:
        return _joker_rule(state)
    if state.unbeatable_box is Box.YACHT:
        return _("Five alike. Take it?")
    if state.unbeatable_box:
        return _("Five in a row. Take it?")
    if not state.rolls_left:
        return _("No rolls left: take a box.")
    if not state.can_roll:
        return _("Take a box, or release a die.")
    return _("Hold dice and roll again, or take a box.")


def _joker_rule(state: YachtState) -> str:
    box, points = next(iter(state.previews.items()))
    if box not in UPPER_BOXES:
        return _("A joker: take any empty lower box.")
    if points:
        return _("A joker: it can go only in {box}.", box=box_name(box))
    return _("A joker: only an upper box is left, for 0.")
