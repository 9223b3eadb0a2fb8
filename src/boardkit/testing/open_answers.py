"""While a challenge is open, a game must look the same as one whose cards have other answers."""

from __future__ import annotations

import copy
from dataclasses import dataclass, fields, replace
from typing import Any

from boardkit.game.game import Game
from boardkit.game.pack import Pack
from boardkit.game.referee import event_count, with_pack
from boardkit.quiz.question import Question
from boardkit.testing.answers import ATTEMPTS, PAUSES
from boardkit.testing.driver import Turn
from boardkit.testing.findings import Broken, difference
from boardkit.testing.secrecy import seen, viewer_name, viewers

_OTHER = "987654321"


@dataclass(frozen=True)
class _Altered(Question):
    """A question with another answer, which shows the same letters and the same items to order."""

    original: Question = Question("text")  # noqa: RUF009 (it is frozen)

    def letters(self, lang: str) -> str:
        return self.original.letters(lang)


def _altered(question: Question) -> Question:
    values = {field.name: getattr(question, field.name) for field in fields(question)}
    if question.kind == "choice":
        values |= {"answer": question.wrong[0], "wrong": (question.answer, *question.wrong[1:])}
    elif question.kind in ("order", "pairs"):
        values["items"] = question.items[::-1]
    else:
        values |= {"answer": question.answer and _OTHER, "secret": question.secret and _OTHER, "accept": ()}
        values["items"] = (_OTHER,) * len(question.items)
    altered = _Altered(**values, original=question)
    if question.kind in ("order", "pairs"):
        vars(altered)["choices"] = question.choices
    if question.pairs:
        lefts, rights = zip(*question.pairs, strict=True)
        vars(altered)["pairs"] = tuple(zip(lefts, (*rights[1:], rights[0]), strict=True))
    return altered


def with_other_answers(pack: Pack) -> Pack | None:
    """The pack compiled again, with every answer changed; None if it has no challenge."""
    if not any(card.challenge for card in pack.rules.cards.values()):
        return None
    other = copy.copy(pack)
    cards: Any = other.rules.cards
    for ref, card in cards.items():
        if card.challenge is not None:
            question, junior = _altered(card.challenge.question), _altered(card.challenge.junior)
            cards[ref] = replace(card, challenge=replace(card.challenge, question=question, junior=junior))
    return other


def check_open_answer(game: Game, turn: Turn, other_answers: Pack) -> None:
    since, played = event_count(game), turn.apply(game.copy())
    if not any(decision.kind in (*PAUSES, *ATTEMPTS) for decision in played.pending):
        return
    if any(event["type"] in ("solution", "challenge") for event in played.events(None, since)):
        # One challenge has been marked and the next has opened, so only the position can be compared.
        since, twin = event_count(played), with_pack(played, other_answers)
    else:
        twin = turn.apply(with_pack(game, other_answers))
    for seat in viewers(game):
        one, other = (_without_privileges(seen(each, seat, since)) for each in (played, twin))
        if one != other:
            raise Broken("secrets.answer", viewer=viewer_name(game, seat), where=difference(one, other))


def _without_privileges(sight: dict[str, Any]) -> dict[str, Any]:
    """A performer is told what to mime, and a reader who does not play is told the answer."""
    view = sight["view"]
    decision, entrants = view["decision"], (view["scene"] or {}).get("entrants", ())
    if decision and decision["private"]:
        reads = decision["kind"] == "read" and view["seat"] not in entrants
        if reads or decision["kind"] == "perform":
            view["decision"] = None
    return sight
