"""Start-up time, memory and idle CPU of any X11 program, seen from outside."""

import os
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any, NamedTuple

import psutil
from Xlib import X, display, error

_COLOURS_IN_A_PAINTED_WINDOW = 8
_POLL_SECONDS = 0.004
_PATIENCE_SECONDS = 30


class AtRest(NamedTuple):
    resident_mib: float
    cpu_percent: float


def _is_painted(window: Any) -> bool:
    """Whether a program's window shows more than a blank, in sixteen rows across it."""
    try:
        if window.get_attributes().map_state != X.IsViewable or not window.get_wm_class():
            return False
        size = window.get_geometry()
        colours: set[int] = set()
        for row in range(16):
            y = size.height * (2 * row + 1) // 32
            pixels = window.get_image(0, y, size.width, 1, X.ZPixmap, 0xFFFFFF).data
            colours.update(
                memoryview(pixels.encode() if isinstance(pixels, str) else pixels).cast("I")
            )
            if len(colours) >= _COLOURS_IN_A_PAINTED_WINDOW:
                return True
    except error.XError:  # It went away while we looked.
        pass
    return False


@contextmanager
def launched(command: Sequence[str], environment: Mapping[str, str]) -> Iterator[tuple[Any, float]]:
    """Run a program, with no window manager. Yields it and the seconds until it painted."""
    with closing(display.Display(os.environ["DISPLAY"])) as connection:
        root = connection.screen().root
        quiet = subprocess.DEVNULL
        start = time.perf_counter()
        program = psutil.Popen(command, env=environment, stdout=quiet, stderr=quiet)
        try:
            while not any(map(_is_painted, root.query_tree().children)):
                if program.poll() is not None or time.perf_counter() - start > _PATIENCE_SECONDS:
                    raise RuntimeError(f"{command[0]} painted no window")
                time.sleep(_POLL_SECONDS)
            yield program, time.perf_counter() - start
        finally:
            with suppress(psutil.NoSuchProcess):
                program.terminate()
            program.wait()
            time.sleep(0.2)


def at_rest(program: Any, settle: float = 3, watch: float = 10) -> AtRest:
    """What a program and its children use while nobody touches them."""
    time.sleep(settle)
    family = [program, *program.children(recursive=True)]

    def cpu_seconds() -> float:
        return float(sum(sum(process.cpu_times()[:2]) for process in family))

    before = cpu_seconds()
    time.sleep(watch)
    resident = sum(process.memory_info().rss for process in family)
    return AtRest(resident / 2**20, (cpu_seconds() - before) / watch * 100)
