"""What is wrong with a challenge's code, in words, for the command line and the window alike."""

from dicegames.i18n import _
from dicegames.same_dice.codes import LONGEST_TEXT, Fault


def explain(fault: Fault) -> str:
    match fault:
        case Fault.NO_CODE:
            return _("There is no code in that. A code begins with YACHT and ends with LUCK.")
        case Fault.CUT:
            return _("Part of the code is cut off. Copy all of it, from YACHT to LUCK.")
        case Fault.MISTYPED:
            return _("The code is mistyped: a character is wrong, missing or extra.")
        case Fault.IMPOSSIBLE:
            return _("The code has been altered: its game breaks the rules.")
        case Fault.NEWER:
            return _("The code is from a newer version of Dice Games. Update the game to use it.")
        case Fault.TOO_LONG:
            return _("That is too long. The limit is {limit} characters.", limit=LONGEST_TEXT)
