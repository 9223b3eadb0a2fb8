"""No message that the studio can show has a key of YAML, an id, a command, or a word of the other language."""

import re

import pytest

from boardkit.apps.studio.wording import for_teachers
from boardkit.text import catalogs
from boardkit.text.catalogs import ADVICE, STUDIO, Catalog
from boardkit.text.phrases import BLANK

CATALOGS = {one.name: one for one in vars(catalogs).values() if isinstance(one, Catalog)}
FOR_PROGRAMMERS = re.compile(
    r"`|\w_\w|\s--\w|\bboardkit (?!studio$)[a-z]|\bYAML\b|\.yaml\b|[“«]\s?[a-z]+:|\b[a-z]+: (true|false)"
)
OTHER_LANGUAGE = {
    "en": re.compile(r"\b(les|une|est|pas|avec|vous|cette)\b"),
    "fr": re.compile(r"\b(the|and|with|this|you|true|false|deck|square|card)\b"),
}
# The page never shows these: the first is for the terminal, and the second heads the downloaded `pack.yaml`.
NOT_SHOWN = ("studio.port", "studio.heading")


def every_sentence():
    """The studio's own sentences, and what it makes of each message of any other part of boardkit."""
    for catalog in CATALOGS.values():
        for key, text in catalog.texts.items():
            if isinstance(text, dict) and not key.startswith("inherited") and text.key not in NOT_SHOWN:
                yield f"{catalog.name}.{key}", for_teachers(catalog(key)).template
    analysis = catalogs.ANALYSIS.texts
    yield from ((key, analysis[key]) for key in analysis if key.startswith(("verdict.", "setting.", "change.")))


@pytest.mark.parametrize("lang", OTHER_LANGUAGE)
def test_every_message_is_in_a_teachers_words(lang):
    sentences = {key: BLANK.sub("…", text[lang]) for key, text in every_sentence()}
    assert len(sentences) > len(STUDIO.texts) + len(ADVICE.texts)
    faulty = {
        key: one for key, one in sentences.items() if FOR_PROGRAMMERS.search(one) or OTHER_LANGUAGE[lang].search(one)
    }
    assert faulty == {}


def test_advice_rewords_messages_that_exist_and_uses_only_their_blanks():
    for key, advice in ADVICE.texts.items():
        name, _, own_key = key.partition(".")
        if name in CATALOGS:
            original = CATALOGS[name].texts[own_key]
            assert {*BLANK.findall(advice["en"] + advice["fr"])} <= {*BLANK.findall(original["en"])}, key


def test_an_id_gives_way_to_its_name():
    message = catalogs.LOADING("no_road_to", squares=["town_2"])
    draft = {"board": {"squares": [{"id": "town_2", "name": "Salers"}]}}
    assert for_teachers(message, draft).render("en") == "No road leads from the start to: Salers."
