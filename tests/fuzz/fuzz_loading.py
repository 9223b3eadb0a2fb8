"""Feeds damaged packs, sheets and quiz files to the loader. Only boardkit's own errors may come out.

    python tests/fuzz/fuzz_loading.py packs --count 100000 --seed 1
    python tests/fuzz/fuzz_loading.py sheets --count 100000 --seed 1
    python tests/fuzz/fuzz_loading.py quizzes --count 100000 --seed 1

Whatever loads must also load again unchanged from its resolved data; a sample must satisfy the published schema and
survive an export as sheets. Each new failure's input is kept in a folder, whose name is printed.
"""

import argparse
import collections
import copy
import io
import json
import random
import shutil
import sys
import tempfile
import traceback
import zipfile
from pathlib import Path

import yaml

sys.path.insert(0, str(Path(__file__).parents[1]))

from boardkit.loading import check_pack, export_sheets, load_pack, load_resolved
from boardkit.text import UNPRINTABLE
from support.pack_files import MAP, PNG, RACE, SCHEMAS, published_schema, workbook, write_pack

PUBLISHED = published_schema()
PACKS = [
    MAP,
    "dice: {d: {faces: [1, 2]}}\nboard: {length: 4, overshoot: bounce, squares: {2: {to: 4, effects: {go_to: 4}}}}\n"
    "turn: [roll, move: roll, {if: roll > 1, then: win, else: {say: '{roll}'}}]\n",
    "turn: win\ndeck_defaults: {fields: {w: cards, need: number}}\ngoal: {card: a, collect: w}\n"
    "decks:\n  d:\n    icon: p.png\n    cards:\n"
    "      a: &a {w: [a], need: 1, name: {fr: é, en: e}}\n      b: {<<: *a}\n",
    "turn: {challenge: d}\ndecks:\n  d:\n    cards:\n    - challenge:\n        kind: choice\n        prompt: >-\n"
    "          Où ?\n        answer: A\n        wrong: [B]\n        junior: {line: L, kind: number, answer: 3}\n",
    "options: {o: {default: a, choices: {a: A}}}\nvariables: {v: {start: 0}}\nmoney: {start: 5, notes: {5: 9}}\n"
    "procedures: {p: {with: [x], effects: {add: {v: x}}}}\n"
    "turn: [call: {procedure: p, with: {x: 1}}, choose: {options: {a: {do: {pay: 1}}}}, rank: {by: [v]}]\n",
    "extends: ../map\nboard:\n  squares: {remove: [c], add: {e: {}}}\n  roads: {remove: [[d, b]], add: [[b, e, d]]}\n",
    "extends: ../small\nboard: {length: 3, squares: {1: {to: 2}}}\nremove: [name]\nreplace: {dice: {d: {}}}\n"
    "decks: {remove: all, add: {n: {cards: [{name: N}]}}}\n",
    "extends: ../small\nhouse_rules: {r: {name: R, text: '{if decks.d} T', optional: true, after_turn: extra_turn}}\n"
    "formulas: {far(n): position > n}\npayoff: won + far(2)\ntiming: {roll: 2}\nprogress: [{name: P, value: 1}]\n"
    "tuning: [{setting: board.length, min: 3, max: 9}]\n",
    "turn: win\nboard:\n  outline: [[[0, 0], [2, 0], [2, 2], [0, 2]]]\n  start: a\n"
    "  roads: {auto: true, add: [[a, c]]}\n"
    "  squares: {a: {lat: 0.5, lon: 0.5}, b: {lat: 1.5, lon: 0.5}, c: {lat: 1, lon: 1.5}}\n",
]
SMALL = "name: S\ndice: {d: {}}\nboard: {squares: {5: {effects: win}}}\ndecks: {d: {}}\nturn: [roll, move: roll]\n"
TABLES = [
    [["id", "nom (fr)", "name (en)", "prix", "exemplaires", "size"], ["a", "Été", "Summer", "12,00 €", 2, 1.5]],
    [["Titre"], [], ["question", "réponse", "wrong 1", "wrong 2", "sablier"], ["Où ?", "Ici", "Là", 'a "b"', "oui"]],
    [["kind", "prompt", "items", "need", "junior line"], ["list", "Q", "a | b\nc", 2, "L"], ["order", "Q", "x|y"]],
    [["id", "effects", "all", "picture", "yaml"], ["a", "- skip_turn: 2", "a, b", "p.png", "{text: ''}"], ["b", "win"]],
]
QUIZZES = [
    ("gift", "$CATEGORY: a\n\n::T::[html]<p>2<sup>x</sup>?</p>{=a#yes ~%50%b ~c}\n\nQ {T}\n\nA {~b =c} d\n"),
    ("gift", "Q {~%50%a ~%50%b ~%-100%c}\n\nN {#=7:1 =1..2}\n\nP {=a -> b =c -> d}\n\nW {=*a\\*b*}\n"),
    ("gift", "[markdown]`x` **b** \\(\\frac\\{1\\}\\{\\sqrt[3]\\{x^2\\}\\}\\) {=$\\vec\\{u\\}_1$ ~$$\\alpha$$}\n"),
    ("txt", "Which?\nA. One\nB) Two\nC. Both A and B\nANSWER: C\n\nAnd?\nA. x\nB. y\nANSWER: A\n"),
    ("txt", '#separator:tab\n#html:true\n{{c1::Bern::town}} in {{c2::x}}\t\n<img src="p.png">cat\t"a; b"\n'),
    (
        "txt",
        "cat - chat\ndog - chien; toutou\n<ruby>山<rt>やま</rt></ruby> - \\(\\begin{pmatrix}1&2\\end{pmatrix}\\)\n",
    ),
    (
        "xml",
        '<quiz><question type="multichoice"><name><text>N</text></name><questiontext format="html"><text><![CDATA['
        "<ol><li><u>a</u></li></ol><pre> b\n  c</pre><table><tr><td>1</td></tr></table><math><mfrac><mn>1</mn>"
        '<mi>x</mi></mfrac></math><audio src="@@PLUGINFILE@@/s.wav"></audio>]]></text><file name="s.wav" '
        'encoding="base64">UklGRg==</file></questiontext><single>false</single><shuffleanswers>0</shuffleanswers>'
        '<answer fraction="100"><text>a</text></answer><answer fraction="0"><text>b</text></answer></question>'
        '<question type="numerical"><questiontext><text>Q</text></questiontext><answer fraction="100"><text>1.5</text>'
        '<tolerance>1</tolerance></answer></question><question type="matching"><questiontext><text>M</text>'
        "</questiontext><subquestion><text>a</text><answer><text>b</text></answer></subquestion><subquestion>"
        "<text>c</text><answer><text>d</text></answer></subquestion></question></quiz>",
    ),
]
SHEET_PACK = "turn: win\ndecks: {d: {fields: {size: number, all: cards}, cards: cards.csv}}\n"
SIGNS = [
    *":-#&*!|>?,;'\"[]{}%@`\\=.\n\t\r\0 é\xa0\x1b\x85\u2028\ufeff²٣",
    ": ",
    "\n  ",
    "- ",
    "<<: ",
    "*a",
    "&a ",
    "---\n",
    "\\u",
]
ODD = [
    None,
    True,
    0,
    -1,
    1.5,
    10**13,
    "",
    " ",
    "a",
    "012",
    "1e999",
    "no",
    "all",
    "x.yaml",
    "p.png",
    "d/a",
    "../x",
    [],
    {},
]


def schema_words(schema):
    for key, value in schema.items() if isinstance(schema, dict) else ():
        yield from value if key in ("properties", "enum") else ()
        yield from schema_words(value)


WORDS = sorted({*schema_words(SCHEMAS), "add", "change", "replace", "remove", "fr", "en", "total", "yaml"})
TREES = [yaml.safe_load(text) for text in (*PACKS, RACE)]


def damage_bytes(content, luck):
    for _ in range(luck.choice((1, 1, 2, 4))):
        start = luck.randrange(len(content) + 1)
        other = luck.randrange(len(content) + 1)
        piece = luck.choice(
            (
                b"",
                luck.choice(SIGNS).encode(),
                luck.choice(SIGNS).encode(),
                luck.choice(WORDS).encode(),
                content[other : other + 20],
                luck.randbytes(1),
            )
        )
        content = content[:start] + piece + content[start + luck.choice((0, 0, 1, 5)) :]
    return content


def slots(tree):
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ():
        yield tree, key
        yield from slots(tree[key])


def damage_tree(tree, luck):
    tree = copy.deepcopy(tree)
    for _ in range(luck.choice((1, 1, 2, 3))):
        parent, key = luck.choice(list(slots(tree)) or [({0: 0}, 0)])
        donor, donor_key = luck.choice(list(slots(luck.choice(TREES))))
        value = copy.deepcopy(luck.choice((luck.choice(ODD), luck.choice(WORDS), donor[donor_key], [parent[key]])))
        action = luck.randrange(5)
        if action == 0:
            del parent[key]
        elif action < 3 and isinstance(parent, dict):
            parent[luck.choice((donor_key, luck.choice(WORDS)))] = parent.pop(key) if action == 1 else value
        else:
            parent[key] = value
    return tree


def a_pack(luck):
    index = luck.randrange(len(PACKS))
    if luck.random() < 0.4:
        return {"pack.yaml": damage_bytes(PACKS[index].encode(), luck)}
    tree = damage_tree(TREES[index], luck)
    return {
        "pack.yaml": yaml.dump(tree, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper), sort_keys=False).encode()
    }


BOOKS = [workbook(A=table) for table in TABLES]


def a_sheet(luck):
    index = luck.randrange(len(TABLES))
    if luck.random() < 0.1:
        content = damage_bytes(BOOKS[index], luck) if luck.random() < 0.2 else damage_workbook(BOOKS[index], luck)
        return {"pack.yaml": SHEET_PACK, "cards.csv": content}
    rows = [[str(cell) for cell in row] for row in TABLES[index]]
    for _ in range(luck.randrange(3)):
        row = luck.choice([row for row in rows if row])
        at = luck.randrange(len(row))
        row[at] = luck.choice((str(luck.choice(ODD)), luck.choice(WORDS), row[at] + luck.choice((" 1", " fr", *SIGNS))))
    text = "\n".join(
        luck.choice(";;;;;;;;;;,").join('"' + cell.replace('"', '""') + '"' for cell in row) for row in rows
    )
    content = text.encode(luck.choice(("utf-8", "utf-8", "utf-8-sig", "cp1252", "utf-16")), "replace")
    return {"pack.yaml": SHEET_PACK, "cards.csv": damage_bytes(content, luck) if luck.random() < 0.5 else content}


def a_quiz(luck):
    ending, text = luck.choice(QUIZZES)
    pack = f"turn: win\ndecks: {{d: {{cards: cards.{ending}}}}}\n"
    return {"pack.yaml": pack, f"cards.{ending}": damage_bytes(text.encode(), luck)}


TARGETS = {"packs": a_pack, "sheets": a_sheet, "quizzes": a_quiz}


def damage_workbook(content, luck):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as clean, zipfile.ZipFile(file, "w") as damaged:
        target = luck.choice(["xl/worksheets/sheet1.xml"] * 12 + clean.namelist())
        for name in clean.namelist():
            part = clean.read(name)
            if name == target:  # Mostly between quotes and tags, so that the XML still parses.
                pieces = part.replace(b'"', b'\1"\1').replace(b">", b">\1").replace(b"<", b"\1<").split(b"\1")
                at = luck.randrange(len(pieces))
                pieces[at] = luck.choice(
                    (damage_bytes(pieces[at], luck), luck.choice(pieces), str(luck.choice(ODD)).encode())
                )
                part = b"".join(pieces)
            damaged.writestr(name, part)
    return file.getvalue()


def examine(folder, thorough):
    """Whether the pack passes. Raises if anything but a placed fault, or a sound pack, comes out."""
    faults = check_pack(folder)
    for fault in faults:
        assert fault.file, fault.text()
        assert not UNPRINTABLE.search(fault.text("en") + fault.text("fr") + (fault.excerpt or ""))
    if any(not fault.warning for fault in faults):
        return False
    pack = load_pack(folder)
    assert load_resolved(json.loads(json.dumps(pack.data, allow_nan=False))).data == pack.data
    if thorough:
        PUBLISHED.validate(pack.data)
        with tempfile.TemporaryDirectory() as sheets:
            export_sheets(pack, sheets, format="csv", lang="fr")
            assert load_pack(sheets).data == pack.data
    return True


def fuzz(target, count, seed):
    """How many inputs passed and were refused, and a folder for each different failure."""
    luck, outcomes, failures = random.Random(seed), collections.Counter(), {}
    with tempfile.TemporaryDirectory() as home:
        write_pack(Path(home), {"map/pack.yaml": MAP, "small/pack.yaml": SMALL, "mine/p.png": PNG})
        for _ in range(count):
            folder = write_pack(Path(home, "mine"), TARGETS[target](luck))
            try:
                outcomes["passed" if examine(folder, luck.random() < 0.1) else "refused"] += 1
            except Exception as error:
                outcomes["failed"] += 1
                frame = traceback.extract_tb(error.__traceback__)[-1]
                if (kind := f"{type(error).__name__} at {frame.filename}:{frame.lineno}") not in failures:
                    failures[kind] = shutil.copytree(home, tempfile.mkdtemp(prefix="fuzz-"), dirs_exist_ok=True)
                    print(kind, ascii(str(error)[:200]), failures[kind], flush=True)
    return outcomes, failures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    outcomes, failures = fuzz(**vars(parser.parse_args()))
    print(dict(outcomes))
    sys.exit(bool(failures))
