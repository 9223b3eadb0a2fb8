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
from boardkit.apps.cli import main
from boardkit.authoring import new_pack
from boardkit.authoring.scaffold import pack_id
from boardkit.testing import load_scenarios
from boardkit.text import translate
from support.conformance import assert_conforms_here
from support.pack_files import RACE, write_pack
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


@pytest.mark.parametrize("base", ["goose", "pig", "chutes_and_ladders", "finistere", "rhone_wine_route", "ur"])
def test_from_a_base_with_no_starter(base, tmp_path):
    base = shutil.copytree(DOCS / "examples" / base, tmp_path / base)
    folder = tmp_path / "mine"
    new_pack(folder, base=base)
    assert_sound(folder)
    assert_an_editor_accepts(folder)
    pack = boardkit.load_pack(folder)
    assert {"river", "summit", "tower"} <= pack.rules.card_refs.keys()
    own, inherited = pack.rules.box, boardkit.load_pack(base).rules.box
    title = translate(inherited.name, pack.languages[0])
    assert title in own.description and title in own.credits
    assert translate(inherited.credits, pack.languages[0]) in own.credits
    game = pack.new_game([boardkit.Player(bot="greedy")] * 2, seed=1)
    game.play_bots()
    assert game.over


def local_names(base):
    """What a bundled pack calls its places, its people and its sources."""
    data = boardkit.load_pack(base).data
    places = [square for square in data["board"]["squares"] if square["kind"] not in ("start", "state_cellar")]
    if base == "puydomoise":
        named = [*places, *data["decks"].values(), data["dice"]["department"]]
        others = [*data["known_names"], "Puy-de-Dôme", "Vercingétorix", "vercingetorix", "Pascal", "pascal", "commune"]
    else:
        named = [*places, *data["regions"].values(), *data["decks"]["bottles"]["cards"]]
        others = ["France", "corsica", "Corsican", "corse", "Munster", "sauternes", "champagne", "INAO"]
    return {translate(one["name"], lang) for one in named for lang in ("en", "fr")} | {*others, "INSEE"}


@pytest.mark.parametrize("base", ["puydomoise", "wine_cellar"])
@pytest.mark.parametrize(("lang", "sheet"), [("en", "csv"), ("fr", "xlsx")])
def test_a_bundled_packs_starter_leaves_its_base_behind(base, lang, sheet, tmp_path):
    written = new_pack(tmp_path, base=base, lang=lang, sheet=sheet)
    assert {file.suffix for file in written} == {".yaml", ".json", f".{sheet}"}
    assert tmp_path / f"questions.{sheet}" in written
    assert_sound(tmp_path)
    assert_an_editor_accepts(tmp_path)
    pack = boardkit.load_pack(tmp_path)
    assert pack.languages == (lang,)
    exported = json.dumps(pack.data, ensure_ascii=False)
    assert [name for name in local_names(base) if name in exported and re.search(rf"\b{name}\b", exported)] == []
    game = pack.new_game([boardkit.Player(bot="greedy")] * pack.player_counts[-1], seed=1)
    game.play_bots()
    assert game.winners


@pytest.mark.slow
@pytest.mark.parametrize("base", ["puydomoise", "wine_cellar"])
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_bundled_packs_starter_conforms(base, lang, tmp_path):
    new_pack(tmp_path, base=base, lang=lang)
    assert_conforms_here(boardkit.load_pack(tmp_path), games=12)


def test_every_surprise_of_the_wine_starter_can_be_played(tmp_path):
    new_pack(tmp_path, base="wine_cellar")
    rules = boardkit.load_pack(tmp_path).rules
    assert {square.kind for square in rules.squares.values()} == rules.kinds.keys() - {"plain"}
    assert "sparkling" in {card.fields.get("style") for card in rules.cards.values()}


@pytest.fixture
def starter(tmp_path):
    files = {
        "variant.yaml": 'description: "{{ 6 * 7 }}"\ndecks: {add: {own: {cards: own.csv}}}\n',
        "scenarios.yaml": "- {name: '{% raw %}', expect: {over: false}}\n",
        "own.csv": "question;answer\nOne, two, and then?;three\n",
    }
    own = {f"base/starter/en/{name}": text for name, text in files.items()}
    write_pack(tmp_path, {"base/pack.yaml": f"{RACE}\nlanguages: [en]"} | own)
    return tmp_path / "base" / "starter" / "en"


def test_a_packs_own_starter_is_data_and_not_a_template(starter, tmp_path):
    new_pack(tmp_path / "mine", base=tmp_path / "base", sheet="xlsx", lang="fr")
    rules = boardkit.load_pack(tmp_path / "mine").rules
    assert (rules.box.description, len(rules.decks["own"].cards)) == ("{{ 6 * 7 }}", 1)
    assert "{% raw %}" in (tmp_path / "mine" / "scenarios.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("is_link", [False, True])
def test_a_starter_with_a_file_missing_or_from_elsewhere_is_refused(is_link, starter, tmp_path):
    (starter / "variant.yaml").rename(tmp_path / "private.yaml")
    if is_link:
        (starter / "variant.yaml").symlink_to(tmp_path / "private.yaml")
    with pytest.raises(boardkit.PackError, match=r"starter/en/variant\.yaml"):
        new_pack(tmp_path / "mine", base=tmp_path / "base")
    assert not (tmp_path / "mine").exists()


def test_a_variant_of_a_new_pack_gets_cards_with_other_ids(tmp_path):
    new_pack(tmp_path / "first")
    new_pack(tmp_path / "second", base=tmp_path / "first")
    assert_sound(tmp_path / "second")
    assert len(boardkit.load_pack(tmp_path / "second").rules.cards) == 6


@pytest.mark.parametrize("name", ["L’Œil d’Été #1", "2024", "no", "Игра"])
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


def test_a_full_disk_leaves_nothing_behind(tmp_path):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2_000, limits[1]))
    try:
        result = CliRunner().invoke(main, ["new", str(tmp_path / "games" / "cantal"), "--from", "puydomoise"])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (result.exit_code, "too large" in result.output, list(tmp_path.iterdir())) == (1, True, [])
