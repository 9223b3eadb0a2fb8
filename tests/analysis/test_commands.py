import json
import os
import shlex
import signal
import sys
from functools import partial

import psutil
import pytest

from boardkit import Player
from boardkit.analysis import simulate
from support.classics import EXAMPLES, classic, toss
from support.games import bundled
from support.terminal import run

CHUTES, GOOSE, PIG = (EXAMPLES / name for name in ("chutes_and_ladders", "goose", "pig"))


def figures(*arguments):
    result = run(*arguments, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def written(path, data):
    path.write_text(json.dumps(data), encoding="utf-8")
    return path


def test_simulate_prints_what_python_returns():
    found = figures("simulate", GOOSE, "--games", 40, "--players", 2, "--seed", 1, "--workers", 2, "--lang", "en")
    assert found == simulate(classic("goose"), 2, 40, seed=1, workers=1).to_dict()
    assert sum(found["wins"]) + found["draws"] + found["unfinished"] == pytest.approx(1)
    assert found["turns"]["mean"] > found["rounds"]["median"] > 1


def test_solve():
    assert figures("solve", CHUTES, "--players", 1)["turns"]["mean"] == pytest.approx(39.225122, abs=1e-6)
    assert "39,225122" in run("solve", CHUTES, "--players", 1, "--lang", "fr").stdout


def test_the_command_given_for_a_game_plays_that_game():
    flags = ["--players", "Hal@random:0.9,@greedy", "--rotate", "--seed", 3, "--option", "mode=challenge"]
    command = run("simulate", "wine_cellar", *flags, "--game", 7).stdout
    log = [json.loads(line) for line in run(*shlex.split(command)[1:], "--json").stdout.splitlines()]
    players = [Player("Hal", bot="random", skill=0.9), "greedy"]
    result = simulate(bundled("wine_cellar"), players, 1, seed=3, rotate=True, options={"mode": "challenge"})
    assert log == result.replay(7).log


def test_against_with_a_report(tmp_path):
    base = written(tmp_path / "base.json", toss())
    variant = written(tmp_path / "variant.json", toss(dice={"die": {"faces": 9}}, options={"new": {"default": 1}}))
    flags = ["--against", base, "--games", 100, "--option", "new=2", "--workers", 1, "--lang", "en"]
    found = figures("simulate", variant, *flags, "--report", tmp_path / "report.html")
    assert found["against"]["base"]["seed"] == found["seed"]
    assert next(one for one in found["against"]["differences"] if one["measure"] == "turns")["real"]
    assert "Mean length in turns: a real rise" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "a real rise" in run("simulate", variant, *flags).stdout


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        (["simulate", PIG, "--games", 0], 2, "--games"),
        (["simulate", PIG, "--game", 3], 2, "--seed"),
        (["simulate", PIG, "--players", "Ana,@hold20"], 1, "Ana is a person"),
        (["simulate", PIG, "--players", 9], 1, "9"),
        (["simulate", PIG, "--cluster", ""], 1, "No Dask scheduler"),
        # These are found before the games are played.
        (["simulate", PIG, "--games", 10**12, "--report", "missing/report.html"], 1, "report.html"),
        (["simulate", PIG, "--games", 10**12, "--players", "@hold20,@hold20", "--against", GOOSE], 1, "hold20"),
        (["simulate", "wine_cellar", "--option", "mode=timed"], 1, "mode=missions"),
        (["solve", CHUTES, "--max-states", 50], 1, "boardkit simulate"),
        (["solve", PIG, "--players", "@search,@random"], 1, "random numbers"),
    ],
)
def test_mistakes(arguments, status, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(*arguments, "--lang", "en")
    assert (result.exit_code, result.stdout) == (status, "")
    assert reason in result.stderr


@pytest.mark.parametrize("name", ["game.jsonl", "game"])
def test_a_report_never_replaces_a_save(tmp_path, name):
    classic("pig").new_game(2).save(tmp_path / name)
    before = (tmp_path / name).read_bytes()
    assert run("simulate", PIG, "--games", 1, "--report", tmp_path / name).exit_code == 1
    assert (tmp_path / name).read_bytes() == before


def test_a_refused_run_leaves_the_old_report(tmp_path):
    old, new = tmp_path / "old.html", tmp_path / "new.html"
    old.write_text("kept", encoding="utf-8")
    for report in (old, new):
        assert run("simulate", PIG, "--players", 9, "--report", report).exit_code == 1
    assert (old.read_text(encoding="utf-8"), new.exists()) == ("kept", False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_ctrl_c_gives_the_results_so_far():
    import pexpect

    arguments = ["-m", "boardkit", "simulate", str(CHUTES), "--games", "100000000", "--workers", "2", "--lang", "en"]
    # A shell starts its background jobs with Ctrl-C ignored, and their children inherit that.
    hear_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    env = os.environ | {"TERM": "xterm"}
    child = pexpect.spawn(sys.executable, arguments, env=env, encoding="utf-8", timeout=120, preexec_fn=hear_ctrl_c)
    try:
        child.expect(r"[1-9]\d{2,}/100000000")
        workers = psutil.Process(child.pid).children()
        child.sendintr()
        shown = child.read()
    finally:
        child.close(force=True)
    assert child.exitstatus == 128 + signal.SIGINT
    assert "Wins by seat" in shown
    assert "of 100,000,000 games" in shown
    assert "Traceback" not in shown
    assert len(workers) >= 2
    assert not psutil.wait_procs(workers, timeout=30)[1]
