import numpy as np
import pytest

from dicegames.rules.yacht import Box, Difficulty
from dicegames.strategy.yacht.solver import HANDS, hand_points
from dicegames.strategy.yacht.table import ENTRY, table_path
from scripts.assets.make_tables import build_table


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_shipped_table_is_current(difficulty):
    shipped = np.fromfile(table_path(difficulty), ENTRY.format)
    np.testing.assert_allclose(shipped, build_table(difficulty).ravel(), rtol=0, atol=1e-10)


def test_five_alike_as_a_full_house_gives_the_published_optimum():
    lenient = tuple(
        sum(hand) if len(set(hand)) == 1 else points
        for hand, points in zip(HANDS, hand_points(Box.FULL_HOUSE), strict=True)
    )
    table = build_table(
        Difficulty.NORMAL, lambda box: lenient if box is Box.FULL_HOUSE else hand_points(box)
    )
    assert table[0, 0] == pytest.approx(191.774369, abs=5e-7)
