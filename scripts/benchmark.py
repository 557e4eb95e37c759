"""Report all our figures. It needs Linux, Xvfb, D-Bus, PulseAudio and an idle machine."""

import argparse
import multiprocessing
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import sample
from statistics import median

from dicegames.strategy import ship, yacht
from scripts.benchmarks import history, thought
from scripts.benchmarks.sample_games import fill
from scripts.environment import ROOT
from tests.desktop.parts import Desktop

RIVALS = ("tali", "kiriki", "openyahtzee")
BUILDS = {"single file": ROOT / "dist" / "dicegames", ".deb": Path("/usr/bin/dicegames")}
LAUNCHES, PRESSES = 61, 25
LONG_HISTORY = 10_000


def report(what: str, figure: str) -> None:
    print(f"  {what:51} {figure}", flush=True)


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def in_a_new_process[T](measure: Callable[[], T]) -> T:
    """So that no measurement gains from another's caches, or pays for its memory."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(measure)


def our_command(*arguments: object) -> list[str]:
    return [str(Path(sys.executable).with_name("dicegames")), *map(str, arguments)]


def programs(scratch: Path) -> dict[str, list[str]]:
    empty, long = ("--data-dir", scratch / "empty"), ("--data-dir", scratch / "long")
    found = {
        "Dice Games, menu": our_command(*empty),
        "Dice Games, menu, Japanese": our_command(*empty, "--lang", "ja"),
        f"Dice Games, menu, {LONG_HISTORY:,} games": our_command(*long),
        "Dice Games, Yacht table": our_command("yacht", "--data-dir", scratch / "table"),
    }
    found |= {
        f"Dice Games, {name}": [str(path), *map(str, empty)]
        for name, path in BUILDS.items()
        if path.exists()
    }
    search = f"{os.environ['PATH']}:/usr/games"
    return found | {name: [path] for name in RIVALS if (path := shutil.which(name, path=search))}


def start_up(scratch: Path) -> None:
    """Launch to a painted window; then memory and CPU at rest."""
    from scripts.benchmarks.from_outside import at_rest, launched

    commands = programs(scratch)
    seconds: dict[str, list[float]] = {name: [] for name in commands}
    # In turns and shuffled, so that a slow spell falls on all alike. The first turn fills caches.
    for _ in range(LAUNCHES + 1):
        for name in sample(list(commands), len(commands)):
            with launched(commands[name], os.environ) as (_program, took):
                seconds[name].append(took)
    painted = {name: median(times[1:]) * 1000 for name, times in seconds.items()}
    for name, command in commands.items():
        with launched(command, os.environ) as (program, _took):
            resident, cpu = at_rest(program)
        ratio = f" ({painted[name] / painted['tali']:.2f} x tali)" if "tali" in painted else ""
        report(name, f"{painted[name]:.0f} ms{ratio}, {resident:.0f} MiB, {cpu:.1f}% CPU")


def keys(scratch: Path) -> None:
    """From a key to the first pixel, after a rest. Tab moves the focus in every program."""
    from scripts.benchmarks.from_outside import key_delays, launched

    commands = programs(scratch)
    for name in ("Dice Games, menu", "Dice Games, Yacht table", "tali"):
        if name in commands:
            with launched(commands[name], os.environ):
                time.sleep(2)
                times = [seconds * 1000 for seconds in key_delays("Tab", PRESSES)]
            report(name, f"median {median(times):.1f} ms, worst {max(times):.1f} ms")


def frames(scratch: Path) -> None:
    """The work in a frame, with a long history."""
    from scripts.benchmarks.frames import (
        summary,
        time_frames,
        time_frames_on_a_slow_disk,
        time_screens,
    )

    for size in ((1920, 1080), (3840, 2160)):
        for language in ("en", "ja"):
            timings = in_a_new_process(partial(time_frames, scratch / "long", size, language))
            for what, times in sorted(timings.items()):
                report(f"{size[0]}x{size[1]} {language}, {what}", summary(times))
    fill(scratch / "longer", 10 * LONG_HISTORY)
    timings = in_a_new_process(partial(time_screens, scratch / "longer", (3840, 2160)))
    for what, times in sorted(timings.items()):
        report(f"3840x2160 en, {10 * LONG_HISTORY:,} games, {what}", summary(times))
    times = in_a_new_process(partial(time_frames_on_a_slow_disk, scratch / "slow"))
    report("1920x1080 en, any frame on a slow disk", summary(times))


def memory(scratch: Path) -> None:
    """Resident memory at a table, 1280x720, in a long sitting."""
    as_at_a_launch = "from dicegames.loading import *; import_lightly(*PUT_OFF)"
    program = f"{as_at_a_launch}; from scripts.benchmarks.memory import main; main()"
    command = [sys.executable, "-c", program, str(scratch / "memory")]
    lines = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    for what, sizes in zip(("games", "resizes"), lines, strict=True):
        report(f"after 50, 100, 150 and 200 {what}", ", ".join(sizes.split()) + " MiB")


def thinking(scratch: Path) -> None:
    """The library, on positions from new games that it has not seen."""
    for what, times in thought.decisions().items():
        report(what, f"median {median(times):.2f} ms, worst {max(times):.2f} ms")
    cargoes = [
        milliseconds(partial(ship.advise, cargo, 2, best, min(best, 1), after))
        for after in range(5)
        for best in (0, *range(2, 13))
        for cargo in range(2, 13)
    ]
    report("Ship advise", f"median {median(cargoes):.2f} ms, worst {max(cargoes):.2f} ms")
    for what, times in in_a_new_process(partial(thought.reviews, scratch / "reviews")).items():
        report(what, f"median {median(times):.0f} ms, worst {max(times):.0f} ms")
    firsts: dict[str, Callable[[], object]] = {
        "Yacht": partial(yacht.advise, "normal", {}, (1, 2, 3, 4, 6), 2),
        "Ship": partial(ship.advise, 7, 2, 0, 0, 5),
    }
    for what, first in firsts.items():
        took = in_a_new_process(partial(milliseconds, first))
        report(f"{what} advise, first in a process", f"{took:.1f} ms")


def command_line(scratch: Path) -> None:
    """Commands that open no window, and the migration."""
    run = partial(subprocess.run, our_command("--version"), stdout=subprocess.DEVNULL, check=True)
    report("--version", f"{median(milliseconds(run) for _ in range(5)):.0f} ms")
    for times in (1, 10):
        for what, figure in history.transfers(our_command(), scratch / "long", times):
            report(what, figure)
    seconds = history.migration(scratch / "old", LONG_HISTORY)
    report(f"migration from format 1, {LONG_HISTORY:,} games", f"{seconds:.2f} s")


PARTS = {part.__name__: part for part in (start_up, keys, frames, memory, thinking, command_line)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    chosen = parser.parse_args().only
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ.pop("PYTHONUNBUFFERED", None)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
    with Desktop((3840, 2160)) as desktop:
        desktop.start_bus()
        desktop.start_sound_server()
        os.environ.update(desktop.environment)
        fill(desktop.folder / "long", LONG_HISTORY)
        for name in chosen:
            print(PARTS[name].__doc__)
            PARTS[name](desktop.folder)


if __name__ == "__main__":
    main()
