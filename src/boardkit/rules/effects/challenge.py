"""Playing a card's challenge: the lesson, the question, the answers, the marks and the prize."""

from __future__ import annotations

from boardkit.engine.model import CardRef, Seat
from boardkit.engine.runner import Answer
from boardkit.engine.table import Table
from boardkit.errors import RuleError, UnreadableAnswer
from boardkit.quiz.marking import Mark, mark
from boardkit.quiz.question import JUDGED
from boardkit.rules.effect import Action, Effect, gives
from boardkit.rules.effects import attempts
from boardkit.rules.effects.attempts import Attempt, challenge_of, next_person, people_among, question_for
from boardkit.rules.effects.builtin import builtin
from boardkit.rules.faults import MESSAGES
from boardkit.rules.types import Tag
from boardkit.text import Text
from boardkit.text.catalogs import ENGINE as ENGINE_MESSAGES

GIVE_UP = "give_up"
_CONTINUE_MOVES, _PERFORM_MOVES = ("continue",), ("done", GIVE_UP)
_VERDICT_MOVES, _REVIEW_MOVES = ("success", "failure"), ("keep_mark", "overrule")
_MAX_CHOICES = 9

# An answer is stored as the text typed or the move played, followed by its `Mark`. This one means giving up.
_ANSWER_OF_GIVING_UP = (None, None, True)
_Entrant = tuple[Attempt, Seat]


@builtin("challenge", reads="cards", changes="cards")
def challenge(effect: Effect) -> Action:
    return _Challenge(effect).start


class _Challenge:
    def __init__(self, effect: Effect) -> None:
        self._deck = effect.deck("deck")
        self._always_has_reader = effect.arguments.get("reader", False)
        self._prize = effect.card("prize") if "prize" in effect.arguments else None
        gives(effect, "card", Tag.CARD, none_if="none.empty_deck")
        gives(effect, "winner", Tag.PLAYER, none_if="none.nobody")
        choices = (f"choice:{number}" for number in range(1, _MAX_CHOICES + 1))
        effect.offers([*_CONTINUE_MOVES, *_PERFORM_MOVES, *_VERDICT_MOVES, *_REVIEW_MOVES, *choices])
        self._card_drawn_step = effect.step(self._begin_with_card)
        self._lesson_read_step = effect.step(self._put_question)
        self._question_read_step = effect.step(self._ask_for_answers)
        self._answer_step = effect.step(self._record_answer)
        self._all_answered_step = effect.step(self._reveal_answers)
        self._verdict_step = effect.step(self._apply_verdict)
        self._skill_step = effect.step(self._apply_skill_result)
        self._scene_step = effect.step(attempts.scene)
        self._reading_prompt = effect.step(attempts.reading_prompt)
        self._answer_prompt = effect.step(attempts.answer_prompt)
        self._judging_prompt = effect.step(attempts.judging_prompt)
        self._review_prompt = effect.step(attempts.review_prompt)

    def start(self, table: Table, _: None) -> None:
        table.with_top(self._deck(table), self._card_drawn_step)

    def _begin_with_card(self, table: Table, _: None, ref: CardRef | None) -> None:
        table.state.locals.update(card=ref, winner=None)
        if ref is None:
            return
        card, drawer = table.rules.cards[ref], table.me
        if card.challenge is None:
            raise RuleError(MESSAGES("no_challenge", name=ref))
        table.show_top(card.deck, ref)
        entrants = table.state.order.lineups[drawer] if card.challenge.collective else (drawer,)
        people = people_among(table, entrants)
        # A reader is needed only if some other person will be listening.
        reader = next_person(table, drawer) if self._always_has_reader or card.challenge.reader else None
        if not any(seat != reader for seat in people):
            reader = None
        attempt = Attempt(ref, drawer, entrants, reader, self._prize(table) if self._prize else None)
        lesson = card.info
        event = {"type": "attempt", "seat": drawer, "deck": card.deck, "card": card.id}
        table.emit(event | ({"prize": attempt.prize} if attempt.prize else {}) | ({"info": lesson} if lesson else {}))
        if people and lesson:
            table.show(self._scene_step, (attempt, "lesson"))
            table.ask(people[0], "ready", _CONTINUE_MOVES, self._lesson_read_step, attempt)
        else:
            self._put_question(table, attempt)

    def _put_question(self, table: Table, attempt: Attempt, move: str = "") -> None:
        card, question = table.rules.cards[attempt.ref], attempts.version_shown(table, attempt, attempt.reader)
        event = {"type": "question", "seat": attempt.drawer, "deck": card.deck, "card": card.id}
        event |= {"entrants": list(attempt.entrants), "text": question.prompt}
        table.show(self._scene_step, (attempt, "question"))
        if attempt.reader is None:
            table.emit(event)
            self._ask_for_answers(table, attempt)
        else:
            table.whisper(event, ["text"], [attempt.reader])
            table.ask(attempt.reader, "read", _CONTINUE_MOVES, self._question_read_step, attempt, self._reading_prompt)

    def _ask_for_answers(self, table: Table, attempt: Attempt, move: str = "") -> None:
        table.push(self._all_answered_step, attempt)
        for seat in people_among(table, attempt.entrants):
            question = question_for(table, attempt, seat)
            if question.kind in JUDGED:
                table.ask(seat, "perform", _PERFORM_MOVES, self._answer_step, (attempt, seat), self._answer_prompt)
            else:
                count = len(question.choices) if question.kind == "choice" else 0
                moves = (*(f"choice:{number + 1}" for number in range(count)), GIVE_UP)
                table.ask(
                    seat, "answer", moves, self._answer_step, (attempt, seat), self._answer_prompt, free=not count
                )

    def _record_answer(self, table: Table, entry: _Entrant, move: str | Answer) -> None:
        attempt, seat = entry
        question = question_for(table, attempt, seat)
        marked: Mark | None
        if isinstance(move, Answer):
            said, marked = move.text.strip(), mark(question, move.text, table.rules.lexicon)
            if marked is None:
                form = question.kind if question.kind in ("number", "order", "pairs", "several") else "empty"
                raise UnreadableAnswer(ENGINE_MESSAGES(f"unreadable.{form}"))
        elif move.startswith("choice:"):
            said, marked = move, Mark(0 if _chosen_text(table, entry, move) == question.answer else None)
        else:
            said, marked = move, Mark(None, sure=False)
        table.hide(
            f"answer:{seat}",
            _ANSWER_OF_GIVING_UP if move == GIVE_UP else (said, *marked),
            [seat],
            [_ANSWER_OF_GIVING_UP],
        )
        table.emit({"type": "answered", "seat": seat})

    def _reveal_answers(self, table: Table, attempt: Attempt) -> None:
        misses = []
        solved: list[tuple[Text, Seat]] = []
        for seat in people_among(table, attempt.entrants):
            question, answer = question_for(table, attempt, seat), table.hidden(f"answer:{seat}")
            table.hide(f"answer:{seat}", answer, table.clockwise(0), [answer])
            said, miss, _ = answer
            if miss is not None:
                misses.append((seat, miss))
            if said is None or question.kind not in JUDGED:
                text = _chosen_text(table, (attempt, seat), said) if said and question.kind == "choice" else said
                table.emit({"type": "answer", "seat": seat, "text": text, "right": miss is not None})
            if question.kind not in JUDGED:
                solved.append((question.solution(), seat))
        for solution, seat in solved:
            seats = [other for text, other in solved if text == solution]
            if seat == seats[0]:
                whose = {"entrants": seats} if len(seats) < len(solved) else {}
                table.emit({"type": "solution", "text": solution, **whose})
        self._settle_next_mark(table, (attempt._replace(misses=tuple(misses)), 0))

    def _settle_next_mark(self, table: Table, progress: tuple[Attempt, int]) -> None:
        """Finds the next entrant whose mark the other players or chance must settle, or else awards the card."""
        attempt, done = progress
        for index, seat in enumerate(attempt.entrants[done:], done):
            if table.players[seat].skill is not None:
                table.by_skill(seat, self._skill_step, (attempt, index))
                return
            if not table.hidden(f"answer:{seat}")[2]:
                judges = (attempt.reader, next_person(table, seat))
                judge = next((judge for judge in judges if judge not in (None, seat)), seat)
                assert judge is not None
                table.show(self._scene_step, (attempt._replace(judged=seat), "verdict"))
                if question_for(table, attempt, seat).kind in JUDGED:
                    table.ask(judge, "judge", _VERDICT_MOVES, self._verdict_step, (attempt, seat), self._judging_prompt)
                else:
                    table.ask(judge, "review", _REVIEW_MOVES, self._verdict_step, (attempt, seat), self._review_prompt)
                return
        self._award_card(table, attempt)

    def _apply_skill_result(self, table: Table, progress: tuple[Attempt, int], passed: bool) -> None:
        attempt, index = progress
        seat = attempt.entrants[index]
        table.emit({"type": "verdict", "seat": seat, "right": passed})
        if passed:
            # To compare it with people's estimates, a bot that succeeds is taken to be off by half the tolerance.
            question = challenge_of(table, attempt).question
            miss = question.tolerance / 2 if question.kind == "number" else 0
            attempt = attempt._replace(misses=(*attempt.misses, (seat, miss)))
        self._settle_next_mark(table, (attempt, index + 1))

    def _apply_verdict(self, table: Table, entry: _Entrant, move: str) -> None:
        attempt, seat = entry
        misses = dict(attempt.misses)
        if move != "keep_mark":
            right = move == "success" or (move == "overrule" and seat not in misses)
            misses.pop(seat, None)
            misses |= {seat: 0} if right else {}
            table.emit({"type": "verdict", "seat": seat, "right": right})
        self._settle_next_mark(
            table, (attempt._replace(misses=tuple(misses.items())), attempt.entrants.index(seat) + 1)
        )

    def _award_card(self, table: Table, attempt: Attempt) -> None:
        card, misses, state = table.rules.cards[attempt.ref], dict(attempt.misses), table.state
        winner = min((seat for seat in attempt.entrants if seat in misses), key=misses.__getitem__, default=None)
        state.locals["winner"] = winner
        state.secrets = tuple(secret for secret in state.secrets if not secret.name.startswith("answer:"))
        table.show(None)
        event = {"type": "challenge", "deck": card.deck, "card": card.id, "seat": attempt.drawer, "winner": winner}
        table.emit(event | _closing_details(table, attempt))
        table.move_card(card.ref, card.deck, card.deck if winner is None or self._prize else winner)
        if winner is not None and attempt.prize is not None:
            prize = table.rules.cards[attempt.prize]
            if not table.move_card(prize.ref, prize.deck, winner):
                table.emit({"type": "sold_out", "deck": prize.deck, "card": prize.id})


def _closing_details(table: Table, attempt: Attempt) -> dict[str, Text]:
    """Fields for the closing event: why the winner beat the others, and the solution if it is still untold."""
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


def _chosen_text(table: Table, entry: _Entrant, move: str) -> Text:
    return question_for(table, *entry).choices[int(move.removeprefix("choice:")) - 1]
