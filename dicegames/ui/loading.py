"""Loading code is most of the wait for the first frame. These shorten it."""

import os
import sys
import threading
from importlib import import_module

_SLOW_PARTS_OF_PYGAME = ("pygame.mixer", "pygame.mixer_music", "pygame._debug", "pygame.system")


def import_pygame() -> None:
    """Without the parts that the first frame can do without. Each can still be imported by name."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # None makes an import fail, and to pygame these are optional.
    left_out = [name for name in _SLOW_PARTS_OF_PYGAME if name not in sys.modules]
    sys.modules.update(dict.fromkeys(left_out))  # type: ignore[arg-type]
    import_module("pygame")
    for name in left_out:
        del sys.modules[name]


def import_meanwhile(module: str) -> None:
    """On another thread, which runs while SDL waits for the desktop. An import waits for it."""
    threading.Thread(target=import_module, args=[module]).start()
