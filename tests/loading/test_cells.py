import io
import zipfile

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from boardkit.errors import PackError
from boardkit.loading import check_pack, export_sheets, load_pack
from boardkit.loading.sheets.number_formats import as_shown
from boardkit.text import UNPRINTABLE, did_you_mean
from support.pack_files import PNG, cards_of, rezipped, workbook, write_pack


def deck(folder, content, name="c.csv", more=""):
    text = f"turn: win\n{more}\ndecks: {{d: {{cards: '{name}'}}}}\n"
    return write_pack(folder, {"pack.yaml": text, name.partition("#")[0]: content})


def answers(folder):
    return [card["challenge"]["answer"] for card in cards_of(load_pack(folder), "d").values()]


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (1 / 3, "# ?/?", "1/3"),
        (1.5, "# ??/??", "1 1/2"),
        (-0.5, "?/8", "-4/8"),
        (2, "# ?/?", "2"),
        (12.5, r"0.0\%", "12.5%"),
        (0.5, "0%_)", "50%"),
        (20, '#,##0.00\\ "€"', "20.00 €"),
        (20, "[$€-40C] 0", "€ 20"),
        (20, '_-* #,##0\\ "€"_-;\\-* #,##0\\ "€"_-', "20 €"),
        (-1234.5, "#,##0.00;[Red](#,##0.00)", "(1,234.50)"),
        (3.14159, "0.00", "3.14"),
        (2.5, "0", "3"),
        (300_000_000, "0.0E+00", "3.0E+08"),
        (42, 'General" km"', "42 km"),
        (473123456, '00" "00" "00" "00" "00', "04 73 12 34 56"),
        (7, "@", "7"),
    ],
)
def test_a_number_is_shown_in_its_format(value, style, shown):
    assert as_shown(value, style) == shown


@settings(max_examples=200, deadline=None)
@given(st.floats(allow_nan=False, allow_infinity=False), st.text('0#?/.,;%"\\_*[]$E+- @', max_size=12))
def test_any_format_shows_a_figure(value, style):
    assert any(map(str.isdecimal, as_shown(value, style)))


def test_a_french_sheet_or_pack_has_decimal_commas(tmp_path):
    assert answers(deck(tmp_path, workbook(A=[["question", "réponse"], ["?", 2.5]]), "c.xlsx")) == ["2,5"]
    english = workbook(A=[["question", "answer"], ["?", 2.5]])
    assert answers(deck(tmp_path, english, "c.xlsx")) == ["2.5"]
    assert answers(deck(tmp_path, english, "c.xlsx", "languages: [fr]")) == ["2,5"]


def test_a_format_changes_no_number_that_is_counted_with(tmp_path):
    rows = [["kind", "question", "answer", "price"], ["number", "?", (1465, "#,##0"), (1200, '#,##0" pts"')]]
    [card] = cards_of(load_pack(deck(tmp_path, workbook(A=rows), "c.xlsx")), "d").values()
    assert (card["challenge"]["answer"], card["price"]) == ("1465", 1200)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ('question,answer\nHalf?,"=""1/2"""\nThird?,="1/3"\n', ["1/2", "1/3"]),
        ('question\tanswer\n"Ubu roi" is by whom?\tJarry\nPeru?\tLima\n', ["Jarry", "Lima"]),
        ('question,answer\n"Yes, we can" is whose?,Obama\n"a, b?",c\n', ["Obama", "c"]),
        ('question\tanswer\n"To be: who?\tHamlet\nPeru?\tLima\nWhat is 1"\tinch\n', ["Hamlet", "Lima", "inch"]),
        ("type;question;réponse\nvrai/faux;Il pleut.;Faux\n", ["Faux"]),
    ],
)
def test_text_typed_by_hand(tmp_path, text, read):
    assert answers(deck(tmp_path, text)) == read


QUIZ = workbook(A=[["question", "answer"], ["One?", "x"], ["Two?", "=1+1"]])
PLACEHOLDER = rezipped(QUIZ, {"xl/worksheets/sheet1.xml": (b"</f>", b"</f><v>0</v>")})
HIDDEN = rezipped(workbook(A=[["name"], ["A"], ["B"]]), {"xl/worksheets/sheet1.xml": (b'r="3"', b'r="3" hidden="1"')})


@pytest.mark.parametrize(
    ("content", "place", "words"),
    [
        *(
            (f"question;answer\n?;{date}\n", (2, 2), "into a date")
            for date in ("01-févr", "14-juil", "mai-68", "2-Jan")
        ),
        ("question;answer\n?;AmbÃ¨ne\n", (2, 2), "encoded twice"),
        ('question,answer\n"To be: who?,Hamlet\nWhat is 1",inch\n', (2, 1), "quote"),
        ("question;answer;wrong\n?;A;B, C\n", (2, 3), "single wrong answer"),
        ("question;answer\n", (1, 1), "no card"),
        (HIDDEN, (3, 1), "Hidden rows"),
        (PLACEHOLDER, (3, 2), "no saved value"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_doubt_is_a_warning_at_its_cell(tmp_path, content, place, words):
    [fault] = check_pack(deck(tmp_path, content))
    assert fault.warning and (fault.line, fault.column) == place and words in fault.text()


def test_faults_speak_the_authors_words(tmp_path):
    assert (
        "answer to this question is blank" in check_pack(deck(tmp_path, "question,answer,wrong\n?,,Quito\n"))[0].text()
    )
    assert "choix, texte" in check_pack(deck(tmp_path, "type;question;réponse\ndevinette;?;x\n"))[0].text("fr")
    assert "riom_01" in str(did_you_mean("riom_1", ["riom_21", "riom_01", "riom_11"]))


def test_a_hidden_tab_is_read_when_it_is_named(tmp_path):
    content = workbook(A=[["name"], ["a"]], B=[["question", "answer"], ["?", "a_x000d__x000A_b"]])
    content = rezipped(content, {"xl/workbook.xml": (b'sheetId="2" state="visible"', b'sheetId="2" state="hidden"')})
    assert answers(deck(tmp_path, content, "c.xlsx#B")) == ["a\nb"]
    assert cards_of(load_pack(deck(tmp_path, content, "c.xlsx")), "d")["d_01"]["name"] == "a"


ODS = """<o:document-content><o:body><o:spreadsheet><t:table t:name="Quiz">
<t:table-row><t:table-cell><p>question</p></t:table-cell><t:table-cell><p>answer</p></t:table-cell></t:table-row>
<t:table-row t:number-rows-repeated="2"><t:table-cell t:number-columns-repeated="16384"/></t:table-row>
<t:table-row><t:table-cell t:number-rows-spanned="2"><o:annotation><p>note</p></o:annotation><p>A<s/> <span>b</span></p>
</t:table-cell><t:table-cell o:value-type="float" o:value="0.333"><p>1/3</p>
<d:frame><d:image x:href="Pictures/a.png"/></d:frame></t:table-cell></t:table-row>
<t:table-row><t:covered-table-cell/><t:table-cell o:value-type="percentage" o:value="0.5"><p>50 %</p></t:table-cell>
</t:table-row><t:table-row t:number-rows-repeated="1048570"><t:table-cell/></t:table-row>
</t:table></o:spreadsheet></o:body></o:document-content>"""


def ods(markup):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in {"mimetype": "", "content.xml": markup, "Pictures/a.png": PNG}.items():
            archive.writestr(name, content)
    return file.getvalue()


def test_an_ods_sheet_is_read_as_shown(tmp_path):
    first, second = cards_of(load_pack(deck(tmp_path, ods(ODS), "c.ods#Quiz")), "d").values()
    assert [(card["challenge"]["prompt"], card["challenge"]["answer"]) for card in (first, second)] == [
        ("A  b", "1/3"),
        ("A  b", "50 %"),
    ]
    assert "picture" in first and "picture" not in second
    [fault] = check_pack(deck(tmp_path, ods(ODS.replace("percentage", "date")), "c.ods"))
    assert (fault.line, fault.column) == (5, 2) and "into a date" in fault.text()


def test_an_ods_sheet_cannot_repeat_itself_without_end(tmp_path):
    endless = ODS.replace("<t:table-cell/>", '<t:table-cell t:number-columns-repeated="99999"><p>x</p></t:table-cell>')
    with pytest.raises(PackError, match="more than"):
        load_pack(deck(tmp_path, ods(endless), "c.ods"))


SCRAPS = [
    *"=+-@'\"|,;\t\n #<>&é\xa0😀",
    "_x000D_",
    "_x005F_",
    "01-févr",
    "1/2",
    "012",
    "1,5",
    "#N/A",
    '="a"',
    "sep=;",
    "no",
]
TEXTS = (st.lists(st.sampled_from(SCRAPS) | st.text(max_size=3), min_size=1, max_size=5).map("".join)).filter(
    lambda text: text.strip() and not UNPRINTABLE.search(text)
)
WORDS = TEXTS | st.fixed_dictionaries({"fr": TEXTS, "en": TEXTS})
CHALLENGES = st.fixed_dictionaries(
    {"kind": st.just("text"), "prompt": WORDS, "answer": WORDS},
    optional={"wrong": st.lists(WORDS, max_size=3), "accept": st.lists(WORDS, max_size=3), "exact": st.booleans()},
)
CARDS = st.lists(st.fixed_dictionaries({}, optional={"name": WORDS, "challenge": CHALLENGES}), min_size=1, max_size=3)


@pytest.mark.parametrize("examples", [15, pytest.param(500, marks=pytest.mark.slow)])
@pytest.mark.parametrize("format", ["csv", "xlsx", "ods"])
def test_any_deck_reads_back_from_its_export(tmp_path_factory, format, examples):
    @settings(max_examples=examples, deadline=None, suppress_health_check=list(HealthCheck))
    @given(CARDS, st.sampled_from(["en", "fr"]))
    @example([{"challenge": {"kind": "text", "prompt": "=", "answer": "=", "wrong": []}}], "fr")
    def run(cards, lang):
        pack, folder = load_pack({"turn": "win", "decks": {"d": {"cards": cards}}}), tmp_path_factory.mktemp("export")
        export_sheets(pack, folder, format=format, lang=lang)
        assert load_pack(folder).data == pack.data

    run()
