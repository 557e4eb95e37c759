"""Fill a data folder with finished games, for benchmarks and screenshots."""

import argparse
import sqlite3
import sys
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from dicegames.match import Level, Match, Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage import games
from dicegames.storage.backlog import Findings
from dicegames.storage.store import Store
from dicegames.strategy.coaches import COACHES

DIFFERENT_GAMES = 60
"""Only so many are really played. A longer history repeats them."""
SECONDS_APART = 5 * 3600

YOU, ADA, KENJI = Player(), Player("Ada"), Player("Kenji")
CASUAL, SKILLED, MASTER = (Player(level=level) for level in Level)
TABLES: list[tuple[Any, str, tuple[Player, ...]]] = [
    (YACHT, "normal", (YOU,)),
    (YACHT, "normal", (YOU, MASTER)),
    (SHIP, "5", (YOU, MASTER, CASUAL)),
    (YACHT, "hard", (YOU, CASUAL)),
    (YACHT, "normal", (ADA, YOU, SKILLED)),
    (SHIP, "3", (ADA, KENJI, YOU, SKILLED)),
    (YACHT, "hard", (KENJI, YOU)),
]


def fill(folder: Path, count: int) -> None:
    """Add `count` finished games, the last of them just now."""
    samples = [_play(number) for number in range(min(count, DIFFERENT_GAMES))]
    if not Store(folder).change(_add_copies, samples, count):
        sys.exit(f"{folder} cannot be written")


def _add_copies(connection: sqlite3.Connection, samples: list[Match[Any]], count: int) -> bool:
    chance, now = Random(), time.time()
    findings = list(map(Findings.of, samples))
    for number in range(count):
        sample, played_at = number % len(samples), now - (count - 1 - number) * SECONDS_APART
        match = replace(samples[sample], id=chance.randbytes(16).hex(), seed=chance.getrandbits(63))
        games.add(connection, match, played_at, played_at)
        (latest,) = connection.execute("SELECT max(number) FROM games").fetchone()
        findings[sample].store(connection, latest)
    return True


def _play(number: int) -> Match[Any]:
    game, variant, players = TABLES[number % len(TABLES)]
    match = replace(Match.new(game, players, variant, seed=number), seed_given=False)
    while not match.state.over:
        match = COACHES[match.game.id].play(match, match.player.level or Level.SKILLED)
    return match


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("count", type=int)
    arguments = parser.parse_args()
    fill(arguments.folder, arguments.count)
