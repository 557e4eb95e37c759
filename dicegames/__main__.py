"""The command line. It wires the parts together."""

import argparse
import gc
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

import platformdirs

from dicegames import __version__, desktop, i18n
from dicegames.i18n import _
from dicegames.match import GAMES, MAX_SEED
from dicegames.rules.yacht import YACHT


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")


def _word(text: str) -> str:
    return text.strip().lower()


def _seed(text: str) -> int:
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) < 100 and int(digits) <= MAX_SEED):
        raise argparse.ArgumentTypeError(
            _(
                "{text} is not a whole number from 0 to {most}",
                text=repr(text[:40]),
                most=str(MAX_SEED),
            )
        )
    return int(digits)


def _language(text: str) -> str:
    if code := i18n.match_language(text):
        return code
    choices = ", ".join(i18n.languages())
    raise argparse.ArgumentTypeError(
        _(
            "there is no language {text}; the choices are {choices}",
            text=repr(text[:40]),
            choices=choices,
        )
    )


def _folder(text: str) -> Path:
    folder = Path(text).expanduser().absolute()
    if not text.strip() or os.path.isfile(folder):  # noqa: PTH113 - Path's raises on a long name
        raise argparse.ArgumentTypeError(_("{text} is not a folder", text=repr(text)))
    return folder


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(prog="dicegames", description=_("Play Yacht, or Ship, Captain and Crew."))
    add = parser.add_argument
    add("game", nargs="?", type=_word, choices=list(GAMES), help=_("go straight to this game"))
    add("--difficulty", type=_word, choices=YACHT.variants, help=_("Yacht's difficulty"))
    add("--seed", type=_seed, metavar="N", help=_("fix the dice; such games are not ranked"))
    add("--lang", type=_language, metavar="CODE", help=_("the language, such as ko or zh_TW"))
    add("--data-dir", type=_folder, metavar="DIR", help=_("the folder for saved games"))
    add("--export", action="store_true", help=_("print each stored game as a line of JSON"))
    add("--version", action="version", version=f"dicegames {__version__}")
    options = parser.parse_args(arguments)
    if options.difficulty and options.game not in (None, YACHT.id):
        parser.error(_("--difficulty applies only to Yacht"))
    if options.export and (options.game or options.difficulty or options.seed is not None):
        parser.error(_("--export takes no game, difficulty or seed"))
    options.data_dir = options.data_dir or platformdirs.user_data_path("dicegames", appauthor=False)
    return options


def _export(folder: Path) -> None:
    from dicegames.storage.export import ExportError, export

    try:
        for game in export(folder):
            print(json.dumps(game, ensure_ascii=False), flush=True)
    except ExportError as error:
        sys.exit(f"dicegames: {error}")
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Spare Python a last flush into the pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(arguments: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    i18n.set_language(i18n.best_language(desktop.preferred_languages()))
    options = parse(arguments)
    if options.export:
        _export(options.data_dir)
        return
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    gc.disable()  # Start-up makes no garbage. The game turns this on again once it is idle.
    from dicegames.ui.launch import launch

    launch(options.data_dir, options.game, options.difficulty, options.seed, options.lang)


if __name__ == "__main__":
    main()
