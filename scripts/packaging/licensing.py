"""Gather the licences of everything inside the executable.

Packages bring their own. Those of the native libraries are kept in licences/, each in a file
named after the libraries that it covers, such as ogg+vorbis.txt.
"""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath

from scripts.environment import ROOT

_KEPT = sorted((Path(__file__).parent / "licences").glob("*.txt"))
_LICENCE_NAME = re.compile("LICENSE|COPYING")


def _python_licence() -> Path:
    places = [sysconfig.get_path("stdlib"), sys.base_prefix]
    return next(path for place in places for path in Path(place).glob("LICENSE*.txt"))


def _packages(modules: Iterable[str]) -> list[str]:
    owners = metadata.packages_distributions()
    packages = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    # PyInstaller's loader starts the program.
    return sorted(packages - {"dicegames"} | {"pyinstaller"})


def _licences(modules: Iterable[str]) -> Iterable[tuple[str, Path]]:
    yield "Dice Games", ROOT / "LICENSE"
    for path in sorted((ROOT / "assets").rglob("LICENSE-*")):
        yield path.stem.removeprefix("LICENSE-"), path
    yield "Python", _python_licence()
    for package in _packages(modules):
        for file in metadata.files(package) or ():
            if _LICENCE_NAME.search(file.name):
                yield f"{package}: {file.name}", Path(file.locate())
    for path in _KEPT:
        yield path.stem.replace("+", ", "), path


def unlicensed(libraries: Iterable[str]) -> list[str]:
    """The native libraries for which no licence is kept."""
    covered = ("python", *(name for path in _KEPT for name in path.stem.split("+")))
    names = {PurePath(library).name for library in libraries}
    # zlib is also known as libz.
    stems = {n: re.sub(r"^libz\b", "zlib", n.lower()).removeprefix("lib") for n in names}
    return sorted(name for name, stem in stems.items() if not stem.startswith(covered))


def all_licences(modules: Iterable[str]) -> str:
    """One text, for an executable that holds these Python modules."""
    rule = "=" * 80
    return "\n".join(
        f"{rule}\n{title}\n{rule}\n\n{path.read_text(encoding='utf-8')}"
        for title, path in _licences(modules)
    )
