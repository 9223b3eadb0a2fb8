"""Asks a person to make a decision, and returns their move or typed answer."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from rich.console import RenderableType
from rich.text import Text

from boardkit import Answer, Decision, IllegalMove
from boardkit.apps.cli.terminal import pieces
from boardkit.apps.cli.terminal.moves import MoveMenus, kept_dice_parser, number_parser
from boardkit.apps.cli.terminal.overview import Overview
from boardkit.apps.cli.terminal.prompts import Countdown, Item, Menu, Prompter, Refused
from boardkit.apps.cli.terminal.screen import OutOfTime
from boardkit.apps.cli.terminal.wording import line
from boardkit.apps.host.clocks import is_timed, move_when_out_of_time
from boardkit.apps.host.hosting import Host
from boardkit.engine.model import PluginData
from boardkit.game.decisions import MoveView
from boardkit.rules.effects.challenge import GIVE_UP

#: Decisions of these kinds are drawn inside the frame of the challenge's card.
ON_THE_CARD = ("answer", "perform", "read")
_MAX_FLAT_MENU_ITEMS = 16


class _PlayerGaveUp(Exception):
    pass


class DecisionAsker:
    def __init__(self, host: Host, overview: Overview, prompter: Prompter, timer: bool) -> None:
        self._host = host
        self._game = game = host.game
        self._overview = overview
        self._display = overview.display
        self._prompter = prompter
        self._screen, self._tr = prompter.screen, prompter.tr
        self._menus = MoveMenus(game, overview)
        self._uses_hourglass = timer
        #: The seat whose player is viewing the screen in private, or None while everybody can see it.
        self.looking: int | None = None

    @contextmanager
    def in_private(self, seat: int) -> Iterator[None]:
        """Asks for the keyboard to be passed to a seat, and wipes the screen afterwards. A solo player skips this."""
        if seat in (self._overview.viewer, self.looking):
            yield
            return
        name, before = self._game.players[seat].name, self.looking
        notice = pieces.card(
            "", [line(self._tr("private.pass", name=name), "bold")], pieces.seat_colour(self._game, seat)
        )
        with self._screen.temporary():
            self._prompter.wait(self._tr("private.ready", name=name), notice, strict=True)
            self._screen.wipe()
            self.looking = seat
            try:
                self._screen.show(line(self._tr("private.heading", name=name), "dim"))
                yield
            finally:
                self.looking = before

    def reply(self, decision: Decision) -> str | Answer:
        """Keeps asking until the player gives a legal move or a well-formed answer, and returns it."""
        if decision.private and decision.kind == "perform":
            return self._run_performance(decision)
        if decision.private:
            with self.in_private(decision.seat):
                return self._ask_timed(decision, self._draw_question(decision))
        view = self._game.view(self._overview.viewer)
        scene = view["scene"] or {}
        face_down = {deck for player in view["players"] for deck in player["hidden"]}
        if scene and not all(self._display.rules.decks[deck].secret for deck in face_down):
            # Face-up cards have just been hidden. Wipe the screen, because earlier lines still list them.
            with self._screen.temporary():
                self._screen.wipe()
                return self._ask_timed(decision, self._draw_question(decision))
        if scene.get("stage") == "lesson":
            # The challenge tests memory, so its lesson is shown on a temporary screen that is then erased.
            lines = [*map(line, scene["lines"])]
            lesson = pieces.card(scene["title"], lines, pieces.LESSON_COLOUR, self._deck_name(scene))
            with self._screen.temporary():
                return self._ask_timed(decision, [lesson, *self._draw_question(decision)])
        return self._ask_timed(decision, self._draw_question(decision))

    def _run_performance(self, decision: Decision) -> str | Answer:
        """Shows a mime's secret to its performer in private, then runs the performance and its timer in public."""
        with self.in_private(decision.seat):
            label = self._tr("hourglass.turn" if self._is_timed(decision) else "perform.ready")
            self._prompter.wait(label, *self._draw_question(decision), strict=True)
        return self._ask_timed(decision, [self._prompt_line(decision, self._tr("perform.now"))], already_read=True)

    def _is_timed(self, decision: Decision) -> bool:
        return self._uses_hourglass and is_timed(decision)

    def _deck_name(self, scene: Mapping[str, PluginData]) -> str:
        return self._display.name("decks", scene["deck"]) if scene.get("deck") else ""

    def _prompt_line(self, decision: Decision, words: str) -> Text:
        return Text.assemble(pieces.named_pawn(self._game, decision.seat), " · ", line(words, "bold"))

    def _draw_question(self, decision: Decision) -> list[RenderableType]:
        scene = self._game.view(decision.seat if decision.private else self._overview.viewer)["scene"] or {}
        asked = [self._prompt_line(decision, decision.prompt), *map(line, decision.details)]
        if scene.get("kind") != "challenge":
            # Redraw the rows of cards, which may have changed or been wiped since the start of the turn.
            if decision.private or any(move.id.startswith(("zone:", "place:")) for move in decision.moves):
                view = self._game.view(decision.seat if decision.private else self._overview.viewer)
                rows = self._overview.tabletop.zones(view)
                if rows and not scene and not (decision.private and decision.seat == self._overview.viewer):
                    return [*rows, *asked]
            lines = [line(words) for words in scene.get("lines", ()) if words not in decision.details]
            wanted = self._overview.wanted(decision.seat) if scene.get("kind") == "auction" else ()
            if names := [self._display.card(ref)["name"] for ref in wanted if ref in scene["cards"]]:
                asked.append(line(f"{pieces.WANTED} {', '.join(sorted(names))}", "magenta"))
            return [pieces.card(scene["title"], [*lines, *asked], "cyan")] if scene.get("lines") else [*asked]
        if scene["asked"]:
            # Repeat the challenge's text, which may have scrolled away or may only have been shown in private.
            return [*(line(words, "italic") for words in scene["lines"] if words not in decision.details), *asked]
        if decision.kind not in ON_THE_CARD:
            return [*asked]
        for at in reversed(scene["unread"] if decision.kind == "read" else ()):
            asked.insert(1 + at, line(self._tr("read.not_this"), "red"))
        asked += [line(self._tr("answer.picture"), "dim")] if scene["pictured"] else []
        asked += [line(self._tr("answer.sound"), "dim")] if scene["audible"] else []
        # A card without a name has its id as its title. The id means nothing to players, so it is hidden.
        title = "" if scene["title"] == scene["card"]["id"] else scene["title"]
        return [pieces.card(title, asked, pieces.CHALLENGE_COLOUR, self._deck_name(scene))]

    def _ask_timed(
        self, decision: Decision, question: list[RenderableType], already_read: bool = False
    ) -> str | Answer:
        moves = [move.to_dict() for move in decision.moves]
        hourglass = None
        if self._is_timed(decision):
            assert decision.seconds is not None
            if not already_read:
                choices = self._menus.menu(decision, moves).drawn(self._screen.width, self._screen.height)
                shown = [*question, choices] if decision.input is None else question
                notice = line(self._tr("hourglass.notice", seconds=decision.seconds), "yellow")
                self._prompter.wait(self._tr("hourglass.turn"), *shown, notice, strict=True)
            self._host.turn_hourglasses([decision], already_read=True)
            left = self._host.sand_left(self._host.hourglasses[decision.id])
            hourglass = Countdown(decision.seconds, time.monotonic() + left)
        can_give_up = any(move["id"] == GIVE_UP for move in moves)
        if can_give_up:
            self._prompter.commands["give_up"] = _raise_gave_up
        try:
            in_sight = hourglass is not None and not already_read
            return self._ask_for_move(decision, moves, question, hourglass, in_sight)
        except _PlayerGaveUp:
            return GIVE_UP
        except OutOfTime as late:
            self._prompter.commands.pop("give_up", None)
            # This prompt also absorbs the rest of a late answer, which would otherwise go to the next question.
            self._prompter.wait(self._tr("more"), line(self._tr("hourglass.empty"), "bold red"))
            # Submit whatever had been typed when the time ran out, if it is a valid answer.
            with suppress(Refused):
                return self._answer_parser(decision)(late.typed)
            return move_when_out_of_time(decision)
        finally:
            self._prompter.commands.pop("give_up", None)

    def _ask_for_move(
        self,
        decision: Decision,
        moves: Sequence[MoveView],
        question: list[RenderableType],
        hourglass: Countdown | None,
        in_sight: bool,
    ) -> str | Answer:
        prompter = self._prompter
        if decision.input is not None:
            hint = line(self._tr("answer.hint"), "dim")
            if in_sight:
                self._screen.show(hint)
            free = decision.input in ("text", "list", "several")
            parse = self._answer_parser(decision)
            return prompter.ask([*question, hint], parse, free=free, hourglass=hourglass, in_sight=in_sight)
        if len(moves) == 1 and moves[0]["id"] in ("roll", "continue"):
            prompter.wait(self._tr("enter", does=moves[0]["label"]), *question, strict=True)
            return moves[0]["id"]
        if decision.kind == "keep" and all("dice" in move for move in moves):
            how, move_for = kept_dice_parser(moves, self._display)
            return prompter.ask([*question, line(how, "dim")], move_for)
        if len(moves) > _MAX_FLAT_MENU_ITEMS and all("number" in move for move in moves):
            how, move_for = number_parser(moves, self._tr)
            return prompter.ask([*question, line(how, "dim")], move_for)
        # On a move that has a card, `amount` is the card's price, and not a sum that the player types.
        if any("amount" in move and "card" not in move for move in moves):
            return self._ask_for_amount(moves, question)
        if len(moves) > _MAX_FLAT_MENU_ITEMS and len({move["group"] for move in moves if "group" in move}) > 1:
            return self._ask_by_group(decision, moves, question)
        return prompter.choose(question, self._menus.menu(decision, moves), hourglass=hourglass, in_sight=in_sight)

    def _answer_parser(self, decision: Decision) -> Callable[[str], Answer]:
        def parse(typed: str) -> Answer:
            try:
                self._game.copy().play(Answer(typed), decision=decision)
            except IllegalMove as refusal:
                raise Refused(refusal.text(self._game.lang)) from None
            return Answer(typed)

        return parse

    def _ask_for_amount(self, moves: Sequence[MoveView], question: list[RenderableType]) -> str:
        sums = {move["amount"]: move["id"] for move in moves if "amount" in move}
        others = [move for move in moves if "amount" not in move]
        low, *higher = sorted(sums)
        money = self._display.money
        if higher:
            how = self._tr("sum.range", low=money(low), high=money(higher[-1]), step=money(higher[0] - low))
        else:
            how = self._tr("sum.only", low=money(low))
        if others:
            how += " " + self._tr("sum.or", label=others[0]["label"])

        def parse(typed: str) -> str:
            digits = re.fullmatch(r"[^\w-]*(\d{1,3}(?:[\s,]\d{3}){1,4}|\d{1,15})\s*\D*", typed)
            amount = int(re.sub(r"\D", "", digits[1])) if digits else None
            if amount in sums:
                return sums[amount]
            if amount == 0 and others:
                return others[0]["id"]
            for move in others:
                if Menu([Item(move["label"], None, aliases=(move["id"],))]).find(typed) and not digits:
                    return move["id"]
            raise Refused(how)

        more = [line(self._tr("sum.also", label=move["label"])) for move in others[1:]]
        return self._prompter.ask([*question, line(how), *more], parse)

    def _ask_by_group(self, decision: Decision, moves: Sequence[MoveView], question: list[RenderableType]) -> str:
        groups: dict[str, list[MoveView]] = {}
        for move in moves:
            if "group" in move:
                groups.setdefault(move["group"], []).append(move)
        wanted = self._overview.wanted(decision.seat)
        items: list[Item[str | list[MoveView]]] = []
        for name, members in sorted(groups.items()):
            hearts = pieces.WANTED * sum(move.get("card") in wanted for move in members)
            note = Text.assemble((f"({len(members)}) ", "dim"), (hearts, "magenta"))
            items.append(Item(name, members, note, contents=tuple(move["label"] for move in members)))
        items += [Item(move["label"], move["id"]) for move in moves if "group" not in move]
        while True:
            picked = self._prompter.choose(question, Menu(items))
            if isinstance(picked, str):
                return picked
            cards = self._menus.menu(decision, picked).items
            menu: Menu[str | None] = Menu([*cards, Item(self._tr("menu.back"), None)])
            if move_id := self._prompter.choose([line(picked[0]["group"], "bold")], menu):
                return move_id


def _raise_gave_up() -> None:
    raise _PlayerGaveUp
