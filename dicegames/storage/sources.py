"""Read games from a file of the player's: an export, or a data file. Nothing in it is trusted."""

import io
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from dicegames.match import Match, Occasion
from dicegames.rules.checks import whole_number
from dicegames.rules.games import GAMES
from dicegames.same_dice import challenge, codes
from dicegames.storage import details, files, salvage
from dicegames.storage.errors import NewerFormatError
from dicegames.storage.export import exported
from dicegames.storage.players import player_from_json

MOST_BYTES = 4_000_000_000
MOST_LINES = 4_000_000
LONGEST_LINE = 1_000_000
MOST_MOVES = 5_000
LONGEST_TEXT = 200
"""The most characters in a name, an id, a move or a seed."""
_DATA_FILE = b"SQLite format 3\0"


class SourceError(Exception):
    """The file cannot be read, or read any further. The message is one line."""


class Entry(NamedTuple):
    """One game as a file has it, before its log has been replayed."""

    start: Match[Any]
    log: list[str]
    started_at: float | None
    played_at: float | None
    abandoned: bool


class Place(NamedTuple):
    number: int
    is_line: bool
    """Of an export. If not, the number is that of a game in a data file."""


class Item(NamedTuple):
    place: Place
    entry: Entry | str
    """A game, or why it cannot be read."""
    share: float
    """How much of the file has been read."""


def read(path: Path) -> Iterator[Item]:
    try:
        size = path.stat().st_size
        if size > MOST_BYTES:
            raise SourceError(f"it is larger than {MOST_BYTES:,} bytes")
        with path.open("rb") as file:
            if not file.peek(len(_DATA_FILE)).startswith(_DATA_FILE):
                yield from _lines(file, size)
                return
        yield from read_data_file(path)
    except OSError as error:
        raise SourceError(error.strerror or str(error)) from error


def read_data_file(path: Path) -> Iterator[Item]:
    try:
        for row, share in salvage.all_games(path):
            if isinstance(row, salvage.Gap):
                yield Item(Place(row.number, is_line=False), row.cause, share)
            else:
                yield Item(
                    Place(row["place"], is_line=False), _entry_or_cause(exported(row)), share
                )
    except NewerFormatError as error:
        raise SourceError(f"it is from a newer version of Dice Games: {error}") from error
    except files.FAULTS as error:
        raise SourceError(str(error)) from error


def _lines(file: io.BufferedReader, size: int) -> Iterator[Item]:
    with io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace") as text:
        for number in count(1):
            line = text.readline(LONGEST_LINE + 1)
            if not line:
                return
            if len(line) > LONGEST_LINE:
                raise SourceError(f"line {number} is longer than {LONGEST_LINE:,} characters")
            if number > MOST_LINES:
                raise SourceError(f"it has more than {MOST_LINES:,} lines")
            # Each of two joined files may have a mark.
            if line := line.replace("\ufeff", "").strip():
                share = file.tell() / size if size else 0
                yield Item(Place(number, is_line=True), _parse(line), share)


def _parse(line: str) -> Entry | str:
    if "\ufffd" in line:
        return "it is not UTF-8 or UTF-16 text"
    try:
        return _entry_or_cause(json.loads(line))
    except json.JSONDecodeError as error:
        return f"it is not JSON, at character {error.pos + 1}"
    except ValueError, RecursionError:
        return "it has a number that is too long, or lists that go too deep"


def _entry_or_cause(game: object) -> Entry | str:
    try:
        return _entry(game)
    except ValueError as error:
        return str(error)


def _entry(game: object) -> Entry:
    """The scores, and whether it is finished, are not read: they follow from the log."""
    if not isinstance(game, dict):
        raise ValueError("it is not a game")
    name, seed = _word("game", game.get("game")), _field(game, "seed", int)
    if name not in GAMES:
        raise ValueError(f"there is no game {name!r}")
    players = list(map(player_from_json, _field(game, "players", list)))
    for text in (str(seed), *(player.name for player in players)):
        _check_length("a name or the seed", text)
    hinted, log = _field(game, "hinted", list), _field(game, "moves", list)
    if not all(type(seat) is int and seat in range(len(players)) for seat in hinted):
        raise ValueError('"hinted" is not a list of seats')
    if len(log) > MOST_MOVES:
        raise ValueError(f"it has more than {MOST_MOVES:,} moves")
    start = replace(
        Match.new(GAMES[name], players, _word("variant", game.get("variant")), seed),
        id=_word("id", game.get("id")),
        seed_given=_field(game, "seed_given", bool),
        hinted=frozenset(hinted),
        **_specials(game),
    )
    times = (_time(game.get(key)) for key in ("started_at", "played_at"))
    moves = [_word("moves", move) for move in log]
    return Entry(start, moves, next(times), next(times), game.get("abandoned") is True)


def _specials(game: dict[str, Any]) -> dict[str, Any]:
    """What only a day's dice or a challenge has."""
    occasion = _word("occasion", game["occasion"]) if game.get("occasion") else ""
    if occasion not in tuple(Occasion):
        raise ValueError(f"there is no occasion {occasion!r}")
    rivals = game.get("rivals") or ()
    if not isinstance(rivals, list | tuple):
        raise ValueError('"rivals" is not a list')
    found = []
    for code in rivals[-details.MOST_RIVALS :]:
        with suppress(codes.BadCodeError):  # A garbled code costs only the code.
            found.append(codes.write(codes.find(str(code))[0]))
    seat = whole_number('"dice_seat"', game.get("dice_seat") or 0, range(challenge.GAME.seats[-1]))
    return {"occasion": Occasion(occasion), "dice_seat": seat, "rivals": tuple(found)}


def _field(game: dict[str, Any], key: str, kind: type) -> Any:
    if type(game.get(key)) is not kind:
        raise ValueError(f'"{key}" is missing or is of the wrong kind')
    return game[key]


def _word(key: str, value: object) -> str:
    """Letter case and spaces make no difference."""
    word = " ".join(value.lower().split()) if isinstance(value, str) else ""
    if not (word and word.isprintable()):
        raise ValueError(f'"{key}" is missing or is not text')
    _check_length(f'a value of "{key}"', word)
    return word


def _check_length(what: str, text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"{what} is longer than {LONGEST_TEXT} characters")


def _time(value: object) -> float | None:
    """A date that cannot be read costs only the date."""
    try:
        moment = datetime.fromisoformat(str(value).strip().upper())
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    except ValueError, OverflowError:
        return None
