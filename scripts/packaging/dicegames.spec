"""PyInstaller's recipe for the single file and for the folder. build.py runs it."""

import sys
from pathlib import Path

from packaging.version import Version
from PyInstaller.archive.writers import ZlibArchiveWriter
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

from scripts.environment import ROOT
from scripts.packaging import contents
from scripts.packaging.hook import package_data
from scripts.packaging.identity import IDENTIFIER, TITLE
from scripts.packaging.licensing import all_licences, unlicensed
from scripts.packaging.stand_ins import stand_in

from dicegames import __version__

WORK = Path(CONF["workpath"])
ICON = str(ROOT / "assets" / "icon.png")


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*Version(__version__).release, 0)
    fields = dict.fromkeys(("FileDescription", "ProductName"), TITLE)
    fields |= dict.fromkeys(("FileVersion", "ProductVersion"), __version__)
    strings = [info.StringStruct(name, text) for name, text in fields.items()]
    english, unicode = 0x0409, 0x04B0
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


def has_stand_in(name, kind):
    return sys.platform == "linux" and kind == "BINARY" and contents.is_unused_decoder(name)


def slimmed(name, source, kind):
    if has_stand_in(name, kind):
        source = stand_in(Path(source), WORK)
    elif contents.is_locale_data(name):
        source = contents.trimmed_locale_data(Path(source), WORK)
    return name, str(source), kind


found = Analysis(
    [str(ROOT / "dicegames" / "__main__.py")],
    datas=[(str(path), str(Path(inside).parent)) for path, inside in package_data(ROOT).items()],
    excludes=contents.UNUSED_MODULES,
    runtime_hooks=[str(ROOT / "scripts" / "packaging" / "first_of_all.py")],
    optimize=1,  # No asserts. Without docstrings, each dataclass would be slow to make its own.
)
files = [slimmed(*file) for file in found.binaries + found.datas if contents.is_needed(file[0])]
libraries = [
    Path(source) for name, source, kind in files if kind == "BINARY" and not has_stand_in(name, kind)
]
if missing := unlicensed(libraries):
    sys.exit(f"Leave these out, or add their licences to scripts/packaging/licences: {', '.join(missing)}")
licences = Path(CONF["distpath"], "LICENSES.txt")
licences.write_text(all_licences((name for name, *_ in found.pure), libraries), encoding="utf-8")
files.append((licences.name, str(licences), "DATA"))

# That hook helps `inspect` to find source files, of which there are none. It slows each start.
scripts = [script for script in found.scripts if script[0] != "pyi_rth_inspect"]
options = {"name": "dicegames", "strip": sys.platform == "linux", "upx": False}
if sys.platform != "linux":
    options["console"] = False
if sys.platform == "win32":
    options |= {"icon": ICON, "version": windows_version()}

if sys.platform != "darwin":
    # Only the libraries are compressed: unpacking the data as well slows each start by a quarter.
    compressed = {"BINARY": True, "EXTENSION": True}
    # These cost the most time to unpack for the room that it saves, so they pass for data.
    dense = ("libfreetype", "libharfbuzz", "libsqlite3")
    packed = [
        (name, source, "DATA" if kind == "BINARY" and Path(name).name.startswith(dense) else kind)
        for name, source, kind in files
    ]
    EXE(PYZ(found.pure), scripts, packed, cdict=compressed, **options)

# The folder travels in an archive, so nothing in it need be compressed.
ZlibArchiveWriter._COMPRESSION_LEVEL = 0
program = EXE(PYZ(found.pure), scripts, exclude_binaries=True, cdict={}, **options)
folder = COLLECT(program, files, name=TITLE, strip=options["strip"])
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{TITLE}.app", icon=ICON, version=__version__, bundle_identifier=IDENTIFIER)
