import json
import os
import re
import subprocess
import sys

import pytest

from dicegames import __version__
from dicegames.arguments import parse
from dicegames.match import Match, Player
from dicegames.rules.yacht import YACHT
from dicegames.storage.store import Store
from tests.storage.playing import FORMATS, released_export

PLAIN = {"LC_ALL": "C", "LANGUAGE": "", "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


CODE = released_export(1)[0]["challenge"]


def run(*arguments, before=None, **environment):
    """Run the program; `before` is Python that runs first in the same process."""
    start = ["-c", f"{before}\nfrom dicegames.__main__ import main\nmain()"]
    variables = {k: v for k, v in (os.environ | PLAIN | environment).items() if v}
    command = [sys.executable, *(start if before else ["-m", "dicegames"]), *map(str, arguments)]
    return subprocess.run(command, env=variables, capture_output=True, encoding="utf-8", timeout=60)


def test_the_version():
    assert run("--version").stdout == f"dicegames {__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["poker"], "yacht"),
        (["--difficulty", "easy"], "normal"),
        (["ship", "--difficulty", "hard"], "only to Yacht"),
        (["--seed", "1.5"], "whole number"),
        (["--seed", "9" * 5000], "whole number"),
        (["--lang", "tlh"], "en, de, es, fr, it, ja, ko, pl, pt, ru, zh_Hans"),
        (["--data-dir", __file__], "not a folder"),
        pytest.param(
            ["--data-dir", "~nobody_here/games"],
            "not a folder",
            marks=pytest.mark.skipif(os.name == "nt", reason="Windows takes anyone for a user"),
        ),
        (["--export", "yacht"], "takes no game"),
        (["--import", "no such file"], "not a file"),
        (["--import", __file__, "--export"], "cannot be used together"),
        (["--import", __file__, "ship"], "--import takes no game"),
        (["daily", "--seed", "1"], "no difficulty or seed"),
        (["--challenge", "hello"], "There is no code in that"),
        (["--challenge", CODE[:40]], "cut off"),
        (["--challenge", CODE.replace("T1", "T2")], "newer version"),
        (["--challenge", CODE, "yacht"], "--challenge takes no game"),
        (["--colour"], "--colour"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_argument_gets_one_line_that_names_the_cause(capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        parse(arguments)
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize("argument", ["--help", "poker", "--colour", "--seed=x"])
def test_the_help_and_the_errors_follow_the_language_asked_for(argument):
    done = run(argument, "--lang", "ko")
    assert re.search("[가-힣]", done.stdout + done.stderr)


@pytest.mark.parametrize("argument", ["--help", "--seed", "--export=1", "--d"])
def test_argparses_own_words_follow_the_language(argument):
    done = run("--lang", "ru", argument)
    said = done.stdout + done.stderr
    assert re.search("[а-я]", said)
    assert not re.search("usage|option|argument|expected", said)


@pytest.mark.skipif(sys.platform != "linux", reason="writes to /dev/full")
def test_an_export_to_a_full_disk_gets_one_line(tmp_path):
    store = Store(tmp_path)
    store.save(Match.new(YACHT, [Player()]))
    redirect = "import os; os.dup2(os.open('/dev/full', os.O_WRONLY), 1)"
    done = run("--export", "--data-dir", tmp_path, before=redirect)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert "No space left" in line


def test_case_and_spaces_do_not_matter():
    options = parse([" Yacht", "--difficulty", "HARD", "--seed", " 7 ", "--lang", "ZH-tw"])
    assert (options.game, options.difficulty) == ("yacht", "hard")
    assert (options.seed, options.lang) == (7, "zh_Hant")


@pytest.mark.skipif(sys.platform != "linux", reason="other desktops always have a display")
def test_no_display_gets_one_line(tmp_path):
    done = run(
        "--data-dir",
        tmp_path,
        DISPLAY="",
        WAYLAND_DISPLAY="",
        SDL_VIDEODRIVER="",
        XDG_RUNTIME_DIR="",
    )
    assert done.returncode == 1
    assert done.stderr == "dicegames: there is no display to open a window on\n"


def test_export_prints_a_line_for_each_game_without_pygame(tmp_path):
    store = Store(tmp_path)
    for _ in range(2):
        match = Match.new(YACHT, [Player("髙橋")])
        store.save(match.replay(["roll 31446", "hold 1 4", "score choice"]))
    done = run(
        "--export", "--data-dir", tmp_path, before="import sys; sys.modules['pygame'] = None"
    )
    games = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(g["game"], g["finished"], g["scores"]) for g in games] == [("yacht", False, [18])] * 2
    assert games[0]["moves"] == ["roll 31446", "hold 1 4", "score choice"]
    assert "髙橋" in done.stdout


def test_ctrl_c_while_it_loads_ends_it_quietly():
    interrupt = "import argparse, signal; argparse.ArgumentParser.parse_known_args = "
    done = run(before=interrupt + "lambda *_, **__: signal.raise_signal(signal.SIGINT)")
    assert (done.returncode, done.stderr) == (130, "")


def test_import_says_how_it_went_without_pygame(tmp_path):
    lines = (FORMATS / "format-1.jsonl").read_text().splitlines()
    (tmp_path / "games").write_text("\n".join([*lines[:2], '{"game": "\\u001b[2J"}', *lines]))
    command = ("--import", tmp_path / "games", "--data-dir", tmp_path / "data")
    done = run(*command, before="import sys; sys.modules['pygame'] = None")
    assert (done.stdout, done.returncode) == ("Added: 4. Already here: 2. Unreadable: 1.\n", 1)
    assert done.stderr == 'Line 3: "game" is missing or is not text\n'
    assert run("--export", "--data-dir", tmp_path / "data").stdout.splitlines() == [
        json.dumps(game) for game in released_export(1)
    ]

    done = run("--import", FORMATS / "format-2.sqlite3", "--data-dir", tmp_path / "data")
    assert (done.stdout, done.returncode) == ("Added: 1. Already here: 4. Unreadable: 0.\n", 0)


def test_an_import_that_cannot_be_stored_says_so(tmp_path):
    (tmp_path / "file").touch()
    done = run("--import", FORMATS / "format-1.jsonl", "--data-dir", tmp_path / "file" / "data")
    assert (done.stdout, done.returncode) == ("", 1)
    assert "cannot be written" in done.stderr.splitlines()[-1]


# Prints what the window says once it is still, and quits.
READ_THE_SCREEN = """
from dicegames.ui.app import App
from tests.support.canvas import ReadableCanvas
step = App.step
def read(app, events, seconds):
    app.frames.new_canvas = ReadableCanvas
    step(app, events, seconds)
    if not (app.frames.wanted or app.store.is_awaited) and app.running:
        print(*(text.words for text in app.frames.canvas.texts), sep="")
        app.routes.quit()
App.step = read
"""


@pytest.mark.parametrize(
    ("arguments", "environment", "words"),
    [
        (["yacht", "--difficulty", "hard", "--seed", "1"], {}, "Hard · Turn 1 of 12 · Not ranked"),
        (["yacht", "--difficulty", "classic"], {}, "13 boxes · Turn 1 of 13"),
        (["daily"], {}, "Dice of "),
        (["--challenge", f"Beat this: “{CODE.lower()}”"], {}, "Challenge · Turn 1 of 12"),
        (["ship"], {}, "Round 1 of 5"),
        (["--lang", "ko_KR.UTF-8"], {}, "한국어"),
        ([], {"LC_ALL": "zh_HK.UTF-8"}, "繁體中文"),
    ],
)
def test_what_opens(tmp_path, arguments, environment, words):
    done = run(*arguments, "--data-dir", tmp_path, before=READ_THE_SCREEN, **environment)
    assert words in done.stdout
    assert done.returncode == 0


def test_an_unexpected_error_is_logged_and_the_window_names_the_log(tmp_path):
    fault = """
from dicegames.ui.games.yacht.table import YachtTable
YachtTable._status = lambda _: 1 / 0
"""
    done = run("yacht", "--data-dir", tmp_path, before=READ_THE_SCREEN + fault)
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text(encoding="utf-8")
    assert "Something went wrong" in done.stdout
    assert "errors.log" in done.stdout


def test_an_error_that_the_window_cannot_survive_gets_a_system_message_box(tmp_path):
    fault = """
import pygame, sys
from dicegames.ui.screens.menu import Menu
Menu.draw = lambda *_: 1 / 0
pygame.display.message_box = lambda *words: print(*words)
sys.stderr = None
"""
    done = run("--data-dir", tmp_path, before=fault)
    assert done.returncode == 1
    assert str(tmp_path / "errors.log") in done.stdout
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text(encoding="utf-8")
