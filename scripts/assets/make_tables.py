"""Solve both games, and write their tables to assets/tables."""

import zlib
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import accumulate
from pathlib import Path
from time import perf_counter

import numpy as np

from dicegames.rules.yacht import Difficulty
from dicegames.strategy.ship import table as ship_table
from dicegames.strategy.yacht.outlook import PLACE, SURE, path_of
from dicegames.strategy.yacht.table import ENTRY, table_path
from scripts.assets.tables import ship, yacht_outcomes, yacht_points


def packed(rows: Sequence[bytes]) -> bytes:
    blocks = [zlib.compress(row, level=9) for row in rows]
    places = accumulate(map(len, blocks), initial=PLACE.size * (len(blocks) + 1))
    return b"".join([*map(PLACE.pack, places), *blocks])


def points(difficulty: Difficulty) -> bytes:
    return yacht_points.expected_points(difficulty).astype(ENTRY.format).tobytes()


def bonus(difficulty: Difficulty) -> bytes:
    chances = np.round(yacht_points.bonus_chances(difficulty) * SURE).astype(np.uint8)
    return packed([row.tobytes() for row in chances])


def outcomes(difficulty: Difficulty) -> bytes:
    return packed([steps for _row, steps in sorted(yacht_outcomes.outcome_rows(difficulty))])


def totals(difficulty: Difficulty) -> bytes:
    return yacht_outcomes.perfect_totals(difficulty).astype(ENTRY.format).tobytes()


def ship_chances() -> bytes:
    table = ship.opening_chances()
    return b"".join(ship_table.ENTRY.pack(chance) for row in table.values() for chance in row)


def build(path: Path, make: Callable[[], bytes]) -> None:
    start = perf_counter()
    size = path.write_bytes(make())
    print(f"{path.name}: {size:,} bytes, built in {perf_counter() - start:.0f} s", flush=True)


def main() -> None:
    first = {table_path(difficulty): partial(points, difficulty) for difficulty in Difficulty}
    then: dict[Path, Callable[[], bytes]] = {ship_table.PATH: ship_chances}
    for make in (outcomes, totals, bonus):
        then |= {path_of(each, make.__name__): partial(make, each) for each in Difficulty}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="part of a table's name")
    only = parser.parse_args().only
    with ProcessPoolExecutor() as pool:
        for stage in (first, then):  # The totals are found by playing with the first tables.
            wanted = {path: make for path, make in stage.items() if only in path.name}
            list(pool.map(build, wanted, wanted.values()))


if __name__ == "__main__":
    main()
