"""Drive the game with real input events and a clock of our own: for tests, pictures and timing."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from dicegames.match import Match
from dicegames.storage.background import BackgroundStore
from dicegames.storage.store import Store
from dicegames.ui.app import FRAME_SECONDS, App
from dicegames.ui.engine.scene import Scene
from dicegames.ui.games.ship.lesson import TIPS as SHIP_TIPS
from dicegames.ui.games.yacht.lesson import TIPS as YACHT_TIPS
from dicegames.ui.input.keymap import Keymap
from dicegames.ui.render.control import Control
from dicegames.ui.render.display import open_display
from dicegames.ui.render.painting import paint
from tests.support.canvas import ReadableCanvas

_ALIASES = {"enter": "RETURN", "esc": "ESCAPE"}
_MODIFIERS = {"shift": pygame.KMOD_SHIFT, "ctrl": pygame.KMOD_CTRL, "alt": pygame.KMOD_ALT}
_MODIFIERS["cmd"] = pygame.KMOD_GUI


def use_dummy_drivers() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


def key_event(kind: int, name: str) -> pygame.Event:
    """What a US keyboard sends for a key such as "r" or "shift+tab"."""
    *modifiers, key = name.split("+")
    constant = _ALIASES.get(key, key.upper())
    return pygame.Event(
        kind,
        key=getattr(pygame, f"K_{key if len(key) == 1 else constant}"),
        scancode=getattr(pygame, f"KSCAN_{constant}"),
        mod=sum(_MODIFIERS[modifier] for modifier in modifiers),
    )


def mouse_event(kind: int, position: tuple[int, int], clicks: int = 1) -> pygame.Event:
    """The left button going down or up; `clicks` is 2 for the second half of a double click."""
    return pygame.Event(kind, pos=position, button=pygame.BUTTON_LEFT, clicks=clicks)


class Driver:
    waits_for_the_disk = True
    """So that no time passes on our clock while the store works."""

    def __init__(
        self,
        folder: Path,
        size: tuple[int, int] = (1280, 720),
        language: str | None = "en",
        seed: int | None = None,
        **settings: Any,
    ) -> None:
        open_display()
        self.app = App(BackgroundStore(folder), seed, language)
        self.app.frames.new_canvas = ReadableCanvas
        seen = tuple(tip.id for tip in (*YACHT_TIPS, *SHIP_TIPS))
        self.app.preferences.change(**{"tips_seen": seen} | settings)
        self.resize(size)

    def close(self) -> None:
        self.app.close()
        self.app.store.close()
        self.app.window.native.destroy()
        Keymap.pad = ""
        pygame.event.clear()

    @property
    def scene(self) -> Any:
        return self.app.scenes.top

    @property
    def controls(self) -> dict[str, Control]:
        return self.app.input.controls

    @property
    def canvas(self) -> Any:
        return self.app.frames.canvas

    @property
    def texts(self) -> list[str]:
        """Each piece of text that can be read, in the order of drawing."""
        return [text.words for text in self.canvas.texts]

    def says(self, words: str) -> bool:
        return words in " ".join(self.texts)

    def step(self, seconds: float = FRAME_SECONDS) -> None:
        self.app.step(pygame.event.get(), seconds)
        while self.waits_for_the_disk and self.app.store.busy:
            self.app.store.wait()
            self.app.step([], 0)

    def ask(self, work: Callable[[Store], Any]) -> Any:
        """Look into the store, or change it, behind the game's back."""
        answers: list[Any] = []
        self.app.store.ask(work, answers.append)
        self.app.store.wait()
        self.step(0)
        return answers[0]

    def keep(self, *matches: Match[Any]) -> None:
        """Store games as if they had been played."""
        self.ask(lambda store: [store.save(match) for match in matches])

    def send(self, *events: pygame.Event) -> None:
        for event in events:
            pygame.event.post(event)
        self.step(0)

    def wait(self, seconds: float, step: float = 0.1) -> None:
        for _ in range(round(seconds / step)):
            self.step(step)

    def settle(self, step: float = 0.5) -> None:
        """Wait until the game is still, and waits for a person."""
        self.step(step)
        while self.scene.clock.busy or self.app.frames.wanted:
            self.step(step)
        self.step(0.5)

    def idle(self) -> None:
        """Also let the game do the jobs that it leaves for when nothing is happening."""
        self.settle()
        while self.app.idle_jobs:
            self.step()
        self.step(1)

    def press(self, *names: str) -> None:
        for name in names:
            self.send(key_event(pygame.KEYDOWN, name), key_event(pygame.KEYUP, name))

    def type(self, text: str) -> None:
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))

    def position(self, control: str) -> tuple[int, int]:
        return self.app.frames.canvas.rect(self.controls[control].area).center

    def point_at(self, control: str) -> None:
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=self.position(control)))

    def click_at(self, position: tuple[int, int], clicks: int = 1) -> None:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.send(mouse_event(kind, position, clicks))

    def click(self, *controls: str) -> None:
        for control in controls:
            self.click_at(self.position(control))

    def double_click(self, control: str) -> None:
        position = self.position(control)
        for clicks in (1, 2):
            self.click_at(position, clicks)

    def wheel(self, notches: int) -> None:
        """Turn the wheel away from the player, or (below 0) towards them."""
        self.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches))

    def drop(self, path: Path) -> None:
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.send(pygame.Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))

    def sit_at(self, match: Match[Any]) -> None:
        """Open the table of a match, as if it had been saved and continued."""
        self.app.store.save(match)
        self.app.routes.table(match)
        self.app.frames.invalidate()
        self.step(0)

    def open(self, scene: Scene) -> None:
        self.app.routes.open(scene)
        self.app.frames.invalidate()
        self.step(0)

    def picture(self) -> pygame.Surface:
        return self.app.window.surface.copy()

    def looks_freshly_painted(self) -> bool:
        """Whether repainting only what changed gave the same picture as painting it all."""
        shown = self.app.window.surface
        whole = pygame.Surface(shown.size)
        paint(whole, self.app.frames.canvas.blits)
        return pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(shown, "RGB")
