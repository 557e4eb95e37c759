"""Read the preferences of make-believe desktops, built in a temporary folder."""

import ctypes
import plistlib
import re
import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from dicegames import desktop
from dicegames.desktop import preferred_languages, prefers_reduced_motion

only_on_windows = pytest.mark.skipif(sys.platform != "win32", reason="calls the Windows API")

GNOME_ANIMATIONS = "get org.gnome.desktop.interface enable-animations"
GNOME_MOTION = "get org.gnome.desktop.a11y.interface reduced-motion"


@pytest.fixture(autouse=True)
def system(monkeypatch, tmp_path):
    """Start from a Linux desktop with nothing set. A test may change its platform."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name in ("XDG_CURRENT_DESKTOP", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_DIRS", str(tmp_path / "shared"))
    monkeypatch.setattr(desktop, "MACOS_PREFERENCE_FOLDERS", ("~/own", "~/shared"))
    monkeypatch.setattr(desktop, "PROGRAM_TIMEOUT_SECONDS", 60)  # even on a busy machine
    pretend = SimpleNamespace(platform="linux")
    monkeypatch.setattr(desktop, "sys", pretend)
    return pretend


@pytest.fixture
def install(monkeypatch, tmp_path):
    """Make a shell script the only program on the path."""
    if sys.platform == "win32":
        pytest.skip("the fake programs are shell scripts")
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return install


def answering(question, answer):
    return f'[ "$*" = "{question}" ] && echo "{answer}"'


def write(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)


def apple_languages(languages):
    return plistlib.dumps({"AppleLanguages": languages}, fmt=plistlib.FMT_BINARY)


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, []),
        ({"LANG": "ko_KR.UTF-8"}, ["ko_KR.UTF-8"]),
        ({"LC_MESSAGES": "ja_JP", "LANG": "ko_KR"}, ["ja_JP"]),
        ({"LC_ALL": "zh_TW", "LC_MESSAGES": "ja_JP", "LANG": "ko_KR"}, ["zh_TW"]),
        ({"LANGUAGE": "", "LC_ALL": "", "LANG": "ko_KR"}, ["ko_KR"]),
        ({"LANGUAGE": "fr::ja:fr", "LC_ALL": "ko_KR"}, ["fr", "ja", "ko_KR"]),
        ({"LANGUAGE": "ja"}, ["ja"]),
        ({"LANGUAGE": "ja", "LANG": "C.UTF-8"}, ["ja", "C.UTF-8"]),
        ({"LANGUAGE": "ja", "LC_ALL": "C", "LANG": "ko_KR"}, ["C"]),
        ({"LANGUAGE": "ja", "LANG": "POSIX"}, ["POSIX"]),
    ],
)
def test_languages_from_the_environment(monkeypatch, variables, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert preferred_languages() == expected


def test_macos_languages_from_finder_and_from_a_terminal(system, monkeypatch, tmp_path):
    system.platform = "darwin"
    assert preferred_languages() == []
    write(tmp_path / "own/.GlobalPreferences.plist", apple_languages(["zh-Hant-HK", "en-GB"]))
    write(tmp_path / "shared/.GlobalPreferences.plist", apple_languages(["ja-JP"]))
    assert preferred_languages() == ["zh-Hant-HK", "en-GB"]
    monkeypatch.setenv("LANG", "ko_KR.UTF-8")
    assert preferred_languages() == ["ko_KR.UTF-8", "zh-Hant-HK", "en-GB"]


@pytest.mark.parametrize(
    "content",
    [b"", b"<?xml ver", apple_languages(["ko"])[:30], apple_languages("ko"), plistlib.dumps({})],
    ids=["empty", "broken XML", "cut short", "not a list", "no languages"],
)
def test_macos_falls_back_on_the_languages_of_the_whole_computer(system, tmp_path, content):
    system.platform = "darwin"
    write(tmp_path / "own/.GlobalPreferences.plist", content)
    write(tmp_path / "shared/.GlobalPreferences.plist", apple_languages(["ja-JP"]))
    assert preferred_languages() == ["ja-JP"]


@only_on_windows
def test_windows_names_its_languages(system):
    system.platform = "win32"
    languages = preferred_languages()
    assert languages
    assert all(re.fullmatch(r"[a-z]{2,3}(-\w+)*", code) for code in languages)


@only_on_windows
@pytest.mark.parametrize(("animations", "reduced"), [(0, True), (1, False), (None, False)])
def test_windows_motion(system, monkeypatch, animations, reduced):
    def system_parameters_info(action, _parameter, answer, _flags):
        if action != 0x1042 or animations is None:
            return 0
        ctypes.cast(answer, ctypes.POINTER(ctypes.c_int))[0] = animations
        return 1

    system.platform = "win32"
    monkeypatch.setattr(ctypes.windll.user32, "SystemParametersInfoW", system_parameters_info)
    assert prefers_reduced_motion() is reduced


@pytest.mark.parametrize("answer", ["0", "1"])
@pytest.mark.parametrize(
    "key", ["com.apple.universalaccess reduceMotion", "com.apple.Accessibility ReduceMotionEnabled"]
)
def test_macos_motion(system, install, key, answer):
    system.platform = "darwin"
    install("defaults", answering(f"read {key}", answer))
    assert prefers_reduced_motion() is (answer == "1")


@pytest.mark.parametrize(
    ("question", "answer", "reduced"),
    [
        (GNOME_ANIMATIONS, "false", True),
        (GNOME_ANIMATIONS, "true", False),
        (GNOME_MOTION, "'reduce'", True),
        (GNOME_MOTION, "'no-preference'", False),
    ],
)
def test_gnome_motion(install, question, answer, reduced):
    install("gsettings", answering(question, answer))
    assert prefers_reduced_motion() is reduced


def test_a_missing_or_broken_program_means_full_motion(install):
    assert not prefers_reduced_motion()
    for script in ("echo false; exit 1", r"printf '\377'"):
        install("gsettings", script)
        assert not prefers_reduced_motion()


def test_a_program_that_hangs_is_given_up_on(install, monkeypatch):
    monkeypatch.setattr(desktop, "PROGRAM_TIMEOUT_SECONDS", 0.05)
    python = shlex.quote(sys.executable)
    install("gsettings", f"echo false; exec {python} -c 'import time; time.sleep(60)'")
    assert not prefers_reduced_motion()


def test_a_frozen_game_keeps_its_libraries_from_the_program(system, install, monkeypatch):
    system.frozen = True
    monkeypatch.setenv("LD_LIBRARY_PATH", "bundled")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "original")
    install("gsettings", '[ "$LD_LIBRARY_PATH" = original ] && echo false')
    assert prefers_reduced_motion()


@pytest.mark.parametrize(
    ("content", "reduced"),
    [
        (b"[KDE]\nAnimationDurationFactor=0\n", True),
        (b"[$i]\nstray \xff\n[KDE][$i]\nAnimationDurationFactor[$i] = 0.0\n", True),
        (b"[KDE]\nAnimationDurationFactor=0.125\n", False),
        (b"[KDE]\nAnimationDurationFactor=fast\n", False),
        (b"[KDE]\n[General]\nAnimationDurationFactor=0\n", False),
    ],
)
def test_kde_motion(monkeypatch, tmp_path, content, reduced):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "KDE")
    write(tmp_path / ".config/kdeglobals", content)
    assert prefers_reduced_motion() is reduced


def test_on_kde_the_players_own_setting_beats_the_shared_one(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "neon:KDE")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "own"))
    write(tmp_path / "shared/kdeglobals", b"[KDE]\nAnimationDurationFactor=0\n")
    assert prefers_reduced_motion()
    write(tmp_path / "own/kdeglobals", b"[KDE]\nAnimationDurationFactor=1\n")
    assert not prefers_reduced_motion()


def test_kde_settings_are_ignored_on_gnome(install, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "ubuntu:GNOME")
    write(tmp_path / ".config/kdeglobals", b"[KDE]\nAnimationDurationFactor=0\n")
    install("gsettings", answering(GNOME_ANIMATIONS, "true"))
    assert not prefers_reduced_motion()


def test_importing_the_module_loads_nothing_slow():
    program = "import sys, dicegames.desktop; print(*sys.modules)"
    root = Path(desktop.__file__).parents[1]
    command = [sys.executable, "-S", "-c", program]  # -S: without what site-packages may load
    loaded = subprocess.run(command, cwd=root, input="", capture_output=True, text=True, check=True)
    assert not {"ctypes", "plistlib", "subprocess"} & set(loaded.stdout.split())
