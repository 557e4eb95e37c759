"""Time decisions and reviews, in games that are new each time."""

import gc
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from dicegames.match import Level, Match, Player
from dicegames.rules.game import Game
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.strategy import chances, review, yacht
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.ship import winning as ship_winning
from dicegames.strategy.yacht import outlook, ranking, table, turn, winning
from tests.support.driver import Driver, use_dummy_drivers

TABLES: dict[str, tuple[Game[Any], str, int]] = {
    "Yacht, solo": (YACHT, "normal", 1),
    "Yacht, 2 players": (YACHT, "normal", 2),
    "Yacht, 4 players": (YACHT, "normal", 4),
    "Yacht, 13 boxes, solo": (YACHT, "classic", 1),
    "Yacht, 13 boxes, 4 players": (YACHT, "classic", 4),
    "Ship, 2 players": (SHIP, "7", 2),
    "Ship, 6 players": (SHIP, "7", 6),
}


def forget_positions() -> None:
    """Drop all that is known of particular positions."""
    for module in (outlook, ranking, table, turn, winning, ship_winning, review):
        for function in vars(module).values():
            if hasattr(function, "cache_clear") and function.cache_parameters()["maxsize"]:
                function.cache_clear()


def _cold_milliseconds(work: Callable[[], object]) -> float:
    forget_positions()
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def _new_game(game: Game[Any], variant: str, seats: int) -> Match[Any]:
    match = Match.new(game, [Player(), *[Player(level=Level.CASUAL)] * (seats - 1)], variant)
    while not match.state.over:
        match = COACHES[game.id].play(match, Level.CASUAL)
    return match


def decisions() -> dict[str, list[float]]:
    """The first decision of each turn, with nothing prepared. The later ones only look it up."""
    times = defaultdict(list)
    for name, setup in TABLES.items():
        states = [s for _ in range(10) for s in _new_game(*setup).states if s.rolls_used == 1]
        gc.freeze()  # As the game does, so that no collection searches all these games.
        for state in states:
            times[f"of_moves, {name}"].append(_cold_milliseconds(partial(chances.of_moves, state)))
            if setup == TABLES["Yacht, solo"]:
                position = ("normal", state.sheet.filled, state.dice, state.rolls_left)
                times["Yacht advise"].append(_cold_milliseconds(partial(yacht.advise, *position)))
    return times


def reviews(folder: Path) -> dict[str, list[float]]:
    """From a click on a stored game to the first frame of its results."""
    use_dummy_drivers()
    times = defaultdict(list)
    with closing(Driver(folder, reduced_motion=True)) as game:
        game.click("records", "tab games")
        for name, setup in TABLES.items():
            for _ in range(10):
                game.keep(_new_game(*setup))
                game.click("tab games")
                game.idle()
                times[f"review, {name}"].append(_cold_milliseconds(partial(game.click, "game 0")))
                game.press("esc")
    return times
