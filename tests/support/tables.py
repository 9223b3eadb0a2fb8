"""Real servers on 127.0.0.1, and clients that speak their protocol."""

import json
import os
import re
import subprocess
import sys
import threading
import time
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

from boardkit import load_game
from boardkit.apps.web.app import build_server, run_server
from boardkit.apps.web.network import listen
from boardkit.apps.web.room import Room
from boardkit.apps.web.settings import ServeArgs
from boardkit.apps.web.storage import RoomStorage

PATIENCE = 60
"""Seconds after which a test gives up waiting. Nothing should come near it."""


class Served:
    """A server in a thread, whose clock moves only when it is told to."""

    def __init__(self, folder, pack=None, *, name=None, **args):
        self.time = 0.0
        self.visitors = []
        args = ServeArgs(pack and str(pack), **{"pace": 0, "lang_is_flag": "lang" in args} | args)
        self.storage = RoomStorage(folder, args)
        initial = self.storage.load()
        listener, self.address = listen(0, False, name, initial.seating.port)
        try:
            self.room = Room(args, initial, self.address, lambda: self.time)
        except Exception:
            listener.close()
            raise
        self.port = self.address.port
        self.url = f"http://127.0.0.1:{self.port}/"
        self._server = build_server(self.room)
        self._thread = threading.Thread(target=run_server, args=(self._server, listener), daemon=True)
        self._thread.start()

    def token(self, seat):
        return self.room.seating.host if seat == "host" else self.room.seating.seats[seat].token

    def link(self, seat):
        return f"{self.url}#{self.token(seat)}"

    def join(self, seat=None, **hello):
        """A client for "host", a seat's number or, with None, a spectator."""
        self.visitors.append(Visitor(self.port, None if seat is None else self.token(seat), **hello))
        return self.visitors[-1]

    @property
    def game(self):
        return self.room.host.game

    @property
    def path(self):
        return Path(self.room.seating.save)

    def saved(self):
        return load_game(self.path)

    def stop(self):
        if self._server.should_exit:
            return
        for visitor in self.visitors:
            visitor.close()
        self._server.should_exit = True
        self._thread.join(PATIENCE)
        if self.room.host is not None:
            self.room.host.storage.close(self.game)
        self.storage.close()


class Command:
    """`boardkit serve`, in a process of its own."""

    def __init__(self, folder, *arguments):
        program = [sys.executable, "-c", "from boardkit.apps.cli import main; main()", "serve", "--lang", "en"]
        environment = os.environ | {"BOARDKIT_SAVES": str(folder)}
        self.process = subprocess.Popen(
            [*program, *map(str, arguments)], env=environment, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.printed = ""
        for line in self.process.stdout:
            self.printed += line
            if line.startswith("Ctrl-C"):
                break
        self.links = re.findall(r"http://\S+#\S+", self.printed)
        self.tokens = [link.partition("#")[2] for link in self.links]
        self.port = int(re.search(r":(\d+)/", self.printed)[1])

    def kill(self):
        self.process.kill()
        self.process.communicate()


def free_port():
    listener, address = listen(0, False, None)
    listener.close()
    return address.port


def open_socket(port, **options):
    return connect(f"ws://127.0.0.1:{port}/table", proxy=None, open_timeout=PATIENCE, **options).__enter__()


class Visitor:
    """Keeps the last state, the story, and every message as it came."""

    def __init__(self, port, token=None, **hello):
        self.socket = open_socket(port, max_queue=None, max_size=None)
        self.state, self.box, self.story, self.received = None, None, [], []
        self._numbers = count()
        assert self.send("hello", token=token, **hello)["type"] == "done"

    def send(self, kind, **fields):
        """Gives the reply."""
        number = next(self._numbers)
        self.socket.send(json.dumps({"type": kind, "id": number, **fields}))
        while (message := self.receive()).get("id") != number:
            pass
        return message

    def do(self, kind, **fields):
        reply = self.send(kind, **fields)
        assert reply["type"] == "done", reply
        return self

    def refusal(self, kind, **fields):
        return self.send(kind, **fields).get("code")

    def receive(self):
        self.received.append(self.socket.recv(PATIENCE))
        message = json.loads(self.received[-1])
        if message["type"] == "state":
            self.state, self.box = message, message.get("box", self.box)
            told = message.get("story", {"afresh": True, "lines": []})
            self.story = told["lines"] if told["afresh"] else self.story + told["lines"]
        return message

    def until(self, test):
        deadline = time.monotonic() + PATIENCE
        while not test(self):
            assert time.monotonic() < deadline, self.state
            self.receive()
        return self

    def refresh(self):
        """Catches up with all that has happened, by way of a message that changes nothing."""
        return self.do("speak", lang=self.state["lang"])

    @property
    def game(self):
        return self.state["game"]

    @property
    def decision(self):
        return next(iter(self.game["decisions"]), None) if self.game else None

    def play(self, move):
        return self.do("play", ticket=self.decision["ticket"], move=move)

    def close(self):
        self.socket.close()


def wait_for(test, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not test():
        assert time.monotonic() < deadline
        time.sleep(0.005)
