"""What start-up leaves out. The game has a process of its own, in which nothing is loaded yet."""

import os
import subprocess
import sys
from itertools import chain

import pytest

from dicegames.loading import PUT_OFF, import_lightly

AT_THE_FIRST_FRAME = """
import os, sys
from dicegames.__main__ import main

def watch(frame, event, function):
    if event == "c_call" and function.__name__ == "flip":
        sys.setprofile(None)
        exec(sys.argv[1], {"sys": sys})
        sys.stdout.flush()
        os._exit(0)

sys.setprofile(watch)
main(sys.argv[2:])
"""


@pytest.fixture
def printed(tmp_path):
    def run(program):
        command = [sys.executable, "-W", "error", "-c", AT_THE_FIRST_FRAME, program]
        return subprocess.check_output(
            [*command, "--data-dir", tmp_path],
            env=os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"},
            text=True,
            timeout=60,
        ).split()

    return run


def test_the_menu_waits_for_nothing_that_it_does_not_show(printed):
    # A dataclass with no docstring would load `inspect`, to write itself one.
    later = {*chain(*PUT_OFF.values()), "shutil", "babel", "pygame_gui", "dicegames.strategy"}
    later |= {"dicegames.storage.export", "dicegames.storage.merging"}
    later |= {"dicegames.storage.days", "dicegames.storage.statistics"}
    loaded = set(printed("print(*sys.modules)"))
    assert "dicegames.ui.screens.menu" in loaded
    assert not later & loaded


def test_a_library_gets_what_was_put_off_once_it_needs_it(printed):
    program = """
import dataclasses, inspect
print(dataclasses.make_dataclass("Pair", ["a", "b"]).__doc__.partition("(")[0])
print(inspect.Parameter.KEYWORD_ONLY.name)
from dicegames.ui.widgets import line_editor
print("pygame_gui" in sys.modules)
"""
    assert printed(program) == ["Pair", "KEYWORD_ONLY", "True"]


def test_a_library_may_call_what_was_put_off_even_as_it_loads(tmp_path, monkeypatch):
    (tmp_path / "eager.py").write_text("from slow import double\nfour = double(2)")
    (tmp_path / "slow.py").write_text("def double(number): return 2 * number")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(PUT_OFF, "eager", ["slow"])
    import_lightly("eager")
    assert sys.modules.pop("eager").four == 4
    assert sys.modules.pop("slow").__file__ == str(tmp_path / "slow.py")


def test_sound_needs_no_mixer_until_there_is_something_to_hear(printed):
    program = """
import pygame
from dicegames.ui.engine.audio import Audio
audio = Audio()
audio.play("press"), audio.flush(volume=0, now=0), audio.rest(9), audio.device_gone(9)
print("pygame.mixer" in sys.modules)
audio.play("press"), audio.flush(volume=1, now=10)
print(audio.missing, pygame.mixer.get_init()[0])
"""
    assert printed(program) == ["False", "False", "44100"]
