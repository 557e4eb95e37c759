"""A virtual screen for the program. DICEGAMES_NEVER_SKIP makes a missing tool a failure."""

import os
import shutil
from contextlib import ExitStack, closing

import pytest

from tests.support.driver import Driver, use_dummy_drivers
from tests.support.xvfb import virtual_display
from tests.window.running_game import SIZE, RunningGame


@pytest.fixture(scope="session")
def display():
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        give_up = pytest.fail if os.getenv("DICEGAMES_NEVER_SKIP") else pytest.skip
        give_up(f"a real window needs {' and '.join(missing)}")
    with virtual_display(SIZE) as name:
        yield name


@pytest.fixture(scope="session")
def places(tmp_path_factory):
    """Where the controls of the menu and the Ship table are, learnt from an unseen window."""
    use_dummy_drivers()
    with closing(Driver(tmp_path_factory.mktemp("places"), SIZE)) as unseen:
        menu = {name: unseen.position(name) for name in unseen.controls}
        unseen.click("start ship")
        return {name: unseen.position(name) for name in unseen.controls} | menu


@pytest.fixture
def launch(display, places, tmp_path_factory):
    """Start the program with some arguments, in an empty folder, and wait for its window."""
    with ExitStack() as running:

        def start(*arguments):
            game = RunningGame(arguments, tmp_path_factory.mktemp("game"), display, places)
            running.enter_context(closing(game))
            game.wait_for_window()
            return game

        yield start
