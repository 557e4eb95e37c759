"""Start the program, loading only what the command line calls for."""

import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from dicegames import loading


def main(command_line: Sequence[str] | None = None) -> None:
    gc.disable()  # Loading makes no garbage, and looking for it would take a twentieth of the time.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        loading.import_lightly("dataclasses", "platformdirs")
        from dicegames import arguments

        options = arguments.read(command_line)
        if options.export or options.import_file:
            _transfer(options)
        else:
            _play(options)
    except KeyboardInterrupt:
        sys.exit(130)


def _transfer(options: Namespace) -> None:
    from dicegames import commands

    gc.enable()
    if options.export:
        commands.export_games(options.data_dir)
    else:
        commands.import_games(options.data_dir, options.import_file)


def _play(options: Namespace) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    loading.import_lightly("importlib.readers", "pygame")  # pygame reads its icon with the former.
    from dicegames.i18n import _
    from dicegames.ui.render import display

    loading.import_meanwhile("dicegames.ui.run")
    try:
        display.open_display()
    except display.NoEglError:
        sys.exit("dicegames: " + _("on Wayland the game needs EGL and OpenGL ES, or else XWayland"))
    except display.NoDisplayError:
        sys.exit("dicegames: " + _("there is no display to open a window on"))
    from dicegames.ui.run import run

    run(options)


if __name__ == "__main__":
    main()
