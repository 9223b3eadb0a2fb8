"""A whole pack as one workbook, and squares and roads from sheets."""

import base64
import io
import re
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner
from PIL import Image

from boardkit import check_pack, load_pack
from boardkit.apps.cli import main
from boardkit.authoring.drafts import in_own_languages, installed_base, read_draft, starter_draft
from boardkit.authoring.workbook import workbook
from boardkit.loading import describe_faults, export_sheets
from boardkit.text import wordings

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


def comparable(draft):
    draft = in_own_languages(draft)
    roads = {key: sorted(map(sorted, draft["board"].pop(key, []))) for key in ("roads", "ferries")}
    return draft | roads | {"id": None, "rules": [one.strip() for one in wordings(draft["rules"])]}


def typed(path, **tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    ("source", "suffix", "lang"),
    [
        (EXAMPLES / "finistere", ".ods", "fr"),
        (EXAMPLES / "rhone_wine_route", ".xlsx", "en"),
        ("wine_cellar", ".ods", "fr"),
    ],
)
def test_a_pack_comes_back_the_same_from_its_workbook(tmp_path, source, suffix, lang):
    draft, file = read_draft(source), tmp_path / f"jeu{suffix}"
    file.write_bytes(workbook(draft, installed_base(source), suffix, lang))
    assert comparable(read_draft(file)) == comparable(draft)


@pytest.mark.parametrize(("board", "suffix"), [("track", ".xlsx"), ("map", ".ods")])
def test_a_pack_with_no_base_keeps_its_rules_and_its_pictures(tmp_path, board, suffix):
    draft, file = starter_draft("=Été", "fr", board=board), tmp_path / f"jeu{suffix}"
    Image.new("RGB", (40, 30), "red").save(photo := io.BytesIO(), "JPEG")
    draft["decks"]["questions"]["cards"][1]["picture"] = (
        "data:image/jpeg;base64," + base64.b64encode(photo.getvalue()).decode()
    )
    file.write_bytes(workbook(draft, None, suffix, "fr"))
    assert comparable(read_draft(file)) == comparable(draft)
    assert check_pack(file) == []


def test_the_command_starts_a_variant_that_an_author_fills_in(tmp_path):
    file = tmp_path / "Le Cantal.xlsx"
    command = ["workbook", "puydomoise", "-o", str(file), "--lang", "fr", "--translate", "de"]
    assert CliRunner().invoke(main, command).exit_code == 0
    book = openpyxl.load_workbook(file)
    assert book.sheetnames[:3] == ["Réglages", "Cases", "Paquets"]
    squares, german = book["Cases"], book["Traduction de"]
    kinds = next(one for one in squares.data_validations.dataValidation if "B4" in one.sqref)
    offered = [cell.value for (cell,) in book["#lists"][kinds.formula1.partition("!")[2].replace("$", "")]]
    squares["B4"], squares["C4"] = next(one for one in offered if one.endswith("[bonus]")), "Salers"
    column = [cell.value for cell in german[2]].index("de")
    next(row for row in german.rows if row[0].value == "name")[column].value = "Das Cantal-Spiel"
    book.save(file)

    pack = load_pack(file)
    assert (pack.rules.squares["1"].kind, pack.rules.squares["1"].name) == ("bonus", "Salers")
    assert pack.name == {"fr": "Le Cantal", "de": "Das Cantal-Spiel"}
    before, again = file.read_bytes(), CliRunner().invoke(main, command)
    assert "existe déjà" in again.output and file.read_bytes() == before


@pytest.fixture
def base(tmp_path):
    assert CliRunner().invoke(main, ["new", str(tmp_path / "base"), "--board", "map"]).exit_code == 0
    (tmp_path / "mine").mkdir()
    return {
        "Réglages": [
            ["Jeu de base", "../base"],
            ["titre", "Le Cantal"],
            ["Départ", "Aurillac"],
            ["Joueurs au plus", 4],
        ],
        "Villes": [
            ["Ville", "Type", "Latitude", "Longitude"],
            ["Aurillac", "start", 44.93, 2.44],
            ["Saint-Flour", "Question", "45,03", "3,09"],
            ["Salers", "Auberge [rest]", 45.14, 2.49],
        ],
        "Routes": [["Aurillac", "saint flour", "Salers", "Aurillac"]],
        "Questions": [["Question", "Réponse"], ["La préfecture du Cantal ?", "Aurillac"]],
        "Notes": [["À relire"]],
    }


def test_a_workbook_typed_from_nothing_needs_no_id(tmp_path, base):
    rules = load_pack(typed(tmp_path / "mine" / "cantal.xlsx", **base)).rules
    assert {name: one.kind for name, one in rules.squares.items()} == {
        "aurillac": "start",
        "saint_flour": "question",
        "salers": "rest",
    }
    assert (rules.start, rules.max_players, len(rules.board.roads), len(rules.cards)) == ("aurillac", 4, 3, 1)
    assert rules.squares["saint_flour"].fields["lat"] == 45.03


@pytest.mark.parametrize(
    ("tab", "row", "cell", "words"),
    [
        ("Réglages", ["Couleurs", "#fff"], "A5", "Did you mean “Couleur”"),
        ("Réglages", ["Sablier", "long"], "B5", "long"),
        ("Réglages", ["Titre", "Un autre"], "B5", "already given"),
        ("Villes", ["Murat", "qestion"], "B5", "qestion"),
        ("Villes", ["Murat", "rest", 145], "C5", "90"),
        ("Villes", [None, "rest"], "B5", "needs a name"),
        ("Routes", ["Salers", "Saint-Four"], "B2", "no town “Saint-Four”. Did you mean “Saint-Flour”?"),
        ("Routes", ["Salers"], "A2", "only one end"),
    ],
)
def test_a_fault_is_named_by_its_tab_and_cell(tmp_path, base, tab, row, cell, words):
    base[tab].append(row)
    told = describe_faults(check_pack(typed(tmp_path / "mine" / "cantal.xlsx", **base)))
    assert f"tab “{tab}”, cell {cell}" in told and words in told


def test_a_mere_quiz_or_a_damaged_file_is_no_pack(tmp_path):
    quiz = typed(tmp_path / "quiz.xlsx", Feuil1=[["question", "answer"], ["2 + 2?", "4"]])
    assert "no tab “Settings”" in check_pack(quiz)[0].text()
    quiz.write_bytes(quiz.read_bytes()[:900])
    assert [fault.file for fault in check_pack(quiz)] == [str(quiz)]


def test_a_folder_takes_its_squares_and_roads_from_sheets(tmp_path, base):
    mine = tmp_path / "mine"
    (mine / "pack.yaml").write_text(
        "extends: ../base\nreplace:\n  board: {roads: r.csv, squares: t.csv, start: murat}\n"
    )
    (mine / "t.csv").write_text("ville;type\r\nMurat;start\r\nRiom-ès-Montagnes;question\r\n", encoding="cp1252")
    (mine / "r.csv").write_text("vers;de;notes\nMurat;Riom-ès-Montagnes;col\n", encoding="utf-8-sig")
    assert load_pack(mine).rules.board.roads == (("murat", "riom_es_montagnes"),)


@pytest.mark.parametrize("format", ["xlsx", "ods"])
def test_a_text_that_looks_like_one_of_excels_escapes_survives_both_writers(tmp_path, format):
    text = "Type _x000D_ and _x005F_ here"
    source = {"turn": "win", "decks": {"tips": {"cards": {"tip": {"text": text}}}}}
    (tmp_path / f"game.{format}").write_bytes(workbook(read_draft(source), None, f".{format}", "en"))
    export_sheets(load_pack(source), tmp_path / "sheets", format=format)
    for written in (tmp_path / f"game.{format}", tmp_path / "sheets"):
        assert load_pack(written).rules.cards["tips/tip"].text == text


@pytest.mark.parametrize("suffix", [".xlsx", ".ods"])
def test_a_board_picture_too_large_for_a_cell_comes_back_whole(tmp_path, suffix):
    draft, file = starter_draft("Mine", "en"), tmp_path / f"mine{suffix}"
    Image.effect_noise((300, 300), 80).save(photo := io.BytesIO(), "JPEG")
    draft["board"]["picture"] = "data:image/jpeg;base64," + base64.b64encode(photo.getvalue()).decode()
    file.write_bytes(workbook(draft, None, suffix, "en"))
    assert len(draft["board"]["picture"]) > 32_767 and comparable(read_draft(file)) == comparable(draft)


@pytest.mark.parametrize("base", ["puydomoise", "wine_cellar"])
def test_what_a_french_workbook_shows_has_no_key_of_yaml(base):
    book = openpyxl.load_workbook(io.BytesIO(workbook(starter_draft("Jeu", "fr", base), base, ".xlsx", "fr")))
    shown = {
        re.sub(r" \[[\w/-]+\]", "", cell.value)
        for sheet in book
        for row in sheet.rows
        for cell in row
        if cell.value
        and sheet.sheet_state == "visible"
        and sheet.cell(2, cell.column).value != "id"
        and not (sheet.row_dimensions[cell.row].hidden or sheet.column_dimensions[cell.column_letter].hidden)
    }
    assert {"Paquets pour gagner", "Bouteille à gagner"} & shown
    assert {one for one in shown if re.fullmatch(r"yaml|true|false|[a-z.]+[._][a-z_.]+", one)} <= {base}
