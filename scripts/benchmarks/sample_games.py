"""Fill a data folder with finished games, for benchmarks and screenshots."""

import argparse
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from dicegames.match import Level, Match, Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage.files import open_for_writing
from dicegames.storage.games import Snapshot, add_game
from dicegames.storage.schema import FILE_NAME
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
    names, now = Random(), time.time()
    with closing(open_for_writing(folder / FILE_NAME)) as connection, connection:
        connection.execute("BEGIN IMMEDIATE")
        for number in range(count):
            sample = samples[number % len(samples)]
            match_id = names.randbytes(16).hex()
            copy = Snapshot(
                match=replace(sample.match, id=match_id),
                played_at=now - (count - 1 - number) * SECONDS_APART,
                results=[result | {"match_id": match_id} for result in sample.results],
                faces=sample.faces,
            )
            add_game(connection, copy)


def _play(number: int) -> Snapshot:
    game, variant, players = TABLES[number % len(TABLES)]
    match = replace(Match.new(game, players, variant, seed=number), seed_given=False)
    while not match.state.over:
        match = COACHES[match.game.id].play(match, match.player.level or Level.SKILLED)
    return Snapshot.of(match, played_at=0)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("count", type=int)
    arguments = parser.parse_args()
    fill(arguments.folder, arguments.count)
