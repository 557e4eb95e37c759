"""A real compositor, inside an X window so that xdotool can press its keys."""

import os

import numpy as np
from PIL import Image

from tests.desktop.parts import wait_for
from tests.window.running_game import play_yacht_turn

CONFIGURATION = """
xwayland disable
default_border none
output X11-1 scale 2 resolution 1600x900
"""


def start_sway(desktop):
    home = desktop.folder / "sway"
    home.mkdir(mode=0o777)
    (home / "config").write_text(CONFIGURATION)
    desktop.folder.chmod(0o755)
    home.chmod(0o777)
    # It refuses to run as root.
    user = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"] * (os.geteuid() == 0)
    places = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(home))
    desktop.start(
        *user, "sway", "-c", home / "config", WLR_BACKENDS="x11", WLR_RENDERER="pixman", **places
    )
    socket = wait_for(lambda: next(home.glob("wayland-?"), None))
    desktop.environment["WAYLAND_DISPLAY"] = str(socket)


def test_a_turn_is_played_crisply_at_scale_2(desktop):
    start_sway(desktop)
    game = desktop.launch("yacht", "--seed", "1")  # X11 is on offer too, and is not taken.
    game.wait_for_window()
    assert not desktop.run("xdotool", "search", "--class", "dicegames")
    play_yacht_turn(game)
    desktop.run("grim", desktop.folder / "screen.png")
    pixels = np.asarray(Image.open(desktop.folder / "screen.png").convert("L"), float)
    # In a picture that was only doubled, the two pixels of each pair would be alike.
    within, between = (np.abs(np.diff(pixels, axis=1)[:, start::2]).mean() for start in (0, 1))
    assert pixels.shape == (900, 1600)
    assert within > 0.8 * between > 0
