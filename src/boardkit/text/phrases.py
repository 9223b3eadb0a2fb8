"""Texts in several languages, and sentences with blanks."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, TypeAlias

from boardkit.text.grammar import contracted, contracts, in_figures, is_plural, joined, plural_form
from boardkit.text.locales import Language, main_part, nearest, preferences, shipped

Text: TypeAlias = str | Mapping[str, str]
"""A string, or one string for each language."""

BLANK = re.compile(r"\{([^{}]+?)(?::(?:and|or))?\}")
"""Matches a placeholder: `{name}` or, for a list, `{names:and}` and `{names:or}`."""
FORMS = re.compile(r"\[(?:(\w+): ?)?([^\[\]|]*(?:\|[^\[\]|]*)+)\]")
"""Matches plural forms. `[card|cards]` agrees with the blank before it, and `[count: card|cards]` with `count`."""
# Matches a placeholder with any short word before it and "’s" after it, which may depend on its value.
_BLANK_IN_CONTEXT = re.compile(r"(?:\b([^\W\d_]{1,3}) )?\{([^{}]+?)(?::(and|or))?\}(’s\b)?")


class Sentence(dict[str, str]):
    """One of boardkit's own texts. `key` is used to look up its translations into other languages."""

    key = ""

    def has_blanks_of(self, translation: str) -> bool:
        """Whether a translation has the same `{blanks}` as this sentence, with none missing and none added."""
        own = [blanks_in(wording) for wording in self.values()]
        return set.intersection(*own) <= blanks_in(translation) <= set.union(*own)

    def translations(self, lang: str, wanted: str) -> dict[str, str]:
        """The sentence by language, including the pack's translations and boardkit's own for the language `wanted`."""
        added = {main_part(wanted): shipped(main_part(wanted)).get(self.key, "")}
        added |= lang.sentences.get(self.key, {}) if isinstance(lang, Language) else {}
        # Skip an outdated translation, whose blanks no longer match the sentence's.
        return self | {code: wording for code, wording in added.items() if wording and self.has_blanks_of(wording)}


def blanks_in(wording: str) -> set[str]:
    return {*BLANK.findall(wording), *(name for name, _ in FORMS.findall(wording) if name)}


def translate(text: Text, lang: str) -> str:
    """The text in `lang` or a variety of it, or else in English, or else in the first language that it has."""
    return _best_wording(text, lang)[0]


def _best_wording(text: Text, lang: str) -> tuple[str, str]:
    """The wording to show, and the language that it is in."""
    if isinstance(text, str):
        return text, lang
    if lang in text and not isinstance(lang, Language):
        return text[lang], lang
    for wanted in preferences(lang):
        known = text.translations(lang, wanted) if isinstance(text, Sentence) else text
        if found := nearest(wanted, known):
            return known[found], lang if found == lang else found
    return next(((wording, code) for code, wording in text.items()), ("", lang))


def wordings(text: Text) -> tuple[str, ...]:
    """The text in every language that it has."""
    return (text,) if isinstance(text, str) else tuple(text.values())


@dataclass(frozen=True, slots=True)
class Figure:
    """A number to be formatted later, once the language is known. `pattern` is a Unicode (CLDR) number pattern."""

    value: float
    pattern: str = "#,##0.############"


class Phrase:
    """A sentence whose language is chosen later. A value may be a text, a phrase, or a list of them."""

    __slots__ = ("template", "values")

    def __init__(self, template: Text, /, **values: object) -> None:
        self.template = template
        self.values: dict[str, Any] = values

    def render(self, lang: str = "en") -> str:
        # `str.format` is avoided, because it would let a pack's text read the attributes of Python objects.
        template, written_in = _best_wording(self.template, lang)
        if "|" in template:
            template = FORMS.sub(lambda forms: self._choose_plural_form(forms, written_in), template)
        return _BLANK_IN_CONTEXT.sub(lambda slot: self._fill_blank(slot, lang, written_in), template)

    def _choose_plural_form(self, forms: re.Match[str], lang: str) -> str:
        before, after = BLANK.findall(forms.string, 0, forms.start()), BLANK.findall(forms.string, forms.start())
        subject = forms[1] or next(iter(before[-1:] + after), None)
        if subject not in self.values:
            return forms[0]
        return plural_form(forms[2].split("|"), _plural_count(self.values[subject], lang), lang)

    def _fill_blank(self, slot: re.Match[str], lang: str, written_in: str) -> str:
        lead, name, conjunction, possessive = slot.groups()
        if name not in self.values:
            return slot[0]
        value = self.values[name]
        items = [render(item, lang) for item in (value if isinstance(value, list | tuple) else [value])] or [""]
        if possessive and items[-1].endswith("s") and is_plural(items[-1], written_in):
            possessive = "’"
        if lead and contracts(lead, written_in):
            others = [contracted(lead.lower(), item, written_in) for item in items[1:]]
            # Repeat the preposition only if a name is plural: "aux Marmottes et aux Salers", but "à Ana et Bo".
            repeated = conjunction and any(is_plural(item, written_in) for item in items)
            items = [contracted(lead, items[0], written_in), *(others if repeated else items[1:])]
        elif lead:
            items[0] = f"{lead} {items[0]}"
        return joined(items, conjunction, written_in) + (possessive or "")

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Phrase({self.render()!r})"


def _plural_count(value: object, lang: str) -> float:
    """The count that decides a plural form: a number itself, a list's length, or 2 for a plural name."""
    if isinstance(value, Figure | int | float):
        return value.value if isinstance(value, Figure) else value
    if isinstance(value, list | tuple):
        return _plural_count(value[0], lang) if len(value) == 1 and not isinstance(value[0], int) else len(value)
    words = render(value, lang)
    # The value may be a number that is already formatted, perhaps with a unit after it.
    if number := re.fullmatch(r"[-−]?(\d[\d,.’\u202f\xa0]{0,30}?)(?:\xa0\D+)?", words):
        return int(re.sub(r"\D", "", number[1]))
    return 2 if is_plural(words, lang) else 1


def render(value: object, lang: str) -> str:
    """Converts a phrase, a text, a list or a number to a string in the given language."""
    if isinstance(value, Phrase):
        return value.render(lang)
    if isinstance(value, Figure):
        return in_figures(value.value, lang, value.pattern)
    if isinstance(value, list | tuple):
        return ", ".join(render(item, lang) for item in value)
    if isinstance(value, Mapping):
        return str(translate(value, lang))
    return str(value)


def did_you_mean(word: object, known: Iterable[str]) -> Phrase:
    """A suggestion to append to a message, with its leading space; empty when nothing is close."""
    by_lower_case = {name.lower(): name for name in known}
    typed, names = str(word).lower()[:100], sorted(by_lower_case)
    if len(names) > 300:
        # Comparing is slow, so among many names only those that start or end like the word are tried.
        place = bisect(names, typed)
        names = names[max(0, place - 15) : place + 15] + [name for name in names if name.endswith(typed[-4:])][:15]
    # Try zero-padding first, so that `riom_1` suggests `riom_01` and not `riom_21`.
    padded = [re.sub(r"(?<!\d)(?=\d+$)", zeros, typed) for zeros in ("0", "00") if typed[-1:].isdecimal()]
    close = [name for name in padded if name in by_lower_case] or get_close_matches(typed, names, n=1)
    if not close:
        return Phrase("")
    template = {"en": " Did you mean “{name}”?", "fr": " Vouliez-vous dire « {name} » ?"}
    return Phrase(template, name=by_lower_case[close[0]])
