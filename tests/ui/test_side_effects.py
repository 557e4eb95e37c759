"""One choice leaves the player's other choices as they were."""

import pytest

from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage.settings import TableSetup
from tests.support.positions import ANN, YOU


@pytest.mark.parametrize(("kind", "variant"), [(YACHT, "hard"), (SHIP, "7")], ids=["yacht", "ship"])
def test_choosing_a_variant_on_the_menu_keeps_the_players(game, kind, variant):
    game.app.preferences.set_table(kind, TableSetup(kind.default_variant, (ANN, YOU)))
    game.click(f"{kind.id} {variant}", f"start {kind.id}")
    assert (game.scene.match.variant, game.scene.match.players) == (variant, (ANN, YOU))


def test_full_screen_keeps_the_size_chosen_for_the_window(open_game):
    game = open_game((1100, 700))
    game.settle()
    game.press("f11")
    game.settle()
    assert game.picture().size != (1100, 700)
    assert game.app.preferences.settings.window_size == (1100, 700)
