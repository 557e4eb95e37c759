"""The player's language: catalogues, and Babel's formats for numbers, dates and lists.

Babel is imported on first use, because the menu needs none of it and start-up is precious.
"""

import datetime as dates
import gettext
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache, partial, reduce
from typing import Literal

from dicegames.resources import LOCALE

SOURCE_LANGUAGE = "en"

_SOURCE_REGION = "US"
_language, _region = SOURCE_LANGUAGE, _SOURCE_REGION


@cache
def languages() -> tuple[str, ...]:
    """The code of each language that the game speaks."""
    return (SOURCE_LANGUAGE, *sorted(path.stem for path in LOCALE.glob("*.mo")))


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


def set_region(spelling: str) -> None:
    """From a spelling such as en_GB.UTF-8. It decides how dates and numbers are written."""
    global _region
    found = re.search(r"[-_]([A-Za-z]{2}|\d{3})(?![A-Za-z\d])", spelling)
    _region = found[1].upper() if found else _SOURCE_REGION


@cache
def _regional(code: str, region: str) -> str:
    """Most of the world puts the day first, and so does en_001."""
    from babel import localedata

    if localedata.exists(f"{code}_{region}"):
        return f"{code}_{region}"
    return "en_001" if code == SOURCE_LANGUAGE else code


def _calendar() -> str:
    return _regional(_language, _region)


def _figures() -> str:
    """Mexico and Spain differ. English has a decimal point wherever it is read."""
    return _language if _language == SOURCE_LANGUAGE else _calendar()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language for a moment."""
    usual = _language
    set_language(code)
    try:
        yield
    finally:
        set_language(usual)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    if code == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    with (LOCALE / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def own_name(code: str) -> str:
    """What a language calls itself."""
    # Translators: the name of your language, in your language.
    return catalogue(code).pgettext("own name of this language", "English")


def match_language(spelling: str) -> str | None:
    """Our code for a spelling such as ko_KR.UTF-8 or ZH-tw, if we speak that language."""
    base, *subtags = re.split("[-_]", re.split("[.@]", spelling.strip().lower())[0])
    candidates = [code for code in languages() if code.partition("_")[0] == base]
    if len(candidates) < 2:
        return next(iter(candidates), None)
    by_subtag = {code.partition("_")[2].lower(): code for code in candidates}
    if named := [by_subtag[subtag] for subtag in subtags if subtag in by_subtag]:
        return named[0]
    return by_subtag.get(_implied_script("_".join([base, *subtags])), candidates[0])


def _implied_script(spelling: str) -> str:
    """A region may imply a script: zh_TW is written in "hant"."""
    from babel import Locale, UnknownLocaleError

    try:
        return (Locale.parse(spelling).script or "").lower()
    except ValueError, UnknownLocaleError:
        return ""


def best_language(preferences: Iterable[str]) -> str:
    return next(filter(None, map(match_language, preferences)), SOURCE_LANGUAGE)


class Lazy:
    """Words that are translated each time they are shown, and so follow a change of language."""

    def __init__[**P](
        self, translate: Callable[P, str], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        self._translate = partial(translate, *args, **kwargs)

    def __str__(self) -> str:
        return self._translate()


type Value = str | int | Lazy
"""What can fill a {named} place in a message."""


def lazy(message: str, /, **values: Value) -> Lazy:
    """As `_`, for a message that is kept for later."""
    return Lazy(_, message, **values)


def _(message: str, /, **values: Value) -> str:
    """Translate a message and fill in its {named} places."""
    return _fill(catalogue(_language).gettext(message), values)


def ngettext(singular: str, plural: str, count: int, /, **values: Value) -> str:
    """Translate a message in the right form for its {count}."""
    return _fill(catalogue(_language).ngettext(singular, plural, count), {"count": count, **values})


def pgettext(context: str, message: str, /) -> str:
    """Translate a message whose English has another meaning elsewhere."""
    return catalogue(_language).pgettext(context, message)


def _fill(message: str, values: dict[str, Value]) -> str:
    if not values:
        return message
    return message.format_map(
        {k: number(v) if isinstance(v, int) else str(v) for k, v in values.items()}
    )


def load_formats() -> None:
    """Have Babel load all that it needs, at a moment that suits us."""
    and_list([decimal(0), percent(0), date(dates.datetime.now())])


def number(value: int) -> str:
    # Babel gives small whole numbers their plain digits in every locale.
    return str(value) if 0 <= value < 1000 else _decimal(value, "#,##0", _figures())


def decimal(value: float, places: int = 1, *, signed: bool = False) -> str:
    digits = f"#,##0.{'0' * places}"
    value = round(value, places) or 0.0  # never "-0.0"
    return _decimal(value, f"+{digits};-{digits}" if signed and value else digits, _figures())


@lru_cache(maxsize=256)
def _decimal(value: float, pattern: str, code: str) -> str:
    from babel.numbers import format_decimal

    return format_decimal(value, pattern, locale=code).replace("-", "−")


@lru_cache(maxsize=256)
def _percent(share: float, places: int, code: str) -> str:
    from babel import Locale
    from babel.numbers import format_percent

    pattern = Locale.parse(code).percent_formats[None].pattern
    return format_percent(share, pattern.replace("0", f"0.{'0' * places}".rstrip(".")), code)


def percent(share: float, places: int = 1) -> str:
    """A share, which reads 0 or 100 only if it is so."""
    if not 1e-9 < share < 1 - 1e-9:
        return _percent(round(share), 0, _figures())
    least = 0.01 / 10**places
    return _percent(min(max(share, least), 1 - least), places, _figures())


def exact_percent(share: float) -> str:
    """To one decimal place, and above 100 too."""
    return _percent(share, 1, _figures())


def date(moment: dates.datetime) -> str:
    return day(moment.astimezone().date())


def day(which: dates.date) -> str:
    from babel.dates import format_date

    return format_date(which, "medium", locale=_calendar())


def month(which: dates.date) -> str:
    from babel.dates import format_skeleton

    return format_skeleton("yMMMM", dates.datetime(which.year, which.month, 1), locale=_calendar())


def weekday(number: int, width: Literal["abbreviated", "narrow"]) -> str:
    """Monday is 0."""
    from babel.dates import get_day_names

    return str(get_day_names(width, "stand-alone", _calendar())[number])


def first_weekday() -> int:
    from babel import Locale

    return int(Locale.parse(_calendar()).first_week_day)


def and_list(items: Iterable[str]) -> str:
    from babel.lists import format_list

    return format_list(list(items), locale=_language)


def comma_list(items: Iterable[str]) -> str:
    """A list with no "and". It must not be empty."""
    # Babel's "narrow" style would do this, but it raises for Chinese.
    return reduce(_list_separator(_language).format, items)


@cache
def _list_separator(code: str) -> str:
    from babel import Locale

    return str(Locale.parse(code).list_patterns["standard"]["middle"])
