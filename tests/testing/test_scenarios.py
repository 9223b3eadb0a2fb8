"""Scenarios in YAML: what they can say, and how each mistake and each failure is told."""

import json
import textwrap
from importlib.resources import files
from types import SimpleNamespace

import pytest
import yaml
from jsonschema import Draft202012Validator

import boardkit
from boardkit.plugin import hookimpl, primitive
from boardkit.quiz.marking import mark
from boardkit.testing import load_scenarios
from boardkit.testing.driver import right_answer
from support.games import bundled, tiny_pack
from support.tutorials import DOCS

CARDS = {
    "tree": {"challenge": {"kind": "choice", "prompt": "Which?", "answer": "Oak", "wrong": ["Elm"]}},
    "rock": {"challenge": {"kind": "text", "prompt": "What?", "answer": "no", "junior": {"answer": "easy"}}},
    "act": {"challenge": {"kind": "mime", "prompt": "Act", "secret": "A goose"}},
    "all": {"challenge": {"kind": "number", "prompt": "How many?", "answer": "12", "collective": True}},
}


@pytest.fixture(scope="module")
def pack():
    options = {"bank_it": {"label": "Bank it", "do": {"receive": 5}}, "leave": {}}
    squares = {3: {"effects": {"challenge": "quiz"}}, 4: {"effects": {"choose": {"options": options}}}}
    return tiny_pack(
        dice={"pair": {"count": 2}},
        money={"start": 10},
        variables={"score": {}, "pot": {"per": "game"}},
        decks={"quiz": {"cards": CARDS}},
        board={"length": 10, "squares": squares | {10: {"effects": "win"}}},
    )


@pytest.fixture
def told(pack, tmp_path, monkeypatch):
    """What is said of a file: its faults, or else its failures."""
    monkeypatch.chdir(tmp_path)

    def tell(text, lang="en", of=pack):
        (tmp_path / "s.yaml").write_text(textwrap.dedent(text).lstrip(), encoding="utf-8")
        try:
            faults = [fault for scenario in load_scenarios(of, "s.yaml") for fault in scenario.run()]
        except boardkit.PackError as error:
            faults = error.faults
        return [fault.text(lang) for fault in faults]

    return tell


def test_a_position_steps_and_every_expectation(told):
    text = """
    - name: Everything
      players: [Ana, Bo]
      given: {turn: Bo, round: 3, squares: {Bo: 2}, skips: {Ana: 2}, cash: {Bo: 1}, cards: {Ana: [tree]},
              variables: {pot: 7, score: {Bo: 2}}}
      steps:
        - roll: [1, 1]
        - expect: {decision: choose, moves: [leave, bank_it]}
        - play: Bank it
      expect:
        turn: Bo
        round: 4
        over: no
        squares: {Ana: 0, Bo: 4}
        skips: {Ana: 1}
        cash: {Ana: 10, Bo: 6}
        cards: {Ana: [quiz/tree], Bo: []}
        variables: {pot: 7, score: {Ana: 0, Bo: 2}}
        events: [{type: roll, faces: [1, 1]}, {type: pay, to: Bo, amount: 5}, {type: skip, seat: Ana}]
    """
    assert told(text) == []


@pytest.mark.parametrize(
    ("card", "steps", "holder"),
    [
        *((card, "challenge: won", "A") for card in CARDS),
        *((card, "challenge: lost", None) for card in CARDS),
        ("tree", "answer: Oak", "A"),
        ("tree", "answer: Elm", None),
        ("rock", "answer: no", "A"),
        ("all", "answer: 500, answer: 12", "B"),
    ],
)
def test_challenges(told, card, steps, holder):
    hands = {name: [card] * (name == holder) for name in "AB"}
    text = f"- {{name: x, given: {{decks: {{quiz: [{card}]}}}}, steps: [roll: [1, 2], {steps}], "
    assert told(text + f"expect: {{turn: B, cards: {json.dumps(hands)}}}}}") == []


def test_a_child_answers_the_junior_line(told):
    given = "ages: {A: 8}, given: {decks: {quiz: [rock]}}"
    assert told(f"- {{name: x, {given}, steps: [roll: [1, 2], answer: easy], expect: {{cards: {{A: [rock]}}}}}}") == []


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_right_answer_to_every_bundled_challenge_is_marked_right(lang):
    rules, typed = bundled("puydomoise").rules, 0
    for card in rules.cards.values():
        for question in (card.challenge.question, card.challenge.junior):
            if question.kind not in ("choice", "mime", "drawing", "perform"):
                answer = right_answer(question, SimpleNamespace(kind="answer"), lang)
                assert mark(question, answer.text, rules.lexicon).miss == 0, card.ref
                typed += 1
    assert typed > 50


def test_a_plugins_own_chance(told):
    @primitive("toss")
    def toss(effect):
        tossed = effect.step(lambda table, _, won: table.end_game([table.me] * won))
        return lambda table, _: table.chance("coin", (True, False), tossed)

    pack = tiny_pack({"coins": SimpleNamespace(boardkit_effects=hookimpl(lambda: [toss]))}, turn=["toss"])
    assert told("- {name: x, steps: [chance: true], expect: {winners: [A]}}", of=pack) == []
    assert told("- {name: x, steps: [chance: false], expect: {winners: []}}", of=pack) == []


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("expect: {squares: {A: 5}}", "2:25: squares.A: expected 5, found 0."),
        ("expect: {cash: {B: 5}}", "2:22: cash.B: expected 5, found 10."),
        ("expect: {cards: {A: [tree]}}", "2:23: cards.A: expected [quiz/tree], found []."),
        ("expect: {winners: []}", "2:21: winners: expected [], found a game that is not over."),
        ("expect: {variables: {pot: 1}}", "2:29: variables.pot: expected 1, found 0."),
        ("expect: {events: [{type: turn, seat: B}]}", "2:21: This event did not happen"),
        ("expect: {events: [{type: turn}, {type: pay}]}", "2:35: This event did not happen"),
        ("steps: [roll: 3]", "2:11: This roll of “pair” has more dice."),
        ("steps: [roll: [1, 1, 1]]", "2:11: Too many faces: this roll of “pair” takes 2."),
        ("steps: [roll: [1, 7]]", "2:11: "),
        ("steps: [roll: [2, 2], roll: [1, 1]]", "2:25: `roll` does not fit here: the game waits for A to play one of "),
        ("steps: [roll: [2, 2], play: bank]", "one of bank_it, leave."),
        ("steps: [roll: [1, 2], roll: [1, 1]]", "A faces a challenge"),
        ("steps: [roll: [5, 5], play: roll]", "the game is over"),
        ("steps: [challenge: won]", "2:11: `challenge` does not fit here"),
        ("steps: [time_up: true]", "2:11: "),
        (
            "given: {decks: {quiz: [tree]}}\n  steps: [roll: [1, 2], answer: Ash]",
            "3:25: “Ash” is not among the choices",
        ),
        ("given: {cards: {A: [tree], B: [tree]}}", "2:3: "),
        ("options: {mode: fast}", "mode"),
        ("expct: {turn: A}", "Did you mean “expect”?"),
        ("given: {squares: {Ana: 3}}", "2:21: There is no player “Ana”. The players are A, B."),
        ("given: {squares: {A: 30}}", "2:24: There is no square “30”."),
        ("given: {decks: {quizz: [tree]}}", "2:19: There is no deck “quizz”. Did you mean “quiz”?"),
        ("expect: {cards: {A: [trees]}}", "2:24: There is no card “trees” here. Did you mean “tree”?"),
        ("expect: {variables: {scor: 1}}", "Did you mean “score”?"),
        ("expect: {variables: {score: 1}}", "2:31: Each player has their own “score”: write `score: { A: … }`."),
        ("expect: {variables: {pot: {A: 1}}}", "The whole table shares “pot”"),
        ("expect: {round: soon}", "2:19: "),
        ("expect: {}", "1:3: This scenario expects nothing."),
        ("steps:\n    - roll: [2, 2]\n      play: leave", "4:7: A step does one thing."),
        ("steps: [challenge: wonn]", "Did you mean “won”?"),
        ("name: again", "2:3: "),
    ],
)
def test_each_mistake_and_failure_is_told_once_at_its_place(told, lines, message):
    ending = "" if lines.startswith("exp") else "\n  expect: {over: false}"
    (fault,) = told(f"- name: x\n  {lines}{ending}\n")
    assert fault.startswith("s.yaml:")
    assert message in fault


def test_a_file_that_is_not_a_list_is_explained_in_french(told):
    assert told("name: x\n", "fr") == [
        "s.yaml:1:1: Un fichier de scénarios est une liste : commencez chacun par `- name:`."
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "s.yaml:1:1: A file of scenarios is a list"),
        ("```yaml\n- {name: x, expect: {turn: A}}\n```", "s.yaml:1:1: This line was copied from around an example"),
        ("- name:\xa0 x\n  expect: {turn: A}", "s.yaml:1:7: Put an ordinary space"),
        (
            "- name: x\n  steps:\n\t- roll: [1, 1]\n    - roll: [1, 1]\n  expect: {turn: A}",
            "s.yaml:3:1: This line is indented",
        ),
    ],
)
def test_an_empty_or_badly_pasted_file(told, text, message):
    assert told(text)[0].startswith(message)


def test_check_raises_for_pytest(pack, tmp_path):
    (tmp_path / "s.yaml").write_text("- {name: Wrong turn, expect: {turn: B}}", encoding="utf-8")
    (scenario,) = load_scenarios(pack, tmp_path / "s.yaml")
    with pytest.raises(AssertionError, match=r"Wrong turn\n.*s.yaml:1:37: turn: expected B, found A"):
        scenario.check()


def test_a_packs_scenarios_are_found_in_its_file_and_its_folder(tmp_path):
    (tmp_path / "pack.yaml").write_text("dice: {die: {}}\nturn: [roll, win]", encoding="utf-8")
    assert load_scenarios(tmp_path) == []
    (tmp_path / "scenarios").mkdir()
    for name in ("scenarios.yaml", "scenarios/more.yml", "scenarios/notes.txt"):
        (tmp_path / name).write_text(f"- {{name: {name}, expect: {{turn: A}}}}", encoding="utf-8")
    assert sorted(map(str, load_scenarios(tmp_path))) == ["scenarios.yaml", "scenarios/more.yml"]
    with pytest.raises(boardkit.PackError, match=r"missing\.yaml"):
        load_scenarios(tmp_path, tmp_path / "missing.yaml")


@pytest.mark.parametrize("file", sorted(DOCS.glob("examples/*/scenarios.yaml")), ids=lambda file: file.parent.name)
def test_an_editor_accepts_the_examples(file):
    schema = json.loads(files("boardkit.schemas").joinpath("scenarios.schema.json").read_text(encoding="utf-8"))
    Draft202012Validator(schema).validate(yaml.safe_load(file.read_text(encoding="utf-8")))
