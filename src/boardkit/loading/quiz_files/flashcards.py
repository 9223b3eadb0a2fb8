"""Reads Anki's and Quizlet's text exports, which have a card's front and back on each line."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby, takewhile
from string import ascii_uppercase
from typing import NamedTuple

from boardkit.loading.html_text import from_html, looks_like_html
from boardkit.loading.quiz_files import questions
from boardkit.loading.quiz_files.clozes import blanks_filled, cloze_cards, has_cloze
from boardkit.loading.quiz_files.deck import QuizDeck
from boardkit.loading.quiz_files.questions import Option, QuizItem, Unplayable

_ANKI_SETTING_LINE = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)", re.I
)
_SEPARATOR_BY_NAME = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_MAX_WORDS_IN_ILLUSTRATED_ANSWER = 3
_MAX_CHARACTERS_SEARCHED_FOR_SEPARATOR = 2_000
_MIN_NOTES_TO_FIND_TEMPLATE = 5
_TYPE_ANSWER_MARKER = re.compile(r"\[\[type:[^\[\]]*\]\]")
_MEDIA = re.compile(r"<img\b[^<>]*>|\[sound:[^\[\]]*\]")
_STARTS_WITH_QUOTATION = re.compile(r'(?m)(?:^|(?<=\t))"[^"\t\n]+" *+[^"\t\n]+(?=\t|$)')
_UUID = re.compile(r"[0-9a-f]{8}(?:-?[0-9a-f]{4}){4}[0-9a-f]{8}", re.I)
_FURIGANA = re.compile(r" ?([一-鿿々]+)\[[ぁ-ヿ]+\]")


class Field(NamedTuple):
    written: str
    style: str = "plain"

    @property
    def text(self) -> str:
        return from_html(self.written).text if self.style == "html" else self.written


Notes = list[tuple[int, list[Field]]]
"""For each flashcard, its line number and its fields."""


class AnkiFile(NamedTuple):
    columns: list[str]
    notes: Notes


def is_anki(text: str) -> bool:
    """Whether the `#` lines that open a text hold one of Anki's settings, or are comments above cloze notes."""
    lines = [line for line in text.split("\n") if line.strip()]
    top = list(takewhile(lambda line: line.startswith("#"), lines))
    notes = [line for line in lines if not line.startswith("#")]
    return any(map(_ANKI_SETTING_LINE.match, top)) or (bool(top) and 2 * sum(map(has_cloze, notes)) > len(notes))


def anki_file(text: str) -> AnkiFile:
    """Parses an Anki export into its column names and its notes. Raises csv.Error."""
    lines = text.split("\n")
    top = next((index for index, line in enumerate(lines) if not line.startswith("#")), len(lines))
    settings = {found[1].lower(): found[2] for line in lines[:top] if (found := _ANKI_SETTING_LINE.match(line))}
    body = "\n".join(lines[top:])
    named = settings.get("separator", "")
    named = _SEPARATOR_BY_NAME.get(named.strip("\t ,;").lower(), named[:1].strip('"\0'))
    special = {value.strip("\t ,;") for key, value in settings.items() if key.endswith(" column")}
    # A spreadsheet may have saved the columns with another separator than the one that the file names.
    separator = named if named and (named in body or not special) else _guess_separator(body)
    html = settings.get("html", "").strip("\t ,;").lower()

    def regular(cells: Iterable[str]) -> list[str]:
        return [cell for number, cell in enumerate(cells, 1) if str(number) not in special]

    # A field that only starts with a quotation, as `"Emma" by Austen` does, keeps its quotes.
    if separator == "\t":
        body = _STARTS_WITH_QUOTATION.sub(lambda cell: '"' + cell[0].replace('"', '""') + '"', body)
    reader, notes, line = csv.reader(io.StringIO(body), delimiter=separator), [], top + 1
    for row in reader:
        if any(row) and not lines[line - 1].startswith("#"):
            notes.append((line, [_field_from_cell(cell, html) for cell in regular(row)]))
        line = top + reader.line_num + 1
    return AnkiFile(regular(settings["columns"].split(separator)) if "columns" in settings else [], notes)


def _guess_separator(body: str) -> str:
    """Looks for it in the first note, but not in a cloze, a formula or an entity, where the same signs are text."""
    note = re.sub(
        r"\{\{.*?\}\}|\\\(.*?\\\)|&#?\w+;",
        "",
        body.lstrip("\n").partition("\n")[0][:_MAX_CHARACTERS_SEARCHED_FOR_SEPARATOR],
    )
    return next((sign for sign in "\t|;," if sign in note), "\t")


def _field_from_cell(cell: str, html: str) -> Field:
    # Anki's export repeats the front of a card on its back, above an `<hr>`. Keep only what follows that.
    cell = re.split(r"<hr id=\"?answer\"?>", _TYPE_ANSWER_MARKER.sub("", cell))[-1]
    if html == "false":
        cell = re.sub(r"(?<=\S)&nbsp;(?=\w)", " ", cell)  # An export without HTML can still hold these between words.
    return Field(cell.strip(), "html" if html == "true" or (not html and looks_like_html(cell)) else "plain")


def quizlet_notes(text: str) -> Notes | None:
    """Parses a Quizlet export. Returns None unless most lines hold a term and its definition."""
    if re.search(r'(?m)(?:^|\t)"[^"]*[\t\n]', text) and (saved := _read_quoted_tsv(text)):
        return saved
    if ruled := _notes_between_rules(text) or _notes_ending_in_a_letter(text):
        return ruled
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) == 1 and max(text.count("\t"), text.count(",")) > 1:  # Semicolons separate the cards.
        lines = [(lines[0][0], card) for card in lines[0][1].split(";") if card.strip()]
    for separator in ("\t", " - ", ";", ","):
        fitting = sum(line.rstrip(separator).count(separator) == 1 for _, line in lines)
        if lines and fitting * 2 > len(lines):
            break
    else:
        return None
    notes: Notes = []
    for number, line in lines:
        if separator not in line and notes and notes[-1][0] + notes[-1][1][-1].written.count("\n") == number - 1:
            notes[-1][1][-1] = _field_from_cell(
                f"{notes[-1][1][-1].written}\n{line}", ""
            )  # The definition goes on here.
        else:
            notes.append((number, [_field_from_cell(_unquoted(cell), "") for cell in line.split(separator, 1)]))
    return notes


def _notes_between_rules(text: str) -> Notes | None:
    """Parses cards of several lines, with a line such as `###`, or a blank one, between them and a tab inside each."""
    lines = [line.strip(" ") for line in text.split("\n")]
    for rule, _ in Counter(line for line in lines if not re.search(r"[\w\t]", line)).most_common(3):
        runs = groupby(enumerate(text.split("\n"), 1), key=lambda line: line[1].strip(" ") == rule)
        blocks = [list(run) for is_rule, run in runs if not is_rule]
        cards = [(block[0][0], "\n".join(line for _, line in block).strip("\n").split("\t")) for block in blocks]
        cards = [(number, sides) for number, sides in cards if any(map(str.strip, sides))]
        # Blank lines may also merely space out a file that has a card on each line.
        is_needed = rule or sum("\n" in sides[0] for _, sides in cards) * 2 > len(cards)
        if is_needed and len(cards) > 1 and sum(len(sides) == 2 for _, sides in cards) * 2 > len(cards):
            return [(number, [Field(side.strip()) for side in sides]) for number, sides in cards]
    return None


def _notes_ending_in_a_letter(text: str) -> Notes | None:
    """Parses cards between blank lines, if most have lettered options, and the right letter on their last line."""
    runs = groupby(enumerate(text.split("\n"), 1), key=lambda line: bool(line[1].strip()))
    notes: Notes = []
    for block in (list(run) for has_text, run in runs if has_text):
        *front, back = (line.rstrip() for _, line in block)
        notes.append((block[0][0], [Field("\n".join(front)), Field(back.strip())]))
    choices = sum(bool(re.fullmatch("[A-Ha-h]", back.text)) and "\n" in front.text for _, (front, back) in notes)
    return notes if 2 * choices > len(notes) and "\t" not in text else None


def headless_anki_notes(text: str) -> Notes | None:
    """Parses the export of an old Anki, which has no line of settings. None unless most lines have the same fields."""
    lines = [line for line in text.split("\n") if line.strip()]
    has_commas_of_prose = ", " in re.sub(r'"[^"]*"', "", text)
    for name in ("tab", "semicolon") if has_commas_of_prose else ("tab", "semicolon", "comma"):
        counts = Counter(line.count(_SEPARATOR_BY_NAME[name]) for line in lines)
        if any(separators > 1 and 2 * times > len(lines) for separators, times in counts.items()):
            with suppress(csv.Error):
                return [(line - 1, fields) for line, fields in anki_file(f"#separator:{name}\n{text}").notes]
    return None


def _read_quoted_tsv(text: str) -> Notes | None:
    """Parses two tab-separated columns with quoted cells, as a spreadsheet saves them. None if that fails."""
    reader, line = csv.reader(io.StringIO(text), delimiter="\t", strict=True), 1
    notes: Notes = []
    try:
        for row in reader:
            notes += [(line, [_field_from_cell(cell, "") for cell in row])] if row else []
            line = reader.line_num + 1
    except csv.Error:
        return None
    return notes if all(len(fields) == 2 for _, fields in notes) else None


def _unquoted(cell: str) -> str:
    """Removes the CSV quotes that a spreadsheet, or an old version of Anki, puts around a cell."""
    quoted = re.fullmatch(r'"((?:[^"]|"")*+)"', cell.strip())
    return quoted[1].replace('""', '"') if quoted else cell


def read_notes(notes: Notes, deck: QuizDeck) -> None:
    numbers, unused, template = _count_number_fields(notes), _count_unused_fields(notes), _template_phrases(notes)
    has_ids = all(len(fields) > 2 and _UUID.fullmatch(fields[0].written) for _, fields in notes)
    has_warned_of_unused = False
    for line, all_fields in notes:
        # One number may be the question, as an atomic number is. A number that is only repeated cannot be.
        fields = all_fields[numbers:] if numbers > 1 else all_fields[has_ids:]
        with deck.question(line, fields[0].written if fields else ""):
            if cloze := next((field for field in fields if has_cloze(field.written)), None):
                if sum(bool(field.written) for field in fields) > 1:
                    deck.note_change("more_fields")
                _read_cloze(cloze, deck)
            else:
                if unused and sum(bool(field.written) for field in fields[unused:]) > 1:
                    fields = fields[unused:]
                    if not has_warned_of_unused:
                        deck.note_doubt("unused_fields")
                    has_warned_of_unused = True
                front, back, *others = *fields, Field(""), Field("")
                if others and _only_illustrates(back, front) and _words_in(others[0]):
                    back, *others = others
                    deck.note_change("answer_media")
                    deck.note_doubt("illustration_field")
                if template:
                    front, back = _without_phrases(front, template), _without_phrases(back, template)
                    deck.note_change("template_text")
                if any(field.written for field in others):
                    deck.note_change("more_fields")
                if (numbers or has_ids) and line == notes[0][0]:
                    deck.note_doubt("numbers_dropped" if numbers > 1 or has_ids else "number_asks")
                _read_card(front, back, deck)


def _only_illustrates(field: Field, front: Field) -> bool:
    """Whether a field is a picture or a sound, with at most a caption that repeats a part of the front."""
    words = _words_in(field)
    return _MEDIA.search(field.written) is not None and (not words or words < _words_in(front))


def _words_in(field: Field) -> set[str]:
    return set(field._replace(written=_MEDIA.sub(" ", field.written)).text.casefold().split())


def _count_number_fields(notes: Notes) -> int:
    """How many fields at the start of every note hold its own number, with at least two more fields after them."""
    rows = [[field.written for field in fields] for _, fields in notes]
    if len(rows) < 2 or not all(len(row) > 2 and row[0].isdecimal() for row in rows):
        return 0
    # Some decks number their notes in several ways, which differ after the first few notes.
    return 1 + min(len(list(takewhile(str.isdecimal, row[1:-2]))) for row in rows) * (rows[0][0] == rows[0][1])


def _count_unused_fields(notes: Notes) -> int:
    """How many fields at the start of a note are blank in most notes, as one kept for an optional picture is."""
    blanks = sorted(len(list(takewhile(lambda field: not field.written, fields))) for _, fields in notes)
    return blanks[(len(blanks) - 1) // 2] if len(blanks) > 1 else 0


def _template_phrases(notes: Notes) -> set[str]:
    """The phrases that start or end every back, such as the deck's title, in an export of cards without HTML."""
    backs = [_phrases_in(fields[1]) if len(fields) == 2 and fields[1].style == "plain" else [] for _, fields in notes]
    if len(backs) < _MIN_NOTES_TO_FIND_TEMPLATE or not all(backs):
        return set()
    template: set[str] = set()
    for from_one_end in (backs, [back[::-1] for back in backs]):
        for phrases in takewhile(lambda phrases: len(set(phrases)) == 1, zip(*from_one_end, strict=False)):
            template.add(phrases[0])
    # A lone word, such as an article, may belong to every answer.
    template = {phrase for phrase in template if " " in phrase}
    return template if all(set(back) - template for back in backs) else set()


def _phrases_in(field: Field) -> list[str]:
    """Splits a field at the runs of spaces that Anki leaves in place of a card's HTML."""
    return re.split(r"  +", field.written)


def _without_phrases(field: Field, phrases: set[str]) -> Field:
    kept = "  ".join(phrase for phrase in _phrases_in(field) if phrase not in phrases)
    return field._replace(written=kept or field.written)


def _read_cloze(field: Field, deck: QuizDeck) -> None:
    for prompt, hidden in cloze_cards(field.written):
        answers = [deck.text(one, field.style, to_type=True).text for one in hidden]
        deck.add(deck.text(prompt, field.style), _item_for_blanks(answers))


def _item_for_blanks(answers: list[str]) -> QuizItem:
    """The challenge of a text with several blanks. If they all hide the same word, it is typed only once."""
    return _typed_answer_item(", ".join(answers if len(set(answers)) > 1 else answers[:1]))


def _typed_answer_item(answer: str) -> QuizItem:
    asked = questions.typed([answer])
    # A Greek letter by itself is a symbol, and Ω is not the same quantity as ω.
    asked.challenge |= {"match_case": True} if re.fullmatch(r"[Α-Ωα-ω]", asked.right_texts[0]) else {}
    return asked


def _read_card(front: Field, back: Field, deck: QuizDeck) -> None:
    prompt, answer = deck.text(*front), deck.text(*back, to_type=True)
    if answer.pictures or answer.sounds:
        if not answer.text:
            raise Unplayable("pictures_as_answers")
        deck.note_change("answer_media")
        # Beside a word, a picture only illustrates it. Beside a sentence, it may hold the answer itself.
        if set(answer.pictures) - set(prompt.pictures) and len(answer.text.split()) > _MAX_WORDS_IN_ILLUSTRATED_ANSWER:
            deck.note_doubt("answer_picture")
    if filled := blanks_filled(prompt.text, answer.text):
        prompt.text, hidden = filled
        deck.add(prompt, _item_for_blanks(hidden))
        return
    # Without HTML, nothing separates the front that an export of cards repeats from the back that follows it.
    is_repeated = re.match(rf"{re.escape(prompt.text)}(?:\n|  +)\S", answer.text) is not None
    words = answer.text.removeprefix(prompt.text) if is_repeated else answer.text
    # A back such as "(c)" names an option inside the front's text, and the player types only its letter.
    if (key := re.fullmatch(r"[(*\s]*([A-Ha-h])[).\s]*", words)) and re.search(rf"\b{key[1]}\)", prompt.text):
        words = key[1]
    if choice := _lettered_choice(prompt.text, words):
        prompt.text, asked = choice
        deck.add(prompt, asked)
    else:
        deck.add(prompt, _typed_answer_item(_FURIGANA.sub(r"\1", words)))


def _lettered_choice(front: str, back: str) -> tuple[str, QuizItem] | None:
    """Reads a front that ends with lettered options, if the back starts with the letter of just one of them."""
    question, *rest = re.split(r"\n *([A-Ha-h])[.)] *", front)
    letters, texts = "".join(rest[::2]).upper(), rest[1::2]
    key = re.fullmatch(r"([A-Ha-h])(?:[.)]\s*(.*))?", back, re.DOTALL)
    if not key or len(letters) < 2 or not ascii_uppercase.startswith(letters) or key[1].upper() not in letters:
        return None
    if "\n" in texts[-1] or back in texts or re.search(r"(?:^|\s)[A-Ha-h][.)]\s", key[2] or ""):
        return None
    options = [Option(text, 100 * (letter == key[1].upper())) for letter, text in zip(letters, texts, strict=True)]
    asked = questions.options_to_pick(options, single=True, shuffle=False)
    asked.changes |= {"feedback"} if key[2] and key[2] not in texts else set()
    return question, asked
