"""Turns the rows of a sheet into the nodes that the same cards would give in YAML."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice

from boardkit.engine import limits
from boardkit.errors import PackError
from boardkit.loading.nodes import CELL_SEPARATOR, MESSAGES, FaultLog, Node, Place, Source, brief
from boardkit.loading.omissions import Omissions
from boardkit.loading.pictures import embed_inserted_picture
from boardkit.loading.scalars import number_readings
from boardkit.loading.shapes import field_shape
from boardkit.loading.sheets import tables
from boardkit.loading.sheets.columns import (
    LABELLED_HEADER,
    LABELLED_ID,
    YAML_COLUMN,
    Column,
    FieldPath,
    Headers,
    headers_for,
    is_note,
)
from boardkit.loading.sheets.tables import MAX_HEADER_ROW, CellValue, NumberCell, Rows, Tab, UnreadableCell
from boardkit.loading.vocabulary import english_for, synonyms
from boardkit.loading.yaml.reader import read_yaml
from boardkit.text import fold

ITEM_SEPARATOR = re.compile(r"[|\n]")
FORMULA_ERROR = re.compile(r"#(?:REF!|N/A|DIV/0!|NAME\?|NOM ?\?|VALUE!|VALEUR ?!|NUM!|NOMBRE ?!|NULL?!)|Err ?:5\d\d")

ID_SEPARATOR = re.compile(r"[|\n,;]")
_TOTAL_LABELS = ("total", "totals", "totaux", "total general", "sum", "somme")
_MAX_COLUMNS = 2_000
_FRENCH_HEADER = re.compile(r"\b(?:reponses?|nom|texte|prix|titre|enonce|consigne|sablier|exemplaires?|effets?|faux)\b")


class SheetReader:
    """Finds the header of a sheet and reads its rows. `lang` is the pack's language, if it has only one."""

    def __init__(
        self, fields: Mapping[str, str], report: FaultLog, omissions: Omissions, lang: str = "", of: str = "card"
    ) -> None:
        self._headers = headers_for(fields, of)
        self._read_header = cache(self._headers.read)
        self._report, self._parts_left_out, self.lang = report, omissions, lang

    def header_row(self, rows: Rows) -> tuple[int, int]:
        """Finds the row with the most recognised headers. Returns their count and the row's index."""
        filled = islice(((index, row) for index, row in enumerate(rows) if any(row)), MAX_HEADER_ROW)
        counts = (
            (sum(1 for cell in row[:_MAX_COLUMNS] if cell and self._read_header(str(cell))), at) for at, row in filled
        )
        return max(counts, key=lambda found: found[0], default=(0, 0))

    def score(self, rows: Rows) -> int:
        """Scores how much the rows look like a sheet of cards. A first row made only of headers scores highest."""
        first = next(([str(cell) for cell in row] for row in rows if any(row)), [])
        return self.header_row(rows)[0] + _MAX_COLUMNS * (sum(map(bool, first)) > 1 and self.is_header(first))

    def is_header(self, row: Sequence[str]) -> bool:
        """Whether each cell names a different field. "nom" beside "name" is a flashcard, not a header."""
        columns = [self._read_header(cell) for cell in row[:_MAX_COLUMNS] if cell and not is_note(cell)]
        single = [(column.path, column.language) for column in columns if column and not column.is_list]
        return bool(columns) and all(columns) and len(set(single)) == len(single)

    def _likeliest_header(self, text: str) -> tuple[list[str], list[list[str]]]:
        """Returns the cells of the likeliest header row, and the rows above it."""
        rows = tables.first_rows(text, self.score)
        *above, header = [[str(cell) for cell in row] for row in rows[: self.header_row(rows)[1] + 1]] or [[]]
        return header, above

    def starts_with_header(self, text: str) -> bool:
        """Whether a text is a sheet, with at most a title above its header."""
        header, above = self._likeliest_header(text)
        is_lone_word = len(header) == 1 and (len(above) > 1 or "\t" in text)
        return self.is_header(header) and not is_lone_word and all(sum(map(bool, row)) < 2 for row in above)

    def is_like_a_sheet(self, text: str) -> bool:
        """Whether a text's first row looks like the header of a quiz, even if some of its cells are not recognised."""
        header, above = self._likeliest_header(text)
        paths = [column.path[-1] for cell in header[:_MAX_COLUMNS] if (column := self._read_header(cell))]
        return not above and len(set(paths)) == len(paths) and not {"prompt", "answer", "id"}.isdisjoint(paths)

    def cards(self, rows: Tab, source: Source) -> Node | None:
        known, top = self.header_row(rows)
        if not known:
            self._report.add(Place(source, top + 1, 1), "no_header")
            return None
        return _RowReader(source, self._headers, rows, top, self._report, self._parts_left_out, self.lang).cards()


def read_table(content: bytes, source: Source, tab: str, score: Callable[[Rows], int], report: FaultLog) -> Tab | None:
    """Reads a CSV file or one tab of a workbook. `score` is 0 for rows that lack the expected header."""
    if tables.is_workbook(content):
        from boardkit.loading.sheets.workbook_reader import read_tab  # openpyxl is slow to import.

        rows = read_tab(content, source, tab, score, report)
    else:
        rows = tables.read_csv(content, source, score, report)
    if rows is not None:
        show_rows(rows, source)
    return rows


def show_rows(rows: Rows, source: Source) -> None:
    """Sets `source.lines` to one line for each row, so that a fault can quote its row."""
    source.lines = [_row_excerpt(row) if row else "" for row in rows]


def _row_excerpt(row: list[CellValue]) -> str:
    cells = (" ".join(str(cell)[:200].replace("│", "|").split()) for cell in row[:_MAX_COLUMNS])
    return CELL_SEPARATOR.join(cells).rstrip(CELL_SEPARATOR)


class _RowReader:
    def __init__(
        self, source: Source, headers: Headers, rows: Tab, top: int, report: FaultLog, omissions: Omissions, lang: str
    ) -> None:
        self._source = source
        self._report = report
        self._parts_left_out = omissions
        self._header = [str(cell) for cell in rows[top]]
        self._tab, self._header_index, self._holds_cards = rows, top, headers.of == "card"
        is_french = any(_FRENCH_HEADER.search(fold(cell[:200])) for cell in self._header[:_MAX_COLUMNS])
        self._default_language_of_cells = "fr" if is_french else lang
        self._rows = [(number, row) for number, row in enumerate(rows[top + 1 :], top + 2) if any(c != "" for c in row)]
        self._columns = dict(self._read_header(headers, top + 1))

    def _read_header(self, headers: Headers, line: int) -> Iterator[tuple[int, Column]]:
        used = {index for _, row in self._rows for index, cell in enumerate(row) if cell != ""}
        seen: dict[object, int] = {}
        repeats = Counter(self._header)
        met: Counter[str] = Counter()
        for index in sorted(used):
            at = Place(self._source, line, index + 1)
            header = self._header[index] if index < len(self._header) else ""
            column = headers.read(header)
            met[header] += 1
            if column is not None and column.is_list and column.number is None and repeats[header] > 1:
                column = Column(column.path, column.shape, column.language, met[header])
            if not header:
                first = next(number for number, row in self._rows if index < len(row) and row[index] != "")
                self._report.add(Place(self._source, first, index + 1), "no_column")
            elif header.startswith("#") or (column is None and is_note(header)):
                continue
            elif column is None and not self._holds_cards:
                hint = self._report.suggest(header, headers.spellings)
                self._report.add(at, "unknown_header", header=brief(header), hint=hint)
            elif column is None:
                hint = self._report.suggest(header, headers.spellings)
                hint = hint if str(hint) else MESSAGES("column_hint")
                self._report.add(at, "unknown_column", header=brief(header), hint=hint)
            elif (first := seen.setdefault((column.path, column.language, column.number), index)) != index:
                self._report.add(at, "column_twice", header=brief(header), first=first + 1, column=index + 1)
            else:
                yield index, column
                continue
            self._parts_left_out.add_column(self._source.name)

    def cards(self) -> Node:
        cards: list[Node] = []
        for number, row in self._rows:
            cells = [(index, cell) for index, cell in enumerate(row) if cell != "" and index in self._columns]
            repeated = len(cells) > 1 and all(cell == self._header[index] for index, cell in cells)
            if not cells or repeated or (number == self._rows[-1][0] and self._is_total_row(cells)):
                continue
            self._report.budget.spend(Place(self._source, number, 1), len(cells), sum(len(str(c)) for _, c in cells))
            at = Place(self._source, number, cells[0][0] + 1)
            if self._columns[cells[0][0]].path == ("id",):
                if str(cells[0][1]).startswith("#") and not FORMULA_ERROR.fullmatch(str(cells[0][1])):
                    continue
                if len(cells) == 1 and len(self._columns) > 1 and self._holds_cards:
                    self._report.add(at, "id_alone", id=brief(cells[0][1]))
                    continue
            if len(cards) == limits.CARDS:
                self._report.stop(at, "too_many_cards", limit=limits.CARDS)
            cards.append(self._read_card(at, cells))
        self._warn_of_overlooked_rows({card.at.line or 0 for card in cards})
        return Node(cards, Place(self._source, 1, 1))

    def _warn_of_overlooked_rows(self, lines: set[int]) -> None:
        if not self._rows and self._holds_cards:
            self._report.warn(Place(self._source, self._header_index + 1, 1), "no_cards")
        if hidden := [index + 1 for index in self._tab.hidden_rows if index + 1 in lines]:
            self._report.warn(Place(self._source, hidden[0], 1), "hidden_rows", rows=brief(", ".join(map(str, hidden))))
        for index in self._tab.pictures:
            if index > self._header_index and index + 1 not in lines:
                self._report.warn(Place(self._source, index + 1, 1), "picture_without_card")

    def _is_total_row(self, cells: list[tuple[int, CellValue]]) -> bool:
        """Whether the last row is labelled as a total, and adds up a column."""

        def amount(row: list[CellValue], index: int) -> float:
            return next(iter(number_readings(str(row[index]) if index < len(row) else "", field_shape("number"))), 0)

        *above, last = (row for _, row in self._rows)
        return fold(str(cells[0][1])[:20]) in _TOTAL_LABELS and any(
            amount(last, index) and math.isclose(amount(last, index), sum(amount(row, index) for row in above))
            for index, _ in cells[1:10]
        )

    def _read_card(self, at: Place, cells: list[tuple[int, CellValue]]) -> Node:
        # `found` maps a field's path to its items, and each item to its text in each language.
        found: dict[FieldPath, dict[tuple[int, int], dict[str | None, Node]]] = {}
        lists = set()
        is_number = self._asks_for_a_number(cells)
        for index, cell in cells:
            column = self._columns[index]
            if isinstance(cell, NumberCell):
                cell = self._number_as_text(cell, column, is_number)
            elif (named := LABELLED_ID.fullmatch(str(cell))) and self._names_a_thing(index, str(cell)):
                cell = named[1]
            for position, node in enumerate(self._read_cell(cell, column, Place(self._source, at.line, index + 1))):
                if node.value != "":
                    items = found.setdefault(column.path, {})
                    items.setdefault((column.number or 0, position), {})[column.language] = node
            if column.is_list:
                lists.add(column.path)
        card = Node({}, at)
        for path, items in found.items():
            values = [self._merge_languages(items[key]) for key in sorted(items)]
            if path == YAML_COLUMN:
                continue
            parent = card
            for step in path[:-1]:
                parent = parent.value.setdefault(step, Node({}, values[0].at))
            parent.value[path[-1]] = Node(values, values[0].at) if path in lists else values[0]
        _complete_challenge(card)
        self._point_at_blank_cell(card.child("challenge"))
        tables.warn_of_joined_choices(card.child("challenge"), self._report)
        for wordings in found.get(YAML_COLUMN, {}).values():
            self._add_yaml_fields(card, wordings[None])
        self._add_picture(card)
        return card

    def _names_a_thing(self, index: int, cell: str) -> bool:
        """Whether a cell stands for an id, and so may be written as a workbook's lists offer it."""
        column = self._columns[index]
        is_word = LABELLED_HEADER.fullmatch(self._header[index]) and not column.is_text and not column.is_list
        # A word may have brackets of its own, as `a[1]` has.
        return bool(is_word and " [" in cell) or column.shape.name in ("icon", "card_id") or column.path == ("region",)

    def _point_at_blank_cell(self, challenge: Node) -> None:
        """Places a challenge at the first cell that it lacks, so that a fault about that cell is reported there."""
        given = challenge.entries()
        needed = ["prompt", *(["answer", "wrong"] if given.keys().isdisjoint({"items", "secret"}) else [])]
        needs_wrong = english_for(str(challenge.child("kind").value), ["choice"])
        for field in (field for field in needed if given and field not in given and (field != "wrong" or needs_wrong)):
            for index, column in self._columns.items():
                if column.path == ("challenge", field):
                    challenge.key_at = Place(self._source, challenge.at.line, index + 1)
                    return

    def _asks_for_a_number(self, cells: list[tuple[int, CellValue]]) -> bool:
        fields = [(self._columns[index].path[-1], str(cell)) for index, cell in cells]
        return any(name == "tolerance" or (name == "kind" and english_for(cell, ["number"])) for name, cell in fields)

    def _number_as_text(self, cell: NumberCell, column: Column, is_number: bool) -> str:
        """A numeric cell's text: as displayed for a text field, and otherwise as stored, so that it is not rounded."""
        if "%" in cell and column.is_text:
            is_number = False
        if not column.is_text or (is_number and column.path[-1] == "answer"):
            return str(cell) if "%" in cell and "string" in column.shape.types else cell.stored
        return cell.in_french if (column.language or self._default_language_of_cells).startswith("fr") else str(cell)

    def _add_picture(self, card: Node) -> None:
        pictures = self._tab.pictures.get((card.at.line or 0) - 1, [])
        if len(pictures) + ("picture" in card.value) > 1:
            self._report.warn(card.at, "several_pictures")
        is_wanted = pictures and "picture" not in card.value
        if is_wanted and (picture := embed_inserted_picture(pictures[0], card.at, self._report)):
            card.value["picture"] = picture

    def _add_yaml_fields(self, card: Node, more: Node) -> None:
        if not isinstance(more.value, dict):
            self._report.add(more.at, "not_a_mapping")
        for key, node in more.entries().items():
            if card.value.setdefault(key, node) is not node:
                self._report.add(more.at, "duplicate_id", id=brief(key))

    def _merge_languages(self, wordings: dict[str | None, Node]) -> Node:
        if None not in wordings:
            return Node(wordings, next(iter(wordings.values())).at)
        if len(wordings) > 1:
            self._report.add(wordings[None].at, "with_and_without_language")
        return wordings[None]

    def _read_cell(self, cell: CellValue, column: Column, at: Place) -> list[Node]:
        if isinstance(cell, str) and FORMULA_ERROR.fullmatch(cell):
            cell = UnreadableCell("cell_error", cell)
        if isinstance(cell, UnreadableCell):
            self._report.add(at, cell.why, value=brief(cell))
            self._parts_left_out.add_cell(self._source.name, at.line)
            return []
        if isinstance(cell, bool):  # Spreadsheets turn a typed answer such as `Vrai` into a boolean.
            language = column.language or self._default_language_of_cells or "en"
            return [Node(MESSAGES(str(cell).lower()).render(language), at)]
        tables.warn_if_garbled(cell, at, self._report, typed=self._tab.typed)
        if formula := self._tab.uncalculated.get(((at.line or 0) - 1, (at.column or 0) - 1)):
            self._report.warn(at, "cell_not_calculated", value=brief(formula))
        if column.shape.name == "effects" or column.path == YAML_COLUMN:
            return self._read_yaml_cell(cell, at)
        if column.is_list and column.number is None:
            items = (ITEM_SEPARATOR if column.is_text else ID_SEPARATOR).split(cell)
            self._report.budget.spend(at, len(items))
            return [Node(tables.clean(item), at) for item in items]
        return self._read_choice(cell, column.shape.choices, at) if column.shape.choices else [Node(cell, at)]

    def _read_choice(self, cell: str, choices: Sequence[str], at: Place) -> list[Node]:
        if word := english_for(cell, choices):
            return [Node(word, at)]
        names = [{"en": word, "fr": next(iter(synonyms(word)), word)} for word in choices]
        hint = self._report.suggest(cell, [name[lang] for name in names for lang in name])
        self._report.add(at, "not_a_choice", value=brief(cell), choices=names, hint=hint)
        self._parts_left_out.add_cell(self._source.name, at.line)
        return []

    def _read_yaml_cell(self, cell: str, at: Place) -> list[Node]:
        node = yaml_in_cell(cell, at, self._report)
        if node is None:
            self._parts_left_out.add_cell(self._source.name, at.line)
        return [] if node is None else [node]


def yaml_in_cell(cell: str, at: Place, report: FaultLog) -> Node | None:
    """Parses YAML written in a cell. Every node and fault gets the position of that cell."""
    inner = FaultLog()
    inner.budget.values, inner.budget.characters = report.budget.values, report.budget.characters
    try:
        node = read_yaml(cell.encode(errors="replace"), Source(""), inner)
    except PackError as error:
        raise PackError([*report.faults, at.fault(error.faults[-1].message)]) from None
    report.budget.values, report.budget.characters = inner.budget.values + 5, inner.budget.characters
    for fault in inner.faults:
        report.keep(at.fault(fault.message))
    return None if node is None else _with_source_position(node, at)


def _with_source_position(node: Node, at: Place) -> Node:
    value = node.value
    if isinstance(value, dict):
        value = {key: _with_source_position(child, at) for key, child in value.items()}
    elif isinstance(value, list):
        value = [_with_source_position(child, at) for child in value]
    return Node(value, at, None, node.bare, node.rest)


def _complete_challenge(card: Node) -> None:
    """Infers a challenge's missing `kind`, and removes a challenge that has nothing but flags set to "no"."""
    challenge = card.child("challenge")
    fields = challenge.entries()
    flags = [str(fields[name].value).lower() for name in ("timed", "collective", "reader") if name in fields]
    if flags and len(flags) == len(fields) and set(flags) <= {"no", "non", "false", "faux", "0"}:
        del card.value["challenge"]
    elif "kind" not in fields and "answer" in fields:
        kind = "choice" if "wrong" in fields else "number" if "tolerance" in fields else "text"
        fields["kind"] = challenge.holding(kind)
    elif "kind" not in fields and fields.keys() >= {"items", "wrong"}:
        fields["kind"] = challenge.holding("several")
