"""boardkit's own sentences. Each catalogue is the file of that name in `messages/`.

A catalogue's name starts the keys of its sentences in packs' translation sheets, so it must never change.
"""

from collections.abc import Mapping
from functools import cached_property

from boardkit.text.locales import read_messages
from boardkit.text.phrases import Phrase, Sentence, Text


class Catalog:
    """The sentences of one file in `messages/`, read on first use. Call it with a key to get a `Phrase`."""

    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def texts(self) -> Mapping[str, Text]:
        texts: dict[str, Text] = {}
        for key, text in read_messages(self.name).items():
            if isinstance(text, dict):
                texts[key] = sentence = Sentence(text)
                sentence.key = f"{self.name}.{key}"
            else:
                texts[key] = str(text)
        return texts

    def __call__(self, key: str, /, **values: object) -> Phrase:
        return Phrase(self.texts[key], **values)


ADAPTERS = Catalog("adapters")
ADVICE = Catalog("advice")
ANALYSIS = Catalog("analysis")
AUTHORING = Catalog("authoring")
BOTS = Catalog("bots")
CLI = Catalog("cli")
ENGINE = Catalog("engine")
GEOGRAPHY = Catalog("geography")
HOST = Catalog("host")
LANGUAGE = Catalog("language")
LOADING = Catalog("loading")
PROOFREADING = Catalog("proofreading")
PUBLISHING = Catalog("publishing")
RENDER = Catalog("render")
SAVES = Catalog("saves")
STUDIO = Catalog("studio")
TERMINAL = Catalog("terminal")
TESTING = Catalog("testing")
VOCABULARY = Catalog("vocabulary")
WEB = Catalog("web")
WORDING = Catalog("wording")
