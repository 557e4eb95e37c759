"""Make the project's own virtual environment, with nothing but the standard library."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"


def prepare(*, dev: bool) -> None:
    """Install the project in .venv, unless it is there and up to date."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before pip can say so
        sys.exit("Dice Games needs Python 3.11 or later.")
    stamp = VENV / ("installed-dev" if dev else "installed")
    # Installing also compiles the translations.
    sources = [ROOT / "pyproject.toml", *ROOT.glob("locale/*.po")]
    if stamp.exists() and all(path.stat().st_mtime <= stamp.stat().st_mtime for path in sources):
        return
    print(f"Installing into {VENV} ...", file=sys.stderr)
    if not any(PROGRAMS.glob("pip*")):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    install = ["install", "--quiet", "--disable-pip-version-check", "-e", ".[dev]" if dev else "."]
    if subprocess.call([str(PYTHON), "-m", "pip", *install], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; the reason is above.")
    stamp.touch()
