"""Plays a person's part in a challenge, knowing the card."""

from __future__ import annotations

from string import ascii_uppercase

from boardkit.engine.runner import Answer
from boardkit.game.decisions import Decision
from boardkit.game.game import Game
from boardkit.quiz.question import Question, other_wordings
from boardkit.text import translate

PAUSES = ("ready", "read")
ATTEMPTS = ("answer", "perform")


def open_question(game: Game, seat: int) -> Question | None:
    """The version that a seat follows of the challenge in play."""
    scene = game.view()["scene"]
    if scene is None or scene.get("kind") != "challenge":
        return None
    rules, player = game.pack.rules, game.players[seat]
    challenge = rules.cards[scene["card"]["ref"]].challenge
    if challenge is None:
        return None
    return challenge.junior if player.age is not None and player.age < rules.junior_under else challenge.question


def right_answer(question: Question, decision: Decision, lang: str) -> str | Answer:
    if decision.kind == "perform":
        return "done"
    if question.kind == "choice":
        return f"choice:{question.choices.index(question.answer or '') + 1}"
    if question.kind in ("order", "pairs"):
        items = tuple(right for _, right in question.pairs) or question.items
        return Answer(" ".join(ascii_uppercase[question.choices.index(item)] for item in items))
    if question.kind == "list":
        items = question.items[: question.needed]
        return Answer(", ".join(other_wordings(translate(item, lang))[0] for item in items))
    return Answer(translate(question.answer or "", lang))
