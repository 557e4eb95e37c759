"""What the players, boxes and moves are called, in the current language."""

from collections.abc import Iterable, Sequence

from dicegames import i18n
from dicegames.i18n import _, ngettext
from dicegames.match import Level, Player
from dicegames.rules.yacht import BONUS, BONUS_THRESHOLD, UPPER_BOXES, Box
from dicegames.ui.graphics import text


def level_name(level: Level) -> str:
    names = {Level.CASUAL: _("Casual"), Level.SKILLED: _("Skilled"), Level.MASTER: _("Master")}
    return names[level]


def is_you(player: Player) -> bool:
    """Whether a player is addressed as "you"."""
    return player == Player()


def player_name(player: Player) -> str:
    if player.level:
        return level_name(player.level)
    if player.name:
        return player.name
    return _("You") if is_you(player) else _("Player {number}", number=player.number)


def seat_names(players: Sequence[Player]) -> list[str]:
    """A name for each seat. Computer players of one level are numbered."""
    levels = [player.level for player in players]
    return [
        _("{level} {number}", level=player_name(player), number=levels[: seat + 1].count(level))
        if level and levels.count(level) > 1
        else player_name(player)
        for seat, (player, level) in enumerate(zip(players, levels, strict=True))
    ]


def brief(name: str, ems: int = 8) -> str:
    """A name that is short enough to go into a sentence."""
    em = 17
    return text.shorten(name, em, False, i18n.language(), ems * em)


def sentences(first: str, second: str) -> str:
    # Translators: two whole sentences in a row. Drop the space if your language has none there.
    return (
        _("{first} {second}", first=first, second=second) if first and second else first or second
    )


def dotted(*parts: str) -> str:
    """Labels that stand side by side."""
    return " · ".join(filter(None, parts))


def faces(dice: Iterable[int]) -> str:
    return i18n.comma_list(map(i18n.number, dice))


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def box_name(box: Box) -> str:
    return {
        Box.ACES: _("Aces"),
        Box.TWOS: _("Twos"),
        Box.THREES: _("Threes"),
        Box.FOURS: _("Fours"),
        Box.FIVES: _("Fives"),
        Box.SIXES: _("Sixes"),
        Box.CHOICE: _("Choice"),
        Box.FOUR_OF_A_KIND: _("Four of a Kind"),
        Box.FULL_HOUSE: _("Full House"),
        Box.SMALL_STRAIGHT: _("Small Straight"),
        Box.LARGE_STRAIGHT: _("Large Straight"),
        Box.YACHT: i18n.pgettext("box", "Yacht"),
    }[box]


def box_rule(box: Box) -> str:
    if box in UPPER_BOXES:
        return _("Sum of the {face}s", face=UPPER_BOXES.index(box) + 1)
    return {
        Box.CHOICE: _("Sum of all dice"),
        Box.FOUR_OF_A_KIND: _("4 alike: sum of all dice"),
        Box.FULL_HOUSE: _("3 alike + 2 alike: sum of all dice"),
        Box.SMALL_STRAIGHT: _("4 in a row: 15"),
        Box.LARGE_STRAIGHT: _("5 in a row: 30"),
        Box.YACHT: _("5 alike: 50"),
    }[box]


def bonus_rule() -> str:
    return _("{bonus} when the six above reach {target}", bonus=BONUS, target=BONUS_THRESHOLD)
