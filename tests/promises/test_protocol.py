"""A client written against release 8f80202 can send the same messages, and finds the same fields in its states.

`protocol_2.txt` is what `spoken` gave with that release's server.
"""

import json
from contextlib import ExitStack
from pathlib import Path

from websockets.sync.client import connect

from support.tables import PATIENCE, Command

RECORD = Path(__file__).with_name("protocol_2.txt")
# The keys under these are a pack's ids, or the fields of a view, which `surface.txt` records.
_OPAQUE = {"view", "cards", "decks", "dice", "regions", "squares", "bots", "options", "variables", "words", "goals"}


def fields(value, path):
    if isinstance(value, list):
        for item in value:
            yield from fields(item, path)
    elif isinstance(value, dict):
        for name, item in value.items():
            yield f"{path}.{name}"
            yield from () if name in _OPAQUE else fields(item, f"{path}.{name}")


class Client:
    """Notes each message that the server accepts, and each field that it sends."""

    def __init__(self, socket, noted):
        self.socket, self.noted, self.state = socket, noted, None

    def do(self, kind, **given):
        self.socket.send(json.dumps({"type": kind, "id": 0, **given}))
        while True:
            message = json.loads(self.socket.recv(PATIENCE))
            self.noted.update(fields(message, message["type"]))
            if message["type"] == "state":
                self.state = message
            elif message["type"] != "beat":
                assert message["type"] == "done", (kind, message)
                self.noted.add(f"send {kind}({', '.join(sorted(given))})")
                return self.state["game"]


def play_a_game(host, team):
    host.do("add_seat", count=2, bot="random")
    host.do("remove_seat", seat=2, count=3)
    host.do("set_option", name="mode", value="timed")
    host.do("set_lang", lang="en")
    team.do("edit_seat", seat=0, name="Ana", age=30)
    team.do("mistake", present=False)
    host.do("start")
    host.do("look", seat=1), host.do("look", seat=None)
    host.do("pause", paused=True), host.do("pause", paused=False), team.do("start_clocks")
    for _ in range(25):
        game = host.do("speak", lang="en")
        if game["curtained"]:
            game = host.do("look", seat=game["curtained"][0])["look"]
        mover, (decision, *_) = (
            (host, game["decisions"]) if game["decisions"] else (team, team.do("speak", lang="en")["decisions"])
        )
        if decision.get("picks") == []:
            mover.do("pick", ticket=decision["ticket"], count=0, at=0, move=decision["moves"][0]["id"])
            mover.do("pick", ticket=decision["ticket"], count=1, at=0, move=None)
        mover.do("play", ticket=decision["ticket"], move=decision["moves"][0]["id"])
    host.do("undo", revision=host.state["revision"], agreed=True)
    host.do("new_game", revision=host.state["revision"])


def give_a_lesson(host, team):
    host.do("set_lesson", on=True, minutes=20, strict=False, junior=False)
    game = host.do("start")
    while not (question := game["lesson"]["question"]):
        game = host.do("play", ticket=game["decisions"][0]["ticket"], move=game["decisions"][0]["moves"][0]["id"])
    ticket = question["ticket"]
    host.do("peek", ticket=ticket), host.do("peek", ticket=None)
    host.do("advance", ticket=ticket, stage="intro")
    team.do("draft", ticket=f"{ticket}/0", text="1")
    host.do("advance", ticket=ticket, stage="answering")
    host.do("overrule", ticket=ticket, seat=0, right=False)
    host.do("advance", ticket=ticket, stage="marking")
    host.do("end_lesson"), host.do("extend_lesson"), host.do("reassign", seat=1)
    host.do("new_game", revision=host.state["revision"], from_missed=True)


def spoken(folder):
    noted = set()
    for pack, script in (("wine_cellar", play_a_game), ("puydomoise", give_a_lesson)):
        with ExitStack() as stack:
            server = Command(folder, pack, "--port", 0, "--players", 2, "--seed", 1)
            stack.callback(server.kill)
            clients = []
            for token in server.tokens[:2]:
                socket = connect(f"ws://127.0.0.1:{server.port}/table", proxy=None, max_queue=None, max_size=None)
                clients.append(Client(stack.enter_context(socket), noted))
                clients[-1].do("hello", token=token, lang="en", prefers="en")
            script(*clients)
    return noted


def test_the_releases_messages_are_accepted_and_its_fields_are_still_sent(tmp_path):
    assert sorted(set(RECORD.read_text(encoding="utf-8").splitlines()) - spoken(tmp_path)) == []
