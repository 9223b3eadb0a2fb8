"""The tutorials, followed from their own text."""

import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from boardkit.apps.cli import main
from support.tutorials import follow


@pytest.mark.parametrize(("page", "locale"), [("by_hand.md", "en_GB.UTF-8"), ("a_la_main.md", "fr_FR.UTF-8")])
def test_from_new_to_a_played_variant(page, locale, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BOARDKIT_SAVES", str(tmp_path / "saves"))

    def run(words, typed):
        assert words[0] == "boardkit"
        result = CliRunner().invoke(main, words[1:], input=typed, env={"LC_ALL": locale}, catch_exceptions=False)
        return result.exit_code, result.output

    transcript = follow(page, tmp_path, run)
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
