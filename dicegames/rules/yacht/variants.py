"""The ways to play Yacht. Each is only data, from which the rules, solver and screens follow."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from dicegames.rules.dice import five_dice
from dicegames.rules.yacht.boxes import UPPER_BOXES, Box, Rule, read_box


@dataclass(frozen=True, eq=False, repr=False)
class Variant:
    """The boxes of a sheet, and the rolls of a turn."""

    id: str
    boxes: Mapping[Box, Rule]
    """In the order of the sheet, which begins with the upper boxes."""
    rolls: int = 3
    bonus: int = 35
    bonus_threshold: int = 63
    joker_bonus: int = 0
    """If set, five alike is a joker once the Yacht box is filled, and earns this if that scored."""

    def __repr__(self) -> str:
        return self.id

    def __reduce__(self) -> tuple[object, ...]:
        """There is only one of each, even in a copy of a game."""
        return read_variant, (self.id,)

    @property
    def turns(self) -> int:
        return len(self.boxes)


_UPPER = {box: Rule(face=face) for face, box in enumerate(UPPER_BOXES, 1)}
_TWELVE_BOXES = _UPPER | {
    Box.CHOICE: Rule(),
    Box.FOUR_OF_A_KIND: Rule(alike=(4,)),
    Box.FULL_HOUSE: Rule(alike=(3, 2)),
    Box.SMALL_STRAIGHT: Rule(run=4, points=15),
    Box.LARGE_STRAIGHT: Rule(run=5, points=30),
    Box.YACHT: Rule(alike=(5,), points=50),
}
_THIRTEEN_BOXES = _UPPER | {
    Box.THREE_OF_A_KIND: Rule(alike=(3,)),
    Box.FOUR_OF_A_KIND: Rule(alike=(4,)),
    Box.FULL_HOUSE: Rule(alike=(3, 2), points=25),
    Box.SMALL_STRAIGHT: Rule(run=4, points=30),
    Box.LARGE_STRAIGHT: Rule(run=5, points=40),
    Box.YACHT: Rule(alike=(5,), points=50),
    Box.CHOICE: Rule(),
}

# A challenge's code has a variant's place in this list, so add any new one at the end.
VARIANTS = {
    variant.id: variant
    for variant in (
        Variant("normal", _TWELVE_BOXES),
        Variant("hard", _TWELVE_BOXES, rolls=2),
        Variant("classic", _THIRTEEN_BOXES, joker_bonus=100),
    )
}


def read_variant(name: str) -> Variant:
    if not (isinstance(name, str) and name in VARIANTS):
        raise ValueError(f"difficulty must be one of {', '.join(VARIANTS)}, not {name!r}")
    return VARIANTS[name]


def score(box: Box, dice: Iterable[int], difficulty: str | None = None) -> int:
    """The points that five dice are worth in a box: by default, on the first sheet that has it."""
    variants = VARIANTS.values() if difficulty is None else [read_variant(difficulty)]
    rules = {name: rule for each in reversed(variants) for name, rule in each.boxes.items()}
    return rules[read_box(box, rules)].score(five_dice(dice))
