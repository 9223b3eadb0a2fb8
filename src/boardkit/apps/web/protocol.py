"""The messages that a client may send, and the ways to refuse one."""

from __future__ import annotations

import json
from typing import Any

from jsonschema import Draft202012Validator
from referencing import Registry

from boardkit import BoardkitError, StaleDecision
from boardkit.apps.web.messages import MESSAGES
from boardkit.engine.limits import NAME_LENGTH
from boardkit.text.locales import CODE

Message = dict[str, Any]
"""A JSON object of the protocol. The schemas below, and not the type checker, validate what a page sends."""


class BadMessage(BoardkitError):
    """A message that is malformed, or whose type is not in the protocol."""


class Forbidden(BoardkitError):
    """A message that its sender's token does not allow."""


class NeedsAgreement(BoardkitError):
    """An undo that would go back past a revealed secret, and that the players have not yet agreed to."""


_ERROR_CODES = {BadMessage: "malformed", Forbidden: "forbidden", NeedsAgreement: "agreement", StaleDecision: "stale"}

_TEXT = {"type": "string"}
_COUNT = {"type": "integer", "minimum": 0}
_BOOLEAN = {"type": "boolean"}
_LANG = {"type": "string", "pattern": f"^{CODE.pattern}$(?!\n)"}


def _or_null(schema: Message) -> Message:
    return {"anyOf": [schema, {"type": "null"}]}


# For each type of message, the schemas of its required fields and of its optional fields.
_FIELDS_BY_MESSAGE_TYPE: dict[str, tuple[Message, Message]] = {
    "hello": ({}, {"token": _or_null(_TEXT), "lang": _or_null(_LANG), "prefers": _TEXT, "host_token": _or_null(_TEXT)}),
    "speak": ({"lang": _LANG}, {}),
    "play": ({"ticket": _TEXT, "move": _TEXT}, {}),
    "answer": ({"ticket": _TEXT, "text": _TEXT}, {}),
    "draft": ({"ticket": _TEXT, "text": _TEXT}, {}),
    "pick": ({"ticket": _TEXT, "count": _COUNT, "at": _COUNT, "move": _or_null(_TEXT)}, {}),
    "confirm": ({"ticket": _TEXT, "count": _COUNT}, {}),
    "cancel": ({"ticket": _TEXT}, {}),
    "watched": ({"events": _COUNT}, {}),
    "start_clocks": ({}, {}),
    "mistake": ({"present": _BOOLEAN}, {}),
    "resume": ({"name": _TEXT}, {}),
    "edit_seat": (
        {"seat": _COUNT},
        {"name": _TEXT | {"maxLength": NAME_LENGTH}, "age": _or_null(_COUNT), "bot": _or_null(_TEXT)},
    ),
    "add_seat": ({"count": _COUNT}, {"bot": _or_null(_TEXT)}),
    "remove_seat": ({"seat": _COUNT, "count": _COUNT}, {}),
    "set_pack": ({"pack": _TEXT}, {}),
    "set_option": ({"name": _TEXT, "value": {"type": ["string", "integer", "boolean"]}}, {}),
    "set_lang": ({"lang": _LANG}, {}),
    "start": ({}, {}),
    "look": ({"seat": _or_null(_COUNT)}, {}),
    "reassign": ({"seat": _COUNT}, {}),
    "pause": ({"paused": _BOOLEAN}, {}),
    "undo": ({"revision": _TEXT}, {"agreed": _BOOLEAN, "move": _TEXT}),
    "give_up_turn": ({}, {}),
    "reload_pack": ({}, {}),
    "new_game": ({"revision": _TEXT}, {"from_missed": _BOOLEAN}),
    "set_lesson": ({}, {"on": _BOOLEAN, "minutes": _COUNT, "strict": _BOOLEAN, "junior": _BOOLEAN}),
    "advance": ({"ticket": _TEXT, "stage": _TEXT}, {}),
    "overrule": ({"ticket": _TEXT, "seat": _COUNT, "right": _or_null(_BOOLEAN)}, {}),
    "change_mark": ({"revision": _TEXT, "at": _COUNT, "seat": _COUNT, "right": _or_null(_BOOLEAN)}, {}),
    "review_marks": ({"open": _BOOLEAN}, {}),
    "ask_to_join": ({"seat": _COUNT}, {}),
    "admit": ({"request": _TEXT, "agreed": _BOOLEAN}, {}),
    "peek": ({"ticket": _or_null(_TEXT)}, {}),
    "end_lesson": ({}, {}),
    "extend_lesson": ({}, {}),
}
_VALIDATORS_BY_MESSAGE_TYPE = {
    kind: Draft202012Validator(
        {
            "properties": {"type": _TEXT, "id": _COUNT, **required, **optional},
            "required": list(required),
            "additionalProperties": False,
        },
        registry=Registry(),
    )
    for kind, (required, optional) in _FIELDS_BY_MESSAGE_TYPE.items()
}
MESSAGE_TYPES = tuple(_FIELDS_BY_MESSAGE_TYPE)


def decode(text: str | None) -> Message:
    """Parses a message as a JSON object. Floats are rejected here, since the schema accepts `1.0` as an integer."""
    try:
        message = json.loads(text or "", parse_float=int, parse_constant=int)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise BadMessage(MESSAGES("message.not_json"))
    return message


def check(message: Message) -> None:
    kind = message.get("type")
    if not isinstance(kind, str) or kind not in _VALIDATORS_BY_MESSAGE_TYPE:
        raise BadMessage(MESSAGES("message.type", known=MESSAGE_TYPES))
    # Empty any list or object. No field accepts one, and quoting a deeply nested one would overflow the stack.
    flat = {name: type(value)() if isinstance(value, list | dict) else value for name, value in message.items()}
    for error in _VALIDATORS_BY_MESSAGE_TYPE[kind].iter_errors(flat):
        raise BadMessage(MESSAGES("message.field", kind=kind, place=error.json_path, cause=error.message[:200]))


def reply(message: Message, error: BoardkitError | None, lang: str) -> Message:
    number = message.get("id") if isinstance(message.get("id"), int) else None
    if error is None:
        return {"type": "done", "id": number}
    code = _ERROR_CODES.get(type(error), "refused")
    return {"type": "refused", "id": number, "code": code, "reason": error.text(lang)}
