"""What the player has already told their desktop: which languages, where, and how much motion.

This is imported before the first frame, so each reader imports what only it needs.
"""

import os
import sys
from pathlib import Path

PROGRAM_TIMEOUT_SECONDS = 2.0
MACOS_PREFERENCE_FOLDERS = ("~/Library/Preferences", "/Library/Preferences")


def preferred_languages() -> list[str]:
    """The system's own codes, such as "ko_KR.UTF-8" or "zh-Hant-HK", most wanted first."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, settings), "")
    if locale in ("C", "POSIX"):
        return [locale]  # As in gettext, this asks for no translation, whatever else is set.
    codes = [*os.environ.get("LANGUAGE", "").split(":"), locale]
    if sys.platform == "win32":
        codes += _windows_languages()
    elif sys.platform == "darwin":
        codes += _macos_languages()
    return list(dict.fromkeys(filter(None, codes)))


def region() -> str:
    """The system's code for how dates are written, such as "en_GB.UTF-8"."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_TIME", "LANG"))
    if named := next(filter(None, settings), ""):
        return named
    if sys.platform == "win32":
        return _windows_region()
    return next(iter(preferred_languages()), "")


def prefers_reduced_motion() -> bool:
    """False when unknown. This may wait for another program, so call it in the background."""
    if sys.platform == "win32":
        return _windows_reduces_motion()
    if sys.platform == "darwin":
        return _macos_reduces_motion()
    if "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", "").upper().split(":"):
        return _kde_reduces_motion()
    return _gnome_reduces_motion()  # Several other desktops share GNOME's settings.


if sys.platform == "win32":

    def _windows_languages() -> list[str]:
        import ctypes

        as_names = 0x8  # MUI_LANGUAGE_NAME
        names = ctypes.create_unicode_buffer(1024)
        count, size = ctypes.c_ulong(), ctypes.c_ulong(len(names))
        found = ctypes.windll.kernel32.GetUserPreferredUILanguages(
            as_names, ctypes.byref(count), names, ctypes.byref(size)
        )
        return ctypes.wstring_at(names, size.value).split("\0")[: count.value] if found else []

    def _windows_region() -> str:
        import ctypes

        name = ctypes.create_unicode_buffer(85)  # LOCALE_NAME_MAX_LENGTH
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value

    def _windows_reduces_motion() -> bool:
        import ctypes

        animation_effects = 0x1042  # SPI_GETCLIENTAREAANIMATION
        enabled = ctypes.c_int(1)  # A call that fails leaves this as it is.
        ctypes.windll.user32.SystemParametersInfoW(animation_effects, 0, ctypes.byref(enabled), 0)
        return not enabled.value


def _macos_languages() -> list[str]:
    """Read the file itself: Finder sets no variables, and `defaults` is too slow to wait for."""
    import plistlib

    for folder in MACOS_PREFERENCE_FOLDERS:
        try:
            content = Path(folder, ".GlobalPreferences.plist").expanduser().read_bytes()
            languages = plistlib.loads(content)["AppleLanguages"]
        except Exception:  # plistlib raises errors of many kinds for a damaged file.
            continue
        if isinstance(languages, list):
            return [code for code in languages if isinstance(code, str)]
    return []


def _macos_reduces_motion() -> bool:
    # Where the switch is kept depends on the version of macOS.
    return (
        _output_of("defaults", "read", "com.apple.universalaccess", "reduceMotion") == "1"
        or _output_of("defaults", "read", "com.apple.Accessibility", "ReduceMotionEnabled") == "1"
    )


def _gnome_reduces_motion() -> bool:
    def setting(group: str, key: str) -> str:
        return _output_of("gsettings", "get", f"org.gnome.desktop.{group}", key)

    return (
        setting("interface", "enable-animations") == "false"
        or setting("a11y.interface", "reduced-motion") == "'reduce'"  # only in recent versions
    )


def _kde_reduces_motion() -> bool:
    """Plasma's slider for animation speed ends at "Instant", which is a duration factor of 0."""
    own_folder = os.environ.get("XDG_CONFIG_HOME") or "~/.config"
    shared_folders = (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(os.pathsep)
    for folder in (own_folder, *shared_folders):
        factor = _kde_duration_factor(Path(folder, "kdeglobals"))
        if factor is not None:
            return factor == 0
    return False


def _kde_duration_factor(path: Path) -> float | None:
    # Not configparser, which rejects a whole file for one line in KDE's own dialect.
    group = ""
    try:
        for line in path.expanduser().read_text(encoding="utf-8", errors="replace").splitlines():
            # A group or key may end in a flag, such as [$i] for one that is locked.
            name, _, value = line.replace("[$i]", "").strip().partition("=")
            if name.startswith("["):
                group = name
            elif group == "[KDE]" and name.strip() == "AnimationDurationFactor":
                return float(value)
    except OSError, RuntimeError, ValueError:  # no file, no home folder, or not a number
        pass
    return None


def _output_of(*command: str) -> str:
    """What a program prints, or nothing if it is missing, fails or hangs."""
    import subprocess

    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        # PyInstaller points this at our own libraries, which may not suit the system's programs.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        output = subprocess.check_output(
            command,
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=environment,
            timeout=PROGRAM_TIMEOUT_SECONDS,
        )
    except OSError, subprocess.SubprocessError:
        return ""
    return output.decode(errors="replace").strip()
