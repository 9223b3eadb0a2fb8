"""Chooses PyYAML's C parser if it is available, and otherwise its Python parser, adjusted to behave the same."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import yaml
from yaml.scanner import ScannerError

_SURROGATE = re.compile("[\ud800-\udfff]")


class PythonParser(yaml.BaseLoader):
    """PyYAML's Python parser, adjusted to match libyaml: a tab counts as a space, and `?` is text inside braces."""

    _substitutions: Mapping[str, str] = {}

    def peek(self, index: int = 0) -> str:
        sign: str = self.buffer[self.pointer + index]
        return self._substitutions.get(sign, sign)

    @contextmanager
    def _disguising_characters(self, disguises: Mapping[str, str]) -> Iterator[None]:
        """Makes `peek` return substitute characters. This changes where tokens end, but not their text."""
        before, self._substitutions = self._substitutions, disguises
        yield
        self._substitutions = before

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> yaml.ScalarToken:
        start = self.get_mark()
        with self._disguising_characters({"?": "x", "\t": " "}):
            token = super().scan_plain()
        for indent in re.finditer(r"\n( *)\t", self.buffer[start.pointer : self.pointer]):
            if len(indent[1]) <= self.indent:
                self._refuse_plain_scalar(start, "found a tab character that violates indentation")
        if self.flow_level and (":?" in token.value or re.match(r":[,\[\]{}]", self.prefix(2))):
            self._refuse_plain_scalar(start, "found unexpected ':'")
        return token

    def scan_flow_scalar(self, style: str) -> yaml.ScalarToken:
        start = self.get_mark()
        try:
            token: yaml.ScalarToken = super().scan_flow_scalar(style)
            if not _SURROGATE.search(token.value):
                return token
        except (ValueError, OverflowError):
            pass
        raise ScannerError("while parsing a quoted scalar", start, "found invalid Unicode character escape code", start)

    def scan_block_scalar_indicators(self, start_mark: yaml.Mark) -> tuple[bool | None, int | None]:
        with self._disguising_characters({"\t": " ", "#": " "}):
            return super().scan_block_scalar_indicators(start_mark)

    def scan_block_scalar_ignored_line(self, start_mark: yaml.Mark) -> None:
        with self._disguising_characters({"\t": " "}):
            super().scan_block_scalar_ignored_line(start_mark)

    def scan_block_scalar_indentation(self) -> tuple[list[str], int, yaml.Mark]:
        found = super().scan_block_scalar_indentation()
        self._refuse_a_tab()
        return found

    def scan_block_scalar_breaks(self, indent: int) -> tuple[list[str], yaml.Mark]:
        found = super().scan_block_scalar_breaks(indent)
        if self.column < indent:
            self._refuse_a_tab()
        return found

    def scan_tag(self) -> yaml.TagToken:
        with self._disguising_characters({"\t": " "}):
            return super().scan_tag()

    def _refuse_a_tab(self) -> None:
        if self.peek() == "\t":
            raise ScannerError("while scanning a block scalar", None, "found a tab character", self.get_mark())

    def _refuse_plain_scalar(self, start: yaml.Mark, problem: str) -> None:
        raise ScannerError("while scanning a plain scalar", start, problem, self.get_mark())


PARSER = getattr(yaml, "CBaseLoader", PythonParser)
