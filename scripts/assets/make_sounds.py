"""Synthesise the game's sounds into assets/sounds/. The tunes are all in C major."""

import wave
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from dicegames.resources import ASSETS
from scripts.assets import synth
from scripts.assets.synth import (
    RATE,
    Signal,
    bell,
    chime,
    drum,
    horn,
    marimba,
    mix,
    noise,
    swell,
    wood_block,
)

SOUNDS = ASSETS / "sounds"

# Loudness in decibels. What is heard most often is quietest, and all are low enough that five
# clacks on top of a fanfare do not clip.
TOUCH = -33
CUE = -28
FANFARE = -25


def run(instrument: Callable[[str], Signal], notes: str, step: float) -> Signal:
    """Notes one after another, growing a little stronger toward the last."""
    names = notes.split()
    forces = np.linspace(0.7, 1, len(names))
    return mix(*((i * step, forces[i] * instrument(note)) for i, note in enumerate(names)))


def brass(rng: Generator, *chords: tuple[float, str, float]) -> Signal:
    """Chords, each given as its start, its notes with the tune last, and its length."""
    voices = []
    for start, notes, seconds in chords:
        *harmony, tune = notes.split()
        voices.append((start, horn(rng, tune, seconds)))
        for note in harmony:
            voices.append((start + rng.uniform(0, 0.012), 0.5 * horn(rng, note, seconds)))
    return mix(*voices)


def die_click(rng: Generator) -> Signal:
    """The bright, very short ring of hard plastic. It differs with the corner that hits."""
    size = rng.uniform(0.86, 1.16)
    modes = [
        (size * frequency * rng.uniform(0.95, 1.05), rng.uniform(0.5, 1), rng.uniform(0.002, 0.005))
        for frequency in (1750, 2350, 3100, 4200, 5600)
    ]
    grit = noise(rng, 0.012, 1500, 7000) * swell(0.012, 0.0004) ** 6
    return mix((0, 0.4 * synth.strike(modes, contact=0.0003)), (0, 0.15 * grit))


def clack(rng: Generator) -> Signal:
    """A die lands on an edge and slaps down; under the felt, the wooden tray answers."""
    place = rng.uniform(0.86, 1.16)
    modes = [
        (place * frequency * rng.uniform(0.94, 1.06), rng.uniform(0.6, 1), 0.3 / frequency**0.5)
        for frequency in (210, 370, 560, 830, 1190)
    ]
    tray = 0.3 * synth.strike(modes, contact=0.0008)
    felt = 0.1 * noise(rng, 0.03, 400, 2200) * swell(0.03, 0.001) ** 3
    slap = rng.uniform(0.35, 0.55) * die_click(rng)
    knock = mix((0, die_click(rng)), (0, tray), (0, felt), (rng.uniform(0.009, 0.02), slap))
    # Round off the first spike, which would use up headroom without adding loudness.
    return np.tanh(2.2 * knock / float(np.abs(knock).max()))


def rattle(rng: Generator) -> Signal:
    """Dice knock together at each turn of the wrist, inside the cup."""
    knocks = []
    for shake, force in ((0, 0.8), (0.075, 1), (0.15, 0.85)):
        for delay in (0, *rng.uniform(0.004, 0.055, 6)):
            hollow = 0.2 * wood_block(rng.uniform(650, 1000), 0.006)
            knock = mix((0, die_click(rng)), (0, hollow))
            knocks.append((shake + delay, force * rng.uniform(0.4, 1) * knock))
    return synth.filtered(mix(*knocks), 300, 5500)


def hold(rng: Generator) -> Signal:
    latch = mix((0, wood_block(synth.pitch("C6"), 0.016)), (0, 0.3 * die_click(rng)))
    return mix((0, 0.55 * wood_block(synth.pitch("G5"), 0.01)), (0.032, latch))


def release(rng: Generator) -> Signal:
    latch = mix((0, wood_block(synth.pitch("G5"), 0.01)), (0, 0.2 * die_click(rng)))
    return mix((0, 0.7 * latch), (0.032, wood_block(synth.pitch("C5"), 0.016)))


def press(rng: Generator) -> Signal:
    return mix((0, wood_block(synth.pitch("E5"), 0.011)), (0, 0.12 * die_click(rng)))


def pencil(rng: Generator, seconds: float) -> Signal:
    paper_grain = 1 + 0.45 * noise(rng, seconds, 40, 260)
    return 0.13 * noise(rng, seconds, 2200, 5500) * paper_grain * swell(seconds, 0.3 * seconds)


def score(rng: Generator) -> Signal:
    note = mix((0, marimba("G5", 0.11)), (0, 0.3 * chime("G6", 0.1)))
    return mix((0, pencil(rng, 0.05)), (0.05, pencil(rng, 0.09)), (0.1, note))


def zero(rng: Generator) -> Signal:
    sigh = mix((0, marimba("C5", 0.08)), (0.15, marimba("A4", 0.12)), (0.15, 0.4 * marimba("E4")))
    return mix((0, 0.6 * pencil(rng, 0.1)), (0.03, sigh))


def undo(rng: Generator) -> Signal:
    rewind = 0.12 * noise(rng, 0.1, 700, 2800) * swell(0.1, 0.075)
    return mix((0, rewind), (0.02, 0.7 * marimba("G5", 0.03)), (0.085, marimba("D5", 0.045)))


def hint(rng: Generator) -> Signal:
    return run(lambda note: chime(note, 0.1), "A5 E6", 0.075)


def call(rng: Generator) -> Signal:
    return mix((0, run(marimba, "C5 E5 G5 C6", 0.06)), (0.18, 0.45 * chime("E6", 0.15)))


def bonus(rng: Generator) -> Signal:
    return mix(
        (0, 0.8 * run(chime, "G5 A5 C6 D6 E6", 0.06)),
        (0, 0.45 * brass(rng, (0.3, "C4 G4 E5", 0.34))),
        (0.3, 0.5 * marimba("C4", 0.22)),
        (0.36, 0.4 * run(chime, "G6 C7", 0.09)),
    )


def yacht(rng: Generator) -> Signal:
    pickup = [(0, "E4 G4", 0.06), (0.1, "G4 C5", 0.06), (0.2, "C5 E5", 0.06)]
    horns = brass(
        rng, *pickup, (0.3, "C5 G5", 0.13), (0.5, "C5 E5", 0.06), (0.6, "C4 C5 E5 G5", 0.55)
    )
    sparkle = run(chime, "C6 E6 G6 C7", 0.07)
    return mix((0, horns), (0.3, 0.5 * drum("G2")), (0.6, drum("C3")), (0.6, 0.5 * sparkle))


def cargo(rng: Generator) -> Signal:
    """A hornpipe's ending, and a spill of coins."""
    horns = brass(rng, (0, "E4 C5", 0.08), (0.16, "D4 G4", 0.05), (0.26, "C4 G4 C5 E5", 0.4))
    coins = run(lambda note: chime(note, 0.07), "G6 C7 A6 E7 G6 D7 C7", 0.055)
    return mix((0, horns), (0.26, 0.8 * drum("C3")), (0.26, 0.7 * bell("C6")), (0.34, 0.35 * coins))


def win(rng: Generator) -> Signal:
    horns = brass(
        rng,
        *((start, "E4 G4 C5", 0.055) for start in (0, 0.11, 0.22)),
        (0.33, "F4 C5 F5", 0.2),
        (0.62, "G4 B4 D5 G5", 0.19),
        (0.92, "C4 G4 E5 G5 C6", 0.6),
    )
    drums = mix((0.33, 0.6 * drum("F2")), (0.62, 0.7 * drum("G2")), (0.92, 1.2 * drum("C3")))
    return mix((0, horns), (0, drums), (0.92, 0.5 * run(chime, "C6 E6 G6 C7 E7", 0.07)))


def lose(rng: Generator) -> Signal:
    """Steps down to a warm chord: the game is over, and nobody is scolded."""
    chord = run(lambda note: marimba(note, 0.26), "C4 E4 G4", 0.025)
    return mix((0, marimba("E5")), (0.2, marimba("D5")), (0.4, marimba("A4")), (0.62, 0.6 * chord))


def surf(rng: Generator, seconds: float) -> Signal:
    """A wave: its body first, then the hiss of foam, with bubbles in it."""
    body = noise(rng, 0.8 * seconds, 180, 900) * swell(0.8 * seconds, 0.25 * seconds)
    foam = noise(rng, seconds, 1200, 4500) * swell(seconds, 0.42 * seconds) ** 2
    bubbles = []
    time = synth.timeline(0.08)
    for start in rng.uniform(0.15 * seconds, 0.75 * seconds, 14):
        rising = np.sin(2 * np.pi * rng.uniform(500, 1400) * time * (1 + 6 * time))
        bubbles.append((start, 0.8 * rising * swell(0.08, 0.003) ** 8))
    return mix((0, body), (0, 0.5 * foam), *bubbles)


def sail(rng: Generator) -> Signal:
    return mix((0, 0.22 * surf(rng, 1.2)), (0.15, 0.6 * run(chime, "G5 C6 E6", 0.13)))


def empty(rng: Generator) -> Signal:
    """A smaller wave, and two knocks on a hollow hull."""
    knocks = mix((0, marimba("G4", 0.08)), (0.2, marimba("D4", 0.13)))
    return mix((0, 0.2 * surf(rng, 0.85)), (0.1, knocks))


def race(rng: Generator) -> Signal:
    """The wind gets up, and a horn calls across the water."""
    horns = brass(rng, (0.05, "C4 G4", 0.12), (0.24, "G4 C5", 0.3))
    return mix((0, 0.3 * surf(rng, 1.3)), (0, 0.5 * horns))


def crates(rng: Generator) -> Signal:
    return run(lambda note: wood_block(synth.pitch(note), 0.018), "G3 A3 G3 C4 D4", 0.07)


def spin(rng: Generator) -> Signal:
    """A die spins on its edge, and ticks faster as it sinks."""
    moments = 0.7 * (1 - np.linspace(1, 0, 22) ** 1.7)
    return mix(*((float(at), (0.4 + 0.8 * at) * die_click(rng)) for at in moments))


def warning(rng: Generator) -> Signal:
    return mix((0, marimba("A4", 0.05)), (0.11, marimba("A4", 0.07)))


def draw(rng: Generator) -> Signal:
    """Two voices start apart, and meet on one note."""
    above, below = run(chime, "G6 E6 C6", 0.2), run(marimba, "E4 G4 C5", 0.2)
    return mix((0, 0.6 * above), (0, below), (0.4, 0.35 * brass(rng, (0, "G4 C5", 0.4))))


def cry(seconds: float, *pitches: float, overtones: int) -> Signal:
    """A voice that glides through these frequencies."""
    time = synth.timeline(seconds)
    turns = np.cumsum(np.interp(time, np.linspace(0, seconds, len(pitches)), pitches)) / RATE
    harmonics = [np.sin(2 * np.pi * n * turns) / n**1.4 for n in range(1, overtones + 2)]
    return mix(*((0, each * swell(seconds, 0.25 * seconds)) for each in harmonics))


def gull(rng: Generator) -> Signal:
    return mix(
        (0, cry(0.13, 1100, 1700, 1350, overtones=2)),
        (0.17, cry(0.18, 1200, 1800, 1200, overtones=2)),
    )


def cat(rng: Generator) -> Signal:
    return cry(0.42, 520, 760, 780, 640, 500, overtones=5)


def walrus(rng: Generator) -> Signal:
    return mix((0, cry(0.16, 170, 200, overtones=8)), (0.2, cry(0.26, 190, 140, overtones=8)))


class Recipe(NamedTuple):
    play: Callable[[Generator], Signal]
    seconds: float
    loudness: float
    room: float
    variants: int = 1


RECIPES = {
    "rattle": Recipe(rattle, 0.25, TOUCH, room=0.08, variants=3),
    "clack": Recipe(clack, 0.11, TOUCH, room=0.1, variants=8),
    "click": Recipe(die_click, 0.06, TOUCH - 6, room=0.1, variants=4),
    "spin": Recipe(spin, 0.95, TOUCH, room=0.1),
    "crates": Recipe(crates, 0.5, TOUCH, room=0.1),
    "turn": Recipe(
        lambda rng: run(lambda note: bell(note, 0.12), "G5 G5", 0.13), 0.6, TOUCH, room=0.2
    ),
    "gull": Recipe(gull, 0.5, TOUCH, room=0.15),
    "cat": Recipe(cat, 0.58, TOUCH, room=0.15),
    "walrus": Recipe(walrus, 0.62, TOUCH - 1, room=0.15),
    "warning": Recipe(warning, 0.4, CUE - 1, room=0.15),
    "race": Recipe(race, 1.35, CUE, room=0.25),
    "draw": Recipe(draw, 1.4, CUE + 1, room=0.25),
    "hold": Recipe(hold, 0.14, TOUCH, room=0.08),
    "release": Recipe(release, 0.14, TOUCH, room=0.08),
    "press": Recipe(press, 0.07, TOUCH - 1, room=0.05),
    "score": Recipe(score, 0.55, CUE, room=0.18),
    "zero": Recipe(zero, 0.6, CUE - 1, room=0.18),
    "undo": Recipe(undo, 0.28, CUE - 2, room=0.12),
    "hint": Recipe(hint, 0.5, CUE - 1, room=0.22),
    "ship": Recipe(lambda rng: bell("C5"), 0.75, CUE, room=0.2),
    "captain": Recipe(lambda rng: bell("E5"), 0.75, CUE, room=0.2),
    "crew": Recipe(lambda rng: bell("G5"), 0.85, CUE, room=0.2),
    "call": Recipe(call, 0.7, CUE + 1, room=0.22),
    "bonus": Recipe(bonus, 1.15, FANFARE, room=0.28),
    "yacht": Recipe(yacht, 1.65, FANFARE, room=0.3),
    "cargo": Recipe(cargo, 1.15, FANFARE, room=0.28),
    "win": Recipe(win, 2.0, FANFARE, room=0.3),
    "lose": Recipe(lose, 1.4, CUE, room=0.25),
    "sail": Recipe(sail, 1.25, CUE, room=0.22),
    "empty": Recipe(empty, 0.9, CUE - 1, room=0.2),
}


def render(recipe: Recipe, rng: Generator) -> Signal:
    """Play a recipe in the room, fade it out at its length, and set its loudness."""
    time = synth.timeline(recipe.seconds)
    sound = synth.in_room(rng, recipe.play(rng), recipe.room)
    sound = synth.filtered(sound, 60, 14_000)[: len(time)]
    sound *= synth.ramp(time / 0.0002) * synth.ramp((time[-1] - time) / (0.25 * recipe.seconds))
    return sound * 10 ** ((recipe.loudness - synth.loudness(sound)) / 20)


def save(name: str, sound: Signal) -> None:
    with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(sound * 32767).astype("<i2").tobytes())


def main() -> None:
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for kind, recipe in RECIPES.items():
        for variant in range(1, recipe.variants + 1):
            name = f"{kind}-{variant}" if recipe.variants > 1 else kind
            # Each is seeded by its name, so changing one sound leaves the others as they were.
            sound = render(recipe, np.random.default_rng(list(name.encode())))
            save(name, sound)
            print(f"{name:10} {recipe.seconds:.2f} s, peak {np.abs(sound).max():.2f}")


if __name__ == "__main__":
    main()
