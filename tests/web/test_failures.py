"""When the storage or a rule fails."""

import os
import shutil
import signal
import sys
import threading

import pytest

import boardkit
from boardkit import SaveError
from support.games import events_of, tiny_pack
from support.tables import PATIENCE, Visitor
from support.terminal import flowing, run

FAULTY = """
players: {min: 2, max: 2}
dice: {die: {faces: 6}}
variables: {share: {start: 0}}
turn: [roll, {set: {share: 6 // share}}]
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It takes signals, or deleting an open file.")


def race():
    return tiny_pack(board={"length": 500}).new_game(["Ana", "Bo"], seed=1)


@pytest.fixture
def faulty(tmp_path):
    (tmp_path / "faulty").mkdir()
    (tmp_path / "faulty" / "pack.yaml").write_text(FAULTY, encoding="utf-8")
    return tmp_path / "faulty"


def mend(folder):
    (folder / "pack.yaml").write_text(FAULTY.replace("6 // share", "share + 1"), encoding="utf-8")


def test_a_save_has_one_writer_until_that_one_is_killed(launch, serve, tmp_path):
    path = tmp_path / "game.jsonl"
    race().save(path)
    first, reader = launch("--save", path, "--port", 0), boardkit.load_game(path)
    reader.play("roll")
    with pytest.raises(SaveError, match="another table"):
        serve(save=path)
    with pytest.raises(SaveError, match="another program"):
        reader.save(path)
    assert "another program" in run("resume", path).stderr
    first.kill()
    reader.save(path)
    assert serve(save=path).game.log == reader.log


def test_of_racing_saves_one_alone_is_acknowledged(tmp_path):
    def save(game, path, together, acknowledged):
        together.wait()
        try:
            game.save(path, overwrite=False)
            acknowledged.append(game.log)
        except SaveError:
            pass

    start = race()
    for trial in range(12):
        path, together, acknowledged = tmp_path / f"{trial}.jsonl", threading.Barrier(3), []
        if trial % 2:
            start.copy().save(path)
        games = [boardkit.load_game(path) if trial % 2 else start.copy() for _ in range(3)]
        for moves, game in enumerate(games, 1):
            for _ in range(moves):
                game.play("roll")
        threads = [threading.Thread(target=save, args=(game, path, together, acknowledged)) for game in games]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        assert acknowledged == [boardkit.load_game(path).log]


@posix_only
def test_a_deleted_folder_is_written_again_whole(serve, tmp_path):
    first = serve("puydomoise", seed=1)
    host = first.join("host").do("start")
    shutil.rmtree(tmp_path)
    host.play("roll")
    first.stop()
    second = serve("puydomoise", seed=1)
    assert (second.game.log, second.token("host")) == (first.game.log, first.token("host"))


@posix_only
def test_a_move_that_the_disk_takes_only_half_of_is_refused_and_does_not_count(serve):
    import resource

    table = serve(game=race())
    ana, before, limits = table.join(0), table.path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 60, limits[1]))
    try:
        assert "could not be saved" in ana.send("play", ticket=ana.decision["ticket"], move="roll")["reason"]
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (table.path.read_bytes(), events_of(table.game, "roll")) == (before, [])
    ana.play("roll")
    assert len(events_of(table.saved(), "roll")) == 1


def test_a_save_that_an_editor_changed_is_never_overwritten(serve):
    table = serve(game=race())
    ana, elsewhere = table.join(0), table.saved()
    elsewhere.play("roll")
    table.path.write_text(elsewhere.dumps(), encoding="utf-8")
    move = {"ticket": ana.decision["ticket"], "move": "roll"}
    assert "changed by something else" in ana.send("play", **move)["reason"]
    assert ana.refusal("play", **move) == "stale"
    assert table.game.log == table.saved().log == elsewhere.log


def test_the_table_goes_on_with_the_mended_pack(serve, faulty):
    table = serve(faulty)
    host = table.join("host").do("start")
    assert host.refusal("play", ticket=host.decision["ticket"], move="roll") == "refused"
    assert "zero" in host.game["trouble"]
    assert "has not changed" in host.send("reload_pack")["reason"]
    mend(faulty)
    assert host.do("reload_pack").play("roll").game["trouble"] is None
    saved = table.saved()
    saved.play("roll")
    assert saved.view()["players"][0]["variables"] == {"share": 1}


def test_resume_tells_of_a_mended_pack_and_takes_it_when_asked(faulty, tmp_path, monkeypatch):
    monkeypatch.setenv("BOARDKIT_SAVES", str(tmp_path / "saves"))
    path = tmp_path / "game.jsonl"
    failed = run("play", faulty, "--players", "Ana,Bo", "--save", path, typed=[""])
    assert (failed.exit_code, "--pack" in failed.stdout) == (1, True)
    mend(faulty)
    assert "has changed since" in flowing(run("resume", path).stdout)
    assert "does not fit" in run("resume", path, "--pack", "puydomoise").stderr
    assert run("resume", path, "--pack", faulty, typed=["", ""]).exit_code == 0
    assert boardkit.load_game(path).view()["players"][0]["variables"] == {"share": 1}


@posix_only
def test_the_server_stops_without_waiting_for_a_bot(launch):
    server = launch("wine_cellar", "--port", 0, "--players", "@search-100000,@search-100000", "--pace", 0, "--seed", 1)
    host = Visitor(server.port, server.tokens[0]).do("start")
    host.until(lambda host: (host.game["view"]["scene"] or {}).get("kind") == "drive")
    os.kill(server.process.pid, signal.SIGINT)
    assert "saved" in server.process.communicate(timeout=PATIENCE)[0]
    host.close()
