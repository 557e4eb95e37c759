"""Quick ways to get games into a store, and to look behind its back."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from dicegames.match import Level, Match, Player
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT, Hold, Score
from dicegames.storage.backlog import Backlog
from dicegames.storage.store import Store
from tests.support.positions import BOXES

FORMATS = Path(__file__).with_name("formats")
YOU, ADA, BO = Player(), Player("Ada"), Player("Bo")
MASTER, CASUAL = Player(level=Level.MASTER), Player(level=Level.CASUAL)


def opened(folder):
    store = Store(folder)
    store.finish_repairs()
    return store


def work_off_backlog(store):
    backlog = Backlog()
    while backlog.work(store):
        pass


def new_game(game=YACHT, players=(YOU, MASTER), variant=None, seed=1):
    """A game that counts as ranked, although its dice are known."""
    return replace(Match.new(game, players, variant, seed), seed_given=False)


def step(match):
    """One more move, with little thought."""
    state = match.state
    if match.game is YACHT and state.rolls_used == 2:
        return match.play(Score(state.sheet.empty[0]))
    if match.game is YACHT and state.dice and not state.held:
        return match.play(Hold(frozenset({0, 3})))
    return match.play(match.next_roll())


def play(store, match, moves=None):
    """Save so many more moves, or all that are left."""
    end = None if moves is None else len(match.moves) + moves
    while not match.state.over and len(match.moves) != end:
        match = step(match)
        store.save(match)
    return match


def begin(store, game=YACHT, moves=5):
    match = new_game(game)
    store.save(match)
    return play(store, match, moves)


def yacht_game(*seats, variant="normal"):
    """A finished game of (player, dice), in which each seat rolls the same dice in every turn.

    "11246" totals 28, "11256" 30, "11266" 32, and "66666" 140.
    """
    log = [line for box in BOXES for _, dice in seats for line in (f"roll {dice}", f"score {box}")]
    return new_game(YACHT, [player for player, _ in seats], variant).replay(log)


def ship_game(players, winner):
    """A finished match in which one seat has the best cargo in every round."""
    match = new_game(SHIP, players, "3")
    while not match.state.over:
        match = match.replay(["roll 65466" if match.state.seat == winner else "roll 65411", "keep"])
    return match


def stored(store, match):
    """Start a game, and save it at its last move."""
    store.save(replace(match, states=match.states[:1], moves=()))
    store.save(match)
    return match


def troubles(store):
    return [notice.kind for notice in store.take_notices()]


def tamper(file, sql, *parameters):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(sql, parameters).fetchall()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def format_1_with_a_live_log(file, *statements):
    """Change a file of format 1, and leave its folder as a kill would have."""
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        for statement in statements:
            connection.execute(statement)
        left = contents(file.parent)
    assert left[file.name + "-wal"]
    for name, data in left.items():
        file.with_name(name).write_bytes(data)


def released_export(number):
    """Before format 3 there were no codes. Its file has the same games, and more."""

    def read(number):
        lines = (FORMATS / f"format-{number}.jsonl").read_text(encoding="utf-8").splitlines()
        return list(map(json.loads, lines))

    codes = {game["id"]: game["challenge"] for game in read(3)}
    return [{**game, "challenge": codes[game["id"]]} for game in read(number)]
