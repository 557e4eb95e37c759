"""Instruments, filters and a room for make_sounds.py. Times are in seconds and pitches in hertz.

A struck object rings at a few frequencies of its own, its modes, and each dies away at its own
rate. Most instruments here are just a table of those.
"""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

type Signal = NDArray[np.float64]
type Mode = tuple[float, float, float]
"""The frequency, the amplitude, and the time to fall by a factor of e."""

RATE = 44_100


def timeline(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def pitch(note: str) -> float:
    """The frequency of a white key, such as "C5"."""
    semitones_from_a4 = "C D EF G A B".index(note[0]) - 9 + 12 * (int(note[1]) - 4)
    return 440 * 2 ** (semitones_from_a4 / 12)


def ramp(position: Signal) -> Signal:
    """A smooth rise from 0 to 1 as the position goes from 0 to 1."""
    return np.sin(np.pi / 2 * np.clip(position, 0, 1)) ** 2


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Add signals together, each starting at its own time."""
    starts = [(round(time * RATE), signal) for time, signal in parts]
    total = np.zeros(max(start + len(signal) for start, signal in starts))
    for start, signal in starts:
        total[start : start + len(signal)] += signal
    return total


def filtered(signal: Signal, low: float, high: float) -> Signal:
    """Keep what lies between two frequencies, as a pair of Butterworth filters would."""
    size = len(signal) + RATE  # room for the filters to ring out
    frequencies = 1j * np.fft.rfftfreq(size, 1 / RATE)
    below, above = frequencies / low, frequencies / high
    high_pass = below**2 / (below**2 + 2**0.5 * below + 1)
    low_pass = 1 / (above**2 + 2**0.5 * above + 1)
    return np.fft.irfft(np.fft.rfft(signal, size) * high_pass * low_pass, size)[: len(signal)]


def noise(rng: Generator, seconds: float, low: float, high: float) -> Signal:
    band = filtered(rng.standard_normal(round(seconds * RATE)), low, high)
    return band / float(band.std())


def swell(seconds: float, peak_at: float) -> Signal:
    """An envelope that rises from silence and falls back to it."""
    time = timeline(seconds)
    return ramp(time / peak_at) * ramp((seconds - time) / (seconds - peak_at))


def strike(modes: Iterable[Mode], contact: float) -> Signal:
    """Ring some modes. The softer the mallet, the longer its contact and the rounder the attack."""
    modes = [mode for mode in modes if mode[0] < 16_000]
    time = timeline(9 * max(decay for _, _, decay in modes))
    ringing = np.zeros_like(time)
    for frequency, amplitude, decay in modes:
        ringing += amplitude * np.sin(2 * np.pi * frequency * time) * np.exp(-time / decay)
    return ringing * ramp(time / contact)


def wood_block(frequency: float, decay: float) -> Signal:
    modes = [(1, 1, 1), (1.58, 0.45, 0.6), (2.57, 0.3, 0.4), (4.2, 0.14, 0.25)]
    return strike([(frequency * f, a, decay * d) for f, a, d in modes], contact=0.0007)


def marimba(note: str, decay: float = 0.16) -> Signal:
    modes = [(1, 1, 1), (2, 0.06, 0.6), (3.99, 0.26, 0.28), (9.9, 0.05, 0.08)]
    return strike([(pitch(note) * f, a, decay * d) for f, a, d in modes], contact=0.0025)


def chime(note: str, decay: float = 0.25) -> Signal:
    """A celesta: a steel bar over a resonator, with a slow shimmer."""
    modes = [(1, 0.8, 1), (1.003, 0.2, 1), (2, 0.16, 0.6), (2.76, 0.1, 0.2), (5.4, 0.04, 0.08)]
    return strike([(pitch(note) * f, a, decay * d) for f, a, d in modes], contact=0.0015)


def bell(note: str, decay: float = 0.26) -> Signal:
    """A small brass bell. No casting is quite round, so each mode is a pair that beats."""
    partials = [
        (0.5, 0.2, 1.3),
        (1, 1, 1),
        (1.2, 0.22, 0.55),
        (1.5, 0.14, 0.5),
        (2, 0.7, 0.7),
        (2.51, 0.2, 0.3),
        (3.01, 0.36, 0.35),
        (4.1, 0.22, 0.2),
        (5.4, 0.12, 0.1),
        (6.8, 0.07, 0.05),
    ]
    pairs = [
        (pitch(note) * f * detune, a * share, decay * d)
        for f, a, d in partials
        for detune, share in ((1, 0.75), (1.004, 0.25))
    ]
    return strike(pairs, contact=0.0006)


def horn(rng: Generator, note: str, seconds: float) -> Signal:
    """Two mellow brass players in unison. The harder they blow, the brighter the tone."""
    release = 0.05 + 0.3 * seconds
    time = timeline(seconds + release)
    breath = ramp(time / 0.028) * ramp((seconds + release - time) / release)
    breath *= 0.78 + 0.22 * np.exp(-time / 0.12)
    tone = np.zeros_like(time)
    for detune, share in ((1, 0.72), (rng.uniform(1.002, 1.004), 0.28)):
        scoop = -0.02 * np.exp(-time / 0.02)  # lips find the note from just below
        vibrato = 0.003 * ramp(time / 0.5) * np.sin(2 * np.pi * rng.uniform(4.8, 5.8) * time)
        phase = 2 * np.pi * np.cumsum(pitch(note) * detune * (1 + scoop + vibrato)) / RATE
        for harmonic in range(1, int(9000 / pitch(note))):
            brightness = np.exp(-(harmonic - 1) * pitch(note) / (200 + 1700 * breath**2))
            tone += share * brightness / harmonic**0.6 * np.sin(harmonic * phase)
    return tone * breath


def drum(note: str) -> Signal:
    """A kettledrum under a felt stick."""
    modes = [(0.62, 0.5, 0.04), (1, 1, 0.2), (1.5, 0.5, 0.14), (1.98, 0.3, 0.1), (2.44, 0.15, 0.07)]
    return strike([(pitch(note) * f, a, d) for f, a, d in modes], contact=0.004)


def in_room(rng: Generator, signal: Signal, wet: float) -> Signal:
    """Add the reverberation of a small wooden room, where high notes die first."""
    time = timeline(0.9)
    echoes = noise(rng, 0.9, 200, 2000) * np.exp(-time / 0.13)
    echoes += noise(rng, 0.9, 2000, 7000) * np.exp(-time / 0.06)
    echoes *= ramp((time - 0.008) / 0.012)  # the nearest wall is a step or two away
    echoes /= np.linalg.norm(echoes)
    size = len(signal) + len(echoes)
    reverberation = np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(echoes, size), size)
    return mix((0, signal), (0, wet * reverberation))


def loudness(signal: Signal) -> float:
    """Decibels in the loudest tenth of a second, discounting the bass as the ear does."""
    window = RATE // 10
    energy = np.cumsum(filtered(np.pad(signal, window), 200, 12_000) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))
