import csv
import json
import subprocess
import sys
from statistics import mean

import pytest

import boardkit
from boardkit.analysis import compare, simulate
from boardkit.text import plain
from support.classics import toss, toss_pack
from support.games import events_of
from support.terminal import run


def figures(*arguments):
    result = run("simulate", *arguments, "--seed", 1, "--workers", 1, "--lang", "en", "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def offenders(result):
    return [finding for finding in result.findings() if "than its like" in finding]


def test_a_card_that_decides_games_is_named():
    def hat(bonus):
        cards = [{"id": f"c{n}", "effects": {"add": {"score": bonus if n == 3 else 1}}} for n in range(8)]
        return toss_pack(
            variables={"score": {}},
            dice={"die": {"faces": 6}},
            decks={"hat": {"cards": cards}},
            turn=["roll", {"add": {"score": "roll"}}, {"follow": "hat"}],
            after_turn=[{"if": "round_over and round == 2", "then": {"rank": {"by": ["score"]}}}],
        )

    fair, rigged = (simulate(hat(bonus), 2, 400, seed=1, workers=1) for bonus in (1, 9))
    assert offenders(fair) == []
    assert not any(one.real for one in fair.influences)
    assert offenders(rigged)[0].startswith("Getting the card “hat/c3” is far stronger")
    assert (rigged.influences[0].id, rigged.influences[0].per_game) == ("hat/c3", pytest.approx(0.5, abs=0.08))


@pytest.mark.parametrize("bot", ["buyer", pytest.param("greedy", marks=pytest.mark.slow)])
@pytest.mark.parametrize(("square", "name"), [(None, None), ("16", "Market Hall")])
def test_an_estate_with_four_times_its_rent_is_named_and_a_fair_board_names_none(square, name, bot):
    variant = {
        "extends": "estates",
        "bots": {"buyer": {"prefer": [{"move": move} for move in ("buy", "roll", "pass")]}},
    }
    if square:
        variant["board"] = {"squares": {square: {"rent": [200, 520, 880, 1280]}}}
    found = offenders(simulate(boardkit.load_pack(variant), [bot] * 4, 50, seed=1, workers=1))
    assert (name in found[0]) if square else (found == [])


def test_payments_carry_their_cause():
    pack = toss_pack(
        money={"start": 100},
        kinds={"toll": {"effects": {"pay": 1}, "on_pass": {"pay": 2}}},
        decks={"open": {"cards": [{"id": "a", "effects": {"pay": 3}}]}},
        procedures={"fine": {"effects": {"pay": 4}}},
        board={"length": 3, "squares": {"1": {"kind": "toll"}, "2": {"kind": "toll"}}},
        turn=["roll", {"move": 2}, {"follow": "open"}, {"call": "fine"}, {"receive": 5}, "win"],
    )
    result = simulate(pack, 1, 2, seed=1, workers=1)
    paid = {"rule:setup": 100, "square:1": 2, "square:2": 1, "card:open/a": 3, "rule:fine": 4, "rule:turn": 5}
    assert {event["cause"]: event["amount"] for event in events_of(result.replay(0), "pay")} == paid
    assert {cause: one.value for cause, one in result.payments.items()} == paid


def test_a_payment_does_not_name_a_secret_card():
    decks = {"hat": {"secret": True, "cards": [{"id": "a", "effects": {"pay": 3}}]}}
    pack = toss_pack(money={"start": 0}, decks=decks, setup=[{"receive": 3}], turn=["roll", {"follow": "hat"}, "win"])
    assert list(simulate(pack, 1, 1).payments) == ["rule:hat", "rule:setup"]


def test_stops_are_counted_after_jumps():
    board = {"length": 6, "squares": {"2": {"effects": {"go_to": 4}}, "6": {"effects": "win"}}}
    stops = simulate(toss_pack(board=board, turn=["roll", {"move": 2}]), 1, 3, seed=1, workers=1).stops
    assert {square: share for square, share in stops.items() if share} == {"4": 0.5, "6": 0.5}


def test_a_comeback_is_seen():
    # The first seat leads for three rounds, and the second then leaps past it.
    pack = toss_pack(
        board={"length": 20, "squares": {"20": {"effects": "win"}}},
        turn=["roll", {"move": "2 if me.seat == 0 else 17 if round == 4 else 1"}],
    )
    result = simulate(pack, 2, 30, seed=1, workers=1)
    assert (result.comebacks.value, result.lead_changes.value) == (1, 1)


def test_studying_a_game_does_not_change_it():
    pig = boardkit.load_pack("pig", constants={"target": 20})
    few, every = (simulate(pig, ["random", "hold20"], 120, seed=1, workers=1, study=n, max_rounds=4) for n in (1, 120))
    assert (few.studied, every.studied) == (3, 120)
    assert (few.wins, few.turns, few.unfinished) == (every.wins, every.turns, every.unfinished)


def test_teams_are_tested_as_sides_and_pieces_use_their_own_routes():
    ludo = boardkit.load_pack("ludo", constants={"pieces": 1})
    teams = simulate(ludo, ["random"] * 4, 20, seed=1, options={"teams": True}, workers=1)
    assert teams.sides == [(0, 2), (1, 3)]
    assert teams.won[0].value == teams.won[2].value == 2 * teams.wins[0].value
    assert teams.findings()[0].startswith("No side shows an advantage")
    assert simulate(ludo, ["random"] * 2, 60, seed=1, workers=1).unused_squares == []


def test_a_table_that_loses_together_has_not_drawn():
    result = simulate(boardkit.load_pack("orchard"), ["random"] * 2, 60, seed=1, workers=1)
    assert result.lost == result.draws
    assert result.won[0].value + result.lost.value == pytest.approx(1)
    assert result.findings()[0].startswith("Everybody loses")
    assert not any("draw" in finding or "seat" in finding for finding in result.findings())
    assert result.unused_squares == ["gate"]


def test_pairing_shows_a_difference_that_separate_runs_miss():
    def race(length, seed):
        board = {"length": length, "squares": {str(length): {"effects": "win"}}}
        pack = toss_pack(dice={"die": {"faces": 6}}, board=board, turn=["roll", {"move": "roll"}])
        return simulate(pack, 1, 80, seed=seed, workers=1, study=1)

    def real(*runs):
        return [one.measure for one in compare(*runs).differences if one.real]

    assert real(race(61, 1), race(60, 1)) == ["rounds", "turns"]
    assert real(race(61, 1), race(60, 2)) == real(race(60, 1), race(60, 1)) == []


def test_a_sweep_is_each_run_alone_with_rows_and_plots(tmp_path):
    flags = ["pig", "--players", "@hold20,@random", "--games", 40, "--measure", "third=score / 3"]
    files = ["--rows", tmp_path / "rows.csv", "--report", tmp_path / "sweep.html"]
    short, long = figures(*flags, "--sweep", "target=10,40", *files)["sweep"]
    assert (short["set"], long.pop("set")) == ({"target": 10}, {"target": 40})
    assert next(one for one in long.pop("differences") if one["measure"] == "measures.third")["real"]
    assert long == figures(*flags, "--set", "target=40")
    rows = [row for row in rows_of(tmp_path / "rows.csv") if row["set.target"] == "40"]
    assert [(row["game"], row["seat"]) for row in rows] == [(str(n), seat) for n in range(40) for seat in "01"]
    assert mean(float(row["third"]) for row in rows) == pytest.approx(long["measures"]["third"]["mean"])
    assert mean(int(row["won"]) for row in rows if row["bot"] == "hold20") == long["won"][0]
    assert (tmp_path / "sweep.html").read_text(encoding="utf-8").count("<figure") == 7


def test_an_option_is_swept():
    found = figures("ludo", "--set", "pieces=1", "--games", 2, "--sweep", "teams=no,yes")["sweep"]
    assert [(one["set"], len(one["sides"])) for one in found] == [({"teams": False}, 4), ({"teams": True}, 2)]


def test_measures_and_rows_are_the_same_for_any_number_of_workers():
    def played(workers):
        rows, measures = [], {"tenth": "round / 10 - 0.35"}
        result = simulate(toss_pack(), 2, 700, seed=1, workers=workers, measures=measures, rows=rows.append)
        return result.to_dict(), rows

    assert played(1) == played(2)


def test_a_text_in_the_rows_stays_text(tmp_path):
    words = '=1+1, "é"'
    (tmp_path / "pack.json").write_text(json.dumps(toss(constants={"motto": words})), encoding="utf-8")
    found = figures(tmp_path / "pack.json", "--games", 1, "--measure", "said=motto", "--rows", tmp_path / "rows.csv")
    assert found["measures"]["said"]["mean"] is None
    assert rows_of(tmp_path / "rows.csv")[0]["said"] == f"'{words}"


def test_a_replay_command_keeps_the_constants():
    assert "pig --set=target=9 " in run("simulate", "pig", "--set", "target=9", "--seed", 1, "--game", 0).stdout


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (["--sweep", "targt=1,2"], "Did you mean “target”"),
        (["--sweep", "target=10,many"], "many"),
        (["--sweep", "target=1,2", "--set", "target=3"], "is swept"),
        (["--sweep", "target=1,2", "--against", "pig"], "cannot go with"),
        (["--measure", "x=scor"], "Did you mean “score”"),
        (["--measure", "x=score +"], "--measure x"),
        (["--measure", "x=1 / total"], "The measure “x”"),
        (["--measure", "won=score"], "cannot name a measure"),
    ],
)
def test_mistakes_leave_the_old_rows(flags, reason, tmp_path):
    (old := tmp_path / "rows.csv").write_text("kept", encoding="utf-8")
    result = run("simulate", "pig", "--games", 10**9, "--workers", 1, "--rows", old, "--lang", "en", *flags)
    assert result.exit_code in (1, 2)
    assert reason in result.stderr
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == ["kept"]


def test_commands_are_quoted_for_windows(monkeypatch):
    monkeypatch.setattr(plain.sys, "platform", "win32")
    words = ["boardkit", r"C:\jeux\oie", "mon jeu\\", "@greedy,@random", "--seed=1"]
    assert plain.command_line(words) == r'boardkit C:\jeux\oie "mon jeu\\" "@greedy,@random" --seed=1'


UNGUARDED = f"""
import multiprocessing, sys, threading, boardkit
from boardkit.analysis import AnalysisError, simulate, simulation
multiprocessing.set_start_method(sys.argv[1], force=True)
simulation.core_count = lambda: 2
class Typed:
    # With no file to import again, workers do start. A lock is what keeps this plugin from being sent to them.
    def __init__(self):
        self.lock = threading.Lock() if sys.argv[0] == "-c" else None
    @boardkit.hookimpl
    def boardkit_bots(self):
        return {{"typed": print}}
pack = boardkit.load_pack({toss()!r}, plugins={{"typed": Typed()}})
print(simulate(pack, 2, 10).games)
try:
    simulate(pack, 2, 10, workers=2)
except AnalysisError as error:
    print(error)
"""


@pytest.mark.parametrize("method", ["spawn", pytest.param("forkserver", marks=pytest.mark.slow)])
@pytest.mark.parametrize(("is_a_file", "advice"), [(True, "__main__"), (False, "Put its plugins in a module")])
def test_where_workers_cannot_start_the_games_are_played_here(method, is_a_file, advice, tmp_path):
    (script := tmp_path / "script.py").write_text(UNGUARDED, encoding="utf-8")
    command = [sys.executable, *([script] if is_a_file else ["-c", UNGUARDED]), method]
    done = subprocess.run(command, capture_output=True, text=True, timeout=200, check=True)
    assert (done.stdout.splitlines()[0], done.stderr) == ("10", "")
    assert advice in done.stdout


def test_a_run_made_in_python_says_how_to_replay_it_in_python():
    result = simulate(toss_pack(), 2, 10, seed=1, workers=1)
    assert f"result.replay({result.longest})" in str(result)
    assert "boardkit play" not in str(result)
    assert "boardkit play mine" in result.summary(source="mine")
