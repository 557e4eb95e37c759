"""Build the game as one file for this system, in dist/."""

import subprocess
import sys
from pathlib import Path

from environment import PYTHON, ROOT, prepare

DIST: Path = ROOT / "dist"
MOST_BYTES = 45_000_000


def run(*command: str | Path) -> None:
    if subprocess.call(command, cwd=ROOT):
        sys.exit("The build failed; the reason is above.")


def build() -> Path:
    run(
        PYTHON,
        "-m",
        "PyInstaller",
        "--clean",
        "-y",
        "--log-level=WARN",
        "scripts/packaging/dicegames.spec",
    )
    if sys.platform == "darwin":
        # An app is a folder, so it travels as an archive.
        run("ditto", "-c", "-k", "--keepParent", DIST / "Dice Games.app", DIST / "dicegames.zip")
        return DIST / "dicegames.zip"
    return DIST / ("dicegames.exe" if sys.platform == "win32" else "dicegames")


if __name__ == "__main__":
    prepare(dev=True)
    program = build()
    size = program.stat().st_size
    if size > MOST_BYTES:
        sys.exit(f"{program} is {size:,} bytes, and the limit is {MOST_BYTES:,}.")
    print(f"Built {program}: {size:,} bytes.")
