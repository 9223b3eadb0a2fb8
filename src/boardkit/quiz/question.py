"""A card's challenge, and the order in which its choices are shown."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import count
from string import ascii_uppercase
from typing import Any, TypeVar

from boardkit.components.randomness import key_of
from boardkit.quiz.numbers import readings
from boardkit.text import Text, fold, translate, wordings

TYPED = frozenset({"text", "memory", "anagram"})
JUDGED = frozenset({"mime", "drawing", "perform"})
MOST_TO_ORDER = 9
MOST_TO_TICK = len(ascii_uppercase)

TRUE: Text = {"en": "True", "fr": "Vrai", "de": "Wahr", "es": "Verdadero", "it": "Vero", "pt": "Verdadeiro"}
FALSE: Text = {"en": "False", "fr": "Faux", "de": "Falsch", "es": "Falso", "it": "Falso", "pt": "Falso"}

_TRUTH_BY_WORD = dict.fromkeys((*map(fold, wordings(TRUE)), "t", "v", "yes", "oui", "ja", "si", "sim"), True)
_TRUTH_BY_WORD |= dict.fromkeys((*map(fold, wordings(FALSE)), "f", "no", "non", "nein", "nao"), False)
_PAIR_SEPARATORS = ("→", "->", " = ")
_ItemT = TypeVar("_ItemT")


def other_wordings(text: str) -> list[str]:
    """Splits a text into the alternatives that ` / ` separates. A slash between two digits is a fraction instead."""
    return re.split(r"(?<!\d) / | / (?!\d)", text)


def truth_of(answer: Text) -> bool | None:
    """What an answer such as "Vrai" or "no" says, in all its languages; None if it is neither true nor false."""
    said = {_TRUTH_BY_WORD.get(fold(wording)) for wording in wordings(answer)}
    return said.pop() if len(said) == 1 else None


@dataclass(frozen=True)
class Question:
    """One version of a challenge. The pack's schema describes the fields."""

    kind: str
    prompt: Text = ""
    answer: Text | None = None
    accept: tuple[Text, ...] = ()
    wrong: tuple[Text, ...] = ()
    tolerance: float = 0
    items: tuple[Text, ...] = ()
    need: int = 0
    secret: Text | None = None
    timed: bool = False
    line: Text | None = None
    exact: bool = False
    shuffle: bool = True
    positions: tuple[int, ...] = ()
    match_case: bool = False
    literal: bool = False
    wildcards: bool = False

    def wordings_in(self, text: str) -> list[str]:
        """The alternatives that one of this question's answers stands for."""
        return [text] if self.literal or self.kind == "several" else other_wordings(text)

    @property
    def right_options(self) -> tuple[Text, ...]:
        """The options that must be picked in a `choice` or a `several`. Other kinds have none."""
        if self.kind == "several":
            return self.items
        return (self.answer,) if self.kind == "choice" and self.answer is not None else ()

    @cached_property
    def pairs(self) -> tuple[tuple[Text, Text], ...]:
        """For a question of the kind `pairs`, the left and right sides of each item."""
        return tuple((_pair_side(item, 0), _pair_side(item, 2)) for item in self.items) if self.kind == "pairs" else ()

    @cached_property
    def choices(self) -> tuple[Text, ...]:
        """The options to pick from, the items of an `order` or the right sides of a `pairs`, as they are shown."""
        if self.kind == "pairs":
            rights = [right for _, right in self.pairs]
            return _scrambled((one for at, one in enumerate(rights) if one not in rights[:at]), _key_text(self.prompt))
        if (self.answer, *self.wrong) in ((TRUE, FALSE), (FALSE, TRUE)):
            return TRUE, FALSE
        if self.kind == "order":
            return _scrambled(self.items, _key_text(self.prompt))
        if not self.right_options:
            return ()
        if not self.shuffle:
            shown = list(self.wrong)
            for position, index in sorted(
                zip(self.positions or count(1), range(len(self.right_options)), strict=False)
            ):
                shown.insert(position - 1, self.right_options[index])
            return tuple(shown)
        # Sort by a hash of each choice's text, so that the order does not reveal which is right.
        prompt = _key_text(self.prompt)
        return tuple(sorted((*self.right_options, *self.wrong), key=lambda choice: key_of(prompt, _key_text(choice))))

    @property
    def needed(self) -> int:
        """For a question of the kind `list`, how many items the player must name."""
        return self.need or len(self.items)

    @property
    def number(self) -> float:
        """For a question of the kind `number`, the value of its answer."""
        return readings(_key_text(self.answer or ""))[0]

    def letters(self, lang: str) -> str:
        """The scrambled letters of an `anagram`."""
        letters = tuple(letter for letter in translate(self.answer or "", lang).upper() if letter.isalnum())
        return " ".join(_scrambled(letters, _key_text(self.prompt)))

    def solution(self) -> Text:
        """The right answer, as it is told afterwards."""
        if not self.items:
            return self.answer or ""
        joint = " → " if self.kind == "order" else ", "

        def listed(lang: str) -> str:
            if self.pairs:
                return joint.join(f"{translate(left, lang)} → {translate(right, lang)}" for left, right in self.pairs)
            if self.kind == "several":
                lettered = zip(ascii_uppercase, self.choices, strict=False)
                return " · ".join(f"{letter}. {translate(one, lang)}" for letter, one in lettered if one in self.items)
            return joint.join(self.wordings_in(translate(item, lang))[0] for item in self.items)

        languages = dict.fromkeys(lang for item in self.items if not isinstance(item, str) for lang in item)
        return {lang: listed(lang) for lang in languages} or listed("")

    def names(self) -> Iterator[str]:
        """Yields every right or wrong answer of the question, in every language."""
        for text in (self.answer or "", *self.wrong, *self.items):
            for wording in wordings(text):
                yield from self.wordings_in(wording)


@dataclass(frozen=True)
class Challenge:
    """A question, its version for young players, and who takes part."""

    question: Question
    junior: Question
    collective: bool = False
    reader: bool = False
    sound: str | None = None
    """The sound that goes with the question, as a data URI."""

    @classmethod
    def from_data(cls, data: Mapping[str, Any], *, exact: bool = False) -> Challenge:
        """Builds a challenge from a card's data. `exact` is the deck's setting, which the card can override."""
        data = {"exact": exact, **data}
        junior = data.get("junior", {})
        same_kind = junior.get("kind", data["kind"]) == data["kind"]
        inherited = {key: data[key] for key in data if same_kind or key in ("timed", "prompt", "exact")}
        if "answer" in junior:
            inherited.pop("accept", None)
        if not {"items", "wrong"}.isdisjoint(junior):
            inherited.pop("positions", None)
        versions = _build_question(data), _build_question(inherited | junior)
        return cls(*versions, data.get("collective", False), data.get("reader", False), data.get("sound"))


def _build_question(data: Mapping[str, Any]) -> Question:
    given = {field.name: data[field.name] for field in fields(Question) if field.name in data}
    frozen: dict[str, Any] = {name: tuple(value) if isinstance(value, list) else value for name, value in given.items()}
    if data["kind"] == "true_false" and (truth := truth_of(data.get("answer", ""))) is not None:
        frozen |= {"kind": "choice", "answer": TRUE if truth else FALSE, "wrong": (FALSE if truth else TRUE,)}
    return Question(**frozen)


def _pair_side(item: Text, side: int) -> Text:
    if not isinstance(item, str):
        return {lang: str(_pair_side(wording, side)) for lang, wording in item.items()}
    joint = next((joint for joint in _PAIR_SEPARATORS if joint in item), _PAIR_SEPARATORS[0])
    return item.partition(joint)[side].strip()


def _key_text(text: Text) -> str:
    # Take the alphabetically first language, so that the order of languages in the file does not matter.
    return text if isinstance(text, str) else text[min(text)]


def _scrambled(items: Iterable[_ItemT], salt: str) -> tuple[_ItemT, ...]:
    right = tuple(items)
    shown = tuple(right[index] for index in sorted(range(len(right)), key=lambda index: key_of(salt, index)))
    return shown[1:] + shown[:1] if shown == right else shown
