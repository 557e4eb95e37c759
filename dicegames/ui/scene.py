"""Scenes, and the manager that stacks them."""

from typing import TYPE_CHECKING

from dicegames.ui.canvas import Canvas
from dicegames.ui.layout import Area, Point
from dicegames.ui.motion import Clock

if TYPE_CHECKING:
    from dicegames.ui.app import App


class Scene:
    """A screen. Whenever anything changes, `draw` lists again all that is on it."""

    is_dialog = False
    focus_follows_clicks = True

    def __init__(self, app: "App") -> None:
        self.app = app
        self.clock = Clock()
        self.clock.reduced = app.reduced_motion
        self.focus: str | None = None

    def title(self) -> str:
        raise NotImplementedError

    def subtitle(self) -> str:
        return ""

    def draw(self, canvas: Canvas, area: Area) -> None:
        raise NotImplementedError

    def default_focus(self) -> str | None:
        """The control that takes the focus when no other has it."""
        return None

    def first_tab_stop(self) -> str | None:
        """Where Tab goes when nothing has the focus, if not to the first control."""
        return None

    def enter(self) -> None:
        """The scene has come to the top: for the first time, or again."""

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether something happened."""
        return self.clock.advance(seconds)

    def hurry(self) -> bool:
        """Something was pressed. Returns True to use up the press on hurrying."""
        return False

    def click_beside(self, point: Point) -> None:
        """A click hit no control."""

    def back(self) -> None:
        """Esc closes what is open."""
        self.leave()

    def leave(self) -> None:
        self.app.scenes.close()


class SceneManager:
    """A stack with the menu at the bottom. Only the top scene gets time and input."""

    def __init__(self) -> None:
        self.stack: list[Scene] = []

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def visible(self) -> list[Scene]:
        """The topmost full screen, then the dialogs over it."""
        base = max(index for index, scene in enumerate(self.stack) if not scene.is_dialog)
        return self.stack[base:]

    def open(self, scene: Scene) -> None:
        self.stack.append(scene)
        scene.enter()

    def open_once(self, scene: Scene) -> None:
        """Open a scene, or go back to one of its kind, so that going in circles piles none up."""
        if earlier := next((s for s in self.stack if type(s) is type(scene)), None):
            self.close_to(earlier)
        else:
            self.open(scene)

    def toggle(self, scene: Scene) -> None:
        """Open a dialog, or close it if it is the one on top."""
        if type(self.top) is type(scene):
            self.close()
        else:
            self.open_once(scene)

    def close(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop()
            self.top.enter()

    def switch(self, scene: Scene) -> None:
        """Open a scene straight over the menu, closing all others."""
        del self.stack[1:]
        self.open(scene)

    def close_to(self, scene: Scene) -> None:
        """Close whatever is over a scene."""
        del self.stack[self.stack.index(scene) + 1 :]
        scene.enter()
