"""Build the game for this system, in dist/."""

import shutil
import subprocess
import sys
from pathlib import Path

from environment import PYTHON, ROOT, prepare

DIST: Path = ROOT / "dist"
FROZEN: Path = ROOT / "build" / "frozen"
FOLDER = FROZEN / "Dice Games"
MOST_BYTES = 45_000_000


def run(*command: str | Path) -> None:
    if subprocess.call(command, cwd=ROOT):
        sys.exit("The build failed; the reason is above.")


def freeze() -> None:
    options = ["--clean", "-y", "--log-level=WARN", f"--distpath={FROZEN}"]
    run(PYTHON, "-m", "PyInstaller", *options, "scripts/packaging/dicegames.spec")


def package() -> Path:
    """Fill dist/, and return the file whose size is limited."""
    shutil.copy(FROZEN / "LICENSES.txt", DIST)
    if sys.platform == "darwin":
        archive = DIST / "dicegames.zip"
        run("ditto", "-c", "-k", "--keepParent", FROZEN / "Dice Games.app", archive)
        return archive
    if sys.platform == "win32":
        shutil.copy(FROZEN / "LICENSES.txt", FOLDER)
        shutil.make_archive(str(DIST / "dicegames-windows"), "zip", FROZEN, FOLDER.name)
        return Path(shutil.move(FROZEN / "dicegames.exe", DIST))
    if shutil.which("dpkg-deb"):
        run(PYTHON, "-m", "scripts.packaging.debian", FOLDER, DIST)
    else:
        print("There is no dpkg-deb here, so no .deb is built.")
    return Path(shutil.move(FROZEN / "dicegames", DIST))


if __name__ == "__main__":
    prepare(dev=True)
    freeze()
    DIST.mkdir(exist_ok=True)
    for old in [*DIST.glob("dicegames*")]:
        old.unlink()
    program = package()
    for path in sorted(DIST.glob("dicegames*")):
        print(f"Built {path}: {path.stat().st_size:,} bytes.")
    if program.stat().st_size > MOST_BYTES:
        sys.exit(f"{program} is over the limit of {MOST_BYTES:,} bytes.")
