"""Tell a screen reader, through AccessKit, what is on the screen."""

import os
import re
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

import pygame

from dicegames.i18n import _
from dicegames.ui.input.announcer import Announcer, Page
from dicegames.ui.input.keymap import key_label
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.speech import spoken
from dicegames.ui.render.window import Window

REQUEST = pygame.event.custom_type()
"""It has an `action`, such as "CLICK", and a `control` id; or neither, to ask for a tree."""

_ROLES = {
    Role.BUTTON: "BUTTON",
    Role.CHECK_BOX: "CHECK_BOX",
    Role.LINK: "LINK",
    Role.RADIO_BUTTON: "RADIO_BUTTON",
    Role.SLIDER: "SLIDER",
    Role.TEXT_FIELD: "TEXT_INPUT",
}
_ACTIONS = ("CLICK", "FOCUS", "INCREMENT", "DECREMENT")
_ROOT = 0
_GREETING_SECONDS = 0.015
"""If AccessKit's thread must wait for a core as it joins the bus, it misses the reader's first
question, and the reader hangs for 15 seconds. So we leave it ours."""


class ScreenReader:
    _window: Window

    def __init__(self) -> None:
        self._kit: Any = None
        self._adapter: Any = None
        self._numbers = count(_ROOT + 1)
        self._ids: dict[object, int] = {}
        self.announcer = Announcer()

    def connect(self, window: Window) -> None:
        """On Windows, this must come before the window is first shown."""
        self._window = window
        is_linux = sys.platform == "linux"
        has_bus = "DBUS_SESSION_BUS_ADDRESS" in os.environ or "XDG_RUNTIME_DIR" in os.environ
        if self._adapter or pygame.display.get_driver() == "dummy" or (is_linux and not has_bus):
            return
        with suppress(ImportError):  # There is none for Windows on ARM.
            import accesskit

            self._kit = kit = accesskit
            if is_linux:
                self._adapter = kit.unix.Adapter(self._activate, self._request, lambda: None)
                time.sleep(_GREETING_SECONDS)
                self.follow_window()
            elif sys.platform == "win32":
                handle = self._window.native.handle
                self._adapter = kit.windows.SubclassingAdapter(
                    handle, self._activate, self._request
                )
            else:
                kit.macos.add_focus_forwarder_to_window_class("SDLWindow")
                adapter = kit.macos.SubclassingAdapter.for_window
                self._adapter = adapter(self._window.native.handle, self._activate, self._request)

    def follow_window(self) -> None:
        """Elsewhere than on Linux, AccessKit does this itself."""
        if self._adapter and sys.platform == "linux":
            native = self._window.native
            inside = pygame.Rect(native.position, native.size)
            bounds = self._kit.Rect(*inside.topleft, *inside.bottomright)
            self._adapter.set_root_window_bounds(bounds, bounds)
            self._adapter.update_window_focus_state(native.focused)

    # These two are called on AccessKit's thread, so they only post events.

    def _activate(self) -> None:
        pygame.event.post(pygame.Event(REQUEST, action="", control=""))

    def _request(self, request: Any) -> None:
        names = {number: name for name, number in self._ids.copy().items()}
        action = next(
            (each for each in _ACTIONS if request.action == getattr(self._kit.Action, each)), ""
        )
        pygame.event.post(pygame.Event(REQUEST, action=action, control=names.get(request.target)))

    def update(self, page: Callable[[], Page]) -> None:
        """With no reader listening, this does nothing."""
        faults: list[Exception] = []

        def build() -> Any:
            try:
                return self._tree(page())
            except Exception as fault:  # AccessKit would turn it into a panic, which ends the game.
                faults.append(fault)
                return self._update({_ROOT: self._kit.Node(self._kit.Role.WINDOW)}, _ROOT)

        if self._adapter and (events := self._adapter.update_if_active(build)):
            events.raise_events()
        if faults:
            self._ids = {}
            raise faults[0]

    def _update(self, nodes: Mapping[int, Any], focus: int) -> Any:
        update = self._kit.TreeUpdate(focus)
        update.tree = self._kit.Tree(_ROOT)
        for pair in nodes.items():
            update.nodes.append(pair)
        return update

    def _tree(self, page: Page) -> Any:
        announcer = self.announcer
        if page.scene is not announcer.scene:
            self._ids = {}
        announcer.listen(page)
        kit, canvas, nodes = self._kit, page.canvas, {}

        def add(name: object, role: str, label: str, area: Area = canvas.area) -> Any:
            nodes[name] = node = kit.Node(getattr(kit.Role, role))
            rect = canvas.rect(area)
            node.set_bounds(kit.Rect(*rect.topleft, *rect.bottomright))
            (node.set_value if role == "TEXT_RUN" else node.set_label)(label)
            return node

        # Not every reader heeds a live region, but all speak of what has the focus.
        status = ("status", announcer.repeats)
        add(status, "STATUS", announcer.announcement).add_action(kit.Action.FOCUS)
        loose, on_controls = canvas.speech.sorted_out(canvas.controls)
        for caption in loose:
            add(caption, "PARAGRAPH", *caption)  # Orca would read every label on entering.
        for control in canvas.controls:
            self._describe(
                add(control.id, _ROLES[control.role], control.spoken_name, control.area),
                control,
                on_controls[control.id],
            )
        children = [self._id(name) for name in nodes]
        for control in canvas.controls:
            if control.role is Role.TEXT_FIELD:
                run = ("text", control.id)
                self._fill_field(
                    nodes[control.id], add(run, "TEXT_RUN", control.value), self._id(run), control
                )
        add(("page",), "DIALOG" if page.is_dialog else "GROUP", announcer.opening).set_children(
            children
        )
        # A reader takes an id that has left the tree for dead, so none is used again.
        self._ids = {name: self._id(name) for name in nodes}
        root = kit.Node(kit.Role.WINDOW)
        root.set_label(self._window.native.title)
        root.set_children([self._ids["page",]])
        has_control = page.focus in nodes and not announcer.has_the_focus
        numbered = {_ROOT: root} | {self._ids[name]: node for name, node in nodes.items()}
        return self._update(numbered, self._ids[page.focus if has_control else status])

    def _id(self, name: object) -> int:
        if name not in self._ids:
            self._ids[name] = next(self._numbers)
        return self._ids[name]

    def _describe(self, node: Any, control: Control, captions: Sequence[str]) -> None:
        kit = self._kit
        node.set_author_id(control.id)
        node.add_action(kit.Action.CLICK)  # Always, since a reader remembers what a node can do.
        node.add_action(kit.Action.FOCUS)
        if control.role in (Role.CHECK_BOX, Role.RADIO_BUTTON):
            node.set_toggled(kit.Toggled.TRUE if control.checked else kit.Toggled.FALSE)
        if control.role is Role.SLIDER:
            node.set_numeric_value(int("".join(filter(str.isdigit, control.value))))
            node.set_min_numeric_value(0)
            node.set_max_numeric_value(100)
            node.add_action(kit.Action.INCREMENT)
            node.add_action(kit.Action.DECREMENT)
        if control.keys:
            node.set_keyboard_shortcut(key_label(control.keys[0]))
        said = f"{control.spoken_name} {control.value}"
        more = [
            each for each in captions if not re.search(rf"(?<!\d){re.escape(each)}(?!\d)", said)
        ]
        if control.advised:
            more.append(_("The hint advises this."))
        if not control.enabled:
            node.set_disabled()
            more.append(_("Not available."))  # AT-SPI is told that it is enabled all the same.
        node.set_description(spoken(more))

    def _fill_field(self, field: Any, run: Any, run_id: int, control: Control) -> None:
        run.set_character_lengths([len(each.encode(errors="replace")) for each in control.value])
        field.set_children([run_id])
        ends = control.editor.selection if control.editor else (0, 0)
        places = (self._kit.TextPosition(run_id, min(end, len(control.value))) for end in ends)
        field.set_text_selection(self._kit.TextSelection(*places))
