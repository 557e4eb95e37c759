"""Measure the sound files that ship with the game."""

import wave
from itertools import combinations

import numpy as np
import pytest

from dicegames.resources import ASSETS

SOUNDS = ASSETS / "sounds"
RATE = 44_100

RATTLES = [f"rattle-{variant}" for variant in range(1, 4)]
CLACKS = [f"clack-{variant}" for variant in range(1, 9)]
VOICES = ["gull", "cat", "walrus"]
BELLS = ["ship", "captain", "crew"]
TOUCHES = [*RATTLES, *CLACKS, "hold", "release", "press", "spin", "crates", "turn", *VOICES]
CLICKS = [f"click-{variant}" for variant in range(1, 5)]
CUES = [*BELLS, "score", "zero", "undo", "hint", "call", "lose", "sail", "empty"]
CUES += ["warning", "race", "draw"]
FANFARES = ["bonus", "yacht", "cargo", "win"]
NAMES = CLICKS + TOUCHES + CUES + FANFARES


def samples(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        assert (file.getframerate(), file.getsampwidth(), file.getnchannels()) == (RATE, 2, 1)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def peak(sound):
    return np.abs(sound).max()


def level(sound):
    """Decibels below full scale, in the loudest tenth of a second."""
    window = RATE // 10
    energy = np.cumsum(np.pad(sound, window) ** 2)
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def test_the_folder_has_exactly_these_sounds():
    assert {path.stem for path in SOUNDS.iterdir()} == set(NAMES)


@pytest.mark.parametrize(
    ("names", "decibels"), [(CLICKS, -39), (TOUCHES, -33), (CUES, -28), (FANFARES, -25)]
)
def test_sounds_of_a_kind_are_even_in_level(names, decibels):
    levels = {name: level(samples(name)) for name in names}
    assert levels == pytest.approx(dict.fromkeys(names, decibels), abs=2.5)


def test_five_clacks_on_top_of_any_sound_do_not_clip():
    loudest_clack = max(peak(samples(name)) for name in CLACKS)
    loudest_of_all = max(peak(samples(name)) for name in NAMES)
    assert 5 * loudest_clack + loudest_of_all < 1


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_has_no_click_at_its_edges_and_no_offset(name):
    sound = samples(name)
    assert peak(sound[:2]) < 0.001
    assert peak(sound[-RATE // 1000 :]) < 0.0002
    assert abs(sound.mean()) < 0.0002


@pytest.mark.parametrize("name", CLACKS)
def test_a_clack_hits_at_once_so_that_it_coincides_with_the_bounce(name):
    sound = samples(name)
    assert peak(sound[: RATE // 1000]) > peak(sound) / 2


@pytest.mark.parametrize("names", [RATTLES, CLACKS])
def test_no_variant_is_a_shifted_or_scaled_copy_of_another(names):
    for pair in combinations(names, 2):
        first, second = (sound / np.linalg.norm(sound) for sound in map(samples, pair))
        likeness = np.fft.irfft(np.fft.rfft(first, RATE) * np.fft.rfft(second[::-1], RATE))
        assert peak(likeness) < 0.8, pair


def test_the_bells_rise_from_ship_to_crew():
    ship, captain, crew = (np.abs(np.fft.rfft(samples(name), RATE)).argmax() for name in BELLS)
    assert ship < captain < crew
