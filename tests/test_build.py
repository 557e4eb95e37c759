import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from babel import localedata

import dicegames
from dicegames import i18n
from dicegames.resources import ASSETS
from scripts.packaging import contents, debian, lgpl
from scripts.packaging.stand_ins import stand_in

SDL_LIBRARIES = Path(pygame.__file__).parent.with_name("pygame_ce.libs")
NEED_BABELS_NAMES = ("babel.units", "babel.dates.format_timedelta", "babel.numbers.format_currency")
on_linux = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("ld"), reason="needs Linux and binutils"
)


def imports_in(path):
    """Every module that a file may import, even on a path that is seldom taken."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_executable_leaves_out_nothing_that_the_game_imports():
    files = Path(dicegames.__file__).parent.rglob("*.py")
    imported = {name for path in files for name in imports_in(path)}
    left_out = tuple(f"{name}." for name in [*contents.UNUSED_MODULES, *NEED_BABELS_NAMES])
    assert "ctypes" in imported
    assert [name for name in imported if f"{name}.".startswith(left_out)] == []


def test_no_asset_needs_a_decoder_that_is_left_out():
    kinds = {path.suffix for path in ASSETS.rglob("*")}
    assert ".wav" in kinds
    assert not kinds & {".flac", ".jpeg", ".jpg", ".mid", ".mp3", ".ogg", ".opus", ".tiff"}


@pytest.mark.parametrize(
    ("name", "is_kept"),
    [
        ("babel/locale-data/en_GB.dat", True),
        ("babel/locale-data/en_001.dat", True),
        ("babel/locale-data/zh_Hant_TW.dat", True),
        ("babel/locale-data/sw.dat", False),
        ("SDL2.dll", True),
        ("pygame/SDL2.dll", False),
        ("libwebp-7.dll", True),
        ("libxmp.dll", False),
    ],
)
def test_what_the_executable_keeps(name, is_kept):
    assert contents.is_needed(name) == is_kept


def output_of(program, *arguments):
    command = [sys.executable, "-X", "utf8", "-c", program, *arguments]
    return subprocess.check_output(command, encoding="utf-8")


FORMATS = """
import datetime, sys
from babel import localedata
from dicegames import i18n
localedata._dirname = sys.argv[1]
day = datetime.date(2027, 3, 14)
for code in i18n.languages():
    i18n.set_language(code)
    print(i18n.number(12345), i18n.percent(0.125), i18n.day(day), i18n.month(day))
    print(i18n.weekday(0, "narrow"), i18n.first_weekday(), i18n.and_list("abc"))
print(i18n.match_language("zh_TW"))
"""


def test_babel_formats_alike_with_only_the_data_that_is_kept(tmp_path):
    whole = Path(localedata.resolve_locale_filename("root")).parent
    for path in whole.glob("*.dat"):
        if contents.is_needed(str(path)):
            contents.trimmed_locale_data(path, tmp_path)
    assert (tmp_path / "en.dat").stat().st_size < (whole / "en.dat").stat().st_size / 4
    assert output_of(FORMATS, tmp_path) == output_of(FORMATS, whole)


LOAD_ASSETS = """
import ctypes, os, sys
for library in sys.argv[1:]:
    ctypes.CDLL(library)
os.environ["SDL_AUDIODRIVER"] = "dummy"
import pygame
from dicegames.resources import ASSETS
pygame.mixer.init()
pygame.mixer.Sound(next(ASSETS.rglob("*.wav"))).play()
for kind in ("png", "svg", "webp"):
    pygame.image.load(next(ASSETS.rglob(f"*.{kind}")))
pygame.quit()
print(open("/proc/self/maps").read())
"""


@on_linux
def test_sounds_and_pictures_load_with_stand_ins_for_the_other_decoders(tmp_path):
    decoders = [path for path in SDL_LIBRARIES.iterdir() if contents.is_unused_decoder(path.name)]
    loaded = output_of(LOAD_ASSETS, *(stand_in(path, tmp_path) for path in decoders))
    assert str(tmp_path / "libjpeg") in loaded
    assert [path for path in decoders if str(path) in loaded] == []


@on_linux
def test_the_lgpl_notice_gives_the_source_of_each_version():
    parts = re.findall(
        r"^(\S+) (\d+\.\d+\.\d+)\n  https://.*\2", lgpl.notice(SDL_LIBRARIES.iterdir()), re.M
    )
    assert [name for name, _ in parts] == ["pygame-ce", "libfluidsynth", "libmpg123", "libsndfile"]


@on_linux
def test_the_package_depends_on_what_its_files_are_linked_to():
    glibc, *others = debian.linked_packages(SDL_LIBRARIES.glob("libpng*"))
    assert re.fullmatch(r"libc6 \(>= 2\.\d+\)", glibc)
    assert others == ["zlib1g"]


def test_the_menu_entry_is_translated():
    lines = debian.desktop_entry().splitlines()
    assert f"Name[zh_TW]={i18n.catalogue('zh_Hant').gettext('Dice Games')}" in lines
    assert any(line.startswith("Comment[ko]=") for line in lines)


WITHOUT_WHAT_IS_LEFT_OUT = """
import pathlib, sys
sys.modules.update(dict.fromkeys(sys.argv[2:]))
from dicegames.match import Match, Player
from dicegames.rules.yacht import YACHT
from dicegames.storage.store import Store
from dicegames.storage.transfers import export_to, import_file
folder = pathlib.Path(sys.argv[1])
store, match = Store(folder), Match.new(YACHT, [Player()])
store.save(match.play(match.next_roll()))
store.back_up_if_due()
export_to(folder / "games", store, lambda share: True)
print(import_file(folder / "games", Store(folder / "other"), lambda share: True).added)
"""


def test_games_are_stored_without_the_modules_that_are_left_out(tmp_path):
    """The standard library imports some only in the midst of a call."""
    assert output_of(WITHOUT_WHAT_IS_LEFT_OUT, tmp_path, *contents.UNUSED_MODULES) == "1\n"
