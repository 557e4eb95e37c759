"""A control, as a scene declares it: once, with its place, action, keys and enabled state."""

from collections.abc import Callable
from typing import NamedTuple

from dicegames.ui import theme
from dicegames.ui.layout import Area

Action = Callable[[], object]


class Editor:
    """What a control does with input while it has the focus, if it is more than a button."""

    takes_text = False
    caret: Area | None = None
    """Where an input method should put its candidates."""

    def key(self, name: str) -> bool:
        """Returns whether the key was used."""
        return False

    def point(self, x: float, *, dragging: bool) -> None:
        """The pointer went down at x, or was dragged there."""

    def type(self, text: str) -> None:
        """Text was typed, or an input method finished it."""

    def compose(self, text: str) -> None:
        """An input method is working on this text."""

    def stop_typing(self) -> None:
        """The focus has left."""


class Control(NamedTuple):
    id: str
    area: Area
    action: Action
    keys: tuple[str, ...] = ()
    enabled: bool = True
    tab_stop: bool = True
    anytime: bool = False
    """It works even while a scene is busy, when a press would only hurry things."""
    group: str = ""
    """The arrow keys stay within a group."""
    radius: float = theme.RADIUS
    ring_gap: float = 6
    """How far outside the control the focus ring is."""
    editor: Editor | None = None
