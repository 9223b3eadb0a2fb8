"""The changes that can be made to a table before its game starts."""

from __future__ import annotations

from boardkit import Pack, Player, SetupError, StaleDecision
from boardkit.host.messages import MESSAGES as HOST_MESSAGES
from boardkit.host.seats import Seat, Seating
from boardkit.text import LANGUAGES
from boardkit.web.messages import MESSAGES
from boardkit.web.protocol import Message

USUAL_BOT = "greedy"


def seat_at(seating: Seating, number: int) -> Seat:
    if number >= len(seating.seats):
        raise StaleDecision(HOST_MESSAGES("stale"))
    return seating.seats[number]


def fit(seating: Seating, pack: Pack) -> None:
    """Keeps what a newly chosen pack allows of the settings. Nobody is sent away: the host removes spare seats."""
    seating.options = {name: value for name, value in seating.options.items() if _allows(pack, name, value)}
    for seat in seating.seats:
        if seat.bot is not None and seat.bot not in pack.bots:
            seat.bot = USUAL_BOT
    seating.seats += [Seat() for _ in range(pack.player_counts[0] - len(seating.seats))]
    follow_language(seating, pack, seating.lang)


def follow_language(seating: Seating, pack: Pack | None, liked: str) -> None:
    """Until the host chooses, the table speaks a language that the pack has."""
    if not seating.lang_is_chosen:
        spoken = [lang for lang in (pack.languages if pack else ()) if lang in LANGUAGES]
        seating.lang = liked if liked in spoken or not spoken else spoken[0]


def _allows(pack: Pack, name: str, value: object) -> bool:
    try:
        pack.new_game(pack.player_counts[0], options={name: value})
    except SetupError:
        return False
    return True


def _try_out(pack: Pack, player: Player) -> None:
    # The engine says what a player may be. The stand-ins' names are ones that nobody would type.
    pack.new_game([player, *("\u2400" + str(number) for number in range(1, pack.player_counts[0]))])


def edit_seat(seating: Seating, pack: Pack, message: Message) -> None:
    seat = seat_at(seating, message["seat"])
    seat.name = message.get("name", seat.name).strip()
    seat.age = message.get("age", seat.age)
    if message.get("bot", seat.bot) != seat.bot:
        seat.bot, seat.age, seat.skill = message["bot"], None, None
        seat.revoke()
    _try_out(pack, seat.player)


def add_seat(seating: Seating, pack: Pack, message: Message) -> None:
    _check_count(seating, message)
    if len(seating.seats) >= pack.player_counts[-1]:
        raise SetupError(MESSAGES("lobby.full", most=pack.player_counts[-1]))
    seating.seats.append(Seat(bot=message.get("bot")))
    _try_out(pack, seating.seats[-1].player)


def remove_seat(seating: Seating, pack: Pack, message: Message) -> None:
    _check_count(seating, message)
    seating.seats.remove(seat_at(seating, message["seat"]))


def _check_count(seating: Seating, message: Message) -> None:
    """A double tap adds or removes one seat."""
    if message["count"] != len(seating.seats):
        raise StaleDecision(HOST_MESSAGES("stale"))


def set_option(seating: Seating, pack: Pack, message: Message) -> None:
    name = message["name"]
    seating.options[name] = pack.new_game(pack.player_counts[0], options={name: message["value"]}).options[name]


EDITS = {"edit_seat": edit_seat, "add_seat": add_seat, "remove_seat": remove_seat, "set_option": set_option}
