"""A challenge as a line of text that survives a chat window. docs/same-dice.md has the format."""

import re
import unicodedata
from collections.abc import Iterator
from enum import IntEnum, auto
from functools import lru_cache
from zlib import crc32

from dicegames.match import MAX_SEED, Match
from dicegames.rules.dice import DICE_COUNT, PLACES
from dicegames.rules.yacht import VARIANTS, YACHT, YachtState
from dicegames.same_dice.challenge import Challenge, Choices

VERSION = 1
LONGEST_TEXT = 10_000
"""The most characters that may be pasted."""
LONGEST_CODE = 100
"""In characters, not counting one more for each character of the name."""

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011", "-")
_CHECK_DIGITS = 6
_SHORTEST = 30
"""Digits before the checksum. Fewer are padded, so a shorter code is known to be cut."""
_CODE = re.compile(r"YACHT-?([0-9IL])(-?)(?:((?:(?!YACHT[0-9]).){0,400}?)(-?)LUCK)?")
_TAIL = re.compile(rf"(?:\w-?){{{_SHORTEST}}}LUCK")
"""The end of a code whose beginning is cut off."""
_BETWEEN_DASHES = re.compile(rf"(?<=-)\w{{{_SHORTEST},}}(?=-)")
_NO_ROLL = 2**DICE_COUNT - 1
"""The mask that holds all five dice stands for rolling no more."""
_MOST_VARIANTS, _LONGEST_NAME, _WIDEST_CHARACTER = 8, 200, 21
_JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling of some names."""


class Fault(IntEnum):
    """From vague to specific: of several faults in a text, the greatest is reported."""

    NO_CODE = auto()
    CUT = auto()
    MISTYPED = auto()
    IMPOSSIBLE = auto()
    NEWER = auto()
    TOO_LONG = auto()


class BadCodeError(ValueError):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name)
        self.fault = fault


def write(challenge: Challenge) -> str:
    """A long name in a script of many letters is cut to fit."""
    name, room = challenge.name[:_LONGEST_NAME], LONGEST_CODE + len(challenge.name)
    while len(code := _write(challenge._replace(name=name))) > room:
        name = name[:-2] + "…"
    return code


def _write(challenge: Challenge) -> str:
    number = 0
    for value, choices in reversed(list(_fields(challenge))):
        number = number * choices + value
    digits = _digits(number, max(_SHORTEST, -(-number.bit_length() // 5)))
    return f"YACHT{VERSION}-{digits}{_checksum(digits)}-LUCK"


def _fields(challenge: Challenge) -> Iterator[tuple[int, int]]:
    """Each value, with the number of values that it could have had."""
    variant, empty = challenge.variant, list(challenge.variant.boxes)
    yield list(VARIANTS).index(variant.id), _MOST_VARIANTS
    yield challenge.seat, YACHT.seats[-1]
    yield challenge.seed, MAX_SEED + 1
    for holds, box in challenge.turns:
        masks = [sum(1 << place for place in places) for places in holds]
        for mask in [*masks, _NO_ROLL][: variant.rolls - 1]:
            yield mask, _NO_ROLL + 1
        yield empty.index(box), len(empty)
        empty.remove(box)
    width = max(map(ord, challenge.name), default=0).bit_length()
    yield width, _WIDEST_CHARACTER + 1
    yield len(challenge.name), _LONGEST_NAME + 1
    for character in challenge.name:
        yield ord(character), 1 << width


def _digits(number: int, count: int) -> str:
    """The lowest first."""
    return "".join([_DIGITS[number >> shift & 31] for shift in range(0, 5 * count, 5)])


def _checksum(digits: str) -> str:
    return _digits(crc32(digits.encode()), _CHECK_DIGITS)


def find(text: str) -> list[Challenge]:
    """Every good code in a text, in order. If there is none, raises BadCodeError."""
    found, fault = scan(text)
    if not found:
        raise BadCodeError(fault)
    return found


def scan(text: str) -> tuple[list[Challenge], Fault]:
    """The good codes in a text, and what is wrong with the rest of it."""
    if len(text) > LONGEST_TEXT:
        return [], Fault.TOO_LONG
    plain = "".join(map(_plain, unicodedata.normalize("NFKC", text).upper()))
    found, faults = [], [Fault.CUT if _TAIL.search(_CODE.sub("", plain)) else Fault.NO_CODE]
    for code in _CODE.finditer(plain):
        version, opening_dash, body, closing_dash = code.groups("")
        try:
            found.append(_read(int(version.translate(_LOOK_ALIKES)), body))
        except BadCodeError as error:
            # Without its dashes, what looks like a bad code is more likely talk of the game.
            if closing_dash:
                faults.append(error.fault)
            elif opening_dash and version == str(VERSION):
                faults.append(Fault.CUT)
    return found, Fault.MISTYPED if _has_a_misspelt_end(plain) else max(faults)


def _has_a_misspelt_end(plain: str) -> bool:
    """Whether good digits stand beside a word that is neither right nor cut by the text's end."""
    for body in _BETWEEN_DASHES.finditer(plain):
        if _adds_up(body[0].translate(_LOOK_ALIKES)):
            before, after = plain[: body.start() - 1], plain[body.end() + 1 :]
            opens = re.search(r"YACHT-?[0-9IL]$", before) or f"YACHT{VERSION}".endswith(before)
            if not (opens and "LUCK".startswith(after[:4])):
                return True
    return False


def _adds_up(body: str) -> bool:
    return body[-_CHECK_DIGITS:] == _checksum(body[:-_CHECK_DIGITS])


@lru_cache(maxsize=32)
def game_of(code: str) -> Match[YachtState]:
    """The game in a code that was good when it was stored."""
    return find(code)[0].played()


def _plain(character: str) -> str:
    """Spaces, quotation marks and a chat's markup count for nothing."""
    if unicodedata.category(character) == "Pd" or character in "ー−":
        return "-"
    return character if character.isalnum() else ""


def _read(version: int, body: str) -> Challenge:
    body = body.translate(_LOOK_ALIKES)
    digits = body[:-_CHECK_DIGITS]
    if len(digits) < _SHORTEST:
        raise BadCodeError(Fault.CUT)
    if version > VERSION:
        raise BadCodeError(Fault.NEWER)
    if version != VERSION or not _adds_up(body):
        raise BadCodeError(Fault.MISTYPED)
    try:
        challenge = _unpack(sum(_DIGITS.index(digit) << 5 * n for n, digit in enumerate(digits)))
        challenge.played()
    except (ValueError, IndexError) as error:
        raise BadCodeError(Fault.IMPOSSIBLE) from error
    return challenge


def _unpack(number: int) -> Challenge:
    """The reverse of `_fields`."""

    def take(choices: int) -> int:
        nonlocal number
        number, value = divmod(number, choices)
        return value

    variant = list(VARIANTS.values())[take(_MOST_VARIANTS)]
    seat, seed = take(YACHT.seats[-1]), take(MAX_SEED + 1)
    empty, turns = list(variant.boxes), []
    while empty:
        holds: list[frozenset[int]] = []
        while len(holds) < variant.rolls - 1 and (mask := take(_NO_ROLL + 1)) != _NO_ROLL:
            holds.append(frozenset(place for place in PLACES if mask >> place & 1))
        turns.append(Choices(tuple(holds), empty.pop(take(len(empty)))))
    width = take(_WIDEST_CHARACTER + 1)
    letters = [chr(take(1 << width)) for _ in range(take(_LONGEST_NAME + 1))]
    name = "".join(
        letter if letter.isprintable() or letter in _JOINERS else " " for letter in letters
    )
    return Challenge(variant, seed, seat, " ".join(name.split()), tuple(turns))
