import pytest

from boardkit.quiz.marking import mark
from boardkit.quiz.numbers import readings
from boardkit.quiz.question import Challenge, Question
from boardkit.quiz.spelling import Lexicon


def is_right(typed, names=(), **question):
    return mark(Question(**question), typed, Lexicon(names)).miss is not None


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("Saint-Nectaire", "st nectaire"),
        ("Saint-Nectaire", "  le SAINT NECTAIRE. "),
        ("Saint-Nectaire", "saint nectiare"),
        ("Saint-Nectaire", "saintnectaire"),
        ("L’Œil", "oeil"),
        ("la fourme d’Ambert", "Fourme d'ambert"),
        ("Puy de Dôme", "puydedome"),
        ("Vercingétorix", "vercingetorx"),
        ("Vercingétorix", "vercinngetorix"),
        ("the otter", "Otter"),
        ("Ste-Foy", "sainte foy"),
        ({"fr": "le plomb", "en": "lead"}, "lead"),
        ("A", "a"),
    ],
)
def test_a_free_answer_is_forgiven(answer, typed):
    assert is_right(typed, kind="text", answer=answer)


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("Pouilly-Fuissé", "Pouilly-Fumé"),
        ("Pouilly-Fuissé", "Pouilly"),
        ("Louis XIV", "Louis XV"),
        ("Louis XVIII", "Louis XVII"),
        ("Urbain II", "Urbain III"),
        ("Riom", "Rion"),
        ("Loire", "Noire"),
        ("vitamine A", "vitamine"),
        ("an 10950", "an 10951"),
        ("le plomb", "le"),
        ("plomb", "?"),
    ],
)
def test_another_name_is_refused(answer, typed):
    assert not is_right(typed, kind="text", answer=answer)


def test_a_real_name_is_never_a_typo():
    assert is_right("Aubiet", kind="text", answer="Aubiat")
    assert not is_right("Aubiet", names=["Aubiet"], kind="text", answer="Aubiat")


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("1465", [1465]),
        ("1 465 m", [1465]),
        ("1\u202f465", [1465]),
        ("2,5", [2.5]),
        ("1,465", [1465, 1.465]),
        ("1.234,5", [1234.5]),
        ("−52", [-52]),
        ("mille", [1000]),
        (".5", [0.5]),
        ("–5", [-5]),
        ("3/4", [0.75]),
        ("3 ou 4", []),
        ("1,2,3", []),
        ("9" * 400, []),
    ],
)
def test_numbers_are_read_as_typed(typed, values):
    assert readings(typed) == values


def test_a_number_is_marked_by_its_distance():
    question = Question("number", answer="1465", tolerance=50)
    marks = [mark(question, typed, Lexicon()) for typed in ("1,465", "1500", "1515", "1516", "high")]
    assert [found and found.miss for found in marks] == [0, 35, 50, None, None]
    assert marks[-1] is None


def test_an_order_is_given_by_letters_numbers_or_names():
    question = Question("order", "By size", items=("mouse", "goat", "whale"))
    assert question.choices != question.items
    places = [question.choices.index(item) for item in question.items]
    for typed in (" ".join("abc"[at] for at in places), "".join("123"[at] for at in places), "Mouse, goat > whale"):
        assert mark(question, typed, Lexicon()).miss == 0
    assert mark(question, "A B C", Lexicon()).miss is None
    assert mark(question, "A A B", Lexicon()) is None


@pytest.mark.parametrize(
    ("typed", "right"),
    [
        ("Allier, la Dore", True),
        ("allier et sioule", True),
        ("allier dore", True),
        ("Couze Pavin; dore", True),
        ("couze, allier", True),
        ("Allier, Seine, Dore", True),
        ("Allier, allier", False),
        ("Allier, Seine", False),
        ("Allier, Dore, Seine, Rhin, Rhône", False),
    ],
)
def test_a_list_needs_enough_different_items(typed, right):
    assert is_right(typed, kind="list", items=("Allier", "Dore", "Sioule", "Couze Pavin / Couze"), need=2) is right


def test_the_place_of_a_choice_does_not_depend_on_which_is_right():
    one = Question("choice", "Which?", answer="a", wrong=("b", "c"))
    assert one.choices == Question("choice", "Which?", answer="c", wrong=("a", "b")).choices


def test_an_anagram_is_never_its_own_answer():
    letters = Question("anagram", "Clue", answer="ab").letters("en")
    assert letters == "B A"


def test_a_junior_version_keeps_only_what_still_fits():
    adult = {"kind": "text", "prompt": "?", "answer": "x", "accept": ["y"], "timed": True}
    assert Challenge.from_data(adult | {"junior": {"timed": False}}).junior.accept == ("y",)
    assert Challenge.from_data(adult | {"junior": {"answer": "z"}}).junior.accept == ()
    other = Challenge.from_data(adult | {"junior": {"kind": "mime", "prompt": "!"}}).junior
    assert (other.answer, other.timed) == (None, True)


@pytest.mark.parametrize(
    ("lang", "answer", "typed", "right"),
    [
        ("it", "Il Pacifico", "pacifico", True),
        ("it", "Ghianda", "la ghianda", True),
        ("it", "Castoro", "il castoro", True),
        ("it", "Ghianda", "ghainda", True),
        ("it", "Cavallo", "cavalla", False),
        ("pt", "O Egito", "egito", True),
        ("pt", "Castor", "o castor", True),
        ("de", "Die Eichel", "Eichel", True),
        ("es", "El Pacífico", "pacifico", True),
        ("en", "Die Hard", "hard", False),
    ],
)
def test_an_article_is_optional_in_its_own_language(lang, answer, typed, right):
    assert (mark(Question("text", answer=answer), typed, Lexicon((), [lang])).miss is not None) == right


@pytest.mark.parametrize(("answer", "lang", "shown"), [("falso", "it", "Falso"), ("sim", "pt", "Verdadeiro")])
def test_true_or_false_is_read_and_shown_in_each_shipped_language(answer, lang, shown):
    assert Challenge.from_data({"kind": "true_false", "answer": answer}).question.answer[lang] == shown
