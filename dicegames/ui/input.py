"""One path for input: mouse, touch and keys all end in the action of a declared control."""

from typing import TYPE_CHECKING

import pygame

from dicegames.ui import focus
from dicegames.ui.control import Control, Editor
from dicegames.ui.keys import key_name
from dicegames.ui.pointer import Pointer
from dicegames.ui.scene import Scene

if TYPE_CHECKING:
    from dicegames.ui.app import App
    from dicegames.ui.canvas import Canvas

_REPEAT_DELAY_MS, _REPEAT_INTERVAL_MS = 400, 45
_MAY_REPEAT = (
    *focus.KEYS,
    "shift+left",
    "shift+right",
    "backspace",
    "delete",
    "pageup",
    "pagedown",
)


class Input:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls: dict[str, Control] = {}
        self.pointer = Pointer(self._clicked)
        self._keys_down: set[int] = set()
        self._typing_in: Editor | None = None
        self._last_clicked: Scene | None = None
        self._last_press = 0.0
        self.pause = 0.0
        """The seconds between the latest press or click and the one before."""
        pygame.key.set_repeat(_REPEAT_DELAY_MS, _REPEAT_INTERVAL_MS)
        # While text input is on, an input method swallows letter keys.
        pygame.key.stop_text_input()

    @property
    def focused(self) -> Control | None:
        return self.controls.get(self.app.scenes.top.focus or "")

    def arrange(self, canvas: "Canvas") -> None:
        """Take on the controls of a new frame."""
        self.controls = {control.id: control for control in canvas.controls}
        rects = {c.id: canvas.rect(c.area) for c in canvas.controls if c.enabled}
        self.pointer.arrange(canvas.size, rects)
        scene = self.app.scenes.top
        if not self.focused:
            scene.focus = scene.default_focus()
        self._follow_text_focus(canvas)

    def _follow_text_focus(self, canvas: "Canvas") -> None:
        editor = self.focused and self.focused.editor
        editor = editor if editor and editor.takes_text else None
        if editor is not self._typing_in:
            if self._typing_in:
                self._typing_in.stop_typing()
                pygame.key.stop_text_input()
            if editor:
                pygame.key.start_text_input()
            self._typing_in = editor
        if editor and editor.caret:
            density = self.app.window.density
            pygame.key.set_text_input_rect([side / density for side in canvas.rect(editor.caret)])

    def handle(self, event: pygame.Event) -> bool:
        """Act on an event. Returns whether anything on screen may have changed."""
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.pause, self._last_press = self.app.now - self._last_press, self.app.now
        match event.type:
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._keys_down.discard(event.scancode)
                return False
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
            case pygame.TEXTINPUT if self._typing_in:
                self._typing_in.type(event.text)
            case pygame.TEXTEDITING if self._typing_in:
                self._typing_in.compose(event.text)
            case pygame.MOUSEMOTION:
                return self._pointer_moved(event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer_down(event)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._pointer_up(event)
            case pygame.MOUSEWHEEL if event.y:
                if control := self._with_key("pageup" if event.y > 0 else "pagedown"):
                    self._activate(control)
            case pygame.WINDOWLEAVE:
                self.pointer.leave()
            case _:
                return False
        return True

    def _with_key(self, name: str) -> Control | None:
        return next((control for control in self.controls.values() if name in control.keys), None)

    def _activate(self, control: Control) -> None:
        if control.enabled:
            control.action()
            self.app.audio.acknowledge()

    def _key_down(self, event: pygame.Event) -> None:
        name = key_name(event)
        is_repeat = event.scancode in self._keys_down
        self._keys_down.add(event.scancode)
        if name is None or (is_repeat and name not in _MAY_REPEAT):
            return
        if self.pointer.held():
            self.pointer.drop_press()  # By its release, this key may have changed what it means.
        scene, focused = self.app.scenes.top, self.focused
        if focused and focused.editor and focused.editor.key(name):
            return
        if anywhere := self.app.global_keys().get(name):
            anywhere()
            return
        control = self._with_key(name) or (focused if name in ("enter", "space") else None)
        if not (control and control.anytime and control.enabled) and scene.hurry():
            return
        if control:
            self._activate(control)
        elif name in focus.KEYS:
            self._move_focus(name)

    def _move_focus(self, key: str) -> None:
        scene, controls = self.app.scenes.top, list(self.controls.values())
        if focused := self.focused:
            scene.focus = focus.step(controls, focused, key).id
        else:
            first = next(c.id for c in controls if c.enabled and c.tab_stop)
            scene.focus = scene.first_tab_stop() or first

    def _pointer_moved(self, event: pygame.Event) -> bool:
        before = self.pointer.states()
        self.pointer.move(event, self.app.window.density)
        return self._point_editor(dragging=True) or self.pointer.states() != before

    def _pointer_down(self, event: pygame.Event) -> None:
        self.pointer.move(event, self.app.window.density)
        scene, control = self.app.scenes.top, self.controls.get(self.pointer.under() or "")
        # A double click that closes a dialog must not also press what lay under it.
        is_stray = event.clicks > 1 and scene is not self._last_clicked
        self._last_clicked = scene
        if not (control and control.anytime) and (is_stray or scene.hurry()):
            return
        self.pointer.click(event)
        if control is None:
            scene.click_beside(self._pointer_position())
        elif scene.focus_follows_clicks and control.tab_stop and not control.anytime:
            scene.focus = control.id
        self._point_editor(dragging=False)

    def _pointer_up(self, event: pygame.Event) -> None:
        self.pointer.move(event, self.app.window.density)
        self.pointer.click(event)
        if getattr(event, "touch", False):
            self.pointer.leave()  # A lifted finger hovers over nothing.

    def _pointer_position(self) -> tuple[float, float]:
        x, y = self.pointer.position
        return x / self.app.frames.canvas.scale, y / self.app.frames.canvas.scale

    def _point_editor(self, *, dragging: bool) -> bool:
        held = self.controls.get(self.pointer.held() or "")
        if held and held.editor:
            held.editor.point(self._pointer_position()[0], dragging=dragging)
            return True
        return False

    def _clicked(self, control_id: str) -> None:
        control = self.controls[control_id]
        if not control.editor:
            self._activate(control)
