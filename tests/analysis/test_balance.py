import json

import pytest
from click.testing import CliRunner

import boardkit
from boardkit.analysis import AnalysisError, balance, simulate
from boardkit.analysis.balancing.settings import edits_for, tunable_settings
from boardkit.apps.cli import main
from boardkit.loading.loader import load_edited

RACE = """
id: race
players: {min: 2, max: 2}
dice: {die: {faces: 6}}
constants: {bench: 10}
kinds:
  plain: {}
  ladder: {effects: {go_to: {square: square.to}}}
  finish: {effects: win}
board:
  length: 30
  overshoot: stop
  default_kind: plain
  squares: {4: {kind: ladder, to: 9}, 10: {name: Bench}, 30: {kind: finish}}
turn: [roll, {move: roll}]
timing: {roll: 60}
"""
TUNING = "tuning: [{setting: board.length, min: 10, max: 90, square_constants: [bench]}]\n"


def race(folder, tuning=TUNING):
    (folder / "race").mkdir()
    (folder / "race" / "pack.yaml").write_text(RACE + tuning, encoding="utf-8")
    return folder / "race"


def changed(pack, **values):
    settings = {"_".join(setting.path[-2:]): setting for setting in tunable_settings(pack)}
    return load_edited(pack, edits_for(pack, {settings[name]: value for name, value in values.items()}), {})


def test_minutes_count_the_rolls_at_the_packs_own_pace(tmp_path):
    result = simulate(boardkit.load_pack(race(tmp_path)), 2, 40, seed=1, workers=1)
    assert result.minutes.mean.value == pytest.approx(result.turns.mean.value)
    assert result.to_dict()["minutes"]["median"] == result.turns.median
    assert any("This is an estimate" in finding for finding in result.findings())


def test_le_puydomoise_takes_about_as_long_as_its_box_says():
    result = simulate(boardkit.load_pack("puydomoise"), 4, 100, seed=1, workers=1, study=1)
    assert result.minutes.median == pytest.approx(45, rel=0.15)


@pytest.mark.parametrize("length", [12, 29, 31, 75])
def test_a_resized_track_keeps_its_special_squares_and_what_points_at_them(tmp_path, length):
    data = changed(boardkit.load_pack(race(tmp_path)), board_length=length).data
    squares = data["board"]["squares"]
    [ladder] = [square for square in squares if square["kind"] == "ladder"]
    bench = data["constants"]["bench"]
    assert (len(squares), squares[-1]["kind"], squares[bench]["name"]) == (length + 1, "finish", "Bench")
    assert int(ladder["id"]) < int(ladder["to"]) < bench


def test_the_command_writes_a_variant_of_the_length_asked_for(tmp_path):
    source, output = race(tmp_path), tmp_path / "longer"
    arguments = ["balance", str(source), "--minutes", "30", "-o", str(output), "--workers", "1", "--json"]
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 0, result.output
    assert [change["setting"] for change in json.loads(result.stdout)["changes"]] == ["board.length"]
    assert (source / "pack.yaml").read_text(encoding="utf-8") == RACE + TUNING
    fresh = simulate(boardkit.load_pack(output), 2, 200, seed=99, workers=1)
    assert fresh.minutes.median == pytest.approx(30, rel=0.15)


def test_an_aim_beyond_the_bounds_is_not_met_and_says_why(tmp_path):
    result = balance(boardkit.load_pack(race(tmp_path)), 200, workers=1)
    assert not result.met
    assert [(change.before, change.after) for change in result.changes] == [(30, 90)]
    assert "reached the bounds" in result.summary()


def test_a_pack_with_no_tuning_is_told_how_to_get_one(tmp_path):
    result = balance(boardkit.load_pack(race(tmp_path, "")), 60, workers=1)
    assert (result.met, result.changes) == (False, [])
    assert "lets nothing be changed" in result.summary()


def test_a_head_start_evens_out_a_race_that_the_first_player_wins(tmp_path):
    folder = race(tmp_path, "tuning: [{setting: head_start.squares, max: 3}]\n")
    result = balance(boardkit.load_pack(folder, constants={"board.length": 11}), workers=1)
    assert result.before.wins[0].value > 0.63
    assert result.met
    assert "head_start_squares" in result.edits["house_rules"]


def test_a_missions_list_only_loses_cards():
    pack = boardkit.load_pack("wine_cellar")
    listed = next(one for one in tunable_settings(pack) if one.role == "list" and len(one.allowed) > 2)
    variant = load_edited(pack, edits_for(pack, {listed: listed.original - 1}), {})
    before, after = (set(one.rules.cards[listed.mission].collect) for one in (pack, variant))
    assert (len(before - after), after - before, max(listed.allowed)) == (1, set(), listed.original)


def test_a_length_must_be_positive():
    with pytest.raises(AnalysisError, match="minutes"):
        balance(boardkit.load_pack("pig"), 0)


@pytest.mark.slow
def test_a_regional_wine_game_gets_fair_missions_and_its_length(tmp_path):
    created = CliRunner().invoke(main, ["new", str(tmp_path / "it"), "--from", "wine_cellar", "--region", "Toscana"])
    assert created.exit_code == 0, created.output
    fresh = simulate(balance(boardkit.load_pack(tmp_path / "it"), 45).pack, 4, 4_000, seed=99, study=1)
    assert fresh.minutes.median == pytest.approx(45, rel=0.15)
    assert all(0.8 <= ratio <= 1.25 for ratio in fresh.mission_ratios.values())


@pytest.mark.slow
@pytest.mark.parametrize("base", ["wine_cellar", "puydomoise"])
def test_a_starter_is_fair_as_it_comes(tmp_path, base):
    created = CliRunner().invoke(main, ["new", str(tmp_path / "mine"), "--from", base])
    assert created.exit_code == 0, created.output
    run = simulate(boardkit.load_pack(tmp_path / "mine"), 4, 4_000, seed=99, study=1)
    assert all(0.8 <= ratio <= 1.25 for ratio in (*run.mission_ratios.values(), *(4 * seat.value for seat in run.wins)))
