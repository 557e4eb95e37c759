"""Make the project's own virtual environment, with nothing but the standard library."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"
OLDEST_PYTHON = (3, 14)
_WHERE_IS_THE_GAME = f"""
import sys
assert sys.version_info >= {OLDEST_PYTHON}
from importlib.machinery import PathFinder
found = PathFinder.find_spec("dicegames")
print(ascii(found and found.origin))
"""


def _is_broken() -> bool:
    """Whether .venv has an old Python or none, or has lost this project, as after a move."""
    try:
        answer = subprocess.check_output(
            [PYTHON, "-I", "-c", _WHERE_IS_THE_GAME], text=True, stderr=subprocess.DEVNULL
        )
    except (OSError, subprocess.CalledProcessError):
        return True
    is_here = answer.strip() == ascii(str(ROOT / "dicegames" / "__init__.py"))
    return not is_here and any(VENV.glob("installed*"))


def prepare(*, dev: bool) -> None:
    """Install the project in .venv, unless it is there, working and up to date."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Dice Games needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    if VENV.exists() and _is_broken():
        print(f"{VENV} was made for another folder or another Python.", file=sys.stderr)
        try:
            shutil.rmtree(VENV)
        except OSError as error:
            sys.exit(f"Remove it, and try again. It could not be removed from here: {error}")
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
