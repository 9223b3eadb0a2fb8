"""Maps each header of a sheet, in French or in English, to the field that it names."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from boardkit.loading.shapes import Shape, definition, with_fields
from boardkit.loading.vocabulary import synonyms
from boardkit.text import fold
from boardkit.text.locales import normal_code

FieldPath = tuple[str, ...]

YAML_COLUMN: FieldPath = ("yaml",)
"""The column that holds, as YAML, any fields that cannot be written in a column of their own."""

LABELLED_HEADER = re.compile(r".+ \[(\w+)\](.*)")
"""Matches any words followed by a field in square brackets, such as `Card to win [prize]`."""
LABELLED_ID = re.compile(r".*\[([\w/-]+)\]", re.DOTALL)
"""Matches a cell that gives an id after a name, such as `The north [north]`."""

_LANGUAGE_NAMES = {"francais": "fr", "french": "fr", "anglais": "en", "english": "en"}
_NOTE_HEADER = re.compile("(?:note|comment|commentaire|remarque|remark)s?")
_UNIT_SUFFIXES = {"eur", "euro", "euros", "en euros", "in euros", "oui non", "yes no", "o n", "y n"}
_TRAILING_NUMBER = re.compile(r"(.*?) ?(?:n |no )?(\d{1,3})", re.ASCII)
_MAX_HEADER_LENGTH = 200


@dataclass(frozen=True)
class Column:
    path: FieldPath
    shape: Shape
    language: str | None = None
    number: int | None = None
    """For a list that has one column for each item, the number of this column's item."""

    @property
    def is_list(self) -> bool:
        return "array" in self.shape.types and self.shape.name != "effects"

    @property
    def is_text(self) -> bool:
        return (self.shape.item if self.is_list else self.shape).name == "text"


class Headers:
    """The headers allowed in a sheet. `of` says what a row is: a card, a square, a deck, a kind or a region."""

    def __init__(self, fields: Mapping[str, str], of: str = "card") -> None:
        self.of = of
        self.shapes: dict[FieldPath, Shape] = {}
        row = {"id": definition("id")} | with_fields(of, fields).properties
        for name in ("id", *definition(of).properties, *fields):
            self._add_fields((name,), Shape({"type": "string"}) if (of, name) == ("deck", "cards") else row[name])
        self.shapes.setdefault(YAML_COLUMN, Shape(True))
        self._column_by_path = {".".join(path): Column(path, shape) for path, shape in self.shapes.items()}
        self._column_by_header: dict[str, Column] = {}
        self.spellings: list[str] = []
        # When two fields share a header, the less nested wins: a deck's own `need` comes before `challenge.need`.
        for translated in (False, True):
            for path in sorted(self.shapes, key=len):
                for spelling in self._accepted_headers(path, translated):
                    if fold(spelling) not in self._column_by_header:
                        self._column_by_header[fold(spelling)] = Column(path, self.shapes[path])
                        self.spellings.append(spelling)

    def _accepted_headers(self, path: FieldPath, translated: bool) -> list[str]:
        own = synonyms(f"{self.of}.{path[0]}") if translated else []
        common = _common_headers(path, translated)
        return own + common if path == ("cards",) else common + own

    def _add_fields(self, path: FieldPath, shape: Shape) -> None:
        if not shape.properties and "add" not in shape.verbs:
            self.shapes[path] = shape
        for name, inner in shape.properties.items():
            self._add_fields((*path, name), inner)

    def read(self, header: str) -> Column | None:
        """The column that a header names, such as `Mauvaise réponse 2 (fr)`."""
        if len(header) > _MAX_HEADER_LENGTH:
            return None
        if (labelled := LABELLED_HEADER.fullmatch(header)) and labelled[1] in self._column_by_path:
            header = labelled[1] + labelled[2]
        if header in self._column_by_path:
            return self._column_by_path[header]
        words, language, number = fold(header), None, None
        if regional := re.fullmatch(r"(.+)\(([a-zA-Z]{2,3}[-_][\w-]+)\)", header):
            language = normal_code(regional[2])
            words = fold(regional[1]) if language else words
        while words not in self._column_by_header:
            rest, _, last = words.rpartition(" ")
            numbered = _TRAILING_NUMBER.fullmatch(words)
            if unit := max((unit for unit in _UNIT_SUFFIXES if words.endswith(f" {unit}")), key=len, default=None):
                words = words.removesuffix(f" {unit}")
            elif number is None and numbered:
                words, number = numbered[1], int(numbered[2])
            elif language is None and rest and last in _LANGUAGE_NAMES:
                words, language = rest.removesuffix(" en").removesuffix(" in"), _LANGUAGE_NAMES[last]
            elif language is None and rest and _is_language_code(last, header):
                words, language = rest, last
            else:
                return None
        column = self._column_by_header[words]
        if (language and not column.is_text) or (number is not None and not column.is_list):
            return None
        return replace(column, language=language, number=number)

    def write(self, path: FieldPath, lang: str, language: str | None = None, number: int | None = None) -> str:
        """The plainest header that reads back as this column."""
        suffix = (f" {number}" if number else "") + (f" ({language})" if language else "")
        for spelling in (
            *(self._accepted_headers(path, True)[:1] if lang == "fr" else ()),
            *self._accepted_headers(path, False),
        ):
            found = self.read(spelling + suffix)
            if found and (found.path, found.language, found.number) == (path, language, number):
                return spelling + suffix
        return ".".join(path) + suffix


def headers_for(fields: Mapping[str, str], of: str = "card") -> Headers:
    return _cached_headers(tuple(fields.items()), of)


@lru_cache(maxsize=16)
def _cached_headers(fields: tuple[tuple[str, str], ...], of: str) -> Headers:
    return Headers(dict(fields), of)


def is_note(header: str) -> bool:
    """Whether a header marks a column of the author's notes, which is ignored."""
    return header.startswith("#") or _NOTE_HEADER.fullmatch(fold(header[:_MAX_HEADER_LENGTH])) is not None


def _is_language_code(word: str, header: str) -> bool:
    """Whether a header's last word is a language code. Three letters need brackets, so `nom rue` has no code."""
    return re.fullmatch("[a-z]{2,3}", word) is not None and (len(word) == 2 or f"({word})" in header.lower())


def _common_headers(path: FieldPath, translated: bool) -> list[str]:
    """The headers that name a field in any sheet, whatever its rows are."""

    def names(word: str) -> list[str]:
        return synonyms(word) if translated else [word]

    *groups, last = path
    if not groups:
        return names(last)
    within = [f"{group} {name}" for group in names(groups[-1]) for name in names(last)]
    if groups[-1] != "junior":
        return names(last) + within
    after = [f"{name} {group}" for group in names("junior") for name in names(last)]
    return (after + within if translated else within + after) + ([] if translated else [" ".join(path)])
