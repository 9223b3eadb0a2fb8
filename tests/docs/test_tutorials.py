"""The tutorials, followed from their own text."""

import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from boardkit import load_game
from boardkit.apps.cli import main
from support.tutorials import follow


def followed(page, locale, folder, monkeypatch):
    monkeypatch.chdir(folder)
    monkeypatch.setenv("BOARDKIT_SAVES", str(folder / "saves"))

    def run(words, typed):
        assert words[0] == "boardkit"
        result = CliRunner().invoke(main, words[1:], input=typed, env={"LC_ALL": locale}, catch_exceptions=False)
        return result.exit_code, result.output

    return follow(page, folder, run)


def test_the_first_game_has_the_dice_that_its_page_describes(tmp_path, monkeypatch):
    assert [status for _, status, _ in followed("first_game.md", "en_GB.UTF-8", tmp_path, monkeypatch)] == [0]
    game = load_game(tmp_path / "first.jsonl")
    game.play("roll")
    assert game.view(0)["players"][0]["square"] == "7"
    game.play(game.decision.moves[0])
    game.play(game.decision.moves[0])
    assert game.decision.seconds == 60


@pytest.mark.parametrize(("page", "locale"), [("by_hand.md", "en_GB.UTF-8"), ("a_la_main.md", "fr_FR.UTF-8")])
def test_from_new_to_a_played_variant(page, locale, tmp_path, monkeypatch):
    transcript = followed(page, locale, tmp_path, monkeypatch)
    assert [(command.split()[1], status) for command, status, _ in transcript] == [
        *(("new", 0), ("check", 0), ("check", 1), ("check", 0)),
        *(("try", 0), ("test", 0), ("play", 0), ("play", 0)),
    ]
    assert ("wins" if page == "by_hand.md" else "gagne") in transcript[-1][2]


@pytest.mark.packaging
def test_a_plugin_installed_with_pip(tmp_path):
    work, site = tmp_path / "work", tmp_path / "site"
    work.mkdir()
    environment = os.environ | {"PYTHONPATH": str(site), "LC_ALL": "C"}
    programs = {
        "boardkit": ["-c", "from boardkit.apps.cli import main; main()"],
        "pip": ["-m", "pip", "--disable-pip-version-check"],
        "pytest": ["-m", "pytest", "-p", "no:cacheprovider"],
    }

    def run(words, typed="", folder=work):
        if words[0] == "pip":
            words = [*words, "--target", str(site), "--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
        command = [sys.executable, "-P", *programs[words[0]], *words[1:]]
        alone = environment | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        done = subprocess.run(command, cwd=folder, env=alone, input=typed, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return done.returncode, done.stdout

    assert len(follow("plugins.md", work, run)) == 5
    # Away from its source, the installed copy has all its files.
    assert "Scenarios (3)" in run(["boardkit", "test", "relay", "--games", "0"], folder=tmp_path)[1]
