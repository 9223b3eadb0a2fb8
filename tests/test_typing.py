"""A program that uses boardkit's types is checked by mypy as the manual says."""

import subprocess
import sys
from pathlib import Path

import pytest

from boardkit.typed import Event

SCRIPT = """
import boardkit
from boardkit.typed import Event, Material, fields_of


def told(event: Event, material: Material) -> str:
    if event["type"] == "pay":
        return str(event["amount"] + 1)
    if event["type"] == "land":
        return material.squares[event["square"]].to or event["kind"]
    return str(fields_of(event).get("a_plugins_field"))


def misread(event: Event) -> None:
    if event["type"] == "pay":
        print(event["amonut"])
        print(event["square"])


game = boardkit.load_pack("goose").new_game(2)
print([told(event, game.pack.rules) for event in game.log])
"""


@pytest.mark.static
def test_an_event_is_narrowed_by_its_type(tmp_path):
    (script := tmp_path / "script.py").write_text(SCRIPT)
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", script]
    report = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True).stdout
    errors = [line.partition("error: ")[2] for line in report.splitlines() if "error: " in line]
    assert errors == [f'TypedDict "PayEvent" has no key "{key}"  [typeddict-item]' for key in ("amonut", "square")]


def test_an_event_can_still_be_built_and_subclassed():
    class Wager(Event):
        amount: int

    assert Event(type="turn", seat=0) == {"type": "turn", "seat": 0}
    assert Wager(type="wager", amount=3)["amount"] == 3
