"""How long a move takes to reach 40 devices, beside the earlier release: `python tests/benchmarks/devices.py`."""

import asyncio
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager

import psutil
import release
from websockets.asyncio.client import connect

DEVICES, MOVES = 40, 150
TABLES = {
    "`puydomoise`, a class of 12 teams": ["puydomoise", "--players", "12", "--lesson", "45"],
    "`wine_cellar`, a class of 12 teams": ["wine_cellar", "--players", "12", "--lesson", "45"],
    "`wine_cellar`, 4 players": ["wine_cellar", "--players", "4"],
}
# The server slows down a page that sends more than 20 messages a second.
REST_SECONDS = 0.05


class Device:
    def __init__(self, socket):
        self.socket, self.text = socket, None

    async def send(self, kind, **fields):
        await self.socket.send(json.dumps({"type": kind, "id": 0, **fields}))

    async def receive(self, kind):
        """Waits for a message of this type. States are parsed only when they are read, so that this is not timed."""
        while True:
            text = await self.socket.recv()
            assert not text.startswith('{"type":"refused"'), text
            if text.startswith('{"type":"state"'):
                self.text = text
            if text.startswith(f'{{"type":"{kind}"'):
                return

    async def do(self, kind, **fields):
        await self.send(kind, **fields)
        await self.receive("done")

    @property
    def game(self):
        return json.loads(self.text)["game"]


class Table:
    """A game under way, in which the host's screen and every device have had the latest state."""

    def __init__(self, server, host, devices):
        self.server, self.host, self.devices = psutil.Process(server.pid), host, devices
        self.rng, self.delays, self.cpu_seconds = random.Random(1), [], 0

    def next_move(self):
        if question := (self.host.game["lesson"] or {}).get("question"):
            return self.host, "advance", {"ticket": question["ticket"], "stage": question["stage"]}
        device = self.devices[self.host.game["view"]["waiting"][0]]
        decision = device.game["decisions"][0]
        return device, "play", {"ticket": decision["ticket"], "move": self.rng.choice(decision["moves"])["id"]}

    async def time_a_move(self):
        mover, kind, fields = self.next_move()
        await asyncio.sleep(REST_SECONDS)
        used, start = sum(self.server.cpu_times()[:2]), time.perf_counter()
        await mover.send(kind, **fields)
        await asyncio.gather(*(device.receive("state") for device in (self.host, *self.devices)))
        self.delays.append(time.perf_counter() - start)
        self.cpu_seconds += sum(self.server.cpu_times()[:2]) - used

    def figures(self):
        """In milliseconds: the median delay, the delay of the slowest tenth, and the server's CPU time for a move."""
        median, slow = statistics.median(self.delays), statistics.quantiles(self.delays, n=10)[-1]
        return [1000 * seconds for seconds in (median, slow, self.cpu_seconds / len(self.delays))]


@asynccontextmanager
async def served(arguments, environment):
    async with AsyncExitStack() as stack:
        saves = stack.enter_context(tempfile.TemporaryDirectory())
        command = [sys.executable, "-m", "boardkit", "serve", *arguments, "--port", "0", "--seed", "1", "--lang", "en"]
        environment = os.environ | environment | {"BOARDKIT_SAVES": saves}
        server = stack.enter_context(subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True))
        stack.callback(server.kill)
        links = []
        while not (line := next(server.stdout)).startswith("Ctrl-C"):
            links += re.findall(r":(\d+)/#(\S+)", line)
        (port, host), *seats = links
        devices = []
        for token in [host, *(seats[number % len(seats)][1] for number in range(DEVICES))]:
            devices.append(Device(await stack.enter_async_context(connect(f"ws://127.0.0.1:{port}/table", proxy=None))))
            await devices[-1].do("hello", token=token)
        await devices[0].do("start")
        # Each reply comes after any state that the device is still owed.
        for device in devices:
            await device.do("speak", lang="en")
        yield Table(server, devices[0], devices[1:])


async def race(arguments, site):
    async with served(arguments, {}) as current, served(arguments, {"PYTHONPATH": str(site)}) as earlier:
        for _ in range(MOVES):
            for table in (current, earlier):
                await table.time_a_move()
        return zip(current.figures(), earlier.figures(), strict=True)


def main():
    print("| Table | Median, ms | Ninth decile, ms | Server's CPU, ms |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        site, _ = release.install(folder)
        for name, arguments in TABLES.items():
            cells = [f"{now:.0f} against {then:.0f}" for now, then in asyncio.run(race(arguments, site))]
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
