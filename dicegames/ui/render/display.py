"""Start SDL's video, on the driver that suits this desktop."""

import os
import sys

import pygame

from dicegames.ui.render import sdl

_HINTS = {
    "SDL_APP_NAME": "Dice Games",
    "SDL_AUDIO_DEVICE_APP_NAME": "Dice Games",
    "SDL_AUDIO_DEVICE_STREAM_NAME": "Dice Games",
    "SDL_IME_SHOW_UI": "1",
    "SDL_IME_SUPPORT_EXTENDED_TEXT": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",
}


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


class NoEglError(NoDisplayError):
    """There is only Wayland, on which SDL would crash without EGL."""


def open_display() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    # Importing pygame has set its own. A desktop finds the menu entry, and so the icon, by these.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "dicegames"
    if sys.platform == "linux":
        os.environ["SDL_VIDEODRIVER"] = ",".join(_linux_drivers())
    sdl.start_video()
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError from error
    if pygame.display.get_driver() == "x11":
        # Going through OpenGL costs start-up time and memory, and gains nothing here.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


def _linux_drivers() -> list[str]:
    """Left to choose, SDL falls back on a driver that shows nothing, and the game would hang."""
    has_x11 = bool(os.environ.get("DISPLAY"))
    if asked := os.environ.get("SDL_VIDEODRIVER"):
        drivers = asked.lower().split(",")
    elif not os.environ.get("WAYLAND_DISPLAY") or (has_x11 and not _wayland_has_title_bars()):
        drivers = ["x11"]
    else:
        drivers = ["wayland", "x11"]  # XWayland is blocky on a scaled screen.
    if "wayland" in drivers and not _has_egl():
        if not has_x11:
            raise NoEglError
        return ["x11"]
    return drivers


def _has_egl() -> bool:
    has_gl = sdl.can_load("libGLESv2.so.2") or sdl.can_load("libGL.so.1")
    return has_gl and sdl.can_load("libEGL.so.1", "libwayland-egl.so.1")


def _wayland_has_title_bars() -> bool:
    """GNOME leaves them to each program, and SDL leaves them to libdecor."""
    is_gnome = "GNOME" in os.environ.get("XDG_CURRENT_DESKTOP", "").upper()
    return not is_gnome or sdl.can_load("libdecor-0.so.0")
