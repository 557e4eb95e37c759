"""Play the computer levels against each other, and report means and records with error bars."""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import combinations
from math import sqrt
from statistics import fmean, stdev

from dicegames.match import Level, Match, Player
from dicegames.rules.games import GAMES
from dicegames.strategy.coaches import COACHES

EVENTS = {
    "normal": ("yacht", "normal"),
    "hard": ("yacht", "hard"),
    "classic": ("yacht", "classic"),
    "ship": ("ship", "5"),
}


def play(event: str, levels: tuple[Level, Level], seed: int) -> tuple[int, ...]:
    """The two levels' scores in one game. They swap seats from one seed to the next."""
    game, variant = EVENTS[event]
    step = -1 if seed % 2 else 1
    match = Match.new(GAMES[game], [Player(level=level) for level in levels[::step]], variant, seed)
    while not match.state.over:
        match = COACHES[match.game.id].play(match)
    return tuple(match.state.scores[::step])


def mean_and_error(samples: Sequence[float]) -> str:
    return f"{fmean(samples):.2f} ± {1.96 * stdev(samples) / sqrt(len(samples)):.2f}"


def report(event: str, games: int, pool: Executor) -> None:
    print(f"{event}: {games} games for each pair; ± is a 95% interval")
    scores: dict[Level, list[int]] = defaultdict(list)
    for number, (first, second) in enumerate(combinations(reversed(Level), 2)):
        seeds = range(number * games, (number + 1) * games)
        results = list(pool.map(partial(play, event, (first, second)), seeds, chunksize=50))
        scores[first] += [own for own, _ in results]
        scores[second] += [own for _, own in results]
        outcomes = [50 if own == other else 100 * (own > other) for own, other in results]
        won, drawn, lost = map(outcomes.count, (100, 50, 0))
        print(
            f"  {first} against {second}: {won} won, {drawn} drawn, {lost} lost,"
            f" {mean_and_error(outcomes)}%"
        )
    for level, totals in scores.items():
        print(f"  {level}: mean score {mean_and_error(totals)}", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each pair of levels")
    parser.add_argument("--only", choices=EVENTS, help="Yacht on one difficulty, or Ship")
    parser.add_argument("--jobs", type=int, help="processes; one for each core by default")
    arguments = parser.parse_args()
    if arguments.games < 2:
        parser.error("error bars need at least 2 games")
    if arguments.jobs is not None and arguments.jobs < 1:
        parser.error("--jobs must be at least 1")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for event in [arguments.only] if arguments.only else EVENTS:
            report(event, arguments.games, pool)


if __name__ == "__main__":
    main()
