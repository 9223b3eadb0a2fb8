"""The handler of each message that a page can send, and the rules for who may send it."""

from __future__ import annotations

from collections.abc import Callable

from boardkit import Answer, BoardkitError, Decision, SetupError, StaleDecision
from boardkit.apps.host.classroom import OpenQuestion
from boardkit.apps.host.pack_changes import load_edited_pack
from boardkit.apps.host.picks import is_picking
from boardkit.apps.host.seats import new_revision
from boardkit.apps.web import lobby, protocol
from boardkit.apps.web.clients import Client
from boardkit.apps.web.messages import MESSAGES
from boardkit.apps.web.protocol import BadMessage, Forbidden, Message, NeedsAgreement
from boardkit.apps.web.room import Room
from boardkit.text.catalogs import HOST as HOST_MESSAGES

# A team's ticket is the question's ticket, then this separator, then the team's seat number.
_TEAM_TICKET_SEPARATOR = "/"


def respond(room: Room, client: Client, text: str | None) -> Message:
    """Handles one message from a page, and returns the reply. A refused message changes nothing."""
    message: Message = {}
    refusal = None
    try:
        message = protocol.decode(text)
        protocol.check(message)
        _dispatch_message(room, client, message)
    except BoardkitError as error:
        refusal = error
    return protocol.reply(message, refusal, room.spoken(client.lang))


def _dispatch_message(room: Room, client: Client, message: Message) -> None:
    kind = message["type"]
    if (kind == "hello") == (client in room.clients):
        raise Forbidden(MESSAGES("forbidden.hello"))
    if kind in _HANDLERS_WITHOUT_BROADCAST:
        _HANDLERS_WITHOUT_BROADCAST[kind](room, client, message)
    elif kind in _PLAYER_HANDLERS or room.seating.is_host(client.token):
        with room.changing():
            (_PLAYER_HANDLERS | _HOST_ONLY_HANDLERS)[kind](room, client, message)
    else:
        raise Forbidden(MESSAGES("forbidden.host"))


def _handle_hello(room: Room, client: Client, message: Message) -> None:
    client.token, client.lang = message.get("token"), message.get("lang")
    if client.lang not in room.languages:
        client.lang = None
    seat = room.seating.seat_of(client.token)
    if seat is not None and not room.seating.seats[seat].taken:
        with room.reseating() as draft:
            draft.seats[seat].taken = True
    client.borrows_seat = seat is not None and room.seating.is_host(message.get("host_token"))
    if room.host is None and room.seating.is_host(client.token) and "prefers" in message:
        with room.changing(), room.reseating() as draft:
            lobby.follow_language(draft, room.lobby_pack, message["prefers"])
    room.join(client)


def _validated_language(room: Room, message: Message) -> str:
    if message["lang"] not in room.languages:
        raise BadMessage(MESSAGES("message.lang", known=room.languages))
    return str(message["lang"])


def _set_page_language(room: Room, client: Client, message: Message) -> None:
    client.lang = _validated_language(room, message)
    client.wake()


def _authorized_decision(room: Room, client: Client, message: Message) -> Decision:
    is_host, own = room.seating.is_host(client.token), room.seating.seat_of(client.token)
    if not is_host and own is None:
        raise Forbidden(MESSAGES("forbidden.seat"))
    decision = room.open_decision(message["ticket"])
    if not (room.is_for_host(decision) if is_host else own == decision.seat):
        raise Forbidden(MESSAGES("forbidden.seat"))
    return decision


def _play_move_or_answer(room: Room, client: Client, message: Message) -> None:
    move = message["move"] if message["type"] == "play" else Answer(message["text"])
    if _TEAM_TICKET_SEPARATOR in message["ticket"]:
        room.in_class().answer(*_authorized_question_and_team(room, client, message), move)
    else:
        room.play(_authorized_decision(room, client, message), move)


def _store_draft(room: Room, client: Client, message: Message) -> None:
    if _TEAM_TICKET_SEPARATOR in message["ticket"]:
        asked, seat = _authorized_question_and_team(room, client, message)
        # What the teacher types for a team counts only once it is sent.
        if not room.seating.is_host(client.token):
            asked.drafts[seat] = message["text"]
    else:
        room.under_way().drafts[_authorized_decision(room, client, message).id] = message["text"]


def _authorized_question_and_team(room: Room, client: Client, message: Message) -> tuple[OpenQuestion, int]:
    """The open question and the team that a message answers for. Only the teacher may answer for any team."""
    ticket, _, team = message["ticket"].partition(_TEAM_TICKET_SEPARATOR)
    seats = room.in_class().people if room.seating.is_host(client.token) else [room.seating.seat_of(client.token)]
    seat = next((seat for seat in seats if seat is not None and str(seat) == team), None)
    if seat is None:
        raise Forbidden(MESSAGES("forbidden.seat"))
    return room.open_question(ticket), seat


def _advance_class_question(room: Room, client: Client, message: Message) -> None:
    asked = room.open_question(message["ticket"])
    if asked.sheet.stage != message["stage"]:
        raise StaleDecision(HOST_MESSAGES("stale"))
    room.in_class().advance(asked)


def _overrule_team_mark(room: Room, client: Client, message: Message) -> None:
    room.in_class().overrule(room.open_question(message["ticket"]), message["seat"], message["right"])


def _change_counted_mark(room: Room, client: Client, message: Message) -> None:
    _check_revision(room, message)
    room.in_class().change_counted_mark(message["at"], message["seat"], message["right"])


def _review_counted_marks(room: Room, client: Client, message: Message) -> None:
    client.reviews_marks = message["open"]


def _ask_to_join_team(room: Room, client: Client, message: Message) -> None:
    if message["seat"] not in room.in_class().people or room.seating.seat_of(client.token) is not None:
        raise Forbidden(MESSAGES("forbidden.seat"))
    # Each request gets a new name, so that consent to one team cannot be used for another.
    client.wants_seat, client.request = message["seat"], new_revision()


def _answer_request_to_join(room: Room, client: Client, message: Message) -> None:
    pupil = next((one for one in room.waiting_to_join() if one.request == message["request"]), None)
    if pupil is None or pupil.wants_seat is None:
        raise StaleDecision(HOST_MESSAGES("stale"))
    pupil.admitted_with = lobby.seat_at(room.seating, pupil.wants_seat).token if message["agreed"] else None
    pupil.wants_seat = None


def _cancel_choice(room: Room, client: Client, message: Message) -> None:
    decision = _authorized_decision(room, client, message)
    with room.revising() as host:
        host.cancel(decision)


def _preview_class_answers(room: Room, client: Client, message: Message) -> None:
    client.peeking = message["ticket"]


def _pick_or_confirm_cards(room: Room, client: Client, message: Message) -> None:
    host, decision = room.under_way(), _authorized_decision(room, client, message)
    # `count` is the number of picks that the page saw, so a message that is resent is rejected as stale.
    if message["count"] != len(host.picks_for(decision).moves) or not is_picking(decision):
        raise StaleDecision(HOST_MESSAGES("stale"))
    if message["type"] == "confirm":
        room.play(decision, *host.confirmed_picks(decision))
    else:
        host.pick(decision, message["at"], message["move"])


def _start_clocks(room: Room, client: Client, message: Message) -> None:
    if not room.seating.is_host(client.token) and room.seating.seat_of(client.token) is None:
        raise Forbidden(MESSAGES("forbidden.seat"))
    room.under_way().clocks_held = False


def _flag_invalid_lobby_field(room: Room, client: Client, message: Message) -> None:
    may_edit = room.seating.is_host(client.token) or room.seating.seat_of(client.token) is not None
    client.has_mistake = message["present"] and may_edit and room.host is None


def _resume_saved_game(room: Room, client: Client, message: Message) -> None:
    _check_in_lobby(room)
    # Accept only a listed game, so that a page can never make the server open an arbitrary path.
    if not any(game.name == message["name"] for game in (*room.unfinished, *room.lessons)):
        raise StaleDecision(HOST_MESSAGES("stale"))
    room.resume(message["name"])


def _check_in_lobby(room: Room) -> None:
    if room.host is not None:
        raise StaleDecision(MESSAGES("lobby.started"))


def _edit_lobby(room: Room, client: Client, message: Message) -> None:
    _check_in_lobby(room)
    if (pack := room.pack) is None:
        raise SetupError(MESSAGES("lobby.no_pack"))
    with room.reseating() as draft:
        lobby.EDITS[message["type"]](draft, pack, message)


def _edit_seat(room: Room, client: Client, message: Message) -> None:
    is_own = room.seating.seat_of(client.token) == message["seat"] and "bot" not in message
    if not (is_own or room.seating.is_host(client.token)):
        raise Forbidden(MESSAGES("forbidden.host"))
    _edit_lobby(room, client, message)


def _set_pack(room: Room, client: Client, message: Message) -> None:
    _check_in_lobby(room)
    # Accept only a listed pack, so that a page can never make the server open an arbitrary path.
    pack = room.shelf.get(message["pack"])
    if pack is None:
        raise SetupError(MESSAGES("lobby.unknown_pack"))
    with room.reseating() as draft:
        draft.pack = message["pack"]
        lobby.fit(draft, pack)
    room.lobby_pack = pack


def _set_room_language(room: Room, client: Client, message: Message) -> None:
    with room.reseating() as draft:
        draft.lang, draft.lang_is_chosen = _validated_language(room, message), True


def _start_game(room: Room, client: Client, message: Message) -> None:
    _check_in_lobby(room)
    room.start()


def _show_seat_secrets(room: Room, client: Client, message: Message) -> None:
    if message["seat"] is not None:
        room.under_way()
        if not lobby.seat_at(room.seating, message["seat"]).is_local:
            raise Forbidden(MESSAGES("forbidden.seat"))
    room.look(client, message["seat"])


def _revoke_seat_link(room: Room, client: Client, message: Message) -> None:
    with room.reseating() as draft:
        lobby.seat_at(draft, message["seat"]).revoke()


def _set_paused(room: Room, client: Client, message: Message) -> None:
    host, room.trouble = room.under_way(), None
    (host.pause if message["paused"] else host.go_on)()


def _check_revision(room: Room, message: Message) -> None:
    if message["revision"] != room.seating.revision:
        raise StaleDecision(HOST_MESSAGES("stale"))


def _undo_last_move(room: Room, client: Client, message: Message) -> None:
    game = room.under_way().game
    _check_revision(room, message)
    move = room.under_way().last_move()
    if message.get("move", move.id) != move.id:
        raise StaleDecision(MESSAGES("undo.lapsed"))
    if game.undo_passes_secret and not move.reopens_marks and not message.get("agreed"):
        raise NeedsAgreement(MESSAGES("undo.secret"))
    with room.revising() as host:
        host.undo()


def _give_up_turn(room: Room, client: Client, message: Message) -> None:
    room.under_way().give_up_turn()
    room.trouble = None


def _reload_pack(room: Room, client: Client, message: Message) -> None:
    if room.pack_source is None:
        raise SetupError(MESSAGES("pack.unknown"))
    with room.revising() as host:
        host.replace_pack(load_edited_pack(host.game, room.pack_source, room.args.constants))
    room.warning = None


def _return_to_lobby(room: Room, client: Client, message: Message) -> None:
    room.under_way()
    _check_revision(room, message)
    if room.args.save is not None:
        raise Forbidden(MESSAGES("forbidden.one_game"))
    room.back_to_lobby(message.get("from_missed", False))


_Handler = Callable[[Room, Client, Message], None]
# These commands affect only their sender, so they do not trigger an update of the other pages.
_HANDLERS_WITHOUT_BROADCAST: dict[str, _Handler] = {
    "hello": _handle_hello,
    "speak": _set_page_language,
    "draft": _store_draft,
    "watched": lambda room, client, message: room.note_watched(client, message["events"]),
}
_PLAYER_HANDLERS: dict[str, _Handler] = {
    "play": _play_move_or_answer,
    "answer": _play_move_or_answer,
    "pick": _pick_or_confirm_cards,
    "confirm": _pick_or_confirm_cards,
    "cancel": _cancel_choice,
    "ask_to_join": _ask_to_join_team,
    "start_clocks": _start_clocks,
    "edit_seat": _edit_seat,
    "mistake": _flag_invalid_lobby_field,
}
_HOST_ONLY_HANDLERS: dict[str, _Handler] = {
    "add_seat": _edit_lobby,
    "remove_seat": _edit_lobby,
    "set_option": _edit_lobby,
    "set_pack": _set_pack,
    "set_lang": _set_room_language,
    "start": _start_game,
    "resume": _resume_saved_game,
    "look": _show_seat_secrets,
    "reassign": _revoke_seat_link,
    "pause": _set_paused,
    "undo": _undo_last_move,
    "give_up_turn": _give_up_turn,
    "reload_pack": _reload_pack,
    "new_game": _return_to_lobby,
    "set_lesson": _edit_lobby,
    "advance": _advance_class_question,
    "overrule": _overrule_team_mark,
    "change_mark": _change_counted_mark,
    "review_marks": _review_counted_marks,
    "admit": _answer_request_to_join,
    "peek": _preview_class_answers,
    "end_lesson": lambda room, client, message: room.in_class().end(),
    "extend_lesson": lambda room, client, message: room.in_class().extend(),
}
