"""What players are called, and how words are joined, in the current language."""

from collections.abc import Iterable
from datetime import datetime

from dicegames import i18n
from dicegames.i18n import _, ngettext
from dicegames.match import GUEST, Player
from dicegames.same_dice import daily
from dicegames.ui.render import text, theme
from dicegames.ui.widgets.crew import CREW

NOTHING = "–"
"""In place of a figure that there is not."""
_EMS_IN_A_SENTENCE = 12


def is_you(player: Player) -> bool:
    """Whether a player is addressed as "you"."""
    return player == Player()


def player_name(player: Player) -> str:
    if player.level:
        return CREW[player.level].name(player.number)
    if player.name:
        return player.name
    if player == GUEST:
        # Translators: a person in a past game who has since been removed.
        return _("Guest")
    return _("You") if is_you(player) else _("Player {number}", number=player.number)


def friend(player: Player) -> Player:
    """Whoever sent a game. Without a name they would be "You"."""
    return Player(_("Friend")) if is_you(player) else player


def short_name(name: str, ems: int = _EMS_IN_A_SENTENCE) -> str:
    """A name that is short enough to go into a sentence."""
    em = round(theme.BODY.size)
    return text.shorten(name, em, "regular", i18n.language(), ems * em)


def short_player_name(player: Player, ems: int = _EMS_IN_A_SENTENCE) -> str:
    return short_name(player_name(player), ems)


def whose(player: Player, ems: int) -> str:
    """A label for a person's figures. Those of "You" need none."""
    return "" if is_you(player) else short_player_name(player, ems)


def sentences(first: str, second: str) -> str:
    if not (first and second):
        return first or second
    # Translators: two whole sentences in a row. Drop the space if your language has none there.
    return _("{first} {second}", first=first, second=second)


def dotted(*parts: str) -> str:
    """Labels that stand side by side."""
    return " · ".join(filter(None, parts))


def games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count)


def streak(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days)


def occasion(game: daily.Game) -> str:
    """What a game is, if it is not an ordinary one."""
    if day := daily.day_played(game):
        return _("Dice of {date}", date=i18n.day(day))
    return _("Challenge") if game.occasion else ""


def labelled(label: str, value: str | int) -> str:
    return _("{label}: {value}", label=label, value=value)


def date(moment: datetime | None) -> str:
    return i18n.date(moment) if moment else NOTHING


def chance(share: float, places: int = 0, *, is_exact: bool = False) -> str:
    """Only an exact 0 or 1 reads as that. Anything else that rounds to it reads "<1%" or ">99%"."""
    least = 0.01 / 10**places
    if not (is_exact and share in (0, 1)):
        if share < least:
            return "<" + i18n.percent(least, places)
        if share > 1 - least:
            return ">" + i18n.percent(1 - least, places)
    return i18n.percent(share, places)


def two_chances(first: float, second: float, *, is_exact: bool) -> tuple[str, str]:
    """With a decimal place if they are close."""
    places = int(abs(first - second) < 0.03)
    return chance(first, places, is_exact=is_exact), chance(second, places, is_exact=is_exact)


def change_of_chance(change: float) -> str:
    size = round(abs(change), 3)
    return ("" if not size else "+" if change > 0 else "−") + i18n.exact_percent(size)


def faces(dice: Iterable[int]) -> str:
    return i18n.comma_list(map(i18n.number, dice))
