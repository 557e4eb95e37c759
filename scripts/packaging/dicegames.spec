"""PyInstaller's recipe for the executable. build.py runs it."""

import sys
from pathlib import Path

from packaging.version import Version
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

from scripts.packaging.contents import UNUSED_MODULES, is_needed
from scripts.packaging.hook import package_data
from scripts.packaging.licensing import all_licences, unlicensed
from scripts.environment import ROOT

from dicegames import __version__

TITLE = "Dice Games"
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


found = Analysis(
    [str(ROOT / "dicegames" / "__main__.py")],
    datas=[(str(path), str(Path(inside).parent)) for path, inside in package_data(ROOT).items()],
    excludes=UNUSED_MODULES,
)
files = [(name, *rest) for name, *rest in found.binaries + found.datas if is_needed(name)]
if libraries := unlicensed(name for name, _source, kind in files if kind == "BINARY"):
    sys.exit(f"Leave these out, or add their licences to scripts/packaging/licences: {', '.join(libraries)}")
licences = Path(CONF["distpath"], "LICENSES.txt")
licences.write_text(all_licences(name for name, *_ in found.pure), encoding="utf-8")
files.append((licences.name, str(licences), "DATA"))

code = [PYZ(found.pure), found.scripts]
if sys.platform == "darwin":
    program = EXE(*code, name="dicegames", console=False, exclude_binaries=True)
    folder = COLLECT(program, files, name="dicegames")
    BUNDLE(folder, name=f"{TITLE}.app", icon=ICON, version=__version__)
else:
    # Only the libraries are compressed: unpacking the data as well slows each start by a quarter.
    compressed = {"BINARY": True, "EXTENSION": True}
    if sys.platform == "win32":
        options = {"console": False, "icon": ICON, "version": windows_version()}
    else:
        options = {"strip": True}
    EXE(*code, files, name="dicegames", cdict=compressed, **options)
