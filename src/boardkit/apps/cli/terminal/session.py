"""The terminal's game loop: it shows what happened, asks for the next decision, and repeats."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from contextlib import suppress

from rich.console import RenderableType

from boardkit import Answer, BoardkitError, Game, RuleError, StaleDecision
from boardkit.apps.cli.terminal import pieces, rulebook
from boardkit.apps.cli.terminal.decisions import ON_THE_CARD, Deciding
from boardkit.apps.cli.terminal.narrator import Story
from boardkit.apps.cli.terminal.overview import Overview
from boardkit.apps.cli.terminal.pack_display import CardFace
from boardkit.apps.cli.terminal.prompts import Item, Menu, Prompter, Quit
from boardkit.apps.cli.terminal.saving import Saver
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.wording import Wording, line
from boardkit.apps.host.hosting import Host
from boardkit.apps.host.pack_changes import mended_pack
from boardkit.engine.events import Event

PACE = 0.5
_RECAP_SENTENCES = 6


class _Undone(Exception):
    """Raised after an undo, to abandon whatever was being shown or asked."""


def play_in_terminal(game: Game, *, timer: bool = True, pace: float | None = None) -> None:
    """Plays a game in its own language until it ends or the players quit. Nothing is saved."""
    Session(game, Screen(), timer=timer, pace=pace).run()


def tell_whole(game: Game, screen: Screen, pace: float = 0) -> None:
    """Prints a game's events from its start. If the game is unfinished, secret events stay hidden."""
    overview = Overview(game, screen)
    story = Story(game, overview.material, screen)
    for event in game.log if game.over else game.events():
        screen.linger(pace if event["type"] == "turn" else 0)
        if event["type"] == "end":
            screen.show("", *overview.final())
        if parts := story.drawn(event):
            screen.show(*parts)
    if not game.over:
        screen.show("", *overview.final())


class Session:
    def __init__(
        self, game: Game, screen: Screen, saver: Saver | None = None, *, timer: bool = True, pace: float | None = None
    ) -> None:
        self._host = Host(game, saver, time.monotonic, PACE if pace is None else pace)
        self._screen = screen
        self._saver = saver
        self._timer = timer
        self._pace = pace
        self._set_up(game)

    def _set_up(self, game: Game) -> None:
        self._game, screen = game, self._screen
        self._say = Wording(game.lang)
        self._overview = Overview(game, screen)
        self._story = Story(game, self._overview.material, screen)
        self._prompter = Prompter(screen, self._say)
        self._deciding = Deciding(self._host, self._overview, self._prompter, self._timer)
        self._told = 0
        # Bots do not pause between turns until a person has made a first move.
        self._under_way = False
        self._prompter.ticker = self._time_left
        self._add_commands()

    def _add_commands(self) -> None:
        overview, material, commands = self._overview, self._overview.material, self._prompter.commands
        if material.squares:
            commands["board"] = lambda: self._screen.show(*overview.board(self._deciding_seat()))
        commands["cards"] = lambda: self._screen.show("", *overview.holdings())
        secret = [deck for deck in material.rules.decks.values() if deck.secret]
        has_secret_variables = any(one.secret and one.per_player for one in material.rules.variables.values())
        if secret or has_secret_variables or material.rules.goal_cards:
            commands["secrets"] = self._show_secrets
        if len(secret) == 1 and secret[0].card_name:
            self._prompter.also_call("secrets", secret[0].card_name)
        if any(deck.face_up for deck in material.rules.decks.values()):
            commands["look"] = self._look
        commands["legend"] = lambda: self._screen.show(*rulebook.legend(material) or rulebook.rules(material))
        commands["rules"] = lambda: self._screen.show(*rulebook.rules(material))
        commands["undo"] = self._undo
        commands["quit"] = commands.pop("quit")

    def run(self, resumed: bool = False) -> None:
        try:
            if self._overview.people:
                self._play(resumed)
            else:
                self._watch()
        except (Quit, EOFError):
            pass
        finally:
            self._screen.when_full = None
            self._host.call_time()
            self._host.close()
            # Writing may fail here, for example if the game ended because the terminal was closed.
            with suppress(OSError):
                self._show_news()
                if self._saver is not None:
                    self._saver.take_leave(self._game, self._screen)

    def _watch(self) -> None:
        self._screen.when_full = None
        while not self._game.over:
            self._game.play_bots()
            self._host.save()
        tell_whole(self._game, self._screen, self._pace or 0)

    def _play(self, resumed: bool) -> None:
        self._host.attend(True)
        self._host.save()
        words = map(self._prompter.word_for, self._prompter.commands)
        self._screen.show(line(self._say("welcome", commands=list(words)), "dim"))
        opening: Callable[[], None] | None = self._recap if resumed else None
        while True:
            try:
                if opening is not None:
                    opening()
                self._tell()
                if self._game.over:
                    return
                opening = None
                try:
                    self._move()
                except RuleError as error:
                    rescue(error, self._host, self._prompter, self._saver)
                    if self._host.game is not self._game:
                        self._set_up(self._host.game)
                        opening = self._recap
            except _Undone:
                opening = self._show_undone

    def _move(self) -> None:
        host = self._host
        if decision := host.bots_decision:
            reply: str | Answer = self._game.bot_move(seat=decision.seat)
        else:
            decision = self._game.pending[0]
            reply, self._under_way = self._deciding.reply(decision), True
        # Check the clock first: if it ran out while the player was thinking, that comes before their move.
        host.call_time()
        with suppress(StaleDecision):
            host.play(decision, reply)

    def _time_left(self) -> str:
        left = self._host.time_left
        if not left:
            return "" if left is None else self._say("clock.out")
        return "[{}:{:02}]".format(*divmod(math.ceil(left), 60))

    def _show_news(self) -> None:
        while self._saver is not None and self._saver.news:
            self._screen.show(line(self._saver.news.pop(0), "bold red"))

    def _deciding_seat(self) -> int | None:
        return next((one.seat for one in self._game.pending if one.seat in self._overview.people), None)

    # Showing events

    def _tell(self) -> None:
        game, viewer = self._game, self._overview.viewer
        events = game.events(viewer, self._told)
        own = {seat: game.events(seat, self._told) for seat in self._overview.people if seat != viewer}
        self._told += len(events)
        self._show_news()
        dealt: dict[int, None] = {}
        for index, event in enumerate(events):
            is_latest = not any(later["type"] in (event["type"], "challenge") for later in events[index + 1 :])
            self._tell_event(event, is_latest)
            for seat, seen in own.items():
                # Skip the private notice: a question comes with its decision, and players know their own choices.
                is_known = event["type"] == "question" or (event["type"] == "choice" and event["seat"] == seat)
                if is_known or game.describe(seen[index]) == game.describe(event):
                    continue
                if self._is_dealt(seat, seen[index]):
                    dealt[seat] = None
                else:
                    self._confide(seat, seen[index])
        # Show each newly dealt hand once. Skip players who are about to see it anyway, to choose a card from it.
        choosing = {
            one.seat for one in game.pending if one.private and one.moves and one.moves[0].id.startswith("card:")
        }
        for seat in (seat for seat in dealt if seat not in choosing and not game.over):
            with self._deciding.in_private(seat):
                self._prompter.wait(self._say("private.done"), *self._overview.secrets(seat))

    def _is_dealt(self, seat: int, event: Event) -> bool:
        """Whether the event deals this seat a card that has only numbers on it, and no text."""
        style = self._overview.material.style
        return event["type"] == "card" and event["to"] == seat and style.is_bare(f"{event['deck']}/{event['card']}")

    def _tell_event(self, event: Event, is_latest: bool) -> None:
        game, decision = self._game, self._game.decision
        if is_latest and decision is not None:
            # The current lesson or question is drawn with its decision, so it is not drawn here as well.
            if event["type"] == "attempt" and decision.kind == "ready":
                event = event | {"info": ""}
            in_the_open = not decision.private or self._overview.viewer is not None
            if event["type"] == "question" and decision.kind in ON_THE_CARD and in_the_open:
                return
        parts = self._drawn_for(self._overview.viewer, event)
        if event["type"] == "turn" and event["seat"] not in self._overview.people:
            self._screen.linger(self._under_way * self._host.pause_to_read(()))
            self._screen.show(*parts, room_after=4)
        elif event["type"] == "turn" and is_latest and not game.over:
            self._screen.show(*parts, *self._overview.at_a_glance(event["seat"]), room_after=1)
        elif event["type"] == "end":
            # Announce the winner after the standings, so that the announcement does not scroll away.
            self._screen.show("", *self._overview.final())
            self._screen.show(*parts, room_after=3)
        elif parts:
            self._screen.show(*parts)

    def _drawn_for(self, seat: int | None, event: Event) -> list[RenderableType]:
        """Draws an event. If the event gives this seat a secret card, the whole card is drawn too."""
        material, parts = self._overview.material, self._story.drawn(event)
        if seat is not None and event["type"] == "card" and event["to"] == seat:
            ref = f"{event['deck']}/{event['card']}"
            parts += self._overview.secrets(seat, only=ref) if material.is_secret(ref) else []
        return parts

    def _confide(self, seat: int, event: Event) -> None:
        if parts := self._drawn_for(seat, event):
            # A player who reads a card may want to buy it, so show their goal now and save a second hand-over.
            parts += self._overview.reminder(seat) if event["type"] == "read" else []
            with self._deciding.in_private(seat):
                self._prompter.wait(self._say("private.done"), *parts)

    def _recap(self) -> None:
        """Shows the last few events and the position. Lessons are left out, as their challenge may still be open."""
        events = self._game.events(self._overview.viewer)
        self._told = len(events)
        sentences = [sentence for event in events[-4 * _RECAP_SENTENCES :] if (sentence := self._story.sentence(event))]
        self._screen.show("", *sentences[-_RECAP_SENTENCES:])
        self._screen.show("", *self._overview.at_a_glance(self._deciding_seat()))

    def _show_undone(self) -> None:
        self._screen.show("", line(self._say("undo.done"), "yellow"))
        if self._game.view()["scene"] is None:
            self._screen.show(*self._overview.at_a_glance(self._deciding_seat()))

    # Commands

    def _show_secrets(self) -> None:
        people, players = self._overview.people, self._game.players
        seat = self._deciding.looking if self._overview.viewer is None else self._overview.viewer
        alone = seat is not None
        if seat is None:
            asking = self._deciding_seat()
            enter = line(self._say("menu.enter"), "dim")
            items = [Item(players[one].name, one, *((enter, ("",)) if one == asking else ())) for one in people]
            seat = self._prompter.choose([line(self._say("secrets.whose"), "bold")], Menu(items))
        parts = self._overview.secrets(seat)
        if alone or not parts:
            self._screen.show(*parts or [line(self._say("secrets.none"))])
            return
        with self._deciding.in_private(seat):
            self._prompter.wait(self._say("private.done"), *parts)

    def _look(self) -> None:
        material = self._overview.material
        items: list[Item[CardFace | None]] = [
            Item(face["name"], face, line(material.group(face["ref"]).name, "dim"))
            for face in self._overview.readable()
        ]
        menu = Menu([*items, Item(self._say("look.none"), None, aliases=("",))])
        if face := self._prompter.choose([line(self._say("look.which"), "bold")], menu):
            card = pieces.card(face["name"], [line(face.get("info") or face["text"])], pieces.LESSON_COLOUR)
            # Use a temporary screen, because the next challenge may ask about this card.
            with self._screen.aside():
                self._prompter.wait(self._say("private.done"), card)

    def _undo(self) -> None:
        game = self._game
        if not game.can_undo:
            self._screen.show(line(self._say("undo.nothing"), "yellow"))
        elif not game.undo_passes_secret or self._prompter.confirm(self._say("undo.secret")):
            self._host.undo()
            self._told = len(game.events())
            raise _Undone


def rescue(error: RuleError, host: Host, prompter: Prompter, saver: Saver | None) -> None:
    """Offers ways to recover from a failed rule. Re-raises the error if the players stop, or if input is piped."""
    say, screen, failure = prompter.say, prompter.screen, host.failure
    if not screen.attended:
        if saver is not None:
            screen.show(line(say("rescue.later")))
        raise error
    decision = failure and failure.decision
    ways = {
        "give_up": failure is not None,
        "pack": saver is not None,
        "again": decision is not None and decision.seat in host.people and len(decision.moves) > 1,
        "stop": True,
    }
    menu = Menu([Item(say(f"rescue.{way}"), way) for way, is_open in ways.items() if is_open])
    cause: BoardkitError = error
    # The usual commands, such as undo, also work at this menu.
    while (
        way := prompter.choose([line(cause.text(say.lang), "red"), line(say("rescue.what"), "bold")], menu)
    ) != "stop":
        try:
            if way == "give_up":
                host.give_up_turn()
            elif way == "pack" and saver is not None:
                source = saver.pack_source or prompter.ask([], str, label=say("rescue.where"), free=True)
                host.replace_pack(mended_pack(host.game, source))
                saver.pack_source = source
            return
        except BoardkitError as refusal:
            cause = refusal
    raise error
