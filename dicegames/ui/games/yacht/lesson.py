"""How Yacht is taught: a scripted turn, and a few notes in the first real game."""

from dicegames.i18n import Lazy, _, lazy
from dicegames.match import Match, Player
from dicegames.rules.yacht import YACHT, Box, YachtState
from dicegames.ui.games.yacht.sheet import box_control
from dicegames.ui.input.keymap import Keymap, key_label
from dicegames.ui.table.lesson import Step
from dicegames.ui.table.tips import Note, Tip
from dicegames.ui.widgets.speech import Side

_SEED = 83945
"""It rolls 5 6 5 4 2, then a third 5, and then two 6s."""


def _hold_the_fives() -> str:
    if Keymap.pad:
        return _(
            "Two 5s are a start. Go to each, and press {key} to hold it.", key=key_label("enter")
        )
    return _(
        "Two 5s are a start. Click them to hold them, or press {first} and {second}.",
        first=key_label("1"),
        second=key_label("3"),
    )


def _how_to_hold() -> str:
    if Keymap.pad:
        return _(
            "Go to a die that you want to keep, and press {key}. Then roll the others.",
            key=key_label("enter"),
        )
    return _("Click the dice that you want to keep, then roll the others.")


STEPS = (
    Step(
        Note(
            lazy(
                "A turn has up to three rolls. Click Roll, or press {key}.",
                key=Lazy(key_label, "space"),
            ),
            Side.DOWN,
        ),
        ["roll"],
    ),
    Step(
        Note(Lazy(_hold_the_fives), Side.UP),
        ["die 1", "die 3"],
    ),
    Step(Note(lazy("Held dice stay as they are. Roll the other three."), Side.DOWN), ["roll"]),
    Step(Note(lazy("Another 5! Hold that one too."), Side.UP), ["die 4"]),
    Step(Note(lazy("One roll is left. Use it."), Side.DOWN), ["roll"]),
    Step(
        Note(
            lazy(
                "Three and two alike: a Full House! Click its box, "
                "or press {first} and then {second}.",
                first=Lazy(key_label, "tab"),
                second=Lazy(key_label, "enter"),
            ),
            Side.RIGHT,
        ),
        [box_control(Box.FULL_HOUSE)],
    ),
)
THE_REST = lazy(
    "In every turn you must fill one empty box, even with a 0, and no box is used twice. When the "
    "sheet is full, the highest total wins. Press {key} at any time to see how each box scores.",
    key=Lazy(key_label, "g"),
)

TIPS: tuple[Tip[YachtState], ...] = (
    Tip(
        "yacht hold",
        Note(Lazy(_how_to_hold), Side.UP),
        lambda state: state.can_hold,
    ),
    Tip(
        "yacht box",
        Note(lazy("To end your turn, take a box. Each shows what it would pay."), Side.RIGHT),
        lambda state: True,
    ),
    Tip(
        "yacht star",
        Note(lazy("The star pays most now, but its box may pay more later."), Side.RIGHT),
        lambda state: bool(state.starred and state.round and not state.rolls_left),
    ),
)


def match() -> Match[YachtState]:
    return Match.new(YACHT, [Player()], seed=_SEED)
