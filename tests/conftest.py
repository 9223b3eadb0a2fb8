from importlib.util import find_spec

import pytest

# OpenSpiel has no build for some systems, where the `rl` extra leaves it out.
collect_ignore = [] if find_spec("pyspiel") else ["adapters/test_openspiel.py"]

MARKER_BY_FIXTURE = {"browser": "browser", "runtime": "download"}
NOT_QUICK = ("browser", "download", "packaging", "slow")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks each test by the fixtures that it uses, before `-m` selects among them."""
    for item in items:
        for fixture in MARKER_BY_FIXTURE.keys() & getattr(item, "fixturenames", ()):
            item.add_marker(MARKER_BY_FIXTURE[fixture])
        if not any(map(item.get_closest_marker, NOT_QUICK)):
            item.add_marker("quick")
