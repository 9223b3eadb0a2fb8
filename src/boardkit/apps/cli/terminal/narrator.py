"""Draws events in the terminal: most as a sentence, and some as dice or a card."""

from __future__ import annotations

from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from boardkit import Game
from boardkit.apps.cli.terminal import pieces
from boardkit.apps.cli.terminal.pack_display import PackDisplay
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.wording import capitalised, line
from boardkit.apps.host.outcomes import Outcomes
from boardkit.engine.events import Event, RollEvent, fields_of
from boardkit.text import Text as PackText
from boardkit.text.catalogs import HOST as MESSAGES

_MAX_DICE_DRAWN = 6
_MIN_SCREEN_LINES_FOR_PIPS = 32
_STYLE_BY_EVENT_TYPE = {"land": "italic", "solution": "bold", "time_up": "bold yellow", "skip": "yellow"}


class Narrator:
    def __init__(self, game: Game, display: PackDisplay, screen: Screen) -> None:
        self._game = game
        self._display = display
        self._screen = screen
        self._legends_told: set[str] = set()
        self._has_one_entrant = self._is_result_told = False
        self._outcomes = Outcomes()

    def sentence(self, event: Event) -> Text:
        words = self._game.describe(event)
        # Capitalise a sentence that starts with, say, "the bank", but never change how a player spells their name.
        if not words.startswith(tuple(player.name for player in self._game.players)):
            words = capitalised(words)
        if isinstance(right := fields_of(event).get("right"), bool):
            return line(words, "green" if right else "red")
        won = event["type"] == "challenge" and event["winner"] is not None
        return line(words, "bold green" if won else _STYLE_BY_EVENT_TYPE.get(event["type"], ""))

    def drawn(self, event: Event) -> list[RenderableType]:
        sentence = self.sentence(event)
        if self._outcomes.came_to_nothing(self._game.pack, event, sentence.plain):
            return [line(MESSAGES("no_outcome").render(self._game.lang)), *self._draw(event, sentence)]
        return self._draw(event, sentence)

    def _draw(self, event: Event, sentence: Text) -> list[RenderableType]:
        if self._repeats_result(event):
            return []
        if event["type"] == "land":
            sentence = self._shorten_known_legend(event["square"], sentence)
        if event["type"] == "turn":
            colour = pieces.seat_colour(self._game, event["seat"])
            sentence.stylize(f"bold {colour}")
            return ["", Rule(sentence, style=colour, align="left")]
        if event["type"] == "skip":
            return ["", sentence]
        if event["type"] == "end":
            sentence.stylize("bold")
            return ["", pieces.card("", [sentence], "yellow")]
        if event["type"] == "roll" and self._game.players[event["seat"]].bot is None:
            return [self._draw_dice(event, sentence)]
        if event["type"] == "land" and (facts := self._display.square_facts.get(event["square"])):
            return [*[sentence] * bool(sentence), line(facts, "dim")]
        if event["type"] == "attempt" and event.get("info"):
            return [sentence, self._draw_card(f"{event['deck']}/{event['card']}", event["info"], pieces.LESSON_COLOUR)]
        if event["type"] == "question" and event["text"] is not None:
            return [pieces.card("", [sentence], pieces.CHALLENGE_COLOUR)]
        if (event["type"] == "follow" or event["type"] == "read") and event["card"] and event["text"]:
            ref = f"{event['deck']}/{event['card']}"
            return [self._draw_card(ref, event["text"], self._display.card_colour(ref))]
        return [sentence] if sentence else []

    def _repeats_result(self, event: Event) -> bool:
        """Follows a challenge. With one entrant, their mark and its result say the same, so one is enough."""
        if event["type"] == "question":
            self._has_one_entrant, self._is_result_told = len(event["entrants"]) == 1, False
        elif event["type"] == "answer" or event["type"] == "verdict":
            self._is_result_told = event["type"] == "answer"
            return self._has_one_entrant and not self._is_result_told
        elif event["type"] == "challenge":
            is_repeat = self._has_one_entrant and self._is_result_told and "solution" not in event
            # A plugin may give a verdict outside any challenge, and nothing else would tell its result.
            self._has_one_entrant = False
            return is_repeat
        return False

    def _shorten_known_legend(self, square: str, legend: Text) -> Text:
        """A legend that takes more than a line is told once. After that the square is only named."""
        rules = self._display.rules
        name = self._display.text(rules.kinds[rules.squares[square].kind])
        is_known = legend.plain in self._legends_told
        self._legends_told.add(legend.plain)
        return line(f"{name}.", "italic") if name and is_known and legend.cell_len > self._screen.width else legend

    def _draw_card(self, ref: str, text: PackText, colour: str) -> RenderableType:
        body = [line(self._display.text(text))]
        return pieces.card(self._display.card(ref)["name"], body, colour, self._display.group(ref).name)

    def _draw_dice(self, event: RollEvent, sentence: Text) -> RenderableType:
        thrown = [*event.get("kept", ()), *event["faces"]]
        if len(thrown) > _MAX_DICE_DRAWN:
            return sentence
        labels = self._display.rules.dice[event["dice"]].labels
        faces: list[int | str] = []
        for face in thrown:
            if str(face) in labels:
                faces.append(self._display.text(labels[str(face)]))
            else:
                faces.append(face if isinstance(face, int) else self._display.name("decks", face))
        colour = self._display.colour("dice", event["dice"])
        return pieces.dice(faces, colour, sentence, with_pips=self._screen.height >= _MIN_SCREEN_LINES_FOR_PIPS)
