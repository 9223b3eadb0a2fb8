"""Finds inherited texts that name something which the variant has removed or renamed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, islice

from boardkit.errors import DataPath, Fault
from boardkit.loading.nodes import MESSAGES, brief, dotted
from boardkit.loading.proofreading.editions import Edition, Passage, sentences, warning
from boardkit.text import BLANK, Text, fold, translate, wordings

_MAX_REPORTED = 30
_MIN_LOSSES_FOR_NEW_EDITION = 4
_MIN_NAME_LENGTH, _MIN_STEM_LENGTH, _MAX_ENDING_LENGTH, _MAX_WORDS_IN_NAME = 3, 5, 4, 12
_SHARED_LETTERS_FOR_SAME_STEM = 4
_DESCRIPTION_AND_CREDITS_KEYS = (("description",), ("credits",))
_WORD = re.compile(r"[^\W_]+")
_Words = tuple[str, ...]


def faults_in(edition: Edition, base: Edition) -> Iterator[Fault]:
    comparison = _VariantAndBaseComparison(edition, base)
    if not comparison.lost:
        return
    skipped: list[DataPath] = [("credits",)]
    if ("name",) in comparison.lost.values() and len(set(comparison.lost.values())) > _MIN_LOSSES_FOR_NEW_EDITION:
        for key in _DESCRIPTION_AND_CREDITS_KEYS:
            old, new = base.passages.get(key), edition.passages.get(key)
            if old and new and edition.printed(new.template) <= set(wordings(old.template)):
                skipped.append(key)
                yield Fault(MESSAGES("base_shows_through", field=key[0], base=base.pack.id), ("name",), warning=True)
    told = (
        key
        for key in edition.passages
        if key not in skipped and key in base.passages and _describes_game_material(edition, key)
    )
    yield from islice(filter(None, map(comparison.fault_in, told)), _MAX_REPORTED)


def _describes_game_material(edition: Edition, key: DataPath) -> bool:
    """Questions, clues and place names are about the world, and stay true whatever leaves the board."""
    match key:
        case ("decks", str(deck), "cards", str(name), *_):
            card = edition.rules.cards[f"{deck}/{name}"]
            return card.challenge is None and "text" not in edition.rules.decks[deck].private and key[-1] != "info"
        case ("board", "squares", _, "name") | ("regions" | "decks", _, "name" | "symbol"):
            return False
    return edition.is_shown(key)


def _words(wording: str) -> _Words:
    return tuple(_WORD.findall(BLANK.sub(" ", wording)))


def _names_in(edition: Edition) -> Iterator[tuple[DataPath, Text]]:
    for key, passage in edition.passages.items():
        is_name = key[-1] in ("name", "card_name") or key[2:3] in (("labels",), ("choices",))
        if is_name and key[0] != "messages" and edition.is_shown(key):
            yield key, passage.text


def _is_within(part: _Words, whole: _Words) -> bool:
    return f" {' '.join(part)} ".casefold() in f" {' '.join(whole)} ".casefold()


class _VariantAndBaseComparison:
    def __init__(self, edition: Edition, base: Edition) -> None:
        self._edition, self._base = edition, base
        self._names = {_words(one) for _, name in _names_in(edition) for one in edition.printed(name)}
        #: Each name that the variant no longer has, and where the base gave it.
        self.lost: dict[_Words, DataPath] = {}
        for key, name in _names_in(base):
            now = edition.passages.get(key) if edition.is_shown(key) else None
            kept = [_words(one) for one in edition.printed(now.text)] if now else []
            printed = {_words(one) for one in edition.printed(name)}
            gone = {old for old in printed - self._names if not any(_is_within(old, new) for new in kept)}
            if gone == printed:
                gone |= {_words(translate(name, "en"))} - self._names
            self.lost |= {
                old: key for old in gone if len("".join(old)) >= _MIN_NAME_LENGTH and not "".join(old).isdecimal()
            }

    def fault_in(self, key: DataPath) -> Fault | None:
        edition, passage = self._edition, self._edition.passages[key]
        printed = fold(" ".join(edition.printed(passage.text)))
        for sentence in self._inherited_sentences(passage, self._base.passages[key]):
            words = _words(sentence)
            colour = (
                (word, ())
                for word in words[1:]
                if word[0].isupper() and self._is_word_particular_to_base_region(word, key)
            )
            for said, source in chain(self._lost_names_in(words, is_a_name=key[-1] == "name"), colour):
                # The sentence may be the English one, and the translation that is printed may leave the name out.
                if fold(said.split()[0])[:_SHARED_LETTERS_FOR_SAME_STEM] not in printed:
                    continue
                spelt = re.search(said.replace(" ", r"[\W_]+"), sentence)
                values = {"place": dotted(key), "said": brief(spelt[0] if spelt else said), "sentence": brief(sentence)}
                if source in edition.passages and edition.is_shown(source):
                    new = translate(edition.passages[source].text, edition.pack.languages[0])
                    return warning("names_renamed", passage.path, new=brief(new), **values)
                return warning("names_removed", passage.path, **values)
        return None

    def _inherited_sentences(self, passage: Passage, old: Passage) -> list[str]:
        known = {form for wording in wordings(old.text) for form in sentences(wording)}
        printed = [one for wording in sorted(self._edition.printed(passage.text)) for one in sentences(wording).items()]
        inherited = [sentence for form, sentence in printed if form in known]
        if self._is_unchanged(passage, old):
            # Its English says the same, and keeps the capital of a name where other languages drop it.
            inherited += sentences(translate(old.text, "en")).values()
        return inherited

    def _is_unchanged(self, passage: Passage, old: Passage) -> bool:
        return self._edition.printed(passage.text) <= set(wordings(old.text))

    def _lost_names_in(self, words: _Words, is_a_name: bool) -> Iterator[tuple[str, DataPath]]:
        """Reads from left to right, and takes the longest name at each word. A name that remains hides those in it."""
        at = 0
        while at < len(words):
            ends = range(min(len(words), at + _MAX_WORDS_IN_NAME), at, -1)
            runs = (words[at:end] for end in ends if not (is_a_name and end - at == len(words)))
            run = next((run for run in runs if run in self.lost or run in self._names), words[at : at + 1])
            # A sentence's first word has a capital anyway, and so has a common word that is also a name.
            is_plain = len(run) == 1 and (not run[0][0].isupper() or (at == 0 and run[0].lower() in self._base_words))
            if run in self.lost and not is_plain and not self._runs_into_kept_name(words, at, at + len(run)):
                yield " ".join(run), self.lost[run]
            elif at and run not in self._names and (region := self._region_of_adjective(run[0])):
                yield run[0], region
            at += len(run)

    def _runs_into_kept_name(self, words: _Words, start: int, end: int) -> bool:
        """Whether `words[start:end]` only looks like a removed name, because it overlaps one that the pack still has.

        If "The castle" was removed and "Castle Inn" was kept, "The castle inn" speaks of the inn.
        """
        said = tuple(map(str.casefold, words))
        names = (tuple(map(str.casefold, name)) for name in self._names)
        return any(
            said[at : at + len(name)] == name for name in names for at in range(start, end) if at + len(name) > end
        )

    def _region_of_adjective(self, word: str) -> DataPath | None:
        """The lost region that a word such as `Tuscan` is made from."""
        stems = (
            word[:length] for length in range(max(_MIN_STEM_LENGTH, len(word) - _MAX_ENDING_LENGTH), len(word) + 1)
        )
        return next((self._region_stems[stem] for stem in stems if stem in self._region_stems), None)

    @cached_property
    def _region_stems(self) -> dict[str, DataPath]:
        return {name[0][:-1]: key for name, key in self.lost.items() if key[0] == "regions" and len(name) == 1}

    def _is_word_particular_to_base_region(self, word: str, key: DataPath) -> bool:
        """Whether a word is a proper name, such as a cheese's, that belongs to the part of the base which is gone."""
        if word not in self._words_lost_with_board:
            return False
        # German gives every noun a capital. A proper name is spelt alike in several languages, and never in lower case.
        text = self._base.passages[key].text
        is_shared = sum(word.casefold() in _words(one.casefold()) for one in set(wordings(text))) > 1
        return is_shared and word in _words(translate(text, "en")) and word.lower() not in self._english_words

    @cached_property
    def _words_lost_with_board(self) -> set[str]:
        """If most of the places are gone, the words of the texts that went with them which no other text has."""
        edition, base = self._edition, self._base
        places = {key for key, _ in _names_in(base) if key[0] == "board"}
        if 2 * len(places.intersection(self.lost.values())) <= len(places):
            return set()
        same = {
            key
            for key, old in base.passages.items()
            if key in edition.passages and self._is_unchanged(edition.passages[key], old)
        }
        own = (
            one.text
            for key, one in edition.passages.items()
            if key not in same or not _describes_game_material(edition, key)
        )
        gone = (one.text for key, one in base.passages.items() if key not in edition.passages)
        return _all_words(gone) - _all_words(own) - {word for name in self._names if len(name) == 1 for word in name}

    @cached_property
    def _base_words(self) -> set[str]:
        return _all_words(passage.text for passage in self._base.passages.values())

    @cached_property
    def _english_words(self) -> set[str]:
        return _all_words(translate(passage.text, "en") for passage in self._base.passages.values())


def _all_words(texts: Iterable[Text]) -> set[str]:
    return {word for text in texts for wording in wordings(text) for word in _words(wording)}
