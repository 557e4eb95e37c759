"""The catalogues, the fonts that draw them, the choice of language, and each one's formats."""

import gettext
import re
from datetime import datetime
from functools import cache
from io import BytesIO
from itertools import combinations
from string import Formatter

import pytest
from babel.messages.mofile import write_mo
from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTFont

from dicegames import i18n
from scripts import translate
from scripts.assets import make_fonts

CODES = sorted(path.stem for path in translate.LOCALE.glob("*.po"))
FONT_FILES = sorted(path.name for path in make_fonts.FONTS.glob("*.[ot]tf"))
WEIGHTS = ("regular", "bold")
OWN_NAMES = {
    "en": "English",
    "ja": "日本語",
    "ko": "한국어",
    "zh_Hans": "简体中文",
    "zh_Hant": "繁體中文",
}

each_translation = pytest.mark.parametrize("code", CODES)
extracted = cache(translate.extract)


@cache
def catalogue(code):
    return translate.read(translate.LOCALE / f"{code}.po")


def messages(source):
    return [message for message in source if message.id]  # The one with no id is the header.


def placeholders(text):
    return {tuple(field) for _literal, *field in Formatter().parse(text) if field[0] is not None}


@cache
def font(name):
    return TTFont(BytesIO((make_fonts.FONTS / name).read_bytes()))


def characters(name):
    """What a font file really holds. A language that needs no face of its own has no file."""
    return {chr(code) for code in font(name).getBestCmap()} if name in FONT_FILES else set()


def outline(name, character):
    pen = RecordingPen()
    font(name).getGlyphSet()[font(name).getBestCmap()[ord(character)]].draw(pen)
    return pen.value


def formatted_samples():
    """Every kind of text that the game has Babel format, in the current language."""
    yield from (i18n.date(datetime(2025, month, 15).astimezone()) for month in range(1, 13))
    yield from (i18n.decimal(value, signed=True) for value in (-1234567.8, 90))
    yield i18n.percent(1 / 6)
    yield from (i18n.weekday(day, width) for day in range(7) for width in ("abbreviated", "narrow"))
    for items in ("12", "1234"):
        yield i18n.and_list(items)
        yield i18n.comma_list(items)


# The catalogues


def test_the_game_speaks_each_language_that_has_a_catalogue():
    assert i18n.languages() == ("en", *CODES), "run scripts/translate.py"


def test_each_language_is_named_in_its_own_script():
    assert {code: i18n.own_name(code) for code in OWN_NAMES} == OWN_NAMES
    assert len(set(map(i18n.own_name, i18n.languages()))) == len(i18n.languages())


@each_translation
def test_a_catalogue_has_the_messages_of_the_code_and_no_others(code):
    wanted = {(message.context, message.id) for message in messages(extracted())}
    present = {(message.context, message.id) for message in messages(catalogue(code))}
    assert present == wanted, "run scripts/translate.py"
    assert not catalogue(code).obsolete, "run scripts/translate.py"


@each_translation
def test_no_translation_is_missing_or_fuzzy(code):
    assert [message.id for message in translate.to_do(catalogue(code))] == []
    assert not catalogue(code).fuzzy


@each_translation
def test_translations_keep_their_placeholders(code):
    wrong = [
        (message.id, text)
        for message in messages(catalogue(code))
        for text in translate.forms(message.string)
        if text and placeholders(text) != placeholders(translate.forms(message.id)[-1])
    ]
    assert wrong == []


@each_translation
def test_the_compiled_catalogue_is_up_to_date(code):
    fresh = BytesIO()
    write_mo(fresh, catalogue(code))
    fresh.seek(0)
    expected, compiled = gettext.GNUTranslations(fresh), i18n.catalogue(code)
    # The header is left out: Babel blits the time on one that has no date.
    assert compiled._catalog | {"": ""} == expected._catalog | {"": ""}, "run scripts/translate.py"
    assert compiled.info()["plural-forms"] == expected.info()["plural-forms"]


def test_no_korean_particle_depends_on_how_a_placeholder_ends():
    particle = re.compile(r"\}[’”]?(?:[이가은는을를과와로아야나랑]|으로)")
    texts = make_fonts.translations(translate.LOCALE / "ko.po")
    assert [text for text in texts if particle.search(text)] == []


# The fonts


@pytest.mark.parametrize("code", ["en", *CODES])
def test_the_fonts_have_every_character_of_a_language(code):
    if code == "en":
        texts = [text for message in messages(extracted()) for text in translate.forms(message.id)]
    else:
        texts = make_fonts.translations(translate.LOCALE / f"{code}.po")
    with i18n.speaking(code):
        needed = set("".join([*texts, *formatted_samples()]))
    for weight in WEIGHTS:
        drawn = characters(f"{code}-{weight}.otf") | characters(f"latin-{weight}.otf")
        assert needed - drawn - {"\n"} == set(), "run scripts/assets/make_fonts.py"


def test_the_names_of_languages_and_players_can_be_drawn_in_any_language():
    names = [*map(i18n.own_name, i18n.languages()), "민준", "髙橋", "Łucja", "Zoë", "Даша"]
    assert set("".join(names)) - characters("latin-regular.otf") - characters("names.otf") == set()


@pytest.mark.parametrize("name", FONT_FILES)
def test_the_list_beside_a_font_matches_it(name):
    face = re.split("[-.]", name)[0]
    assert set((make_fonts.FONTS / f"{face}.txt").read_text(encoding="utf-8")) == characters(name)


@pytest.mark.parametrize("weight", WEIGHTS)
def test_japanese_and_each_chinese_script_have_their_own_character_forms(weight):
    for one, other in combinations(("ja", "zh_Hans", "zh_Hant"), 2):
        one, other = f"{one}-{weight}.otf", f"{other}-{weight}.otf"
        # Every face has these two, from the names of the languages. 體 has 骨 as its left half.
        assert outline(one, "中") == outline(other, "中")
        assert outline(one, "體") != outline(other, "體"), (one, other)


# Choosing a language

SPELLINGS = {
    "en": ["en", "EN", "en_GB.UTF-8", "en-US"],
    "ja": ["ja", "ja_JP", "ja-JP", "ja_JP.eucJP"],
    "ko": ["ko", "KO", "ko-KR", "ko_KR.UTF-8", "ko_KR@dict", " ko "],
    "zh_Hans": ["zh", "zh_CN", "zh_SG", "zh_CN.GB18030", "zh_Hans", "zh-Hans", "zh-Hans-HK"],
    "zh_Hant": ["zh_TW", "ZH-tw", "zh_HK", "zh_MO", "zh_TW.UTF-8", "zh-Hant", "zh-Hant-CN"],
}


@pytest.mark.parametrize(
    ("spelling", "code"), [(each, code) for code in SPELLINGS for each in SPELLINGS[code]]
)
def test_the_usual_spellings_are_understood(spelling, code):
    assert i18n.match_language(spelling) == code
    assert i18n.best_language([spelling]) == code


@pytest.mark.parametrize(
    "spelling", ["", "C", "C.UTF-8", "POSIX", "xx_KR", "kor-ean", "_", "../ko"]
)
def test_an_unknown_language_matches_nothing_and_gives_english(spelling):
    assert i18n.match_language(spelling) is None
    assert i18n.best_language([spelling]) == "en"


@pytest.mark.parametrize(
    ("preferences", "code"),
    [([], "en"), (["xx", "zh-Hant-HK", "ja"], "zh_Hant"), (["en_US", "ko"], "en")],
)
def test_the_first_preference_that_we_speak_wins(preferences, code):
    assert i18n.best_language(preferences) == code


def test_speaking_a_language_for_a_moment_restores_the_usual_one():
    usual = i18n.language()
    with pytest.raises(ZeroDivisionError), i18n.speaking("ja"):
        assert i18n._("Yacht") == "ヨット"
        raise ZeroDivisionError
    assert i18n.language() == usual


# Filling in and formatting


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["0 points", "1 point", "1,200 points"]),
        ("ko", ["0점", "1점", "1,200점"]),
        ("zh_Hant", ["0分", "1分", "1,200分"]),
    ],
)
def test_plurals(code, expected):
    with i18n.speaking(code):
        found = [i18n.ngettext("{count} point", "{count} points", n) for n in (0, 1, 1200)]
    assert found == expected


@pytest.mark.parametrize("name", ["<b>x", "%(n)s", "{0}", "{name}", "pygame-gui.OK"])
def test_a_name_is_filled_in_as_it_is(name):
    with i18n.speaking("ja"):
        assert i18n._("{name} wins!", name=name) == f"{name}の勝ち！"


@pytest.mark.parametrize("code", OWN_NAMES)
def test_numbers(code):
    with i18n.speaking(code):
        assert [i18n.number(n) for n in (0, 999, 1000, -5)] == ["0", "999", "1,000", "−5"]
        assert i18n.decimal(191.76088) == "191.8"
        assert i18n.decimal(1234.5, 2) == "1,234.50"
        signed = [i18n.decimal(value, signed=True) for value in (8.64, -8.64, -0.04)]
        assert signed == ["+8.6", "−8.6", "0.0"]


@pytest.mark.parametrize("code", OWN_NAMES)
def test_a_percentage_reads_0_or_100_only_if_it_is_so(code):
    with i18n.speaking(code):
        found = [i18n.percent(share) for share in (0, 0.00001, 1 / 6, 0.99999, 1)]
        assert found == ["0%", "0.1%", "16.7%", "99.9%", "100%"]
        assert [i18n.percent(share, 0) for share in (0.001, 0.8, 0.999)] == ["1%", "80%", "99%"]


def test_numbers_follow_the_locale():
    with i18n.speaking("de"):
        assert (i18n.number(1200), i18n.decimal(-8.64)) == ("1.200", "−8,6")
        assert i18n.percent(1 / 6) == "16,7\N{NO-BREAK SPACE}%"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "Mar 4, 2025"),
        ("ja", "2025/03/04"),
        ("ko", "2025. 3. 4."),
        ("zh_Hans", "2025年3月4日"),
        ("zh_Hant", "2025年3月4日"),
    ],
)
def test_dates(code, expected):
    with i18n.speaking(code):
        assert i18n.date(datetime(2025, 3, 4, 12).astimezone()) == expected


@pytest.mark.parametrize(
    ("region", "expected", "first_weekday"),
    [
        ("en_US.UTF-8", "Mar 4, 2025", 6),
        ("C.UTF-8", "Mar 4, 2025", 6),
        ("en_GB.UTF-8", "4 Mar 2025", 0),
        ("en-au", "4 Mar 2025", 0),
        ("de_DE@euro", "4 Mar 2025", 0),
        ("zh-Hant-TW", "4 Mar 2025", 0),
    ],
)
def test_english_dates_follow_the_region(region, expected, first_weekday):
    i18n.set_region(region)
    try:
        with i18n.speaking("en"):
            found = i18n.date(datetime(2025, 3, 4, 12).astimezone()), i18n.first_weekday()
        with i18n.speaking("ja"):
            assert i18n.date(datetime(2025, 3, 4, 12).astimezone()) == "2025/03/04"
    finally:
        i18n.set_region("")
    assert found == (expected, first_weekday)


@pytest.mark.parametrize(
    ("code", "two", "three"),
    [
        ("en", "A and B", "A, B, and C"),
        ("ja", "A、B", "A、B、C"),
        ("ko", "A 및 B", "A, B 및 C"),
        ("zh_Hans", "A和B", "A、B和C"),
        ("zh_Hant", "A和B", "A、B和C"),
    ],
)
def test_lists_of_names(code, two, three):
    with i18n.speaking(code):
        assert [i18n.and_list(items) for items in ("", "A", "AB", "ABC")] == ["", "A", two, three]


@pytest.mark.parametrize(
    ("code", "comma"),
    [("en", ", "), ("ja", "、"), ("ko", ", "), ("zh_Hans", "、"), ("zh_Hant", "、")],
)
def test_lists_of_dice_have_only_commas(code, comma):
    with i18n.speaking(code):
        for faces in ("3", "34", "346", "13466"):
            assert i18n.comma_list(faces) == comma.join(faces)
