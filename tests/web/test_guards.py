"""Who may reach the server, and with what."""

import json
import re
import socket
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import boardkit.apps.web
from boardkit import BoardkitError
from boardkit.apps.web import limits, network, protocol
from boardkit.apps.web.guard import Guard
from boardkit.apps.web.messages import MESSAGES
from boardkit.text import BLANK
from support.tables import PATIENCE, open_socket, wait_for

SOURCE = Path(boardkit.apps.web.__file__).parent


def get(table, path="", **headers):
    return httpx.get(table.url + path, headers=headers, trust_env=False, timeout=PATIENCE)


def status_behind_guard(lan, host):
    """Calls the guard with no socket at all. Nothing in it waits, so it needs no event loop."""
    sent = []

    async def app(scope, receive, send):
        await send({"type": "http.response.start", "status": 200, "headers": []})

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "headers": [(b"host", host.encode())]}
    with pytest.raises(StopIteration):
        Guard(app, lan, ["Lounge.local"])(scope, None, send).send(None)
    return sent[0]["status"]


@pytest.mark.parametrize(
    ("host", "on_loopback", "on_lan"),
    [
        ("localhost:8000", 200, 200),
        ("127.0.0.1", 200, 200),
        ("[::1]:8000", 200, 200),
        ("LOUNGE.local:8000", 200, 200),
        ("192.0.2.7:8000", 403, 200),
        ("other.example:8000", 403, 403),
        ("127.0.0.1.other.example", 403, 403),
        ("localhost:8000; script-src *", 403, 403),
        ("", 403, 403),
    ],
)
def test_the_host_header_must_name_this_computer(host, on_loopback, on_lan):
    assert [status_behind_guard(lan, host) for lan in (False, True)] == [on_loopback, on_lan]


def test_another_sites_page_is_refused(serve):
    table = serve("puydomoise")
    assert get(table, Host="other.example").status_code == 403
    for origin in ("http://other.example", "null", f"http://127.0.0.1:{table.port + 1}"):
        assert get(table, "page.json", Origin=origin).status_code == 403
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(table.port, origin=origin)
    open_socket(table.port, origin=table.url.rstrip("/")).close()


def test_the_routes_serve_the_page_and_nothing_else(serve):
    table = serve("puydomoise")
    assert "script-src 'self';" in get(table).headers["content-security-policy"]
    assert get(table, "static/main.js").headers["content-type"].startswith("text/javascript")
    assert 'data-square="63"' in get(table, "board.svg?lang=fr").text
    for path in ("board.svg?lang=xx", "static/%2e%2e/room.py", table.storage.seats_path.name):
        assert get(table, path).status_code == 404


@pytest.mark.parametrize(
    ("lan", "bound", "linked"), [(False, "127.0.0.1", "127.0.0.1"), (True, "0.0.0.0", "192.168.1.20")]
)
def test_only_lan_listens_beyond_loopback(monkeypatch, lan, bound, linked):
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.5", "wlan0": "192.168.1.20"}
    adapters |= {"bridge100": "192.168.0.1", "lxdbr0": "192.168.0.2"}
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)
    asked = []
    unbound = SimpleNamespace(setsockopt=lambda *option: None, getsockname=lambda: ("", 8000))
    monkeypatch.setattr(socket, "create_server", lambda address: asked.append(address) or unbound)
    _, address = network.listen(8000, lan, None)
    assert (asked, address.link("key")) == ([(bound, 8000)], f"http://{linked}:8000/#key")
    assert network.lan_addresses() == ["192.168.1.20", "10.0.0.5", "192.168.0.1", "192.168.0.2", "172.17.0.1"]


def test_lan_with_no_network_says_so(monkeypatch):
    monkeypatch.setattr(network.ifaddr, "get_adapters", list)
    with pytest.raises(BoardkitError, match="--address"):
        network.listen(0, True, None)


def test_a_malformed_message_is_refused_and_the_line_stays_open(serve):
    host = serve("puydomoise").join("host")
    malformed = [
        b"binary",
        "",
        "[]",
        "[" * 5000,
        '{"type": []}',
        '{"type": "dance"}',
        '{"type": "play"}',
        '{"type": "start", "seed": 1}',
        '{"type": "reassign", "seat": -1}',
        '{"type": "reassign", "seat": 1.0}',
        '{"type": "reassign", "seat": true}',
        '{"type": "reassign", "seat": NaN}',
        json.dumps({"type": "edit_seat", "seat": 0, "name": "a" * 41}),
    ]
    for text in malformed:
        host.socket.send(text)
        assert host.receive()["code"] == "malformed", text
    assert host.refusal("reassign", seat=10**30) == "stale"
    assert host.refusal("hello") == "forbidden"
    host.do("start")


def test_nothing_is_told_or_done_before_hello(serve, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 2)
    silent = open_socket(serve("puydomoise").port)
    silent.send('{"type": "speak", "lang": "fr"}')
    assert json.loads(silent.recv(PATIENCE))["code"] == "forbidden"
    with pytest.raises(ConnectionClosed):
        silent.recv(PATIENCE)


def test_a_message_past_the_size_limit_closes_the_line(serve):
    visitor = serve("puydomoise").join()
    visitor.socket.send(" " * limits.MESSAGE_BYTES)
    assert visitor.receive()["code"] == "malformed"
    visitor.socket.send(" " * (limits.MESSAGE_BYTES + 1))
    with pytest.raises(ConnectionClosed, match="1009"):
        visitor.receive()


def test_messages_past_the_rate_wait_their_turn():
    clock = SimpleNamespace(now=0.0)
    throttle = limits.Throttle(lambda: clock.now)
    assert {throttle.delay() for _ in range(limits.BURST)} == {0}
    assert [throttle.delay() * limits.MESSAGES_PER_SECOND for _ in range(2)] == pytest.approx([1, 2])
    clock.now += 3600
    assert [throttle.delay() > 0 for _ in range(limits.BURST + 1)] == [False] * limits.BURST + [True]


def test_every_message_goes_through_the_throttle(serve, monkeypatch):
    counted = []
    monkeypatch.setattr(limits.Throttle, "delay", lambda throttle: counted.append(throttle) or 0)
    serve("puydomoise").join().refresh().refusal("dance")
    assert len(counted) == 3


def test_connections_are_limited_and_a_closed_one_frees_its_place(serve, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_PER_ADDRESS", 2)
    table = serve("puydomoise")
    first, _ = table.join(), table.join()
    with pytest.raises(InvalidStatus):
        table.join()
    first.close()
    wait_for(lambda: len(table.room.clients) == 1)
    table.join()


def test_every_sentence_is_in_both_languages_with_the_same_blanks():
    for key, text in MESSAGES.texts.items():
        assert set(text) == {"en", "fr"}, key
        assert set(BLANK.findall(text["en"])) == set(BLANK.findall(text["fr"])), key


def test_every_sentence_that_the_code_names_exists():
    def named(files, pattern):
        return {key for file in SOURCE.glob(files) for key in re.findall(pattern, file.read_text(encoding="utf-8"))}

    on_the_page = {f"page.{key}" for key in named("static/*.js", r'\bt\("(\w+)"')}
    assert on_the_page
    assert on_the_page | named("*.py", r'\bMESSAGES\("([\w.]+)"') <= set(MESSAGES.texts)


def test_the_manual_lists_every_message():
    manual = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
    assert [kind for kind in protocol.MESSAGE_TYPES if f"`{kind}`" not in manual] == []


def test_a_port_in_use_on_windows_is_explained(monkeypatch):
    def refuse(address):
        raise OSError(10048, f"Only one usage is permitted (while attempting to bind on address {address!r})")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(BoardkitError, match=r"used: Only one usage is permitted\. Choose"):
        network.listen(8000, False, None)


def test_a_field_nested_too_deep_to_quote_is_refused():
    nested = []
    for _ in range(limits.MESSAGE_BYTES // 2):
        nested = [nested]
    with pytest.raises(protocol.BadMessage, match="token"):
        protocol.check({"type": "hello", "token": nested})
