"""Opens a table and serves it until it is stopped."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress

from boardkit.apps.host.disk import SaveOnDisk, saves_folder
from boardkit.apps.web.app import build_server, run_server
from boardkit.apps.web.messages import MESSAGES
from boardkit.apps.web.network import lan_addresses, listen
from boardkit.apps.web.pack_info import board_picture, describe
from boardkit.apps.web.room import Room
from boardkit.apps.web.settings import Plan
from boardkit.apps.web.storage import TableOnDisk
from boardkit.text import Phrase


def serve(plan: Plan, lan: bool, name: str | None, tell: Callable[[Phrase], None]) -> None:
    with closing(TableOnDisk(saves_folder(), plan)) as storage:
        opening = storage.opening()
        listener, address = listen(plan.port, lan, name, opening.seating.port)
        with listener:
            room = Room(plan, opening, address, time.monotonic)
            # Lay out and draw the boards now to fill the caches, so that the first visitor does not wait.
            for pack in filter(None, [room.pack, *room.shelf.values()]):
                if describe(pack, room.spoken(None))["board"] and pack is room.pack:
                    board_picture(pack, room.spoken(None))
            for line in _welcome(room, chose_address=name is not None):
                tell(line)
            with suppress(KeyboardInterrupt):
                run_server(build_server(room), listener)
        if room.host is not None and isinstance(room.host.storage, SaveOnDisk):
            room.host.close()
            room.announce()
            tell(MESSAGES("closed", path=str(room.host.storage.path)))


def _welcome(room: Room, chose_address: bool) -> Iterator[Phrase]:
    address, seating = room.address, room.seating
    if room.warning is not None:
        yield room.warning
    if room.host is not None:
        yield MESSAGES("open.resumed", path=seating.save)
        if room.plan.save is None:
            yield MESSAGES("open.afresh")
    yield MESSAGES("open.host", link=address.link(seating.host))
    people = [(number, seat) for number, seat in enumerate(seating.seats, 1) if seat.bot is None]
    if people:
        yield MESSAGES("open.seats")
    for number, seat in people:
        name = seat.name or MESSAGES("open.seat", number=number)
        yield Phrase("  {link}  {name}", link=address.link(seat.token), name=name)
    is_open = address.lan and address.reaches_phones
    yield MESSAGES("open.watch", link=address.link()) if is_open else MESSAGES("open.loopback")
    if address.lan and not chose_address and (others := lan_addresses()[1:]):
        yield MESSAGES("open.others", addresses=others)
    yield MESSAGES("open.stop")
