"""Where the window opens under a window manager, and how it comes back."""

import re

import pytest
from pygame import Rect

from dicegames.storage.store import Store
from tests.desktop.parts import Desktop, wait_for


def open_window(desktop):
    game = desktop.launch()
    wait_for(lambda: desktop.run("wmctrl", "-l"))
    game.wait_for_picture()
    return game


def window_id(desktop):
    return desktop.run("wmctrl", "-l").split()[0]


def inside(desktop):
    told = desktop.run("xwininfo", "-id", window_id(desktop))
    names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
    return Rect(*(int(re.search(rf"{name}: +(-?\d+)", told)[1]) for name in names))


def with_its_frame(desktop):
    told = desktop.run("xprop", "-id", window_id(desktop), "_NET_FRAME_EXTENTS")
    left, right, top, bottom = map(int, re.findall(r"\d+", told))
    x, y, width, height = inside(desktop)
    assert top > 0
    return Rect(x - left, y - top, width + left + right, height + top + bottom)


def is_maximised(desktop):
    return "MAXIMIZED" in desktop.run("xprop", "-id", window_id(desktop), "_NET_WM_STATE")


def close(desktop, game):
    desktop.run("wmctrl", "-c", "Dice Games")
    assert game.process.wait(60) == 0
    wait_for(lambda: not desktop.run("wmctrl", "-l"))


@pytest.mark.parametrize("size", [(1024, 600), (1280, 720), (800, 480), (600, 1000)], ids=str)
def test_it_opens_inside_a_small_screen_frame_and_all(size):
    with Desktop(size) as desktop:
        desktop.start_window_manager()
        open_window(desktop)
        assert Rect((0, 0), size).contains(with_its_frame(desktop))
        assert inside(desktop).w > 0.95 * size[0]


def test_on_a_desktop_at_200_percent_it_opens_twice_as_large():
    with Desktop((3840, 2160)) as desktop:
        desktop.run("xrdb", "-nocpp", "-merge", given="Xft.dpi: 192\n")
        desktop.start_window_manager()
        open_window(desktop)
        assert inside(desktop).size == (2560, 1440)


def test_it_comes_back_maximised_and_then_at_its_old_size_and_place(desktop):
    desktop.start_window_manager()
    game = open_window(desktop)
    desktop.run("wmctrl", "-r", "Dice Games", "-e", "0,130,70,900,600")
    wait_for(lambda: Store(game.data).settings.window_size == (900, 600))
    left = inside(desktop)
    desktop.run("wmctrl", "-r", "Dice Games", "-b", "add,maximized_vert,maximized_horz")
    wait_for(lambda: inside(desktop).w > 1500)
    close(desktop, game)
    game = open_window(desktop)
    assert is_maximised(desktop)
    desktop.run("wmctrl", "-r", "Dice Games", "-b", "remove,maximized_vert,maximized_horz")
    wait_for(lambda: inside(desktop) == left)
    close(desktop, game)
    open_window(desktop)
    assert (is_maximised(desktop), inside(desktop)) == (False, left)


def test_full_screen_leaves_a_maximised_window_and_its_old_place_as_they_were(desktop):
    desktop.start_window_manager()
    game = open_window(desktop)
    desktop.run("wmctrl", "-r", "Dice Games", "-e", "0,130,70,900,600")
    wait_for(lambda: Store(game.data).settings.window_size == (900, 600))
    left = inside(desktop)
    desktop.run("wmctrl", "-r", "Dice Games", "-b", "add,maximized_vert,maximized_horz")
    wait_for(lambda: Store(game.data).settings.maximised)
    game.press("alt+Return")
    wait_for(lambda: inside(desktop) == (0, 0, 1600, 900))
    game.press("alt+Return")
    wait_for(lambda: inside(desktop).y and is_maximised(desktop))
    desktop.run("wmctrl", "-r", "Dice Games", "-b", "remove,maximized_vert,maximized_horz")
    wait_for(lambda: inside(desktop) == left)


def test_alt_enter_goes_to_full_screen_and_back(desktop):
    desktop.start_window_manager()
    game = open_window(desktop)
    before = inside(desktop)
    game.press("alt+Return")
    wait_for(lambda: inside(desktop) == (0, 0, 1600, 900))
    game.press("alt+Return")
    wait_for(lambda: inside(desktop) == before)
