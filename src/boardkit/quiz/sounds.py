"""Roughly how a French or an English word sounds, so that two spellings of it can be compared."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from boardkit.quiz.words import bare

# Each rule is `pattern>sound`, and they apply in order. Capitals and digits stand for finished sounds.
_NASAL = "(?![aeiouyEUnm])"
_RULES = {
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
_FRENCH_MARKS = str.maketrans({"ç": "ss"} | dict.fromkeys("éèêë", "E"))

SOUNDED = tuple(_RULES)


@cache
def _rules(lang: str) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(rule.rpartition(">")[0]), rule.rpartition(">")[2]) for rule in _RULES[lang].split()]


@lru_cache(maxsize=4096)
def sound(word: str, lang: str) -> str:
    word = bare(word.translate(_FRENCH_MARKS) if lang == "fr" else word)
    for pattern, said in _rules(lang):
        word = pattern.sub(said, word)
    return word
