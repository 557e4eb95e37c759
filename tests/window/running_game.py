"""The real program, worked from outside with xdotool.

DICEGAMES_PROGRAM is the command to try, if not `python -m dicegames`.
"""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from functools import partial

import pytest
from PIL import ImageGrab

from dicegames.storage.export import export
from dicegames.ui.run import LOG_NAME

PROGRAM = shlex.split(os.getenv("DICEGAMES_PROGRAM", "")) or [sys.executable, "-m", "dicegames"]
SIZE = (1280, 720)  # The window fills the screen, so a place is the same on both.
PATIENCE_SECONDS = 120


class RunningGame:
    def __init__(self, arguments, folder, display, places=None, **environment):
        self.folder, self.display, self.places = folder, display, places
        self.data = folder / "data"
        # Other tests point SDL at its dummy screen.
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("SDL_")}
        self.environment |= {
            "DISPLAY": display,
            "SDL_AUDIODRIVER": "dummy",
            "WAYLAND_DISPLAY": "none",
            **environment,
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

    def output_of(self, *command):
        return subprocess.check_output(
            command,
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
        ).strip()

    def xdotool(self, *arguments):
        return self.output_of("xdotool", *map(str, arguments))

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
        lines = self.output_of(*PROGRAM, "--export", "--data-dir", self.data).splitlines()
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

    def wait_for_picture(self):
        """Wait for a screen that is neither blank nor changing."""
        latest = None

        def is_painted():
            nonlocal latest
            before, latest = latest, self.picture()
            has_many_colours = latest.getcolors(256) is None
            return has_many_colours and latest == before

        self.wait(is_painted)

    def wait_for_window(self):
        """Also give it the keyboard, as a window manager would."""
        self.wait_for_picture()
        width, height = self.picture().size
        under_pointer = self.xdotool("mousemove", width // 2, height // 2, "getmouselocation")
        self.xdotool("windowfocus", "--sync", under_pointer.partition("window:")[2])

    def quit(self):
        def leave():
            self.press("Escape")
            self.click("quit")

        self.wait(lambda: self.process.poll() is not None, leave)
        assert self.process.returncode == 0


def play_yacht_turn(game):
    log = game.wait_for_move(game.log(), partial(game.press, "space"))
    game.press("x", "Tab", "Return")  # X has no use, so it only lands any dice that still move.
    game.wait(lambda: any(move.startswith("score") for move in game.log()[len(log) :]))
