"""Finds goal cards that cannot be met, and cards that give their answer away, or show raw TeX or a raw word."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from boardkit.errors import DataPath, Fault
from boardkit.loading.checks.looks import printed_texts
from boardkit.loading.nodes import MESSAGES, PackRecord, brief
from boardkit.loading.tex import raw_tex_in
from boardkit.quiz.question import FALSE, JUDGED, TRUE, Challenge, Question, other_wordings
from boardkit.quiz.words import words_of
from boardkit.text import Text, did_you_mean, translate

_MIN_GIVEAWAY_LENGTH = 3
_MAX_ANSWER_LENGTH = 200


def _all_cards(data: PackRecord) -> Iterator[tuple[DataPath, PackRecord, PackRecord]]:
    """Yields `(path, deck, card)` for every card of the pack."""
    for name, deck in data.get("decks", {}).items():
        for index, card in enumerate(deck["cards"]):
            yield ("decks", name, "cards", index), deck, card


def impossible_goals(data: PackRecord) -> Iterator[Fault]:
    field = data.get("goal", {}).get("collect")
    owners = {card["id"]: path[1] for path, _, card in _all_cards(data)}
    for path, deck, card in _all_cards(data):
        if deck.get("fields", {}).get(field) != "cards" or not isinstance(card.get(field, []), list):
            continue
        listed = Counter(name if "/" in name else f"{owners.get(name)}/{name}" for name in card.get(field, ()))
        need = card.get("need")
        if not listed:
            yield Fault(MESSAGES("goal_empty", card=card["id"], field=field), path)
        elif isinstance(need, int | float) and need > len(listed):
            yield Fault(MESSAGES("goal_out_of_reach", card=card["id"], need=need, count=len(listed)), (*path, "need"))
        elif repeated := [name.partition("/")[2] for name, count in listed.items() if count > 1]:
            yield Fault(MESSAGES("repeated_item", value=repeated[0]), (*path, field), warning=True)


def unnamed_words(data: PackRecord) -> Iterator[Fault]:
    """Warns of a word that has no name in `messages`, although other words of its field have. It would print raw."""
    named: dict[str, list[str]] = {}
    for key in data.get("messages", ()):
        match key.split(".", 2):
            case ["field", field, word]:
                named.setdefault(field, []).append(word)
    for path, deck, card in _all_cards(data):
        for field, known in named.items():
            word = card.get(field)
            if deck.get("fields", {}).get(field) == "word" and word and word not in known:
                values = {"word": brief(word), "field": field, "known": known, "hint": did_you_mean(word, known)}
                yield Fault(MESSAGES("unnamed_word", **values), (*path, field), warning=True)


def answers_given_away(data: PackRecord) -> Iterator[Fault]:
    languages = data["languages"]
    for path, deck, card in _all_cards(data):
        # A private text is a clue from which the other players guess the card, so it must not contain its name.
        if "text" in deck.get("private", ()) and "text" in card and "name" in card:
            yield from _giveaways_in(card["text"], (*path, "text"), [card["name"]], (), languages, sure=True)
        if "challenge" in card:
            yield from _challenge_giveaways(card, path, languages)


def unread_tex(data: PackRecord) -> Iterator[Fault]:
    for path, text in printed_texts({"decks": data.get("decks", {})}):
        if path[2:3] == ("cards",) and not text.startswith("data:") and (tex := raw_tex_in(text)):
            card = data["decks"][path[1]]["cards"][path[3]]
            if not card.get("challenge", {}).get("literal"):
                yield Fault(MESSAGES("unread_tex", value=brief(tex)), path, warning=True)


def _challenge_giveaways(card: PackRecord, path: DataPath, languages: Sequence[str]) -> Iterator[Fault]:
    written = card["challenge"]
    challenge = Challenge.from_data(written)
    adult, junior = challenge.question, challenge.junior
    shown = [(adult, adult.prompt, ("challenge", "prompt")), (adult, card.get("name"), ("name",))]
    if "junior" in written:
        if (junior.prompt, _right_answers(junior)) != (adult.prompt, _right_answers(adult)):
            owner = ("challenge", "junior") if "prompt" in written["junior"] else ("challenge",)
            shown.append((junior, junior.prompt, (*owner, "prompt")))
        shown.append((junior, junior.line, ("challenge", "junior", "line")))
    for question, text, field in shown:
        if text:
            # This only warns, since a question may hold its answer on purpose, as a word bank or a cognate does.
            decoys = question.wrong if question.kind in ("choice", "list", "several") else ()
            answers, split = _right_answers(question), question.wordings_in
            yield from _giveaways_in(text, (*path, *field), answers, decoys, languages, sure=False, split=split)


def _right_answers(question: Question) -> Sequence[Text]:
    if question.kind in JUDGED:
        return [question.secret] if question.secret else []
    if question.answer in (TRUE, FALSE):
        return []
    if question.kind in ("list", "several"):
        return question.items
    return [question.answer, *question.accept] if question.answer and question.kind != "order" else []


def _giveaways_in(
    text: Text,
    path: DataPath,
    answers: Sequence[Text],
    decoys: Sequence[Text],
    languages: Sequence[str],
    sure: bool,
    split: Callable[[str], list[str]] = other_wordings,
) -> Iterator[Fault]:
    for language in languages if answers else ():
        said = _text_for_whole_word_search(translate(text, language))
        if any(_text_for_whole_word_search(translate(decoy, language)) in said for decoy in decoys):
            continue  # A text that also names a wrong answer gives nothing away.
        wordings = (wording for answer in answers for wording in split(translate(answer, language)))
        for wording in wordings:
            if (
                len(wording) <= _MAX_ANSWER_LENGTH
                and (words := _text_for_whole_word_search(wording)).strip()
                and words in said
            ):
                doubtful = not sure or len(words.strip()) < _MIN_GIVEAWAY_LENGTH
                place = path if isinstance(text, str) or language not in text else (*path, language)
                yield Fault(MESSAGES("gives_answer", answer=brief(wording)), place, warning=doubtful)
                return


def _text_for_whole_word_search(text: str) -> str:
    return f" {' '.join(words_of(text))} "
