"""What the command line may say."""

import argparse
import os
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import platformdirs

from dicegames import __version__, desktop, i18n
from dicegames.i18n import _, lazy
from dicegames.match import MAX_SEED
from dicegames.rules.games import GAMES
from dicegames.rules.yacht import YACHT

if TYPE_CHECKING:
    from dicegames.same_dice.challenge import Challenge

DAILY = "daily"
_ARGPARSES_WORDS = (
    # Translators: this and the next four are argparse's own words. Keep each % as it is.
    lazy("usage: "),
    lazy("argument %(argument_name)s: %(message)s"),
    lazy("expected one argument"),
    lazy("ignored explicit argument %r"),
    lazy("ambiguous option: %(option)s could match %(matches)s"),
)
"""Those that a player can meet. They are listed here so that the catalogues have them."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")


def _one_of(choices: Collection[str], text: str) -> str:
    if (word := text.strip().lower()) in choices:
        return word
    raise argparse.ArgumentTypeError(
        _("{text} is not one of {choices}", text=repr(text[:40]), choices=", ".join(choices))
    )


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


def _challenge(text: str) -> list[Challenge]:
    from dicegames.code_faults import explain
    from dicegames.same_dice import codes

    try:
        return codes.find(text)
    except codes.BadCodeError as error:
        raise argparse.ArgumentTypeError(explain(error.fault)) from error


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
    # Path's own methods raise on an unknown ~user and on a long name.
    folder = os.path.expanduser(text)  # noqa: PTH111
    if not folder.strip() or folder.startswith("~") or os.path.isfile(folder):  # noqa: PTH113
        raise argparse.ArgumentTypeError(_("{text} is not a folder", text=repr(text)))
    return Path(folder).absolute()


def _file(text: str) -> Path:
    path = os.path.expanduser(text)  # noqa: PTH111
    if not os.path.exists(path) or os.path.isdir(path):  # noqa: PTH110, PTH112
        raise argparse.ArgumentTypeError(_("{text} is not a file", text=repr(text)))
    return Path(path)


def _language_asked_for(arguments: Sequence[str] | None) -> str:
    """Read --lang first, so that the help and the errors can follow it."""
    parser = _Parser(prog="dicegames", add_help=False)
    parser.add_argument_group().add_argument("--lang", type=_language)
    return parser.parse_known_args(arguments)[0].lang or i18n.language()


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    about = _("Play Yacht, or Ship, Captain and Crew.")
    parser = _Parser(prog="dicegames", description=about, add_help=False)
    # In groups, since the parser's own `add_argument` loads all that it needs to print help.
    add_game = parser.add_argument_group(_("positional arguments")).add_argument
    add = parser.add_argument_group(_("options")).add_argument
    game, difficulty = partial(_one_of, [*GAMES, DAILY]), partial(_one_of, YACHT.variants)
    add_game(
        "game",
        nargs="?",
        type=game,
        metavar=f"{{{','.join([*GAMES, DAILY])}}}",
        help=_("go straight to this game, or to today’s dice"),
    )
    add("--difficulty", type=difficulty, choices=YACHT.variants, help=_("Yacht's difficulty"))
    add("--seed", type=_seed, metavar="N", help=_("fix the dice; such games are not ranked"))
    add("--challenge", type=_challenge, metavar="TEXT", help=_("play against a friend’s game"))
    add("--lang", type=_language, metavar="CODE", help=_("the language, such as ko or zh_TW"))
    add("--data-dir", type=_folder, metavar="DIR", help=_("the folder for saved games"))
    add("--export", action="store_true", help=_("print each stored game as a line of JSON"))
    about_import = _("merge in the games of an export or a data file")
    add("--import", dest="import_file", type=_file, metavar="FILE", help=about_import)
    add(
        "--version",
        action="version",
        version=f"dicegames {__version__}",
        help=_("print the version"),
    )
    add("-h", "--help", action="help", help=_("print this help"))
    options, unknown = parser.parse_known_args(arguments)
    if unknown:
        parser.error(_("there is no argument {text}", text=repr(unknown[0][:40])))
    if options.game == DAILY and (options.difficulty or options.seed is not None):
        parser.error(_("today’s dice take no difficulty or seed"))
    if options.difficulty and options.game not in (None, YACHT.id):
        parser.error(_("--difficulty applies only to Yacht"))
    given = {
        "--export": options.export,
        "--import": options.import_file,
        "--challenge": options.challenge,
    }
    commands = [name for name, value in given.items() if value]
    if len(commands) > 1:
        parser.error(
            _("{one} and {other} cannot be used together", one=commands[0], other=commands[1])
        )
    if commands and (options.game or options.difficulty or options.seed is not None):
        parser.error(_("{command} takes no game, difficulty or seed", command=commands[0]))
    options.data_dir = options.data_dir or platformdirs.user_data_path("dicegames", appauthor=False)
    return options


def read(arguments: Sequence[str] | None) -> argparse.Namespace:
    """As `parse`, with the help and any refusal in the player's language."""
    vars(argparse)["_"] = _  # It has no other way to be given a catalogue.
    i18n.set_region(desktop.region())
    i18n.set_language(i18n.best_language(desktop.preferred_languages()))
    i18n.set_language(_language_asked_for(arguments))
    return parse(arguments)
