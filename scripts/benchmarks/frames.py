"""The part of the benchmark that times the game's frames from inside, in a real window."""

import gc
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any
from unittest.mock import patch

import pygame

from dicegames import i18n
from dicegames.match import Match
from dicegames.rules.games import GAMES
from dicegames.rules.ship import SHIP
from dicegames.rules.yacht import YACHT
from dicegames.storage.database import Database
from dicegames.ui.app import FRAME_SECONDS
from dicegames.ui.games.ship.table import ShipTable
from dicegames.ui.games.yacht.table import YachtTable
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.table.table import Table
from scripts.benchmarks.thought import forget_positions
from tests.support.driver import Driver, key_event
from tests.support.tour import USUAL

_A_YACHT_AT_ONCE = 9800

type Timings = dict[str, list[float]]


class Stopwatch(Driver):
    """A driver that files the milliseconds of each step under what it was doing."""

    timings: Timings
    _doing = ""

    def step(self, seconds: float = FRAME_SECONDS) -> None:
        """This includes any wait for the store, since the player waits for that too."""
        motion = self._motion
        start = time.perf_counter()
        super().step(seconds)
        took = (time.perf_counter() - start) * 1000
        if self._doing:
            self.timings[self._doing].append(took)
        elif motion:
            self.timings[motion].append(took)

    @property
    def _motion(self) -> str:
        """Which of the motions that are timed is under way, if any."""
        scene = self.scene
        if self.app.window.is_fading:
            return "frame of a cross-fade"
        if getattr(scene, "rolling", False):
            return "frame of a roll"
        if isinstance(scene, YachtTable) and scene.fanfare.is_on:
            return "frame of a Yacht"
        is_racing = isinstance(scene, ShipTable) and scene.race and self.app.frames.wanted
        return "frame of the fleet" if is_racing else ""

    @contextmanager
    def doing(self, what: str) -> Iterator[None]:
        self._doing = what
        yield
        self._doing = ""
        self.rest()

    def rest(self) -> None:
        """Wait until all is still. Only the timed motions are played frame by frame."""
        while self.scene.clock.busy or self.app.frames.wanted or self.app.idle_jobs:
            is_idle = self.app.idle_jobs and not (self._motion or self.app.frames.wanted)
            self.step(0 if is_idle else FRAME_SECONDS if self._motion else 0.1)
        self.step(0.5)


def _take_a_turn(game: Stopwatch, chance: Random) -> None:
    controls = game.controls
    if "play on" in controls:
        game.press("space")
        game.rest()
        return
    if controls["hint"].enabled and chance.random() < 0.3:
        with game.doing("hint"):
            game.press("h")
    boxes = [name for name in controls if name.startswith("box")]
    if controls["roll"].enabled and not (boxes and chance.random() < 0.2):
        keys = [chance.choice("12345"), "space"] if boxes else ["space"]
    else:
        keys = ["tab", "enter"]
    for key in keys:
        with game.doing("answer to an input"):
            game.press(key)


def _start(folder: Path, size: tuple[int, int], language: str) -> Stopwatch:
    game = Stopwatch(folder, size, language)
    game.app.frames.new_canvas = Canvas  # The tests' own is slower.
    game.timings = defaultdict(list)
    gc.freeze()  # As the launch does.
    game.rest()
    return game


def time_frames(folder: Path, size: tuple[int, int], language: str) -> Timings:
    """Play both games, and visit each screen and language."""
    game, chance = _start(folder, size, language), Random()
    for _ in range(3):
        game.sit_at(Match.new(YACHT, USUAL.yacht.players, seed=_A_YACHT_AT_ONCE))
        game.rest()
        game.press("space")
        game.rest()
    for kind, setup in ((SHIP, USUAL.ship), (YACHT, USUAL.yacht)):
        match = Match.new(GAMES[kind.id], setup.players, kind.variants[0])
        game.sit_at(match.with_hint())  # So that no hint asks first.
        game.press("esc")
        game.rest()
        with game.doing("change of scene"):
            game.click(f"continue {kind.id}")
        for control in ("guide", "close"):
            with game.doing("change of scene"):
                game.click(control)
        while isinstance(game.scene, Table):
            _take_a_turn(game, chance)
    with game.doing("change of scene"):
        game.click("review")
    for code in (*i18n.languages(), language):
        game.click("language")
        with game.doing("change of language"):
            game.click(f"language {code}")
    for control in ("try", "back", "back", "record", "close", "back", "settings", "back"):
        with game.doing("change of scene"):
            game.click(control)
    return _visit_the_history(game)


def time_screens(folder: Path, size: tuple[int, int]) -> Timings:
    return _visit_the_history(_start(folder, size, "en"))


def _visit_the_history(game: Stopwatch) -> Timings:
    with game.doing("records and practice"):
        game.click("records")
    game.point_at("yacht normal 0")
    game.rest()
    for what in ("review, once pointed at", "review, with nothing prepared"):
        with game.doing(what):
            game.click("yacht normal 0")
        with game.doing("records and practice"):
            game.click("back")
        forget_positions()
    for control in (
        *("tab medals", "tab people", "tab mistakes", "tab dice", "tab games", "back"),
        *("calendar", "back", "challenges", "back", "practice", "drill yacht", "back", "back"),
        "roster",
    ):
        with game.doing("records and practice"):
            game.click(control)
    game.close()
    return game.timings


def time_frames_on_a_slow_disk(folder: Path) -> list[float]:
    """Play in real time, on a disk that takes 50 ms for each of a commit's five syncs."""

    def slow_write(*arguments: Any) -> Any:
        time.sleep(5 * 0.05)
        return write(*arguments)

    game, times, write = Driver(folder, (1920, 1080)), [], Database.write
    game.app.frames.new_canvas = Canvas
    game.sit_at(Match.new(YACHT, USUAL.yacht.players))
    game.idle()
    game.waits_for_the_disk = False
    with patch.object(Database, "write", slow_write):
        for key in ("space", "1", "2", "space", "tab", "enter", "x", "x", "x", "x") * 3:
            pygame.event.post(key_event(pygame.KEYDOWN, key))
            pygame.event.post(key_event(pygame.KEYUP, key))
            for _ in range(round(1.5 / FRAME_SECONDS)):
                start = time.perf_counter()
                game.step()
                times.append((time.perf_counter() - start) * 1000)
                time.sleep(max(0, start + FRAME_SECONDS - time.perf_counter()))
        game.close()
    return times


def summary(milliseconds: list[float]) -> str:
    if len(milliseconds) < 100:
        return f"worst {max(milliseconds):.1f} ms"
    cuts = quantiles(milliseconds, n=100, method="inclusive")
    return f"median {cuts[49]:.1f} ms, 99% {cuts[98]:.1f} ms, worst {max(milliseconds):.1f} ms"
