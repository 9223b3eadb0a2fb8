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
from boardkit.apps.host.hosting import GameStorage, Host
from boardkit.apps.host.lessons import ANSWERING, INTRO, MARKING, AnswerSheet, Lesson, LessonSettings, lesson_in, suits
from boardkit.engine import limits
from boardkit.engine.cards import DECK_SOURCE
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
        super().__init__(game, storage, now, pace)
        self._sync_open_question(kept if kept is not None and suits(kept, game) else None)

    @property
    def is_over(self) -> bool:
        return self.lesson.over or self.game.over

    @property
    def lesson_left(self) -> float:
        return max(0, 60 * self.lesson.settings.minutes - self.watch.seconds)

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
        if kept is None or (kept.at, kept.card) != (at, ref):
            has_intro = "info" in events[at] or question.secret is not None
            kept = AnswerSheet(at, ref, [None] * seats, [None] * seats, INTRO if has_intro else ANSWERING)
        if before is not None and before.sheet is kept and before.question is question:
            self.open = before
            return
        marker = Marker(game.pack, question, scene["entrants"], self.lesson.settings.strict)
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

    def _undo_and_save(self) -> None:
        at = self.last_move().at
        self._store_sheet(None)
        sheets = [sheet for sheet in self.lesson.sheets if sheet.at < at]
        self._change_lesson(replace(self.lesson, sheets=sheets), Game.undo)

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

    def overrule(self, asked: OpenQuestion, seat: int, right: bool) -> None:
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
            asked.hourglass = Hourglass(asked.entrants[0], seconds, self.watch.seconds + reading + seconds)

    def _close_answering(self, asked: OpenQuestion) -> None:
        """Closes the answering stage. For a team that submitted nothing, its unsent draft counts as its answer."""
        typed = {seat: printable(text).strip()[: limits.ANSWER_LENGTH] for seat, text in asked.drafts.items()}
        drafts = {
            seat: text for seat, text in typed.items() if asked.marker.may_answer(seat) and asked.marker.read(text)
        }
        said = [sent or drafts.get(seat) for seat, sent in enumerate(asked.sheet.said)]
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
        settings = self.lesson.settings
        if not self.lesson_left:
            settings = replace(settings, minutes=math.ceil(self.watch.seconds / 60) + EXTRA_MINUTES)
        self._change_lesson(replace(self.lesson, settings=settings, over=False), lambda game: None)
        self.go_on()

    def _check_moves_allowed(self) -> None:
        if self.lesson.over:
            raise StaleDecision(MESSAGES("stale"))
        super()._check_moves_allowed()


def _waits_for_marks(game: Game) -> bool:
    is_skill = game.chance is not None and game.chance.source == "skill"
    return is_skill and (game.view()["scene"] or {}).get("kind") == "challenge"


def _copy_with_item(items: list[_ItemT], at: int, item: _ItemT) -> list[_ItemT]:
    return [*items[:at], item, *items[at + 1 :]]
