"""The stored data of a class lesson. Settings and marks go in the game's notes, and open answers in the seating."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field

from jsonschema import Draft202012Validator
from referencing import Registry

from boardkit import Game, Pack, SaveError
from boardkit.quiz.question import Question
from boardkit.text.catalogs import HOST as MESSAGES

MAX_LESSON_MINUTES = 600
STAGES = INTRO, ANSWERING, MARKING = "intro", "answering", "marking"
GAME_NOTES_KEY = "class_lesson"


@dataclass(frozen=True)
class LessonSettings:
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
class AnswerSheet:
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
    settings: LessonSettings
    sheets: list[AnswerSheet] = field(default_factory=list)
    over: bool = False
    extra_minutes: int = 0
    """The time that was added to this lesson. It is not a setting, so the next lesson does not inherit it."""

    def note_in(self, game: Game) -> None:
        game.notes[GAME_NOTES_KEY] = asdict(self)

    def score(self, seat: int) -> int:
        return sum(sheet.right[seat] is True for sheet in self.sheets)

    @property
    def most_missed_first(self) -> list[AnswerSheet]:
        return sorted(self.sheets, key=lambda sheet: -sheet.misses)

    @property
    def missed_cards(self) -> list[str]:
        return list(dict.fromkeys(sheet.card for sheet in self.most_missed_first if sheet.misses))


def _object_schema(**fields: object) -> dict[str, object]:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def _array_schema(items: object) -> dict[str, object]:
    return {"type": "array", "items": items}


_BOOLEAN_SCHEMA, _STRING_SCHEMA = {"type": "boolean"}, {"type": "string"}
_SETTINGS_SCHEMA = _object_schema(
    minutes={"type": "integer", "minimum": 1},
    strict=_BOOLEAN_SCHEMA,
    junior=_BOOLEAN_SCHEMA,
    first=_array_schema(_STRING_SCHEMA),
)
_SHEET_SCHEMA = _object_schema(
    at={"type": "integer"},
    card=_STRING_SCHEMA,
    said=_array_schema({"type": ["string", "null"]}),
    right=_array_schema({"type": ["boolean", "null"]}),
    stage={"enum": list(STAGES)},
)
_LESSON_SCHEMA = _object_schema(
    settings=_SETTINGS_SCHEMA,
    sheets=_array_schema(_SHEET_SCHEMA),
    over=_BOOLEAN_SCHEMA,
    extra_minutes={"type": "integer", "minimum": 0},
)
# Lessons saved by earlier releases have no `extra_minutes`.
_LESSON_SCHEMA["required"] = ["settings", "sheets", "over"]


def _fits_schema(value: object, schema: dict[str, object]) -> bool:
    return bool(Draft202012Validator(schema, registry=Registry()).is_valid(value))


def are_valid(settings: object, sheet: object) -> bool:
    """Whether data read from a file matches the schemas of `LessonSettings` and `AnswerSheet`. None is accepted."""
    has_valid_settings = settings is None or _fits_schema(settings, _SETTINGS_SCHEMA)
    return has_valid_settings and (sheet is None or _fits_schema(sheet, _SHEET_SCHEMA))


def suits(sheet: AnswerSheet, game: Game) -> bool:
    card = game.pack.rules.cards.get(sheet.card)
    return card is not None and card.challenge is not None and len(sheet.said) == len(sheet.right) == len(game.players)


def is_lesson(game: Game) -> bool:
    return GAME_NOTES_KEY in game.notes


def lesson_in(game: Game) -> Lesson:
    """Reads the lesson from a game's notes, dropping any question whose card has been removed from the pack."""
    noted = game.notes[GAME_NOTES_KEY]
    if not _fits_schema(noted, _LESSON_SCHEMA):
        raise SaveError(MESSAGES("lesson.damaged"))
    sheets = (AnswerSheet(**sheet) for sheet in noted["sheets"])
    # Marks are saved just before their award. If a crash came between the two, the question is still to be counted.
    closed_at = max((at for at, event in enumerate(game.events()) if event["type"] in ("challenge", "turn")), default=0)
    counted = [sheet for sheet in sheets if suits(sheet, game) and sheet.at < closed_at]
    return Lesson(LessonSettings(**noted["settings"]), counted, noted["over"], noted.get("extra_minutes", 0))


def has_challenges(pack: Pack) -> bool:
    return any(card.challenge for card in pack.rules.cards.values())


def has_junior_versions(pack: Pack) -> bool:
    challenges = (card.challenge for card in pack.rules.cards.values())
    return pack.rules.junior_under > 0 and any(one and one.junior != one.question for one in challenges)
