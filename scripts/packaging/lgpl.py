"""The notice that the LGPL asks for: which parts it covers, their source, and how to swap them."""

import ctypes
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

_PYGAME_SOURCE = "https://github.com/pygame-community/pygame-ce/releases/tag/{0}"
# For each library: the function that gives its version, and where that version's source is.
_LIBRARIES = {
    "libfluidsynth": (
        "fluid_version_str",
        "https://github.com/FluidSynth/fluidsynth/archive/refs/tags/v{0}.tar.gz",
    ),
    "libmpg123": ("mpg123_distversion", "https://www.mpg123.de/download/mpg123-{0}.tar.bz2"),
    "libsndfile": (
        "sf_version_string",
        "https://github.com/libsndfile/libsndfile/releases/download/{0}/libsndfile-{0}.tar.xz",
    ),
}
_NOTICE = """\
These parts are used unchanged, under version 2.1 of the GNU Lesser General Public License,
whose text is below. Each is followed by the address of its source.

{parts}

You may replace any of them with your own version, and reverse-engineer this program to debug
that change.

- In the Debian package, the Windows folder and the macOS app, the compiled parts are separate
  files, which you can overwrite. They are in /usr/lib/dicegames/_internal, in _internal, and
  in Contents/Frameworks. On macOS, then run: codesign --force --deep --sign - "Dice Games.app"
- To change the single file, or pygame-ce's Python code, build again from the source of Dice
  Games. Run scripts/build.py, install your pygame-ce with the pip in .venv, and run
  scripts/build.py once more. pygame-ce's source has the scripts that build its libraries.
"""


def _version(library: Path, function_name: str) -> str:
    function = ctypes.CDLL(str(library))[function_name]
    function.restype = ctypes.c_char_p
    # mpg123 takes three places for numbers, which may be null. The others ignore them.
    version: bytes = function(None, None, None)
    return version.decode().removeprefix("libsndfile-")


def notice(libraries: Iterable[Path]) -> str:
    """For an executable that holds pygame-ce and these native libraries."""
    parts = [("pygame-ce", metadata.version("pygame-ce"), _PYGAME_SOURCE)]
    parts += [
        (name, _version(library, function_name), source)
        for library in sorted(libraries)
        for name, (function_name, source) in _LIBRARIES.items()
        if library.name.startswith(name)
    ]
    lines = (f"{name} {version}\n  {source.format(version)}" for name, version, source in parts)
    return _NOTICE.format(parts="\n".join(lines))
