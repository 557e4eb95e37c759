"""The desktop window. It repaints only the parts in which a frame differs from the last."""

import os
import sys

import pygame
from pygame import Rect, Surface

from dicegames.resources import ASSETS
from dicegames.ui import theme
from dicegames.ui.canvas import OPAQUE, Stamp
from dicegames.ui.graphics.shapes import Size

_MOST_PATCHES = 200
_LINUX_DRIVERS = {"DISPLAY": "x11", "WAYLAND_DISPLAY": "wayland"}


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def open_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "dicegames")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    if sys.platform == "linux" and not os.environ.get("SDL_VIDEODRIVER"):
        # Left to choose, SDL falls back on a driver that shows nothing, and the game would hang.
        drivers = [driver for name, driver in _LINUX_DRIVERS.items() if os.environ.get(name)]
        os.environ["SDL_VIDEODRIVER"] = ",".join(drivers) or "x11"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError from error
    if pygame.display.get_driver() == "x11":
        # Going through OpenGL costs start-up time and memory, and gains nothing here.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


class Window:
    def __init__(self, title: str, size: Size) -> None:
        desktop = pygame.display.get_desktop_sizes()[0]
        width, height = map(max, theme.SMALLEST_WINDOW, map(min, size, desktop))
        self.native = pygame.Window(title, (width, height), resizable=True, allow_high_dpi=True)
        self.native.minimum_size = theme.SMALLEST_WINDOW
        self.native.set_icon(pygame.image.load(ASSETS / "icon-small.png"))
        self.native.get_surface()  # Pictures take their pixel format from it.
        self._shown: set[Stamp] = set()

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each of the points in which the mouse is reported: 2 on a HiDPI screen."""
        return self.surface.width / self.native.size[0]

    def set_full_screen(self, on: bool) -> None:
        if on:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def forget(self) -> None:
        """Make the next frame repaint everything."""
        self._shown = set()

    def show(self, stamps: list[Stamp]) -> None:
        wanted = set(stamps)
        changed = [_rect(stamp) for stamp in wanted ^ self._shown]
        self._shown = wanted
        if not changed:
            return
        surface = self.surface
        rects = [_rect(stamp) for stamp in stamps]
        for patch in _merge(changed):
            surface.set_clip(patch)
            paint(surface, [stamps[index] for index in patch.collidelistall(rects)])
        surface.set_clip(None)
        self.native.flip()


def paint(surface: Surface, stamps: list[Stamp]) -> None:
    for picture, x, y, opacity in stamps:
        if opacity == OPAQUE:
            surface.blit(picture, (x, y))
        else:
            usual = picture.get_alpha()
            picture.set_alpha(opacity)
            surface.blit(picture, (x, y))
            picture.set_alpha(usual)


def _rect(stamp: Stamp) -> Rect:
    picture, x, y, _opacity = stamp
    return Rect(x, y, picture.width, picture.height)


def _merge(rects: list[Rect]) -> list[Rect]:
    """Cover rectangles with fewer that do not overlap, so that no pixel is painted twice."""
    if len(rects) > _MOST_PATCHES:
        return [rects[0].unionall(rects)]
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches
