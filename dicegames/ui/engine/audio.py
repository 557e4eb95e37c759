"""Sound effects, asked for by name during a frame and played together at its end.

The device is open only around a sound, since an open one keeps the speakers awake.
"""

from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random

import pygame

from dicegames.resources import ASSETS

QUIET_SECONDS = 4
"""After this long with nothing to play, the device is let go."""
_RETRY_SECONDS = 2
_RATE = 44100
_CHANNELS = 24
_BUFFER = 1024
_MOST_BYTES_KEPT = 100_000
"""A longer sound is rare, and takes most of the memory, so it is read each time."""


@cache
def _variants(name: str) -> list[Path]:
    paths = (ASSETS / "sounds").glob(f"{name}*.wav")
    return sorted(path for path in paths if path.stem.partition("-")[0] == name)


class Audio:
    latency = _BUFFER / _RATE
    """How early to ask for a sound that must coincide with something seen, in seconds."""

    def __init__(self) -> None:
        self.missing = False
        """There was no audio device when one was last wanted."""
        self._is_open = False
        self._sounds: dict[Path, pygame.mixer.Sound] = {}
        self._cues: dict[str, tuple[float, float]] = {}
        self._sound_follows = False
        self._chance = Random()
        self._last_wanted = -float(_RETRY_SECONDS)

    def open(self, now: float) -> bool:
        """Returns whether there is a device. One that is missing is sought again, but not often."""
        if self.missing and now - self._last_wanted < _RETRY_SECONDS:
            return False
        self._last_wanted = now
        if not self._is_open:
            import_module("pygame.mixer")  # Start-up leaves it out.
            with suppress(pygame.error):
                # Volume is set by panning, which takes exactly two channels. SDL converts them.
                pygame.mixer.init(_RATE, -16, 2, _BUFFER, allowedchanges=0)
                pygame.mixer.set_num_channels(_CHANNELS)
                self._is_open = True
        self.missing = not self._is_open
        return self._is_open

    def close(self) -> None:
        if self._is_open:
            self._sounds.clear()
            pygame.mixer.quit()
        self._is_open = False

    def device_gone(self, now: float) -> None:
        """Another may take its place: the sound server may only be restarting."""
        if self._is_open:
            self.close()
            self.open(now)

    def play(self, name: str, strength: float = 1, side: float = 0) -> None:
        """Ask for a sound, from the left (-1) to the right (1). Twice in a frame is once."""
        self._cues.setdefault(name, (strength, side))

    def acknowledge(self) -> None:
        """Tick for a press, unless it has a sound of its own."""
        if not (self._cues or self._sound_follows):
            self.play("press")

    def expect_sound(self) -> None:
        """The press in this frame has a sound of its own, which comes a moment later."""
        self._sound_follows = True

    def flush(self, volume: float, now: float) -> None:
        cues, self._cues, self._sound_follows = self._cues, {}, False
        if cues and volume and self.open(now):
            for name, (strength, side) in cues.items():
                self._start(name, strength * volume**2, side)  # Squared, as the ear hears it.
        elif not volume:
            self.close()

    def rest(self, now: float) -> None:
        """Closing may take 50 ms, so this is for when nothing moves."""
        if now - self._last_wanted > QUIET_SECONDS:
            self.close()

    def _start(self, name: str, level: float, side: float) -> None:
        variants = _variants(name)
        # The variant just played goes to the back, so it is not heard twice running.
        variants.append(path := variants.pop(self._chance.randrange(max(1, len(variants) - 1))))
        sound = self._sounds.get(path) or pygame.mixer.Sound(path)
        if path.stat().st_size <= _MOST_BYTES_KEPT:
            self._sounds[path] = sound
        channel = pygame.mixer.find_channel(force=True)
        channel.play(sound)
        channel.set_volume(level * min(1, 1 - side), level * min(1, 1 + side))
