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
_FRENCH_CONTRACTIONS = {"à le": "au", "à les": "aux", "de le": "du", "de les": "des"}
_PLURAL_NAME = re.compile(
    r"(?:los|las) \w\w|les \S+x\b|(?:les|the) (?:.* )?\S*[^s ]s\b|.+ (?:et|and|und|y|&|\+) \w\w"
    r"|die (?!.*(?:ung|schaft|heit|keit|bande|gruppe|klasse|truppe|familie|clique|crew|gang)\b)\w\w",
    re.IGNORECASE,
)
# Matches a name that starts with "le" or "les". It is for French only: in English, "Les Paul" is one person.
_FRENCH_ARTICLE = re.compile(r"(les?) (?![A-Z]\.?$)(\w.*)", re.IGNORECASE)
# These apply to their own language only, because "I", "As" and "Le" start singular names in others.
_PLURAL_NAME_BY_LANGUAGE = {
    "it": re.compile(r"(?:i|gli|le) \w\w|.+ ed? \w\w", re.IGNORECASE),
    "pt": re.compile(r"[oa]s \w\w|.+ e \w\w", re.IGNORECASE),
}
# Italian and Portuguese join a preposition to an article: a stem for the preposition, then an ending for the article.
_JOINED_PREPOSITION_STEMS = {
    "it": {"a": "a", "da": "da", "di": "de", "in": "ne", "su": "su"},
    "pt": {"a": "a", "de": "d", "em": "n", "por": "pel"},
}
_JOINED_ARTICLE_ENDINGS = {
    "it": {
        "il ": "l ",
        "lo ": "llo ",
        "la ": "lla ",
        "l’": "ll’",
        "l'": "ll’",
        "i ": "i ",
        "gli ": "gli ",
        "le ": "lle ",
    },
    "pt": {"o ": "o ", "a ": "a ", "os ": "os ", "as ": "as "},
}


def locale_of(lang: str) -> Locale:
    """Babel's locale for a language or, if Babel does not know it, for the first of its fallbacks that it knows."""
    return _first_known_locale(*preferences(lang))


@lru_cache(maxsize=64)
def _first_known_locale(*codes: str) -> Locale:
    from babel import Locale, UnknownLocaleError

    for code in (spelling for given in codes for spelling in (given, main_part(given))):
        try:
            # Use British English, which puts no comma before the last item of a list.
            return Locale.parse("en-GB" if code == "en" else code, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return Locale("en")


def in_figures(amount: float, lang: str, pattern: str = "#,##0.############") -> str:
    """Formats a number for a language. `pattern` is a Unicode (CLDR) number pattern."""
    return _format_number(amount, pattern, *preferences(lang))


@lru_cache(maxsize=1024)
def _format_number(amount: float, pattern: str, *codes: str) -> str:
    from babel.numbers import format_decimal

    return format_decimal(amount, pattern, _first_known_locale(*codes))


def in_money(amount: int, currency: str, lang: str) -> str:
    """Formats an amount of money. The currency comes last in every language, because it may be a word."""
    return f"{in_figures(amount, lang)}\u00a0{currency}".strip()


def joined(items: Sequence[str], word: str | None, lang: str) -> str:
    """Joins a list, with the language's "and" or "or" before the last item. If `word` is None, uses only commas."""
    if word is None or len(items) < 2:
        return ", ".join(items)
    from babel.lists import format_list

    return format_list(items, "or" if word == "or" else "standard", locale_of(lang))


def plural_form(forms: Sequence[str], count: float, lang: str) -> str:
    """Picks the form for `count`. Two forms are singular and plural. More follow the language's CLDR categories."""
    rule = locale_of(lang).plural_form
    if len(forms) == 2:
        return forms[rule(count) != "one" if "one" in rule.tags else count != 1]
    order = [name for name in _PLURAL_ORDER if name in rule.tags or name == "other"]
    return forms[min(order.index(rule(count)), len(forms) - 1)]


def is_plural(name: str, lang: str) -> bool:
    """Whether a name refers to several people, judging by a plural article or an "and" in it."""
    article = _FRENCH_ARTICLE.match(name) if main_part(lang) == "fr" else None
    own = _PLURAL_NAME_BY_LANGUAGE.get(main_part(lang))
    return bool((article and article[1].lower() == "les") or _PLURAL_NAME.match(name) or (own and own.match(name)))


def contracts(word: str, lang: str) -> bool:
    """Whether a word changes with the name that follows it, in this language."""
    return word.lower() in (
        ("à", "de", "que") if main_part(lang) == "fr" else _JOINED_PREPOSITION_STEMS.get(main_part(lang), ())
    )


def contracted(word: str, name: str, lang: str) -> str:
    """Puts a word that `contracts` before a name, as in "aux Marmottes", "alla banca" or "dos Lobos"."""
    code = main_part(lang)
    if code == "fr":
        return _join_french_preposition(word, name)
    for article, ending in _JOINED_ARTICLE_ENDINGS[code].items():
        if name.lower().startswith(article):
            # Portuguese writes "a" followed by "a" as one letter.
            both = (_JOINED_PREPOSITION_STEMS[code][word.lower()] + ending).replace("aa", "à")
            return (both.capitalize() if word.istitle() else both) + name[len(article) :]
    # Italian keeps two "a"s apart, as in "ad Anna".
    return f"{word}d {name}" if code == "it" and word.lower() == name[:1].lower() == "a" else f"{word} {name}"


def _join_french_preposition(word: str, name: str) -> str:
    """Puts "à", "de" or "que" before a name, contracted as in "aux Marmottes", or elided before a capital vowel."""
    article = _FRENCH_ARTICLE.match(name)
    if article and (both := _FRENCH_CONTRACTIONS.get(f"{word} {article[1]}".lower())):
        return f"{both.capitalize() if word.istitle() else both} {article[2]}"
    return f"{word[:-1]}’{name}" if word.endswith("e") and name.startswith(_VOWELS) else f"{word} {name}"
