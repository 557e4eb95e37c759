"""Make a Debian package of the one-folder build. build.py runs this with the folder and dist/."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from PIL import Image

from dicegames import __version__, i18n
from dicegames.resources import ASSETS
from scripts.packaging.identity import AUTHORS, DOMAIN, IDENTIFIER

_HERE = Path(__file__).parent
_ICON_SIZES = (32, 48, 64, 128, 256, 512)
# The package of each library that the program may be linked to. glibc is worked out apart.
_LINKED = {"libgcc_s.so.1": "libgcc-s1", "libstdc++.so.6": "libstdc++6", "libz.so.1": "zlib1g"}
# SDL loads these while it runs, so no file's header names them.
_X11 = ("libx11-6", "libxcursor1", "libxext6", "libxfixes3", "libxi6", "libxrandr2")
_RECOMMENDED = (
    "libpulse0 | libasound2t64 | libasound2",
    *("libwayland-client0", "libwayland-cursor0", "libwayland-egl1", "libxkbcommon0"),
    *("libegl1", "libgles2", "libdecor-0-0", "libdecor-0-plugin-1-cairo | libdecor-0-plugin-1-gtk"),
    *("libdbus-1-3", "libudev1"),  # for input methods, and for gamepads
)
_CONTROL = """\
Package: dicegames
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kibibytes}
Depends: {depends}
Recommends: {recommends}
Section: games
Priority: optional
Description: Yacht, and Ship, Captain and Crew
 Two games of five dice, to play alone, with friends at one keyboard, or
 against the computer.
"""


def linked_packages(programs: Iterable[Path]) -> list[str]:
    """The system's packages that these compiled files are linked to."""
    headers = subprocess.check_output(["objdump", "--private-headers", *programs], text=True)
    glibc = max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers)))
    needed = set(re.findall(r"NEEDED +(\S+)", headers))
    return [f"libc6 (>= 2.{glibc})", *(_LINKED[name] for name in _LINKED if name in needed)]


def desktop_entry() -> str:
    """The menu entry, with its name and comment in each of the game's languages."""
    lines = (_HERE / "dicegames.desktop").read_text(encoding="utf-8").splitlines()
    english = dict(line.split("=") for line in lines if line.startswith(("Name=", "Comment=")))
    # Desktops tell the two kinds of Chinese apart by region.
    regions = {"zh_Hans": ("zh_CN", "zh_SG"), "zh_Hant": ("zh_HK", "zh_TW")}
    lines += [
        f"{key}[{locale}]={translation}"
        for key, text in english.items()
        for code in i18n.languages()
        if (translation := i18n.catalogue(code).gettext(text)) != text
        for locale in regions.get(code, (code,))
    ]
    return "\n".join([*lines, ""])


def _place(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _lay_out(folder: Path, usr: Path) -> None:
    share = usr / "share"
    shutil.copytree(folder, usr / "lib/dicegames", symlinks=True)
    _place(usr / "bin/dicegames").symlink_to("../lib/dicegames/dicegames")
    shutil.copy(folder / "_internal/LICENSES.txt", _place(share / "doc/dicegames/copyright"))
    _place(share / "applications/dicegames.desktop").write_text(desktop_entry(), encoding="utf-8")
    metainfo = (_HERE / "metainfo.xml").read_text(encoding="utf-8")
    _place(share / f"metainfo/{IDENTIFIER}.metainfo.xml").write_text(
        metainfo.format(identifier=IDENTIFIER, version=__version__, date=date.today()),
        encoding="utf-8",
    )
    with Image.open(ASSETS / "icon.png") as icon:
        for size in _ICON_SIZES:
            path = _place(share / f"icons/hicolor/{size}x{size}/apps/dicegames.png")
            icon.resize((size, size), Image.Resampling.LANCZOS).save(path)


def build(folder: Path, dist: Path) -> None:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary, "package")
        _lay_out(folder, root / "usr")
        contents = [path for path in root.rglob("*") if not path.is_symlink()]
        # Every user must be able to play, whatever the umask of the one who builds.
        for path in contents:
            path.chmod(0o755 if path.is_dir() or path.name == "dicegames" else 0o644)
        linked = linked_packages([folder / "dicegames", *folder.rglob("*.so*")])
        control = _CONTROL.format(
            version=__version__,
            architecture=architecture,
            maintainer=f"{AUTHORS} <nobody@{DOMAIN}>",
            kibibytes=sum(path.stat().st_size // 1024 + 1 for path in contents),
            depends=", ".join([*linked, *_X11]),
            recommends=", ".join(_RECOMMENDED),
        )
        _place(root / "DEBIAN/control").write_text(control, encoding="utf-8")
        # Ubuntu would choose zstd, which older Debians cannot read.
        command = ["dpkg-deb", "--root-owner-group", "-Zxz", "--build"]
        subprocess.run([*command, root, dist], check=True, stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    os.umask(0o022)
    build(*map(Path, sys.argv[1:]))
