"""The desktop window. It repaints only the parts in which a frame differs from the last."""

import sys
from collections import Counter
from collections.abc import Callable

import pygame
from pygame import Surface

from dicegames.resources import ASSETS
from dicegames.ui.render import sdl, theme
from dicegames.ui.render.painting import OPAQUE, Blit, paint, patches_over, rect_of, repaint
from dicegames.ui.render.placement import Placement
from dicegames.ui.render.shapes import Size

_LARGE = 1920 * 1080
_USUAL_FRAME = (40, 0, 0, 0)
"""A title bar, for where SDL cannot measure it."""
_FRAME_RATES = (60, 144)
"""If SDL reports none, and at most."""


class Window:
    def __init__(
        self, title: str, left: Placement, before_showing: Callable[[Window], None]
    ) -> None:
        """`left` is how it was left. Where the desktop needs it, `before_showing` is called."""
        self._driver = pygame.display.get_driver()
        scale = sdl.x11_scale() if self._driver == "x11" else 1
        if left.size == theme.DESIGN_SIZE and not left.place:
            left = left._replace(size=_scaled(left.size, scale))
        least, areas = _scaled(theme.SMALLEST_WINDOW, scale), sdl.work_areas()
        left = left._replace(size=(max(left.size[0], least[0]), max(left.size[1], least[1])))
        asked, is_hidden = left.fit(areas), sys.platform != "linux"
        self.native = pygame.Window(
            title, asked.size, asked.topleft, resizable=True, allow_high_dpi=True, hidden=is_hidden
        )
        frame = self._frame
        rect = left.fit(areas, frame)
        self.native.minimum_size = min(least[0], rect.w), min(least[1], rect.h)
        if rect.size != asked.size:
            self.native.size = rect.size
        # X11 has put the frame's corner where we asked. Moving a window there takes 10 ms.
        if is_hidden or (self._driver == "x11" and rect != asked.move(frame[1], frame[0])):
            self.native.position = rect.topleft
        if is_hidden:
            before_showing(self)
            self.native.show()
        if left.is_maximised:
            self.native.maximize()
        self.native.get_surface()  # Pictures take their pixel format from it.
        self._shown: set[tuple[Blit, int]] = set()
        self._incoming: Surface | None = None
        self._spare: Surface | None = None
        self._faded = 0.0
        self._is_full_screen = False

    @property
    def _frame(self) -> tuple[int, ...]:
        return sdl.frame_of(self.native) or _USUAL_FRAME

    def show_icon(self) -> None:
        is_for_the_dock = sys.platform == "darwin"
        name = "icon.png" if is_for_the_dock else "icon-small.png"
        self.native.set_icon(pygame.image.load(ASSETS / name))

    def placement(self, before: Placement) -> Placement:
        """How it is now. While it fills the screen, its own size and place are as they were."""
        if self._is_full_screen or sdl.is_minimised(self.native):
            return before
        if sdl.is_maximised(self.native):
            return before._replace(is_maximised=True)
        (x, y), (top, left, *_others) = self.native.position, self._frame
        place = None if self._driver == "wayland" else (x - left, y - top)
        return Placement(self.native.size, place)

    def frame_seconds(self) -> float:
        rates, (usual, most) = pygame.display.get_desktop_refresh_rates(), _FRAME_RATES
        return 1 / min(dict(enumerate(rates)).get(sdl.screen_of(self.native)) or usual, most)

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def is_large(self) -> bool:
        """Its pictures are slow to draw and to allocate, so it spends memory to save time."""
        return self.surface.width * self.surface.height >= _LARGE

    @property
    def density(self) -> float:
        """Pixels to each of the points in which the mouse is reported: 2 on a HiDPI screen."""
        return self.surface.width / self.native.size[0]

    def set_full_screen(self, on: bool, left: Placement) -> None:
        """`left` is how it was before it filled the screen."""
        if on and not self._is_full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self._is_full_screen and not on:
            self.native.set_windowed()
            if left.is_maximised:  # SDL forgets that, and the place that it had before.
                if left.place:
                    self.native.position = left.fit(sdl.work_areas(), self._frame).topleft
                self.native.maximize()
        self._is_full_screen = on

    def forget(self) -> None:
        """Make the next frame repaint everything, and end any cross-fade."""
        self._shown, self._incoming = set(), None

    @property
    def is_fading(self) -> bool:
        return self._incoming is not None

    def prepare_to_fade(self) -> None:
        self._spare = Surface(self.surface.size) if self.is_large else None

    def begin_fade(self) -> None:
        """Paint the coming frames out of sight, to be blended into what is on screen."""
        size, spare = self.surface.size, self._spare
        self._incoming = spare if spare and spare.size == size else Surface(size)
        self._shown, self._faded = set(), 0.0

    def show(self, blits: list[Blit], faded: float = 1) -> None:
        """`faded` is how far a cross-fade has come."""
        wanted = set(Counter(blits).items())  # Two dialogs lay the same veil twice.
        changed = [rect_of(blit) for blit, _times in wanted ^ self._shown]
        self._shown = wanted
        whole = self.surface.get_rect()
        patches = patches_over([rect.clip(whole) for rect in whole.collideobjectsall(changed)])
        repaint(self._incoming or self.surface, blits, patches)
        if self._incoming:
            patches = [whole] if self._blend(self._incoming, faded) else []
        if patches == [whole] or (patches and self._driver != "x11"):
            self.native.flip()
        elif patches:
            sdl.update_window(self.native, patches)

    def _blend(self, incoming: Surface, faded: float) -> bool:
        """Returns whether the screen changed."""
        # The screen is already part of the way there, so go the same share of what is left.
        if share := (faded - self._faded) / (1 - self._faded):
            paint(self.surface, [(incoming, 0, 0, round(OPAQUE * share))])
        self._faded = faded
        if faded == 1:
            self._incoming = None
        return bool(share)


def _scaled(size: Size, scale: float) -> Size:
    return round(size[0] * scale), round(size[1] * scale)
