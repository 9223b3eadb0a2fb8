"""`boardkit new --region`: any region's edition checks, plays and prints."""

import re
from collections import Counter
from itertools import combinations

import pytest
from click.testing import CliRunner

import boardkit
from boardkit.apps.cli import main
from boardkit.authoring import new_pack
from boardkit.authoring.regions import Region, deal_kinds
from boardkit.geography.globe import kilometres
from boardkit.geography.plane import Land, crosses
from boardkit.render import board_svg
from boardkit.render.layouts import layout_of
from boardkit.testing import load_scenarios
from support.conformance import assert_conforms_here

BASES = ("wine_cellar", "puydomoise")
QUICK = {"Fiji": "en", "Lozère": "fr"}
SLOW = {
    "Italia": "it",
    "Toscana": "it",
    "Sardegna": "it",
    "FR-67": "fr",
    "Bretagne": "fr",
    "France": "fr",
    "Réunion": "fr",
    "Schweiz": "de",
    "Österreich": "de",
    "Bayern": "de",
    "Portugal": "pt",
    "Azores": "pt",
    "Cabo Verde": "pt",
    "Brasil": "pt",
    "Chile": "es",
    "Mendoza": "es",
    "Bolivia": "es",
    "Canarias": "es",
    **dict.fromkeys(["Greece", "Indonesia", "Japan", "Malta", "Mongolia", "New Zealand", "Norway", "Russia"], "en"),
    **dict.fromkeys(["US", "Western Cape", "Hawaii", "Maldives"], "en"),
}


def run(*words):
    return CliRunner().invoke(main, ["--lang", "en", *map(str, words)])


def other_faults(source):
    return [fault.text() for fault in boardkit.check_pack(source) if "still to be replaced" not in fault.text()]


@pytest.mark.filterwarnings("error::boardkit.render.DrawingWarning")
@pytest.mark.parametrize("base", BASES)
@pytest.mark.parametrize("region", [*QUICK, *(pytest.param(name, marks=pytest.mark.slow) for name in SLOW)])
def test_a_region_checks_plays_and_draws(region, base, tmp_path):
    lang = (QUICK | SLOW)[region]
    new_pack(tmp_path, base=base, region=region, lang=lang)
    assert other_faults(tmp_path) == []
    for scenario in load_scenarios(tmp_path):
        scenario.check()
    pack = boardkit.load_pack(tmp_path)
    assert pack.languages == (lang,) and "GeoNames" in pack.rules.box.credits
    assert_conforms_here(pack, games=1 if region in QUICK else 3)
    assert board_svg(pack).count("data-square") == len(pack.rules.squares)
    if base == "wine_cellar":
        layout, roads = layout_of(pack), pack.rules.board.roads
        ends = [[layout.places[end] for end in road] for road in roads]
        assert not any(crosses(*one, *other) for one, other in combinations(ends, 2))
        assert len(roads) >= len(pack.rules.squares)
        # An atoll may have no room for all its squares, and they then stand beside it.
        reach = 130 if region == "Maldives" else 70
        assert all(Land(layout.coast).distance_to(place) < reach for road in ends for place in road)


@pytest.fixture(scope="module")
def tuscany(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tuscany")
    new_pack(folder, base="wine_cellar", region="Toscana")
    return folder


def test_the_sample_questions_are_true(tuscany):
    rules = boardkit.load_pack(tuscany).rules
    at = {square.name: complex(square.lon, square.lat) for square in rules.squares.values() if square.lat}
    questions = [card.challenge.question for card in rules.cards.values() if card.deck == "questions"]
    assert len(questions) == 24
    for question in questions:
        way, town = re.fullmatch(
            r"Which of these places (?:lies (\w+) of|is nearest to) (.+)\?", question.prompt
        ).groups()
        if way:
            turn = 1j ** ["east", "north", "west", "south"].index(way)
            fits = [name for name in (question.answer, *question.wrong) if ((at[name] - at[town]) / turn).real > 0]
        else:
            fits = [min([*question.wrong, question.answer], key=lambda name: kilometres(at[name], at[town]))]
        assert fits == [question.answer]


def test_placeholders_are_listed_until_they_are_replaced(tuscany):
    sheet = tuscany / "bottles.csv"
    [warning] = boardkit.check_pack(tuscany)
    assert warning.warning and "24 placeholders" in warning.text() and warning.file == str(sheet)
    sheet.write_bytes(sheet.read_bytes().replace(b"Placeholder: describe", b"Taste", 23))
    assert "1 placeholder is" in boardkit.check_pack(tuscany)[0].text()
    sheet.write_bytes(sheet.read_bytes().replace(b"Placeholder: describe", b"Taste"))
    assert boardkit.check_pack(tuscany) == []


def test_kinds_keep_their_proportions_and_are_spread_out():
    dealt = deal_kinds({"a": 20, "b": 10, "c": 1}, 16)
    assert Counter(dealt) == {"a": 10, "b": 5, "c": 1} and "bb" not in "".join(dealt)


WINES = """\
Nom;Lieu;Prix;Région
Chianti Classico;Greve in Chianti;20;Chianti
Brunello;Montalcino;45;Sud
Vino Nobile;Montepulciano;;Sud
Vernaccia;San Gimignano;10;
Bolgheri;Castagneto Carducci;40;Côte
Carmignano;;15;Chianti
Morellino;Scansano;15;Sud
Elba;Portoferraio;15;Côte
"""


def test_an_author_lists_wines_and_towns_and_gets_their_squares(tmp_path):
    (tmp_path / "vini.csv").write_text(WINES, encoding="cp1252")
    (tmp_path / "citta.csv").write_text(
        "name,kind,card,lat,lon\nSiena\nPisa,fair\nCarmignano\nCapoliveri,,elba,42.75,10.38\n", encoding="utf-8"
    )
    own = ["--region", "Toscana", "--cards", tmp_path / "vini.csv", "--towns", tmp_path / "citta.csv"]
    assert run("new", tmp_path / "vini", "--from", "wine_cellar", *own).exit_code == 0
    assert run("workbook", "wine_cellar", "-o", tmp_path / "vini.xlsx", *own).exit_code == 0
    assert other_faults(tmp_path / "vini.xlsx") == []
    rules, in_workbook = (boardkit.load_pack(tmp_path / name).rules for name in ("vini", "vini.xlsx"))
    assert rules.board.roads == in_workbook.board.roads
    vineyards = {square.name: square for square in rules.squares.values() if square.kind == "bottle"}
    assert len(vineyards) == 8 and round(vineyards["Brunello"].lat, 1) == 43.1
    assert (rules.regions[vineyards["Capoliveri"].region], vineyards["Vernaccia"].region) == ("Côte", "siena")
    assert (rules.start, rules.squares["pisa"].kind, rules.cards["bottles/brunello"].price) == ("siena", "fair", 45)
    assert [square.name for square in rules.squares.values()].count("Carmignano") == 1


def test_cards_show_their_real_region_and_no_lookup_hint(tmp_path):
    wines = ["Barolo,,rosé", "Soave,Soave (Verona)", "Cannonau,Jerzu", "Primitivo,Castro (Lecce)", "Marsala", "Cirò"]
    wines += ["Frascati", "Brunello,Montalcino"]
    (tmp_path / "vini.csv").write_text("\n".join(["name,place,style", *wines]), encoding="utf-8")
    (tmp_path / "citta.csv").write_text("name\nMantova\nCastro (Bergamo)\n", encoding="utf-8")
    own = {"cards": tmp_path / "vini.csv", "towns": tmp_path / "citta.csv"}
    new_pack(tmp_path / "vini", base="wine_cellar", region="Italia", lang="it", **own)
    rules = boardkit.load_pack(tmp_path / "vini").rules
    cards = [rules.cards[f"bottles/{name}"] for name in ("soave", "cannonau", "primitivo")]
    assert [rules.regions[card.region] for card in cards] == ["Veneto", "Sardegna", "Puglia"]
    assert [card.fields.get("place") for card in cards] == [None, "Jerzu", "Castro"]
    assert rules.squares["castro"].name == "Castro" and rules.squares["castro"].lat > 45
    [warning] = other_faults(tmp_path / "vini")
    assert "“rosé” is not a known `style`. Did you mean “rose”" in warning


def test_a_province_is_divided_by_the_compass():
    region = Region(["Lozère"], "fr")
    parts = {site.name: part for site, part in region.compass_parts(region.towns(40), 4).items()}
    assert [parts[name] for name in ("Mende", "Meyrueis", "Le Malzieu-Ville")] == ["centre", "south", "north"]


def test_every_unknown_place_of_both_sheets_is_reported_at_once(tmp_path):
    (tmp_path / "vini.csv").write_text("name\nMdina\nXyzzy\n", encoding="utf-8")
    (tmp_path / "citta.csv").write_text("name\nQwerty\nValletta\nAzerty\n", encoding="utf-8")
    own = ["--cards", tmp_path / "vini.csv", "--towns", tmp_path / "citta.csv"]
    output = run("new", tmp_path / "mine", "--from", "wine_cellar", "--region", "Malta", *own).output
    assert all(place in output for place in ("citta.csv:2:", "citta.csv:4:", "vini.csv:3:"))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--from wine_cellar --region Monaco", "a game needs 12"),
        ("--from puydomoise --region Ibiza_", "no country, region or province"),
        ("--from goose --region Malta", "These packs do: puydomoise, wine_cellar"),
        ("--region Malta", "needs a base"),
        ("--from wine_cellar --towns vini.csv", "go with --region"),
        ("--from puydomoise --region Malta --cards vini.csv", "no use for --cards"),
        ("--from wine_cellar --region Umbria --cards vini.csv", "vini.csv:2:2: The atlas has no town called"),
        ("--from wine_cellar --region Malta --towns gone.csv", "gone.csv"),
    ],
)
def test_what_cannot_be_made_is_explained_and_nothing_is_written(words, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "vini.csv").write_text(WINES, encoding="utf-8")
    result = run("new", "mine", *words.split())
    assert result.exit_code == 1 and message in result.output
    assert not (tmp_path / "mine").exists()


def test_a_starter_in_another_language_than_the_one_asked_for_says_so(tmp_path):
    assert "no starter in “nl”" in run("new", tmp_path / "nl", "--from", "puydomoise", "--lang", "nl").output
    assert "no starter" not in run("new", tmp_path / "it", "--from", "puydomoise", "--lang", "it").output


def test_a_starters_scenarios_and_credits_outlive_its_decks(tmp_path):
    new_pack(tmp_path, base="puydomoise")
    for deck in ("questions", "nature", "history"):
        (tmp_path / f"{deck}.csv").write_text("question,answer\nOne and one?,Two\n", encoding="utf-8")
    for scenario in load_scenarios(tmp_path):
        scenario.check()
    assert "sample" not in boardkit.load_pack(tmp_path).rules.box.credits
