"""The terminal's game loop: it shows what happened, asks for the next decision, and repeats."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from contextlib import suppress

from rich.console import RenderableType

from boardkit import Answer, BoardkitError, Game, RuleError, StaleDecision, translate
from boardkit.apps.cli.terminal import pieces, rulebook
from boardkit.apps.cli.terminal.decisions import ON_THE_CARD, DecisionAsker
from boardkit.apps.cli.terminal.narrator import Narrator
from boardkit.apps.cli.terminal.overview import Overview
from boardkit.apps.cli.terminal.pack_display import CardFace
from boardkit.apps.cli.terminal.prompts import Item, Menu, Prompter, Quit
from boardkit.apps.cli.terminal.saving import Saver
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.wording import Translator, line
from boardkit.apps.host.hosting import Host
from boardkit.apps.host.pack_changes import load_edited_pack
from boardkit.engine.events import Event, fields_of

_DEFAULT_PACE_SECONDS = 0.5
_RECAP_SENTENCES = 6


class _MoveUndone(Exception):
    """Raised after an undo, to abandon whatever was being shown or asked."""


def play_in_terminal(game: Game, *, timer: bool = True, pace: float | None = None) -> None:
    """Plays a game in its own language until it ends or the players quit. Nothing is saved."""
    Session(game, Screen(), timer=timer, pace=pace).run()


def replay_events(game: Game, screen: Screen, pace: float = 0) -> None:
    """Prints a game's events from its start. If the game is unfinished, secret events stay hidden."""
    overview = Overview(game, screen)
    narrator = Narrator(game, overview.display, screen)
    for event in game.log if game.over else game.events():
        screen.linger(pace if event["type"] == "turn" else 0)
        if event["type"] == "end":
            screen.show("", *overview.final())
        if parts := narrator.drawn(event):
            screen.show(*parts)
    if not game.over:
        screen.show("", *overview.final())


class Session:
    def __init__(
        self, game: Game, screen: Screen, saver: Saver | None = None, *, timer: bool = True, pace: float | None = None
    ) -> None:
        self._host = Host(game, saver, time.monotonic, _DEFAULT_PACE_SECONDS if pace is None else pace)
        self._screen = screen
        self._saver = saver
        self._uses_hourglass = timer
        self._pace_seconds = pace
        self._attach_game(game)

    def _attach_game(self, game: Game) -> None:
        self._game, screen = game, self._screen
        self._tr = Translator(game.lang)
        self._overview = Overview(game, screen)
        self._narrator = Narrator(game, self._overview.display, screen)
        self._prompter = Prompter(screen, self._tr)
        self._asker = DecisionAsker(self._host, self._overview, self._prompter, self._uses_hourglass)
        self._events_shown_count = 0
        # Bots do not pause between turns until a person has made a first move.
        self._human_has_moved = False
        self._prompter.ticker = self._format_time_left
        self._register_commands()

    def _register_commands(self) -> None:
        overview, display, commands = self._overview, self._overview.display, self._prompter.commands
        if display.squares:
            commands["board"] = lambda: self._screen.show(*overview.board(self._deciding_human_seat()))
        commands["cards"] = lambda: self._screen.show("", *overview.holdings())
        secret = [deck for deck in display.rules.decks.values() if deck.secret]
        has_secret_variables = any(one.secret and one.per_player for one in display.rules.variables.values())
        if secret or has_secret_variables or display.rules.goal_cards:
            commands["secrets"] = self._show_secrets
        if len(secret) == 1 and secret[0].card_name:
            self._prompter.add_alias("secrets", secret[0].card_name)
        if any(deck.face_up for deck in display.rules.decks.values()):
            commands["look"] = self._read_visible_card
        commands["legend"] = lambda: self._screen.show(*rulebook.legend(display) or rulebook.rules(display))
        commands["rules"] = lambda: self._screen.show(*rulebook.rules(display))
        commands["undo"] = self._undo_last_move
        commands["quit"] = commands.pop("quit")

    def run(self, resumed: bool = False) -> None:
        try:
            if self._overview.people:
                self._play_until_over(resumed)
            else:
                self._watch_bots_play()
        except (Quit, EOFError):
            pass
        finally:
            self._screen.pause_for_reading = None
            self._host.call_time()
            self._host.close()
            # Writing may fail here, for example if the game ended because the terminal was closed.
            with suppress(OSError):
                self._show_save_messages()
                if self._saver is not None:
                    self._saver.show_farewell(self._game, self._screen)

    def _watch_bots_play(self) -> None:
        self._screen.pause_for_reading = None
        while not self._game.over:
            self._game.play_bots()
            self._host.save()
        replay_events(self._game, self._screen, self._pace_seconds or 0)

    def _play_until_over(self, resumed: bool) -> None:
        self._host.attend(True)
        self._host.save()
        words = map(self._prompter.word_for, self._prompter.commands)
        self._screen.show(line(self._tr("welcome", commands=list(words)), "dim"))
        opening: Callable[[], None] | None = self._show_recap if resumed else None
        while True:
            try:
                if opening is not None:
                    opening()
                self._show_new_events()
                if self._game.over:
                    return
                opening = None
                try:
                    self._play_next_move()
                except RuleError as error:
                    recover_from_rule_error(error, self._host, self._prompter, self._saver)
                    if self._host.game is not self._game:
                        self._attach_game(self._host.game)
                        opening = self._show_recap
            except _MoveUndone:
                opening = self._show_position_after_undo

    def _play_next_move(self) -> None:
        host = self._host
        if decision := host.bots_decision:
            reply: str | Answer = self._game.bot_move(seat=decision.seat)
        else:
            decision = self._game.pending[0]
            reply, self._human_has_moved = self._asker.reply(decision), True
        # Check the clock first: if it ran out while the player was thinking, that comes before their move.
        host.call_time()
        with suppress(StaleDecision):
            host.play(decision, reply)

    def _format_time_left(self) -> str:
        left = self._host.time_left
        if not left:
            return "" if left is None else self._tr("clock.out")
        return "[{}:{:02}]".format(*divmod(math.ceil(left), 60))

    def _show_save_messages(self) -> None:
        while self._saver is not None and self._saver.news:
            self._screen.show(line(self._saver.news.pop(0), "bold red"))

    def _deciding_human_seat(self) -> int | None:
        return next((one.seat for one in self._game.pending if one.seat in self._overview.people), None)

    # Showing events

    def _show_new_events(self) -> None:
        game, viewer = self._game, self._overview.viewer
        events = game.events(viewer, self._events_shown_count)
        own = {seat: game.events(seat, self._events_shown_count) for seat in self._overview.people if seat != viewer}
        self._events_shown_count += len(events)
        self._show_save_messages()
        dealt: dict[int, None] = {}
        for index, event in enumerate(events):
            is_latest = not any(later["type"] in (event["type"], "challenge") for later in events[index + 1 :])
            self._show_event(event, is_latest)
            for seat, seen in own.items():
                # Skip the private notice: a question comes with its decision, and players know their own choices.
                is_known = event["type"] == "question" or (event["type"] == "choice" and event["seat"] == seat)
                if is_known or game.describe(seen[index]) == game.describe(event):
                    continue
                if self._deals_numeric_card(seat, seen[index]):
                    dealt[seat] = None
                else:
                    self._show_event_in_private(seat, seen[index])
        # Show each newly dealt hand once. Skip players who are about to see it anyway, to choose a card from it.
        choosing = {
            one.seat for one in game.pending if one.private and one.moves and one.moves[0].id.startswith("card:")
        }
        for seat in (seat for seat in dealt if seat not in choosing and not game.over):
            with self._asker.in_private(seat):
                self._prompter.wait(self._tr("private.done"), *self._overview.secrets(seat))

    def _deals_numeric_card(self, seat: int, event: Event) -> bool:
        """Whether the event deals this seat a card that has only numbers on it, and no text."""
        style = self._overview.display.style
        return event["type"] == "card" and event["to"] == seat and style.is_bare(f"{event['deck']}/{event['card']}")

    def _show_event(self, event: Event, is_latest: bool) -> None:
        game, decision = self._game, self._game.decision
        if is_latest and decision is not None:
            # The current lesson or question is drawn with its decision, so it is not drawn here as well.
            if event["type"] == "attempt" and decision.kind == "ready":
                event = event | {"info": ""}
            in_the_open = not decision.private or self._overview.viewer is not None
            if event["type"] == "question" and decision.kind in ON_THE_CARD and in_the_open:
                self._narrator.drawn(event)
                if len(event["entrants"]) > 1:
                    self._screen.show(line(self._tr("collective"), "bold"))
                return
            # A plugin's event may only quote a text that the decision is about to show.
            quoted = fields_of(event).get("text")
            if (
                event["type"] != "question"
                and quoted
                and in_the_open
                and translate(quoted, game.lang) in decision.details
            ):
                return
        parts = self._draw_event_for_seat(self._overview.viewer, event)
        if event["type"] == "turn" and event["seat"] not in self._overview.people:
            self._screen.linger(self._human_has_moved * self._host.pace)
            self._screen.show(*parts, room_after=4)
        elif event["type"] == "turn" and is_latest and not game.over:
            self._screen.show(*parts, *self._overview.turn_summary(event["seat"]), room_after=1)
        elif event["type"] == "end":
            # Announce the winner after the standings, so that the announcement does not scroll away.
            self._screen.show("", *self._overview.final())
            self._screen.show(*parts, room_after=3)
        elif parts:
            self._screen.show(*parts)

    def _draw_event_for_seat(self, seat: int | None, event: Event) -> list[RenderableType]:
        """Draws an event. If the event gives this seat a secret card, the whole card is drawn too."""
        display, parts = self._overview.display, self._narrator.drawn(event)
        if seat is not None and event["type"] == "card" and event["to"] == seat:
            ref = f"{event['deck']}/{event['card']}"
            parts += self._overview.secrets(seat, only=ref) if display.is_secret(ref) else []
        return parts

    def _show_event_in_private(self, seat: int, event: Event) -> None:
        if parts := self._draw_event_for_seat(seat, event):
            # A player who reads a card may want to buy it, so show their goal now and save a second hand-over.
            parts += self._overview.reminder(seat) if event["type"] == "read" else []
            with self._asker.in_private(seat):
                self._prompter.wait(self._tr("private.done"), *parts)

    def _show_recap(self) -> None:
        """Shows the last few events and the position. Lessons are left out, as their challenge may still be open."""
        events = self._game.events(self._overview.viewer)
        self._events_shown_count = len(events)
        sentences = list(filter(None, map(self._narrator.sentence, events[-4 * _RECAP_SENTENCES :])))
        self._screen.show("", *sentences[-_RECAP_SENTENCES:])
        self._screen.show("", *self._overview.turn_summary(self._deciding_human_seat()))

    def _show_position_after_undo(self) -> None:
        self._screen.show("", line(self._tr("undo.done"), "yellow"))
        if self._game.view()["scene"] is None:
            self._screen.show(*self._overview.turn_summary(self._deciding_human_seat()))

    # Commands

    def _show_secrets(self) -> None:
        people, players = self._overview.people, self._game.players
        seat = self._asker.looking if self._overview.viewer is None else self._overview.viewer
        alone = seat is not None
        if seat is None:
            asking = self._deciding_human_seat()
            enter = line(self._tr("menu.enter"), "dim")
            items = [Item(players[one].name, one, *((enter, ("",)) if one == asking else ())) for one in people]
            seat = self._prompter.choose([line(self._tr("secrets.whose"), "bold")], Menu(items))
        parts = self._overview.secrets(seat)
        if alone or not parts:
            self._screen.show(*parts or [line(self._tr("secrets.none"))])
            return
        with self._asker.in_private(seat):
            self._prompter.wait(self._tr("private.done"), *parts)

    def _read_visible_card(self) -> None:
        display = self._overview.display
        items: list[Item[CardFace | None]] = [
            Item(face["name"], face, line(display.group(face["ref"]).name, "dim")) for face in self._overview.readable()
        ]
        menu = Menu([*items, Item(self._tr("look.none"), None, aliases=("",))])
        if face := self._prompter.choose([line(self._tr("look.which"), "bold")], menu):
            card = pieces.card(face["name"], [line(face.get("info") or face["text"])], pieces.LESSON_COLOUR)
            # Use a temporary screen, because the next challenge may ask about this card.
            with self._screen.temporary():
                self._prompter.wait(self._tr("private.done"), card)

    def _undo_last_move(self) -> None:
        game = self._game
        if not game.can_undo:
            self._screen.show(line(self._tr("undo.nothing"), "yellow"))
        elif not game.undo_passes_secret or self._prompter.confirm(self._tr("undo.secret")):
            self._host.undo()
            self._events_shown_count = len(game.events())
            raise _MoveUndone


def recover_from_rule_error(error: RuleError, host: Host, prompter: Prompter, saver: Saver | None) -> None:
    """Offers ways to recover from a failed rule. Re-raises the error if the players stop, or if input is piped."""
    tr, screen, failure = prompter.tr, prompter.screen, host.failure
    if not screen.attended:
        if saver is not None:
            screen.show(line(tr("rescue.later")))
        raise error
    decision = failure and failure.decision
    ways = {
        "give_up": failure is not None,
        "pack": saver is not None,
        "again": decision is not None and decision.seat in host.people and len(decision.moves) > 1,
        "stop": True,
    }
    menu = Menu([Item(tr(f"rescue.{way}"), way) for way, is_open in ways.items() if is_open])
    cause: BoardkitError = error
    # The usual commands, such as undo, also work at this menu.
    while (way := prompter.choose([line(cause.text(tr.lang), "red"), line(tr("rescue.what"), "bold")], menu)) != "stop":
        try:
            if way == "give_up":
                host.give_up_turn()
            elif way == "pack" and saver is not None:
                source = saver.pack_source or prompter.ask([], str, label=tr("rescue.where"), free=True)
                host.replace_pack(load_edited_pack(host.game, source))
                saver.pack_source = source
            return
        except BoardkitError as refusal:
            cause = refusal
    raise error
