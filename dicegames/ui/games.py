"""How each game presents itself outside its own table."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dicegames.i18n import _, ngettext
from dicegames.rules.dice import Dice
from dicegames.rules.game import Game
from dicegames.rules.ship import SHIP, ShipState
from dicegames.rules.yacht import TURNS, YACHT, Difficulty, YachtState
from dicegames.ui.words import dotted


class Description(NamedTuple):
    title: Callable[[], str]
    tagline: Callable[[], str]
    cover: Dice
    """The roll on its card in the menu."""
    variant: Callable[[str], str]
    option: Callable[[str], str]
    """A variant, as the menu offers it."""
    progress: Callable[[Any], str]
    """How far a state has come."""


def _difficulty(variant: str) -> str:
    return _("Normal") if variant == Difficulty.NORMAL else _("Hard")


def _difficulty_and_rolls(variant: str) -> str:
    rolls = ngettext("{count} roll", "{count} rolls", Difficulty(variant).rolls)
    return dotted(_difficulty(variant), rolls)


def _rounds(variant: str) -> str:
    return ngettext("{count} round", "{count} rounds", int(variant))


def _yacht_progress(state: YachtState) -> str:
    return _("Turn {turn} of {turns}", turn=min(state.round + 1, TURNS), turns=TURNS)


def round_name(state: ShipState, index: int) -> str:
    if index >= state.length:
        return _("Play-off {number}", number=index - state.length + 1)
    return _("Round {round} of {rounds}", round=index + 1, rounds=state.length)


_DESCRIPTIONS = {
    YACHT.id: Description(
        title=lambda: _("Yacht"),
        tagline=lambda: _("Twelve boxes, twelve turns. Make every box count."),
        cover=(5, 5, 5, 5, 5),
        variant=_difficulty,
        option=_difficulty_and_rolls,
        progress=_yacht_progress,
    ),
    SHIP.id: Description(
        title=lambda: _("Ship, Captain and Crew"),
        tagline=lambda: _("Find a 6, a 5 and a 4, then gamble on your cargo."),
        cover=(6, 5, 4, 6, 3),
        variant=_rounds,
        option=_rounds,
        progress=lambda state: round_name(state, len(state.rounds) - 1),
    ),
}


def describe(game: Game[Any]) -> Description:
    return _DESCRIPTIONS[game.id]


def full_title(game: Game[Any], variant: str) -> str:
    return dotted(describe(game).title(), describe(game).variant(variant))
