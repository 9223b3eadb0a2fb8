import json

import pytest
from click.testing import CliRunner

from boardkit import load_pack
from boardkit.apps.cli import main
from support.pack_files import RACE, write_pack

FAULTY = {
    "pack.yaml": "turn: [rol, win]\ndecks:\n  quiz: {cards: quiz.csv}\n",
    "quiz.csv": "nom;prix\nRiom;douze\n",
}


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    return lambda *arguments: CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.mark.parametrize("name", ["puydomoise", "wine_cellar"])
def test_a_bundled_pack_passes(run, name):
    result = run("check", name, "--strict")
    assert (result.exit_code, result.output) == (0, "No faults.\n")


def test_check_shows_each_fault_under_its_line(run, tmp_path):
    write_pack(tmp_path / "mine", FAULTY)
    result = run("check", "mine")
    assert result.exit_code == 1
    assert result.output.replace("\\", "/").splitlines() == [
        "mine/pack.yaml:1:8: There is no effect “rol”. Did you mean “roll”?",
        "    turn: [rol, win]",
        "           ^",
        "mine/quiz.csv:2:2: Expected a whole number, not “douze”.",
        "    Riom │ douze",
        "           ^^^^^",
        "2 faults.",
    ]
    assert "Vouliez-vous dire « roll »" in run("check", "mine", "--lang", "fr").output


def test_a_long_line_is_shown_round_the_fault(run, tmp_path):
    write_pack(tmp_path, "turn: [" + "win, " * 99 + "rol, " + "win, " * 99 + "]")
    _, line, mark, _ = run("check", ".").output.splitlines()
    assert line[mark.index("^") :].startswith("rol,") and len(line) < 120


def test_check_serves_editors(run, tmp_path):
    write_pack(tmp_path, FAULTY)
    result = run("check", ".", "--json")
    report = json.loads(result.output)
    assert (result.exit_code, report["ok"], len(report["faults"])) == (1, False, 2)
    assert report["faults"][0] == {
        "file": "pack.yaml",
        "line": 1,
        "column": 8,
        "path": ["turn", 0],
        "severity": "error",
        "message": "There is no effect “rol”. Did you mean “roll”?",
        "excerpt": "turn: [rol, win]",
    }


def test_a_warning_fails_only_a_strict_check(run, tmp_path):
    write_pack(tmp_path, "turn: skip_turn")
    result = run("check", ".")
    assert result.exit_code == 0 and "Warning: " in result.output and result.output.endswith("No faults, 1 warning.\n")
    assert run("check", ".", "--strict").exit_code == 1


def test_check_prints_no_escape(run, tmp_path):
    write_pack(tmp_path, 'turn: win\nname: \x1b[2J\n"\\e]0;x\\a": 1\n')
    for flags in ((), ("--json",)):
        result = CliRunner().invoke(main, ["check", ".", *flags], color=True)
        assert result.exit_code == 1 and not set("\x1b\a") & set(result.output)


@pytest.mark.parametrize("name", ["puydomoise", "wine_cellar"])
def test_a_bundled_pack_comes_back_from_its_exports(run, tmp_path, name):
    data = load_pack(name).data
    printed = run("export", name).output
    assert json.loads(printed) == data
    assert load_pack(write_pack(tmp_path, {"game.json": printed}) / "game.json").data == data
    assert f"{name}-sheets" in run("export", name, "--sheets").output
    assert load_pack(f"{name}-sheets").data == data
    assert run("export", name, "--sheets", "fr", "--format", "csv", "--lang", "fr").exit_code == 0
    assert load_pack("fr").data == data


def test_export_refuses_a_faulty_pack_and_a_folder_in_use(run, tmp_path):
    write_pack(tmp_path / "bad", FAULTY)
    write_pack(tmp_path / "good", RACE)
    assert run("export", "bad").exit_code == 1
    assert "already exists" in run("export", "good", "--sheets", "bad").output
    assert run("export", "good", "--format", "csv").exit_code == 2
