"""Playing a card's challenge: the lesson, the question, the answers, the marks and the prize."""

from __future__ import annotations

from boardkit.engine.runner import Answer
from boardkit.engine.table import Table
from boardkit.errors import RuleError, UnreadableAnswer
from boardkit.quiz.marking import Mark, mark
from boardkit.quiz.question import JUDGED
from boardkit.rules.effect import Action, BuiltinEffect
from boardkit.rules.effects import attempts
from boardkit.rules.effects.attempts import Attempt, challenge_of, next_person, people_among, question_for
from boardkit.rules.effects.builtin import builtin
from boardkit.rules.faults import MESSAGES
from boardkit.rules.types import Tag
from boardkit.text import Text
from boardkit.text.catalogs import ENGINE as ENGINE_MESSAGES

GIVE_UP = "give_up"
_GO_ON, _PERFORM = ("continue",), ("done", GIVE_UP)
_VERDICTS, _REVIEWS = ("success", "failure"), ("keep_mark", "overrule")
_MOST_CHOICES = 9

# What a person did: the words typed or the move played, then its mark's `miss` and `sure`.
_GAVE_UP = (None, None, True)
_Entry = tuple[Attempt, int]


@builtin("challenge", reads="cards", changes="cards")
def challenge(effect: BuiltinEffect) -> Action:
    return _Challenge(effect).start


class _Challenge:
    def __init__(self, effect: BuiltinEffect) -> None:
        self._deck = effect.deck("deck")
        self._always_read = effect.arguments.get("reader", False)
        self._prize = effect.card("prize") if "prize" in effect.arguments else None
        effect.names("card", Tag.CARD, none_if="none.empty_deck")
        effect.names("winner", Tag.PLAYER, none_if="none.nobody")
        choices = (f"choice:{number}" for number in range(1, _MOST_CHOICES + 1))
        effect.offers([*_GO_ON, *_PERFORM, *_VERDICTS, *_REVIEWS, *choices])
        step = effect.step
        self._on_top, self._on_ready, self._on_read = step(self._begin), step(self._pose), step(self._open)
        self._on_answer, self._all_in, self._on_verdict = step(self._note), step(self._reveal), step(self._correct)
        self._on_skill = step(self._skill_settled)
        self._scene, self._reading = step(attempts.scene), step(attempts.reading_prompt)
        self._answering, self._judging = step(attempts.answer_prompt), step(attempts.judging_prompt)
        self._reviewing = step(attempts.review_prompt)

    def start(self, table: Table, _: None) -> None:
        table.with_top(self._deck(table), self._on_top)

    def _begin(self, table: Table, _: None, ref: str | None) -> None:
        table.state.locals.update(card=ref, winner=None)
        if ref is None:
            return
        card, drawer = table.rules.cards[ref], table.me
        if card.challenge is None:
            raise RuleError(MESSAGES("no_challenge", name=ref))
        table.show_top(card.deck, ref)
        entrants = table.state.order.lineups[drawer] if card.challenge.collective else (drawer,)
        people = people_among(table, entrants)
        # A reader is of use only if some other person has to listen.
        reader = next_person(table, drawer) if self._always_read or card.challenge.reader else None
        if not any(seat != reader for seat in people):
            reader = None
        attempt = Attempt(ref, drawer, entrants, reader, self._prize(table) if self._prize else None)
        lesson = card.fields.get("info")
        event = {"type": "attempt", "seat": drawer, "deck": card.deck, "card": card.id}
        table.emit(event | ({"prize": attempt.prize} if attempt.prize else {}) | ({"info": lesson} if lesson else {}))
        if people and lesson:
            table.show(self._scene, (attempt, "lesson"))
            table.ask(people[0], "ready", _GO_ON, self._on_ready, attempt)
        else:
            self._pose(table, attempt)

    def _pose(self, table: Table, attempt: Attempt, move: str = "") -> None:
        card, question = table.rules.cards[attempt.ref], attempts.version_shown(table, attempt, attempt.reader)
        event = {"type": "question", "seat": attempt.drawer, "deck": card.deck, "card": card.id}
        event |= {"entrants": list(attempt.entrants), "text": question.prompt}
        table.show(self._scene, (attempt, "question"))
        if attempt.reader is None:
            table.emit(event)
            self._open(table, attempt)
        else:
            table.whisper(event, ["text"], [attempt.reader])
            table.ask(attempt.reader, "read", _GO_ON, self._on_read, attempt, self._reading)

    def _open(self, table: Table, attempt: Attempt, move: str = "") -> None:
        table.push(self._all_in, attempt)
        for seat in people_among(table, attempt.entrants):
            question = question_for(table, attempt, seat)
            if question.kind in JUDGED:
                table.ask(seat, "perform", _PERFORM, self._on_answer, (attempt, seat), self._answering)
            else:
                count = len(question.choices) if question.kind == "choice" else 0
                moves = (*(f"choice:{number + 1}" for number in range(count)), GIVE_UP)
                table.ask(seat, "answer", moves, self._on_answer, (attempt, seat), self._answering, free=not count)

    def _note(self, table: Table, entry: _Entry, move: str | Answer) -> None:
        attempt, seat = entry
        question = question_for(table, attempt, seat)
        marked: Mark | None
        if isinstance(move, Answer):
            said, marked = move.text.strip(), mark(question, move.text, table.rules.lexicon)
            if marked is None:
                form = question.kind if question.kind in ("number", "order", "pairs") else "empty"
                raise UnreadableAnswer(ENGINE_MESSAGES(f"unreadable.{form}"))
        elif move.startswith("choice:"):
            said, marked = move, Mark(0 if _chosen(table, entry, move) == question.answer else None)
        else:
            said, marked = move, Mark(None, sure=False)
        table.hide(f"answer:{seat}", _GAVE_UP if move == GIVE_UP else (said, *marked), [seat], [_GAVE_UP])
        table.emit({"type": "answered", "seat": seat})

    def _reveal(self, table: Table, attempt: Attempt) -> None:
        misses = []
        solved: list[tuple[Text, int]] = []
        for seat in people_among(table, attempt.entrants):
            question, answer = question_for(table, attempt, seat), table.hidden(f"answer:{seat}")
            table.hide(f"answer:{seat}", answer, table.clockwise(0), [answer])
            said, miss, _ = answer
            if miss is not None:
                misses.append((seat, miss))
            if said is None or question.kind not in JUDGED:
                text = _chosen(table, (attempt, seat), said) if said and question.kind == "choice" else said
                table.emit({"type": "answer", "seat": seat, "text": text, "right": miss is not None})
            if question.kind not in JUDGED:
                solved.append((question.solution(), seat))
        for solution, seat in solved:
            seats = [other for text, other in solved if text == solution]
            if seat == seats[0]:
                whose = {"entrants": seats} if len(seats) < len(solved) else {}
                table.emit({"type": "solution", "text": solution, **whose})
        self._settle(table, (attempt._replace(misses=tuple(misses)), 0))

    def _settle(self, table: Table, progress: tuple[Attempt, int]) -> None:
        """Goes through the entrants, for those whose mark needs the table's word or chance's."""
        attempt, done = progress
        for index, seat in enumerate(attempt.entrants[done:], done):
            if table.players[seat].skill is not None:
                table.by_skill(seat, self._on_skill, (attempt, index))
                return
            if not table.hidden(f"answer:{seat}")[2]:
                judges = (attempt.reader, next_person(table, seat))
                judge = next((judge for judge in judges if judge not in (None, seat)), seat)
                assert judge is not None
                table.show(self._scene, (attempt._replace(judged=seat), "verdict"))
                if question_for(table, attempt, seat).kind in JUDGED:
                    table.ask(judge, "judge", _VERDICTS, self._on_verdict, (attempt, seat), self._judging)
                else:
                    table.ask(judge, "review", _REVIEWS, self._on_verdict, (attempt, seat), self._reviewing)
                return
        self._award(table, attempt)

    def _skill_settled(self, table: Table, progress: tuple[Attempt, int], passed: bool) -> None:
        attempt, index = progress
        seat = attempt.entrants[index]
        table.emit({"type": "verdict", "seat": seat, "right": passed})
        if passed:
            # Against people's numbers, a bot that passes is taken to be off by half the tolerance.
            question = challenge_of(table, attempt).question
            miss = question.tolerance / 2 if question.kind == "number" else 0
            attempt = attempt._replace(misses=(*attempt.misses, (seat, miss)))
        self._settle(table, (attempt, index + 1))

    def _correct(self, table: Table, entry: _Entry, move: str) -> None:
        attempt, seat = entry
        misses = dict(attempt.misses)
        if move != "keep_mark":
            right = move == "success" or (move == "overrule" and seat not in misses)
            misses.pop(seat, None)
            misses |= {seat: 0} if right else {}
            table.emit({"type": "verdict", "seat": seat, "right": right})
        self._settle(table, (attempt._replace(misses=tuple(misses.items())), attempt.entrants.index(seat) + 1))

    def _award(self, table: Table, attempt: Attempt) -> None:
        card, misses, state = table.rules.cards[attempt.ref], dict(attempt.misses), table.state
        winner = min((seat for seat in attempt.entrants if seat in misses), key=misses.__getitem__, default=None)
        state.locals["winner"] = winner
        state.secrets = tuple(secret for secret in state.secrets if not secret.name.startswith("answer:"))
        table.show(None)
        event = {"type": "challenge", "deck": card.deck, "card": card.id, "seat": attempt.drawer, "winner": winner}
        table.emit(event | _explanation(table, attempt))
        table.move_card(card.ref, card.deck, card.deck if winner is None or self._prize else winner)
        if winner is not None and attempt.prize is not None:
            prize = table.rules.cards[attempt.prize]
            if not table.move_card(prize.ref, prize.deck, winner):
                table.emit({"type": "sold_out", "deck": prize.deck, "card": prize.id})


def _explanation(table: Table, attempt: Attempt) -> dict[str, Text]:
    """Why one of several who passed wins, and the answer or the secret if nobody has been told it."""
    told: dict[str, Text] = {}
    if len(attempt.misses) > 1:
        best, second = sorted(miss for _, miss in attempt.misses)[:2]
        told["why"] = "first" if best == second else "closest"
    question = question_for(table, attempt, attempt.drawer)
    if question.secret is not None:
        told["solution"] = question.secret
    elif question.kind not in JUDGED and not people_among(table, attempt.entrants):
        told["solution"] = question.solution()
    return told


def _chosen(table: Table, entry: _Entry, move: str) -> Text:
    return question_for(table, *entry).choices[int(move.removeprefix("choice:")) - 1]
