import os
import shutil

import pytest

from support.browsers import Screen
from support.other_browsers import other_browser as other_browser
from support.runtime import runtime as runtime
from support.tables import Command, Served

# These keep Chromium from calling home.
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
def serve(tmp_path, cached_packs):
    """Starts a server in a thread. Given a `game`, it opens that game's save."""
    servers = []

    def start(pack=None, game=None, **plan):
        if game is not None:
            plan["save"] = tmp_path / f"game-{len(servers)}.jsonl"
            game.save(plan["save"])
        servers.append(Served(tmp_path, pack, **plan))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def launch(tmp_path):
    """Runs `boardkit serve` in a process."""
    commands = []

    def start(*arguments):
        commands.append(Command(tmp_path, *arguments))
        return commands[-1]

    yield start
    for command in commands:
        if command.process.returncode is None:
            command.kill()


# For a module and not the session, since Playwright keeps an event loop running in the tests' thread.
@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    program = os.environ.get("BOARDKIT_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if program is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("No Chromium: put one on PATH, or name it in BOARDKIT_CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def open_screen(browser):
    """Opens a link on a device of its own. The test fails if any page reports an error."""
    screens = []

    def start(link, size, **options):
        screens.append(Screen(browser, link, size, **options))
        return screens[-1]

    yield start
    errors = [error for screen in screens for error in screen.errors]
    for screen in screens:
        screen.page.context.close()
    assert errors == []
