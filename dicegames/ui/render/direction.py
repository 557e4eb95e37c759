"""Put the words of an Arabic or Hebrew name in their places, in a line that runs left to right.

Unicode's own algorithm would join two such names in a list, and swap them.
"""

import re
from collections.abc import Iterator

_DIGIT = "0-9\u0660-\u0669\u06f0-\u06f9"
_LETTER = "\u0590-\u065f\u066a-\u06ef\u06fa-\u06ff\u0750-\u077f"
_WORD = f"[{_LETTER}][{_LETTER}\u200c\u200d]*"
_INITIAL = f"(?<![{_LETTER}])[{_LETTER}]\\. ?"
_NUMBER = f" ?[{_DIGIT}]++(?![.,][{_DIGIT}])"
_WORDS = f"(?:{_INITIAL})*{_WORD}(?:[-'’ {_DIGIT}]+(?:{_INITIAL})*{_WORD})*(?:{_NUMBER})?"
_NAME = f"({_WORDS}(?: \\({_WORDS}\\))?…?)"
_PART = f"({_WORD})|[{_DIGIT}]+|."
_MIRRORED = str.maketrans("()", ")(")


def pieces(text: str) -> Iterator[tuple[str, bool]]:
    """From left to right, each with whether its letters run the other way."""
    # Start-up need not wait for the long pattern to be compiled.
    split = re.split(_NAME, text) if re.search(f"[{_LETTER}]", text) else [text]
    for index, piece in enumerate(split):
        if index % 2:
            parts = re.finditer(_PART, piece.translate(_MIRRORED))
            yield from reversed([(part[0], bool(part[1])) for part in parts])
        elif piece:
            yield piece, False


def runs_leftwards(text: str) -> bool:
    """Whether all of it does."""
    return bool(re.fullmatch(_NAME, text.strip()))
