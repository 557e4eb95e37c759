"""Play from outside, through AT-SPI, as a screen reader does."""

import re
from contextlib import closing, suppress
from typing import NamedTuple

from jeepney import DBusAddress, DBusErrorResponse, Properties, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from tests.desktop.parts import wait_for

CONTROLS = {7: "check box", 43: "button", 44: "radio button", 51: "slider", 79: "entry", 88: "link"}
STATUS_BAR = 54
CHECKED = 1 << 4


class Node(NamedTuple):
    address: DBusAddress
    role: int
    name: str
    states: int


class Reader:
    def __init__(self, desktop):
        desktop.start_bus()
        desktop.start("at-spi-bus-launcher", "--launch-immediately", GSETTINGS_BACKEND="memory")
        launcher = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
        with closing(
            open_dbus_connection(desktop.environment["DBUS_SESSION_BUS_ADDRESS"])
        ) as self._bus:
            self._send(
                Properties(launcher.with_interface("org.a11y.Status")).set("IsEnabled", "b", True)
            )
            (address,) = self._send(new_method_call(launcher, "GetAddress"))
        self._bus = desktop.enter_context(closing(open_dbus_connection(address)))

    def _send(self, message):
        return unwrap_msg(self._bus.send_and_get_reply(message, timeout=30))

    def _below(self, address):
        for owner, path in self._send(new_method_call(address, "GetChildren"))[0]:
            child = DBusAddress(path, owner, address.interface)
            (role,), (states,) = (
                self._send(new_method_call(child, m)) for m in ("GetRole", "GetState")
            )
            yield Node(child, role, self._send(Properties(child).get("Name"))[0][1], states[0])
            yield from self._below(child)

    def nodes(self):
        root = DBusAddress(
            "/org/a11y/atspi/accessible/root",
            "org.a11y.atspi.Registry",
            "org.a11y.atspi.Accessible",
        )
        with suppress(DBusErrorResponse):  # The screen changed meanwhile.
            return list(self._below(root))
        return []

    def find(self, pattern, roles=None):
        """Wait for a node with such a name. No control on the way may be without one."""

        def look():
            nodes = self.nodes()
            assert [node for node in nodes if node.role in CONTROLS and not node.name.strip()] == []
            named = (node for node in nodes if re.search(pattern, node.name))
            return next((node for node in named if not roles or node.role in roles), None)

        return wait_for(look)

    def press(self, pattern):
        action = self.find(pattern, CONTROLS).address.with_interface("org.a11y.atspi.Action")
        self._send(new_method_call(action, "DoAction", "i", (0,)))


def test_a_turn_is_played_through_at_spi(desktop):
    reader = Reader(desktop)
    game = desktop.launch("--seed", "1")
    assert reader.find("^Normal").states & CHECKED
    reader.press("^Start a game")
    game.wait_for_move(None)
    (roll,) = game.wait_for_move([], lambda: reader.press("^Roll"))
    faces = roll.removeprefix("roll ")
    assert reader.find(f"Rolled {', '.join(faces)}\\.").role == STATUS_BAR
    reader.press(f"^Die 2, {faces[1]}")
    reader.find(f"Holding {faces[1]}")
    assert reader.find("^Die 2").states & CHECKED
    total = sum(map(int, faces))
    reader.press(f"^Choice, {total}")
    reader.find(f"You took Choice for {total} points")
    reader.find(f"Total: {total}")
    assert game.log() == [roll, "hold 2", "score choice"]
    for control, then in (("^Menu", "^Continue"), ("^Settings", "^Volume"), ("^Menu", "^Records")):
        reader.press(control)
        reader.find(then)
