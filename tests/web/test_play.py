"""Moves, seats, clocks and bots, over the protocol."""

import json
import threading

import pytest

import boardkit
from boardkit import Player, hookimpl
from boardkit.apps.web import limits
from support.games import bundled, events_of, tiny_pack
from support.rehearsals import game_at
from support.tables import Visitor, open_socket, wait_for

PAIR = ["Ana", "Bo"]


def race(players=PAIR, **sections):
    return tiny_pack(**{"board": {"length": 500}} | sections).new_game(players, seed=1)


def collective():
    def is_wanted(game, decision):
        return len(game.pending) == 2 and decision.seconds and decision.input in ("text", "list")

    return game_at("puydomoise", PAIR, is_wanted)


def test_a_move_is_on_disk_before_anybody_is_told(serve, monkeypatch):
    table = serve(game=race())
    ana, bo = table.join(0), table.join(1)
    writing, go_on = threading.Event(), threading.Event()
    save = boardkit.Game.save
    monkeypatch.setattr(boardkit.Game, "save", lambda *given, **how: (writing.set(), go_on.wait(), save(*given, **how)))
    ana.socket.send(json.dumps({"type": "play", "id": 99, "ticket": ana.decision["ticket"], "move": "roll"}))
    writing.wait()
    with pytest.raises(TimeoutError):
        while True:
            assert '"roll","text"' not in (message := ana.socket.recv(0.05)) and '"id":99' not in message
    go_on.set()
    ana.until(lambda ana: '"id":99' in ana.received[-1])
    assert len(events_of(table.saved(), "roll")) == 1
    assert bo.refresh().decision["kind"] == "roll"


def test_a_move_sent_twice_is_played_once(serve):
    table = serve(game=race(1))
    ana = table.join(0)
    ticket = ana.decision["ticket"]
    ana.play("roll")
    assert ana.refusal("play", ticket=ticket, move="roll") == "stale"
    assert len(events_of(table.saved(), "roll")) == 1


def test_a_ticket_from_before_an_undo_is_stale_and_a_double_undo_undoes_once(serve):
    table = serve(game=race(1))
    ana, host = table.join(0), table.join("host")
    before = ana.play("roll").decision
    ana.play("roll")
    revision = host.state["revision"]
    host.do("undo", revision=revision)
    assert host.refusal("undo", revision=revision) == "stale"
    assert ana.refresh().decision["id"] == before["id"]
    assert ana.refusal("play", ticket=before["ticket"], move="roll") == "stale"
    assert [line["type"] for line in ana.story].count("roll") == len(events_of(table.saved(), "roll")) == 1


def test_undoing_past_a_secret_needs_the_tables_word(serve):
    table = serve(game=game_at("puydomoise", PAIR, lambda game, decision: game.undo_passes_secret))
    host, before = table.join("host"), table.game.log
    assert host.refusal("undo", revision=host.state["revision"]) == "agreement"
    assert table.saved().log == before
    host.do("undo", revision=host.state["revision"], agreed=True)
    assert len(table.saved().log) < len(before)


def test_an_illegal_move_is_refused_with_its_reason_in_the_pages_language(serve):
    ana = serve(game=race()).join(0, lang="fr")
    assert "n’est pas permis" in ana.send("play", ticket=ana.decision["ticket"], move="fly")["reason"]


def test_a_seat_is_played_by_its_own_token_alone(serve):
    table = serve(game=race())
    ticket = table.join(0).decision["ticket"]
    table.visitors.append(guesser := Visitor(table.port, "é" + table.token(0)[1:]))
    assert guesser.state["revoked"]
    for other in (table.join(1), table.join("host"), table.join(), guesser):
        assert other.refusal("play", ticket=ticket, move="roll") == "forbidden"
        assert other.refusal("look", seat=0) == "forbidden"
    assert events_of(table.saved(), "roll") == []


def test_only_the_host_runs_the_table(serve):
    table = serve("puydomoise")
    guests = table.join(0), table.join()
    revision = guests[0].state["revision"]
    orders = {
        "start": {},
        "undo": {"revision": revision},
        "new_game": {"revision": revision},
        "reassign": {"seat": 1},
        "pause": {"paused": True},
        "add_seat": {"count": 2},
        "remove_seat": {"seat": 1, "count": 2},
        "edit_seat": {"seat": 1, "name": "Me"},
        "set_pack": {"pack": "wine_cellar"},
        "set_option": {"name": "mode", "value": "timed"},
        "set_lang": {"lang": "fr"},
    }
    for guest in guests:
        assert {guest.refusal(kind, **fields) for kind, fields in orders.items()} == {"forbidden"}
        assert guest.refusal("edit_seat", seat=0, bot="greedy") == "forbidden"
        assert not any("link" in seat for seat in guest.state["seats"])


def test_reassigning_cuts_off_the_old_link_and_frees_the_seat(serve):
    table = serve(game=bundled("wine_cellar").new_game(PAIR, seed=1))
    seat = table.game.decision.seat
    old, host = table.join(seat), table.join("host")
    ticket = old.decision["ticket"]
    assert old.game["view"]["goal"]
    assert "link" not in host.state["seats"][seat]
    host.do("reassign", seat=seat)
    assert old.refusal("play", ticket=ticket, move="roll") == "forbidden"
    assert (old.state["role"], old.game["view"]["goal"]) == ("spectator", None)
    assert host.decision["ticket"] == ticket
    assert host.state["seats"][seat]["link"].endswith(table.token(seat))


def test_a_phone_that_takes_a_seat_ends_the_hosts_look_at_it(serve):
    table = serve(game=bundled("wine_cellar").new_game(PAIR, seed=1))
    host = table.join("host").do("look", seat=0)
    assert host.game["look"]["view"]["goal"]
    table.join(0)
    assert host.refresh().game["look"] is None


def test_one_person_among_bots_needs_no_curtain(serve):
    table = serve(game=bundled("wine_cellar").new_game(["Ana", Player(bot="greedy")], seed=1))
    assert table.join("host").game["view"]["goal"] == table.game.view(0)["goal"]
    assert table.join().game["view"]["goal"] is None


def test_what_a_seat_receives_does_not_depend_on_anothers_mission_or_the_seed(serve):
    pack = bundled("wine_cellar")
    mine, *others = pack.rules.decks["missions"].cards[:3]
    received = []
    for seed, theirs in enumerate(others):
        table = serve(game=pack.new_game(PAIR, seed, position={"cards": {"0": [mine], "1": [theirs]}}))
        texts = [text for seat in (0, None) for text in table.join(seat).received]
        received.append([text.replace(table.room.seating.revision, "") for text in texts])
    assert received[0] == received[1]
    assert mine in received[0][0]


def test_collective_answers_come_in_any_order(serve):
    table = serve(game=collective())
    phones = [table.join(decision.seat) for decision in reversed(table.game.pending)]
    tickets = [phone.decision["ticket"] for phone in phones]
    phones[0].do("answer", ticket=tickets[0], text="zqfirst")
    assert not any("zqfirst" in text for text in phones[1].refresh().received)
    phones[1].do("answer", ticket=tickets[1], text="zqsecond")
    assert any("zqfirst" in line["text"] for line in phones[1].story)


def test_an_hourglass_leaves_time_to_read_and_then_gives_up(serve):
    table = serve(game=collective())
    answers = len(events_of(table.game, "answer"))
    ana, _ = table.join(0), table.join(1)
    glasses = ana.refresh().game["hourglasses"]
    was_read_out = ana.game["view"]["scene"]["reader"] is not None
    assert [glass["left"] > 60 for glass in glasses] == [not was_read_out] * 2
    table.time = max(glass["left"] for glass in glasses)
    ana.until(lambda ana: not ana.game["hourglasses"])
    assert [event["text"] for event in events_of(table.saved(), "answer")[answers:]] == [None, None]


def test_on_one_device_each_hourglass_waits_for_its_player(serve):
    host = serve(game=collective()).join("host")
    assert (host.game["decisions"], sorted(host.game["curtained"]), host.game["hourglasses"]) == ([], [0, 1], [])
    host.do("look", seat=1)
    assert [glass["seat"] for glass in host.game["hourglasses"]] == [1]
    host.do("answer", ticket=host.game["look"]["decisions"][0]["ticket"], text="zq")
    assert (host.game["look"], host.game["curtained"], host.game["hourglasses"]) == (None, [0], [])


def test_the_clock_goes_on_from_the_save_and_stops_for_a_pause_or_an_empty_room(serve):
    game = bundled("wine_cellar").new_game(PAIR, seed=1, options={"mode": "timed", "minutes": 2})
    game.notes["clock"] = 30
    table = serve(game=game)
    table.time += 500
    host = table.join("host")
    assert host.game["time_left"] == 90
    table.time += 20
    wait_for(lambda: table.saved().notes == {"clock": 50})
    host.do("pause", paused=True)
    assert host.refusal("play", ticket=host.decision["ticket"], move="roll") == "refused"
    table.time += 500
    assert host.do("pause", paused=False).game["time_left"] == 70
    table.time += 70
    host.until(lambda host: host.game["view"]["time_up"])
    assert len(events_of(table.saved(), "time_up")) == 1


def table_with_bot(serve, monkeypatch, bot):
    class Plugin:
        @hookimpl
        def boardkit_bots(self):
            return {"odd": bot}

    plugins = {"odd": Plugin()}
    data = {"id": "odd", "plugins": ["odd"], "players": {"min": 2, "max": 2}}
    data["turn"] = [{"choose": {"options": {"left": {"do": ["end_turn"]}, "right": {"do": ["win"]}}}}]
    game = boardkit.load_pack(data, plugins=plugins).new_game([Player(bot="odd"), "Bo"])
    monkeypatch.setattr("boardkit.loading.saved_games.load_resolved", lambda data, given: game.pack)
    return serve(game=game)


def test_a_thinking_bot_holds_up_nobody(serve, monkeypatch):
    thinking, done = threading.Event(), threading.Event()
    table = table_with_bot(serve, monkeypatch, lambda situation: (thinking.set(), done.wait(), "left")[-1])
    try:
        bo = table.join(1)
        thinking.wait()
        table.join("host").do("set_lang", lang="fr")
        bo.until(lambda bo: bo.state["lang"] == "fr")
    finally:
        done.set()
    bo.until(lambda bo: bo.decision)


def test_a_bot_that_fails_pauses_the_game_until_the_host_goes_on(serve, monkeypatch):
    moves = iter([None, "left"])
    table = table_with_bot(serve, monkeypatch, lambda situation: next(moves).lower())
    host = table.join("host").until(lambda host: host.game["paused"])
    assert "AttributeError" in host.game["trouble"]
    host.do("pause", paused=False).until(lambda host: host.decision)


def test_a_client_that_never_reads_holds_up_nobody_and_is_dropped(serve, monkeypatch):
    table = serve(game=race(1, rules="Long. " * 200_000))
    ana = table.join(0)
    stalled = open_socket(table.port, max_queue=1, max_size=None, compression=None, close_timeout=0)
    monkeypatch.setattr(limits, "SEND_SECONDS", 2)
    stalled.send(json.dumps({"type": "hello"}))
    wait_for(lambda: len(table.room.clients) == 2)
    # Each change of language sends the long rules again, until every buffer on the way is full.
    for lang in ["fr", "en"] * 20:
        stalled.send(json.dumps({"type": "speak", "lang": lang}))
    for _ in range(5):
        ana.play("roll")
    assert len(events_of(table.saved(), "roll")) == 5
    wait_for(lambda: len(table.room.clients) == 1)
    stalled.close()


def test_bots_alone_play_to_the_end(serve):
    players = [Player(bot="greedy", skill=1)] * 2
    host = serve("puydomoise", players=players, seed=1).join("host").do("start")
    host.until(lambda host: host.game["view"]["over"])
    game = bundled("puydomoise").new_game(players, seed=1)
    game.play_bots()
    assert host.game["view"]["players"] == game.view()["players"]
    assert game.describe(events_of(game, "end")[0]) in [line["text"] for line in host.story]
