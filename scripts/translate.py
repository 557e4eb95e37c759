"""Extract the messages from the code, update each catalogue in locale/, and compile them.

Name a locale, such as `fr` or `pt_BR`, to start a catalogue for it.
"""

import argparse
from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from dicegames import __version__
from scripts.environment import ROOT
from scripts.packaging.hook import compile_catalogues

LOCALE = ROOT / "locale"
KEYWORDS = {**DEFAULT_KEYWORDS, "lazy": None}


def extract() -> Catalog:
    """Every message in the code."""
    template = Catalog(project="Dice Games", version="", fuzzy=False)
    for path in sorted((ROOT / "dicegames").rglob("*.py")):
        found = extract_from_file("python", path, KEYWORDS, comment_tags=["Translators:"])
        for _line, message, comments, context in found:
            # Without line numbers, moving code about leaves the catalogues alone.
            place = (path.relative_to(ROOT).as_posix(), 0)
            template.add(message, locations=[place], auto_comments=comments, context=context)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def write(path: Path, catalogue: Catalog) -> None:
    text = BytesIO()
    write_po(text, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(text.getvalue())


def to_do(catalogue: Catalog) -> list[Message]:
    """The messages whose translation is missing, in any form, or is only a guess."""
    return [
        message
        for message in catalogue
        if message.id and (message.fuzzy or not all(forms(message.string)))
    ]


def forms(text: str | Sequence[str] | None) -> Sequence[str]:
    """The singular and plural forms of a message, or its only one."""
    return [text] if isinstance(text, str) else text or [""]


def empty_catalogue(language: Locale) -> Catalog:
    return Catalog(
        language,
        header_comment=f"# Dice Games in {language.english_name}.",
        project="Dice Games",
        version=__version__,
        revision_date=datetime.now(UTC),
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=str(language.english_name),
        fuzzy=False,
    )


def locale(code: str) -> Locale:
    try:
        return Locale.parse(code.replace("-", "_"))
    except UnknownLocaleError as error:
        raise ValueError(code) from error


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", type=locale, metavar="LOCALE")
    for new in parser.parse_args().new:
        if not (path := LOCALE / f"{new}.po").exists():
            write(path, empty_catalogue(new))
    template = extract()
    for path in sorted(LOCALE.glob("*.po")):
        catalogue = read(path)
        catalogue.update(template, update_creation_date=False)
        write(path, catalogue)
        print(f"{path.name}: {len(catalogue)} messages, {len(to_do(catalogue))} to translate")
    compile_catalogues(LOCALE)


if __name__ == "__main__":
    main()
