"""The sentences of the server and, under `page.`, those of the page."""

from boardkit import BoardkitError
from boardkit.text import LANGUAGES, Catalog, Text, translate

MESSAGES = Catalog("boardkit.web")


def in_every_language(error: BoardkitError) -> Text:
    return {lang: error.text(lang) for lang in LANGUAGES}


def page_words() -> dict[str, object]:
    """The page's sentences, in every language."""
    return {
        key.removeprefix("page."): {lang: translate(text, lang) for lang in LANGUAGES}
        for key, text in MESSAGES.texts.items()
        if key.startswith("page.")
    }
