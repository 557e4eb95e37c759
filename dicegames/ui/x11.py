"""Send only parts of the window to an X11 server.

pygame's Window can only send the whole, which takes longer than drawing a frame. SDL can do better.
"""

import ctypes

import pygame

# Symbols are also looked up in what a library links to, which finds the SDL that pygame uses.
_sdl = ctypes.CDLL(pygame.window.__file__)
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p


def update(window: pygame.Window, patches: list[pygame.Rect]) -> None:
    sides = (ctypes.c_int * (4 * len(patches)))(*(side for patch in patches for side in patch))
    handle = ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id))
    _sdl.SDL_UpdateWindowSurfaceRects(handle, sides, len(patches))
