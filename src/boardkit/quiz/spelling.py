"""Decides whether typed words are a given name, allowing for typos and for spelling by sound."""

from __future__ import annotations

import gzip
import json
import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from importlib.resources import files

from boardkit.quiz.number_words import in_figures, roman
from boardkit.quiz.phrasing import ALTERNATIVES, ARTICLES_BY_LANGUAGE, NEGATIONS
from boardkit.quiz.words import Tokens, bare, run_together, split, without_articles
from boardkit.text.locales import main_part

_PLURAL_ENDINGS = {"": "s", "u": "ux", "al": "aux", "y": "ies", "o": "oes", "h": "hes", "x": "xes"}
_PLURAL_ENDINGS |= {"f": "ves", "fe": "ves", "ss": "sses", "us": "uses"}
_BRITISH_TO_AMERICAN = (
    (r"(?<=...)our", "or"),
    (r"(?<=..[tb])re(?=s?$)", "er"),
    (r"(?<=...)is(?=e|ation)", "iz"),
    (r"(?<=.)ae(?=..)", "e"),
    (r"^grey", "gray"),
    (r"^sulph", "sulf"),
    (r"^aluminium", "aluminum"),
)
_MIN_LENGTH_BY_SOUND, _MIN_LENGTH_ONE_TYPO, _MIN_LENGTH_TWO_TYPOS = 3, 5, 9
_SOUNDS_THE_SAME = 2

# These word lists are consulted whatever the pack's languages. Each one takes time to read, and forgives fewer slips.
_ALWAYS_CONSULTED = ("en", "fr", "de", "es")

# pyspellchecker's word lists give this frequency to words that hardly ever occur.
_RARE_WORD_COUNT = 50

# Phonetic rules, written `pattern>sound` and applied in order. Capitals and digits stand for sounds.
_NASAL = "(?![aeiouyEUnm])"
_SOUND_RULES = {
    "fr": rf"""
        ph>f  ch(?=[rln]|eo|ae)>k  s?[cs]h>S  h>  sc(?=[eiyE])>ss  c(?=[eiyE])>ss  ge(?=[ao])>j  g(?=[eiyE])>j
        gu(?=[eiyE])>g  c?qu?|ck?>k  (?<=[a-z])ti(?=on|el)>ssi  (?<=[aeiouyE])s(?=[aeiouyE])>z  (?<=..)[sx]$>  x|gz>ks
        gn>ni  w>v  y>i  e?au>o  o?eu>e  ou>U  oi>Ua  (?<=[aeU])ill?(?=e?$)|(?<=[aeU])ill>i  ill(?=[aeoE])>i
        [ae]?i(?:n|m(?=[bp])){_NASAL}>1  un{_NASAL}>1  [ae](?:n|m(?=[bp])){_NASAL}>2  o(?:n|m(?=[bp])){_NASAL}>3
        [ae]i>E  (?<=..)e[rzt]$>E  (?<=..)[tdp]$>  (?<=[123])[kg]$>  (?<=..)e$>  E>e  (.)\1+>\1
    """,
    "en": r"""
        ^[kgp]n>n  ^wr>r  ^ps>s  ^wh>w  ^x>z  mb$>m  mn$>m  ph>f  [ts]i(?=on|an)>S  t?ure$>er  ch(?=[rl]|ae|eo)>k
        t?ch>C  sh>S  th>T  igh>i  gh(?=t|$)>  (?<=.)h>  dg>j  g(?=[eiy])>j  s?c(?=[eiy])>s  qu>kw  ck?|q>k  x>ks  z>s
        (?<=[^aeiou])le$>el  (?<=...)e(?=s?$)>  e[ea]|ie|ey$>e  a[iy]>a  oa|ow$|a[uw]>o  oo|ou|ew|ue>u  (?<=.)y>i
        [eiu]r>er  (.)\1+>\1  ([aeiou][^aeiou]+)[aeiou]+>\1*  (\*[^aeiou*]+)[aeiou]+>\1*
        (\*[^aeiou*]+)[aeiou]+>\1*  (\*[^aeiou*]+)[aeiou]+>\1*
    """,
}
_FRENCH_ACCENT_SOUNDS = str.maketrans({"ç": "ss"} | dict.fromkeys("éèêë", "E"))

SOUNDED = tuple(_SOUND_RULES)


class Likeness(IntEnum):
    OTHER = 0
    TYPO = 1
    SAME = 2


@lru_cache(maxsize=4096)
def _comparable_forms(words: Tokens) -> frozenset[str]:
    # One form keeps the articles, to match a name typed without spaces, such as "riodejaneiro".
    versions = (words, without_articles(words), without_articles(in_figures(words)))
    return frozenset(map(run_together, versions)) - {""}


class Lexicon:
    """The proper names in a pack, and its languages. One of these names is never accepted as a typo of another."""

    def __init__(self, names: Iterable[str] = (), languages: Iterable[str] = ()) -> None:
        self._names = names
        self._pack_languages = tuple(map(main_part, languages))
        self._languages = tuple(dict.fromkeys((*self._pack_languages, *_ALWAYS_CONSULTED)))

    @cached_property
    def _normalised_names(self) -> frozenset[str]:
        return frozenset(run_together(without_articles(split(name))) for name in self._names)

    def knows(self, typed: Tokens) -> bool:
        return run_together(without_articles(typed)) in self._normalised_names

    def is_article(self, word: str, lang: str | None) -> bool:
        """Whether a word is an article of `lang` or, if that is None, of one of the pack's languages."""
        languages = (main_part(lang),) if lang else self._pack_languages
        return any(word in ARTICLES_BY_LANGUAGE.get(one, ()) for one in languages)

    def likeness(self, typed: Tokens, name: Tokens, lang: str | None, *, forgiving: bool = True) -> Likeness:
        """How closely typed words match a name. `lang` is the name's language, or None if that is not known."""
        if _comparable_forms(typed) & _comparable_forms(name):
            return Likeness.SAME
        if not forgiving:
            return Likeness.OTHER
        one, other = without_articles(in_figures(typed)), without_articles(in_figures(name))
        if len(one) == len(other) and all(map(_is_same_word, one, other)):
            return Likeness.TYPO
        if self.knows(typed):
            return Likeness.OTHER
        if len(one) == len(other):
            pairs = [pair for pair in zip(one, other, strict=True) if not _is_same_word(*pair)]
            if all(self._is_misspelt(*pair, lang, alone=len(other) == 1) for pair in pairs):
                return Likeness.TYPO
        # The player may have split the words differently, as in "archéo logue" or "clédevoute".
        is_recut = min(len(typed), len(name)) == 1 != max(len(typed), len(name))
        is_only_letters = all(map(str.isalpha, typed + name))
        if is_recut and len(name[-1]) > 1 and is_only_letters and (NEGATIONS | ALTERNATIVES).isdisjoint(typed):
            for whole in {"".join(name), "".join(without_articles(name))}:
                if self._is_misspelt("".join(typed), whole, lang, alone=True, slips=len(typed) == 1):
                    return Likeness.TYPO
        return Likeness.OTHER

    def _is_misspelt(self, typed: str, word: str, lang: str | None, *, alone: bool, slips: bool = True) -> bool:
        """Whether `typed` sounds like `word` or is a typo of it, and is not itself a different real word."""
        if not (typed.isalpha() and word.isalpha()) or word == word.upper() or roman(word):
            return False  # Numbers, symbols and caseless scripts must match exactly.
        if len(word) < _MIN_LENGTH_BY_SOUND or abs(len(typed) - len(word)) > 2 + len(word) // 3:
            return False
        languages = (main_part(lang),) if lang else self._languages
        closeness = {one: _spelling_closeness(typed, word, one) for one in languages}
        if not any(closeness.values()):
            return False
        # Find the languages that have this word. If none does it is a proper name, and every language is checked.
        own = [one for one in {*languages, *self._languages} if is_word(word, one)]
        if heard_in := [one for one in languages if closeness[one] == _SOUNDS_THE_SAME]:
            # Inside a longer name, as in "sain nectaire", a homophone is accepted even if it is a real word.
            return not alone or not any(is_word(typed, one, common=one in heard_in) for one in own or heard_in)
        # The word lists lack many feminine and plural forms, so also look the word up without a final "s" or "e".
        forms = {typed, typed.removesuffix("s"), *([typed[:-1]] if typed.endswith("e") else [])} - {word}
        return slips and not any(is_word(form, one) for form in forms for one in own or self._languages)


def _spelling_closeness(typed: str, word: str, lang: str) -> int:
    """Returns 2 if the words sound the same, 1 if they differ by a typo or two, and otherwise 0."""
    from rapidfuzz.distance import OSA

    one, other = bare(typed), bare(word)
    heard, said = (sound(typed, lang), sound(word, lang)) if lang in SOUNDED else (one, other)
    if heard == said or (lang in SOUNDED and sound(one, lang) == sound(other, lang)):
        return _SOUNDS_THE_SAME
    slips = OSA.distance(one, other)
    if one[0] != other[0] and heard[:1] != said[:1]:
        return int(slips == 1 and len(other) >= _MIN_LENGTH_TWO_TYPOS - 1)
    if len(other) < _MIN_LENGTH_ONE_TYPO:
        return int(slips == 1 and len(other) > _MIN_LENGTH_BY_SOUND and set(one) == set(other))
    by_sound = len(said) >= _MIN_LENGTH_ONE_TYPO and len(other) > _MIN_LENGTH_ONE_TYPO
    return int(slips <= 1 + (len(other) >= _MIN_LENGTH_TWO_TYPOS) or (by_sound and OSA.distance(heard, said) <= 1))


@lru_cache(maxsize=4096)
def _american_spelling(word: str) -> str:
    for british, american in _BRITISH_TO_AMERICAN:
        word = re.sub(british, american, word)
    return word


def _is_same_word(typed: str, word: str) -> bool:
    """Whether two words differ only by accents, a plural ending, or British and American spelling."""
    one, other = sorted((bare(typed), bare(word)), key=len)
    if one == other or len(one) < _MIN_LENGTH_BY_SOUND or one[0] != other[0] or not one.isalpha():
        return run_together([one]) == run_together([other])
    if one.endswith("s") and other == f"{one}s":
        return False
    plurals = (one.removesuffix(single) + plural for single, plural in _PLURAL_ENDINGS.items() if one.endswith(single))
    return other in plurals or _american_spelling(one) == _american_spelling(other)


@cache
def _dictionary(lang: str) -> tuple[str, str]:
    """A language's common words and its rare words, each as one string, which takes a tenth of a set's memory."""
    file = files("spellchecker") / "resources" / f"{lang}.json.gz"
    if not lang.isalpha() or not file.is_file():
        return "", ""
    counts: dict[str, int] = json.loads(gzip.decompress(file.read_bytes()))

    def lines(common: bool) -> str:
        listed = "\n".join(word for word, count in counts.items() if (count > _RARE_WORD_COUNT) == common)
        return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", f"\n{listed}\n")).replace("œ", "oe")

    return lines(True), lines(False)


@lru_cache(maxsize=4096)
def is_word(word: str, lang: str, *, common: bool = False) -> bool:
    """Whether `word` is in the language's dictionary, ignoring accents."""
    return any(f"\n{bare(word)}\n" in listed for listed in _dictionary(lang)[: 1 if common else 2])


@cache
def _compiled_sound_rules(lang: str) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(rule.rpartition(">")[0]), rule.rpartition(">")[2]) for rule in _SOUND_RULES[lang].split()]


@lru_cache(maxsize=4096)
def sound(word: str, lang: str) -> str:
    word = bare(word.translate(_FRENCH_ACCENT_SOUNDS) if lang == "fr" else word)
    for pattern, said in _compiled_sound_rules(lang):
        word = pattern.sub(said, word)
    return word
