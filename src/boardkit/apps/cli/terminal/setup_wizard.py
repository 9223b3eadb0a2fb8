"""Asks who is playing, and with which options."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from boardkit import Option, Pack, Player, SetupError
from boardkit.apps.cli.flags import parse_players
from boardkit.apps.cli.terminal import rulebook
from boardkit.apps.cli.terminal.pack_display import PackDisplay
from boardkit.apps.cli.terminal.prompts import Item, Menu, Prompter, Refused
from boardkit.apps.cli.terminal.wording import line
from boardkit.apps.host import DEFAULT_BOT
from boardkit.engine.model import OptionValue
from boardkit.game.seating import seating_problem, seats_without_goal


class _RestartSetup(Exception):
    pass


class SetupWizard:
    def __init__(self, pack: Pack, prompter: Prompter) -> None:
        self._pack = pack
        self._prompter = prompter
        self._tr = prompter.tr
        self._display = PackDisplay(pack, self._tr.lang)
        self._players: list[Player] = []

    def ask(self, given: Mapping[str, object]) -> tuple[list[Player], dict[str, OptionValue]]:
        """Asks for the players and the options, and returns both. `given` holds the options' initial values."""
        screen, display, tr = self._prompter.screen, self._display, self._tr
        options = self._resolve_options([], given)
        self._prompter.commands |= {
            "rules": lambda: screen.show(*rulebook.rules(display)),
            "legend": lambda: screen.show(*rulebook.legend(display)),
            "undo": self._remove_last_player,
        }
        screen.show(line(tr("seating.intro"), "bold"))
        while True:
            try:
                while len(self._players) < self._pack.player_counts[-1] and self._ask_next_player():
                    pass
                players = self._players + self._ask_bot_count()
                options = self._ask_options(options)
                if (problem := seating_problem(self._pack, len(players), options)) is None:
                    return players, options
                screen.show(line(problem.text(tr.lang), "bold red"))
                while len(self._players) > len(players) - seats_without_goal(self._pack, len(players), options):
                    self._unseat_last_player()
            except _RestartSetup:
                continue

    def _remove_last_player(self) -> None:
        if self._players:
            self._unseat_last_player()
        raise _RestartSetup

    def _unseat_last_player(self) -> None:
        gone = self._players.pop()
        self._prompter.screen.show(line(self._tr("seating.removed", name=gone.name or f"@{gone.bot}")))

    def _resolve_options(self, players: list[Player], options: Mapping[str, object]) -> dict[str, OptionValue]:
        """Validates players and options by starting a trial game, padded with bots. Returns the resolved options."""
        fill = [Player(bot=DEFAULT_BOT)] * (self._pack.player_counts[0] - len(players))
        return dict(self._pack.new_game(players + fill, 0, options, lang=self._tr.lang).options)

    def _validate_players(self, players: list[Player]) -> list[Player]:
        self._resolve_options(players, {})
        return players

    def _ask_next_player(self) -> bool:
        def parse_names(typed: str) -> list[Player]:
            if not typed and not self._players:
                raise Refused(self._tr("seating.somebody"))
            try:
                return self._validate_players(self._players + (parse_players(typed, None) if typed else []))
            except SetupError as error:
                raise Refused(error.text(self._tr.lang)) from None

        count = len(self._players)
        label = self._tr("seating.next" if count else "seating.first", number=count + 1)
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
                return self._validate_players(aged)
            except ValueError:
                raise Refused(self._tr("seating.age.refused")) from None

        name = self._players[seat].name or self._tr("seating.nameless", number=seat + 1)
        self._players = self._prompter.ask([], parse, label=self._tr("seating.age", name=name))

    def _ask_bot_count(self) -> list[Player]:
        counts, seated = self._pack.player_counts, len(self._players)
        fewest, most = max(counts[0] - seated, 0), counts[-1] - seated

        def parse(typed: str) -> int:
            if typed not in ("", *map(str, range(fewest, most + 1))):
                raise Refused(self._tr("menu.refused", first=fewest, last=most))
            return int(typed or fewest)

        label = self._tr("seating.bots", fewest=fewest, most=most)
        return [Player(bot=DEFAULT_BOT)] * (self._prompter.ask([], parse, label=label) if fewest < most else most)

    def _ask_options(self, values: dict[str, OptionValue]) -> dict[str, OptionValue]:
        while self._pack.options:
            items: list[Item[Option | None]] = [Item(self._tr("seating.start"), None, aliases=("",))]
            for option in self._pack.options.values():
                value = rulebook.option_value(option, values[option.id], self._display)
                items.append(Item(self._tr("labelled", label=self._display.text(option.name), value=value), option))
            chosen = self._prompter.choose(["", line(self._tr("seating.options"), "bold")], Menu(items))
            if chosen is None:
                break
            values = self._ask_option_value(chosen, values)
        return values

    def _ask_option_value(self, option: Option, values: dict[str, OptionValue]) -> dict[str, OptionValue]:
        name = self._display.text(option.name)
        if option.choices is not None:
            menu = Menu([Item(self._display.text(label), choice) for choice, label in option.choices.items()])
            return values | {option.id: self._prompter.choose([line(name, "bold")], menu)}
        if isinstance(option.default, bool):
            return values | {option.id: not values[option.id]}

        def parse(typed: str) -> dict[str, OptionValue]:
            try:
                return self._resolve_options([], values | {option.id: typed}) if typed else values
            except SetupError as error:
                raise Refused(error.text(self._tr.lang)) from None

        return self._prompter.ask([], parse, label=name)
