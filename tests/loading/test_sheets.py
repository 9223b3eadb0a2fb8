import csv
import datetime
import io
import shutil
import subprocess
import zipfile
from pathlib import Path

import openpyxl
import pytest

from boardkit.errors import BoardkitError
from boardkit.loading import check_pack, describe_faults, export_sheets, load_pack
from support.pack_files import PNG, cards_of, workbook, write_pack

SAVED = Path(__file__).parent / "saved"
ROWS = [
    ["id", "name", "price", "prompt", "answer", "wrong 1", "wrong 2", "timed", "height"],
    ["c1", "Château d’Ô", 12, "Où est le cœur, au juste ?", "Là-bas", "Ici", "Ailleurs", "yes", 12.5],
    ["c2", 'Le "grand"; défi', 1200, "Quelle année ?", 1789, 1790, None, "no", -3.75],
]
CARDS = {
    "c1": {
        "id": "c1",
        "name": "Château d’Ô",
        "price": 12,
        "challenge": {
            "kind": "choice",
            "prompt": "Où est le cœur, au juste ?",
            "answer": "Là-bas",
            "wrong": ["Ici", "Ailleurs"],
            "timed": True,
        },
        "height": 12.5,
    },
    "c2": {
        "id": "c2",
        "name": 'Le "grand"; défi',
        "price": 1200,
        "challenge": {
            "kind": "choice",
            "prompt": "Quelle année ?",
            "answer": "1789",
            "wrong": ["1790"],
            "timed": False,
        },
        "height": -3.75,
    },
}
FRENCH = [
    ["Mes cartes"],
    [],
    [
        " ID",
        "Nom ",
        "PRIX (€)",
        "Question",
        "Bonne reponse",
        "Mauvaise réponse",
        "Mauvaise réponse",
        "Sablier ?",
        "Height",
    ],
    [" c1 ", "Château d’Ô\xa0", "12,00 €", ROWS[1][3], "Là-bas", "Ici", "Ailleurs", "Oui", "12,5"],
    ["", "", ""],
    ["c2", ROWS[2][1], "1\xa0200,00\xa0€", ROWS[2][3], "1789", "", "1790", "NON", "-3,75"],
]


def as_csv(rows, delimiter=",", encoding="utf-8", **dialect):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, **dialect).writerows(rows)
    return file.getvalue().encode(encoding)


def deck(folder, content, name="cards.csv", fields="{height: number}"):
    text = f"turn: win\ndecks:\n  d:\n    fields: {fields}\n    cards: {name}\n"
    return write_pack(folder, {"pack.yaml": text, name.partition("#")[0]: content})


def read(*arguments, **options):
    return cards_of(load_pack(deck(*arguments, **options)), "d")


FORMS = {
    "clean": as_csv(ROWS),
    "semicolons and a BOM": as_csv(ROWS, ";", "utf-8-sig"),
    "Windows-1252": as_csv(ROWS, ";", "cp1252"),
    "Excel's Unicode text": as_csv(ROWS, "\t", "utf-16"),
    "announced delimiter": b"sep=;\r\n" + as_csv(ROWS, ";"),
    "all quoted": as_csv(ROWS, quoting=csv.QUOTE_ALL, lineterminator="\r"),
    "spaces round quotes": as_csv(ROWS).replace(b',"O', b', "O').replace(b'?",', b'?" ,'),
    "as typed in French": as_csv(FRENCH, ";", "cp1252"),
    "margins": as_csv([[], *([None, *row, None] for row in ROWS)]),
    "header repeated": as_csv([*ROWS[:2], ROWS[0], ROWS[2]]),
    "notes": as_csv([[*ROWS[0], "Remarques", "# vu"], ["# first part"], *([*row, "x", "y"] for row in ROWS[1:])]),
    "total": as_csv([*ROWS, ["Total", None, 1212]]),
    "workbook": workbook(Cards=ROWS),
    "workbook in French": workbook(Lisez_moi=[["Une question par ligne"]], Cartes=FRENCH, Vide=[]),
}


@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_cards(tmp_path, content):
    assert read(tmp_path, content) == CARDS


@pytest.mark.parametrize("name", ["libreoffice.xlsx", "libreoffice-1252.csv", "libreoffice-utf8.csv"])
def test_files_saved_by_libreoffice(tmp_path, name):
    assert read(tmp_path, (SAVED / name).read_bytes(), name) == CARDS


def test_languages_lists_effects_and_junior_columns(tmp_path):
    rows = [
        ["nom (fr)", "name_en", "type", "question", "éléments", "à trouver", "ligne junior", "effets", "cousins"],
        [
            "Puys",
            "Peaks",
            "Liste",
            "Citez",
            "Dôme | Sancy / Puy de Sancy\nMary",
            2,
            "Facile",
            "- win\n- skip_turn: 2",
            "d_01",
        ],
    ]
    assert read(tmp_path, as_csv(rows), fields="{cousins: cards}")["d_01"] == {
        "id": "d_01",
        "name": {"fr": "Puys", "en": "Peaks"},
        "effects": ["win", {"skip_turn": 2}],
        "challenge": {
            "kind": "list",
            "prompt": "Citez",
            "items": ["Dôme", "Sancy / Puy de Sancy", "Mary"],
            "need": 2,
            "junior": {"line": "Facile"},
        },
        "cousins": ["d_01"],
    }


def test_a_declared_field_keeps_its_header(tmp_path):
    content = "type;challenge kind;prompt\nrouge;mime;Mimez\n"
    card = read(tmp_path, content, fields="{type: word}")["d_01"]
    assert (card["type"], card["challenge"]["kind"]) == ("rouge", "mime")


@pytest.mark.parametrize(
    ("cell", "shown"),
    [((12, "000"), "012"), ((1.1, "0.00"), "1,10"), ((0.5, "0%"), "50%"), (0.1 + 0.2, "0,3"), (True, "Vrai")],
)
def test_a_workbooks_cell_is_read_as_it_is_shown(tmp_path, cell, shown):
    assert read(tmp_path, workbook(A=[["nom"], [cell]]), "c.xlsx")["d_01"]["name"] == shown


def test_a_cell_merged_down_belongs_to_each_row(tmp_path):
    book = openpyxl.load_workbook(io.BytesIO(workbook(A=[["name", "price"], ["A", 5], ["B"], ["C"]])))
    book.active.merge_cells("B2:B3")
    book.save(file := io.BytesIO())
    assert [card.get("price") for card in read(tmp_path, file.getvalue(), "c.xlsx").values()] == [5, 5, None]


def test_a_tab_is_named_after_the_file(tmp_path):
    content = workbook(Nord=[["id", "nom"], ["n", "N"]], Sud=[["id", "nom"], ["s", "S"]])
    assert list(read(tmp_path, content, "c.xlsx#sud")) == ["s"]
    assert "Several tabs hold cards: Nord, Sud" in check_pack(deck(tmp_path, content, "c.xlsx"))[0].text()
    assert "Did you mean “Sud”?" in check_pack(deck(tmp_path, content, "c.xlsx#Sudd"))[0].text()


@pytest.mark.parametrize(
    ("header", "cell", "words"),
    [
        ("height", "1,200", "may mean 1.2 or 1200"),
        ("price", "1.200", "may mean 1.2 or 1200"),
        ("price", "12,000", "may mean 12 or 12000"),
        ("text", datetime.date(2024, 2, 1), "into a date or a time (2024-02-01)"),
        ("price", "=1+1", "has no saved value"),
        ("price", "#DIV/0!", "spreadsheet's error"),
        ("effects", "say: a: b", "colon in it"),
    ],
)
def test_a_doubtful_cell_is_refused_with_its_cause_row_and_column(tmp_path, header, cell, words):
    [fault] = check_pack(deck(tmp_path, workbook(A=[["Title"], [], ["name", header], ["A", cell]]), "c.xlsx"))
    assert words in fault.text()
    assert (fault.line, fault.column) == (4, 2) and fault.excerpt.startswith("A │ ")


def test_rows_are_counted_as_a_spreadsheet_does(tmp_path):
    [fault] = check_pack(deck(tmp_path, 'text,price\n"two\nlines",1\nB,x\n'))
    assert (fault.line, fault.column) == (3, 2)


@pytest.mark.parametrize("content", [workbook(A=ROWS)[:900], b"\xd0\xcf\x11\xe0" + bytes(99)], ids=["cut", "xls"])
def test_a_file_that_is_no_workbook(tmp_path, content):
    [fault] = check_pack(deck(tmp_path, content, "c.xlsx"))
    assert "not a readable xlsx workbook" in fault.text()


HOSTILE = [
    "=1+1",
    "+33 4",
    "-2+3",
    "@SUM(A1)",
    "'=x",
    "'quoted",
    "\t=1",
    "#REF!",
    " padded ",
    "",
    "a|b",
    "a\nb",
    "012",
    "no",
]
BOTH = {"fr": "Où ?", "en": "Where?"}
CHALLENGES = [
    {"kind": "choice", "answer": BOTH, "wrong": ["Riom", {"fr": "Là", "en": "There"}], "junior": {"wrong": ["Riom"]}},
    {"kind": "text", "answer": "Sancy", "accept": [BOTH, "Puy", BOTH], "timed": False},
    {"kind": "memory", "answer": "no", "accept": [], "reader": True},
    {"kind": "anagram", "answer": "volcan", "junior": {"kind": "mime", "prompt": "Mimez", "line": BOTH}},
    {"kind": "number", "answer": "1 465", "tolerance": 0.125, "collective": True},
    {"kind": "order", "items": ["-1", "a|b", "a\nb"]},
    {"kind": "list", "items": ["Dôme / Puy de Dôme", "Sancy"], "need": 1},
    *({"kind": kind, "secret": BOTH, "answer": "Un geste"} for kind in ("mime", "drawing", "perform")),
]


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    picture = load_pack(deck(write_pack(tmp_path_factory.mktemp("pin"), {"pin.png": PNG}), "image\npin.png\n"))
    return load_pack(
        {
            "turn": ["win", {"say": "a, b: {1} #2"}],
            "rules": "# Title\n\n- item  \n",
            "constants": {"a": "oui", "b": "08", "c": "1e3", "d": 8},
            "board": {"length": 2},
            "decks": {
                "quiz": {"cards": [{"challenge": {"prompt": BOTH, **challenge}} for challenge in CHALLENGES]},
                "texts": {
                    "cards": [{"name": text, "text": {"fr": text}, "effects": {"say": text}} for text in HOSTILE]
                },
                "Texts": {"cards": [{"id": "bare"}, {"id": "total", "copies": 2, "keep": {"before_roll": False}}]},
                "odd": {
                    "fields": {"need": "number", "nom": "text", "yaml_": "flag", "notes": "word", "all": "cards"},
                    "cards": [{"need": -2.5, "nom": BOTH, "yaml_": True, "notes": "x", "all": ["bare", "total"]}],
                },
                "pictures": {
                    "icon": cards_of(picture, "d")["d_01"]["picture"],
                    "cards": picture.data["decks"]["d"]["cards"],
                },
                "empty": {},
            },
        }
    )


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("format", ["csv", "xlsx", "ods"])
def test_exported_sheets_load_back_to_the_same_pack(tmp_path, awkward, format, lang):
    written = export_sheets(awkward, tmp_path, format=format, lang=lang)
    assert load_pack(tmp_path).data == awkward.data
    assert len({path.name.casefold() for path in written}) == 8


def test_no_exported_cell_is_a_formula(tmp_path, awkward):
    export_sheets(awkward, tmp_path / "csv", format="csv")
    with (tmp_path / "csv/decks/texts.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert "'=1+1" in cells and not [cell for cell in cells if cell.startswith(tuple("=+-@\t\r"))]
    export_sheets(awkward, tmp_path / "xlsx")
    with zipfile.ZipFile(tmp_path / "xlsx/decks/texts.xlsx") as archive:
        assert b"<f>" not in archive.read("xl/worksheets/sheet1.xml")


def test_an_export_overwrites_nothing(tmp_path, awkward):
    write_pack(tmp_path, "mine")
    with pytest.raises(BoardkitError, match="already exists"):
        export_sheets(awkward, tmp_path)
    assert [path.read_text("utf-8") for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_exported_workbooks_survive_being_saved_by_libreoffice(tmp_path, awkward):
    books = [path for path in export_sheets(awkward, tmp_path / "pack", lang="fr") if path.suffix == ".xlsx"]
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", tmp_path, *books], check=True)
    for book in books:
        (tmp_path / book.name).replace(book)
    assert load_pack(tmp_path / "pack").data == awkward.data


@pytest.mark.parametrize("file", ["c.xlsx", "c.xlsm", "jeu #2.xlsx"])
def test_a_tab_and_its_file_may_have_any_name(tmp_path, file):
    tabs = {"Nord": [["nom", "prix"], ["N", 1]], "St. Flour": [["nom", "prix"], ["Sud", "douze"]]}
    pack = f'turn: [win]\ndecks: {{d: {{cards: "{file}#St. Flour"}}}}\n'
    (tmp_path / "pack.yaml").write_text(pack, encoding="utf-8")
    (tmp_path / file).write_bytes(workbook(**tabs))
    assert describe_faults(check_pack(tmp_path)).splitlines()[1:3] == ["    Sud │ douze", "          ^^^^^"]


@pytest.mark.parametrize(("kind", "value"), [("number", 3), ("text", {"en": "Star", "fr": "Étoile"})])
def test_a_deck_with_its_own_icon_field_is_exported(tmp_path, kind, value):
    pack = load_pack({"turn": ["win"], "decks": {"d": {"fields": {"icon": kind}, "cards": {"a": {"icon": value}}}}})
    export_sheets(pack, tmp_path, format="csv")
    assert cards_of(load_pack(tmp_path), "d")["a"]["icon"] == value


def test_a_board_is_read_from_the_tab_of_its_exact_name(tmp_path):
    tabs = {"#squares": [["id", "name"], [1, "Draft"]], "squares": [["id", "name"], [1, "Final"]]}
    write_pack(tmp_path, {"pack.yaml": 'turn: win\nboard: {squares: "b.xlsx#squares"}', "b.xlsx": workbook(**tabs)})
    assert load_pack(tmp_path).rules.squares["1"].name == "Final"


@pytest.mark.parametrize(("cell", "word"), [("Red [red]", "red"), ("Deep\nred [red]", "red"), ("a[1]", "a[1]")])
def test_a_labelled_word_is_read_by_its_id(tmp_path, cell, word):
    content = as_csv([["id", "Its style [style]"], ["a", cell]])
    assert read(tmp_path, content, fields="{style: word}")["a"]["style"] == word
