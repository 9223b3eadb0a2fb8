"""Asks who is playing, and with which options."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from boardkit import Option, Pack, Player, SetupError
from boardkit.apps.cli.options import parse_players
from boardkit.apps.cli.terminal import rulebook
from boardkit.apps.cli.terminal.pack_display import Palette
from boardkit.apps.cli.terminal.prompts import Item, Menu, Prompter, Refused
from boardkit.apps.cli.terminal.wording import line
from boardkit.apps.host import DEFAULT_BOT
from boardkit.engine.model import OptionValue


class _StartAgain(Exception):
    pass


class Seating:
    def __init__(self, pack: Pack, prompter: Prompter) -> None:
        self._pack = pack
        self._prompter = prompter
        self._say = prompter.say
        self._material = Palette(pack, self._say.lang)
        self._players: list[Player] = []

    def ask(self, given: Mapping[str, object]) -> tuple[list[Player], dict[str, OptionValue]]:
        """Asks for the players and the options, and returns both. `given` holds the options' initial values."""
        screen, material, say = self._prompter.screen, self._material, self._say
        options = self._tried([], given)
        self._prompter.commands |= {
            "rules": lambda: screen.show(*rulebook.rules(material)),
            "legend": lambda: screen.show(*rulebook.legend(material)),
            "undo": self._undo,
        }
        screen.show(line(say("seating.intro"), "bold"))
        while True:
            try:
                while len(self._players) < self._pack.player_counts[-1] and self._add_somebody():
                    pass
                players = self._players + self._bots()
                return players, self._options(options)
            except _StartAgain:
                continue

    def _undo(self) -> None:
        if self._players:
            gone = self._players.pop()
            self._prompter.screen.show(line(self._say("seating.removed", name=gone.name or f"@{gone.bot}")))
        raise _StartAgain

    def _tried(self, players: list[Player], options: Mapping[str, object]) -> dict[str, OptionValue]:
        """Validates players and options by starting a trial game, padded with bots. Returns the resolved options."""
        fill = [Player(bot=DEFAULT_BOT)] * (self._pack.player_counts[0] - len(players))
        return dict(self._pack.new_game(players + fill, 0, options, lang=self._say.lang).options)

    def _checked(self, players: list[Player]) -> list[Player]:
        self._tried(players, {})
        return players

    def _add_somebody(self) -> bool:
        def parse_names(typed: str) -> list[Player]:
            if not typed and not self._players:
                raise Refused(self._say("seating.somebody"))
            try:
                return self._checked(self._players + (parse_players(typed, None) if typed else []))
            except SetupError as error:
                raise Refused(error.text(self._say.lang)) from None

        count = len(self._players)
        label = self._say("seating.next" if count else "seating.first", number=count + 1)
        self._players = self._prompter.ask([], parse_names, label=label)
        for seat, player in enumerate(self._players[count:], count):
            if player.bot is None and player.age is None:
                self._ask_age(seat)
        return len(self._players) > count

    def _ask_age(self, seat: int) -> None:
        def parse(typed: str) -> list[Player]:
            aged = list(self._players)
            try:
                aged[seat] = replace(aged[seat], age=int(typed.split()[0]) if typed else None)
                return self._checked(aged)
            except ValueError:
                raise Refused(self._say("seating.age.refused")) from None

        name = self._players[seat].name or self._say("seating.nameless", number=seat + 1)
        self._players = self._prompter.ask([], parse, label=self._say("seating.age", name=name))

    def _bots(self) -> list[Player]:
        counts, seated = self._pack.player_counts, len(self._players)
        fewest, most = max(counts[0] - seated, 0), counts[-1] - seated

        def parse(typed: str) -> int:
            if typed not in ("", *map(str, range(fewest, most + 1))):
                raise Refused(self._say("menu.refused", first=fewest, last=most))
            return int(typed or fewest)

        label = self._say("seating.bots", fewest=fewest, most=most)
        return [Player(bot=DEFAULT_BOT)] * (self._prompter.ask([], parse, label=label) if fewest < most else most)

    def _options(self, values: dict[str, OptionValue]) -> dict[str, OptionValue]:
        while self._pack.options:
            items: list[Item[Option | None]] = [Item(self._say("seating.start"), None, aliases=("",))]
            for option in self._pack.options.values():
                value = rulebook.option_value(option, values[option.id], self._material)
                items.append(Item(self._say("labelled", label=self._material.text(option.name), value=value), option))
            chosen = self._prompter.choose(["", line(self._say("seating.options"), "bold")], Menu(items))
            if chosen is None:
                break
            values = self._changed(chosen, values)
        return values

    def _changed(self, option: Option, values: dict[str, OptionValue]) -> dict[str, OptionValue]:
        name = self._material.text(option.name)
        if option.choices is not None:
            menu = Menu([Item(self._material.text(label), choice) for choice, label in option.choices.items()])
            return values | {option.id: self._prompter.choose([line(name, "bold")], menu)}
        if isinstance(option.default, bool):
            return values | {option.id: not values[option.id]}

        def parse(typed: str) -> dict[str, OptionValue]:
            try:
                return self._tried([], values | {option.id: typed}) if typed else values
            except SetupError as error:
                raise Refused(error.text(self._say.lang)) from None

        return self._prompter.ask([], parse, label=name)
