"""Merges the sheets that a pack lists under `translations` into its texts.

A sheet under `variant_translations` adds no language. It is merged only into a pack that has that language already.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from boardkit.engine import limits
from boardkit.errors import DataPath, Fault, first_few
from boardkit.loading.chain import Layer
from boardkit.loading.files import split_tab
from boardkit.loading.nodes import MESSAGES, FaultLog, Node, brief, dotted
from boardkit.loading.rule_texts import CONDITION, is_path
from boardkit.loading.scalars import BadValue, read_scalar
from boardkit.loading.shapes import definition
from boardkit.loading.translations.reading import Row, normalise_spaces, read_rows
from boardkit.text import BLANK, Sentence, catalogs, translate
from boardkit.text.locales import CODE, INTERFACE, nearest
from boardkit.text.phrases import FORMS, blanks_in

FOR_VARIANTS = "variant_translations"

_MAX_EXAMPLE_KEYS = 3
_UNCLOSED_PLURAL_FORMS = re.compile(r"\[[^\]]*\||\|[^\[]*\]")

# Maps each catalogue that players see to a pattern of its keys that only authors see, which are not translated.
_AUTHOR_KEYS_BY_CATALOG = {
    catalogs.ENGINE: r"setup\.(?!player_count|same_|name)|position\.|rule\.|illegal\.(outcome|no_c|chance)",
    catalogs.WORDING: r"$",
    catalogs.TERMINAL: r"packs\.|json\.|seating\.ended",
    catalogs.HOST: r"(seats|pack|lesson)\.",
    catalogs.WEB: r"(open|address|table|pack|save|message)\.|closed|foreign|forbidden\.hello",
    catalogs.PUBLISHING: r"(?!page\.|save\.|unexpected)",
    catalogs.RENDER: r"(heat|problem|where|print)\.|file\.(?!written)|other_board",
}


class Translations:
    """Merges translation sheets into a validated pack, giving `pack`. `words` holds the nodes that are texts.

    The sheets for variants are merged for the pack's own languages, and for `more_languages`.
    """

    def __init__(
        self,
        typed: Node,
        words: Container[Node],
        met: Sequence[str],
        layers: Sequence[Layer],
        report: FaultLog,
        more_languages: Sequence[str] = (),
    ) -> None:
        self._typed_pack, self._text_nodes, self._layers, self._report = typed, words, layers, report
        self._row_faults: list[Fault] = []
        self.sheets = [
            (lang, self._read_sheet(layer, "translations", lang), layer)
            for layer in layers
            for lang in self._sheet_languages(layer, "translations")
        ]
        added = list(dict.fromkeys(lang for lang, _, _ in self.sheets))
        declared = [str(code.value) for code in typed.child("languages").items()] or list(met) or ["en"]
        self.languages = list(dict.fromkeys([*declared, *added]))
        inherited = [str(code.value) for layer in layers for code in layer.node.child("languages").items()]
        #: A text written as a plain string is taken to be in these languages.
        self._default_languages = [code for code in declared if code not in added] or [*inherited, *met, "en"][:1]
        #: The languages that the pack's own files are written in.
        self.sources = list(dict.fromkeys([*self._default_languages, *(code for code in met if code not in added)]))
        #: The translations that the sheets add, by key and then by language.
        self.added: dict[str, dict[str, str]] = {}
        for layer in layers:
            self._add_sheets_for_variants(layer, [*self.languages, *more_languages])
        for lang, rows, layer in self.sheets:
            self._add_rows(lang, rows, layer)
        self.pack = self._translated_pack() if self.sheets or self.added else typed

    @cached_property
    def texts(self) -> dict[str, Node]:
        found = texts_in(self._typed_pack, self._text_nodes)
        return {key: text for key, text in found if has_words(text) and not is_interface(key)}

    @cached_property
    def originals(self) -> dict[str, Mapping[str, str]]:
        """The wordings of every text that players see: the pack's, and then the interface's."""
        own = {key: text.plain() for key, text in self.texts.items()}
        languages = self._default_languages
        found = {key: dict.fromkeys(languages, text) if isinstance(text, str) else text for key, text in own.items()}
        return found | {INTERFACE + key: sentence for key, sentence in interface_sentences().items()}

    def written(self, key: str, lang: str) -> str:
        """A text's translation, wherever it is kept; "" if it has none."""
        text = self.originals[key]
        if isinstance(text, Sentence):
            kept = self._typed_pack.child("messages").child(key).child(lang).value
            known = text.translations(lang, lang)
            return self.added.get(key, {}).get(lang) or kept or known.get(nearest(lang, known) or "", "")
        return self.added.get(key, {}).get(lang) or text.get(lang, "")

    def placed(self, rows: Sequence[Row], lang: str) -> dict[Row, str]:
        """Maps each row to the key of the text that it translates. A renamed key is found by its original text."""
        sources = [code for code in self.sources if code != lang]

        def fits(row: Row, key: str) -> bool:
            text = self.originals.get(key)
            return text is not None and (isinstance(text, Sentence) or row.outdated(text, sources) is None)

        filled = [row for row in rows if row.translation.text]
        placed = {row: row.key.text for row in filled if fits(row, row.key.text)}
        taken, free = set(placed.values()), dict[str, list[str]]()
        for key in self.texts:
            for wording in {*map(normalise_spaces, self.originals[key].values())} if key not in taken else ():
                free.setdefault(wording, []).append(key)
        for row in filled:
            original = next((row.others[code].text for code in sources if code in row.others), None)
            candidates = free.get(normalise_spaces(original), []) if original and row not in placed else []
            if moved := next((key for key in candidates if key not in taken and fits(row, key)), None):
                placed[row] = moved
                taken.add(moved)
        return placed

    def faults(self) -> Iterator[Fault]:
        """Yields the faults of stale or missing translations. These do not stop loading: the original is shown."""
        yield from self._row_faults
        yield from self._faults_in_sheets_for_variants()
        sheet_languages = {lang for lang, _, _ in self.sheets}
        missing: dict[str, list[str]] = {}
        for key, text in self.texts.items():
            has = [code for code, wording in text.entries().items() if wording.value.strip()]
            for lang in self.languages:
                is_due = (has or lang in sheet_languages) and not key.startswith("suggested_house_rules.")
                if is_due and not nearest(lang, [*has, *self.added.get(key, ())]):
                    missing.setdefault(lang, []).append(key)
        if missing:
            keys = list(dict.fromkeys(key for keys in missing.values() for key in keys))
            places, top = (self.texts[key].head for key in keys), self._layers[-1]
            own = next((at for at in places if at.source and at.source.folder is top.folder), None)
            named = [top.node.value[key].head for key in ("translations", "languages") if key in top.node.value]
            whole = [lang for lang in self.languages if lang not in missing]
            message = MESSAGES(
                "missing_translation",
                missing=[MESSAGES("missing_in", count=len(keys), lang=lang) for lang, keys in missing.items()],
                examples=first_few([f"`{key}`" for key in keys], _MAX_EXAMPLE_KEYS),
                lang=next(iter(missing)),
                hint=MESSAGES("languages_hint", languages=whole) if whole and own and not self.sheets else "",
            )
            yield (own or [*named, top.node.at][0]).fault(message, ("languages",), warning=True)

    def _sheet_languages(self, layer: Layer, field: str) -> list[str]:
        """The languages for which a layer names a sheet under `field`. Reports those that are badly written."""
        named, found = layer.node.child(field), []
        if not isinstance(named.value, dict | None):
            self._report.add(named.at, "translations_form", (field,), field=field)
        for lang, file in named.entries().items():
            if not CODE.fullmatch(lang) or not isinstance(file.value, str):
                self._report.add(file.head, "translations_form", (field, lang), field=field)
            elif layer.folder is None:
                self._report.add(file.at, "no_folder", (field, lang), file=brief(file.value))
            else:
                found.append(lang)
        return found

    def _read_sheet(self, layer: Layer, field: str, lang: str) -> list[Row]:
        file = layer.node.child(field).child(lang)
        name, tab = split_tab(file.value)
        limit = limits.WORKBOOK_FILE_BYTES if tab else limits.FILE_BYTES
        if layer.folder is None or (content := layer.folder.read(name, file.at, self._report, limit)) is None:
            return []
        self._report.budget.spend(file.at, 50 + len(content) // (10_000 if tab else 100))
        return read_rows(content, layer.folder.source(name), lang, self._report, tab) or []

    def _add_sheets_for_variants(self, layer: Layer, languages: Sequence[str]) -> None:
        offered = self._sheet_languages(layer, FOR_VARIANTS)
        later_folders = [one.folder for one in self._layers[self._layers.index(layer) + 1 :]]
        for lang in dict.fromkeys(languages):
            code = nearest(lang, offered)
            for row in self._read_sheet(layer, FOR_VARIANTS, code) if code else ():
                text = self.texts.get(row.key.text)
                if text is None or not row.translation.text or nearest(lang, text.entries()):
                    continue
                # A variant's plain string is in its own language, even if it is spelt like the base's.
                is_own = not text.entries() and (text.at.source and text.at.source.folder) in later_folders
                if not is_own and self._is_current(row):
                    with suppress(BadValue):  # Checking the base reports this.
                        wording = _checked_translation(row, self.originals[row.key.text])
                        self.added.setdefault(row.key.text, {})[lang] = wording

    def _is_current(self, row: Row) -> bool:
        text = self.originals.get(row.key.text)
        return text is not None and row.outdated(text, [*filter(CODE.fullmatch, row.others)]) is None

    def _faults_in_sheets_for_variants(self) -> Iterator[Fault]:
        top = self._layers[-1]
        for lang in self._sheet_languages(top, FOR_VARIANTS):
            for row in (row for row in self._read_sheet(top, FOR_VARIANTS, lang) if row.translation.text):
                if not self._is_current(row):
                    yield self._stale_row_fault(row, lang)
                    continue
                try:
                    _checked_translation(row, self.originals[row.key.text])
                except BadValue as error:
                    yield row.translation.at.fault(error.message)

    def _add_rows(self, lang: str, rows: Sequence[Row], layer: Layer) -> None:
        placed, seen = self.placed(rows, lang), dict[str, Row]()
        is_top = layer is self._layers[-1]
        for row in (row for row in rows if row.translation.text):
            key, cell = placed.get(row), row.translation
            if key is None:
                # Stale rows in a base's sheet are not reported, because a variant may change the base's texts.
                self._row_faults += [self._stale_row_fault(row, lang)] if is_top else []
            elif (first := seen.setdefault(key, row)) is not row:
                message = MESSAGES("translated_twice", key=key, row=first.key.at.line)
                self._row_faults.append(row.key.at.fault(message, warning=True))
            elif is_top or key not in self.texts or lang not in self.texts[key].entries():
                try:
                    wording = _checked_translation(row, self.originals[key])
                except BadValue as error:
                    self._row_faults.append(cell.at.fault(error.message))
                else:
                    if wording != self.written(key, lang) or key in self.texts:
                        self.added.setdefault(key, {})[lang] = wording

    def _stale_row_fault(self, row: Row, lang: str) -> Fault:
        text = self.originals.get(row.key.text)
        changed = text and row.outdated(text, [code for code in self.sources if code != lang])
        if text and changed:
            now = next(translate(text, header) for header, cell in row.others.items() if cell is changed)
            return changed.at.fault(MESSAGES("original_changed", now=brief(now)), warning=True)
        hint = self._report.suggest(row.key.text, self.originals)
        return row.key.at.fault(MESSAGES("no_such_text", key=brief(row.key.text), hint=hint), warning=True)

    def _translated_pack(self) -> Node:
        def holding(place: Node, wordings: Mapping[str, str]) -> Node:
            return place.holding({code: place.holding(wording) for code, wording in wordings.items()})

        own = {key: text for key, text in self.texts.items() if key in self.added}
        texts = {key: holding(text, {**self.originals[key], **self.added[key]}) for key, text in own.items()}
        pack = with_texts(self._typed_pack, texts)
        # Translations of the interface are stored under `messages`, so that saves and exports include them.
        messages, languages = pack.child("messages"), pack.child("languages")
        words = {
            key: holding(messages, {**(messages.child(key).plain() or {}), **wordings})
            for key, wordings in self.added.items()
            if key not in own
        }
        fields = {"languages": languages.holding([languages.holding(code) for code in self.languages])}
        fields |= {"messages": messages.holding(messages.entries() | words)} if words else {}
        return pack.holding(pack.value | fields)


def _checked_translation(row: Row, original: Mapping[str, str]) -> str:
    """Returns a row's translation. Raises BadValue if it is unreadable or its `{blanks}` differ from the original's."""
    cell = row.translation
    if cell.problem:
        raise BadValue(cell.problem, value=cell.text)
    wording = str(read_scalar(Node(cell.text), definition("text")))
    blanks, own = blanks_in(wording), [blanks_in(text) for text in original.values() if text.strip()]
    if unknown := blanks.difference(*own):
        known = [f"{{{name}}}" for name in sorted(set().union(*own))]
        raise BadValue("unknown_blank", blanks=[f"{{{brief(name)}}}" for name in sorted(unknown)], known=known or "–")
    # A row that was translated before its original had a condition or a path cannot be expected to have it.
    if lost := set.intersection(*own) - blanks - _blanks_added_since(row, own):
        raise BadValue("lost_blank", blanks=[f"{{{name}}}" for name in sorted(lost)])
    if blanks and _UNCLOSED_PLURAL_FORMS.search(FORMS.sub("", wording)):
        raise BadValue("unclosed_forms")
    return wording


def _blanks_added_since(row: Row, own: Sequence[set[str]]) -> set[str]:
    known = {blank for cell in row.others.values() for blank in blanks_in(cell.text)}
    return {blank for blank in set().union(*own) - known if is_path(blank) or CONDITION.match(f"{{{blank}}}")}


def interface_sentences() -> dict[str, Sentence]:
    """The interface's own words, by key."""
    return {
        text.key: text
        for catalog, for_authors in _AUTHOR_KEYS_BY_CATALOG.items()
        for key, text in catalog.texts.items()
        if isinstance(text, Sentence) and not re.match(for_authors, key)
    }


def is_interface(key: str) -> bool:
    return key.startswith(f"messages.{INTERFACE}")


def has_words(text: Node) -> bool:
    """Whether a text has letters outside its `{blanks}`. A text without any needs no translation."""
    wordings = [child.value for child in text.entries().values()] or [text.value]
    return any(letter.isalpha() for wording in wordings for letter in BLANK.sub("", wording))


def texts_in(node: Node, words: Container[Node], path: DataPath = ()) -> Iterator[tuple[str, Node]]:
    if node in words:
        yield dotted(path), node
        return
    children: list[tuple[str | int, Node]] = [*node.entries().items(), *enumerate(node.items())]
    for step, child in children:
        yield from texts_in(child, words, (*path, step))


def with_texts(node: Node, texts: dict[str, Node], path: DataPath = ()) -> Node:
    """A copy in which these texts replace those of the same keys."""
    if (text := texts.get(dotted(path))) is not None:
        return text
    if isinstance(node.value, dict):
        return replace(node, value={key: with_texts(one, texts, (*path, key)) for key, one in node.value.items()})
    if isinstance(node.value, list):
        return replace(node, value=[with_texts(one, texts, (*path, at)) for at, one in enumerate(node.value)])
    return node
