"""Mouse and touch: which control is under the pointer, and which is being pressed."""

from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Point
from dicegames.ui.render.theme import Look

_NOWHERE = (-1, -1)


class Pointer:
    def __init__(self) -> None:
        self.position: Point = _NOWHERE
        """In design units."""
        self._controls: dict[str, Control] = {}
        self._pressed_id = ""

    @property
    def under(self) -> Control | None:
        """The topmost control under the pointer, enabled or not."""
        stack = reversed(self._controls.values())
        return next((control for control in stack if control.area.contains(self.position)), None)

    @property
    def pressed(self) -> Control | None:
        return self._controls.get(self._pressed_id)

    def looks(self) -> dict[str, Look]:
        """By id, the control that is hovered or pressed, if one is."""
        under = self.under
        if not (under and under.enabled) or self.pressed not in (None, under):
            return {}
        return {under.id: "pressed" if self.pressed else "hovered"}

    def arrange(self, controls: dict[str, Control]) -> None:
        self._controls = controls
        if not (self.pressed and self.pressed.enabled):
            self.drop_press()

    def press(self, control: Control) -> None:
        self._pressed_id = control.id

    def release(self) -> Control | None:
        """The control that was clicked: pressed, and still under the pointer."""
        clicked = self.pressed if self.pressed is self.under else None
        self.drop_press()
        return clicked

    def drop_press(self) -> None:
        """Let a press that is under way come to nothing."""
        self._pressed_id = ""

    def leave(self) -> None:
        self.position = _NOWHERE
