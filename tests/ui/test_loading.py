"""What start-up leaves out. Each test has a process of its own, in which nothing is loaded yet."""

import os
import subprocess
import sys

START = """
import sys
from dicegames.ui import loading
loading.import_pygame()
loading.import_meanwhile("dicegames.ui.run")
from dicegames.ui.run import run
"""


def printed(program):
    return subprocess.check_output(
        [sys.executable, "-W", "error", "-c", START + program],
        env=os.environ | {"SDL_AUDIODRIVER": "dummy"},
        text=True,
    ).split()


def test_the_menu_waits_for_nothing_that_it_does_not_show():
    later = {"babel", "pygame_gui", "pygame.mixer", "dicegames.strategy"}
    later |= {"dicegames.storage.export", "dicegames.storage.merging"}
    later |= {"dicegames.storage.days", "dicegames.storage.statistics"}
    loaded = set(printed("print(*sys.modules)"))
    assert "dicegames.ui.screens.menu" in loaded
    assert not later & loaded


def test_sound_needs_no_mixer_until_there_is_something_to_hear():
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
