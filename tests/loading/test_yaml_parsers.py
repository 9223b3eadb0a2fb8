import random
from pathlib import Path

import pytest
import yaml

import boardkit
from boardkit.loading.yaml import reader as yaml_reader
from boardkit.loading.yaml.parsers import PythonParser

pytestmark = pytest.mark.skipif(not yaml.__with_libyaml__, reason="there is only one parser to compare")

LINES = [
    "name: {fr: Qui est là ?, en: Who}",
    "list: [a b, 'c', \"d\", {e: f}]",
    "text: Il est 12:30 # note",
    "long: >-\n  one\n  two",
    "kept: |\n  one\n\n  two",
    "deck:\n  - pay: 20\n  - first\n    second",
    'said: "a\\u00e9"',
    "same: &one !!str a\nagain: *one",
]
SIGNS = [*"?\t:,#'\"-[]{}|>\n é", "\\ud83d", "\\U00110000", " ? ", ": ", "\xa0", "\t#", "\n\t", "\n  \t"]


def events(text, parser):
    try:
        found = [
            (type(event), *(getattr(event, name, None) for name in ("value", "anchor", "tag")))
            for event in yaml.parse(text, parser)
        ]
    except yaml.YAMLError:
        return None
    # Loading refuses any other tag.
    return found if all(tag in (None, "tag:yaml.org,2002:str") for *_, tag in found) else None


@pytest.mark.parametrize("count", [1500, pytest.param(60_000, marks=pytest.mark.slow)])
def test_both_parsers_read_or_refuse_the_same_texts(count):
    rng, unlike = random.Random(count), []
    for _ in range(count):
        text = "\n".join(rng.sample(LINES, 2)) + "\n"
        for _ in range(rng.randint(1, 2)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(SIGNS) + text[at:]
        if events(text, PythonParser) != events(text, yaml.CBaseLoader):
            unlike.append(text)
    assert unlike == []


def test_a_pack_loads_alike_without_libyaml(monkeypatch):
    folder = Path(__file__).parents[2] / "packs" / "wine_cellar"
    usual = boardkit.load_pack(folder).data
    monkeypatch.setattr(yaml_reader, "PARSER", PythonParser)
    assert boardkit.load_pack(folder).data == usual
