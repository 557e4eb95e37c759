"""Run the real program on a virtual screen, and work it from outside with xdotool.

DICEGAMES_PROGRAM is the command to try, if not `python -m dicegames`.
DICEGAMES_NEVER_SKIP makes a missing tool a failure.
"""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing

import pytest
from driver import Driver, use_dummy_drivers
from PIL import ImageGrab
from xvfb import virtual_display

from dicegames.storage.export import export
from dicegames.ui.launch import LOG_NAME

PROGRAM = shlex.split(os.getenv("DICEGAMES_PROGRAM", "")) or [sys.executable, "-m", "dicegames"]
SIZE = (1280, 720)  # The window fills the screen, so a place is the same on both.
PATIENCE_SECONDS = 120


class RunningGame:
    def __init__(self, arguments, folder, display, places):
        self.folder, self.display, self.places = folder, display, places
        self.data = folder / "data"
        # Other tests point SDL at its dummy screen.
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("SDL_")}
        self.environment |= {
            "DISPLAY": display,
            "SDL_AUDIODRIVER": "dummy",
            "WAYLAND_DISPLAY": "none",
        }
        self.process = subprocess.Popen(
            [*PROGRAM, "--data-dir", self.data, *arguments],
            cwd=folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            start_new_session=True,
        )

    def close(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def _output_of(self, *command):
        return subprocess.check_output(
            command,
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
        ).strip()

    def xdotool(self, *arguments):
        return self._output_of("xdotool", *map(str, arguments))

    def press(self, *keys):
        self.xdotool("key", *keys)

    def click(self, control):
        self.xdotool("mousemove", *self.places[control], "click", 1)

    def picture(self):
        return ImageGrab.grab(xdisplay=self.display)

    def title(self):
        return self.xdotool("getwindowfocus", "getwindowname")

    def exported(self):
        """The games, as the program's own --export gives them."""
        lines = self._output_of(*PROGRAM, "--export", "--data-dir", self.data).splitlines()
        return [json.loads(line) for line in lines]

    def log(self):
        """The moves so far, or None before the game starts. Far quicker than `exported`."""
        return next((game["moves"] for game in export(self.data)), None)

    def wait(self, until, doing=lambda: None):
        """Keep doing something until it takes effect: the game ignores a press that is early."""
        errors = self.data / LOG_NAME
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            has_ended = self.process.poll() is not None
            assert not errors.exists(), errors.read_text(encoding="utf-8")
            if until():
                return
            assert not has_ended, f"the program ended with {self.process.returncode}"
            if time.monotonic() > deadline:
                self.picture().save(self.folder / "stuck.png")
                pytest.fail(f"nothing happened; see {self.folder / 'stuck.png'}")
            doing()
            time.sleep(0.05)

    def wait_for_move(self, after, doing=lambda: None):
        self.wait(lambda: self.log() != after, doing)
        return self.log()

    def wait_for_window(self):
        """Wait for a screen that is neither blank nor changing, and give it the keyboard."""
        latest = None

        def is_painted():
            nonlocal latest
            before, latest = latest, self.picture()
            has_many_colours = latest.getcolors(256) is None
            return has_many_colours and latest == before

        self.wait(is_painted)
        under_pointer = self.xdotool("mousemove", 1, 1, "getmouselocation")
        self.xdotool("windowfocus", "--sync", under_pointer.partition("window:")[2])

    def quit(self):
        def leave():
            self.press("Escape")
            self.click("quit")

        self.wait(lambda: self.process.poll() is not None, leave)
        assert self.process.returncode == 0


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
