"""The server's message catalogue. The keys that start with `page.` are sent to the page."""

from boardkit import BoardkitError
from boardkit.text import LANGUAGES, Catalog, Sentence, Text, catalogs, translate
from boardkit.text.grammar import locale_of
from boardkit.text.locales import main_part

MESSAGES = catalogs.WEB


def in_every_language(error: BoardkitError) -> Text:
    return {lang: error.text(lang) for lang in LANGUAGES}


def language_name(lang: str) -> str:
    """A language's name in that language: from its translation if it has one, or else from Babel, or else its code."""
    own = MESSAGES.texts["page.language_name"]
    if isinstance(own, Sentence) and (given := own.translations(lang, lang).get(lang)):
        return given
    locale = locale_of(lang)
    name = locale.get_display_name() if locale.language == main_part(lang) else None
    return name[0].upper() + name[1:] if name else lang


def words_in(lang: str) -> dict[str, str]:
    texts = MESSAGES.texts.items()
    return {key.removeprefix("page."): translate(text, lang) for key, text in texts if key.startswith("page.")}


def page_words(catalog: Catalog) -> dict[str, dict[str, str]]:
    """The messages of a catalogue whose keys start with `page.`, in every built-in language."""
    texts = {key.removeprefix("page."): text for key, text in catalog.texts.items() if key.startswith("page.")}
    return {key: {lang: translate(text, lang) for lang in LANGUAGES} for key, text in texts.items()}
