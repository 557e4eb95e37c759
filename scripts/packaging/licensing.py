"""Gather the licences of everything inside the executable.

Packages bring their own. Those of the native libraries are kept in licences/, each in a file
named after the libraries that it covers, such as ogg+vorbis.txt.
"""

import re
import sys
import sysconfig
from collections.abc import Collection, Iterable
from importlib import metadata
from pathlib import Path

from scripts.environment import ROOT
from scripts.packaging import lgpl

_KEPT = sorted((Path(__file__).parent / "licences").glob("*.txt"))
_LICENCE_NAME = re.compile("LICENSE|COPYING|AUTHORS")
# Rust's error messages hold the path of their source, such as zbus-5.11.0/src/lib.rs.
_CRATE = re.compile(rb"[/\\]([a-z][\w-]*)-(\d+\.\d+\.\d+)[/\\]src[/\\]")


def _python_licence() -> Path:
    places = [sysconfig.get_path("stdlib"), sys.base_prefix]
    return next(path for place in places for path in Path(place).glob("LICENSE*.txt"))


def _packages(modules: Iterable[str]) -> list[str]:
    owners = metadata.packages_distributions()
    packages = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    # PyInstaller's loader starts the program.
    return sorted(packages - {"dicegames"} | {"pyinstaller"})


def rust_crates(package: str) -> list[str]:
    """The crates that a package's compiled code names."""
    compiled = [file for file in metadata.files(package) or () if file.suffix in (".so", ".pyd")]
    found = {crate for file in compiled for crate in _CRATE.findall(file.read_binary())}
    return sorted(b" ".join(crate).decode() for crate in found)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _licences(modules: Iterable[str], libraries: Collection[Path]) -> Iterable[tuple[str, str]]:
    yield "Dice Games", _read(ROOT / "LICENSE")
    yield "The parts under the GNU LGPL", lgpl.notice(libraries)
    for path in sorted((ROOT / "assets").rglob("LICENSE-*")):
        yield path.stem.removeprefix("LICENSE-"), _read(path)
    yield "Python", _read(_python_licence())
    for package in _packages(modules):
        files = [file for file in metadata.files(package) or () if _LICENCE_NAME.search(file.name)]
        # A wheel may hold the same text twice.
        for text, name in {_read(Path(file.locate())): file.name for file in files}.items():
            yield f"{package}: {name}", text
        if crates := rust_crates(package):
            about = "Its code names these crates. Its wheel has no licences but those above."
            yield f"{package}: Rust crates", "\n".join([about, "", *crates, ""])
    for path in _KEPT:
        yield path.stem.replace("+", ", "), _read(path)


def unlicensed(libraries: Iterable[Path]) -> list[str]:
    """The native libraries for which no licence is kept."""
    covered = ("python", *(name for path in _KEPT for name in path.stem.split("+")))
    names = {library.name for library in libraries}
    # zlib is also known as libz.
    stems = {n: re.sub(r"^libz\b", "zlib", n.lower()).removeprefix("lib") for n in names}
    return sorted(name for name, stem in stems.items() if not stem.startswith(covered))


def all_licences(modules: Iterable[str], libraries: Collection[Path]) -> str:
    """One text, for an executable that holds these Python modules and native libraries."""
    rule = "=" * 80
    return "\n".join(
        f"{rule}\n{title}\n{rule}\n\n{text}" for title, text in _licences(modules, libraries)
    )
