"""Measure, break and draw text, choosing a font for each character. Sizes are in pixels."""

import io
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import pygame
from pygame import Font, Surface

from dicegames import i18n
from dicegames.resources import ASSETS
from dicegames.ui.render import direction
from dicegames.ui.render.cache import cached
from dicegames.ui.render.theme import Colour, Weight

FONTS = ASSETS / "fonts"
LATIN, DISPLAY, NAMES = "latin", "display", "names"
SHAPED = {"arabic": "Arab", "devanagari": "Deva", "hebrew": "Hebr", "thai": "Thai"}
"""The faces whose letters depend on their neighbours, with the codes of their scripts."""
JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling of Persian and Indian names."""
LINE_HEIGHT = 1.28
PICTURE_HEIGHT = 1.5
BASELINE = 1.1
"""How far down a picture of text its baseline is, in ems."""

# Japanese and Chinese may break between any two characters, except around their punctuation.
_WIDE = "\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef"
_OPENING = "（「『【《〈“‘("
_CLOSING = "、。，．：；！？）」』】》〉”’・ー…々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)%"
_UNBREAKABLE = f"[{_OPENING}]*(?:[0-9]*[{_WIDE}]|[^ {_WIDE}]+)[{_CLOSING}]* *| +"


@cache
def _coverage(face: str) -> str:
    """The characters of a face. A language with no face of its own has none."""
    path = FONTS / f"{face}.txt"
    return path.read_text(encoding="utf-8") if path.exists() else ""


@lru_cache(maxsize=4096)
def _face_for(character: str, language: str) -> str | None:
    # A language's own face comes first, for its own forms of Han characters and punctuation.
    faces = (LATIN,) if character.isascii() else (language, LATIN, NAMES, *SHAPED)
    return next((face for face in faces if character in _coverage(face)), None)


def can_draw(character: str, language: str = i18n.SOURCE_LANGUAGE) -> bool:
    """What English can draw, every language can."""
    return character in JOINERS or _face_for(character, language) is not None


@lru_cache(maxsize=16)
def _open(file_name: str) -> Font:
    # From a file, each letter takes a dozen calls to the system. The names' face is too large.
    path = FONTS / file_name
    font = Font(path if path.stem == NAMES else io.BytesIO(path.read_bytes()))
    if script := SHAPED.get(file_name.partition("-")[0]):
        font.set_script(script)
    return font


def _font(face: str, size: int, weight: Weight) -> Font:
    # One font serves every size, because each open one takes a quarter of a megabyte.
    file_name = f"{face}-{'regular' if weight == 'regular' else 'bold'}.otf"
    font = _open({NAMES: "names.otf", DISPLAY: "display.ttf"}.get(face, file_name))
    if font.point_size != size:
        font.point_size = size
    return font


def _faces(text: str, weight: Weight, language: str) -> Iterator[str | None]:
    """The face for each character."""
    if weight == "display" and all(character in _coverage(DISPLAY) for character in text):
        yield from [DISPLAY] * len(text)  # Text in other scripts is bold throughout.
        return
    for word in re.findall(r"\w+|\W+", text):
        faces = [_face_for(character, language) for character in word]
        # The large face has one weight. Rather than mix weights in a name, use it throughout.
        is_mixed = weight != "regular" and NAMES in faces
        yield from (_face_for(c, i18n.SOURCE_LANGUAGE) for c in word) if is_mixed else faces


def _runs(text: str, size: int, weight: Weight, language: str) -> Iterator[tuple[Font, str]]:
    """The text in pieces from left to right, each with its font made ready for it."""
    if text.isascii() and text.isprintable() and weight != "display":  # Most text is this plain.
        yield _font(LATIN, size, weight), text
        return
    for piece, is_leftwards in direction.pieces(text):
        faces = list(_faces(piece, weight, language))
        for place in (found.start() for found in re.finditer(f"[{JOINERS}]", piece)):
            faces[place] = faces[place - 1] if place and faces[place - 1] in SHAPED else ""
        for face, run in groupby(zip(faces, piece, strict=True), itemgetter(0)):
            font = _font(face or LATIN, size, weight)
            if face in SHAPED:
                font.set_direction(pygame.DIRECTION_RTL if is_leftwards else pygame.DIRECTION_LTR)
            if face != "":
                yield font, "".join(c if face else "?" for _face, c in run)


@lru_cache(maxsize=1024)
def width(text: str, size: int, weight: Weight, language: str) -> int:
    return sum(font.size(run)[0] for font, run in _runs(text, size, weight, language))


@cached
def picture(text: str, size: int, weight: Weight, language: str, colour: Colour) -> Surface:
    line = Surface(
        (width(text, size, weight, language), round(size * PICTURE_HEIGHT)), pygame.SRCALPHA
    )
    x = 0
    for font, run in _runs(text, size, weight, language):
        if advance := font.size(run)[0]:
            top = round(size * BASELINE) - font.get_ascent()
            line.blit(font.render(run, True, colour), (x, top))
            x += advance
    return line


@lru_cache(maxsize=256)
def shorten(text: str, size: int, weight: Weight, language: str, room: int) -> str:
    """The text, cut short with an ellipsis if it is wider than the room."""
    shortened = text
    while text and width(shortened, size, weight, language) > room:
        text = text[:-1]
        shortened = text.rstrip() + "…"
    return shortened


def wrap(text: str, size: int, weight: Weight, language: str, room: int) -> list[str]:
    def fits(words: str) -> bool:
        return width(words.rstrip(), size, weight, language) <= room

    def broken_to_fit(piece: str) -> Iterator[str]:
        """A long path or code breaks after a slash or a dash, or failing that anywhere."""
        for part in re.split(r"(?<=[-/\\])", piece):
            yield from [part] if fits(part) else part

    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in re.findall(_UNBREAKABLE, paragraph):
            for part in [piece] if fits(piece) else broken_to_fit(piece):
                if line and not fits(line + part):
                    lines.append(line.rstrip())
                    line = ""
                line += part
        lines.append(line.rstrip())
    return lines


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    clipped: bool


@lru_cache(maxsize=384)
def fit(text: str, sizes: range, weight: Weight, language: str, room: int, height: int) -> Fitted:
    """Set text in the first size that fits: on one line if `height` is 0, else wrapped."""

    def lines_at(size: int, measured_at: int) -> list[str] | None:
        scaled_room = room * measured_at // size
        if width(text, measured_at, weight, language) <= scaled_room and "\n" not in text:
            return [text]
        if 2 * size * LINE_HEIGHT > height:
            return None
        lines = wrap(text, measured_at, weight, language, scaled_room)
        return lines if len(lines) * size * LINE_HEIGHT <= height else None

    for size in sizes:
        # Letters of a new size are slow to load, so the largest says which are worth trying.
        if (size == sizes[-1] or lines_at(size, sizes[0])) and (lines := lines_at(size, size)):
            return Fitted(tuple(lines), size, clipped=False)
    size = sizes[-1]
    lines = wrap(text, size, weight, language, room) if height else [text]
    last = max(0, int(height / (size * LINE_HEIGHT)) - 1)
    ending = shorten(" ".join(lines[last:]), size, weight, language, room)
    return Fitted((*lines[:last], ending), size, clipped=True)
