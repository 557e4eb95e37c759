from itertools import islice
from random import Random

import numpy as np
import pytest

from dicegames.resources import ASSETS
from dicegames.rules.yacht import Box, Difficulty, Sheet
from dicegames.strategy.ship import table as ship_table
from dicegames.strategy.ship.winning import SolvedRound
from dicegames.strategy.yacht import perfect_mean
from dicegames.strategy.yacht.outlook import SURE, Outlook, perfect_totals, read_row, yardstick
from dicegames.strategy.yacht.solver import HANDS, hand_points
from dicegames.strategy.yacht.table import ENTRY, ROWS, table_path
from scripts.assets.tables.yacht_outcomes import outcome_rows
from scripts.assets.tables.yacht_points import bonus_chances, expected_points


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_shipped_table_is_current(difficulty):
    shipped = np.fromfile(table_path(difficulty), ENTRY.format)
    np.testing.assert_allclose(shipped, expected_points(difficulty).ravel(), rtol=0, atol=1e-10)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_bonus_chances_are_current(difficulty):
    shipped = np.array([list(read_row(difficulty, "bonus", row)) for row in range(ROWS)])
    np.testing.assert_allclose(shipped, bonus_chances(difficulty) * SURE, rtol=0, atol=0.501)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_outcomes_are_current(difficulty):
    """The sheets with up to two empty boxes use every rule, and take only a moment to build."""
    for row, steps in islice(outcome_rows(difficulty), 1 + 12 + 66):
        assert read_row(difficulty, "outcomes", row) == steps


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_totals_of_perfect_play_have_its_mean(difficulty):
    chances = perfect_totals(difficulty)
    assert sum(chances) == pytest.approx(1, abs=1e-12)
    mean = sum(total * chance for total, chance in enumerate(chances))
    assert mean == pytest.approx(perfect_mean(difficulty), abs=1e-6)
    assert yardstick(difficulty, 5) == 0 < yardstick(difficulty, 98) < 0.2
    # A player who aims at a total reaches it at least as often as one who plays for the mean.
    outcomes = Outlook.of(difficulty, Sheet()).points_to_come()
    for total in range(80, 260, 20):
        aiming = sum(outcome >= total for outcome in outcomes) / len(outcomes)
        assert -1 / 128 <= aiming - (1 - yardstick(difficulty, total)) < 0.1


def test_each_opening_of_ship_follows_from_the_next():
    openings = [opening for opening in ship_table.all_openings() if min(opening.gaps) == 0]
    small = [opening for opening in openings if len(opening.gaps) <= 3]
    for opening in small + Random(1).sample(openings, 40):
        assert ship_table.read(opening) == pytest.approx(
            SolvedRound(opening).at(0, 0, ()), abs=2e-7
        )


def test_the_tables_of_chances_fit_in_4_mb():
    tables = set((ASSETS / "tables").iterdir()) - set(map(table_path, Difficulty))
    assert 0 < sum(path.stat().st_size for path in tables) <= 4_000_000


def test_five_alike_as_a_full_house_gives_the_published_optimum():
    lenient = tuple(
        sum(hand) if len(set(hand)) == 1 else points
        for hand, points in zip(HANDS, hand_points(Box.FULL_HOUSE), strict=True)
    )
    table = expected_points(
        Difficulty.NORMAL, lambda box: lenient if box is Box.FULL_HOUSE else hand_points(box)
    )
    assert table[0, 0] == pytest.approx(191.774369, abs=5e-7)
