"""Yacht: a turn for each box of the score sheet."""

from dicegames.rules.yacht.boxes import UPPER_BOXES, Box, Rule, read_box
from dicegames.rules.yacht.sheet import Entry, Sheet
from dicegames.rules.yacht.state import YACHT, Hold, Score, YachtState
from dicegames.rules.yacht.variants import VARIANTS, Variant, read_variant, score

__all__ = [
    "UPPER_BOXES",
    "VARIANTS",
    "YACHT",
    "Box",
    "Entry",
    "Hold",
    "Rule",
    "Score",
    "Sheet",
    "Variant",
    "YachtState",
    "read_box",
    "read_variant",
    "score",
]
