import subprocess
import sys
import warnings

import click
import pytest
from click.testing import CliRunner

import boardkit
from boardkit import Player
from boardkit.apps.cli import main
from boardkit.apps.cli.flags import locale_lang, parse_players, require_extra
from boardkit.apps.cli.reporting import reported
from boardkit.apps.host.pack_changes import pack_change_warning
from support.terminal import flowing, run


def test_version():
    assert run("--version").output == f"boardkit {boardkit.__version__}\n"


@pytest.mark.parametrize("name", main.list_commands(click.Context(main)))
def test_every_command_has_help(name):
    result = run(name, "--help")
    assert result.exit_code == 0
    assert f"Usage: boardkit {name} " in result.output


def test_players():
    assert parse_players("Ana:9, Bo ,@greedy,Hal@random:0.8,@search-50,2") == [
        Player("Ana", age=9),
        Player("Bo"),
        Player(bot="greedy"),
        Player("Hal", bot="random", skill=0.8),
        Player(bot="search-50"),
        Player(bot="greedy"),
        Player(bot="greedy"),
    ]
    assert parse_players("2", bare_bot=None) == [Player(), Player()]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["plya"], 2, "Did you mean “play”"),
        (["play", "puydomoise", "--players", "Ana:nine"], 2, "the age after the colon"),
        (["play", "puydomoise", "--players", "Ana,,Bo"], 2, "names nobody"),
        (["play", "puydomoise", "--players", "@greedy:good", "--lang", "fr"], 2, "le niveau après"),
        (["play", "puydomoise", "--players", "9" * 5000], 2, "too many"),
        (["play", "puydomoise", "--option", "mode"], 2, "NAME=VALUE"),
        (["play", "puydomoise", "--pace", "nan"], 2, "--pace"),
        (["play", "puydomoise", "--players", "Ana,1", "--json"], 2, "bots alone"),
        (["play", "puydomoise", "--players", "7"], 1, "2 to 6 players"),
        (["play", "puydomoise", "--players", "7", "--lang", "fr"], 1, "2 à 6 joueurs"),
        (["play", "puydomoise", "--players", "@gredy,Ana"], 1, "Did you mean “greedy”"),
        (["play", "puydomoise", "--players", "A\x1b[2J,Bo"], 1, "printable"),
        (["play", "puydomoise", "--option", "mode=timed"], 1, "no option “mode”"),
        (["play", "puydomoise"], 1, "--players"),
        (["play", "wine_cellar", "--players", "2", "--option", "mode=timed"], 1, "rounds"),
        (["rules", "puydomoize"], 1, "puydomoise"),
        (["resume", "no\x1b[2Jsuch.jsonl"], 1, "cannot be read"),
        (["replay", __file__], 1, "not a boardkit save"),
    ],
)
def test_a_mistake_gets_a_message_and_a_status(arguments, status, message):
    result = run(*arguments)
    assert result.exit_code == status
    assert message in result.stderr
    assert "\x1b" not in result.output


@pytest.mark.parametrize(
    ("variables", "lang"),
    [({"LANG": "fr_CA.UTF-8"}, "fr"), ({"LANG": "fr_FR", "LC_ALL": "C"}, "en"), ({"LANG": "frr_DE"}, "en")],
)
def test_the_language_comes_from_the_locale(variables, lang, monkeypatch):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert locale_lang() == lang


def test_a_missing_extra_says_how_to_install_it():
    require_extra("print", "json")
    with pytest.raises(boardkit.BoardkitError, match=r'pip install "\.\[print\]"'):
        require_extra("print", "json", "no_such_module")


@pytest.mark.parametrize(
    ("failure", "status", "told"),
    [(KeyboardInterrupt(), 130, "\n"), (PermissionError(13, "Denied", "a.svg"), 1, "a.svg: Denied\n")],
)
def test_failures_outside_boardkit_have_no_traceback(failure, status, told, capsys):
    with pytest.raises(click.exceptions.Exit) as stopped, reported(click.Context(main)):
        raise failure
    assert (stopped.value.exit_code, capsys.readouterr().err) == (status, told)


def test_a_plugin_warning_is_one_line(capsys):
    with reported(click.Context(main)):
        warnings.warn("the plugin “x”\nis left out", boardkit.PluginWarning, stacklevel=1)
    assert capsys.readouterr().err == "Warning: the plugin “x” is left out\n"


def test_output_is_utf8_on_any_console_and_a_closed_pipe_is_quiet(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [sys.executable, "-m", "boardkit", "play", "wine_cellar", "--players", "6", "--seed", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().decode("utf-8").startswith("╭")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_packs_lists_the_installed_packs():
    listing = run("packs", "--lang", "fr").output
    assert all(name in listing for name in boardkit.installed_packs())
    assert "2 à 6 joueurs" in listing


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("name", ["puydomoise", "wine_cellar"])
def test_rules_has_every_legend_and_option(name, lang):
    pack, shown = boardkit.load_pack(name), run("rules", name, "--lang", lang, COLUMNS="1000").output
    used = {square["kind"] for square in pack.data["board"]["squares"]}
    for kind in used:
        assert flowing(boardkit.translate(pack.data["kinds"][kind]["legend"], lang))[:40] in flowing(shown)
    assert flowing(pack.data["rules"][lang].splitlines()[1]) in flowing(shown)
    assert all(f"{option}=" in shown for option in pack.options)


@pytest.mark.parametrize("name", main.list_commands(click.Context(main)))
def test_the_manual_has_every_command_and_flag(name, request):
    page = (request.config.rootpath / "docs/commands.md").read_text(encoding="utf-8")
    section = page.partition(f"### `{name}`")[2].partition("\n#")[0]
    assert f"boardkit {name}" in section
    options = (one for one in main.get_command(None, name).params if isinstance(one, click.Option))
    flags = (max(option.opts, key=len) for option in options if not option.hidden)
    assert [flag for flag in flags if flag not in section and flag not in ("--lang", "--set")] == []


def test_an_output_closed_from_the_start_is_no_failure(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    with pytest.raises(SystemExit) as stop:
        main(["rules", "puydomoise"])
    assert stop.value.code == 0


def test_a_constant_that_was_set_is_kept_by_the_save_and_is_no_change_of_the_pack(tmp_path):
    save = tmp_path / "game.jsonl"
    played = CliRunner().invoke(main, ["play", "ur", "--set", "pieces=1", "-p", "2", "--json", "--save", str(save)])
    game = boardkit.load_game(save)
    assert (played.exit_code, game.pack.rules.constants, pack_change_warning(game, "ur")) == (0, {"pieces": 1}, None)
    assert CliRunner().invoke(main, ["rules", "ur", "--set", "pieces=1", "--set", "pieces=2"]).exit_code == 2
