"""`boardkit test`."""

import shlex

import pytest
from click.testing import CliRunner

from boardkit.apps.cli import main

PACK = """
dice: {die: {}}
board: {length: 9, squares: {9: {effects: win}}}
turn: [roll, move: roll, {if: position == 7 and round == 2, then: {move: 1 / 0}}]
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my race").mkdir()
    (tmp_path / "my race" / "pack.yaml").write_text(PACK, encoding="utf-8")
    return lambda *words: CliRunner().invoke(main, words, env={"LC_ALL": "C"}, catch_exceptions=False)


def test_a_failure_prints_its_seed_and_a_command_that_shows_it_again(run):
    first = run("test", "my race", "--games", "100", "--seed", "40")
    (failure,) = (line for line in first.output.splitlines() if "Seed" in line)
    assert (first.exit_code, "✗ No rule fails" in first.output, "✓" in first.output) == (1, True, False)
    command = first.output.partition("To see it again: ")[2].splitlines()[0]
    again = run(*shlex.split(command)[1:])
    assert (again.exit_code, failure in again.output, "games: 1," in again.output) == (1, True, True)


@pytest.mark.parametrize(("square", "status", "ending"), [(3, 0, "Tout est bon."), (4, 1, "Échecs : 1.")])
def test_scenarios_alone(run, tmp_path, square, status, ending):
    text = f"- {{name: Trois, steps: [roll: 3], expect: {{squares: {{A: {square}}}}}}}"
    (tmp_path / "more.yaml").write_text(text, encoding="utf-8")
    result = run("test", "my race", "--games", "0", "--scenarios", "more.yaml", "--lang", "fr")
    assert (result.exit_code, result.output.splitlines()[-1]) == (status, ending)
    assert ("more.yaml:1:57: squares.A : on attendait 4, on trouve 3." in result.output) == bool(status)
