"""The position that is being set up, and how it is kept between visits."""

from dataclasses import replace
from typing import Any

from dicegames.rules.checks import whole_number
from dicegames.rules.dice import five_dice
from dicegames.rules.yacht import Difficulty, Score, Sheet, YachtState
from dicegames.storage.errors import DECODING_ERRORS
from dicegames.strategy.yacht import YachtChoice, read_sheet
from dicegames.strategy.yacht.ranking import places_to_hold

FIRST = YachtState(Difficulty.NORMAL, (Sheet(),), dice=(2, 3, 3, 4, 6), rolls_used=1)


def with_sheet(state: YachtState, sheet: Sheet) -> YachtState:
    return replace(state, sheets=(sheet,), turns_played=len(sheet.filled))


def with_difficulty(state: YachtState, difficulty: Difficulty) -> YachtState:
    return replace(state, difficulty=difficulty, rolls_used=min(state.rolls_used, difficulty.rolls))


def with_rolls_left(state: YachtState, rolls_left: int) -> YachtState:
    return replace(state, rolls_used=state.difficulty.rolls - rolls_left)


def with_face(state: YachtState, place: int, face: int) -> YachtState:
    return replace(state, dice=(*state.dice[:place], face, *state.dice[place + 1 :]))


def after(state: YachtState, move: YachtChoice) -> tuple[YachtState, int]:
    """The position that waits for the next real roll, and the first die to enter."""
    if isinstance(move, Score):
        return replace(state.play(move), dice=state.dice, rolls_used=1), 0
    held = places_to_hold(state, move)
    rolled = [face for place, face in enumerate(state.dice) if place not in held]
    return replace(state, dice=(*move.faces, *rolled), rolls_used=state.rolls_used + 1), len(held)


def to_json(state: YachtState) -> dict[str, Any]:
    return {
        "difficulty": state.difficulty,
        "sheet": state.sheet.filled,
        "dice": state.dice,
        "rolls_used": state.rolls_used,
    }


def from_json(stored: Any) -> YachtState:
    """Nothing, or nonsense, gives the first position."""
    try:
        difficulty = Difficulty(stored["difficulty"])
        used = whole_number("rolls", stored["rolls_used"], range(1, difficulty.rolls + 1))
        state = replace(
            FIRST, difficulty=difficulty, dice=five_dice(stored["dice"]), rolls_used=used
        )
        return with_sheet(state, read_sheet(stored["sheet"]))
    except DECODING_ERRORS:
        return FIRST
