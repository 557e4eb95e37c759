"""The running program: it puts the parts together, and turns the main loop."""

import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from math import inf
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
from dicegames.ui.engine.narrator import Narrator
from dicegames.ui.engine.preferences import Preferences
from dicegames.ui.engine.scene import SceneManager
from dicegames.ui.engine.upkeep import QUIET_SECONDS, Upkeep
from dicegames.ui.engine.window_keeper import WindowKeeper, as_it_was_left
from dicegames.ui.input import gamepad, screen_reader
from dicegames.ui.input.dispatch import Dispatcher
from dicegames.ui.input.keymap import Keymap
from dicegames.ui.input.screen_reader import ScreenReader
from dicegames.ui.render import sdl
from dicegames.ui.render.control import Action
from dicegames.ui.render.window import Window
from dicegames.ui.routes import Routes, preloads
from dicegames.ui.screens.notices import show_notice
from dicegames.ui.widgets.top_bar import draw_top_bar

FRAME_SECONDS = 1 / 60
"""How often a scene that waits for time to pass is looked at."""
LONGEST_REST = 1
"""The date and the upkeep are looked at this often."""
ALERT_SECONDS, ALERT_POLL, IDLE_POLL = 10, 0.008, 0.05
"""For what sends no event: how long after input it is looked at often, and how often."""
LONGEST_STEP = 0.1
ANSWER_SECONDS = 0.004
"""After an input the store gets this long to answer, which spares a frame on a quick disk."""
_WAKE = pygame.event.custom_type()
_FOR_A_CONTROL = {
    *(gamepad.BUTTON_DOWN, screen_reader.REQUEST),
    *(pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING),
    *(pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
}


def _wake() -> None:
    """From another thread, end the main loop's rest."""
    with suppress(pygame.error):  # The program may be ending.
        pygame.event.post(pygame.Event(_WAKE))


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
        self.reader = ScreenReader()
        self.window = Window(_("Dice Games"), as_it_was_left(store.settings), self.reader.connect)
        self._keeper, self._frame_seconds = (
            WindowKeeper(self.window, self.preferences),
            FRAME_SECONDS,
        )
        self._language, self._warnings = "", (False, False)
        self._follow_preferences()
        self.routes = Routes(self.scenes, store, self.audio, self.preferences, self.idle_jobs, seed)
        shortcuts: dict[str, Action] = {
            "esc": lambda: self.scenes.top.back(),
            "f11": self._toggle_full_screen,
        }
        self.input = Dispatcher(self.window, self.scenes.top, shortcuts, self.audio.acknowledge)
        draw_bar = partial(draw_top_bar, self.routes.context, self.scenes)
        self.frames = Frames(self.window, self.scenes, self.input, self.idle_jobs, draw_bar)
        self._narrator = Narrator(self.reader, self.scenes, self.frames)
        self.input.shortcuts |= self._narrator.shortcuts
        self._upkeep = Upkeep(store, self.scenes, lambda store: _backlog()(store))
        store.wake = _wake
        for job in (
            self.window.show_icon,
            self._follow_the_screen,
            partial(self.reader.connect, self.window),
            self.input.pads.start,
            self._look_for_audio,
            lambda: self.idle_jobs.replace("imports", preloads(is_large=self.window.is_large)),
        ):
            self.idle_jobs.add("start", job)

    def close(self) -> None:
        self.input.text_input.stop()
        self._keeper.settle()
        self.store.wake = lambda: None
        self.audio.close()

    @property
    def running(self) -> bool:
        return not self.routes.has_quit

    def ask_the_system(self) -> None:
        """Learn whether the desktop asks for less motion. It may be slow, so it has a thread."""

        def ask() -> None:
            self.preferences.system_reduces_motion = desktop.prefers_reduced_motion()
            self.frames.invalidate()
            _wake()

        self.idle_jobs.add("system", threading.Thread(target=ask, daemon=True).start)

    def run(self) -> None:
        self.frames.paint_the_scenery()  # Meanwhile the store finds which screen comes first.
        self.store.wait(LONGEST_STEP)
        self.step([], 0)  # The first frame comes before anything else.
        last_step = time.perf_counter()
        while self.running:
            began = time.perf_counter()
            was_moving = self.frames.wanted or self.scenes.top.clock.busy
            # A slow frame delays a motion, and does not skip it.
            self.step(
                pygame.event.get(), min(began - last_step, LONGEST_STEP if was_moving else inf)
            )
            last_step = began
            self._rest(began)

    def _rest(self, step_began: float) -> None:
        if self.frames.wanted:
            time.sleep(max(0, step_began + self._frame_seconds - time.perf_counter()))
        elif self.idle_jobs and not self.store.is_awaited:
            return
        elif self.input.must_be_polled:
            is_alert = self.now - self._last_input < ALERT_SECONDS
            time.sleep(ALERT_POLL if is_alert or self.scenes.top.clock.busy else IDLE_POLL)
        else:
            sdl.wait_for_event(FRAME_SECONDS if self.scenes.top.clock.busy else self._longest_rest)

    @property
    def _longest_rest(self) -> float:
        is_settling = self._keeper.is_settling or self.now - self._last_input < QUIET_SECONDS
        return LONGEST_STEP if is_settling else LONGEST_REST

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
        if self.frames.wanted:
            self.frames.show(self.now)
        elif not self.store.is_awaited:
            self._use_idle_time()
        # These come after the picture, which is what a player waits for.
        self.audio.flush(self.preferences.volume, self.now)
        self._narrator.follow()
        if self._warnings != (warnings := (not self.store.saving, self.audio.missing)):
            self._warnings = warnings
            self.frames.invalidate()
        if self._keeper.settle(self.now):
            self._follow_the_screen()

    def _use_idle_time(self) -> None:
        if self.idle_jobs:
            self.idle_jobs.do_one()
        else:
            self.audio.rest(self.now)
            self._upkeep.step(self.now - self._last_input)

    def _handle_or_queue(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.routes.quit()
            case pygame.WINDOWEXPOSED:
                self.window.forget()
            case pygame.WINDOWSIZECHANGED:
                self.window.forget()
                self._keeper.note_a_change(self.now)
            case pygame.WINDOWMOVED | pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                self._keeper.note_a_change(self.now)
                return
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                self.reader.follow_window()
                self._input_queue.append(event)
                return
            case pygame.AUDIODEVICEREMOVED:
                self.audio.device_gone(self.now)
            case kind if kind in (_WAKE, pygame.WINDOWCLOSE):  # SDL follows a close with QUIT.
                return
            case pygame.DROPFILE:
                self.routes.dropped_file(Path(event.file))
            case _:
                self._input_queue.append(event)
                return
        self.frames.invalidate()

    def _handle_input(self) -> None:
        """Input waits its turn while the store is about to change the screen."""
        for event in () if self.store.is_awaited else self.input.poll(self.now):
            self._handle(event)
        while self._input_queue and (self.store.task or not self.store.is_awaited):
            event = self._input_queue.popleft()
            if event.type == pygame.KEYDOWN:
                self.frames.refresh()  # It may be the first key for a text field.
            for each in self.input.expand(event, self.now):
                self._handle(each)
            if self.store.is_awaited and not self.store.task:
                self.store.wait(ANSWER_SECONDS)
                self._hear_from_the_store()

    def _handle(self, event: pygame.Event) -> None:
        if event.type in _FOR_A_CONTROL:
            self.frames.refresh()  # A press must meet the controls as the last one left them.
        if self.input.handle(event, self.now):
            self._last_input = self.now
            self.frames.invalidate()

    def _hear_from_the_store(self) -> None:
        # The bar goes first, so that what the answer opens is not opened over it.
        changed = self.routes.show_progress() | self.store.deliver()
        for notice in self.store.take_notices():
            show_notice(self.routes, notice)
            changed = True
        if changed:
            self.frames.invalidate()

    def _follow_preferences(self) -> None:
        """A scene only changes a preference. This is where the change takes effect."""
        Clock.reduced = self.preferences.reduced_motion
        Keymap.changes = self.store.settings.keys
        self.window.set_full_screen(
            self.store.settings.full_screen, as_it_was_left(self.store.settings)
        )
        if self._language != i18n.language():
            self._language = i18n.language()
            self.window.native.title = _("Dice Games")
            self.idle_jobs.add("language", i18n.load_formats)

    def _toggle_full_screen(self) -> None:
        self._keeper.settle()
        self.preferences.change(full_screen=not self.store.settings.full_screen)

    def _look_for_audio(self) -> None:
        """So that the bar can tell if there is none."""
        if self.preferences.volume:
            self.audio.open(self.now)

    def _follow_the_screen(self) -> None:
        self._frame_seconds = self.window.frame_seconds()
        self.reader.follow_window()
