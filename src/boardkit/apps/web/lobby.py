"""The changes that can be made to a table before its game starts, and what may keep it from starting."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from boardkit import BoardkitError, Pack, Player, SetupError, StaleDecision
from boardkit.apps.host import DEFAULT_BOT
from boardkit.apps.host.languages import offered_languages
from boardkit.apps.host.lessons import MAX_LESSON_MINUTES, LessonSettings, has_challenges
from boardkit.apps.host.seats import LobbySeat, Seating
from boardkit.apps.web.clients import Client
from boardkit.apps.web.messages import MESSAGES
from boardkit.apps.web.protocol import Message
from boardkit.game.seating import seating_problem
from boardkit.loading.loader import class_edition
from boardkit.text.catalogs import HOST as HOST_MESSAGES
from boardkit.text.locales import nearest


def seat_at(seating: Seating, number: int) -> LobbySeat:
    if number >= len(seating.seats):
        raise StaleDecision(HOST_MESSAGES("stale"))
    return seating.seats[number]


def fit(seating: Seating, pack: Pack) -> None:
    """Adapts the lobby to a newly chosen pack, dropping the settings that it does not allow. No seat is removed."""
    if not has_challenges(pack):
        _turn_off_class_mode(seating)
    seating.options = {name: value for name, value in seating.options.items() if _is_valid_option(pack, name, value)}
    for seat in seating.seats:
        if seat.bot is not None and seat.bot not in pack.bots:
            seat.bot = DEFAULT_BOT
    seating.seats += [LobbySeat() for _ in range(pack.player_counts[0] - len(seating.seats))]
    follow_language(seating, pack, seating.lang)


def follow_language(seating: Seating, pack: Pack | None, liked: str) -> None:
    """Unless the host has chosen a language, picks the pack's language that is closest to `liked`."""
    if not seating.lang_is_chosen:
        spoken = offered_languages(pack)
        seating.lang = str(nearest(liked, spoken) or nearest(seating.lang, spoken) or spoken[0])


def obstacle(seating: Seating, pack: Pack | None, clients: Iterable[Client]) -> BoardkitError | None:
    """The reason why the game cannot start yet, or None if it can."""
    for client in clients:
        if client.has_mistake:
            seat = seating.seat_of(client.token)
            if seat is None:
                return SetupError(MESSAGES("lobby.mistake"))
            name = seating.seats[seat].name or MESSAGES("open.seat", number=seat + 1)
            return SetupError(MESSAGES("lobby.mistake_of", name=name))
    if pack is not None and len(seating.seats) > pack.player_counts[-1]:
        return SetupError(MESSAGES("lobby.full", most=pack.player_counts[-1]))
    if pack is not None and (problem := seating_problem(pack, len(seating.seats), seating.options)):
        return problem
    names = [seat.name for seat in seating.seats if seat.name]
    twice = next((name for name in names if names.count(name) > 1), None)
    return None if twice is None else SetupError(MESSAGES("lobby.same_name", name=twice))


def edition(seating: Seating, pack: Pack) -> Pack:
    return pack if seating.lesson is None else class_edition(pack)


def _turn_off_class_mode(seating: Seating) -> None:
    for seat in seating.seats if seating.lesson else ():
        if seat.bot is None:
            seat.age = seat.skill = None
    seating.lesson = None


def _is_valid_option(pack: Pack, name: str, value: object) -> bool:
    try:
        pack.new_game(pack.player_counts[0], options={name: value})
    except SetupError:
        return False
    return True


def _validate_player(pack: Pack, player: Player) -> None:
    # Start a trial game so that the engine validates the player. The filler names cannot clash with a real one.
    pack.new_game([player, *("\u2400" + str(number) for number in range(1, pack.player_counts[0]))])


def edit_seat(seating: Seating, pack: Pack, message: Message) -> None:
    seat = seat_at(seating, message["seat"])
    seat.name = message.get("name", seat.name).strip()
    seat.age = message.get("age", seat.age)
    if message.get("bot", seat.bot) != seat.bot:
        seat.bot, seat.age, seat.skill = message["bot"], None, None
        seat.revoke()
    _validate_player(pack, seat.player)


def add_seat(seating: Seating, pack: Pack, message: Message) -> None:
    _check_seat_count(seating, message)
    if len(seating.seats) >= pack.player_counts[-1]:
        raise SetupError(MESSAGES("lobby.full", most=pack.player_counts[-1]))
    seating.seats.append(LobbySeat(bot=message.get("bot")))
    _validate_player(pack, seating.seats[-1].player)


def remove_seat(seating: Seating, pack: Pack, message: Message) -> None:
    _check_seat_count(seating, message)
    seating.seats.remove(seat_at(seating, message["seat"]))


def _check_seat_count(seating: Seating, message: Message) -> None:
    """Rejects a message made for another number of seats, so that a double tap adds or removes only one."""
    if message["count"] != len(seating.seats):
        raise StaleDecision(HOST_MESSAGES("stale"))


def set_option(seating: Seating, pack: Pack, message: Message) -> None:
    name = message["name"]
    seating.options[name] = pack.new_game(pack.player_counts[0], options={name: message["value"]}).options[name]


def set_lesson(seating: Seating, pack: Pack, message: Message) -> None:
    if not message.get("on", True):
        _turn_off_class_mode(seating)
        return
    if not has_challenges(pack):
        raise SetupError(MESSAGES("lobby.no_challenges"))
    if not 1 <= message.get("minutes", 1) <= MAX_LESSON_MINUTES:
        raise SetupError(MESSAGES("lobby.minutes", most=MAX_LESSON_MINUTES))
    changes = {name: message[name] for name in ("minutes", "strict", "junior") if name in message}
    seating.lesson = replace(seating.lesson or LessonSettings(), **changes)


EDITS = {edit.__name__: edit for edit in (edit_seat, add_seat, remove_seat, set_option, set_lesson)}
