"""The running program: it puts the parts together, and turns the main loop."""

import threading
import time
from collections import deque
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import pygame

from dicegames import desktop, i18n
from dicegames.i18n import _
from dicegames.storage.background import BackgroundStore
from dicegames.storage.store import Store
from dicegames.ui.engine.audio import Audio
from dicegames.ui.engine.frames import Frames
from dicegames.ui.engine.idle_jobs import IdleJobs
from dicegames.ui.engine.motion import Clock
from dicegames.ui.engine.preferences import Preferences
from dicegames.ui.engine.scene import SceneManager
from dicegames.ui.engine.upkeep import Upkeep
from dicegames.ui.input.dispatch import Dispatcher
from dicegames.ui.render.window import Window
from dicegames.ui.routes import Routes, preloads
from dicegames.ui.screens.notices import show_notice
from dicegames.ui.widgets.top_bar import draw_top_bar

FRAME_SECONDS = 1 / 60
# Waiting for an event costs more than looking now and then. Look often just after input.
ALERT_SECONDS, ALERT_POLL, IDLE_POLL = 0.6, 0.008, 0.05
LONGEST_STEP = 0.1
ANSWER_SECONDS = 0.004
"""After an input the store gets this long to answer, which spares a frame on a quick disk."""
_FOR_A_CONTROL = {
    *(pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING),
    *(pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
}


@cache
def _backlog() -> Callable[[Store], bool]:
    from dicegames.storage.backlog import Backlog  # It needs every coach, and start-up does not.

    return Backlog().work


class App:
    def __init__(
        self, store: BackgroundStore, seed: int | None = None, language: str | None = None
    ) -> None:
        """The `seed` and the `language` come from the command line, and hold for this run."""
        self.now = self._last_input = 0.0
        self._input_queue: deque[pygame.Event] = deque()
        self.store, self.preferences = store, Preferences(store, language)
        self.audio, self.idle_jobs, self.scenes = Audio(), IdleJobs(), SceneManager()
        self.window = Window(_("Dice Games"), store.settings.window_size)
        self._language, self._was_saving = "", True
        self._follow_preferences()
        self.routes = Routes(self.scenes, store, self.audio, self.preferences, self.idle_jobs, seed)
        shortcuts = {"esc": lambda: self.scenes.top.back(), "f11": self._toggle_full_screen}
        self.input = Dispatcher(self.window, self.scenes.top, shortcuts, self.audio.acknowledge)
        draw_bar = partial(draw_top_bar, self.routes.context, self.scenes)
        self.frames = Frames(self.window, self.scenes, self.input, self.idle_jobs, draw_bar)
        self._upkeep = Upkeep(store, self.scenes, lambda store: _backlog()(store))
        self.idle_jobs.add("start", self.window.show_icon)
        self.idle_jobs.add("start", self._open_audio)
        self.idle_jobs.add("start", lambda: self.idle_jobs.replace("imports", preloads()))

    @property
    def running(self) -> bool:
        return not self.routes.has_quit

    def ask_the_system(self) -> None:
        """Learn whether the desktop asks for less motion. It may be slow, so it has a thread."""

        def ask() -> None:
            self.preferences.system_reduces_motion = desktop.prefers_reduced_motion()
            self.frames.invalidate()

        self.idle_jobs.add("system", threading.Thread(target=ask, daemon=True).start)

    def run(self) -> None:
        self.store.wait(LONGEST_STEP)  # It knows which screen comes first.
        self.step([], 0)  # The first frame comes before anything else.
        last_step = time.perf_counter()
        while self.running:
            began = time.perf_counter()
            self.step(pygame.event.get(), min(began - last_step, LONGEST_STEP))
            last_step = began
            self._rest(began)

    def _rest(self, step_began: float) -> None:
        if self.frames.wanted or self.scenes.top.clock.busy:
            time.sleep(max(0, step_began + FRAME_SECONDS - time.perf_counter()))
        elif self.store.is_awaited or (self.store.busy and not self.idle_jobs):
            self.store.wait(ALERT_POLL)
        elif not self.idle_jobs:
            time.sleep(ALERT_POLL if self.now - self._last_input < ALERT_SECONDS else IDLE_POLL)

    def step(self, events: list[pygame.Event], seconds: float) -> None:
        """One turn of the loop: let time pass, handle events, and draw if anything changed."""
        self.now += seconds
        if self.scenes.top.update(seconds):
            self.frames.invalidate()
        self._hear_from_the_store()
        for event in events:
            self._handle_or_queue(event)
        self._handle_input()
        self._follow_preferences()
        self.audio.flush(self.preferences.volume)
        if self.frames.wanted:
            self.frames.show(self.now)
        elif not self.store.is_awaited:
            self._use_idle_time()

    def _use_idle_time(self) -> None:
        if self.idle_jobs:
            self.idle_jobs.do_one()
        else:
            self._upkeep.step(self.now - self._last_input)

    def _handle_or_queue(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.routes.quit()
            case pygame.WINDOWCLOSE:
                return  # SDL follows this with QUIT.
            case pygame.WINDOWSIZECHANGED:
                self.window.forget()
                if not self.store.settings.full_screen:
                    self.preferences.change(window_size=self.window.native.size)
            case pygame.WINDOWEXPOSED:
                self.window.forget()
            case pygame.DROPFILE:
                self.routes.dropped_file(Path(event.file))
            case _:
                self._input_queue.append(event)
                return
        self.frames.invalidate()

    def _handle_input(self) -> None:
        """Input waits its turn while the store is about to change the screen."""
        while self._input_queue and (self.store.task or not self.store.is_awaited):
            event, self._last_input = self._input_queue.popleft(), self.now
            if event.type in _FOR_A_CONTROL:
                self.frames.refresh()  # A press must meet the controls as the last one left them.
            if self.input.handle(event, self.now):
                self.frames.invalidate()
            if self.store.is_awaited and not self.store.task:
                self.store.wait(ANSWER_SECONDS)
                self._hear_from_the_store()

    def _hear_from_the_store(self) -> None:
        # The bar goes first, so that what the answer opens is not opened over it.
        changed = self.routes.show_progress() | self.store.deliver()
        for notice in self.store.take_notices():
            show_notice(self.routes, notice)
            changed = True
        if changed or self._was_saving != self.store.saving:
            self._was_saving = self.store.saving
            self.frames.invalidate()

    def _follow_preferences(self) -> None:
        """A scene only changes a preference. This is where the change takes effect."""
        Clock.reduced = self.preferences.reduced_motion
        self.window.set_full_screen(self.store.settings.full_screen)
        if self._language != i18n.language():
            self._language = i18n.language()
            self.window.native.title = _("Dice Games")
            self.idle_jobs.add("language", i18n.load_formats)

    def _toggle_full_screen(self) -> None:
        self.preferences.change(full_screen=not self.store.settings.full_screen)

    def _open_audio(self) -> None:
        self.audio.open()
        self.frames.invalidate()
