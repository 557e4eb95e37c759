from dicegames.rules.yacht import YACHT
from dicegames.storage.store import Store
from tests.desktop.parts import wait_for


def start_ibus(desktop, engine):
    desktop.environment |= {"XMODIFIERS": "@im=ibus", "GSETTINGS_BACKEND": "keyfile"}
    desktop.start_bus()
    desktop.run(
        "gsettings", "set", "org.freedesktop.ibus.engine.hangul", "initial-input-mode", "hangul"
    )
    desktop.start("ibus-daemon", "--xim", "--panel=disable", "--emoji-extension=disable")

    def is_chosen():
        desktop.run("ibus", "engine", engine)  # It may fail to set the layout, and no harm.
        return (desktop.run("ibus", "engine") or "").strip() == engine

    def has_a_portal():
        bus = ("--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames")
        return "portal.IBus" in desktop.run("dbus-send", "--print-reply", *bus)

    wait_for(is_chosen)
    wait_for(has_a_portal)


def test_a_korean_name_is_typed_through_ibus(desktop):
    start_ibus(desktop, "hangul")
    game = desktop.launch()
    game.wait_for_window()
    for keys in (["Up", "Return"], ["Tab", "Tab", "Tab", "Return"]):  # Players, and then Rename.
        game.press(*keys)
        game.wait_for_picture()
    game.xdotool("type", "--delay", "40", "rlaalstn")
    game.press("Return")
    assert wait_for(lambda: Store(game.data).settings.table(YACHT).host.name) == "김민수"
