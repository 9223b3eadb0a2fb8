"""The sentences of the server and, under `page.`, those of the page."""

from boardkit.text import LANGUAGES, Catalog, translate

MESSAGES = Catalog("boardkit.web")


def page_words() -> dict[str, object]:
    """The page's sentences, in every language."""
    return {
        key.removeprefix("page."): {lang: translate(text, lang) for lang in LANGUAGES}
        for key, text in MESSAGES.texts.items()
        if key.startswith("page.")
    }
