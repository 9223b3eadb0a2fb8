"""Authors' mistakes. Each gives exactly one fault, at the mark, in both languages."""

import json
import re

import pytest

from boardkit.game.internals import compiled
from boardkit.loading import check_pack, load_pack
from boardkit.loading.omissions import NAMES_SET_BY_EFFECTS
from boardkit.loading.plugins import example_packs, installed_packs
from support.pack_files import HERE, MAP, RACE, write_pack

START = "dice: {die: {}}\nturn: [roll, win]\n"
TURN = "money: {}\ndice: {die: {}}\nboard: {length: 9}\nafter_turn: win\nturn:\n"
CARD = START + "decks:\n  quiz:\n    cards:\n      q1:\n"
TRACK = "dice: {die: {}}\nturn: [roll, move: roll]\nafter_turn: win\nboard:\n  length: 20\n  squares:\n"
VARIANT = "extends: ../race\n"


def sheet(text):
    return {"pack.yaml": START + "decks:\n  quiz: {cards: quiz.csv}\n", "quiz.csv": text}


def challenge(*lines):
    return CARD + "        challenge:\n" + "".join(f"          {line}\n" for line in lines)


MISTAKES = {
    # YAML as people type it
    "colon in a text": (CARD + "        text: Défi ‸: chantez\n", "colon in it must be put in"),
    "colon in a list's text": (
        challenge("kind: choice", "prompt: Q", "answer: A", "wrong:", "  - ‸Défi : chantez"),
        "colon in it must be put in",
    ),
    "hash in a text": (CARD + "        text: ‸Case #12\n", "“#12” is lost"),
    "text that starts with a hash": (CARD + "        text:‸ #1 du hit-parade\n", "starts a comment"),
    "comma between braces": (CARD + "        {text: Pay 2, ‸then draw}\n", "“then draw” is cut off"),
    "decimal commas in brackets": (
        challenge("kind: choice", "prompt: Q", "answer: A", "wrong: [‸1,5, 2,5]"),
        "even in a number",
    ),
    "same key twice": (START + "name: A\n‸name: B\n", "given twice, on lines 3 and 4"),
    "same card twice": (CARD + "        name: A\n      ‸q1: {name: B}\n", "on lines 6 and 8"),
    "same square twice": (TRACK + "    7: {}\n    ‸07: {}\n", "on lines 7 and 8"),
    "tab": (START + "players:\n‸\tmin: 2\n", "indented with a tab"),
    "no space after a colon": (START + "name‸:Jeu\nhourglass: 30\n", "space after this colon"),
    "no-break space after a colon": (START + "name‸:\xa0Jeu\nhourglass: 30\n", "space after this colon"),
    "no colon": (START + "‸players\nhourglass: 30\n", "needs a colon"),
    "line not lined up": (START + "players:\n    min: 2\n  ‸max: 4\n", "not lined up"),
    "line indented too far": (START + "players:\n  min: 2\n    ‸max: 4\n", "not lined up"),
    "quote left open": (START + 'name: ‸"Le jeu\nhourglass: 30\n', "never closed"),
    "quote left open before another": (START + 'name: ‸"Le jeu\ncolour: "#123456"\n', "never closed"),
    "apostrophe in single quotes": (START + "name: 'Le jeu de l'‸oie'\n", "quotes close before"),
    "text that starts with a quotation": (START + 'name: "Oie" ‸et compagnie\n', "quotes close before"),
    "bracket left open": (START + "languages: ‸[fr, en\nname: Jeu\n", "`[` is not closed"),
    "text that starts with a blank": (TURN + "  - roll\n  - say: ‸{roll} points\n", "starts with `{`"),
    "text that starts with a star": (START + "name: ‸*Super jeu\n", "starts with `*`"),
    "text that starts with an ampersand": (START + "name: ‸&Co et moi\n", "read as an anchor"),
    "exclamation mark for not": (START + "stuck: ‸!true\n", "write `not`"),
    "backslashes in a path": (CARD + '        picture: "img‸\\dog.png"\n', "starts a code", 2),
    "second document": (START + "---\n‸name: Jeu\n", "second document"),
    "escape pasted from a terminal": (START + "name: Jeu ‸\x1b[31m\n", "U+001B"),
    "escape written as a code": (START + 'name: ‸"Jeu \\e[31m"\n', "U+001B"),
    "minutes and seconds": (START + "hourglass: ‸1:30\n", "In seconds, that is 90"),
    # Fields and values
    "misspelt field": (START + "‸descripton: Un jeu\n", "Did you mean “description”?"),
    "misspelt section": ("‸dices: {die: {}}\nturn: [roll, win]\n", "Did you mean “dice”?"),
    "field in French": (START + "‸joueurs: {min: 2}\n", "Did you mean “players”?"),
    "undeclared field": (CARD + "        ‸commune: Riom\n", "declare it under `fields`"),
    "misspelt declared field": (
        START + "decks:\n  quiz:\n    fields: {commune: word}\n    cards:\n      q1: {‸comune: Riom}\n",
        "Did you mean “commune”?",
    ),
    "misspelt declaration": (
        START + "decks:\n  quiz:\n    ‸feilds: {town: word}\n    cards: [town: Riom, town: Thiers]\n",
        "Did you mean “fields”?",
    ),
    "misspelt effect that kept cards need": (
        "turn: [‸play_kep, win]\ndecks:\n  luck:\n    cards: [{keep: {before_roll: yes}, effects: win}]\n",
        "Did you mean “play_kept”?",
    ),
    "misspelt defaults": (
        START + "‸deck_default: {fields: {town: word}}\ndecks:\n  quiz:\n    cards: [town: Riom]\n",
        "Did you mean “deck_defaults”?",
    ),
    "words for a number": (START + "players: {min: ‸deux}\n", "a whole number, not “deux”"),
    "fraction of a price": (CARD + "        price: ‸12,50\n", "a whole number, not “12,50”"),
    "too many players": (START + "players: {max: ‸40}\n", "the most is 12"),
    "colour by name": (START + "colour: ‸rouge\n", '"#rrggbb"'),
    "space in an id": (START + "stores:\n  ‸ma cave: {}\n", "cannot be an id"),
    "language by name": (START + "languages: [‸français]\n", "not a language code"),
    "value left out": (START + "hourglass:‸\n", "Nothing is written here"),
    "list where fields go": (START + "players: ‸[2, 4]\n", "not a list"),
    "unknown kind of challenge": (challenge("kind: ‸choise", "prompt: Q", "answer: A"), "Did you mean “choice”?"),
    "misspelt prompt": (challenge("kind: text", "‸promt: Q", "answer: A"), "Did you mean “prompt”?"),
    "misspelt answer": (challenge("kind: text", "prompt: Q", "‸anwser: A"), "Did you mean “answer”?"),
    "no prompt": (CARD + "        ‸challenge: {kind: text, answer: A}\n", "lacks `prompt`"),
    "newer format": (START + "format: ‸2\n", "Update boardkit"),
    "missing plugin": (START + "plugins: [‸not_installed]\nsetup: [its_effect]\n", "“not_installed” is not installed"),
    # Effects
    "misspelt effect": (TURN + "  - ‸rol\n  - move: roll\n", "Did you mean “roll”?"),
    "effect in French": (TURN + "  - ‸avancer: 2\n", "Did you mean “move”?"),
    "effect with no colon": (TURN + "  - ‸move 3\n", "`move: 3`"),
    "effect with no argument": (TURN + "  - ‸pay\n", "`pay` needs `amount`"),
    "misspelt argument": (TURN + "  - pay: {‸amout: 3}\n", "Did you mean “amount”?"),
    "arguments not indented": (TURN + "  - move:\n    ‸by: 3\n", "indent them"),
    "dash left out": (TURN + "  - move: 3\n    ‸pay: 2\n", "two effects"),
    "if with no then": (TURN + "  - if: true\n    ‸pay: 2\n", "Put `pay` under one of them"),
    "else with a dash": (TURN + "  - if: true\n    then: win\n  - ‸else: skip_turn\n", "with no dash"),
    "bad formula": (TURN + "  - roll\n  - move: ‸roll *\n", "cannot be read as a formula"),
    "unknown name in a formula": (TURN + "  - roll\n  - move: {by: ‸rol * 2}\n", "Did you mean “roll”?"),
    "unknown dice": (TURN + "  - roll: ‸dye\n", "Did you mean “die”?"),
    "unknown procedure": (TURN + "  - call: ‸bonnus\nprocedures:\n  bonus: {effects: win}\n", "Did you mean “bonus”?"),
    # Files
    "misspelt file": (
        {"pack.yaml": START + "decks:\n  quiz: {cards: ‸quizz.csv}\n", "quiz.csv": "name\nA\n"},
        "Did you mean “quiz.csv”?",
    ),
    "Apple Numbers sheet": (START + "decks:\n  quiz: {cards: ‸quiz.numbers}\n", "Save “quiz.numbers” as"),
    "missing picture": (CARD + "        picture: ‸chat.png\n", "no file “chat.png”"),
    "picture in another format": (
        {"pack.yaml": CARD + "        picture: ‸chat.png\n", "chat.png": b"GIF89a"},
        "not a PNG or JPEG",
    ),
    "fault in an included file": (
        {"pack.yaml": START + "regions: regions.yaml\n", "regions.yaml": "sud:\n  ‸color: '#123456'\n"},
        "Did you mean “colour”?",
    ),
    # Boards and deeper checks
    "unknown kind of square": (TRACK + "    4: {kind: ‸gose}\nkinds: {goose: {}}\n", "Did you mean “goose”?"),
    "square past the end": (TRACK + "    ‸21: {}\n", "past the end"),
    "named square on a track": (TRACK + "    ‸pont: {}\n", "id is its number"),
    "arrow to nowhere": (TRACK + "    4: {to: ‸42}\n", "no square “42”"),
    "jumps that loop": (TRACK + "    ‸4: {effects: {go_to: 9}}\n    9: {effects: {move: -5}}\n", "4 → 9 → 4"),
    "last square out of reach": (
        "dice: {die: {faces: [2, 4]}}\nturn: [roll, move: roll]\n"
        "board:\n  length: 9\n  overshoot: stay\n  squares:\n    ‸9: {effects: win}\n",
        "no pawn can ever land on square 9",
    ),
    "road to nowhere": (MAP.replace("[b, d]]", "[b, ‸dd]]"), "no square “dd”"),
    "square with no road": (
        MAP.replace("    c: {}\n", "    c: {}\n    ‸lost: {}\n"),
        "No road leads from the start to: lost",
    ),
    "goal that cannot be met": (
        START + "goal: {card: m1, collect: wants}\ndecks:\n  things: {cards: {t1: {}, t2: {}}}\n"
        "  goals:\n    fields: {need: number, wants: cards}\n"
        "    cards:\n      m1: {need: ‸3, wants: [t1, t2, things/t2]}\n",
        "needs 3 different cards, and lists only 2",
    ),
    "prompt that gives its answer": (
        challenge("kind: text", "prompt: ‸Quelle ville donne l’eau de VOLVIC ?", "answer: Volvic"),
        "says “Volvic”",
    ),
    "junior line that gives its answer": (
        challenge("kind: text", "prompt: Q", "answer: Le Sancy", "junior: {line: ‸Pense au Sancy}"),
        "says “Le Sancy”",
    ),
    "private text that names its card": (
        START + "decks:\n  wines:\n    private: [text]\n    cards:\n      w: {name: Chablis, text: ‸Un chablis sec}\n",
        "says “Chablis”",
    ),
    "missing translation": (START + "languages: [fr, en]\n‸name: {fr: Le jeu}\n", "no translation in “en” for 1 text"),
    "missing translation in an effect": (
        TURN + "  - ‸say: {en: Hello}\nlanguages: [fr, en]\n",
        "no translation in “fr” for 1 text",
    ),
    "misspelt icon": (START + "kinds:\n  finish: {icon: ‸trophee}\n", "Did you mean “trophy”?"),
    "game with no end": ("dice: {die: {}}\n‸turn: [roll]\n", "Nothing ends this game"),
    # Variants
    "misspelt base": ("extends: ‸../rase\n", "Did you mean “../race”?"),
    "variant of itself": ("extends: ‸../mine\n", "mine → mine"),
    "misspelt change": (VARIANT + "decks:\n  ‸quizz: {name: Quiz}\n", "Did you mean “quiz”?"),
    "misspelt constant": (VARIANT + "constants: {‸fines: 9}\n", "Did you mean “fine”?"),
    "addition without add": (VARIANT + "dice:\n  ‸red: {}\n", "put it under `add:`"),
    "addition of what is there": (VARIANT + "dice:\n  add:\n    ‸die: {}\n", "already has “die”"),
    "base under replace": (VARIANT + "replace: {‸extends: ../map}\n", "cannot go under `replace`"),
    "misspelt removal": (VARIANT + "decks:\n  quiz:\n    cards: {remove: [‸q11]}\n", "Did you mean “q1”?"),
    "removal of a deck in use": (VARIANT + "decks:\n  remove: [quiz, ‸luck]\n", "race/pack.yaml:36:21"),
    "track too short for a jump": (VARIANT + "board:\n  length: ‸12\n", "no square “15”"),
    "loop made by a variant": (VARIANT + "board:\n  squares:\n    ‸15: {kind: jump, to: 3}\n", "3 → 15 → 3"),
    "French variant that does not say so": (VARIANT + "‸name: {fr: Ma course}\n", "`languages: [fr]`"),
    "road that is not there": (
        "extends: ../map\nboard:\n  roads: {remove: [[‸a, d]]}\n",
        "no road between “a” and “d”",
    ),
    "ferry removed from an island": ("extends: ../map\n‸board:\n  ferries: {remove: all}\n", "start to: island"),
    # Sheets, where the column is that of the cell
    "misspelt header": (sheet("id;‸qestion;réponse\nq1;Où ?;Ici\n"), "Did you mean “question”?"),
    "header twice": (sheet("nom;‸name\nA;B\n"), "Columns 1 and 2"),
    "no header": (sheet("‸Riom;12\nThiers;14\n"), "No row of this sheet names its columns"),
    "words in a price": (sheet("Mes cartes\n\nnom;prix\nA;‸douze\n"), "not “douze”"),
    "perhaps in a flag": (sheet("question;réponse;sablier\nOù ?;Ici;‸peut-être\n"), "yes or no"),
    "same id in two rows": (sheet("id;nom\nq1;A\n‸q1;B\n"), "on lines 2 and 3"),
    "cell split by its delimiter": (sheet("id;nom\nq1;Riom;‸la belle\n"), "column has no header"),
    "quote left open in a cell": (sheet('id;nom\n‸q1;"Riom\nq2;Thiers\n'), "opens a quote"),
    "text run as a formula": (sheet("question;réponse\nOù ?;‸#NOM?\n"), "format its cell as text"),
    "misspelt effect in a cell": (sheet("nom;effets\nA;‸skip_trun\n"), "Did you mean “skip_turn”?"),
    "unknown region in a cell": (sheet("nom;région\nA;‸sud\n"), "no region “sud”"),
    "row with no answer": (sheet("nom;type;question\nA;‸texte;Où ?\n"), "needs “answer”"),
}


def marked_place(files):
    [(name, text)] = [(name, text) for name, text in files.items() if isinstance(text, str) and HERE in text]
    *above, before = text[: text.index(HERE)].split("\n")
    return name, len(above) + 1, (before.count(";") if name.endswith(".csv") else len(before)) + 1


@pytest.mark.parametrize("case", MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_named_and_placed(tmp_path, case):
    files, words, count = (*case, 1)[:3]
    files = {"pack.yaml": files} if isinstance(files, str) else files
    write_pack(tmp_path, {"race/pack.yaml": RACE, "map/pack.yaml": MAP})
    name, line, column = marked_place(files)

    faults = check_pack(write_pack(tmp_path / "mine", files))

    assert len(faults) == count, [fault.text() for fault in faults]
    [fault] = [fault for fault in faults if words in fault.text().replace("\\", "/")]
    assert fault.text().startswith(f"{tmp_path / 'mine' / name}:{line}:{column}: ")
    if name.endswith(".yaml"):
        assert fault.excerpt == files[name].replace(HERE, "").split("\n")[line - 1].replace("\x1b", "\ufffd")
    assert fault.message.render("fr") != fault.message.render("en")
    assert not re.search(r"\{\w+\}", fault.message.render("fr") + fault.message.render("en"))


def test_the_packs_that_the_mistakes_start_from_have_none(tmp_path):
    for index, text in enumerate((START, TURN + "  - roll\n", CARD, TRACK, RACE, MAP)):
        assert check_pack(write_pack(tmp_path / str(index), text)) == []


def test_faults_of_every_stage_come_in_one_run(tmp_path):
    text = (
        "languages: [fr, en]\n"
        "name: {fr: Le jeu}\n"  # a deeper check
        "description: Défi : chantez\n"  # syntax
        "credits: Merci : à tous\n"  # syntax again
        "hourglass: long\n"  # schema
        "dice: {die: {}}\n"
        "decks: {quiz: {cards: quiz.csv}, lost: {cards: lost.csv}}\n"  # a file
        "board: {length: 9}\n"
        "turn:\n"
        "  - move: {bye: 2}\n"  # an effect's schema
        "  - move: 2 +\n"  # the compiler, on the effect that takes its place
        "  - win\n"
    )
    faults = check_pack(write_pack(tmp_path, {"pack.yaml": text, "quiz.csv": "nom;prix\nA;x\nB;y\n"}))
    places = [(fault.file.removeprefix(str(tmp_path))[1:], fault.line) for fault in faults]
    assert places == [*(("pack.yaml", line) for line in (2, 3, 4, 5, 7, 10, 11)), ("quiz.csv", 2), ("quiz.csv", 3)]


def test_a_lost_file_is_not_blamed_on_the_rules_that_name_its_cards(tmp_path):
    text = RACE.replace("    cards:\n      l1: {text: Lucky}", "    cards: luck.csv").replace(
        "toll}", "toll, card: l1}"
    )
    [fault] = check_pack(write_pack(tmp_path, text))
    assert "luck.csv" in fault.text()


def test_a_fault_of_the_base_itself_stays_in_the_base(tmp_path):
    write_pack(tmp_path / "race", RACE.replace("call: bonus", "call: bonsu"))
    [fault] = check_pack(write_pack(tmp_path / "mine", VARIANT + "decks: {remove: [quiz]}\n"))
    assert (fault.file, fault.line) == (str(tmp_path / "race" / "pack.yaml"), 15)


def test_a_fault_is_blamed_on_the_link_of_the_chain_that_causes_it(tmp_path):
    write_pack(tmp_path, {"race/pack.yaml": RACE, "middle/pack.yaml": VARIANT + "decks: {remove: [luck]}\n"})
    [fault] = check_pack(write_pack(tmp_path / "mine", "extends: ../middle\n"))
    assert (fault.file, fault.line, fault.column) == (str(tmp_path / "middle" / "pack.yaml"), 2, 18)


@pytest.mark.parametrize("name", [*installed_packs(), *example_packs()])
def test_error_recovery_knows_every_name_that_a_built_in_effect_sets(name):
    pack = load_pack(name)
    written = json.dumps(pack.data, default=dict)
    assigned = {one.name for node in compiled(pack).tree.effects for one in node.assignments}
    # A name that the pack itself chose stands in its data as a whole key or value.
    assert {one for one in assigned if f'"{one}"' not in written} <= NAMES_SET_BY_EFFECTS


def test_a_broken_effect_hides_only_the_names_that_an_effect_could_have_set():
    def faults(name):
        return len(check_pack({"turn": ["rol", {"if": f"{name} > 3", "then": "win"}]}))

    # The descriptions of the primitives mention `distinct` too.
    assert (faults("roll"), faults("distinct")) == (1, 2)
