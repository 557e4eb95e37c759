"""Solve both games, and write their tables to assets/tables."""

import zlib
from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import accumulate
from pathlib import Path
from time import perf_counter

from dicegames.rules.yacht import VARIANTS, Variant
from dicegames.strategy.ship import table as ship_table
from dicegames.strategy.yacht.table import CHANCE, PLACE, path_of
from scripts.assets.tables import ship, yacht_outcomes, yacht_points


def packed(numbered: Iterable[tuple[int, bytes]]) -> bytes:
    """A row that cannot occur takes no room."""
    rows = {number: zlib.compress(row, level=9) for number, row in numbered}
    blocks = [rows.get(number, b"") for number in range(max(rows) + 1)]
    places = accumulate(map(len, blocks), initial=PLACE.size * (len(blocks) + 1))
    return b"".join([*map(PLACE.pack, places), *blocks])


def points(variant: Variant) -> bytes:
    return packed(yacht_points.points_rows(variant))


def bonus(variant: Variant) -> bytes:
    return packed(yacht_points.bonus_rows(variant))


def outcomes(variant: Variant) -> bytes:
    return packed(yacht_outcomes.outcome_rows(variant))


def totals(variant: Variant) -> bytes:
    return yacht_outcomes.perfect_totals(variant).astype(CHANCE.format).tobytes()


def ship_chances() -> bytes:
    table = ship.opening_chances()
    return b"".join(ship_table.ENTRY.pack(chance) for row in table.values() for chance in row)


def build(path: Path, make: Callable[[], bytes]) -> None:
    start = perf_counter()
    size = path.write_bytes(make())
    print(f"{path.name}: {size:,} bytes, built in {perf_counter() - start:.0f} s", flush=True)


def main() -> None:
    first = {path_of(each, "points"): partial(points, each) for each in VARIANTS.values()}
    then: dict[Path, Callable[[], bytes]] = {ship_table.PATH: ship_chances}
    for make in (outcomes, totals, bonus):
        then |= {path_of(each, make.__name__): partial(make, each) for each in VARIANTS.values()}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="part of a table's name")
    only = parser.parse_args().only
    with ProcessPoolExecutor() as pool:
        for stage in (first, then):  # The totals are found by playing with the first tables.
            wanted = {path: make for path, make in stage.items() if only in path.name}
            list(pool.map(build, wanted, wanted.values()))


if __name__ == "__main__":
    main()
