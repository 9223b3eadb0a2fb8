"""Language codes, what a language falls back on, and the translations that come with boardkit, one file each."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files

import yaml

LANGUAGES = ("en", "fr", "de", "es")
"""The interface's languages. Each catalogue holds English and French, and each other language has its own file."""

CODE = re.compile("[a-z]{2,3}(?:-[A-Za-z0-9]{2,8}){0,3}")
"""`fr`, `gsw`, `pt-BR`, `sr-Latn`."""

INTERFACE = "interface."
"""Starts the keys of the `messages` in which a loaded pack keeps its translations of the interface."""


class Language(str):
    """A language's code, carrying what one pack adds to it. It goes wherever a plain code does."""

    fallbacks: tuple[str, ...] = ()
    """The languages to try next."""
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
    """A code with what the pack adds to it, if it is among the pack's languages."""
    return languages[languages.index(lang)] if lang in languages else lang


def default_language(system: str, languages: Sequence[str]) -> str:
    """When nobody has chosen: the system's if the pack has it, or if the pack is in English or French; or its first."""
    return nearest(system, languages) or (system if languages[0] in LANGUAGES[:2] else languages[0])


def main_part(code: str) -> str:
    """`pt` of `pt-BR`."""
    return code.partition("-")[0]


def normal_code(typed: str) -> str | None:
    """`pt-BR` for `PT_br`; None for what is no language's code."""
    first, *rest = typed.strip().lower().replace("_", "-").split("-")
    code = "-".join([first, *({2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest)])
    return code if CODE.fullmatch(code) else None


def preferences(lang: str) -> tuple[str, ...]:
    """The languages to look in, the best first."""
    return (lang, *lang.fallbacks, "en") if isinstance(lang, Language) else (lang, "en")


def nearest(lang: str, known: Iterable[str]) -> str | None:
    """That language among those known, or else the same one with no region, or with another."""
    main = main_part(lang)
    related = (code for code in known if main_part(code) == main)
    return min(related, key=lambda code: (code != lang, code != main), default=None)


def read_messages(name: str) -> dict[str, object]:
    source = files("boardkit.text").joinpath(f"messages/{name}.yaml").read_text(encoding="utf-8")
    if source.startswith("{"):  # As a published page has them, since it reads YAML slowly.
        return dict(json.loads(source))
    return dict(yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


@cache
def shipped(lang: str) -> Mapping[str, str]:
    """The sentences of the file for a language, by key."""
    if lang not in LANGUAGES[2:]:
        return {}
    return {key: str(sentence) for key, sentence in read_messages(lang).items()}
