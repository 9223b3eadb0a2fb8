"""The players at a served table, with the secret token in each one's link. None of this is stored in the save."""

from __future__ import annotations

import json
import secrets
from dataclasses import asdict, dataclass, field

from boardkit import Player
from boardkit.apps.host.lessons import AnswerSheet, LessonSettings, are_valid
from boardkit.text.locales import CODE


def new_token() -> str:
    return secrets.token_urlsafe(16)


def new_revision() -> str:
    return secrets.token_hex(4)


@dataclass
class LobbySeat:
    name: str = ""
    age: int | None = None
    bot: str | None = None
    skill: float | None = None
    token: str = field(default_factory=new_token)
    taken: bool = False
    """Whether somebody has opened this seat's link. Until then, the seat is played on the host's screen."""

    @classmethod
    def of(cls, player: Player) -> LobbySeat:
        return cls(player.name, player.age, player.bot, player.skill)

    @property
    def player(self) -> Player:
        return Player(self.name, self.age, self.bot, self.skill)

    @property
    def is_local(self) -> bool:
        return self.bot is None and not self.taken

    def revoke(self) -> None:
        self.token, self.taken = new_token(), False


@dataclass
class Seating:
    """The lobby's settings and tokens. They are stored so that the same links still work after a restart."""

    lang: str = "en"
    pack: str | None = None
    """The name of the installed pack that was picked in the lobby."""
    options: dict[str, str | int | bool] = field(default_factory=dict)
    seats: list[LobbySeat] = field(default_factory=list)
    host: str = field(default_factory=new_token)
    save: str | None = None
    """The path of the current game's save file, or None in the lobby."""
    revision: str = field(default_factory=new_revision)
    """A random id that changes on each undo. It is part of every ticket, because decision ids repeat after an undo."""
    lang_flag: str | None = None
    """The last `--lang` given. Restarting with the same value does not override the host's later choice."""
    lang_is_chosen: bool = False
    """Whether the host chose the language. If not, it is picked from the host's browser and the pack."""
    paused: bool = False
    port: int = 0
    """The port that appears in the players' links."""
    lesson: LessonSettings | None = None
    """The lesson's settings in class mode, and None otherwise."""
    sheet: AnswerSheet | None = None
    """The teams' answers to the question that is currently open, in class mode."""

    @classmethod
    def from_json(cls, text: str | bytes) -> Seating:
        """Parses the output of `to_json`. Raises `ValueError` if the text is anything else."""
        try:
            fields = json.loads(text)
            lesson, sheet = fields.get("lesson"), fields.get("sheet")
            if not are_valid(lesson, sheet):
                raise ValueError
            fields |= {"lesson": lesson and LessonSettings(**lesson), "sheet": sheet and AnswerSheet(**sheet)}
            seating = cls(**fields | {"seats": [LobbySeat(**seat) for seat in fields["seats"]]})
        except (TypeError, KeyError, AttributeError) as error:
            raise ValueError from error
        if not _has_valid_fields(seating):
            raise ValueError
        return seating

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=1)

    def is_host(self, token: str | None) -> bool:
        return _same_token(token, self.host)

    def seat_of(self, token: str | None) -> int | None:
        matches = (at for at, seat in enumerate(self.seats) if seat.bot is None and _same_token(token, seat.token))
        return next(matches, None)

    def follow(self, players: tuple[Player, ...]) -> None:
        """Rebuilds the seats from a game's players. A seat keeps its token only if it still holds the same player."""
        seats = [LobbySeat.of(player) for player in players]
        for seat, before in zip(seats, self.seats, strict=False):
            if before.name in ("", seat.name) and before.bot == seat.bot:
                seat.name, seat.token, seat.taken = before.name, before.token, before.taken
        self.seats = seats


def _same_token(given: str | None, token: str) -> bool:
    return given is not None and given.isascii() and secrets.compare_digest(given, token)


def _has_valid_fields(seating: Seating) -> bool:
    keys = [seating.host, seating.revision, *(seat.token for seat in seating.seats)]
    names = [seating.pack or "", seating.save or "", *(seat.name for seat in seating.seats)]
    return (
        all(isinstance(key, str) and key and key.isascii() for key in keys)
        and all(isinstance(name, str) for name in names)
        and isinstance(seating.options, dict)
        and isinstance(seating.lang, str)
        and CODE.fullmatch(seating.lang) is not None
        and seating.port in range(65536)
    )
