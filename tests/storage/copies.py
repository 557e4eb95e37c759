"""Copies of the program that run as real processes, and report each move once it is saved."""

import multiprocessing
import os
import sqlite3
from contextlib import contextmanager
from itertools import count

from dicegames.rules.games import GAMES
from dicegames.rules.ship import SHIP
from dicegames.storage.store import ChangedElsewhereError, Store
from tests.storage.playing import new_game, step

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
PATIENCE = 60
"""Seconds, after which a silent process fails its test."""

context = multiprocessing.get_context("forkserver" if CAN_FORK else "spawn")
if CAN_FORK:
    context.set_forkserver_preload(["pytest", "dicegames.strategy.coaches", __name__])


@contextmanager
def running(program, *arguments):
    """Yields the pipe that the program reports to. On leaving, the program gets SIGKILL."""
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=program, args=(theirs, *arguments))
    process.start()
    theirs.close()
    try:
        yield ours
    finally:
        process.kill()
        process.join()


def reports(pipe):
    """What a program reports, until it ends."""
    try:
        while pipe.poll(PATIENCE):
            yield pipe.recv()
    except EOFError, BrokenPipeError:
        return
    raise TimeoutError("the process has gone silent")


def log_of(match):
    return [str(move) for move in match.moves]


def play_for_ever(pipe, folder, game_id):
    game = GAMES[game_id]
    pipe.send("opening")
    store = Store(folder)
    for seed in count():
        match = store.unfinished(game)
        if match is None:
            match = new_game(game, seed=seed)
            store.save(match)
        while not match.state.over:
            match = step(match)
            store.save(match)
            pipe.send((match.id, log_of(match)))


def open_and_die(pipe, folder, statements):
    """End at once, with nothing tidied, before the given number of SQL statements have run."""
    connect, run = sqlite3.connect, count(1)

    def dying(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA cache_size = 1")  # So that a transaction reaches the file.
        connection.set_trace_callback(lambda _sql: next(run) == statements and os._exit(1))
        return connection

    sqlite3.connect = dying
    Store(folder)
    pipe.send("opened")


def play_own_games(pipe, folder, starting_line, game_id, games):
    starting_line.wait(PATIENCE)
    store = Store(folder)
    for seed in range(games):
        match = new_game(GAMES[game_id], seed=seed)
        store.save(match)
        while not match.state.over:
            match = step(match)
            store.save(match)
        pipe.send((match.id, log_of(match)))


def race_through_one_game(pipe, folder, starting_line, rolls_by_seat):
    """Both copies try every move of one Ship match at the same moment, each with its own dice."""
    store = Store(folder)
    match = store.unfinished(SHIP)
    while not match.state.over:
        starting_line.wait(PATIENCE)
        try:
            attempt = match.replay([rolls_by_seat[match.state.seat]])
            store.save(attempt)
            match = attempt
            pipe.send(log_of(match))
        except ChangedElsewhereError as error:
            match = error.current
        starting_line.wait(PATIENCE)
