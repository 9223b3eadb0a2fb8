"""Who sits where, with which token; a save holds none of this."""

from __future__ import annotations

import json
import secrets
from dataclasses import asdict, dataclass, field

from boardkit import Player
from boardkit.apps.host.lessons import Settings, Sheet, are_sound
from boardkit.text.locales import CODE


def new_token() -> str:
    return secrets.token_urlsafe(16)


def new_revision() -> str:
    return secrets.token_hex(4)


@dataclass
class Seat:
    name: str = ""
    age: int | None = None
    bot: str | None = None
    skill: float | None = None
    token: str = field(default_factory=new_token)
    taken: bool = False
    """Whether its link has been opened. Until then it is played on the host's screen."""

    @classmethod
    def of(cls, player: Player) -> Seat:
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
    """The lobby's settings, and what a restart needs in order to honour the same links."""

    lang: str = "en"
    pack: str | None = None
    """The installed pack picked in the lobby."""
    options: dict[str, str | int | bool] = field(default_factory=dict)
    seats: list[Seat] = field(default_factory=list)
    host: str = field(default_factory=new_token)
    save: str | None = None
    """The name of the game in its storage."""
    revision: str = field(default_factory=new_revision)
    """Changes when the past does, since the id of a decision comes back after an undo."""
    lang_flag: str | None = None
    """The last `--lang`. Given again, it does not override what the host has chosen since."""
    lang_is_chosen: bool = False
    """Until it is, the language follows the host's browser and the pack."""
    paused: bool = False
    port: int = 0
    """The one that the links were made for."""
    lesson: Settings | None = None
    """Set in class mode."""
    sheet: Sheet | None = None
    """The answers to a lesson's open question."""

    @classmethod
    def from_json(cls, text: str | bytes) -> Seating:
        """Raises `ValueError` for anything that `to_json` did not make."""
        try:
            fields = json.loads(text)
            lesson, sheet = fields.get("lesson"), fields.get("sheet")
            if not are_sound(lesson, sheet):
                raise ValueError
            fields |= {"lesson": lesson and Settings(**lesson), "sheet": sheet and Sheet(**sheet)}
            seating = cls(**fields | {"seats": [Seat(**seat) for seat in fields["seats"]]})
        except (TypeError, KeyError, AttributeError) as error:
            raise ValueError from error
        if not _is_sound(seating):
            raise ValueError
        return seating

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=1)

    def is_host(self, token: str | None) -> bool:
        return _same(token, self.host)

    def seat_of(self, token: str | None) -> int | None:
        people = (number for number, seat in enumerate(self.seats) if seat.bot is None and _same(token, seat.token))
        return next(people, None)

    def follow(self, players: tuple[Player, ...]) -> None:
        """Takes a game's players. A link is kept only if it was made for that player."""
        seats = [Seat.of(player) for player in players]
        for seat, before in zip(seats, self.seats, strict=False):
            if before.name in ("", seat.name) and before.bot == seat.bot:
                seat.name, seat.token, seat.taken = before.name, before.token, before.taken
        self.seats = seats


def _same(given: str | None, token: str) -> bool:
    return given is not None and given.isascii() and secrets.compare_digest(given, token)


def _is_sound(seating: Seating) -> bool:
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
