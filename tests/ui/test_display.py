"""Where the window goes, and on which driver."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from dicegames.ui.render import display, sdl
from dicegames.ui.render.placement import Placement

MAIN, SECOND = Rect(0, 32, 1920, 1048), Rect(1920, 0, 1024, 600)
FRAME = (30, 2, 2, 2)


def test_it_opens_where_it_was_left():
    assert Placement((900, 500), (1950, 40)).fit([MAIN, SECOND], FRAME) == (1952, 70, 900, 500)


def test_it_comes_to_the_middle_of_the_main_screen_if_its_own_has_gone():
    assert Placement((900, 500), (1950, 40)).fit([MAIN], FRAME) == (510, 320, 900, 500)


sides, places = st.integers(450, 5000), st.integers(-6000, 6000)


@given(st.tuples(sides, sides), st.none() | st.tuples(places, places))
def test_it_is_always_inside_one_work_area_frame_and_all(size, place):
    x, y, width, height = Placement(size, place).fit([MAIN, SECOND], FRAME)
    framed = Rect(x - 2, y - 30, width + 4, height + 32)
    assert MAIN.contains(framed) or SECOND.contains(framed)


def drivers_on(monkeypatch, variables, missing):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_CURRENT_DESKTOP"):
        monkeypatch.setenv(name, variables.get(name, ""))
    monkeypatch.setattr(sdl, "can_load", lambda *libraries: missing not in libraries)
    return display._linux_drivers()


BOTH = {"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}


@pytest.mark.parametrize(
    ("variables", "missing", "first"),
    [
        (BOTH, "", "wayland"),
        (BOTH, "libEGL.so.1", "x11"),
        (BOTH | {"XDG_CURRENT_DESKTOP": "ubuntu:GNOME"}, "libdecor-0.so.0", "x11"),
        (BOTH | {"XDG_CURRENT_DESKTOP": "KDE"}, "libdecor-0.so.0", "wayland"),
        (BOTH | {"SDL_VIDEODRIVER": "x11"}, "", "x11"),
        ({"DISPLAY": ":0"}, "", "x11"),
    ],
)
def test_wayland_is_preferred_where_it_can_work(monkeypatch, variables, missing, first):
    assert drivers_on(monkeypatch, variables, missing)[0] == first


def test_wayland_alone_is_refused_without_egl(monkeypatch):
    with pytest.raises(display.NoEglError):
        drivers_on(monkeypatch, {"WAYLAND_DISPLAY": "wayland-0"}, "libEGL.so.1")
