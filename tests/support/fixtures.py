"""Fixtures for every test, and for the examples in the manual."""

import gc
import os
from functools import partial
from random import Random

import pytest
from hypothesis import settings

from dicegames import i18n
from dicegames.ui.table import tray
from tests.support.driver import Driver

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The game collects garbage at each change of scene, and need not search all of pytest."""
    gc.freeze()


@pytest.fixture
def open_game(tmp_path, monkeypatch):
    """Start the program, after ending any that this test started before."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("dicegames.ui.engine.audio._BUFFER", 256)  # Closing waits for two of them.
    # Where dice fall is only for looks, but a test must see the same each time.
    monkeypatch.setattr(tray, "Random", partial(Random, 0))
    running = []

    def open_game(*arguments, audio="dummy", folder=tmp_path, **options):
        while running:
            running.pop().close()
        os.environ["SDL_AUDIODRIVER"] = audio
        running.append(Driver(folder, *arguments, **options))
        return running[0]

    yield open_game
    while running:
        running.pop().close()
    i18n.set_language("en")


@pytest.fixture
def game(open_game):
    return open_game()
