"""The medals that are Yacht's own."""

from dicegames.match import Match
from dicegames.rules.yacht import Box, YachtState

HIGH_TIDE = 250
WHISKER = 3


def feats(match: Match[YachtState], seat: int) -> dict[str, bool]:
    sheet, scores = match.state.sheets[seat], match.state.scores
    first_rolls = (s.dice for s in match.states if s.seat == seat and s.rolls_used == 1)
    others = scores[:seat] + scores[seat + 1 :]
    is_a_fair_match = bool(others) and seat not in match.hinted
    return {
        "yacht": bool(sheet[Box.YACHT]),
        "from-the-cup": any(len(set(dice)) == 1 for dice in first_rolls),
        "bonus": sheet.bonus > 0,
        "hard-bonus": sheet.bonus > 0 and sheet.variant.id == "hard",
        "clean-sheet": all(sheet.points),
        "high-tide": sheet.total >= HIGH_TIDE and not sheet.variant.joker_bonus,
        "joker": sheet.extra > 0,
        "whisker": is_a_fair_match and 0 < sheet.total - max(others) <= WHISKER,
    }
