"""Check Yacht's chances against the results of games, and Master against a player for points.

Each turn's luck is taken out of a result: how far the turn ended from where its player's way of
playing was expected to take it. Luck averages nothing, so this leaves the mean and cuts the noise.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import NamedTuple

from dicegames.match import Level, Match, Player
from dicegames.rules.yacht import YACHT, YachtState
from dicegames.strategy import chances
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.yacht import KeepFaces
from dicegames.strategy.yacht.endings import endings
from dicegames.strategy.yacht.seats import by_the_tables
from scripts.benchmarks.tournament import mean_and_error


class Forecast(NamedTuple):
    """One seat at the start of one turn."""

    said: float
    result: float
    """With all later luck taken out."""


def _as_seen(state: YachtState, for_points: bool) -> YachtState:
    """A player for points takes no notice of the other sheets."""
    if not for_points:
        return state
    return YachtState((state.sheet,), state.round, state.dice, state.held, state.rolls_used)


def play(variant: str, for_points: Sequence[bool], seed: int) -> list[list[Forecast]]:
    """By turn and by seat."""
    match, turns = Match.new(YACHT, [Player()] * len(for_points), variant, seed), []
    while not match.state.over:
        start = match.state
        see = partial(_as_seen, for_points=for_points[start.seat])
        said, expected = (
            chances.of_seats(start),
            by_the_tables(start, endings(see(start), KeepFaces(()))),
        )
        while match.state.turns_played == start.turns_played:
            move = COACHES[YACHT.id].next_move(see(match.state), Level.MASTER, 0)
            match = match.play(move or match.next_roll())
        turns.append(
            (said, [a - b for a, b in zip(by_the_tables(match.state), expected, strict=True)])
        )
    results, forecasts = list(chances.of_seats(match.state)), []
    for said, luck in reversed(turns):
        results = [result - own for result, own in zip(results, luck, strict=True)]
        forecasts.append(list(map(Forecast, said, results, strict=True)))
    return forecasts[::-1]


def calibrate(variant: str, seats: int, games: int, pool: Executor) -> None:
    errors = defaultdict(list)
    for turns in pool.map(partial(play, variant, [False] * seats), range(games), chunksize=20):
        for said, result in (forecast for turn in turns for forecast in turn):
            errors[min(9, int(said * 10))].append(100 * (result - said))
    by_tenth = " ".join(f"{fmean(errors[tenth]):+.2f}" for tenth in sorted(errors))
    print(f"{variant}, {seats} Masters; result less chance, in points, by tenth: {by_tenth}")


def duel(variant: str, games: int, pool: Executor) -> None:
    shares = []
    for master in (0, 1):
        seeds = range(master, games, 2)
        played = pool.map(partial(play, variant, [master != 0, master != 1]), seeds, chunksize=20)
        shares += [100 * turns[0][master].result for turns in played]
    print(f"{variant}, Master against a player for points: {mean_and_error(shares)}%", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each line of the report")
    parser.add_argument("--only", choices=YACHT.variants)
    options = parser.parse_args()
    games = options.games
    with ProcessPoolExecutor() as pool:
        for variant in [options.only] if options.only else YACHT.variants:
            duel(variant, games, pool)
            for seats in YACHT.seats[1:]:
                calibrate(variant, seats, games, pool)


if __name__ == "__main__":
    main()
