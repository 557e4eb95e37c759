"""Start-up time, memory, idle CPU and the answer to a key of any X11 program, seen from outside."""

import os
import random
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any, NamedTuple

import psutil
from Xlib import XK, X, display, error
from Xlib.ext import damage, xtest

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


def at_rest(program: Any, settle: float = 7, watch: float = 20) -> AtRest:
    """What a program and its children use while nobody touches them."""
    time.sleep(settle)
    family = [program, *program.children(recursive=True)]

    def cpu_seconds() -> float:
        return float(sum(sum(process.cpu_times()[:2]) for process in family))

    before = cpu_seconds()
    time.sleep(watch)
    resident = sum(process.memory_info().rss for process in family)
    return AtRest(resident / 2**20, (cpu_seconds() - before) / watch * 100)


def key_delays(key: str, presses: int) -> list[float]:
    """Seconds from a key to the first change in the painted window, each after a rest."""
    with closing(display.Display(os.environ["DISPLAY"])) as connection:
        window = next(filter(_is_painted, connection.screen().root.query_tree().children))
        window.set_input_focus(X.RevertToParent, X.CurrentTime)
        connection.damage_query_version()
        window.damage_create(damage.DamageReportRawRectangles)
        code, delays = connection.keysym_to_keycode(XK.string_to_keysym(key)), []
        for _ in range(presses):
            time.sleep(random.uniform(1, 1.1))  # So as not to keep step with any timer.
            connection.sync()
            while connection.pending_events():
                connection.next_event()
            began = time.perf_counter()
            for kind in (X.KeyPress, X.KeyRelease):
                xtest.fake_input(connection, kind, code)
            connection.flush()
            while connection.next_event().type != connection.extension_event.DamageNotify:
                pass
            delays.append(time.perf_counter() - began)
        return delays
