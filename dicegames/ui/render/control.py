"""A control, as a scene declares it: once, with what it is, where it is and what it does."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from dicegames.ui.render import theme
from dicegames.ui.render.layout import Area

type Action = Callable[[], object]


class Role(StrEnum):
    BUTTON = "button"
    CHECK_BOX = "check box"
    LINK = "link"
    RADIO_BUTTON = "radio button"
    SLIDER = "slider"
    TEXT_FIELD = "text field"


class Editor:
    """What a control does with input if it is more than a button. Positions are in design units."""

    caret: Area | None = None
    """Where an input method should put its candidates."""

    @property
    def selection(self) -> tuple[int, int]:
        """Its two ends. They are both at the caret if there is none."""
        return 0, 0

    def key(self, name: str) -> bool:
        """A key was pressed while the control had the focus. Returns whether it was used."""
        return False

    def press(self, x: float, clicks: int) -> None:
        """The pointer went down on the control."""

    def drag(self, x: float) -> None:
        """The pointer moved while it was down."""

    def release(self, x: float) -> None:
        """The pointer came up again."""

    def start_typing(self) -> None:
        """The focus has come to a text field."""

    def insert(self, text: str) -> None:
        """Text was typed, or an input method finished it."""

    def compose(self, text: str) -> None:
        """An input method is working on this text."""

    def stop_typing(self) -> None:
        """The focus has left a text field."""


class Control(NamedTuple):
    id: str
    """Unique on its screen, and the same in every language."""
    name: str
    """What a player would call it."""
    area: Area
    action: Action
    keys: tuple[str, ...] = ()
    role: Role = Role.BUTTON
    value: str = ""
    belongs_to: str = ""
    """For a screen reader: what the eye learns from its place, such as the heading of its row."""
    checked: bool = False
    enabled: bool = True
    advised: bool = False
    """The hint points to it."""
    spends: bool = False
    """It uses something up, so the rest of a double click leaves it alone."""
    hold: Callable[[bool], object] | None = None
    """Is told when a key or the pointer goes down on it, and when that lets go."""
    prepare: Action | None = None
    """Gets its action ready. It is called, often, while the pointer is on it; or else the focus."""
    takes_space: bool = True
    """With the focus on it, Space presses it, and not the control whose key that is."""
    anytime: bool = False
    """It works even while a scene is busy, when a press would only hurry things."""
    tab_stop: bool = True
    group: str = ""
    """The arrow keys stay within a group."""
    radius: float = theme.RADIUS
    ring_gap: float = theme.RING_GAP
    """How far outside the control the focus ring is."""
    editor: Editor | None = None

    @property
    def spoken_name(self) -> str:
        has_own_value = self.role in (Role.TEXT_FIELD, Role.SLIDER)
        return ", ".join(
            filter(None, (self.belongs_to, self.name, "" if has_own_value else self.value))
        )
