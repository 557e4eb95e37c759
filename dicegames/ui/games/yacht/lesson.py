"""How Yacht is taught: a scripted turn, and a few notes in the first real game."""

from dicegames.i18n import Lazy, lazy
from dicegames.match import Match, Player
from dicegames.rules.yacht import YACHT, Box, YachtState
from dicegames.ui.games.yacht.sheet import box_control
from dicegames.ui.input.keymap import key_label
from dicegames.ui.table.lesson import Step
from dicegames.ui.table.tips import Note, Tip, by_device
from dicegames.ui.widgets.speech import Side

_SEED = 83945
"""It rolls 5 6 5 4 2, then a third 5, and then two 6s."""

_SPACE, _TAB, _ENTER = (Lazy(key_label, key) for key in ("space", "tab", "enter"))

_ROLL = by_device(
    lazy("A turn has up to three rolls. Click Roll, or press {key}.", key=_SPACE),
    lazy("A turn has up to three rolls. Press {key} to roll.", key=_SPACE),
)
_HOLD_THE_FIVES = by_device(
    lazy(
        "Two 5s are a start. Click them to hold them, or press {first} and {second}.",
        first=Lazy(key_label, "1"),
        second=Lazy(key_label, "3"),
    ),
    lazy("Two 5s are a start. Go to each, and press {key} to hold it.", key=_ENTER),
)
_TAKE_THE_BOX = by_device(
    lazy(
        "Three and two alike: a Full House! Click its box, or press {first} and then {second}.",
        first=_TAB,
        second=_ENTER,
    ),
    lazy("Three and two alike: a Full House! Go to its box, and press {key}.", key=_ENTER),
)
_HOW_TO_HOLD = by_device(
    lazy("Click the dice that you want to keep, then roll the others."),
    lazy("Go to a die that you want to keep, and press {key}. Then roll the others.", key=_ENTER),
)

STEPS = (
    Step(Note(_ROLL, Side.DOWN), ["roll"]),
    Step(Note(_HOLD_THE_FIVES, Side.UP), ["die 1", "die 3"]),
    Step(Note(lazy("Held dice stay as they are. Roll the other three."), Side.DOWN), ["roll"]),
    Step(Note(lazy("Another 5! Hold that one too."), Side.UP), ["die 4"]),
    Step(Note(lazy("One roll is left. Use it."), Side.DOWN), ["roll"]),
    Step(Note(_TAKE_THE_BOX, Side.RIGHT), [box_control(Box.FULL_HOUSE)]),
)
THE_REST = lazy(
    "In every turn you must fill one empty box, even with a 0, and no box is used twice. When the "
    "sheet is full, the highest total wins. Press {key} at any time to see how each box scores.",
    key=Lazy(key_label, "g"),
)

TIPS: tuple[Tip[YachtState], ...] = (
    Tip(
        "yacht hold",
        Note(_HOW_TO_HOLD, Side.UP),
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
