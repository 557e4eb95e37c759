"""What the executable does without. It unpacks itself at each start, so every byte costs time."""

from pathlib import PurePath

from dicegames import i18n

# Each is imported somewhere, but only on a path that the game never takes.
UNUSED_MODULES = [
    *("numpy", "OpenGL", "PIL", "pkg_resources", "pytz", "setuptools", "yaml"),
    *("asyncio", "doctest", "multiprocessing", "pdb", "pydoc", "readline", "tkinter", "unittest"),
    *("_hashlib", "_ssl", "_uuid", "bz2", "compression.zstd", "lzma", "ssl"),
    *("pygame._sdl2", "pygame.docs", "pygame.examples", "pygame.tests"),
]

# Every Linux desktop has these, and an older copy would break its graphics and sound drivers.
_SYSTEM_LIBRARIES = ("libgcc_s.so", "libstdc++.so", "libz.so")
_UNUSED_FILES = ("freesansbold.ttf", "portmidi.dll")
# pygame_gui loads these when it starts, though the game writes with its own.
_WIDGET_FONTS = ("FiraCode-Regular", "NotoSans-Regular")


def is_needed(name: str) -> bool:
    """Whether to keep a library or a file of data, given its path inside the executable."""
    path = PurePath(name)
    if path.parent.name == "locale-data":
        # Babel builds zh_Hans on zh, and zh on root. It reads zh_TW only if it has zh_Hant_TW.
        return path.stem == "root" or any(
            f"{code}_".startswith(f"{path.stem}_") or ("_" in code and path.stem.startswith(code))
            for code in i18n.languages()
        )
    if path.parts[0] == "pygame_gui" and path.suffix in (".otf", ".ttf"):
        return path.stem in _WIDGET_FONTS
    return not path.name.startswith((*_SYSTEM_LIBRARIES, *_UNUSED_FILES))
