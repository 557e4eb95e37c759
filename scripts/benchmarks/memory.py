"""The part of the benchmark that watches memory through a long sitting.

It has a process of its own, which then holds little but the game.
"""

import gc
import sys
from mmap import PAGESIZE
from pathlib import Path
from random import Random

from dicegames.match import Level, Match, Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.table.table import Table
from tests.support.driver import Driver

PLAYERS = (Player(), Player(level=Level.MASTER))
ROUNDS, REPORT_EVERY = 200, 50


def report_at_a_table(game: Driver) -> None:
    game.resize((1280, 720))
    game.sit_at(Match.new(YACHT, PLAYERS))
    game.idle()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    print(round(pages * PAGESIZE / 2**20), end=" ")


def main() -> None:
    game, chance = Driver(Path(sys.argv[1])), Random(0)
    game.app.frames.new_canvas = Canvas  # The tests' own keeps more.
    game.idle()
    gc.freeze()  # As the launch does.
    for number in range(1, ROUNDS + 1):
        kind = (YACHT, SHIP)[number % 2]
        game.sit_at(Match.new(kind, PLAYERS, kind.variants[0]))
        game.settle(step=3)
        while isinstance(game.scene, Table):
            game.press(*(["tab", "enter"] if kind is YACHT and game.scene.shown.dice else ["r"]))
            game.settle(step=3)
        game.idle()
        if number % REPORT_EVERY == 0:
            report_at_a_table(game)
    print()
    for number in range(1, ROUNDS + 1):
        game.resize((chance.randint(1024, 2560), chance.randint(640, 1440)))
        if number % REPORT_EVERY == 0:
            report_at_a_table(game)
