"""Detects the format of a file of cards, mostly from its content, and calls the reader for that format."""

from __future__ import annotations

import csv
import re
from pathlib import PurePath

from boardkit.loading.files import decode
from boardkit.loading.markup import BadXml, read_xml
from boardkit.loading.nodes import FaultLog, Node, Place, Source, brief
from boardkit.loading.quiz_files import aiken, flashcards, gift, moodle, templates
from boardkit.loading.quiz_files.deck import QuizDeck
from boardkit.loading.sheets import tables
from boardkit.loading.sheets.long_values import restore_sounds
from boardkit.loading.sheets.reader import SheetReader, show_rows
from boardkit.loading.sheets.tables import MAX_HEADER_ROW, Rows, Tab, UnreadableCell

_XML_DECLARATION = re.compile(r"\s*(?:<\?xml[^<>]*>)?")


class CardFileReader:
    """Reads one file as a list of cards."""

    def __init__(self, source: Source, sheets: SheetReader, report: FaultLog) -> None:
        self._source, self._sheet_reader, self._report = source, sheets, report
        self._deck = QuizDeck(source, report, sheets.lang)

    def read(self, content: bytes, tab: str) -> Node | None:
        """The cards, or None after a fault. `tab` names a workbook's tab, or is empty."""
        if tables.is_workbook(content):
            from boardkit.loading.sheets.workbook_reader import read_workbook  # openpyxl is slow to import.

            tabs = read_workbook(content, self._source, self._report, also=tab)
            rows = None if tabs is None else self._pick_tab(tabs, tab)
            cards = None if rows is None else self._read_table(rows)
            if tabs and cards:
                restore_sounds(cards, tabs)
            return cards
        text = decode(content, self._source, self._report)
        return None if text is None else self._read_text(text, PurePath(self._source.name).suffix.lower())

    def _read_text(self, text: str, suffix: str) -> Node | None:
        self._source.lines = text.split("\n")
        if suffix == ".xml":
            return self._read_moodle(text)
        if flashcards.is_anki(text):
            return self._read_anki(text)
        is_loose = suffix in (".txt", ".tsv") and not (
            self._sheet_reader.starts_with_header(text)
            or self._find_template(tables.first_rows(text, self._header_score)[:1])
        )
        is_gift = is_loose and gift.is_gift(text) and (gift.is_mostly_gift(text) or not flashcards.quizlet_notes(text))
        if suffix == ".gift" or is_gift:
            gift.read_gift(text, self._deck)
        elif is_loose and aiken.is_aiken(text):
            aiken.read_aiken(text, self._deck)
        elif is_loose and not self._sheet_reader.is_like_a_sheet(text) and (notes := flashcards.quizlet_notes(text)):
            flashcards.read_notes(notes, self._deck)
        elif (
            is_loose
            and suffix == ".txt"
            and not self._has_header(text)
            and (notes := flashcards.headless_anki_notes(text))
        ):
            self._report.warn(Place(self._source, 1, 1), "quiz_no_header")
            flashcards.read_notes(notes, self._deck)
        else:
            rows = tables.read_csv(text, self._source, self._header_score, self._report)
            return None if rows is None else self._read_table(rows)
        return self._finish_quiz()

    def _has_header(self, text: str) -> bool:
        rows = tables.first_rows(text, self._header_score)
        return self._sheet_reader.is_like_a_sheet(text) or self._header_score(rows) > 1

    def _finish_quiz(self) -> Node:
        for number, line in enumerate(self._source.lines, 1):
            tables.warn_if_garbled(line, Place(self._source, number, 1), self._report, typed=True)
        return self._deck.cards()

    def _read_moodle(self, text: str) -> Node | None:
        # Strip the XML declaration. The text is decoded already, and a blank line before it would be an XML error.
        opening = _XML_DECLARATION.match(text)
        assert opening is not None
        self._report.budget.spend(Place(self._source), text.count("<") // 20)
        try:
            quiz = read_xml("\n" * opening[0].count("\n") + text[opening.end() :])
        except BadXml as bad:
            if bad.key == "bad_xml" and moodle.read_damaged_moodle(text, self._deck):
                return self._finish_quiz()
            self._report.add(Place(self._source, bad.line, 1), bad.key)
            return None
        if quiz.tag != "quiz":
            self._report.add(Place(self._source, 1, 1), "not_moodle_xml")
            return None
        moodle.read_moodle(quiz, self._deck)
        return self._finish_quiz()

    def _read_anki(self, text: str) -> Node | None:
        try:
            columns, notes = flashcards.anki_file(text)
        except csv.Error:
            self._report.add(Place(self._source), "cell_too_long")
            return None
        # If the `#columns` line or the first row holds boardkit's headers, read the file as an ordinary sheet.
        first = [field.text for field in notes[0][1]] if notes else []
        if self._sheet_reader.is_header(first) or (len(columns) > 2 and self._sheet_reader.is_header(columns)):
            rows = Tab([] for _ in self._source.lines)
            rows[0] = [] if self._sheet_reader.is_header(first) else list(columns)
            for line, fields in notes:
                rows[line - 1] = [field.text for field in fields]
            return self._read_table(rows)
        flashcards.read_notes(notes, self._deck)
        return self._finish_quiz()

    def _find_template(self, rows: Rows) -> templates.Template | None:
        return templates.find_template([[str(cell) for cell in row[:50]] for row in rows[:MAX_HEADER_ROW]])

    def _header_score(self, rows: Rows) -> int:
        return self._sheet_reader.score(rows) + (2 if self._find_template(rows) else 0)

    def _read_table(self, rows: Tab) -> Node | None:
        show_rows(rows, self._source)
        template = self._find_template(rows)
        if template is None or self._sheet_reader.is_header([str(cell) for cell in rows[template.top]]):
            return self._sheet_reader.cards(rows, self._source)
        used = {index for found in template.columns.values() for index in found}
        unreadable = set()
        for number, row in enumerate(rows[template.top + 1 :], template.top + 2):
            for index in sorted(used.intersection(range(len(row)))):
                at, cell = Place(self._source, number, index + 1), row[index]
                if isinstance(cell, UnreadableCell):
                    self._report.warn(at, cell.why, value=brief(cell))
                    unreadable.add(number - 1)
                tables.warn_if_garbled(str(cell), at, self._report, typed=rows.typed)
        texts = [[str(cell) for cell in row] for row in rows]
        templates.read_template(template, texts, rows.pictures, unreadable, self._deck)
        return self._deck.cards()

    def _pick_tab(self, tabs: dict[str, Tab], tab: str) -> Tab | None:
        """Picks the named tab or, if none is named, the only tab that holds cards."""
        source, report = self._source, self._report
        if tab:
            return tables.tab_named(tab, tabs, source, report)
        known = {name: self._header_score(rows) for name, rows in tabs.items()}
        names = [name for name in tabs if known[name] > 1] or [name for name in tabs if known[name]] or [*tabs][:1]
        if len(names) == 1:
            return tabs[names[0]]
        if not tabs:
            report.add(Place(source), "not_a_workbook")
        else:
            report.add(Place(source), "which_tab", tabs=names, first=names[0])
        return None
