"""The languages in which a table can show a pack."""

from __future__ import annotations

from boardkit import Pack
from boardkit.text import LANGUAGES
from boardkit.text.locales import nearest


def added_languages(pack: Pack) -> list[str]:
    """The languages that `load_for_table` brought in. They have the pack's rules, but not all its cards."""
    rule_book = pack.rules.box.rule_book
    written = () if isinstance(rule_book, str) else rule_book
    return [lang for lang in LANGUAGES[2:] if lang in written and not nearest(lang, pack.languages)]


def known_languages(pack: Pack | None) -> list[str]:
    """The languages that may be asked for: first the pack's, and then boardkit's built-in ones."""
    return list(dict.fromkeys([*(pack.languages if pack else ()), *LANGUAGES]))


def offered_languages(pack: Pack | None) -> list[str]:
    """The languages that both the interface and the pack can speak, so that a screen never mixes two."""
    return list(LANGUAGES) if pack is None else [*pack.languages, *added_languages(pack)]
