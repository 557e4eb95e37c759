"""Every call into SDL that pygame does not offer."""

from functools import cache
from typing import Any

import pygame


@cache
def _library() -> Any:
    import ctypes  # The first frame has no need of it.

    # Symbols are also looked up in what a library links to, which finds the SDL that pygame uses.
    sdl = ctypes.CDLL(pygame.window.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return sdl


def update_window(window: pygame.Window, patches: list[pygame.Rect]) -> None:
    """Send parts of a window to the screen. pygame sends the whole, which outlasts a frame."""
    import ctypes

    sides = (ctypes.c_int * (4 * len(patches)))(*(side for patch in patches for side in patch))
    handle = ctypes.c_void_p(_library().SDL_GetWindowFromID(window.id))
    _library().SDL_UpdateWindowSurfaceRects(handle, sides, len(patches))
