from itertools import islice
from random import Random

import pytest

from dicegames.resources import ASSETS
from dicegames.rules.yacht import VARIANTS, Sheet, YachtState
from dicegames.strategy.ship import table as ship_table
from dicegames.strategy.ship.winning import SolvedRound
from dicegames.strategy.yacht import KeepFaces, perfect_mean
from dicegames.strategy.yacht.endings import endings
from dicegames.strategy.yacht.outlook import Outlook, expected_total, perfect_totals, yardstick
from dicegames.strategy.yacht.solver import possible_points
from dicegames.strategy.yacht.table import read_row
from dicegames.strategy.yacht.turn import for_points
from scripts.assets.tables.yacht_outcomes import outcome_rows
from scripts.assets.tables.yacht_points import bonus_rows, points_rows

every_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=repr)


@every_variant
@pytest.mark.parametrize(
    ("name", "rows"), [("points", points_rows), ("bonus", bonus_rows), ("outcomes", outcome_rows)]
)
def test_the_shipped_tables_are_current(variant, name, rows):
    """The fullest sheets use every rule, and take only a moment to build."""
    for row, cells in islice(rows(variant), 60):
        assert read_row(variant, name, row) == cells


@every_variant
def test_each_sheet_s_figures_follow_from_those_of_the_next_turn(variant):
    chance = Random(1)
    for _ in range(100):
        boxes = chance.sample(list(variant.boxes), chance.randrange(variant.turns))
        points = [chance.choice(sorted(possible_points(variant.boxes[box]))) for box in boxes]
        sheet = Sheet.of(variant, dict(zip(boxes, points, strict=True)))
        ends, now = endings(YachtState((sheet,)), KeepFaces(())), Outlook.of(sheet)
        total = sum(share * for_points(sheet).value(entry) for entry, share in ends.items())
        bonus = sum(share * now.after(entry).bonus_chance() for entry, share in ends.items())
        assert expected_total(sheet) == pytest.approx(total, abs=3e-7)
        assert now.bonus_chance() == pytest.approx(bonus, abs=0.005)


@every_variant
def test_the_totals_of_perfect_play_have_its_mean(variant):
    chances = perfect_totals(variant)
    assert sum(chances) == pytest.approx(1, abs=1e-12)
    mean = sum(total * chance for total, chance in enumerate(chances))
    assert mean == pytest.approx(perfect_mean(variant.id), abs=1e-6)
    assert yardstick(variant, 5) == 0 < yardstick(variant, 98) < 0.2
    # A player who aims at a total reaches it at least as often as one who plays for the mean.
    outcomes = Outlook.of(Sheet.of(variant)).points_to_come()
    for total in range(80, 460, 20):
        aiming = sum(outcome >= total for outcome in outcomes) / len(outcomes)
        assert -1 / 128 <= aiming - (1 - yardstick(variant, total)) < 0.1


def test_each_opening_of_ship_follows_from_the_next():
    openings = [opening for opening in ship_table.all_openings() if min(opening.gaps) == 0]
    small = [opening for opening in openings if len(opening.gaps) <= 3]
    for opening in small + Random(1).sample(openings, 40):
        assert ship_table.read(opening) == pytest.approx(
            SolvedRound(opening).at(0, 0, ()), abs=2e-7
        )


@pytest.mark.parametrize(("names", "most"), [("*classic*", 7_000_000), ("*", 12_000_000)])
def test_the_tables_are_small(names, most):
    assert 0 < sum(path.stat().st_size for path in (ASSETS / "tables").glob(names)) <= most
