"""A friend's column, beside the player's own."""

from dataclasses import replace

from dicegames.match import Match
from dicegames.rules.yacht import Score, YachtState
from dicegames.ui.games.yacht.sheet import Written


def beside(
    theirs: Match[YachtState], state: YachtState, latest: list[Written]
) -> tuple[YachtState, list[Written]]:
    """A solo game and its latest score, as a game of two.

    Their box tells of a turn's dice, so it shows only once the player can no longer undo that turn.
    """
    turns = state.round if state.dice or state.over else max(0, state.round - 1)
    sheet = next(each for each in theirs.states if each.round == turns).sheet
    written = [each._replace(totals_before=(*each.totals_before, sheet.total)) for each in latest]
    if turns:
        box = [move.box for move in theirs.moves if isinstance(move, Score)][turns - 1]
        written.append(Written(1, box, sheet[box] or 0, ()))
    return replace(state, sheets=(state.sheet, sheet), turns_played=2 * state.round), written
