"""Scenes, and the manager that stacks them."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from dicegames.storage.background import BackgroundStore
from dicegames.storage.store import Store
from dicegames.ui.engine.motion import Clock
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Area, Point

_QUICK_PRESS_SECONDS = 0.7


class Scene(ABC):
    """A screen or a dialog. Whenever anything changes, `draw` lists again all that is on it."""

    is_dialog = False
    must_be_read = False
    """Nothing closes it but the player's answer to it."""
    focus_follows_clicks = True
    has_title_in_the_bar = True
    allows_upkeep = True
    """The store may make backups and work out figures while this is on screen."""
    manager: SceneManager
    """The manager that opened it."""

    def __init__(self) -> None:
        self.clock = Clock()
        self.focus: str | None = None
        """The id of the control that has it."""
        self.came_unasked = False
        """If so, a run of quick presses that was meant for the last scene does nothing here."""
        self._loads = 0

    @property
    def is_loading(self) -> bool:
        return self._loads > 0

    def load[T](
        self, store: BackgroundStore, read: Callable[[Store], T], then: Callable[[T], object]
    ) -> None:
        """Fetch what is to be shown. The scene is not drawn until it has come."""

        def take(answer: T) -> None:
            self._loads -= 1
            then(answer)

        self._loads += 1
        store.ask(read, take)

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def draw(self, canvas: Canvas, area: Area) -> None: ...

    def draw_backdrop(self, canvas: Canvas, area: Area) -> None:
        canvas.backdrop(by_night=True)

    @property
    def is_quiet(self) -> bool:
        """Whether a screen reader should keep its announcements until this is over."""
        return False

    def read_out(self, topic: str) -> str:
        """For a screen reader: the "dice", the "sheet" or the "standings", if it has them."""
        return ""

    def subtitle(self) -> str:
        return ""

    def default_focus(self) -> str | None:
        """The control that takes the focus when no other has it."""
        return None

    def first_tab_stop(self) -> str | None:
        """Where Tab goes when nothing has the focus, if not to the first control."""
        return None

    def enter(self) -> None:  # noqa: B027 - optional
        """The scene has come into view, or to the top: for the first time, or again."""

    def figures_changed(self) -> None:  # noqa: B027 - optional
        """The store has worked off its backlog."""

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether something happened."""
        return self.clock.advance(seconds)

    def hurry(self, since_last_press: float) -> bool:
        """Something was pressed. Returns True to use up the press on hurrying."""
        self.came_unasked &= since_last_press < _QUICK_PRESS_SECONDS
        return self.came_unasked

    def click_beside(self, point: Point) -> None:  # noqa: B027 - optional
        """A click hit no control."""

    def back(self) -> None:
        """Esc closes what is open."""
        self.leave()

    def leave(self) -> None:
        self.manager.close(self)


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
        """A dialog opens over everything, and a screen under any notice that is still unread."""
        unread = [] if scene.is_dialog else [each for each in self.stack if each.must_be_read]
        self.stack = [*(each for each in self.stack if each not in unread), scene, *unread]
        scene.manager = self
        scene.enter()

    def open_once(self, scene: Scene) -> None:
        """Open a screen in place of any of its kind, so that going in circles piles none up."""
        if earlier := self._like(scene):
            self._cut_above(earlier)
            self.stack.remove(earlier)
        self.open(scene)

    def toggle(self, dialog: Scene) -> None:
        """Bring a dialog to the top, or close it if it is there."""
        earlier = self._like(dialog)
        if earlier is self.top:
            self.close(earlier)
            return
        if earlier:
            self.stack.remove(earlier)
        self.open(dialog)

    def switch(self, scene: Scene) -> None:
        """Open a screen straight over the menu, closing all others."""
        self._cut_above(self.stack[0])
        self.open(scene)

    def close(self, scene: Scene) -> None:
        """Close a scene, and whatever is over it. The menu stays."""
        if index := self.stack.index(scene):
            self._cut_above(scene)
            self.stack.remove(scene)
            self.stack[index - 1].enter()

    def close_to_menu(self) -> None:
        self._cut_above(self.stack[0])
        self.stack[0].enter()

    def _like(self, scene: Scene) -> Scene | None:
        return next((each for each in self.stack if type(each) is type(scene)), None)

    def _cut_above(self, scene: Scene) -> None:
        above = slice(self.stack.index(scene) + 1, None)
        self.stack[above] = [each for each in self.stack[above] if each.must_be_read]
