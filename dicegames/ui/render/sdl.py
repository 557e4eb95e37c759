"""Every call through ctypes, each for something that pygame does not offer."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

import pygame
from pygame import Rect

LONG_COMPOSITION = 0x305
"""SDL_TEXTEDITING_EXT"""
_VIDEO = 0x20
_MAXIMISED, _MINIMISED = 0x80, 0x40
_PLAIN_DPI = 96


@cache
def library() -> Any:
    # Windows has it loaded by this name. Elsewhere, a symbol is also sought in what a library uses.
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.window.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return sdl


def start_video() -> None:
    """Unlike pygame's, this lets other threads run. Any failure shows when pygame tries again."""
    library().SDL_InitSubSystem(_VIDEO)


def _handle(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(library().SDL_GetWindowFromID(window.id))


def update_window(window: pygame.Window, patches: list[Rect]) -> None:
    """Send parts of a window to the screen. pygame sends the whole, which outlasts a frame."""
    sides = (ctypes.c_int * (4 * len(patches)))(*(side for patch in patches for side in patch))
    library().SDL_UpdateWindowSurfaceRects(_handle(window), sides, len(patches))


def wait_for_event(seconds: float) -> None:
    """Sleep until there is one. pygame's own wait looks again every millisecond."""
    library().SDL_WaitEventTimeout(None, max(1, round(1000 * seconds)))


def work_areas() -> list[Rect]:
    """Each screen without its panels, in the unit of a window's size. The main one is first."""
    areas, sides = [], (ctypes.c_int * 4)()
    for screen in range(pygame.display.get_num_displays()):
        library().SDL_GetDisplayUsableBounds(screen, sides)
        areas.append(Rect(*sides))
    return areas


def screen_of(window: pygame.Window) -> int:
    return max(0, int(library().SDL_GetWindowDisplayIndex(_handle(window))))


def frame_of(window: pygame.Window) -> tuple[int, ...] | None:
    """How thick it is at the top, left, bottom and right; None where SDL cannot tell."""
    sides = [ctypes.c_int() for _ in range(4)]
    failed = library().SDL_GetWindowBordersSize(_handle(window), *map(ctypes.byref, sides))
    return None if failed else tuple(side.value for side in sides)


def is_maximised(window: pygame.Window) -> bool:
    return bool(library().SDL_GetWindowFlags(_handle(window)) & _MAXIMISED)


def is_minimised(window: pygame.Window) -> bool:
    return bool(library().SDL_GetWindowFlags(_handle(window)) & _MINIMISED)


def x11_scale() -> float:
    """The desktop's scale, of which SDL 2 knows nothing on X11."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype, x11.XResourceManagerString.restype = ctypes.c_void_p, ctypes.c_char_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    if not display:
        return 1
    resources = dict(
        line.partition(b":")[::2]
        for line in (x11.XResourceManagerString(display) or b"").splitlines()
    )
    x11.XCloseDisplay(display)
    dpi = resources.get(b"Xft.dpi", b"").strip().partition(b".")[0]
    return min(max(int(dpi) / _PLAIN_DPI, 1), 4) if dpi.isdigit() else 1


def can_load(*libraries: str) -> bool:
    try:
        for name in libraries:
            ctypes.CDLL(name)
    except OSError:
        return False
    return True


class _LongComposition(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_uint32) for name in ("type", "timestamp", "window")),
        ("text", ctypes.c_void_p),
    )


def watch_long_compositions(hear: Callable[[str], object]) -> Callable[[], None]:
    """pygame passes their events on without the text. Returns the way to stop watching."""

    def watch(_data: int, event: Any) -> int:
        if event.contents.type == LONG_COMPOSITION:
            hear(ctypes.string_at(event.contents.text).decode(errors="replace"))
            library().SDL_free(ctypes.c_void_p(event.contents.text))
        return 0

    callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.POINTER(_LongComposition))(
        watch
    )
    library().SDL_AddEventWatch(callback, None)
    return lambda: library().SDL_DelEventWatch(callback, None)


def return_free_memory() -> None:
    """Linux's allocator holds on to the memory of discarded pictures until it is asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
