"""Runs a game for a class, where every team answers every question.

The engine sees each team as a player whose challenges are decided by chance, with `manual_chance` on. The game
therefore stops at each challenge, and we supply the team's mark as the outcome. The pack's rules are unchanged.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from boardkit import Answer, Game, IllegalMove, Pack, Player, StaleDecision, UnreadableAnswer
from boardkit.apps.host.class_marks import Marker, TeamMark
from boardkit.apps.host.clocks import Hourglass, seconds_to_read
from boardkit.apps.host.hosting import GameStorage, Host, LastMove
from boardkit.apps.host.lessons import ANSWERING, INTRO, MARKING, AnswerSheet, Lesson, LessonSettings, lesson_in, suits
from boardkit.engine import limits
from boardkit.engine.cards import DECK_SOURCE
from boardkit.game.internals import history_of
from boardkit.quiz.question import Question
from boardkit.text import printable, translate
from boardkit.text.catalogs import ENGINE as ENGINE_MESSAGES
from boardkit.text.catalogs import HOST as MESSAGES

EXTRA_MINUTES = 10
# Any skill strictly between 0 and 1 works: it lets the engine accept both success and failure as outcomes.
_TEAM_SKILL = 0.5
_ItemT = TypeVar("_ItemT")


def new_lesson(
    pack: Pack,
    players: Iterable[Player],
    seed: int | None,
    options: Mapping[str, object],
    lang: str,
    settings: LessonSettings,
) -> Game:
    age = max(0, pack.rules.junior_under - 1) if settings.junior else None
    teams = [
        one if one.bot else Player(one.name or MESSAGES("team", number=number).render(lang), age, None, _TEAM_SKILL)
        for number, one in enumerate(players, 1)
    ]
    game = pack.new_game(teams, seed, options, lang=lang, manual_chance=True)
    Lesson(settings).note_in(game)
    return game


@dataclass
class OpenQuestion:
    sheet: AnswerSheet
    question: Question
    entrants: list[int]
    """The seats that compete for the card and whose result has not yet been passed to the game."""
    marker: Marker
    drafts: dict[int, str]
    hourglass: Hourglass | None = None


class ClassHost(Host):
    """A host for class mode. `keep` durably stores the open question's answers; `kept` is what it last stored."""

    def __init__(
        self,
        game: Game,
        storage: GameStorage | None,
        now: Callable[[], float],
        pace: float,
        kept: AnswerSheet | None,
        keep: Callable[[AnswerSheet | None], None],
    ) -> None:
        self.lesson = lesson_in(game)
        self.open: OpenQuestion | None = None
        self._store_sheet = keep
        #: The answers to a question that an undo went back past. They return when that question is asked again.
        self._set_aside = kept if kept is not None and suits(kept, game) else None
        super().__init__(game, storage, now, pace)
        self._sync_open_question(None)

    @property
    def is_over(self) -> bool:
        return self.lesson.over or self.game.over

    @property
    def lesson_left(self) -> float:
        return max(0, 60 * (self.lesson.settings.minutes + self.lesson.extra_minutes) - self.watch.seconds)

    # Driving the game

    def _settle_chance(self, game: Game, skip_failure: bool = False) -> Game:
        while (chance := game.chance) is not None and not _waits_for_marks(game):
            outcome = None
            if self.lesson.settings.first and chance.source.startswith(DECK_SOURCE):
                tried = {f"{one['deck']}/{one['card']}" for one in game.events() if one["type"] == "attempt"}
                due = (ref for ref in self.lesson.settings.first if ref not in tried)
                outcome = next((ref for ref in due if ref in chance.outcomes), None)
            game.settle(outcome, skip_failure=skip_failure)
        return game

    def _refresh_after_change(self) -> None:
        self._sync_open_question(self.open.sheet if self.open else None)
        super()._refresh_after_change()

    def _sync_open_question(self, kept: AnswerSheet | None) -> None:
        """Sets `self.open` to the question that the game is waiting on, reusing the answers in `kept` if they match."""
        game, before, self.open = self.game, self.open, None
        if game.chance is None or (scene := game.view()["scene"]) is None:
            return
        events = game.events()
        at = max(at for at, event in enumerate(events) if event["type"] == "attempt")
        ref, settled = scene["card"]["ref"], sum(event["type"] == "verdict" for event in events[at:])
        question, seats = self.lesson.settings.question(game.pack, ref), len(game.players)
        kept = next((one for one in (kept, self._set_aside) if one and (one.at, one.card) == (at, ref)), None)
        if kept is None:
            has_intro = "info" in events[at] or question.secret is not None
            kept = AnswerSheet(at, ref, [None] * seats, [None] * seats, INTRO if has_intro else ANSWERING)
        if before is not None and before.sheet is kept and before.question is question:
            self.open = before
            return
        marker = Marker(game.pack, question, scene["entrants"], self.people, self.lesson.settings.strict)
        self.open = OpenQuestion(kept, question, scene["entrants"][settled:], marker, {})
        self._start_hourglass(self.open)

    def _change_lesson(self, lesson: Lesson, action: Callable[[Game], object], skip_failure: bool = False) -> None:
        def change(game: Game) -> None:
            action(game)
            lesson.note_in(game)
            game.notes["clock"] = round(self.watch.seconds, 1)

        before, self.lesson = self.lesson, lesson
        try:
            self._apply_and_save(change, skip_failure)
        except BaseException:
            self.lesson = before
            raise

    def save(self) -> None:
        self._change_lesson(self.lesson, lambda game: None)

    def last_move(self) -> LastMove:
        move = super().last_move()
        return move._replace(reopens_marks=any(sheet.at >= move.at for sheet in self.lesson.sheets))

    def _undo_and_save(self) -> None:
        """Goes back to the marks of a question that was just counted, or else to the last move. No answer is lost."""
        if not self.last_move().reopens_marks:
            self._set_aside = self.open.sheet if self.open else self._set_aside
            self._change_lesson(self.lesson, Game.undo)
            return
        *sheets, last = self.lesson.sheets
        self._store_sheet(last)
        self._set_aside = last
        self._change_lesson(replace(self.lesson, sheets=sheets), lambda game: _go_back_to_question(game, last.at))

    def replace_pack(self, pack: Pack) -> None:
        super().replace_pack(pack)
        self.lesson = lesson_in(self.game)
        self._refresh_after_change()

    # Running a question

    def marks(self, asked: OpenQuestion) -> list[TeamMark]:
        return asked.marker.marks(asked.sheet, self.people)

    def answer(self, asked: OpenQuestion, seat: int, move: str | Answer) -> None:
        """Records a team's answer, replacing any earlier answer from that team."""
        self._check_moves_allowed()
        if asked.sheet.stage != ANSWERING or seat not in self.people or not asked.marker.may_answer(seat):
            raise StaleDecision(MESSAGES("stale"))
        said = printable(move.text).strip() if isinstance(move, Answer) else move
        if len(said) > limits.ANSWER_LENGTH:
            raise IllegalMove(ENGINE_MESSAGES("illegal.long_answer", limit=limits.ANSWER_LENGTH))
        if isinstance(move, Answer) == (asked.question.kind == "choice") or asked.marker.read(said) is None:
            form = f"unreadable.{asked.question.kind}"
            raise UnreadableAnswer(ENGINE_MESSAGES(form if form in ENGINE_MESSAGES.texts else "unreadable.empty"))
        self._update_sheet(asked, replace(asked.sheet, said=_copy_with_item(asked.sheet.said, seat, said)))
        asked.drafts.pop(seat, None)

    def change_counted_mark(self, at: int, seat: int, right: bool | None) -> None:
        """Corrects the score of a question that was already counted. Its card stays where it went."""
        sheets = self.lesson.sheets
        place = next((place for place, sheet in enumerate(sheets) if sheet.at == at), None)
        if place is None or seat not in self.people:
            raise StaleDecision(MESSAGES("stale"))
        corrected = replace(sheets[place], right=_copy_with_item(sheets[place].right, seat, right))
        self._change_lesson(replace(self.lesson, sheets=_copy_with_item(sheets, place, corrected)), lambda game: None)

    def overrule(self, asked: OpenQuestion, seat: int, right: bool | None) -> None:
        """Sets a team's mark. None removes the teacher's mark, which leaves the automatic one, if there is any."""
        if asked.sheet.stage != MARKING or seat not in self.people:
            raise StaleDecision(MESSAGES("stale"))
        self._update_sheet(asked, replace(asked.sheet, right=_copy_with_item(asked.sheet.right, seat, right)))

    def advance(self, asked: OpenQuestion) -> None:
        """Moves the question to its next stage: intro, then answering, then marking, and then back to the game."""
        self._check_moves_allowed()
        if asked.sheet.stage == INTRO:
            self._update_sheet(asked, replace(asked.sheet, stage=ANSWERING))
            self._start_hourglass(asked)
        elif asked.sheet.stage == ANSWERING:
            self._close_answering(asked)
        else:
            self._track_failure(None, lambda skip_failure: self._pass_marks_to_game(asked, skip_failure))
        self.go_on()

    def _start_hourglass(self, asked: OpenQuestion) -> None:
        if asked.question.timed and asked.sheet.stage == ANSWERING:
            seconds, question = self.game.pack.rules.hourglass, asked.question
            reading = seconds_to_read(translate(text, self.game.lang) for text in (question.prompt, *question.choices))
            asked.hourglass = Hourglass(
                asked.entrants[0], seconds, self.watch.seconds + self.staging_left + reading + seconds
            )

    def allow_for_staging(self, seconds: float) -> None:
        before = self.staging_left
        super().allow_for_staging(seconds)
        if self.open is not None and (glass := self.open.hourglass) is not None:
            self.open.hourglass = glass._replace(ends=glass.ends + self.staging_left - before)

    def _close_answering(self, asked: OpenQuestion) -> None:
        """Closes the answering stage. What a team has typed since it last sent an answer counts as its answer."""
        typed = {seat: printable(text).strip()[: limits.ANSWER_LENGTH] for seat, text in asked.drafts.items()}
        drafts = {
            seat: text for seat, text in typed.items() if asked.marker.may_answer(seat) and asked.marker.read(text)
        }
        said = [drafts.get(seat) or sent for seat, sent in enumerate(asked.sheet.said)]
        self._update_sheet(asked, replace(asked.sheet, said=said, stage=MARKING))
        asked.hourglass = None

    def _pass_marks_to_game(self, asked: OpenQuestion, skip_failure: bool) -> None:
        marked = replace(asked.sheet, right=[one.right for one in self.marks(asked)])

        def settle(game: Game) -> None:
            for seat in asked.entrants:
                # A bot's mark is None, which makes the engine draw its result at random.
                game.settle(marked.right[seat], skip_failure=skip_failure)

        self._change_lesson(replace(self.lesson, sheets=[*self.lesson.sheets, marked]), settle, skip_failure)

    def _update_sheet(self, asked: OpenQuestion, sheet: AnswerSheet) -> None:
        self._store_sheet(sheet)
        asked.sheet = sheet

    # Ending the lesson

    def tick(self) -> bool:
        if not self.watch.running:
            return False
        if self.open is None and not self.lesson_left:
            self.end()
        elif self.open is not None and self.open.hourglass is not None and not self.sand_left(self.open.hourglass):
            self._close_answering(self.open)
        else:
            return super().tick()
        return True

    def end(self) -> None:
        """Ends the lesson. The open question is scored only if its answer has already been shown."""
        if self.open is not None and self.open.sheet.stage == MARKING:
            self._pass_marks_to_game(self.open, skip_failure=False)
        self._change_lesson(replace(self.lesson, over=True), lambda game: None)

    def extend(self) -> None:
        extra = self.lesson.extra_minutes
        if not self.lesson_left:
            extra = math.ceil(self.watch.seconds / 60) + EXTRA_MINUTES - self.lesson.settings.minutes
        self._change_lesson(replace(self.lesson, extra_minutes=extra, over=False), lambda game: None)
        self.go_on()

    def _check_moves_allowed(self) -> None:
        if self.lesson.over:
            raise StaleDecision(MESSAGES("stale"))
        super()._check_moves_allowed()


def _go_back_to_question(game: Game, at: int) -> None:
    """Undoes the last move, then plays it and its luck again, as far as the question that was asked at this event."""
    played = list(history_of(game).backwards())
    game.undo()
    for record in reversed(played[: len(played) - history_of(game).depth]):
        kind, seat, value, _, skip_failure = record.input
        if _waits_for_marks(game) and history_of(game).event_count > at:
            return
        if kind == "chance":
            game.settle(value, skip_failure=skip_failure)
        elif kind == "move":
            game.play(value, seat=seat, skip_failure=skip_failure)


def _waits_for_marks(game: Game) -> bool:
    is_skill = game.chance is not None and game.chance.source == "skill"
    return is_skill and (game.view()["scene"] or {}).get("kind") == "challenge"


def _copy_with_item(items: list[_ItemT], at: int, item: _ItemT) -> list[_ItemT]:
    return [*items[:at], item, *items[at + 1 :]]
