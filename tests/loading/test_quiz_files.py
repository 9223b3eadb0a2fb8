import base64

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from boardkit.errors import PackError
from boardkit.loading import check_pack, load_pack
from support.pack_files import PNG, cards_of, workbook, write_pack


def read(folder, name, content):
    """The challenges of a file, and the line of each warning."""
    write_pack(folder, {"pack.yaml": f"turn: win\ndecks: {{d: {{cards: {name}}}}}\n", name: content})
    cards = cards_of(load_pack(folder), "d").values()
    return [tuple(card["challenge"].values()) for card in cards], [fault.line for fault in check_pack(folder)]


GIFT = r"""// A comment
$CATEGORY: top/Science

::Colours::[html]<p>What is between <b>orange</b> and green?</p>{
  =yellow # Well done
  // Not a choice
  ~red#No
  ~%50%lime
  ####Think of a rainbow.
}

The Seine runs {~by ~under =through} Paris.

Water boils at 50 °C.{FALSE#No#Yes}

Write 1 \= 1 \{twice\}\: how many signs? {=two =%100%2 =%50%few =%0%three}

Tell us about your day. {}

Pi? {#3.142:0.001}

A small number? {#1..4}

When? {# =%50%1822:2 =1822:0#Yes }

Match. {=cat -> chat =dog -> chien = -> oiseau}

Which are metals? {~%50%iron ~%50%tin ~%-100%wood}

Just some words.

Is a<b when a is 1 and b is 2? {T}
"""


@pytest.mark.parametrize("name", ["q.gift", "q.txt"])
def test_gift(tmp_path, name):
    assert read(tmp_path, name, GIFT) == (
        [
            ("choice", "What is between orange and green?", "yellow", ["red", "lime"]),
            ("choice", "The Seine runs _____ Paris.", "through", ["by", "under"]),
            ("true_false", "Water boils at 50 °C.", "false"),
            ("text", "Write 1 = 1 {twice}: how many signs?", "two", ["2"], ["three"]),
            ("number", "Pi?", "3.1420", 0.001),
            ("number", "A small number?", "2.5", 1.5),
            ("number", "When?", "1822"),
            ("pairs", "Match.", ["cat → chat", "dog → chien"]),
            ("several", "Which are metals?", ["wood"], ["iron", "tin"]),
            ("true_false", "Is a<b when a is 1 and b is 2?", "true"),
        ],
        [18, 30],
    )


AIKEN = "Capital of Peru?\nA. Quito\nB. Lima\nANSWER: B\n\nLost?\nA) x\nB) y\n\n"
AIKEN += "A. Dumas wrote\nwhat?\nA) Novels\nB) Laws\nANSWER: A\n"


def test_aiken(tmp_path):
    cards = [("choice", "Capital of Peru?", "Lima", ["Quito"]), ("choice", "A. Dumas wrote\nwhat?", "Novels", ["Laws"])]
    assert read(tmp_path, "q.txt", AIKEN) == (cards, [6])


MOODLE = f"""<?xml version="1.0" encoding="UTF-8"?>
<quiz><question type="category"><category><text>top</text></category></question>
<question type="multichoice"><name><text>Areas</text></name><questiontext format="html">
<text><![CDATA[<p>Area in m<sup>2</sup>&nbsp;?<img src="@@PLUGINFILE@@/a%20b.png"></p><script>x()</script>]]></text>
<file name="a b.png" encoding="base64">{base64.b64encode(PNG).decode()}</file></questiontext><single>true</single>
<answer fraction="0"><text>3</text></answer><answer fraction="100"><text>4</text><feedback><text>Yes</text></feedback>
</answer></question>
<question type="essay"><questiontext><text>Discuss.</text></questiontext></question>
<question type="truefalse"><questiontext><text>Cats bark.</text></questiontext>
<answer fraction="0"><text>true</text></answer><answer fraction="100"><text>false</text></answer></question>
<question type="numerical"><questiontext><text>How far?</text></questiontext>
<answer fraction="100"><text>42.195</text><tolerance>0.5</tolerance></answer>
<units><unit><multiplier>1</multiplier><unit_name>km</unit_name></unit></units></question>
<question type="matching"><questiontext><text>Match.</text></questiontext>
<subquestion><text>1</text><answer><text>one</text></answer></subquestion>
<subquestion><text>2</text><answer><text>two</text></answer></subquestion></question>
<question type="shortanswer"><questiontext><text>R &amp; what?</text></questiontext>
<answer fraction="100"><text>*blues*</text></answer><answer fraction="0"><text>*</text></answer></question>
</quiz>"""


def test_moodle_xml(tmp_path):
    assert read(tmp_path, "q.xml", MOODLE) == (
        [
            ("choice", "Area in m² ?", "4", ["3"]),
            ("true_false", "Cats bark.", "false"),
            ("number", "How far?", "42.1950 km", 0.5),
            ("pairs", "Match.", ["1 → one", "2 → two"]),
            ("text", "R & what?", "blues", ["*blues*"], True),
        ],
        [8],
    )
    first = cards_of(load_pack(tmp_path), "d")["d_01"]
    assert first["name"] == "Areas" and first["picture"].startswith("data:image/png")


@pytest.mark.parametrize("entity", ['"aaaa"', 'SYSTEM "pack.yaml"'])
def test_no_entity_is_expanded(tmp_path, entity):
    with pytest.raises(PackError, match=r"q\.xml:1:1: This XML has entities"):
        read(tmp_path, "q.xml", f"<!DOCTYPE quiz [<!ENTITY a {entity}>]><quiz>&a;</quiz>")


ANKI = (
    "#separator:Semicolon\n#html:true\n#guid column:1\n#tags column:4\n"
    'g1;chien;"<b>dog</b>&nbsp;[sound:dog.mp3]";pets\ng2;"{{c1::Lima::city}} is in\n{{c2::Peru}}";;\ng3;alone;;\n'
)


def test_anki(tmp_path):
    cards = [
        ("text", "chien", "dog"),
        ("text", "_____ (city) is in Peru", "Lima"),
        ("text", "Lima is in _____", "Peru"),
    ]
    assert read(tmp_path, "q.txt", ANKI) == (cards, [8])
    assert read(tmp_path, "q.csv", "#html:true\nanswer,question\n<i>dog</i>,chien\n") == (cards[:1], [])


def test_a_quizlet_term_is_no_header(tmp_path):
    cards = [("text", "nom", "name"), ("text", '"chat" noir', "cat; tom"), ("text", "prix", "price")]
    assert read(tmp_path, "q.txt", 'nom\tname\n"chat" noir\tcat; tom\nprix\tprice\n') == (cards, [])


def test_quizlet_may_put_semicolons_between_its_cards(tmp_path):
    assert read(tmp_path, "a.txt", "chien,dog;chat,cat;")[0] == read(tmp_path, "b.txt", "chien\tdog\nchat\tcat")[0]


def test_flashcards_that_a_spreadsheet_has_quoted(tmp_path):
    (first, second), _ = read(tmp_path, "a.txt", 'été\tsummer\n"le\nchien"\tdog\n')
    assert (first, second) == (("text", "été", "summer"), ("text", "le\nchien", "dog"))


def test_an_option_goes_by_its_headers_number_and_not_its_place(tmp_path):
    (card,), _ = read(tmp_path, "a.csv", "Correct Answer,Option 2,Option 1,Question Text\n１,Quito,Lima,Peru?\n")
    assert card == ("choice", "Peru?", "Lima", ["Quito"])


def test_a_misspelt_header_is_no_flashcard(tmp_path):
    with pytest.raises(PackError, match="anwser"):
        read(tmp_path, "q.txt", "question\tanwser\nchien\tdog\n")


def test_kahoot(tmp_path):
    answers = [f"Answer {number} - max 75 characters" for number in range(1, 5)]
    header = [None, "Question - max 120 characters", *answers, "Time limit (sec)", "Correct answer(s) - choose one"]
    rows = [
        [1, "Odd?", 1, 2, 3, 4, 20, 1.3],
        [2, "Even?", 1, 2, None, None, 20, 2],
        [3, "What?", "a", "b", None, None, 5, 4],
    ]
    content = workbook(A=[[], [None, "Quiz template"], *[[]] * 5, header, *rows, [4], [5]])
    cards = [("choice", "Odd?", "1", ["3"], ["2", "4"]), ("choice", "Even?", "2", ["1"])]
    assert read(tmp_path, "q.xlsx", content) == (cards, [9, 11])


def test_quizizz(tmp_path):
    rows = [
        ["Question Text", "Question Type", "Option 1", "Option 2", "Option 3", "Correct Answer", "Image Link"],
        ["Text of the question\n(required)", "Question Type", "Text for option 1", "Text for option 2"],
        ["Red?", "Multiple Choice", "sky", "blood", None, 2, "https://example.org/a.png"],
        ["A ___ purrs.", "Fill-in-the-Blank", "cat", "kitten"],
        ["Happy?", "Poll", "yes", "no"],
        ["Wet?", "Checkbox", "sea", "sand", "rain", "1,3"],
    ]
    cards = [
        ("choice", "Red?", "blood", ["sky"]),
        ("text", "A ___ purrs.", "cat", ["kitten"]),
        ("several", "Wet?", ["sand"], ["sea", "rain"]),
    ]
    assert read(tmp_path, "q.xlsx", workbook(A=rows)) == (cards, [3, 5])


def test_any_number_of_skipped_questions_lets_the_rest_load(tmp_path):
    cards, warnings = read(tmp_path, "q.gift", "Essay {}\n\n" * 600 + "Sure? {T}")
    assert (len(cards), len(warnings)) == (1, 600)


SAMPLES = {"q.gift": GIFT, "aiken.txt": AIKEN, "q.xml": MOODLE, "anki.txt": ANKI, "quizlet.txt": "a\tb\nc\td; e\n"}
SCRAPS = st.sampled_from(
    [
        *'{}=~#%\\<>&"\t\n:;,',
        "\n\n",
        "->",
        "::",
        "..",
        "<![",
        "<!--",
        "&#0;",
        "&#xD800;",
        "1e999",
        "nan",
        *"*$",
        "\\(",
        "\\)",
        "\\frac{",
        "{{c1::",
        "}}",
        "<sup>",
        "<ol>",
        "<pre>",
        "<math>",
        "[sound:a]",
        "[markdown]",
    ]
)
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), SCRAPS | st.text(max_size=3)), min_size=1, max_size=6)


def mangled_files_load_or_name_a_fault_of_the_whole_file(folder, name, edits):
    text = SAMPLES[name]
    for place, length, scrap in edits:
        at = int(place * len(text))
        text = text[:at] + scrap + text[at + length :]
    try:
        read(folder, name, text)
    except PackError as error:
        # One bad question never keeps the others from loading.
        assert name != "q.gift"
        assert all(fault.file.endswith(name) for fault in error.faults)
        assert name != "q.xml" or all("XML" in fault.text() for fault in error.faults)


@pytest.mark.parametrize("examples", [50, pytest.param(3000, marks=pytest.mark.slow)])
def test_mangled_files(tmp_path, examples):
    @settings(max_examples=examples, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.sampled_from(sorted(SAMPLES)), EDITS)
    def run(name, edits):
        mangled_files_load_or_name_a_fault_of_the_whole_file(tmp_path, name, edits)

    run()
