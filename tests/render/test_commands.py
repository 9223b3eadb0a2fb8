import json
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from boardkit.apps.cli import main
from support.games import tiny_pack


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_pack("Hello")
    return lambda *args, lang="en": CliRunner().invoke(main, [*args, "--lang", lang], catch_exceptions=False)


def write_pack(text, **sections):
    pack = tiny_pack(decks={"things": {"cards": [{"id": "first", "text": text}]}}, **sections)
    Path("tiny.json").write_text(json.dumps(pack.data, default=dict), encoding="utf-8")


def test_render_writes_a_file_or_standard_output(run):
    assert run("render", "tiny.json").exit_code == 0
    assert run("render", "tiny.json", "-o", "new/board.svg").stdout == f"Wrote {Path('new/board.svg')}\n"
    svg = run("render", "tiny.json", "-o", "-").stdout
    assert svg.startswith("<svg") and "data-seat" not in svg
    assert Path("tiny.svg").read_text(encoding="utf-8") == Path("new/board.svg").read_text(encoding="utf-8") == svg


@pytest.mark.parametrize("arguments", [["game.jsonl"], ["tiny.json", "--save", "game.jsonl"]])
def test_render_draws_the_pawns_of_a_save(run, arguments):
    tiny_pack().new_game(["Ana", "Bo"], seed=1).save("game.jsonl")
    svg = run("render", *arguments, "-o", "-").stdout
    assert svg.count("data-seat") == 2 and "Ana" in svg


def test_render_takes_a_zipped_pack_and_a_workbook(run):
    with ZipFile("tiny.zip", "w") as archive:
        archive.write("tiny.json", "pack.yaml")
    assert run("workbook", "tiny.json", "-o", "tiny.xlsx").exit_code == 0
    assert [run("render", file, "-o", "-").stdout[:4] for file in ("tiny.zip", "tiny.xlsx")] == ["<svg", "<svg"]


def test_render_refuses_the_save_of_another_pack(run):
    tiny_pack(id="other").new_game(2, seed=1).save("game.jsonl")
    result = run("render", "tiny.json", "--save", "game.jsonl")
    assert (result.exit_code, result.stderr) == (1, "game.jsonl is a game of other, not of tiny.\n")


def test_render_says_which_name_had_no_room(run):
    write_pack("Hello", board={"length": 5, "squares": {"2": {"name": "long " * 60}}})
    result = run("render", "tiny.json", lang="fr")
    assert result.exit_code == 0 and result.stderr.startswith("Case « 2 »")


def test_print_follows_its_flags_and_says_how_to_print(run):
    result = run("print", "tiny.json", "--parts", "pawns, cards", "--paper", "Letter", "--save-ink", lang="fr")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Cartes : pages 1 à 2. Recto verso" in result.stdout and "Pions : page 3." in result.stdout
    assert [page.mediabox.width for page in PdfReader("tiny.pdf").pages] == [612] * 3
    assert run("print", "tiny.json", "-o", "-").stdout_bytes.startswith(b"%PDF")


def test_print_names_a_bad_card_and_keeps_the_earlier_file_unless_forced(run):
    write_pack("word " * 500)
    Path("tiny.pdf").write_bytes(b"earlier")
    result = run("print", "tiny.json")
    assert result.exit_code == 1 and "things/first" in result.stderr and Path("tiny.pdf").read_bytes() == b"earlier"
    result = run("print", "tiny.json", "--force")
    assert result.exit_code == 0 and "things/first" in result.stderr and Path("tiny.pdf").read_bytes() != b"earlier"


@pytest.mark.parametrize("command", ["render", "print"])
def test_a_slip_in_the_output_s_name_loses_nothing(run, command):
    before = Path("tiny.json").read_bytes()
    result = run(command, "tiny.json", "-o", "tiny.json")
    assert result.exit_code == 1 and "should end in" in result.stderr and Path("tiny.json").read_bytes() == before
    Path("folder").mkdir()
    result = run(command, "tiny.json", "-o", "folder")
    assert result.exit_code == 1 and "folder cannot be written" in result.stderr


def test_an_unknown_part_is_bad_usage(run):
    result = run("print", "tiny.json", "--parts", "cards,hats")
    assert result.exit_code == 2 and "hats" in result.stderr


def test_print_says_how_to_install_its_extra(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "reportlab", None)
    result = run("print", "tiny.json")
    assert result.exit_code == 1 and "[print]" in result.stderr


@pytest.mark.parametrize("command", [["render"], ["print", "--parts", "pawns"]])
def test_a_name_with_no_ending_replaces_a_drawing_but_not_a_save(run, command):
    tiny_pack().new_game(2, seed=1).save("game")
    before = Path("game").read_bytes()
    result = run(*command, "tiny.json", "-o", "game")
    assert result.exit_code == 1 and "left as it is" in result.stderr and Path("game").read_bytes() == before
    assert [run(*command, "tiny.json", "-o", "drawing").exit_code for _ in range(2)] == [0, 0]


def test_render_knows_a_save_that_is_named_like_an_export(run):
    tiny_pack().new_game(2, seed=1).save("game.json")
    assert run("render", "game.json", "-o", "-").stdout.count("data-seat") == 2


def test_print_speaks_one_language_and_asks_for_dice_plainly(run):
    write_pack("Ciao", languages=["it"], turn=[{"roll": {"count": 2}}, "win"])
    assert run("print", "tiny.json", "--parts", "guide", lang="it").stdout.startswith("File scritto: tiny.pdf")
    assert "2 dadi normali." in PdfReader("tiny.pdf").pages[0].extract_text()
