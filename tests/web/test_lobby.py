"""Setting a table, and finding it again."""

import os
import signal
import sys

import pytest
from click.testing import CliRunner

from boardkit import Player, SaveError, load_game
from boardkit.apps.cli import main
from boardkit.apps.host.pack_changes import pack_change_warning
from boardkit.apps.web.network import listen
from support.games import bundled, tiny_pack
from support.tables import PATIENCE, Visitor


def test_the_lobby_offers_installed_packs_and_never_opens_a_path(serve, tmp_path):
    host = serve().join("host")
    assert {"puydomoise", "wine_cellar"} <= {pack["id"] for pack in host.state["lobby"]["shelf"]}
    assert host.refusal("start") == host.refusal("set_pack", pack=str(tmp_path)) == "refused"
    host.do("set_pack", pack="wine_cellar").do("set_option", name="mode", value="timed")
    assert (host.box["name"], len(host.state["seats"])) == ("The Wine Cellar", 2)
    assert host.do("set_pack", pack="puydomoise").state["lobby"]["options"] == {}


def test_a_mistake_in_the_lobby_is_explained_and_changes_nothing(serve):
    host = serve("wine_cellar", players=[Player("Ana"), Player("Bo")]).join("host")
    before = host.state["seats"], host.state["lobby"]
    mistakes = [
        ("edit_seat", {"seat": 0, "age": 900}, "age"),
        ("edit_seat", {"seat": 0, "name": "A\x1b[2Jb"}, "printable"),
        ("edit_seat", {"seat": 0, "name": "\ud800"}, "printable"),
        ("edit_seat", {"seat": 0, "bot": "genius"}, "no bot"),
        ("set_option", {"name": "minutes", "value": "0"}, "whole number"),
        ("set_option", {"name": "colour", "value": "red"}, "no option"),
    ]
    for kind, fields, reason in mistakes:
        assert reason in host.send(kind, **fields)["reason"]
    assert (host.refresh().state["seats"], host.state["lobby"]) == before
    assert "Two players" in host.do("edit_seat", seat=1, name="Ana").send("start")["reason"]


def test_seats_are_added_and_removed_once_and_a_link_follows_its_player(serve):
    table = serve("puydomoise")
    host, second = table.join("host"), table.join(1)
    host.do("remove_seat", seat=0, count=2)
    assert host.refusal("remove_seat", seat=0, count=2) == "stale"
    assert second.refresh().state["seat"] == 0
    for count in range(1, 6):
        host.do("add_seat", count=count, bot="random")
    assert "6 seats" in host.send("add_seat", count=6)["reason"]
    host.do("edit_seat", seat=0, bot="greedy")
    assert second.refresh().state["revoked"]


def test_a_lobby_survives_a_restart(serve):
    first = serve()
    first.join("host").do("set_pack", pack="wine_cellar").do("edit_seat", seat=0, name="Ana")
    first.stop()
    second = serve()
    assert (second.token("host"), second.room.seating.seats) == (first.token("host"), first.room.seating.seats)
    assert second.join(0).box["id"] == "wine_cellar"


def test_the_same_command_resumes_and_an_unacknowledged_move_is_still_good(serve):
    first = serve("puydomoise", seed=3)
    ticket = first.join("host").do("start").decision["ticket"]
    first.stop()
    second = serve("puydomoise", seed=3)
    assert second.token("host") == first.token("host")
    second.join("host").do("play", ticket=ticket, move="roll")
    second.stop()
    assert serve("puydomoise", seed=4).room.host is None
    fresh = serve("puydomoise", seed=3, fresh=True)
    assert fresh.room.host is None
    assert fresh.token("host") != first.token("host")
    assert second.saved().log == second.game.log


def test_a_game_resumes_though_its_packs_folder_is_now_broken(serve, tmp_path):
    folder = tmp_path / "race"
    folder.mkdir()
    (folder / "pack.yaml").write_text("dice: {die: {faces: 6}}\nturn: [roll]\n", encoding="utf-8")
    first = serve(folder)
    first.join("host").do("start").play("roll")
    first.stop()
    (folder / "pack.yaml").write_text("turn: [rol", encoding="utf-8")
    assert serve(folder).game.log == first.game.log


def test_a_saved_game_keeps_its_language_unless_the_flag_is_new(serve):
    first = serve(game=tiny_pack().new_game(2, lang="fr"))
    assert first.join().state["lang"] == "fr"
    first.stop()
    for expected in ("en", "fr"):
        again = serve(save=first.path, lang="en", lang_is_flag=True)
        host = again.join("host")
        assert host.state["lang"] == expected
        host.do("set_lang", lang="fr")
        again.stop()


def test_a_new_game_keeps_the_links_and_the_old_save(serve):
    table = serve("puydomoise")
    phone, host = table.join(0), table.join("host").do("start")
    old = table.path
    assert host.refusal("start") == "stale"
    host.do("new_game", revision=host.state["revision"]).do("start")
    assert phone.refresh().game["view"]["seat"] == 0
    assert old.exists()
    assert table.path != old


def test_a_named_save_is_created_then_opened_and_never_replaced(serve, tmp_path):
    save = tmp_path / "evening.jsonl"
    first = serve("puydomoise", save=save)
    host = first.join("host").do("start")
    assert host.refusal("new_game", revision=host.state["revision"]) == "forbidden"
    first.stop()
    assert serve(save=save).token(1) == first.token(1)


def test_links_do_not_pass_to_another_games_players(serve, tmp_path):
    first = serve(game=tiny_pack().new_game(["Ana", "Bo"]))
    first.stop()
    tiny_pack().new_game(["Ana", "Cy"]).save(first.path)
    second = serve(save=first.path)
    assert [second.token(seat) == first.token(seat) for seat in (0, 1)] == [True, False]


def test_a_save_whose_chance_was_settled_by_hand_plays_on(serve):
    host = serve(game=tiny_pack().new_game(2, seed=1, manual_chance=True)).join("host")
    assert host.play("roll").decision["seat"] == 1


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes.")
def test_the_tokens_are_readable_by_their_owner_alone(serve):
    assert serve("puydomoise").storage.seats_path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff", b'{"seats": [1]}', b'{"seats": [], "host": ""}'])
def test_a_damaged_seats_file_is_named(serve, tmp_path, content):
    (tmp_path / "game.jsonl.seats").write_bytes(content)
    with pytest.raises(SaveError, match=r"game\.jsonl\.seats is damaged"):
        serve("puydomoise", save=tmp_path / "game.jsonl")


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process.")
def test_a_game_passes_from_the_browser_to_the_terminal(launch, tmp_path):
    server = launch("puydomoise", "--port", 0, "--players", 3)
    assert len(server.links) == 4
    host = Visitor(server.port, server.tokens[0]).do("start").play("roll")
    server.process.send_signal(signal.SIGINT)
    farewell, _ = server.process.communicate(timeout=PATIENCE)
    host.close()
    (save,) = tmp_path.glob("*.jsonl")
    assert (server.process.returncode, save.name in farewell) == (0, True)
    assert load_game(save).view()["players"] == host.game["view"]["players"]


def test_a_mistake_in_the_command_is_one_message(tmp_path, monkeypatch):
    monkeypatch.setenv("BOARDKIT_SAVES", str(tmp_path))
    save, notes = tmp_path / "game.jsonl", tmp_path / "notes.txt"
    bundled("puydomoise").new_game(2).save(save)
    notes.write_text("Buy milk", encoding="utf-8")
    listener, taken = listen(0, False, None)
    mistakes = [
        (["no_such_pack"], "no_such_pack"),
        (["puydomoise", "--players", "9"], "2 to 6 players"),
        (["wine_cellar", "--option", "mode=slow"], "cannot be “slow”"),
        (["wine_cellar", "--save", save], "holds a game of puydomoise"),
        (["--save", save, "--new"], "already holds a game"),
        (["--save", notes], "not a boardkit save"),
        (["puydomoise", "--save", "."], "not an ordinary file"),
        (["puydomoise", "--save", tmp_path / "nowhere" / "game.jsonl"], "could not be saved"),
        (["puydomoise", "--address", "http://lounge"], "not a host name"),
        (["puydomoise", "--port", taken.port], "--port"),
    ]
    with listener:
        for arguments, reason in mistakes:
            result = CliRunner().invoke(main, ["serve", "--lang", "en", "--port", "0", *map(str, arguments)])
            assert (result.exit_code, reason in result.stderr) == (1, True), result.output
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game.jsonl", "notes.txt"]


def test_an_address_without_lan_says_that_phones_cannot_join(tmp_path, monkeypatch):
    monkeypatch.setattr("boardkit.apps.web.app.run_server", lambda server, listener: None)
    arguments = ["serve", "puydomoise", "--port", "0", "--address", "table.example", "--lang", "en"]
    shown = CliRunner().invoke(main, arguments, env={"BOARDKIT_SAVES": str(tmp_path)}).stdout
    assert "add --lan" in shown and "from any screen" not in shown


def test_constants_are_set_for_the_table_and_a_restart_sees_no_change(serve):
    first = serve("puydomoise", constants={"decks_needed": "2"})
    first.join("host").do("start")
    first.stop()
    # The terminal is not given the constants again, so it finds them in the save.
    assert pack_change_warning(first.saved(), "puydomoise") is None
    table = serve("puydomoise", constants={"decks_needed": "2"})
    assert table.game.pack.rules.constants["decks_needed"] == 2
    assert table.join("host").state["warning"] is None


def test_a_table_with_more_seats_than_missions_cannot_start(serve, tmp_path):
    gone = [card["id"] for card in bundled("wine_cellar").data["decks"]["missions"]["cards"][2:]]
    (tmp_path / "pack.yaml").write_text(f"extends: wine_cellar\ndecks: {{missions: {{cards: {{remove: {gone}}}}}}}")
    host = serve(str(tmp_path), players=[Player(name) for name in "ABC"]).join("host")
    assert "only 2 of the 3 players" in host.send("start")["reason"]
    assert host.do("set_option", name="mode", value="challenge").do("start").state["lobby"] is None
