"""Language codes, what a language falls back on, and the translations that come with boardkit, one file each."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files

import yaml

LANGUAGES = ("en", "fr", "de", "es", "it", "pt")
"""The interface's languages. Each catalogue holds English and French, and each other language has its own file."""

CODE = re.compile("[a-z]{2,3}(?:-[A-Za-z0-9]{2,8}){0,3}")
"""Matches a language code, such as `fr`, `gsw`, `pt-BR` or `sr-Latn`."""

INTERFACE = "interface."
"""The prefix of the keys, in a pack's `messages`, that hold its translations of the interface."""


class Language(str):
    """A language code that also carries a pack's fallbacks and translations. It can be used as a plain string."""

    fallbacks: tuple[str, ...] = ()
    """The languages to try, in order, when a text is missing in this one."""
    sentences: Mapping[str, Mapping[str, str]] = {}
    """The pack's own translations of the interface, by key and then by language."""


def pack_languages(codes: Sequence[str], messages: Mapping[str, object]) -> tuple[str, ...]:
    """A pack's languages. Each falls back on those listed after it, then on English if listed, then on the rest."""
    sentences = {
        key.removeprefix(INTERFACE): text
        for key, text in messages.items()
        if key.startswith(INTERFACE) and isinstance(text, Mapping)
    }

    def language(at: int, code: str) -> str:
        if code in LANGUAGES[:2] and not any(code in text for text in sentences.values()):
            return code
        rich = Language(code)
        rich.fallbacks = (*codes[at + 1 :], *sorted(codes[:at], key=lambda other: other != "en"))
        rich.sentences = sentences
        return rich

    return tuple(language(at, code) for at, code in enumerate(codes))


def as_in_pack(lang: str, languages: Sequence[str]) -> str:
    """The pack's own `Language` object for a code, or the plain code if the pack lacks that language."""
    return languages[languages.index(lang)] if lang in languages else lang


def default_language(system: str, languages: Sequence[str]) -> str:
    """The system's language if the pack has it or is mainly in English or French, and otherwise the pack's first."""
    return nearest(system, languages) or (system if languages[0] in LANGUAGES[:2] else languages[0])


def main_part(code: str) -> str:
    """The language without its region: `pt` for `pt-BR`."""
    return code.partition("-")[0]


def normal_code(typed: str) -> str | None:
    """Normalises a language code, such as `PT_br` to `pt-BR`. Returns None if it is not a language code."""
    first, *rest = typed.strip().lower().replace("_", "-").split("-")
    code = "-".join([first, *({2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest)])
    return code if CODE.fullmatch(code) else None


def preferences(lang: str) -> tuple[str, ...]:
    """The languages to look in, the best first."""
    return (lang, *lang.fallbacks, "en") if isinstance(lang, Language) else (lang, "en")


def nearest(lang: str, known: Iterable[str]) -> str | None:
    """The best match for `lang` in `known`: itself, or the same language with no region, or with another region."""
    main = main_part(lang)
    related = (code for code in known if main_part(code) == main)
    return min(related, key=lambda code: (code != lang, code != main), default=None)


def read_messages(name: str) -> dict[str, object]:
    source = files("boardkit.text").joinpath(f"messages/{name}.yaml").read_text(encoding="utf-8")
    if source.startswith("{"):  # A published page stores these files as JSON, which it parses faster.
        return dict(json.loads(source))
    return dict(yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


@cache
def shipped(lang: str) -> Mapping[str, str]:
    """The translations that come with boardkit for a language other than English and French, by key."""
    if lang not in LANGUAGES[2:]:
        return {}
    return {key: str(sentence) for key, sentence in read_messages(lang).items()}
