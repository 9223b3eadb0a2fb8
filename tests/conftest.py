import gc
import json
from functools import cache
from importlib.util import find_spec

import pytest

from boardkit.loading import load_pack, load_resolved
from boardkit.loading.loader import load_for_table
from support.games import bundled, served

# OpenSpiel has no build for some systems, where the `rl` extra leaves it out.
collect_ignore = [] if find_spec("pyspiel") else ["adapters/test_openspiel.py"]

# With the default threshold, the garbage collector takes about a quarter of the suite's time.
gc.set_threshold(50_000)

MARKER_BY_FIXTURE = {"browser": "browser", "other_browser": "browser", "runtime": "download"}
NOT_QUICK = ("browser", "download", "packaging", "static", "slow")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks each test by the fixtures that it uses, before `-m` selects among them."""
    for item in items:
        for fixture in MARKER_BY_FIXTURE.keys() & getattr(item, "fixturenames", ()):
            item.add_marker(MARKER_BY_FIXTURE[fixture])
        if not any(map(item.get_closest_marker, NOT_QUICK)):
            item.add_marker("quick")


def pytest_collection_finish():
    # Everything imported so far lives until the end, so the garbage collector need not scan it again.
    gc.freeze()


@cache
def _pack_from_json(text):
    return load_resolved(json.loads(text))


@pytest.fixture
def cached_packs(monkeypatch):
    """Builds each bundled pack, and each pack inside a save, once per process. Tests of loading must not use it."""

    def load_named(source, constants=None):
        is_bundled = source in ("puydomoise", "wine_cellar") and not constants
        return bundled(source) if is_bundled else load_pack(source, constants=constants)

    def load_served(source, constants=None):
        is_bundled = source in ("puydomoise", "wine_cellar") and not constants
        return served(source) if is_bundled else load_for_table(source, constants=constants)

    def load_saved(data, plugins=None):
        return load_resolved(data, plugins) if plugins else _pack_from_json(json.dumps(data))

    monkeypatch.setattr("boardkit.loading.saved_games.load_resolved", load_saved)
    for module in ("cli.flags", "host.pack_changes"):
        monkeypatch.setattr(f"boardkit.apps.{module}.load_pack", load_named)
    for module in ("host.pack_changes", "web.room", "web.storage"):
        monkeypatch.setattr(f"boardkit.apps.{module}.load_for_table", load_served)
