"""A real sound server, with a device that only records."""

from functools import partial

import numpy as np
import pytest

from dicegames.storage.settings import Settings
from dicegames.storage.store import Store
from tests.desktop.parts import wait_for


def streams(desktop):
    return desktop.run("pactl", "list", "sink-inputs")


def open_table(desktop, **settings):
    Store(desktop.folder / "data").change_settings(Settings(reduced_motion=True, **settings))
    game = desktop.launch("yacht", "--seed", "1", SDL_AUDIODRIVER="pulseaudio")
    game.wait_for_window()
    return game


def peak_of_a_press(desktop, game):
    recording = desktop.folder / "recording"
    recording.unlink(missing_ok=True)
    recorder = desktop.start("parec", "--latency-msec=20", "-d", "null.monitor", recording)
    wait_for(lambda: recording.exists() and recording.stat().st_size)
    game.press("g", "Escape")
    game.wait(lambda: streams(desktop), partial(game.press, "g", "Escape"))
    wait_for(lambda: not streams(desktop))
    desktop.stop(recorder)
    return np.abs(np.fromfile(recording, np.int16)).max()


@pytest.mark.parametrize("channels", [1, 8])
def test_the_volume_works_on_any_number_of_channels(desktop, channels):
    desktop.start_sound_server(channels)
    peaks = []
    for volume in (100, 30):
        game = open_table(desktop, volume=volume)
        peaks.append(peak_of_a_press(desktop, game))
        game.close()
    assert 0 < peaks[1] < peaks[0] / 5


def test_the_stream_has_our_name_and_outlives_a_restart_of_the_server(desktop):
    server = desktop.start_sound_server()
    game = open_table(desktop)
    game.wait(
        lambda: 'application.name = "Dice Games"' in streams(desktop),
        partial(game.press, "g", "Escape"),
    )
    desktop.stop(server)
    game.press("g", "Escape")
    desktop.start_sound_server()
    assert peak_of_a_press(desktop, game) > 0


def test_a_muted_game_never_opens_the_device(desktop):
    desktop.start_sound_server()
    game = open_table(desktop, sound=False)
    game.wait_for_move(game.log(), partial(game.press, "space"))
    assert streams(desktop) == ""
