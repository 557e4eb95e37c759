"""The running program: its window, settings, scenes and main loop."""

import threading
import time
from dataclasses import replace
from typing import Any

import pygame

from dicegames import desktop, i18n
from dicegames.i18n import _
from dicegames.rules.game import Game
from dicegames.storage.settings import Settings, TableSetup
from dicegames.storage.store import Store
from dicegames.ui import routes
from dicegames.ui.audio import Audio
from dicegames.ui.chores import Chores
from dicegames.ui.control import Action
from dicegames.ui.frames import Frames
from dicegames.ui.input import Input
from dicegames.ui.notices import show_notice
from dicegames.ui.scene import SceneManager
from dicegames.ui.scenes.menu import Menu
from dicegames.ui.widgets.dialog import Message, Wording
from dicegames.ui.window import Window

FRAME_SECONDS = 1 / 60
# Waiting for an event costs more than looking now and then. Look often just after input.
ALERT_SECONDS, ALERT_POLL, IDLE_POLL = 0.6, 0.008, 0.05
LONGEST_STEP = 0.1
_PRESSES = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class App:
    def __init__(self, store: Store, seed: int | None = None) -> None:
        self.store = store
        self.seed = seed
        """From the command line: every game that this run starts uses it."""
        self.running = True
        self.now = 0.0
        self.system_reduces_motion = False
        self.window = Window(_("Dice Games"), self.settings.window_size)
        if self.settings.full_screen:
            self.window.set_full_screen(True)
        self.audio = Audio()
        self.input = Input(self)
        self.scenes = SceneManager()
        self.scenes.open(Menu(self))
        self.frames = Frames(self)
        self.chores = Chores()
        first: list[Action] = [self.input.pointer.wake, self._open_audio, i18n.load_formats]
        self.chores.replace("start", [*first, *routes.preloads()])

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def reduced_motion(self) -> bool:
        chosen = self.settings.reduced_motion
        return self.system_reduces_motion if chosen is None else chosen

    def redraw(self) -> None:
        self.frames.stale = True

    def change(self, **settings: Any) -> None:
        self.store.change_settings(replace(self.settings, **settings))

    def set_table(self, game: Game[Any], setup: TableSetup) -> None:
        self.store.change_settings(self.settings.with_table(game, setup))

    def set_sound(self, on: bool) -> None:
        self.change(sound=on)
        self.audio.silence()

    def toggle_motion(self) -> None:
        self.change(reduced_motion=not self.reduced_motion)

    def set_full_screen(self, on: bool) -> None:
        if on != self.settings.full_screen:
            self.change(full_screen=on)
            self.window.set_full_screen(on)

    def set_language(self, code: str) -> None:
        self.change(language=code)
        i18n.set_language(code)
        self.window.native.title = _("Dice Games")
        self.chores.add("language", i18n.load_formats)

    def global_keys(self) -> dict[str, Action]:
        """The keys that work on every screen and in every dialog, beside the top bar's."""
        return {
            "esc": self.scenes.top.back,
            "f11": lambda: self.set_full_screen(not self.settings.full_screen),
        }

    def tell(self, title: Wording, message: Wording) -> None:
        self.scenes.open(Message(self, title, message))
        self.redraw()

    def quit(self) -> None:
        self.running = False

    def ask_the_system(self) -> None:
        """Learn whether the desktop asks for less motion. It may be slow, so it has a thread."""

        def ask() -> None:
            self.system_reduces_motion = desktop.prefers_reduced_motion()
            self.redraw()

        self.chores.add("system", threading.Thread(target=ask, daemon=True).start)

    def _open_audio(self) -> None:
        self.audio.open()
        self.redraw()

    def run(self) -> None:
        self.step([], 0)  # The first frame comes before anything else.
        last_step = last_input = time.perf_counter()
        while self.running:
            began = time.perf_counter()
            events = pygame.event.get()
            self.step(events, min(began - last_step, LONGEST_STEP))
            last_step = began
            last_input = began if events else last_input
            if self.frames.wanted or self.scenes.top.clock.busy:
                time.sleep(max(0, began + FRAME_SECONDS - time.perf_counter()))
            elif not self.chores:
                time.sleep(ALERT_POLL if began - last_input < ALERT_SECONDS else IDLE_POLL)

    def step(self, events: list[pygame.Event], seconds: float) -> None:
        """One turn of the loop: let time pass, handle events, and draw if anything changed."""
        self.now += seconds
        if self.scenes.top.update(seconds):
            self.redraw()
        for event in events:
            if event.type in _PRESSES:
                self.frames.refresh()  # A press must meet the controls as the last one left them.
            if self._handle(event):
                self.redraw()
        for notice in self.store.take_notices():
            show_notice(self, notice)
        self.audio.flush(self.settings.volume / 100 if self.settings.sound else 0)
        if self.frames.wanted:
            self.frames.show()
        elif self.chores:
            self.chores.do_one()

    def _handle(self, event: pygame.Event) -> bool:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWSIZECHANGED:
                self.window.forget()
                if not self.settings.full_screen:
                    self.change(window_size=self.window.native.size)
            case pygame.WINDOWEXPOSED:
                self.window.forget()
            case _:
                return self.input.handle(event)
        return True
