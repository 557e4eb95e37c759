"""Sound effects, asked for by name during a frame and played together at its end."""

from pathlib import Path
from random import Random

import pygame

from dicegames.resources import ASSETS

_RATE = 44100
_CHANNELS = 24
_MOST_BYTES_KEPT = 100_000
"""A longer sound is rare, and takes most of the memory, so it is read each time."""
_BUFFER = 2048  # A smaller one wakes the mixer too often while the game is idle.


class Audio:
    latency = _BUFFER / _RATE
    """How early to ask for a sound that must coincide with something seen, in seconds."""

    def __init__(self) -> None:
        self.missing = False
        """There is no audio device."""
        self._sounds: dict[str, list[pygame.Sound | Path]] = {}
        self._cues: dict[str, tuple[float, float]] = {}
        self._sound_follows = False
        self._chance = Random()

    def open(self) -> None:
        try:
            pygame.mixer.init(_RATE, -16, 2, _BUFFER)
        except pygame.error:
            self.missing = True
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        for path in sorted((ASSETS / "sounds").glob("*.wav")):
            sound = pygame.Sound(path) if path.stat().st_size <= _MOST_BYTES_KEPT else path
            self._sounds.setdefault(path.stem.partition("-")[0], []).append(sound)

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

    def flush(self, volume: float) -> None:
        cues, self._cues, self._sound_follows = self._cues, {}, False
        if not self._sounds:
            return
        if not volume:
            pygame.mixer.stop()
            return
        for name, (strength, side) in cues.items():
            self._start(name, strength * volume**2, side)  # Squared, as the ear hears it.

    def _start(self, name: str, level: float, side: float) -> None:
        variants = self._sounds[name]
        # The variant just played goes to the back, so it is not heard twice running.
        variants.append(variants.pop(self._chance.randrange(max(1, len(variants) - 1))))
        channel = pygame.mixer.find_channel(force=True)
        sound = variants[-1]
        channel.play(pygame.Sound(sound) if isinstance(sound, Path) else sound)
        channel.set_volume(level * min(1, 1 - side), level * min(1, 1 + side))
