"""What one page is told. All of it comes from its own seat's view and events, or from a spectator's."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from boardkit import Decision, Game, Pack
from boardkit.host.hosting import Host
from boardkit.web import box, story
from boardkit.web.protocol import Message
from boardkit.web.room import Client, Room


class Frames:
    """Makes one client's `state` messages, leaving out the box, the cards and the story that it already has."""

    def __init__(self, room: Room, client: Client) -> None:
        self._room = room
        self._client = client
        self._box: tuple[Pack | None, str] | None = None
        self._cards: set[str] = set()
        self._telling: tuple[str, str, int | None] | None = None
        self._lines_told = 0

    @property
    def lang(self) -> str:
        return self._client.lang or self._room.seating.lang

    def next(self) -> Message:
        room, token = self._room, self._client.token
        is_host, seat = room.seating.is_host(token), room.seating.seat_of(token)
        frame: Message = {
            "type": "state",
            "role": "host" if is_host else "spectator" if seat is None else "seat",
            "seat": seat,
            "revoked": token is not None and not is_host and seat is None,
            "lang": self.lang,
            "revision": room.seating.revision,
            "seats": list(self._seats(is_host)),
            "reaches_phones": room.address.reaches_phones,
            "lobby": None if room.host else self._lobby(),
            "game": None,
            "warning": room.warning.render(self.lang) if room.warning and is_host else None,
        }
        pack = room.pack
        if self._box != (pack, self.lang):
            self._box, self._cards = (pack, self.lang), set()
            frame["box"] = pack and box.describe(pack, self.lang)
        if room.host is None:
            self._telling = None
        else:
            game, viewer = room.host.game, room.lone_person() if is_host else seat
            frame["story"] = self._story(game, viewer)
            told = frame["story"]["lines"]
            frame["game"] = self._game(room.host, viewer, is_host)
            frame["cards"] = self._new_cards(game.pack, [frame["game"], [line.get("card") for line in told]])
        return frame

    def _seats(self, is_host: bool) -> Iterator[Message]:
        room = self._room
        online = {room.seating.seat_of(client.token) for client in room.clients}
        for number, seat in enumerate(room.seating.seats):
            told = {"name": seat.name, "age": seat.age, "bot": seat.bot, "taken": seat.taken}
            told["online"] = number in online
            # Once a seat is taken, its link leaves the shared screen.
            if is_host and seat.is_local:
                link = told["link"] = room.address.link(seat.token)
                told["qr"] = _qr_code(link) if room.address.reaches_phones else None
            yield told

    def _lobby(self) -> Message:
        seating = self._room.seating
        shelf = [box.cover(pack, self.lang) | {"id": name} for name, pack in self._room.shelf.items()]
        return {"shelf": shelf, "pack": seating.pack, "options": seating.options, "lang": seating.lang}

    def _story(self, game: Game, viewer: int | None) -> Message:
        telling = (self._room.seating.revision, self.lang, viewer)
        afresh = telling != self._telling
        lines = self._room.story.lines(game, viewer, self.lang)
        start, self._telling, self._lines_told = 0 if afresh else self._lines_told, telling, len(lines)
        return {"afresh": afresh, "lines": lines[start:]}

    def _game(self, host: Host, viewer: int | None, is_host: bool) -> Message:
        room, game, looking = self._room, host.game, self._client.looking
        told = self._seen_by(game, viewer)
        if is_host and viewer is None:
            local = [decision for decision in game.pending if room.seating.seats[decision.seat].is_local]
            told["decisions"] = [self._decision(game, one) for one in local if not room.is_curtained(one)]
            told["curtained"] = [one.seat for one in local if room.is_curtained(one)]
        trouble = (
            host.failure.error.text(self.lang) if host.failure else room.trouble and room.trouble.render(self.lang)
        )
        return told | {
            "look": None if looking is None else self._seen_by(game, looking),
            "running": host.watch.running,
            "paused": host.paused,
            "trouble": trouble if is_host else None,
            "can_give_up_turn": is_host and host.failure is not None,
            "can_reload_pack": is_host and room.pack_source is not None and bool(trouble or room.warning),
            "time_left": host.time_left,
            "hourglasses": [
                {"seat": glass.seat, "seconds": glass.seconds, "left": host.sand_left(glass)}
                for glass in host.hourglasses.values()
            ],
            "can_undo": is_host and game.can_undo,
            "can_renew": is_host and room.plan.save is None,
        }

    def _seen_by(self, game: Game, seat: int | None) -> Message:
        view = game.view(seat, self.lang)
        # A whole face would hold its lesson, which only the scene may show. Pages get faces from `box.face`.
        for deck in view["decks"].values():
            deck["top"] = deck["top"] and deck["top"]["ref"]
            del deck["cards"]
        if view["scene"] and isinstance(view["scene"].get("card"), dict):
            view["scene"]["card"] = view["scene"]["card"].get("ref")
        del view["decision"]
        return {
            "view": view,
            "decisions": [self._decision(game, one) for one in game.pending if one.seat == seat],
            "curtained": [],
            "readings": [] if seat is None else story.readings(self._room.story.events(game, seat), seat, self.lang),
        }

    def _decision(self, game: Game, decision: Decision) -> Message:
        worded: Message = game.view(decision.seat, self.lang)["decision"]
        return worded | {"ticket": self._room.ticket(decision)}

    def _new_cards(self, pack: Pack, told: object) -> dict[str, Message]:
        new = {text for text in _strings(told) if text in pack.rules.cards} - self._cards
        self._cards |= new
        return {ref: box.face(pack, ref, self.lang) for ref in sorted(new)}


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings(list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)


@lru_cache(maxsize=64)
def _qr_code(link: str) -> str:
    import segno

    return str(segno.make_qr(link, error="m").svg_data_uri(light="#fff", border=3, omitsize=True))
