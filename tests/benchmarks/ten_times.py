"""Time and memory to load each kind of input at its usual size and at ten times that. Each runs in its own process."""

import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import boardkit

QUIZ = "turn: [challenge: q, {if: winner, then: win}]\ndecks: {q: {cards: %s}}\n"
ROLL = "dice: {die: {}}\n"


def quiz(name, question, around="{}"):
    return lambda count: {
        "pack.yaml": QUIZ % name,
        name: around.format("".join(question.format(n=n) for n in range(count))),
    }


def routes(count):
    turn = "turn: [roll, move_piece: roll]\ngoal: {when: all_home(me)}\n"
    return {
        "pack.yaml": f"{ROLL}{turn}pieces: {{man: {{count: {count // 15}}}}}\nboard: {{routes: {{w: [0..{count}]}}}}\n"
    }


def rows(count):
    cards = ", ".join(f"c{number}: {{}}" for number in range(count))
    zones = f"zones: {{row: {{count: {count // 15}}}}}\ndecks: {{d: {{secret: true, cards: {{{cards}}}}}}}\n"
    return {"pack.yaml": f"{ROLL}{zones}turn: [roll, draw: {{deck: d, to: first(row)}}, win]\n"}


MOODLE = (
    '<question type="shortanswer"><questiontext><text>Word {n}?</text></questiontext>'
    '<answer fraction="100"><text>w{n}</text></answer></question>'
)
INPUTS = {
    "GIFT questions": (100, quiz("q.gift", "Word {n}? {{=w{n} ~x{n}}}\n\n")),
    "Moodle questions": (100, quiz("q.xml", MOODLE, "<quiz>{}</quiz>")),
    "Aiken questions": (100, quiz("q.txt", "Word {n}?\nA. w{n}\nB. x{n}\nANSWER: A\n\n")),
    "Quizlet cards": (100, quiz("q.txt", "Word {n}?\tw{n}\n")),
    "squares of a route, with a piece for 15": (60, routes),
    "cards, with a zone for 15": (60, rows),
}


def measure(source):
    boardkit.load_pack("pig")
    start = time.process_time()
    boardkit.load_pack(source).new_game(2)
    print(f"{time.process_time() - start:.2f} s, {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


def run(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=True).stdout.strip()


def written(folder, files):
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def packed(folder, suffix):
    if suffix == "zip":
        return shutil.make_archive(folder, "zip", folder)
    run("-m", "boardkit", "workbook", folder, "-o", f"{folder}.{suffix}")
    return f"{folder}.{suffix}"


if sys.argv[1:]:
    measure(sys.argv[1])
else:
    with tempfile.TemporaryDirectory() as place:
        for number, (name, (usual, make)) in enumerate(INPUTS.items()):
            folders = [written(Path(place, f"p{number}_{size}"), make(size)) for size in (usual, 10 * usual)]
            print(f"| {usual} {name} |", *(f"{run(__file__, folder)} |" for folder in folders), flush=True)
            for suffix in ("zip", "xlsx", "ods") if number == 0 else ():
                print(
                    f"| the same as one `.{suffix}` |", *(f"{run(__file__, packed(one, suffix))} |" for one in folders)
                )
