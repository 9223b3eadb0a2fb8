import errno
import json
import os
import pickle
import random
import subprocess
import sys
from importlib.resources import files

import pytest
from jsonschema import Draft202012Validator

import boardkit
from boardkit import SaveError
from boardkit.plugin import primitive
from support.games import bundled, events_of, play_randomly, tiny_pack
from support.secrets_pack import secrets_pack


@pytest.fixture(scope="module")
def pack():
    return secrets_pack()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "partie d’été.jsonl"


@pytest.fixture
def saved(pack, path):
    game = play_randomly(pack.new_game(["Zoé", "Œil\u2028"], seed=2), moves=8)
    game.save(path)
    return game


def lines_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def write_lines(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")


@pytest.mark.usefixtures("cached_packs")
def test_a_game_loaded_at_any_decision_goes_on_alike(pack):
    game, rng = pack.new_game(3, seed=11), random.Random(1)
    while not game.over:
        loaded, move = boardkit.loads_game(game.dumps()), rng.choice(game.decision.moves)
        assert (loaded.key(), loaded.pending) == (game.key(), game.pending)
        game.play(move)
        loaded.play(move.id)
        assert loaded.dumps() == game.dumps()


def test_another_process_goes_on_alike(path):
    game = play_randomly(bundled("puydomoise").new_game(3, seed=3), moves=25)
    game.save(path)
    script = (
        "import boardkit, pickle, sys\n"
        "game = boardkit.load_game(sys.argv[1])\n"
        "while not game.over: game.play(game.decision.moves[0])\n"
        "sys.stdout.buffer.write(pickle.dumps(game))"
    )
    finished = pickle.loads(
        subprocess.run([sys.executable, "-c", script, path], capture_output=True, check=True).stdout
    )
    while not game.over:
        game.play(game.decision.moves[0])
    assert finished.log == game.log


@pytest.mark.usefixtures("cached_packs")
def test_a_save_only_grows_through_moves_undos_and_loads(pack, path):
    game, rng, before = pack.new_game(2, seed=4), random.Random(4), b""
    while not game.over:
        game.undo() if game.can_undo and rng.random() < 0.3 else game.play(rng.choice(game.decision.moves))
        game.notes["clock"] = len(game.log)
        game.save(path)
        assert path.read_bytes().startswith(before)
        before, loaded = path.read_bytes(), boardkit.load_game(path)
        assert (loaded.log, loaded.notes) == (game.log, game.notes)
        game = loaded if rng.random() < 0.3 else game
    schema = json.loads(files("boardkit.schemas").joinpath("save.schema.json").read_text(encoding="utf-8"))
    assert all(map(Draft202012Validator(schema).is_valid, lines_of(path)))
    assert {line["type"] for line in lines_of(path)} >= {"header", "start", "move", "chance", "position", "undo"}


def test_a_loaded_game_undoes_to_its_start(saved, path):
    loaded = boardkit.load_game(path)
    while saved.can_undo:
        saved.undo()
        loaded.undo()
        assert (loaded.key(), loaded.log) == (saved.key(), saved.log)


@pytest.mark.usefixtures("cached_packs")
def test_a_save_cut_at_any_byte_opens_and_can_go_on(saved, path):
    before = saved.log
    start = path.stat().st_size
    saved.play(saved.decision.moves[0])
    saved.save(path)
    whole = path.read_bytes()
    for size in [*range(start - 1, len(whole), 7), len(whole) - 1]:
        path.write_bytes(whole[:size])
        game = boardkit.load_game(path)
        assert game.log in (before, saved.log)
        game.play(game.decision.moves[0])
        game.save(path)
        assert boardkit.load_game(path).log == game.log


def test_a_corrected_rule_changes_only_the_current_turn(path):
    game = play_randomly(tiny_pack(board={"length": 99}).new_game(1, seed=1), moves=5)
    game.save(path)
    lines = lines_of(path)
    lines[0]["pack"]["turn"] = ["roll", {"move": 1}]
    write_lines(path, lines)
    loaded = boardkit.load_game(path)
    assert loaded.log == game.log
    loaded.play("roll")
    assert len(events_of(loaded, "move")[-1]["path"]) == 1


def test_a_move_that_the_rules_no_longer_offer_is_asked_again(path):
    game = tiny_pack(turn=[{"choose": {"options": {"old": {}}}}, {"roll": {"ask": True}}]).new_game(1)
    game.play("old")
    game.save(path)
    lines = lines_of(path)
    lines[0]["pack"]["turn"][0] = {"choose": {"options": {"new": {}}}}
    write_lines(path, lines)
    loaded = boardkit.load_game(path)
    loaded.play("new")
    loaded.save(path)
    assert boardkit.load_game(path).decision.kind == "roll"


@pytest.mark.parametrize(
    "change",
    [lambda text: "\ufeff" + text, lambda text: text.replace("\n", "\r\n"), lambda text: text + "\n\n", str.rstrip],
)
def test_a_save_that_went_through_an_editor_opens(saved, path, change):
    path.write_bytes(change(saved.dumps()).encode("utf-8"))
    loaded = boardkit.load_game(path)
    play_randomly(loaded).save(path)
    assert boardkit.load_game(path).log == play_randomly(saved).log


@pytest.mark.parametrize(
    "damage",
    [
        "{not json",
        "[]",
        '{"type": "dance"}',
        '{"type": "move", "seat": 9, "move": "roll", "events": []}',
        '{"type": "move", "seat": 0, "move": "roll", "events": [{"type": "turn", "seat": 9}]}',
        '{"type": "move", "seat": 0, "move": "roll", "events": [{"type": "say", "text": "\\u001b[2J", "values": {}}]}',
        '{"type": "position", "position": {"squares": ["nowhere"]}, "events": []}',
        '{"type": "position", "changes": [[["no", "such"], 1]], "events": []}',
        '{"type": "position", "changes": [7, [[]]], "events": []}',
        '{"type": "position", "events": []}',
        '{"type": "notes", "notes": {"clock": NaN}}',
        "[" * 100_000,
    ],
    ids=range(12),
)
def test_a_damaged_line_is_named_and_the_file_left_alone(saved, path, damage):
    lines = path.read_text(encoding="utf-8").splitlines()
    path.write_text("\n".join([*lines[:5], damage, *lines[5:]]), encoding="utf-8")
    before = path.read_bytes()
    with pytest.raises(SaveError, match=r"\.jsonl:6: this line is damaged"):
        boardkit.load_game(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not a boardkit save"),
        (b"\xff\xd8\xff", "not a boardkit save"),
        (b'{"boardkit_save": 3}\n', "newer boardkit"),
        (b'{"type":"header","boardkit_save":1,"pla', ":1: "),
        (b'{"type":"header","boardkit_save":1}\n', "required"),
    ],
)
def test_other_files_get_a_clear_message(path, content, message):
    path.write_bytes(content)
    with pytest.raises(SaveError, match=message):
        boardkit.load_game(path)


def test_a_missing_file_or_folder_is_named(saved, tmp_path):
    with pytest.raises(SaveError, match=r"none\.jsonl cannot be read"):
        boardkit.load_game(tmp_path / "none.jsonl")
    with pytest.raises(SaveError, match="could not be saved"):
        saved.save(tmp_path / "no" / "game.jsonl")
    with pytest.raises(SaveError, match="not an ordinary file"):
        saved.save(tmp_path)


def test_a_missing_plugin_is_named():
    class Plugin:
        @boardkit.hookimpl
        def boardkit_effects(self):
            return [primitive("wave")(lambda effect: lambda table, _: table.emit({"type": "wave"}))]

    text = tiny_pack({"waving": Plugin()}, turn=["roll", "wave"]).new_game(1).dumps()
    with pytest.raises(SaveError, match="waving"):
        boardkit.loads_game(text)
    game = boardkit.loads_game(text, plugins={"waving": Plugin()})
    game.play("roll")
    assert events_of(game, "wave")


@pytest.mark.parametrize(
    "change", [{"extends": "puydomoise"}, {"board": "../board.yaml"}, {"board": {"length": 10**9}}]
)
def test_the_pack_in_a_save_reads_no_file_and_keeps_the_limits(saved, path, change):
    lines = lines_of(path)
    lines[0]["pack"] |= change
    write_lines(path, lines)
    with pytest.raises(SaveError, match=":1: "):
        boardkit.load_game(path)


def test_an_existing_file_can_be_protected(saved, path, pack):
    before = path.read_bytes()
    with pytest.raises(SaveError, match="already exists"):
        pack.new_game(2).save(path, overwrite=False)
    assert path.read_bytes() == before


def test_a_game_open_twice_is_not_mixed_up(saved, path):
    other = boardkit.load_game(path)
    play_randomly(other, moves=2).save(path)
    with pytest.raises(SaveError, match="open twice"):
        play_randomly(saved, moves=1).save(path)
    assert boardkit.load_game(path).log == other.log


def test_a_full_disk_harms_nothing_and_saving_goes_on_later(saved, path, pack):
    resource = pytest.importorskip("resource")
    before, limits = saved.log, resource.getrlimit(resource.RLIMIT_FSIZE)
    play_randomly(saved, moves=3)
    resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size + 20, limits[1]))
    try:
        for game in (saved, play_randomly(pack.new_game(2, seed=1))):
            with pytest.raises(SaveError, match="unharmed"):
                game.save(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert boardkit.load_game(path).log == before
    assert list(path.parent.iterdir()) == [path]
    saved.save(path)
    assert boardkit.load_game(path).log == saved.log


@pytest.mark.skipif(not hasattr(os, "geteuid"), reason="needs Unix permissions")
def test_a_read_only_folder_gets_a_clear_message(saved, tmp_path):
    folder = tmp_path / "locked"
    folder.mkdir(mode=0o555)
    text = saved.dumps()
    as_root = os.geteuid() == 0
    if as_root:
        os.seteuid(65534)
    try:
        with pytest.raises(SaveError, match=os.strerror(errno.EACCES)):
            saved.save(folder / "game.jsonl")
    finally:
        if as_root:
            os.seteuid(0)
    assert (list(folder.iterdir()), saved.dumps()) == ([], text)


@pytest.mark.parametrize("limit", ["SAVE_BYTES", "SAVE_VALUES"])
def test_no_save_is_written_that_could_not_be_opened(path, monkeypatch, limit):
    game = tiny_pack(turn=["roll"]).new_game(2, seed=1)
    monkeypatch.setattr(f"boardkit.engine.limits.{limit}", 5000)
    with pytest.raises(SaveError, match="too long to save"):
        while True:
            game.save(path)
            kept = game.view()
            game.play(game.decision.moves[0])
    assert boardkit.load_game(path).view() == kept
    for write in (game.dumps, lambda: game.save(path.with_name("other.jsonl"))):
        with pytest.raises(SaveError, match="too long to save"):
            write()
    assert not path.with_name("other.jsonl").exists()


@pytest.mark.usefixtures("cached_packs")
def test_a_save_grows_no_faster_than_its_game_and_opens_whole(tmp_path):
    pack, path, sizes = boardkit.load_pack("wine_cellar"), tmp_path / "game.jsonl", []
    game = pack.new_game([boardkit.Player(bot="random")] * 4, 1, {"mode": "timed", "rounds": 1000})
    for _ in range(4):
        game.play_bots(500)
        game.save(path)
        sizes.append(path.stat().st_size)
    assert sizes[3] - sizes[2] < 1.2 * (sizes[1] - sizes[0])
    loaded = boardkit.load_game(path)
    assert (loaded.position(), loaded.log) == (game.position(), game.log)
