"""Debian's Firefox and WebKit, through the standard protocols. Playwright drives only its own builds of them."""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from support.tables import free_port

SLOWEST_COMMAND_SECONDS = 120


def need(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"Not on PATH: {', '.join(missing)}.")


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class WebKit:
    def __init__(self, stack, folder):
        need("WebKitWebDriver", "Xvfb")
        screen = stack.enter_context(running("Xvfb", "-displayfd", "1", stdout=subprocess.PIPE))
        environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(folder)}
        stack.enter_context(running("WebKitWebDriver", f"--port={(port := free_port())}", env=environment))
        options = {"transport": httpx.HTTPTransport(retries=8), "timeout": SLOWEST_COMMAND_SECONDS}
        self.client = stack.enter_context(httpx.Client(base_url=f"http://127.0.0.1:{port}/session", **options))
        self.session = self.client.post(f"http://127.0.0.1:{port}/session", json={"capabilities": {}}).json()["value"][
            "sessionId"
        ]
        stack.callback(self.client.delete, self.session)

    def visit(self, address):
        self.client.post(f"{self.session}/url", json={"url": address}).raise_for_status()

    def run(self, body):
        reply = self.client.post(f"{self.session}/execute/sync", json={"script": body, "args": []})
        assert reply.is_success, reply.text
        return reply.json()["value"]


class Firefox:
    def __init__(self, stack, folder):
        need("firefox-esr")
        command = ["firefox-esr", "--headless", "--profile", folder, "--remote-debugging-port", "0"]
        process = stack.enter_context(running(*command, stderr=subprocess.PIPE, env=os.environ | {"HOME": str(folder)}))
        address = next(line.split()[-1] for line in process.stderr if "BiDi listening" in line)
        self.socket = stack.enter_context(connect(f"{address}/session", proxy=None))
        self._call("session.new", capabilities={})
        self.tab = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv(SLOWEST_COMMAND_SECONDS))
        assert reply["type"] == "success", reply
        return reply["result"]

    def visit(self, address):
        self._call("browsingContext.navigate", context=self.tab, url=address, wait="complete")

    def run(self, body):
        expression = f"JSON.stringify((() => {{ {body} }})() ?? null)"
        reply = self._call("script.evaluate", expression=expression, target={"context": self.tab}, awaitPromise=False)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])


@pytest.fixture(params=[Firefox, WebKit])
def other_browser(request, tmp_path_factory):
    """Has `visit(address)`, and `run(body)`, which runs a function's body in the page and gives what it returns."""
    with ExitStack() as stack:
        yield request.param(stack, tmp_path_factory.mktemp("profile"))
