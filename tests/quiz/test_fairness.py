from pathlib import Path
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardkit.quiz.marking import Mark, mark
from boardkit.quiz.question import Challenge, Question
from boardkit.quiz.spelling import Lexicon


def labelled():
    cards = []
    for line in Path(__file__).with_name("answers.txt").read_text(encoding="utf-8").splitlines():
        if line[0] in "+-":
            cards[-1][1].update(dict.fromkeys(line[2:].split(" ¦ "), line[0] == "+"))
        elif line[0] != "#":
            kind, prompt, answer, *more = line.split(" | ")
            fields = {"items": tuple(answer.split("; "))} if kind == "list" else {"answer": answer}
            fields["wrong"] = tuple(one[1:] for one in more if one[0] == "!")
            fields["tolerance"] = sum(float(one[1:]) for one in more if one[0] == "~")
            cards.append((Question(kind, prompt, **fields), {}))
    return cards


def passes(question, typed, **how):
    marked = mark(question, typed, Lexicon(), **how)
    return marked is not None and marked.miss is not None


@pytest.mark.parametrize(("question", "labels"), labelled(), ids=lambda value: getattr(value, "prompt", ""))
def test_marks_agree_with_a_fair_adult(question, labels):
    assert [typed for typed, right in labels.items() if passes(question, typed) != right] == []


def test_answers_written_without_sight_of_the_code():
    accepted = {True: [], False: []}
    for line in Path(__file__).with_name("fresh_answers.txt").read_text(encoding="utf-8").splitlines()[2:]:
        _, kind, prompt, answer, right, wrong = line.split("|")
        for label, answers in ((True, right), (False, wrong)):
            accepted[label] += [passes(Question(kind, prompt, answer), typed) for typed in answers.split("¦")]
    print({label: (sum(marks), len(marks)) for label, marks in accepted.items()})
    assert mean(accepted[True]) >= 0.95
    assert mean(accepted[False]) <= 0.02


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("chevaux", ["Chevaux", "les chevaux", "c'est chevaux."], ["chevaus", "chevau", "pas chevaux"]),
        ("mangé", ["MANGÉ", "mange\u0301"], ["mange", "mangés", "manger"]),
        ("l’arc-en-ciel", ["l'arc-en-ciel"], ["l'arc en ciel", "arc-en-ciel"]),
        ("cœur", ["coeur"], ["keur"]),
        ("quatre-vingts", ["quatre-vingts"], ["80", "quatre-vingt"]),
    ],
)
def test_exact_spelling_is_asked_by_a_card_a_deck_or_the_caller(answer, right, wrong):
    data = {"kind": "text", "prompt": "?", "answer": answer}
    for question, how in (
        (Challenge.from_data(data | {"exact": True}).question, {}),
        (Challenge.from_data(data, exact=True).junior, {}),
        (Challenge.from_data(data).question, {"strict": True}),
    ):
        assert [typed for typed in right + wrong if passes(question, typed, **how)] == right
    assert passes(Challenge.from_data(data | {"exact": False}, exact=True).question, wrong[0])


def test_the_table_is_asked_only_when_the_mark_is_a_guess():
    question = Question("text", "Quel animal ?", "loutre", wrong=("castor",))
    marks = [mark(question, typed, Lexicon()) for typed in ("c'est la loutre", "loutr", "belette", "le castor")]
    assert marks == [Mark(0), Mark(0, sure=False), Mark(None, sure=False), Mark(None)]


def test_a_listed_wrong_answer_loses_in_every_kind():
    assert not passes(Question("number", answer="9", tolerance=1, wrong=("10",)), "dix")
    assert not passes(Question("list", items=("a1", "b2", "c3"), need=2, wrong=("d4",)), "a1, b2, d4")


def test_true_comes_before_false_whichever_is_right():
    one, other = (
        Challenge.from_data({"kind": "true_false", "prompt": "?", "answer": answer}).question
        for answer in ("Vrai", "no")
    )
    assert one.choices == other.choices == (one.answer, other.answer)


def test_pairs_are_given_by_letters_or_by_names():
    question = Question("pairs", "Capitals", items=("France -> Paris", "Peru → Lima", "Italy = Rome"))
    a, b, c = ("ABC"[question.choices.index(city)] for city in ("Paris", "Lima", "Rome"))
    assert (a, b, c) != ("A", "B", "C")
    for typed in (f"{a} {b} {c}", f"3{c}, 1-{a}, 2{b}", "paris, lima, rome", "Peru Lima, France Paris, Italy Rome"):
        assert mark(question, typed, Lexicon()) == Mark(0)
    assert mark(question, f"{b} {a} {c}", Lexicon()) == Mark(None)
    assert mark(question, "A B", Lexicon()) is None


PIECES = st.sampled_from(
    [*"-/:,.^()=%°²½ 0123456789", "et ", "un ", "demi", " h", "km", "e", "mille ", "virgule ", "pas "]
)


@settings(max_examples=150, deadline=None)
@given(st.text(max_size=30) | st.lists(PIECES, max_size=14).map("".join), st.data())
def test_any_text_is_marked_and_is_its_own_answer(text, data):
    mark(data.draw(st.sampled_from(labelled()))[0], text, Lexicon())
    if text.strip() and " / " not in text:
        assert passes(Question("text", "?", text), text)
        mark(Question("text", text, text), "un 2", Lexicon())
