"""Builds the `state` messages, called frames, that the server sends to one page."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from functools import lru_cache

from boardkit import Game, Pack, translate
from boardkit.apps.host.disk import UnfinishedGame
from boardkit.apps.host.languages import added_languages, offered_languages
from boardkit.apps.web import lobby, pack_info, story
from boardkit.apps.web.clients import Client
from boardkit.apps.web.game_frames import GameFrame
from boardkit.apps.web.messages import language_name, words_in
from boardkit.apps.web.pictures import audible, pictured
from boardkit.apps.web.protocol import Message
from boardkit.apps.web.room import Room
from boardkit.text.grammar import locale_of
from boardkit.text.locales import LANGUAGES, Language


class Frames:
    """Builds one client's `state` messages. It omits the pack's details, cards and story lines already sent."""

    def __init__(self, room: Room, client: Client) -> None:
        self._room = room
        self._connected_page = client
        self._sent_pack_and_lang: tuple[Pack | None, str] | None = None
        self._sent_cards: set[str] = set()
        self._sent_pictures: set[str] = set()
        self._sent_sounds: dict[str, str] = {}
        self._story_cache_key: tuple[str, str, int | None] | None = None
        self._story_lines_sent = 0

    @property
    def lang(self) -> str:
        return self._room.spoken(self._connected_page.lang)

    def next(self) -> Message:
        room, token = self._room, self._connected_page.token
        is_host, seat = room.seating.is_host(token), room.seating.seat_of(token)
        frame: Message = {
            "type": "state",
            "role": "host" if is_host else "spectator" if seat is None else "seat",
            "seat": seat,
            "revoked": token is not None and not is_host and seat is None,
            "lang": self.lang,
            "direction": _text_direction(self.lang),
            "staged": room.args.pace > 0,
            "admitted": self._connected_page.admitted_with,
            "asked_to_join": self._connected_page.wants_seat,
            "revision": room.seating.revision,
            "seats": list(self._describe_seats(is_host)),
            "reaches_phones": room.address.reaches_phones,
            "lobby": None if room.host else self._describe_lobby(is_host),
            "game": None,
            "warning": room.warning.render(self.lang) if room.warning and is_host else None,
        }
        if is_host:
            frame["requests"] = [{"id": one.request, "seat": one.wants_seat} for one in room.waiting_to_join()]
            frame["address"] = room.address.link()
            # This QR code opens the host's controls on a phone. The page shows it only on request.
            frame["remote_qr"] = _qr_code(room.address.link(token)) if room.address.reaches_phones else None
        pack = room.pack
        if self._sent_pack_and_lang != (pack, self.lang):
            self._sent_pack_and_lang, self._sent_cards, self._sent_pictures = (pack, self.lang), set(), set()
            self._sent_sounds = {}
            frame["box"] = pack and pack_info.describe(pack, self.lang)
            frame["languages"] = [[lang, language_name(lang)] for lang in offered_languages(pack)]
            frame["partial_languages"] = added_languages(pack) if pack else []
            # The page already has the built-in languages. Send the words only for a language that the pack adds.
            frame["words"] = words_in(self.lang) if isinstance(self.lang, Language) else {}
        if room.host is None:
            self._story_cache_key = None
        else:
            game = GameFrame(room, room.host, self._connected_page, self.lang)
            frame["story"], frame["game"] = self._unsent_story_lines(room.host.game, game), game.build()
            fields = [line.get("card") or line.get("prize") for line in frame["story"]["lines"]]
            rest = {name: part for name, part in frame["game"].items() if name not in ("view", "progress")}
            frame["cards"] = self._unsent_card_faces(room.host.game.pack, [game.cards_in_view(), rest, fields])
            rules, lines = room.host.game.pack.rules, room.story.lines(room.host.game, game.viewer, self.lang)
            frame["game"]["pictured"] = shown = pictured(rules, frame["game"], lines)
            frame["pictures"] = {ref: rules.cards[ref].picture for ref in shown if ref not in self._sent_pictures}
            self._sent_pictures.update(shown)
            # A page keeps only the sounds that it may play now, so they are sent whenever those change.
            if (sounds := audible(rules, frame["game"])) != self._sent_sounds:
                frame["sounds"] = self._sent_sounds = sounds
        return frame

    def _describe_seats(self, is_host: bool) -> Iterator[Message]:
        room = self._room
        devices = Counter(client.token for client in room.clients)
        in_class = room.seating.lesson is not None
        # In the lobby, pupils who cannot scan a QR code may pick their team. Later they must ask the teacher.
        is_open = in_class and self._connected_page.token is None and room.host is None
        for seat in room.seating.seats:
            fields = {"name": seat.name, "age": seat.age, "bot": seat.bot, "taken": seat.taken}
            fields |= {"online": seat.token in devices, "devices": devices[seat.token]}
            if is_open and seat.bot is None:
                fields["join"] = seat.token
            # Hide a seat's link once it is taken. A team's link stays visible, so that more devices can join it.
            if is_host and (seat.is_local or (in_class and seat.bot is None)):
                link = fields["link"] = room.address.link(seat.token)
                fields["qr"] = _qr_code(link) if room.address.reaches_phones else None
            yield fields

    def _describe_lobby(self, is_host: bool) -> Message:
        room, lang = self._room, self.lang
        seating, problem = room.seating, lobby.obstacle(room.seating, room.pack, room.clients)
        return {
            "shelf": [pack_info.cover(pack, lang) | {"id": name} for name, pack in room.shelf.items()],
            "pack": seating.pack,
            "options": seating.options,
            "lang": seating.lang,
            "lesson": seating.lesson and asdict(seating.lesson) | {"first": len(seating.lesson.first)},
            "problem": problem and problem.text(lang),
            "unfinished": [_describe_saved_game(one, lang) for one in room.unfinished if is_host],
            "lessons": [_describe_saved_game(one, lang) for one in room.lessons if is_host],
        }

    def _unsent_story_lines(self, game: Game, seen: GameFrame) -> Message:
        story_key = (self._room.seating.revision, self.lang, seen.viewer)
        afresh = story_key != self._story_cache_key
        lines = self._room.story.lines(game, seen.viewer, self.lang)
        start, end = 0 if afresh else self._story_lines_sent, len(lines)
        if seen.hides_question(seen.viewer):
            end = max(start, max((at for at, line in enumerate(lines) if line["type"] == "question"), default=end))
        self._story_cache_key, self._story_lines_sent = story_key, end
        return {"afresh": afresh, "lines": lines[start:end]}

    def _unsent_card_faces(self, pack: Pack, fields: object) -> dict[str, Message]:
        new = {text for text in story.nested_strings(fields) if text in pack.rules.cards} - self._sent_cards
        self._sent_cards |= new
        return {ref: pack_info.face(pack, ref, self.lang) for ref in sorted(new)}


def _describe_saved_game(game: UnfinishedGame, lang: str) -> Message:
    return {
        "name": game.name,
        "pack": translate(game.pack_name, lang),
        "players": game.players,
        "round": game.round,
        "when": game.when,
    }


def _text_direction(lang: str) -> str:
    # The built-in languages need no look-up, which spares a published page from loading Babel for them.
    return "ltr" if lang in LANGUAGES else str(locale_of(lang).text_direction)


@lru_cache(maxsize=64)
def _qr_code(link: str) -> str:
    import segno

    return str(segno.make_qr(link, error="m").svg_data_uri(light="#fff", border=3, omitsize=True))
