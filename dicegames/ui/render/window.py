"""The desktop window. It repaints only the parts in which a frame differs from the last."""

import os
import sys
from collections import Counter

import pygame
from pygame import Rect, Surface

from dicegames.resources import ASSETS
from dicegames.ui.render import sdl, theme
from dicegames.ui.render.canvas import OPAQUE, Blit
from dicegames.ui.render.shapes import Size

_MOST_PATCHES = 200
_SLOW_TO_ALLOCATE = 1920 * 1080
"""Pixels. A cross-fade cannot wait for a picture this large; a smaller one is not worth keeping."""
_LINUX_DRIVERS = {"DISPLAY": "x11", "WAYLAND_DISPLAY": "wayland"}


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def open_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "dicegames"  # Importing pygame has set its own.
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
        self.native.get_surface()  # Pictures take their pixel format from it.
        self._shown: set[tuple[Blit, int]] = set()
        self._incoming: Surface | None = None
        self._spare: Surface | None = None
        self._faded = 0.0
        self._is_full_screen = False

    def show_icon(self) -> None:
        self.native.set_icon(pygame.image.load(ASSETS / "icon-small.png"))

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each of the points in which the mouse is reported: 2 on a HiDPI screen."""
        return self.surface.width / self.native.size[0]

    def set_full_screen(self, on: bool) -> None:
        if on and not self._is_full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self._is_full_screen and not on:
            self.native.set_windowed()
        self._is_full_screen = on

    def forget(self) -> None:
        """Make the next frame repaint everything, and end any cross-fade."""
        self._shown, self._incoming = set(), None

    def prepare_to_fade(self) -> None:
        width, height = self.surface.size
        self._spare = Surface((width, height)) if width * height >= _SLOW_TO_ALLOCATE else None

    def begin_fade(self) -> None:
        """Paint the coming frames out of sight, to be blended into what is on screen."""
        size, spare = self.surface.size, self._spare
        self._incoming = spare if spare and spare.size == size else Surface(size)
        self._shown, self._faded = set(), 0.0

    def show(self, blits: list[Blit], faded: float = 1) -> None:
        """`faded` is how far a cross-fade has come."""
        wanted = set(Counter(blits).items())  # Two dialogs lay the same veil twice.
        changed = [_rect(blit) for blit, _times in wanted ^ self._shown]
        self._shown = wanted
        whole = self.surface.get_rect()
        patches = [patch.clip(whole) for patch in _merge(changed)]
        _repaint(self._incoming or self.surface, blits, patches)
        if self._incoming:
            self._blend(self._incoming, faded)
            patches = [whole]
        if patches == [whole] or (patches and pygame.display.get_driver() != "x11"):
            self.native.flip()
        elif patches:
            sdl.update_window(self.native, patches)

    def _blend(self, incoming: Surface, faded: float) -> None:
        # The screen is already part of the way there, so go the same share of what is left.
        if share := (faded - self._faded) / (1 - self._faded):
            paint(self.surface, [(incoming, 0, 0, round(OPAQUE * share))])
        self._faded = faded
        if faded == 1:
            self._incoming = None


def _repaint(surface: Surface, blits: list[Blit], patches: list[Rect]) -> None:
    rects = [_rect(blit) for blit in blits]
    for patch in patches:
        touching: list[Blit] = []
        for index in patch.collidelistall(rects):
            if rects[index].contains(patch) and _hides_what_is_under(blits[index]):
                touching.clear()
            touching.append(blits[index])
        surface.set_clip(patch)
        paint(surface, touching)
    surface.set_clip(None)


def _hides_what_is_under(blit: Blit) -> bool:
    picture, _x, _y, opacity = blit
    return opacity == OPAQUE and not picture.get_masks()[3]


def paint(surface: Surface, blits: list[Blit]) -> None:
    for picture, x, y, opacity in blits:
        if opacity == OPAQUE:
            surface.blit(picture, (x, y))
        else:
            picture.set_alpha(opacity)
            surface.blit(picture, (x, y))
            picture.set_alpha(OPAQUE)


def _rect(blit: Blit) -> Rect:
    picture, x, y, _opacity = blit
    return Rect(x, y, picture.width, picture.height)


def _merge(rects: list[Rect]) -> list[Rect]:
    """Cover rectangles with fewer, joining any two that are no dearer to paint as one."""
    if not rects:
        return []
    around_all = rects[0].unionall(rects)
    if len(rects) > _MOST_PATCHES:
        return [around_all]
    patches: list[Rect] = []
    for rect in sorted(rects, key=_pixels, reverse=True):
        for index in rect.collidelistall(patches):
            both = rect.union(patches[index])
            if _pixels(both) <= _pixels(rect) + _pixels(patches[index]):
                patches[index] = both
                break
        else:
            patches.append(rect)
    return patches if sum(map(_pixels, patches)) < _pixels(around_all) else [around_all]


def _pixels(rect: Rect) -> int:
    return rect.w * rect.h
