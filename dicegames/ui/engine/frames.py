"""Turn the scenes into frames, doing no more than what has changed calls for."""

import gc
from collections.abc import Callable
from functools import partial

from dicegames.ui.engine.idle_jobs import IdleJobs
from dicegames.ui.engine.motion import DONE, Clock, ease_out
from dicegames.ui.engine.scene import Scene, SceneManager
from dicegames.ui.input.dispatch import Dispatcher
from dicegames.ui.render import cache, cup, dice, scenery, theme
from dicegames.ui.render.canvas import Canvas, scale_for
from dicegames.ui.render.control import Action, Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.shapes import Size
from dicegames.ui.render.theme import DieSize, Gap
from dicegames.ui.render.window import Window

CROSS_FADE_SECONDS = 0.2
_SMALLEST_CANVAS = (512, 288)
"""A tiling window manager may ignore the window's minimum size. Below this, the edges are cut."""


class Frames:
    def __init__(
        self,
        window: Window,
        scenes: SceneManager,
        dispatcher: Dispatcher,
        idle_jobs: IdleJobs,
        draw_bar: Callable[[Canvas, Area], None],
    ) -> None:
        self._window, self._scenes, self._dispatcher = window, scenes, dispatcher
        self._idle_jobs, self._draw_bar = idle_jobs, draw_bar
        self.new_canvas: Callable[[Size], Canvas] = Canvas
        self.canvas = Canvas(_SMALLEST_CANVAS)
        self._stale = True
        self._unshown = False
        self._top: Scene | None = None
        self._screen: Scene | None = None
        self._fade_clock = Clock()
        self._fade = DONE

    @property
    def wanted(self) -> bool:
        """Whether there is anything new to show."""
        if self._is_waiting:
            return False
        is_moving = self._window.is_fading or self.canvas.is_animating(self._scenes.top.clock)
        return self._stale or self._unshown or is_moving

    @property
    def _is_waiting(self) -> bool:
        """The last picture stays up until a scene has what it needs, or a notice opens over it."""
        scenes = self._scenes
        return not scenes.top.must_be_read and any(scene.is_loading for scene in scenes.visible)

    @property
    def _size(self) -> Size:
        width, height = map(max, self._window.surface.size, _SMALLEST_CANVAS, strict=True)
        return width, height

    def paint_the_scenery(self) -> None:
        """Ahead of the first frame. Whatever the screen, it is there."""
        scenery.dusk(self._size, scale_for(self._size))

    def invalidate(self) -> None:
        """Something has changed, so the scenes must be drawn again."""
        self._stale = True

    def refresh(self) -> None:
        """Bring the canvas, and so the controls, up to date."""
        if not self._stale or self._is_waiting:
            return
        size, top = self._size, self._scenes.top
        if size != self.canvas.size:
            self._prepare_for(size)
        self.canvas = self.compose(size)
        if self._dispatcher.arrange(self.canvas, top):  # A control has come under the pointer, say.
            self.canvas = self.compose(size)
            self._dispatcher.arrange(self.canvas, top)
        self._stale, self._unshown = top.clock.moving, True
        if focused := self._dispatcher.focused:
            _draw_focus_ring(self.canvas, focused)
        if top is not self._top and top.is_dialog:
            self._window.forget()  # Two dialogs may have changed places, and nothing else.
        if top is not self._top or cache.is_crowded():
            cache.keep_only(blit[0] for blit in self.canvas.blits)
            # A large window's next screen would be slow to get that memory back.
            self._idle_jobs.replace(
                "memory", [gc.collect if self._window.is_large else cache.return_free_memory]
            )
        self._top = top

    def show(self, now: float) -> None:
        if not (self._stale or self._unshown):
            self.canvas.advance()
        self.refresh()
        self._window.show(self.canvas.blits, self._cross_fade(now))
        self._unshown = False

    def _prepare_for(self, size: Size) -> None:
        cache.keep_only([])
        self._window.forget()
        self._fade = DONE
        scale = scale_for(size)
        jobs: list[Action] = [partial(scenery.night, size, scale)]
        jobs += [*dice.preparations(round(DieSize.LARGE * scale)), *cup.preparations(scale)]
        jobs += [self._window.prepare_to_fade, cache.return_free_memory]
        self._idle_jobs.replace("size", jobs)

    def compose(self, size: Size) -> Canvas:
        canvas = self.new_canvas(size)
        largest = theme.LARGEST_UPRIGHT_CONTENT if canvas.is_upright else theme.LARGEST_CONTENT
        bar, below = canvas.area.cut_top(theme.BAR_HEIGHT)
        content = below.middle(*largest).inset(Gap.HUGE, Gap.LARGE)
        self._scenes.visible[0].draw_backdrop(canvas, content)
        for scene in self._scenes.visible:
            if scene.is_dialog:
                canvas.veil(canvas.area)
            if scene is self._scenes.top:
                canvas.looks = self._dispatcher.pointer.looks()
            scene.clock.moving = False
            if not scene.is_loading:
                scene.draw(canvas, content)
        self._draw_bar(canvas, bar)
        canvas.speech.skip(bar)
        return canvas

    def _cross_fade(self, now: float) -> float:
        """How far the change from the last screen has come."""
        clock, screen = self._fade_clock, self._scenes.visible[0]
        clock.now = now
        if self._screen not in (screen, None) and not clock.reduced:
            self._window.begin_fade()
            self._fade = clock.tween(CROSS_FADE_SECONDS)
        self._screen = screen
        return ease_out(clock.progress(self._fade))


def _draw_focus_ring(canvas: Canvas, control: Control) -> None:
    for index, skin in enumerate(theme.FOCUS_RING):
        gap = control.ring_gap + 1 - index
        canvas.panel(control.area.inset(-gap), skin._replace(radius=control.radius + gap))
