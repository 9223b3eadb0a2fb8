"""Numbers, lists and agreement, by the rules of a language. Babel knows most of them, and is imported on first use."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from boardkit.text.locales import main_part, preferences

if TYPE_CHECKING:
    from babel import Locale

_PLURAL_ORDER = ("zero", "one", "two", "few", "many", "other")
_VOWELS = tuple("AEIOUÀÂÉÈÊÎÔŒ")
_CONTRACTED = {"à le": "au", "à les": "aux", "de le": "du", "de les": "des"}
_PLURAL_NAME = re.compile(
    r"(?:los|las) \w\w|les \S+x\b|(?:les|the) (?:.* )?\S*[^s ]s\b|.+ (?:et|and|und|y|&|\+) \w\w"
    r"|die (?!.*(?:ung|schaft|heit|keit|bande|gruppe|klasse|truppe|familie|clique|crew|gang)\b)\w\w",
    re.IGNORECASE,
)
# "Les Dupont" are several in French, and "Les Paul" is one man in English.
_FRENCH_ARTICLE = re.compile(r"(les?) (?![A-Z]\.?$)(\w.*)", re.IGNORECASE)


def locale_of(lang: str) -> Locale:
    """The language with or without its region or, if Babel does not know it, one that it falls back on."""
    return _first_known(*preferences(lang))


@lru_cache(maxsize=64)
def _first_known(*codes: str) -> Locale:
    from babel import Locale, UnknownLocaleError

    for code in (spelling for given in codes for spelling in (given, main_part(given))):
        try:
            # Our English has no comma before the last item of a list.
            return Locale.parse("en-GB" if code == "en" else code, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return Locale("en")


def in_figures(amount: float, lang: str, pattern: str = "#,##0.############") -> str:
    """A number as the language writes it. The pattern is Unicode's."""
    return _formatted(amount, pattern, *preferences(lang))


@lru_cache(maxsize=1024)
def _formatted(amount: float, pattern: str, *codes: str) -> str:
    from babel.numbers import format_decimal

    return format_decimal(amount, pattern, _first_known(*codes))


def in_money(amount: int, currency: str, lang: str) -> str:
    """The unit comes last in every language, as it does in a pack's own texts: it may be a word."""
    return f"{in_figures(amount, lang)}\u00a0{currency}".strip()


def joined(items: Sequence[str], word: str | None, lang: str) -> str:
    """A list whose last item comes after the language's "and" or "or", or after one more comma."""
    if word is None or len(items) < 2:
        return ", ".join(items)
    from babel.lists import format_list

    return format_list(items, "or" if word == "or" else "standard", locale_of(lang))


def plural_form(forms: Sequence[str], count: float, lang: str) -> str:
    """Two forms are the singular and the plural. More follow the language's own, from the fewest to the most."""
    rule = locale_of(lang).plural_form
    if len(forms) == 2:
        return forms[rule(count) != "one" if "one" in rule.tags else count != 1]
    order = [name for name in _PLURAL_ORDER if name in rule.tags or name == "other"]
    return forms[min(order.index(rule(count)), len(forms) - 1)]


def is_plural(name: str, lang: str) -> bool:
    """Whether a name stands for several people, as far as its article or its "and" tells."""
    article = _FRENCH_ARTICLE.match(name) if main_part(lang) == "fr" else None
    return bool((article and article[1].lower() == "les") or _PLURAL_NAME.match(name))


def after_french(word: str, name: str) -> str:
    """A name after "à", "de" or "que": "d’Ana", "aux Marmottes". Only a capital elides, so that a bare id does not."""
    article = _FRENCH_ARTICLE.match(name)
    if article and (both := _CONTRACTED.get(f"{word} {article[1]}".lower())):
        return f"{both.capitalize() if word.istitle() else both} {article[2]}"
    return f"{word[:-1]}’{name}" if word.endswith("e") and name.startswith(_VOWELS) else f"{word} {name}"
