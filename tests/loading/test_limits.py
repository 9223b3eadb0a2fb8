"""Past a limit the refusal is clear, and comes within 512 MB and 5 seconds of CPU."""

import io
import json
import random
import subprocess
import sys
import zipfile

import pytest
from PIL import Image

from boardkit.engine import limits
from boardkit.errors import PackError
from boardkit.loading import check_pack, load_pack, load_resolved
from support.pack_files import workbook, write_pack

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (5, 5))
from boardkit.loading import check_pack
print(*(fault.text() for fault in check_pack(sys.argv[1])), sep="\\n")
"""
START = "turn: win\n"


def doubling(first, levels, wrap="[{}]"):
    lines = (f"  - &a{n + 1} " + wrap.format(f"*a{n}, *a{n}") for n in range(levels))
    return f"known_names:\n  - &a0 {first}\n" + "\n".join(lines)


def noise(seed):
    """A picture that is small enough to be kept as it is, and that cannot be compressed."""
    Image.frombytes("L", (300, 300), random.Random(seed).randbytes(90_000)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def sheet(content, name="c.csv"):
    return {"pack.yaml": START + f"decks: {{d: {{cards: {name}}}}}", name: content}


def patched_workbook(old, new, part="xl/worksheets/sheet1.xml"):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(A=[["name"], ["A"]]))) as clean,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as patched,
    ):
        assert old in clean.read(part)
        for name in clean.namelist():
            patched.writestr(name, clean.read(name).replace(old, new, 1) if name == part else clean.read(name))
    return sheet(file.getvalue(), "c.xlsx")


def more_rows(markup):
    return patched_workbook(b"</sheetData>", markup + b"</sheetData>")


def lines(pattern, count):
    return "".join(pattern.replace("N", str(number)) + "\n" for number in range(count))


QUICK = {
    "file size": (lambda: START + "#" * limits.FILE_BYTES, "larger than 5 MB"),
    "nesting": (lambda: "turn: " + "[" * 1_000_000, "levels deep"),
    "aliases": (lambda: doubling("[x]", 40), "values"),
    "copies": (lambda: START + "decks:\n  d:\n    cards:\n" + lines("      cN: {copies: 1000}", 21), "20000 cards"),
    "track": (lambda: START + "board: {length: 999999999}", "5000 squares"),
    "zip bomb": (lambda: more_rows(b" " * 30_000_000), "once unpacked"),
}
FULL = {
    "block nesting": (lambda: "turn:\n" + "- " * 1_000_000 + "x", "levels deep"),
    "nesting by aliases": (lambda: "a:\n- &a0 [x]\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(99)), "deep"),
    "merge keys": (lambda: doubling("{a: b}", 40, "{{<<: [{}]}}"), "values"),
    "aliased text": (lambda: doubling("x" * 1_000_000, 12), "characters"),
    "alias of itself": (lambda: "turn: &a [*a]", "inside the value"),
    "values": (lambda: "known_names: [" + "a," * 2_000_000 + "]", "values"),
    "keys": (lambda: lines("kN: 1", 400_000), "values"),
    "cards": (lambda: START + "decks:\n  d:\n    cards:\n" + lines("      cN: {name: Card}", 60_000), "20000 cards"),
    "squares": (lambda: START + "board:\n  type: graph\n  squares:\n" + lines("    sN: {}", 60_000), "5000 squares"),
    "square number": (lambda: START + "board: {squares: {999999999: {}}}", "5000 squares"),
    "faces": (lambda: START + "dice: {d: {faces: 999999999}}", "the most is 1000"),
    "dice": (lambda: START + "dice: {d: {count: 999999}}", "the most is 100"),
    "digits": (lambda: START + "hourglass: " + "9" * 4_000_000, "must lie between"),
    "digits in a formula": (lambda: "turn: {skip_turn: " + "9" * 4_000_000 + "}", "must lie between"),
    "exponent": (lambda: START + "money: {start: 1e999}", "must lie between"),
    "formula": (lambda: "turn: {skip_turn: " + "1+" * 1_000_000 + "1}", "longer than"),
    "faults": (lambda: START + lines("unknown_N: 1", 90_000), "stopped after"),
    "syntax faults": (lambda: lines("kN: a: b", 100_000), "colon"),
    "one long bad line": (lambda: "name: " + " -" * 2_000_000 + " a: b", "quotes"),
    "spaces": (lambda: "name: a" + " " * 4_000_000 + "b: c\n'", "quotes"),
    "accents": (lambda: START + "name: a" + "\u0301\u0316" * 1_000_000, "in a row"),
    "control characters": (lambda: "\x1b\n" * 2_000_000, "stopped after"),
    "suggestions": (
        lambda: {
            "base/pack.yaml": START + "constants:\n" + lines("  a_rather_long_constant_N: 1", 30_000),
            "pack.yaml": "extends: base\nconstants:\n" + lines("  a_rather_long_konstant_N: 1", 600),
        },
        "stopped after",
    ),
    "unknown references": (
        lambda: (
            START + "decks:\n  d:\n    fields: {x: card}\n    cards:\n" + lines("      card_N: {x: kard_N}", 19_000)
        ),
        "stopped after",
    ),
    "unknown squares in effects": (
        lambda: "board: {length: 4000}\nturn:\n" + lines("- go_to: 9999N", 50_000),
        "stopped after",
    ),
    "unknown names in formulas": (
        lambda: (
            "constants:\n" + lines("  constant_N: 1", 20_000) + "turn:\n" + lines("- skip_turn: konstant_N", 20_000)
        ),
        "stopped after",
    ),
    "defaults": (
        lambda: (
            START + "deck_defaults:\n  private:\n" + lines("  - fN", 20_000) + "decks:\n" + lines("  dN: {}", 20_000)
        ),
        "values",
    ),
    "one file many times": (
        lambda: {"pack.yaml": START + "decks:\n" + lines("  dN: {cards: c.yaml}", 9000), "c.yaml": "#\n" * 2_000_000},
        "values",
    ),
    "many different pictures": (
        lambda: (
            {"pack.yaml": START + "kinds:\n" + lines("  kN: {icon: pN.png}", 200)}
            | {f"p{number}.png": noise(number) for number in range(201)}
        ),
        "pictures",
    ),
    "bases": (lambda: {"b/" * depth + "pack.yaml": "extends: b" for depth in range(30)}, "at most 20"),
    "rows": (lambda: sheet("name\n" + "a\n" * 2_000_000), "values"),
    "filled rows": (lambda: sheet("name\n" + "a\n" * 90_000), "20000 cards"),
    "columns": (lambda: sheet("name" + ";" * 1_000_000 + "\na" + ";b" * 400_000), "stopped after"),
    "cell": (lambda: sheet("name\n" + "a" * 4_000_000), "too long"),
    "items": (lambda: sheet("items\n" + ("a|" * 60_000 + "\n") * 40), "values"),
    "effects in cells": (lambda: sheet("effects\n" + "win\n" * 80_000), "at most|values"),
    "cells": (lambda: more_rows(b"<row><c><v>1</v></c></row>" * 900_000), "once unpacked"),
    "cells just allowed": (lambda: more_rows(b"<row><c><v>1</v></c></row>" * 45_000), "20000 cards"),
    "far row": (lambda: more_rows(b'<row r="999999999999"><c><v>1</v></c></row>'), "once unpacked"),
    "far columns": (lambda: more_rows(b'<row><c r="XFD3"><v>1</v></c></row>' * 40_000), "values"),
    "styles": (
        lambda: patched_workbook(b"</cellXfs>", b"<xf/>" * 500_000 + b"</cellXfs>", "xl/styles.xml"),
        "unpacked",
    ),
    "entities": (lambda: patched_workbook(b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "b">]><worksheet'), "unpacked"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="caps a process with setrlimit")
@pytest.mark.parametrize(
    ("make", "words"),
    [pytest.param(*case, id=name, marks=[pytest.mark.slow] * (name in FULL)) for name, case in (QUICK | FULL).items()],
)
def test_a_pack_past_a_limit_is_refused_under_caps(tmp_path, make, words):
    run = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", CAPPED, write_pack(tmp_path, make())],
        capture_output=True,
        encoding="utf-8",
    )
    assert (run.returncode, run.stderr) == (0, "")
    assert any(wording in run.stdout for wording in words.split("|")), run.stdout[-300:]


def test_faults_keep_their_lines_when_there_are_too_many_to_list(tmp_path):
    faults = check_pack(write_pack(tmp_path, "board: {length: 9}\nturn:\n" + lines("- go_to: 99N", 600)))
    assert next(fault.text() for fault in faults if not fault.line).endswith("stopped after 500 faults.")
    assert sum(bool(fault.line) for fault in faults) == limits.FAULTS


def test_a_blank_row_at_the_very_bottom_costs_nothing(tmp_path):
    files = more_rows(b'<row r="1048576" ht="12.8"><c r="A1048576" s="0"/></row>')
    files["pack.yaml"] = START + "decks:\n" + lines("  dN: {cards: c.xlsx}", 8)
    assert len(load_pack(write_pack(tmp_path, files)).rules.cards) == 8


@pytest.mark.parametrize("typed", ["constant_1234x", "konstant_1234"])
def test_a_suggestion_is_found_among_thousands_of_names(typed):
    constants = {f"constant_{number}": 1 for number in range(3000)}
    with pytest.raises(PackError, match="Did you mean “constant_1234”"):
        load_pack({"constants": constants, "turn": {"skip_turn": typed}})


def _nested(depth):
    effects = "win"
    for _ in range(depth):
        effects = {"if": True, "then": effects}
    return effects


def _circular():
    effects = []
    effects.append(effects)
    return effects


@pytest.mark.parametrize("load", [load_pack, load_resolved])
@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"turn": _nested(5000)}, "levels deep"),
        ({"turn": _nested(40)}, "levels deep"),  # Only once resolved, when each effect is in a list.
        ({"turn": _circular()}, "levels deep"),
        ({"known_names": [[["x"] * 1000] * 1000] * 1000}, "values"),
        ({"known_names": ["x" * 1_000_000] * 99}, "characters"),
        ({"board": {"length": 10**9}}, "5000 squares"),
        ({"decks": {"d": {"cards": [{"copies": 1000}] * 21}}}, "20000 cards"),
        ({"hourglass": 10**5000}, "must lie between"),
        ({"turn": {"skip_turn": float("nan")}}, "must lie between"),
        ({"name": {"fr": b"bytes"}}, "not a bytes"),
        ({"name": "\x1b[2J"}, "U\\+001B"),
        ({"name": "\ud800"}, "U\\+D800"),
        ({"messages": {"\x9b": "x"}}, "U\\+009B"),
        ({"plugins": ["\x07"]}, "U\\+0007"),
        ({"id": "id\n"}, "cannot be an id"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_limits_hold_for_a_mapping_and_for_a_saves_pack(load, fields, words):
    with pytest.raises(PackError, match=words):
        load({"turn": "win", **fields})


def _calls(folder):
    count = 0

    def counter(frame, event, argument):
        nonlocal count
        count += 1

    sys.setprofile(counter)
    try:
        assert check_pack(folder) == []
    finally:
        sys.setprofile(None)
    return count


def test_the_work_of_a_check_grows_in_step_with_the_pack(tmp_path):
    def pack(size):
        names = [f"n{number}" for number in range(size)]
        challenge = {"kind": "choice", "prompt": {"fr": "Où", "en": "Where"}, "answer": "Riom", "wrong": ["Thiers"]}
        data = {
            "dice": {"die": {}},
            "turn": ["roll", {"move": "roll"}],
            "goal": {"card": "d/n0", "collect": "wants"},
            "decks": {
                "d": {"fields": {"wants": "cards"}, "cards": {n: {"challenge": challenge, "wants": [n]} for n in names}}
            },
            "board": {"squares": {n: {"card": n, "effects": {"draw": "d"}} for n in names}, "roads": [names]},
        }
        return write_pack(tmp_path / str(size), json.dumps(data, indent=1))

    check_pack(pack(2))  # Imports and schemas are read once.
    assert _calls(pack(600)) < 10.5 * _calls(pack(60))
