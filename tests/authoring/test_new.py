"""`boardkit new`: whatever it writes passes its checks, its scenarios and the kit."""

import json
import re
import shutil

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

import boardkit
from boardkit.authoring import new_pack
from boardkit.authoring.scaffold import pack_id
from boardkit.cli import main
from boardkit.testing import load_scenarios
from support.conformance import assert_conforms_here
from support.tutorials import DOCS


def assert_sound(folder):
    assert [fault.text() for fault in boardkit.check_pack(folder)] == []
    scenarios = load_scenarios(folder)
    assert scenarios
    for scenario in scenarios:
        scenario.check()


def assert_an_editor_accepts(folder):
    """As a language server would: from the first line, with only the files in the folder."""
    schemas = {file.name: json.loads(file.read_text(encoding="utf-8")) for file in (folder / ".schemas").iterdir()}
    registry = Registry().with_resources((name, Resource.from_contents(one)) for name, one in schemas.items())
    for file in folder.glob("*.yaml"):
        text = file.read_text(encoding="utf-8")
        schema = re.match(r"# yaml-language-server: \$schema=\.schemas/(\S+)\n", text)[1]
        Draft202012Validator(schemas[schema], registry=registry).validate(json.loads(json.dumps(yaml.safe_load(text))))


@pytest.mark.parametrize("board", ["track", "map"])
@pytest.mark.parametrize(("lang", "sheet", "words"), [("en", "csv", "Each row"), ("fr", "xlsx", "Chaque ligne")])
def test_from_nothing(board, lang, sheet, words, tmp_path):
    new_pack(tmp_path, board=board, lang=lang, sheet=sheet)
    assert_sound(tmp_path)
    assert_an_editor_accepts(tmp_path)
    pack = boardkit.load_pack(tmp_path)
    assert (pack.languages, len(pack.rules.cards), pack.rules.graph is not None) == ((lang,), 3, board == "map")
    assert f"# {words}" in (tmp_path / "pack.yaml").read_text(encoding="utf-8")
    assert (tmp_path / f"questions.{sheet}").is_file()
    assert_conforms_here(pack, games=1)


@pytest.mark.parametrize("base", ["puydomoise", "wine_cellar", "goose", "pig", "chutes_and_ladders", "finistere"])
def test_from_any_base(base, tmp_path):
    if base not in boardkit.installed_packs():
        base = shutil.copytree(DOCS / "examples" / base, tmp_path / base)
    folder = tmp_path / "mine"
    new_pack(folder, base=base)
    assert_sound(folder)
    assert_an_editor_accepts(folder)
    pack = boardkit.load_pack(folder)
    assert {"river", "summit", "tower"} <= pack.rules.card_refs.keys()
    game = pack.new_game([boardkit.Player(bot="greedy")] * 2, seed=1)
    game.play_bots()
    assert game.over


def test_a_variant_of_a_new_pack_gets_cards_with_other_ids(tmp_path):
    new_pack(tmp_path / "first")
    new_pack(tmp_path / "second", base=tmp_path / "first")
    assert_sound(tmp_path / "second")
    assert len(boardkit.load_pack(tmp_path / "second").rules.cards) == 6


@pytest.mark.parametrize("name", ["L’Œil d’Été #1", "2024", "no", "日本"])
def test_any_folder_name_makes_a_pack_and_a_module(name, tmp_path):
    new_pack(tmp_path / name, plugin=True, lang="fr")
    assert_sound(tmp_path / name)
    assert boardkit.load_pack(tmp_path / name).name.lower() == name.lower()
    assert f"boardkit_{pack_id(name)}".isidentifier()
    for file in (tmp_path / name).rglob("*.py"):
        compile(file.read_text(encoding="utf-8"), file, "exec")


FAR_AWAY = str(DOCS.parent / "tests" / "promises" / "format_1" / "variant")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["taken"], 1, "taken"),
        (["new", "--from", "puydomoize"], 1, "Did you mean “puydomoise”?"),
        (["new", "--from", FAR_AWAY], 1, "Create it beside"),
        (["new", "--from", FAR_AWAY, "--plugin"], 1, "only extend an installed pack"),
        (["wine_cellar", "--plugin"], 1, "already installed"),
        (["new", "--from", "puydomoise", "--board", "map"], 2, "--board is for"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(arguments, status, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").mkdir()
    (tmp_path / "taken" / "pack.yaml").write_text("mine", encoding="utf-8")
    result = CliRunner().invoke(main, ["new", *arguments, "--lang", "en"], catch_exceptions=False)
    assert (result.exit_code, message in result.output) == (status, True), result.output
    assert [file.name for file in tmp_path.rglob("*")] == ["taken", "pack.yaml"]
    assert (tmp_path / "taken" / "pack.yaml").read_text(encoding="utf-8") == "mine"
