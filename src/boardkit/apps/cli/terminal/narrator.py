"""Draws events in the terminal: most as a sentence, and some as dice or a card."""

from __future__ import annotations

from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from boardkit import Game
from boardkit.apps.cli.terminal import pieces
from boardkit.apps.cli.terminal.pack_display import Palette
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.wording import capitalised, line
from boardkit.engine.events import Event, RollEvent, fields_of
from boardkit.text import Text as PackText

_MOST_DICE_DRAWN = 6
_TALL_ENOUGH_FOR_PIPS = 32
_STYLES = {"land": "italic", "solution": "bold", "time_up": "bold yellow", "skip": "yellow"}


class Story:
    def __init__(self, game: Game, material: Palette, screen: Screen) -> None:
        self._game = game
        self._material = material
        self._screen = screen

    def sentence(self, event: Event) -> Text:
        words = self._game.describe(event)
        # Capitalise a sentence that starts with, say, "the bank", but never change how a player spells their name.
        if not words.startswith(tuple(player.name for player in self._game.players)):
            words = capitalised(words)
        if isinstance(right := fields_of(event).get("right"), bool):
            return line(words, "green" if right else "red")
        won = event["type"] == "challenge" and event["winner"] is not None
        return line(words, "bold green" if won else _STYLES.get(event["type"], ""))

    def drawn(self, event: Event) -> list[RenderableType]:
        sentence = self.sentence(event)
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
            return [self._dice(event, sentence)]
        if event["type"] == "land" and (facts := self._material.square_facts.get(event["square"])):
            return [*[sentence] * bool(sentence), line(facts, "dim")]
        if event["type"] == "attempt" and event.get("info"):
            return [sentence, self._card(f"{event['deck']}/{event['card']}", event["info"], pieces.LESSON_COLOUR)]
        if event["type"] == "question" and event["text"] is not None:
            return [pieces.card("", [sentence], pieces.CHALLENGE_COLOUR)]
        if (event["type"] == "follow" or event["type"] == "read") and event["card"] and event["text"]:
            ref = f"{event['deck']}/{event['card']}"
            return [self._card(ref, event["text"], self._material.group(ref).colour)]
        return [sentence] if sentence else []

    def _card(self, ref: str, text: PackText, colour: str) -> RenderableType:
        body = [line(self._material.text(text))]
        return pieces.card(self._material.card(ref)["name"], body, colour, self._material.group(ref).name)

    def _dice(self, event: RollEvent, sentence: Text) -> RenderableType:
        thrown = [*event.get("kept", ()), *event["faces"]]
        if len(thrown) > _MOST_DICE_DRAWN:
            return sentence
        labels = self._material.rules.dice[event["dice"]].labels
        faces: list[int | str] = []
        for face in thrown:
            if str(face) in labels:
                faces.append(self._material.text(labels[str(face)]))
            else:
                faces.append(face if isinstance(face, int) else self._material.name("decks", face))
        colour = self._material.colour("dice", event["dice"])
        return pieces.dice(faces, colour, sentence, with_pips=self._screen.height >= _TALL_ENOUGH_FOR_PIPS)
