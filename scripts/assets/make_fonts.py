"""Cut the game's fonts, in assets/fonts/, out of Source Sans 3, Vollkorn and Noto Sans.

With no flags, this rebuilds the small face of each translation that needs one. Run it whenever a
translation changes. It needs Noto Sans CJK: `apt install fonts-noto-cjk` on Debian.

--display needs `apt install fonts-vollkorn`, and --names `apt install fonts-noto-core` too.

For --latin, first get Adobe's fonts, which unpack into a folder named `package`:

    npm pack source-sans@3.52.0 && tar xf source-sans-3.52.0.tgz
    python scripts/assets/make_fonts.py --latin package/OTF

Beside each face, NAME.txt holds the characters that it can draw, which pygame cannot tell us.
"""

import argparse
import string
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path

from babel import Locale, dates, lists, numbers
from babel.messages.pofile import read_po
from fontTools import subset
from fontTools.ttLib import TTFont

from dicegames.resources import ASSETS, LOCALE

FONTS = ASSETS / "fonts"
DEBIAN_VOLLKORN = Path("/usr/share/fonts/truetype/vollkorn/Vollkorn-ExtraBold.ttf")
DEBIAN_NOTO = Path("/usr/share/fonts/opentype/noto")

# A Noto collection holds one face for each region, since they draw some characters differently.
JAPANESE_FACE = 0
FACE_FOR_SCRIPT = {"Jpan": JAPANESE_FACE, "Kore": 1, "Hans": 2, "Hant": 3}
SCRIPT_OF_LANGUAGE = {"ja": "Jpan", "ko": "Kore", "zh": "Hans"}
WORD_SPACE = 250
"""In thousandths of an em. Source Sans's own 200 lets small words run together on screen."""
LANGUAGE_NAMES = "한국어日本語简体中文繁體中文"


SHAPED = {
    "arabic": [(0x0600, 0x06FF), (0x0750, 0x077F)],
    "devanagari": [(0x0900, 0x097F)],
    "hebrew": [(0x0590, 0x05FF)],
    "thai": [(0x0E00, 0x0E7F)],
}
DEBIAN_NOTO_CORE = Path("/usr/share/fonts/truetype/noto")


def span(first: int, last: int) -> set[str]:
    return {chr(code) for code in range(first, last + 1)}


def latin_characters() -> set[str]:
    return (
        span(0x0020, 0x036F)  # Latin, its extensions and the combining accents
        | span(0x0370, 0x052F)  # Greek and Cyrillic
        | span(0x1E00, 0x1EFF)  # more Latin, with Vietnamese
        | span(0x2000, 0x206F)  # spaces and punctuation
        | set("€№™−≈≠≤≥∞←→↑↓↔⇧⌘⌥⌫▲▴▶▸▼▾◀◂◆○●✓✗□△⌃")
    )


def name_characters() -> set[str]:
    return (
        # All the everyday ideographs: names use many that JIS, GB2312 and Big5 leave out (玥, 喆).
        span(0x4E00, 0x9FFF)
        | span(0xFA0C, 0xFA2D)  # the variants in Big5 and cp932, such as 﨑
        | span(0x3000, 0x3029)  # punctuation, with 々
        | span(0x3030, 0x30FF)  # kana, with ー and ・
        | span(0x3105, 0x312F)  # bopomofo
        | span(0x3131, 0x3163)  # lone jamo, which an input method shows while composing
        | span(0x3165, 0x318E)  # the rest of them, after an invisible filler
        | span(0xAC00, 0xD7A3)  # Hangul syllables
        | span(0xFF01, 0xFF9F)  # full-width forms and half-width kana
        | span(0xFFE0, 0xFFE6)  # full-width signs
        | set(" 𠮷★☆\uf929\uf9dc")  # the last two are stray variants in cp932
    )


def translations(catalogue: Path) -> Iterator[str]:
    with catalogue.open("rb") as file:
        for message in read_po(file):
            if message.id and message.string:  # the message with no id is the file's header
                yield "".join(message.string)  # a plural is a tuple of strings


def formatted_samples(locale: Locale) -> Iterator[str]:
    """Text with every character that Babel may use for a date, a list or a number."""
    # Between them, these moments have every month and part of the day.
    for step in range(24):
        moment = datetime(2025, step % 12 + 1, step + 1, hour=step)
        for width in ("short", "medium", "long", "full"):
            yield dates.format_date(moment, width, locale)
        for width in ("short", "medium"):
            yield dates.format_datetime(moment, width, locale=locale)
        for skeleton in ("MMMd", "MMMEd", "yMMM", "yMMMd", "hm"):
            yield dates.format_skeleton(skeleton, moment, locale=locale)
    yield from dates.get_day_names("abbreviated", "stand-alone", locale).values()
    yield from dates.get_day_names("narrow", "stand-alone", locale).values()
    for items in ("12", "1234"):
        yield lists.format_list(list(items), locale=locale)
    yield numbers.format_decimal(-1234567.89, locale=locale)
    yield numbers.format_percent(-0.5, locale=locale)
    yield numbers.get_plus_sign_symbol(locale)


def drawable(characters: Iterable[str]) -> set[str]:
    """Leave out line breaks and other control or invisible formatting characters."""
    return {each for each in characters if not unicodedata.category(each).startswith("C")}


def rename(font: TTFont, family: str, style: str) -> None:
    """The licence forbids a modified font to use the original's reserved name."""
    postscript_name = f"{family.replace(' ', '')}-{style}"
    full_name = f"{family} {style}"
    names = {1: family, 2: style, 3: postscript_name, 4: full_name, 6: postscript_name}
    for name_id, name in names.items():
        font["name"].removeNames(nameID=name_id)
        font["name"].setName(name, name_id, platformID=3, platEncID=1, langID=0x409)
    if "CFF " not in font:
        return
    outlines = font["CFF "].cff
    outlines.fontNames = [postscript_name]
    top = outlines.topDictIndex[0]
    top.FamilyName, top.FullName = family, full_name
    for index, part in enumerate(getattr(top, "FDArray", [])):  # Only a CJK font has parts.
        part.FontName = f"{postscript_name}-{index}"


def use_lining_figures(font: TTFont) -> None:
    """Vollkorn's own are old-style, in which a 0 looks like an o."""
    lining = {code: font.getBestCmap()[code] + ".lf" for code in map(ord, string.digits)}
    for table in font["cmap"].tables:
        table.cmap.update(lining)


def cut(source: Path, target: Path, characters: set[str], face: int = 0) -> set[str]:
    """Write a subset of a font and its list of characters, and return those that it has."""
    name, _, style = target.stem.partition("-")
    # No ligatures or alternative forms, but for the scripts that cannot do without.
    features = ["kern", "mark", "mkmk", "ccmp"] if name == "latin" else ["kern"]
    options = subset.Options(
        layout_features=["*"] if name in SHAPED else features,
        name_IDs=[0, 5, 13, 14],  # the copyright, the version and the licence
        notdef_outline=True,
        hinting=name != "display" and name not in SHAPED,
    )
    options.drop_tables += ["BASE", "VORG", "vhea", "vmtx"]  # for vertical and mixed text layout
    font = TTFont(source, fontNumber=face, recalcTimestamp=False, recalcBBoxes=False)
    if name == "display":
        use_lining_figures(font)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(drawable(characters)))
    subsetter.subset(font)

    if name == "latin":
        font["hmtx"][font.getBestCmap()[ord(" ")]] = (WORD_SPACE, 0)
    rename(font, f"Dice Games {name}", style.title() or "Regular")
    font.save(target)
    covered = {chr(code) for code in font.getBestCmap()}
    (FONTS / f"{name}.txt").write_text("".join(sorted(covered)), encoding="utf-8")
    print(f"{target.name}: {len(covered):,} characters, {target.stat().st_size:,} bytes")
    return covered


def make_latin(source_sans: Path) -> None:
    for style, weight in (("regular", "Regular"), ("bold", "Semibold")):
        # Not the .ttf files, whose hinting makes each new letter twice as slow to draw.
        source = source_sans / f"SourceSans3-{weight}.otf"
        cut(source, FONTS / f"latin-{style}.otf", latin_characters())


def make_display(vollkorn: Path) -> None:
    cut(vollkorn, FONTS / "display.ttf", latin_characters())


def make_names(noto: Path) -> None:
    cut(noto / "NotoSansCJK-Regular.ttc", FONTS / "names.otf", name_characters(), JAPANESE_FACE)


def make_shaped() -> None:
    for name, spans in SHAPED.items():
        characters = set().union(*(span(*ends) for ends in spans))
        for style in ("regular", "bold"):
            source = DEBIAN_NOTO_CORE / f"NotoSans{name.title()}-{style.title()}.ttf"
            cut(source, FONTS / f"{name}-{style}.otf", characters)


def make_translation(catalogue: Path, noto: Path) -> None:
    """Make a face for a translation, unless the Latin one can draw all of it."""
    locale = Locale.parse(catalogue.stem)
    needed = drawable("".join([*translations(catalogue), *formatted_samples(locale)]))
    missing = needed - set((FONTS / "latin.txt").read_text(encoding="utf-8"))
    if not missing:
        return
    script = locale.script or SCRIPT_OF_LANGUAGE.get(locale.language, "")
    face = FACE_FOR_SCRIPT.get(script, JAPANESE_FACE)
    characters = needed | set(LANGUAGE_NAMES + string.digits)
    for style in ("regular", "bold"):
        source = noto / f"NotoSansCJK-{style.title()}.ttc"
        missing -= cut(source, FONTS / f"{catalogue.stem}-{style}.otf", characters, face)
    if missing:
        raise SystemExit(f"No font has these from {catalogue.name}: {' '.join(sorted(missing))}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--latin", type=Path, metavar="FOLDER", help="rebuild the Latin face from these .otf files"
    )
    parser.add_argument("--display", action="store_true", help="rebuild the face for headings")
    parser.add_argument("--names", action="store_true", help="rebuild the faces for players' names")
    parser.add_argument(
        "--noto", type=Path, metavar="FOLDER", default=DEBIAN_NOTO, help="where Noto Sans CJK is"
    )
    arguments = parser.parse_args()
    try:
        if arguments.latin:
            make_latin(arguments.latin)
        if arguments.display:
            make_display(DEBIAN_VOLLKORN)
        if arguments.names:
            make_names(arguments.noto)
            make_shaped()
        for catalogue in sorted(LOCALE.glob("*.po")):
            make_translation(catalogue, arguments.noto)
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing; --help says where to get the fonts")


if __name__ == "__main__":
    main()
