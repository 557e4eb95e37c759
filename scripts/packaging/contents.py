"""What the executable does without. It unpacks itself at each start, so every byte costs time."""

import pickle
from pathlib import Path, PurePath

from dicegames import i18n

# Each is imported somewhere, but only on a path that the game never takes.
UNUSED_MODULES = [
    *("numpy", "OpenGL", "PIL", "pkg_resources", "pytz", "setuptools", "tzdata", "yaml"),
    *("asyncio", "doctest", "multiprocessing", "pdb", "pydoc", "readline", "tkinter", "unittest"),
    *("_hashlib", "_ssl", "_uuid", "_wmi", "bz2", "compression.zstd", "lzma", "ssl"),
    *("_pydecimal", "email", "ftplib", "http", "importlib.metadata", "tarfile", "urllib.request"),
    *("pygame._sdl2.mixer", "pygame.docs", "pygame.examples", "pygame.tests"),
]

# Every Linux desktop has these, and an older copy would break its graphics and sound drivers.
_LINUX_LIBRARIES = (
    *("libgcc_s.so", "libstdc++.so", "libz.so"),
    *("libX11.so", "libXau.so", "libXdmcp.so", "libbsd.so", "libmd.so", "libxcb.so"),
)
# These are part of Windows 10.
_WINDOWS_LIBRARIES = ("api-ms-win-", "ucrtbase.dll")
_UNUSED_FILES = ("freesansbold.ttf", "portmidi.dll")
# pygame_gui loads these when it starts, though the game writes with its own.
_WIDGET_FONTS = ("FiraCode-Regular", "NotoSans-Regular")
# The game's sounds are WAV, and its pictures PNG, SVG and WebP.
_UNUSED_DECODERS = (
    *("libflac", "libfluidsynth", "libmpg123", "libogg", "libopus", "libsndfile", "libvorbis"),
    *("libwavpack", "libxmp", "libjpeg", "libtiff"),
)
# Nine tenths of Babel's data for a language are names of things that the game never mentions.
_UNUSED_NAMES = (
    *("compact_currency_formats", "currency_names", "currency_names_plural", "currency_symbols"),
    *("compound_unit_patterns", "date_fields", "unit_display_names", "unit_patterns"),
    *("languages", "meta_zones", "scripts", "territories", "time_zones", "variants"),
)


def is_needed(name: str) -> bool:
    """Whether to keep a library or a file of data, given its path inside the executable."""
    path = PurePath(name)
    if is_locale_data(name):
        # Each region of each language has its own way with dates.
        ours = {"root", *(code.partition("_")[0] for code in i18n.languages())}
        return path.stem.partition("_")[0] in ours
    if path.parts[0] == "pygame_gui" and path.suffix in (".otf", ".ttf"):
        return path.stem in _WIDGET_FONTS
    if path.suffix == ".dll" and (path.parts[0] == "pygame" or is_unused_decoder(name)):
        # pygame's DLLs are at the top level too, and SDL loads a decoder only when it needs it.
        return False
    return not path.name.startswith((*_LINUX_LIBRARIES, *_WINDOWS_LIBRARIES, *_UNUSED_FILES))


def is_unused_decoder(name: str) -> bool:
    return PurePath(name).name.lower().startswith(_UNUSED_DECODERS)


def is_locale_data(name: str) -> bool:
    return PurePath(name).parent.name == "locale-data"


def trimmed_locale_data(source: Path, folder: Path) -> Path:
    """Copy one of Babel's locales into a folder, with only its formats."""
    data = pickle.loads(source.read_bytes())
    copy = folder / source.name
    copy.write_bytes(pickle.dumps({k: v for k, v in data.items() if k not in _UNUSED_NAMES}))
    return copy
