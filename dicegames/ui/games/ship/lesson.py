"""How Ship, Captain and Crew is taught: a scripted turn, and notes in the first real match."""

from dicegames.i18n import Lazy, lazy
from dicegames.match import Level, Match, Player
from dicegames.rules.ship import SHIP, ShipState
from dicegames.ui.input.keymap import key_label
from dicegames.ui.table.lesson import Step
from dicegames.ui.table.tips import Note, Tip, by_device
from dicegames.ui.widgets.speech import Side

_SEED = 854
"""It rolls a 6 and a 4 but no 5, and then a 5, a 4 and a cargo of 9."""

_SPACE = Lazy(key_label, "space")
_ROLL = by_device(
    lazy("You have three rolls to find a 6, a 5 and a 4. Click Roll, or press {key}.", key=_SPACE),
    lazy("You have three rolls to find a 6, a 5 and a 4. Press {key} to roll.", key=_SPACE),
)

STEPS = (
    Step(Note(_ROLL, Side.DOWN), ["roll"]),
    Step(
        Note(
            lazy(
                "The 6 is your ship. The 4 came too early: the captain, a 5, is next. Roll again."
            ),
            Side.DOWN,
        ),
        ["roll"],
    ),
    Step(
        Note(
            lazy("All aboard! The other two dice are your cargo. 9 is a good one, so keep it."),
            Side.DOWN,
        ),
        ["keep"],
    ),
)
THE_REST = lazy(
    "A poor cargo can be rolled again while rolls remain. Without ship, captain and crew there is "
    "no cargo at all. The largest cargo wins the round, and the most rounds win the match."
)

TIPS: tuple[Tip[ShipState], ...] = (
    Tip(
        "ship order",
        Note(
            lazy("First a 6, then a 5, then a 4. Each is set aside for you. Roll again."), Side.DOWN
        ),
        lambda state: not state.can_keep,
    ),
    Tip(
        "ship cargo",
        Note(
            lazy("These two are your cargo: the largest wins the round. Keep it, or roll both."),
            Side.DOWN,
        ),
        lambda state: state.can_keep,
    ),
)


def match() -> Match[ShipState]:
    return Match.new(SHIP, [Player(), Player(level=Level.CASUAL)], seed=_SEED)
