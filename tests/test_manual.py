"""The Python examples of the README and the manual run as they are written."""

import code
import doctest
import re
import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
EXAMPLE = re.compile(r"^```pycon\n(.*?)^```", re.DOTALL | re.MULTILINE)
PAGES = [
    page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if EXAMPLE.search(page.read_text("utf-8"))
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    # Some examples name the example packs by their path in the project.
    shutil.copytree(ROOT / "docs/examples", tmp_path / "docs/examples")
    monkeypatch.chdir(tmp_path)
    source = "\n".join(EXAMPLE.findall(page.read_text("utf-8")))
    if "import pyspiel" in source and sys.version_info >= (3, 15):
        pytest.skip("OpenSpiel has no build for this Python")
    test = doctest.DocTestParser().get_doctest(source, {"__name__": "__main__"}, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(test)
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_can_be_typed_at_the_prompt(page):
    """Unlike doctest, Python's prompt ends a block at its first blank line, and never before."""
    for statement in re.findall(r"^>>> .*\n(?:\.\.\..*\n)*", page.read_text("utf-8"), re.MULTILINE):
        lines = [line[4:] for line in statement.splitlines()]
        is_whole = [code.compile_command("\n".join(lines[:count])) is not None for count in range(1, len(lines) + 1)]
        assert is_whole == [False] * (len(lines) - 1) + [True], statement
