"""A screen that exists only in memory, on which real windows can open."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_display(size: tuple[int, int] = (1920, 1080)) -> Iterator[str]:
    """Run Xvfb on a free display, and yield its name, such as ":1", for DISPLAY."""
    width, height = size
    # Xvfb prints the number that it chose once it is ready.
    # Without -noreset it would restart, and turn programs away, whenever the last one left.
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{width}x{height}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            number = server.stdout.readline().strip()
            if not number:
                raise RuntimeError("Xvfb did not start; the reason is above.")
            yield f":{number}"
        finally:
            server.terminate()
