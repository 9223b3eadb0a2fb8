"""YAML is read as its author meant it."""

import json
from importlib.resources import files
from pathlib import Path

import pytest
import yaml

import boardkit
from boardkit.errors import PackError
from boardkit.loading import check_pack, export_json, load_pack, load_resolved
from boardkit.loading.yaml import reader as yaml_reader
from boardkit.loading.yaml import recordings
from boardkit.loading.yaml.parsers import PythonParser
from support.pack_files import MAP, PNG, RACE, cards_of, squares_of, write_pack


@pytest.fixture
def load(tmp_path):
    return lambda text: load_pack(write_pack(tmp_path, "turn: win\n" + text)).data


@pytest.mark.parametrize("words", ["no", "on", "null", "~", "true", "012", "1.10", "1:30", "2024-13-01", "0x1F", "1e3"])
def test_a_text_stays_as_typed(load, words):
    assert load(f"name: {words}\ndescription: {{fr: x, no: {words}}}\n")["name"] == words
    data = load(f"decks:\n  d:\n    cards:\n      - challenge: {{kind: text, prompt: Q, answer: {words}}}\n")
    assert data["decks"]["d"]["cards"][0]["challenge"]["answer"] == words


@pytest.mark.parametrize(
    ("written", "section", "meant"),
    [
        ("hourglass: 012", "hourglass", 12),
        ("hourglass: 90  # seconds", "hourglass", 90),
        ("hourglass\xa0: 90", "hourglass", 90),
        ("name: Jeu  # the title", "name", "Jeu"),
        ("name: C# et n°#1", "name", "C# et n°#1"),
        ("colour: #ff0000", "colour", "#ff0000"),
        ("money: {start: 1 500 €}", "money", {"start": 1500}),
        ("stores:\n  on:\n  no:", "stores", {"on": {}, "no": {}}),
        ("languages: fr", "languages", ["fr"]),
        ("constants: {a: non, b: 'no', c: 08, d: nord}", "constants", {"a": False, "b": "no", "c": 8, "d": "nord"}),
        (
            "options: {o: {default: no, choices: {yes: Oui, no: Non}}}",
            "options",
            {"o": {"default": "no", "choices": {"yes": "Oui", "no": "Non"}}},
        ),
        ("setup: skip_turn", "setup", ["skip_turn"]),
        ("setup:\n  - skip_turn:\n  - extra_turn: null", "setup", ["skip_turn", "extra_turn"]),
        ("setup: {skip_turn: 02}", "setup", [{"skip_turn": 2}]),
        ("setup: {if: 1 < 2, then: win}", "setup", [{"if": "1 < 2", "then": ["win"]}]),
        ("setup: {say: no}", "setup", [{"say": "no"}]),
    ],
)
def test_a_value_takes_the_type_of_its_place(load, written, section, meant):
    assert load(written + "\n")[section] == meant


def test_squares_are_numbered_however_they_are_padded(tmp_path):
    pack = load_pack(write_pack(tmp_path, "turn: win\nboard: {squares: {012: {to: 03}}}"))
    assert pack.data["board"]["length"] == 12
    assert list(squares_of(pack)) == [str(number) for number in range(13)]
    assert squares_of(pack)["12"] == {"id": "12", "kind": "plain", "to": "3"}


def test_a_decimal_comma_is_read_where_only_one_meaning_fits(tmp_path):
    text = MAP.replace("    a: {}", "    a:\n      lat: 45,772\n      lon: 3,08")
    square = squares_of(load_pack(write_pack(tmp_path, text)))["a"]
    assert (square["lat"], square["lon"]) == (45.772, 3.08)


def test_anchors_and_merge_keys(load):
    data = load(
        "regions:\n"
        "  a: &a {name: A, colour: '#111'}\n"
        "  b: &b {colour: '#222'}\n"
        "  c: {name: C, <<: *a}\n"
        "  d: {<<: [*b, *a]}\n"
        "  e: *a\n"
    )["regions"]
    assert data["c"] == {"name": "C", "colour": "#111"}
    assert data["d"] == {"name": "A", "colour": "#222"}
    assert data["e"] == data["a"] and data["e"] is not data["a"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, newline):
    text = "turn: win\nname: L’œuf à 2 € de l’été\n".replace("\n", newline)
    assert load_pack(write_pack(tmp_path, text.encode(encoding))).name == "L’œuf à 2 € de l’été"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("turn: win\nname: Défi de l'été\n".encode("mac_roman"), "Macintosh"),
        ("turn: win\nname: Défi de l'été\n".encode("cp850"), "MS-DOS"),
        ("credits: Défi\n".encode() + "name: Défi\n".encode("cp1252"), "same encoding"),
    ],
)
def test_an_encoding_that_would_be_misread_is_refused_with_its_line(tmp_path, content, words):
    [fault] = check_pack(write_pack(tmp_path, content))
    assert words in fault.text()
    assert (fault.line, fault.column) == (2, 8)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["é", "«½»", "°±×÷", "ÉÉÉÉ", "5 €", "à²×ß"])
def test_a_short_text_full_of_symbols_is_not_misread(tmp_path, encoding, name):
    assert load_pack(write_pack(tmp_path, f"turn: win\nname: {name}".encode(encoding))).name == name


def test_the_parser_written_in_python_gives_the_same_pack_and_faults(tmp_path, monkeypatch):
    good, bad = write_pack(tmp_path / "good", RACE), write_pack(tmp_path / "bad", RACE + "rules: Défi : oui\n")
    expected = load_pack(good).data, [fault.text() for fault in check_pack(bad)]
    monkeypatch.setattr(yaml_reader, "PARSER", PythonParser)
    assert (load_pack(good).data, [fault.text() for fault in check_pack(bad)]) == expected


def test_a_recording_stands_in_for_the_parser_until_its_text_is_edited(tmp_path, monkeypatch):
    text = RACE + "rules: !!str &note Case #12\ncolour: [red,\n  'blue']\n"
    expected = check_pack(pack := write_pack(tmp_path / "pack", text))
    name, content = recordings.recording(text)
    (tmp_path / name).parent.mkdir()
    (tmp_path / name).write_bytes(content)
    monkeypatch.setattr(recordings, "_FOLDER", tmp_path)
    monkeypatch.setattr(yaml_reader, "PARSER", None)
    assert expected and [fault.text() for fault in check_pack(pack)] == [fault.text() for fault in expected]
    assert recordings.played_back(f"{text}\n") is None


def test_the_resolved_form(tmp_path):
    text = MAP + (
        "name: {fr: Jeu, en: Game}\n"
        "deck_defaults: {face_up: yes, fields: {town: word}}\n"
        "decks:\n"
        "  a: {fields: {size: number}, icon: pin.png, cards: [{town: 63, copies: 1}, {size: 2.5, copies: 2}]}\n"
        "  b: {face_up: no}\n"
    )
    pack = load_pack(write_pack(tmp_path / "Mon jeu", {"pack.yaml": text, "pin.png": PNG}))
    data = pack.data
    assert (data["format"], data["id"], data["languages"], data["plugins"]) == (1, "Mon_jeu", ["fr", "en"], [])
    assert "deck_defaults" not in data
    assert data["decks"]["b"] == {"face_up": False, "fields": {"town": "word"}, "cards": []}
    assert data["decks"]["a"]["icon"].startswith("data:image/png;base64,iVBOR")
    assert list(cards_of(pack, "a").values()) == [
        {"id": "a_01", "town": "63"},
        {"id": "a_02", "copies": 2, "size": 2.5},
    ]
    assert data["board"]["roads"] == [["a", "b"], ["b", "c"], ["c", "d"], ["b", "d"], ["d", "island"]]
    assert data["board"]["ferries"] == [["d", "island"]]
    assert load_resolved(data).data == load_pack(data).data == data


@pytest.mark.parametrize("escaped", [False, True])
def test_an_export_loads_again(tmp_path, escaped):
    pack = load_pack({"turn": "win", "name": "🎲 a \u2028 b \\ud83c\\udfb2", "constants": {"a": "12", "b": "true"}})
    text = json.dumps(pack.data, indent="\t") if escaped else export_json(pack)
    assert load_pack(write_pack(tmp_path, {"game.json": text}) / "game.json").data == pack.data


def test_a_mapping_is_left_as_it_was_and_its_faults_have_paths():
    given = {"turn": ["win"], "board": {"squares": {3: {"to": 1}}}}
    before = repr(given)
    assert squares_of(load_pack(given))["3"]["to"] == "1"
    assert repr(given) == before
    with pytest.raises(PackError, match=r"^players\.min: Expected a whole number"):
        load_pack({"turn": "win", "players": {"min": "two"}})


def test_an_unknown_pack_is_named(tmp_path):
    for source, words in (("no_such_pack", "no such folder"), (tmp_path, "no `pack.yaml`"), ("a\0b", "no such folder")):
        [fault] = check_pack(source)
        assert words in fault.text()


def test_every_message_is_in_both_languages_with_the_same_blanks():
    from boardkit.text import BLANK

    messages = yaml.load(files("boardkit.text").joinpath("messages/loading.yaml").read_text("utf-8"), yaml.BaseLoader)
    for key, text in messages.items():
        assert sorted(BLANK.findall(text["en"])) == sorted(BLANK.findall(text["fr"])), key


def test_the_librarys_own_files_are_read_without_libyaml():
    for path in Path(boardkit.__file__).parent.rglob("messages.yaml"):
        yaml.load(path.read_text("utf-8"), yaml.BaseLoader)
