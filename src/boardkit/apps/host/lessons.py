"""The stored data of a class lesson. Settings and marks go in the game's notes, and open answers in the seating."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field

from jsonschema import Draft202012Validator
from referencing import Registry

from boardkit import Game, Pack, SaveError
from boardkit.quiz.question import Question
from boardkit.text.catalogs import HOST as MESSAGES

LONGEST_MINUTES = 600
STAGES = INTRO, ANSWERING, MARKING = "intro", "answering", "marking"
_NOTE = "class_lesson"


@dataclass(frozen=True)
class Settings:
    minutes: int = 45
    strict: bool = False
    junior: bool = False
    """Whether the class gets the easier versions of the questions, which are meant for young players."""
    first: list[str] = field(default_factory=list)
    """The refs of the cards that are drawn before any others in their decks."""

    def question(self, pack: Pack, ref: str) -> Question:
        challenge = pack.rules.cards[ref].challenge
        assert challenge is not None
        return challenge.junior if self.junior else challenge.question


@dataclass(frozen=True)
class Sheet:
    """One question's answers and marks, by seat."""

    at: int
    """The index in the game's log of the `attempt` event that asked this question."""
    card: str
    said: list[str | None]
    """Each seat's answer: the text typed, or the move's id for a multiple-choice question."""
    right: list[bool | None]
    """Each seat's mark, or None if it took no part. While the question is open, it holds only the teacher's marks."""
    stage: str = MARKING

    @property
    def misses(self) -> int:
        return self.right.count(False)


@dataclass(frozen=True)
class Lesson:
    settings: Settings
    sheets: list[Sheet] = field(default_factory=list)
    over: bool = False

    def note_in(self, game: Game) -> None:
        game.notes[_NOTE] = asdict(self)

    def score(self, seat: int) -> int:
        return sum(sheet.right[seat] is True for sheet in self.sheets)

    @property
    def most_missed_first(self) -> list[Sheet]:
        return sorted(self.sheets, key=lambda sheet: -sheet.misses)

    @property
    def missed_cards(self) -> list[str]:
        return list(dict.fromkeys(sheet.card for sheet in self.most_missed_first if sheet.misses))


def _all_of(**fields: object) -> dict[str, object]:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def _list_of(items: object) -> dict[str, object]:
    return {"type": "array", "items": items}


_FLAG, _TEXT = {"type": "boolean"}, {"type": "string"}
_SETTINGS = _all_of(minutes={"type": "integer", "minimum": 1}, strict=_FLAG, junior=_FLAG, first=_list_of(_TEXT))
_SHEET = _all_of(
    at={"type": "integer"},
    card=_TEXT,
    said=_list_of({"type": ["string", "null"]}),
    right=_list_of({"type": ["boolean", "null"]}),
    stage={"enum": list(STAGES)},
)


def _fits(value: object, schema: dict[str, object]) -> bool:
    return bool(Draft202012Validator(schema, registry=Registry()).is_valid(value))


def are_sound(settings: object, sheet: object) -> bool:
    """Whether data read from a file matches the schemas of `LessonSettings` and `AnswerSheet`. None is accepted."""
    return (settings is None or _fits(settings, _SETTINGS)) and (sheet is None or _fits(sheet, _SHEET))


def suits(sheet: Sheet, game: Game) -> bool:
    card = game.pack.rules.cards.get(sheet.card)
    return card is not None and card.challenge is not None and len(sheet.said) == len(sheet.right) == len(game.players)


def is_lesson(game: Game) -> bool:
    return _NOTE in game.notes


def lesson_in(game: Game) -> Lesson:
    """Reads the lesson from a game's notes, dropping any question whose card has been removed from the pack."""
    noted = game.notes[_NOTE]
    if not _fits(noted, _all_of(settings=_SETTINGS, sheets=_list_of(_SHEET), over=_FLAG)):
        raise SaveError(MESSAGES("lesson.damaged"))
    sheets = (Sheet(**sheet) for sheet in noted["sheets"])
    return Lesson(Settings(**noted["settings"]), [sheet for sheet in sheets if suits(sheet, game)], noted["over"])


def has_challenges(pack: Pack) -> bool:
    return any(card.challenge for card in pack.rules.cards.values())


def has_junior_versions(pack: Pack) -> bool:
    challenges = (card.challenge for card in pack.rules.cards.values())
    return pack.rules.junior_under > 0 and any(one and one.junior != one.question for one in challenges)
