"""One path for input: mouse, touch and keys all end in the action of a declared control."""

from collections.abc import Mapping
from math import inf
from typing import Protocol

import pygame

from dicegames.ui.input import focus, gamepad, keymap, screen_reader
from dicegames.ui.input.keymap import Keymap
from dicegames.ui.input.keys import key_name
from dicegames.ui.input.pointer import Pointer
from dicegames.ui.input.text_input import TextInput
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Action, Control
from dicegames.ui.render.layout import Point
from dicegames.ui.render.window import Window

_REPEAT_DELAY_MS, _REPEAT_INTERVAL_MS = 400, 45
_REPEATS = (2, 3)
"""The later clicks of a double or triple click. Whoever goes on clicking means it."""
_SWIPE_ENDS_AFTER = 0.2
"""Seconds without a wheel event."""
_MAY_REPEAT = {
    *focus.KEYS,
    *("shift+left", "shift+right", "backspace", "delete", "pageup", "pagedown"),
}


class Target(Protocol):
    """What input needs of a scene. `Scene` says what each part is for."""

    focus: str | None
    focus_follows_clicks: bool

    def default_focus(self) -> str | None: ...
    def first_tab_stop(self) -> str | None: ...
    def hurry(self, since_last_press: float) -> bool: ...
    def click_beside(self, point: Point) -> None: ...


class Dispatcher:
    def __init__(
        self, window: Window, scene: Target, shortcuts: Mapping[str, Action], acknowledge: Action
    ) -> None:
        """`shortcuts` are keys that work everywhere. `acknowledge` follows any control's action."""
        self.controls: dict[str, Control] = {}
        self.pointer, self.pads = Pointer(), gamepad.Gamepads()
        self._window, self._scene, self._scale = window, scene, 1.0
        self.shortcuts, self._acknowledge = dict(shortcuts), acknowledge
        self.text_input = TextInput(window)
        self._keys_down: set[object] = set()
        self._key_press: tuple[object, Control] | None = None
        """A key that is still down, on a control that can be held."""
        self._held: Control | None = None
        self._last_clicked: tuple[Target | None, str | None] = (None, None)
        self._last_press, self._since_last_press = -inf, inf
        self._last_wheel = -inf
        pygame.key.set_repeat(_REPEAT_DELAY_MS, _REPEAT_INTERVAL_MS)

    @property
    def focused(self) -> Control | None:
        return self.controls.get(self._scene.focus or "")

    def arrange(self, canvas: Canvas, scene: Target) -> bool:
        """Take on the controls of a new frame. Returns whether one should now look different."""
        field = self.text_input.field
        if scene is not self._scene:
            self.pointer.drop_press()  # A press begun on one scene ends with it.
            self._key_press = None
        self._scene, self._scale = scene, canvas.scale
        self.controls = {control.id: control for control in canvas.controls}
        self.pointer.arrange(self.controls)
        self._follow_hold()
        if not self.focused:
            scene.focus = scene.default_focus()
        self.text_input.follow(self.focused, canvas)
        for control in (self.pointer.under, self.focused):
            if control and control.prepare:
                control.prepare()
                break
        return self.pointer.looks() != canvas.looks or self.text_input.field is not field

    def expand(self, event: pygame.Event, now: float) -> list[pygame.Event]:
        """What an event comes to, once gamepads and the input method have had their say."""
        return [
            each for one in self.pads.translate(event, now) for each in self.text_input.filter(one)
        ]

    @property
    def must_be_polled(self) -> bool:
        """SDL cannot sleep while a gamepad is open, and an input method does not wake it."""
        return bool(self.pads or self.text_input.field)

    def poll(self, now: float) -> list[pygame.Event]:
        """The input that comes with no event of SDL's."""
        return [*self.pads.repeats(now), *self.text_input.poll()]

    def handle(self, event: pygame.Event, now: float) -> bool:
        """Act on an event. Returns whether anything on screen may have changed."""
        return self._act_on(event, now) | self._follow_hold()

    def _follow_hold(self) -> bool:
        """Tell a control that it is held down, or is no longer. Returns whether that changed."""
        if self._key_press and self._key_press[0] not in self._keys_down:
            self._key_press = None
        was, self._held = (
            self._held,
            self._key_press[1] if self._key_press else self.pointer.pressed,
        )
        if (was and was.id) == (self._held and self._held.id):
            return False
        for control, is_down in ((was, False), (self._held, True)):
            if control and control.hold:
                control.hold(is_down)
        return True

    def _act_on(self, event: pygame.Event, now: float) -> bool:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, gamepad.BUTTON_DOWN):
            family = "playstation" if self.pads.is_playstation else "xbox"
            Keymap.pad = family if event.type == gamepad.BUTTON_DOWN else ""
            self._since_last_press, self._last_press = now - self._last_press, now
        field = self.text_input.field
        match event.type:
            case pygame.KEYDOWN:
                self._key_down(event.scancode, key_name(event))
            case gamepad.BUTTON_DOWN:
                keys = gamepad.KEYS[event.button]
                self._key_down(event.button, next(filter(self._with_key, keys), keys[0]))
            case gamepad.BUTTON_UP:
                self._keys_down.discard(event.button)
                return False
            case pygame.CONTROLLERDEVICEREMOVED if not self.pads:
                Keymap.pad = ""
            case screen_reader.REQUEST:
                self._do_for_the_reader(event.action, self.controls.get(event.control))
            case pygame.KEYUP:
                self._keys_down.discard(event.scancode)
                return False
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
            case pygame.TEXTINPUT if field:
                field.insert(event.text)
            case pygame.TEXTEDITING if field:
                field.compose(event.text)
            case pygame.MOUSEMOTION:
                return self._pointer_moved(event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pointer_down(event)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._pointer_up(event)
            case pygame.MOUSEWHEEL if event.y:
                self._turn_page(event, now)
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
            self._acknowledge()

    def _only_hurries(self, control: Control | None) -> bool:
        """While a scene is busy, it uses up any press but one on a control that works anytime."""
        if control and control.anytime and control.enabled:
            return False
        return self._scene.hurry(self._since_last_press)

    def _turn_page(self, event: pygame.Event, now: float) -> None:
        """One swipe on a touchpad is a long run of small steps, and turns one page."""
        is_a_swipe = keymap.IS_MAC or getattr(event, "precise_y", event.y) != event.y
        goes_on, self._last_wheel = now - self._last_wheel < _SWIPE_ENDS_AFTER, now
        control = self._with_key("pageup" if event.y > 0 else "pagedown")
        if control and not (is_a_swipe and goes_on):
            self._activate(control)

    def _do_for_the_reader(self, action: str, control: Control | None) -> None:
        if not (control and control.enabled):
            return
        if action == "FOCUS" or control.editor:
            self._scene.focus = control.id
        if action == "CLICK" and not (control.editor or self._only_hurries(control)):
            self._activate(control)
        elif action in ("INCREMENT", "DECREMENT") and control.editor:
            control.editor.key("right" if action == "INCREMENT" else "left")

    # Keys, and a gamepad's buttons.

    def _key_down(self, key: object, name: str | None) -> None:
        is_repeat = key in self._keys_down
        self._keys_down.add(key)
        if name is None or (is_repeat and name not in _MAY_REPEAT):
            return
        self.pointer.drop_press()  # By its release, this key may have changed what it means.
        focused = self.focused
        is_for_the_editor = not Keymap.pad or name in focus.KEYS or name == "enter"
        if focused and focused.editor and is_for_the_editor and focused.editor.key(name):
            return
        if self._with_key(keymap.AS_PRINTED + name):
            name = keymap.AS_PRINTED + name
        elif not (name := name if Keymap.pad else keymap.meaning(name)):
            return
        if shortcut := self.shortcuts.get(name):
            shortcut()
            return
        control = self._pressed_by(name)
        if self._only_hurries(control):
            return
        if control and control.hold and control.enabled:
            self._key_press = (key, control)
            self._follow_hold()
        if control:
            self._activate(control)
        elif name in focus.KEYS or (Keymap.pad and name == "enter"):
            self._move_focus(name)

    def _pressed_by(self, key: str) -> Control | None:
        focused, declared = self.focused, self._with_key(key)
        if Keymap.pad and key in focus.KEYS:
            return None  # They are its only way about.
        if not (focused and focused.enabled and key in ("enter", "space")):
            return declared
        return declared if declared and key == "space" and not focused.takes_space else focused

    def _move_focus(self, key: str) -> None:
        scene, controls = self._scene, list(self.controls.values())
        focused, first = self.focused, scene.first_tab_stop()
        if Keymap.pad and focused and not focused.tab_stop and key in ("up", "down") and first:
            scene.focus = first  # From a die to the sheet.
            return
        if focused:
            if key in focus.KEYS:
                scene.focus = focus.step(controls, focused, key, has_tab=not Keymap.pad).id
            return
        stops = [c for c in controls if focus.is_a_stop(c, has_tab=not Keymap.pad)]
        # Up and down go to where Tab would. A gamepad's other buttons go to the dice.
        dice = [c.id for c in stops if not c.tab_stop and key not in ("up", "down")]
        scene.focus = next(filter(None, [*dice, first, *(c.id for c in stops)]), None)

    # Mouse and touch.

    def _follow_pointer(self, event: pygame.Event) -> None:
        self.pointer.position = pygame.Vector2(event.pos) * self._window.density / self._scale

    def _pointer_moved(self, event: pygame.Event) -> bool:
        before = self.pointer.looks()
        self._follow_pointer(event)
        if (pressed := self.pointer.pressed) and pressed.editor:
            pressed.editor.drag(self.pointer.position[0])
            return True
        return self.pointer.looks() != before

    def _pointer_down(self, event: pygame.Event) -> None:
        self._follow_pointer(event)
        scene, control = self._scene, self.pointer.under
        is_stray, is_second_half = self._is_stray(control, event.clicks), event.clicks == 2
        if (is_stray and is_second_half) or self._only_hurries(control) or is_stray:
            return
        if control is None:
            scene.click_beside(self.pointer.position)
        elif control.enabled and not (control.spends and event.clicks in _REPEATS):
            self.pointer.press(control)
            if scene.focus_follows_clicks and control.tab_stop and not control.anytime:
                scene.focus = control.id
            if control.editor:
                control.editor.press(self.pointer.position[0], event.clicks)

    def _is_stray(self, control: Control | None, clicks: int) -> bool:
        """Whether this ends a double or triple click that began on something else."""
        # What works anytime, such as Back, is the same control on every screen.
        target = (None if control and control.anytime else self._scene, control and control.id)
        if clicks not in _REPEATS:
            self._last_clicked = target
        return target != self._last_clicked

    def _pointer_up(self, event: pygame.Event) -> None:
        self._follow_pointer(event)
        if (pressed := self.pointer.pressed) and pressed.editor:
            pressed.editor.release(self.pointer.position[0])
        if (clicked := self.pointer.release()) and not clicked.editor:
            self._activate(clicked)
        if getattr(event, "touch", False):
            self.pointer.leave()  # A lifted finger hovers over nothing.
