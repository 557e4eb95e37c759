"""Parts of a real desktop, each started for one test and on sockets of its own."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.support.xvfb import virtual_display
from tests.window.running_game import RunningGame

PATIENCE_SECONDS = 60


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


class Desktop(ExitStack):
    def __init__(self, size=(1600, 900)) -> None:
        super().__init__()
        # A socket's path must be short, and pytest's own folders are not.
        self.folder = Path(self.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        self.environment = {
            "DISPLAY": self.enter_context(virtual_display(size)),
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "XDG_CONFIG_HOME": str(self.folder / "config"),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/bus",
            "LANG": "C.UTF-8",
        }

    def _find(self, program):
        if not (path := shutil.which(program, path=f"{os.environ['PATH']}:/usr/libexec")):
            give_up = pytest.fail if os.getenv("DICEGAMES_NEVER_SKIP") else pytest.skip
            give_up(f"this needs {program}")
        return path

    def start(self, program, *arguments, **environment):
        process = subprocess.Popen(
            [self._find(program), *map(str, arguments)],
            env=os.environ | self.environment | environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self.callback(self.stop, process)
        return process

    def stop(self, process):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def run(self, program, *arguments, given=None):
        """What it prints; or None if it fails."""
        command, environment = (
            [self._find(program), *map(str, arguments)],
            os.environ | self.environment,
        )
        done = subprocess.run(
            command,
            env=environment,
            input=given,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        )
        return None if done.returncode else done.stdout

    def start_bus(self) -> None:
        self.start(
            "dbus-daemon", "--session", "--address", self.environment["DBUS_SESSION_BUS_ADDRESS"]
        )
        wait_for((self.folder / "bus").exists)

    def start_window_manager(self):
        self.start("openbox")
        wait_for(lambda: self.run("wmctrl", "-m"))

    def start_sound_server(self, channels=2) -> subprocess.Popen:
        self.environment["PULSE_SERVER"] = f"unix:{self.folder}/sound"
        (self.folder / "sound").unlink(missing_ok=True)
        server = self.start(
            *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"),
            *("-L", f"module-native-protocol-unix auth-anonymous=1 socket={self.folder}/sound"),
            *("-L", f"module-null-sink channels={channels} norewinds=1"),
        )
        wait_for(lambda: self.run("pactl", "list", "sinks"))
        return server

    def launch(self, *arguments, **environment):
        environment = self.environment | environment
        game = RunningGame(
            ["--lang", "en", *arguments], self.folder, environment["DISPLAY"], **environment
        )
        return self.enter_context(closing(game))
