"""Keep a screen reader up to date with the scenes, and read parts of them on request."""

from functools import partial

from dicegames.ui.engine.frames import Frames
from dicegames.ui.engine.scene import SceneManager
from dicegames.ui.input.announcer import Page
from dicegames.ui.input.screen_reader import ScreenReader
from dicegames.ui.render.speech import spoken

READING_KEYS = {"i": "dice", "o": "sheet", "p": "standings", "l": "screen"}


class Narrator:
    def __init__(self, reader: ScreenReader, scenes: SceneManager, frames: Frames) -> None:
        self._reader, self._scenes, self._frames = reader, scenes, frames
        self._told: object = None
        self.shortcuts = {
            key: partial(self._read_out, topic) for key, topic in READING_KEYS.items()
        }

    def _page(self) -> Page:
        top = self._scenes.top
        title = spoken([top.title(), top.subtitle()])
        return Page(top, title, top.is_dialog, top.is_quiet, self._frames.canvas, top.focus)

    def follow(self) -> None:
        if self._told is not self._frames.canvas and not self._scenes.top.is_loading:
            self._told = self._frames.canvas
            self._reader.update(self._page)

    def _read_out(self, topic: str) -> None:
        """A table can be read from under a dialog too."""
        said = (scene.read_out(topic) for scene in reversed(self._scenes.visible))
        page = self._page()
        whole = [
            part
            for part in page.canvas.speech.whole(page.canvas.controls)
            if part != self._scenes.top.title()
        ]
        self._reader.announcer.say(next(filter(None, said), "") or spoken([page.title, *whole]))
