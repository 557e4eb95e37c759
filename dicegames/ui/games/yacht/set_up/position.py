"""The position that is being set up, and how it is kept between visits."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from dicegames.rules.checks import whole_number
from dicegames.rules.dice import five_dice
from dicegames.rules.yacht import VARIANTS, YACHT, Score, Sheet, Variant, YachtState
from dicegames.storage.errors import DECODING_ERRORS
from dicegames.strategy.yacht import YachtChoice, read_sheet
from dicegames.strategy.yacht.ranking import places_to_hold

FIRST = replace(YACHT.start(1, YACHT.default_variant), dice=(2, 3, 3, 4, 6), rolls_used=1)


def with_sheet(state: YachtState, sheet: Sheet) -> YachtState:
    used = min(state.rolls_used, sheet.variant.rolls)
    return replace(state, sheets=(sheet,), turns_played=len(sheet.filled), rolls_used=used)


def change_variant(sheets: Sequence[Sheet], variant: Variant) -> tuple[Sheet, list[Sheet]]:
    """The sheet to go on with, and those with other boxes, which are put by and not lost."""
    alike = (sheet for sheet in sheets if sheet.variant.boxes == variant.boxes)
    others = [sheet for sheet in sheets if sheet.variant.boxes != variant.boxes]
    return replace(next(alike, Sheet.of(variant)), variant=variant), others


def with_rolls_left(state: YachtState, rolls_left: int) -> YachtState:
    return replace(state, rolls_used=state.variant.rolls - rolls_left)


def with_face(state: YachtState, place: int, face: int) -> YachtState:
    return replace(state, dice=(*state.dice[:place], face, *state.dice[place + 1 :]))


def after(state: YachtState, move: YachtChoice) -> tuple[YachtState, int]:
    """The position that waits for the next real roll, and the first die to enter."""
    if isinstance(move, Score):
        return replace(state.play(move), dice=state.dice, rolls_used=1), 0
    held = places_to_hold(state, move)
    rolled = [face for place, face in enumerate(state.dice) if place not in held]
    return replace(state, dice=(*move.faces, *rolled), rolls_used=state.rolls_used + 1), len(held)


def to_json(state: YachtState, put_by: Sequence[Sheet]) -> dict[str, Any]:
    return _sheet_to_json(state.sheet) | {
        "dice": state.dice,
        "rolls_used": state.rolls_used,
        "put_by": list(map(_sheet_to_json, put_by)),
    }


def from_json(stored: Any) -> tuple[YachtState, list[Sheet]]:
    """Nothing, or nonsense, gives the first position."""
    try:
        sheet = _sheet_from_json(stored)
        used = whole_number("rolls", stored["rolls_used"], range(1, sheet.variant.rolls + 1))
        state = replace(FIRST, dice=five_dice(stored["dice"]), rolls_used=used)
        return with_sheet(state, sheet), list(map(_sheet_from_json, stored.get("put_by", ())))
    except DECODING_ERRORS:
        return FIRST, []


def _sheet_to_json(sheet: Sheet) -> dict[str, Any]:
    return {"difficulty": sheet.variant.id, "sheet": sheet.filled, "extra": sheet.extra}


def _sheet_from_json(stored: Any) -> Sheet:
    sheet = read_sheet(VARIANTS[stored["difficulty"]], stored["sheet"])
    return replace(sheet, extra=int(stored.get("extra", 0)))
