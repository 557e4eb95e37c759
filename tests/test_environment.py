"""scripts/play.py in a copy of the project, with real virtual environments and a stand-in pip."""

import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parent.parent / "scripts"
# The real pip takes seconds, and needs the network. Python finds this one in the project's folder.
PIP = """
import pathlib, sysconfig
pathlib.Path(sysconfig.get_path("purelib"), "game.pth").write_text(str(pathlib.Path.cwd()))
pathlib.Path(sysconfig.get_path("scripts"), "pip").touch()
"""
PLAY = """
import runpy, sys, venv
sys.path.insert(0, sys.argv[1])
venv.EnvBuilder._setup_pip = lambda *_: None
runpy.run_module("play", run_name="__main__")
"""


def play(project):
    """The folder from which the game ran, and whether it had to be installed."""
    command = [sys.executable, "-c", PLAY, project / "scripts"]
    ran = subprocess.run(command, cwd=project.parent, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return Path(ran.stdout.strip()).parents[1], "Installing" in ran.stderr


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "project"
    files = {
        "pyproject.toml": "",
        "pip.py": PIP,
        "dicegames/__init__.py": "",
        "dicegames/__main__.py": "print(__file__)",
        **{
            f"scripts/{name}": (SCRIPTS / name).read_text()
            for name in ("play.py", "environment.py")
        },
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    assert play(folder) == (folder, True)
    return folder


def test_a_sound_environment_is_left_alone(project):
    assert play(project) == (project, False)


def test_a_moved_folder_is_mended(project):
    moved = project.rename(project.with_name("moved"))
    assert play(moved) == (moved, True)


def test_a_copied_folder_plays_its_own_game(project):
    copy = shutil.copytree(project, project.with_name("copy"), symlinks=True)
    assert play(copy) == (copy, True)


@pytest.mark.skipif(os.name == "nt", reason="only elsewhere is .venv's Python a link")
def test_an_environment_whose_python_has_gone_is_mended(project):
    python = project / ".venv/bin/python"
    python.unlink()
    python.symlink_to(project / "uninstalled")
    assert play(project) == (project, True)


@pytest.mark.skipif(os.name == "nt", reason="only elsewhere are packages kept by version")
def test_packages_left_behind_by_an_older_python_are_installed_again(project):
    [packages] = project.glob(".venv/lib/python3*")
    packages.rename(packages.with_name("python3.0"))
    assert play(project) == (project, True)


def test_an_environment_whose_python_is_too_old_is_made_again(project):
    [packages] = project.glob(".venv/**/site-packages")
    (packages / "old.pth").write_text("import sys; sys.version_info = (3, 11, 7)")
    assert play(project) == (project, True)


@pytest.mark.parametrize("name", ["build.py", "check.py", "environment.py", "play.py"])
def test_an_old_python_can_read_as_far_as_the_refusal(name):
    assert ast.parse((SCRIPTS / name).read_text(), feature_version=(3, 9)).body


def test_an_old_python_is_told_which_is_needed(project):
    pretend = "import sys; sys.version_info = (3, 13, 8)"
    command = [sys.executable, "-c", pretend + PLAY, project / "scripts"]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.stderr == "Dice Games needs Python 3.14 or later.\n"
