"""Draws the current position: the board, what every player holds, and one seat's secrets."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from itertools import starmap, zip_longest

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from boardkit import Game
from boardkit.apps.cli.terminal import pieces
from boardkit.apps.cli.terminal.boards import draw_grid, draw_map, draw_track, has_grid, has_map
from boardkit.apps.cli.terminal.pack_display import CardFace, PackDisplay
from boardkit.apps.cli.terminal.screen import Screen
from boardkit.apps.cli.terminal.tabletop import Tabletop
from boardkit.apps.cli.terminal.wording import capitalised, line, unbroken
from boardkit.apps.host.standings import final_order, open_goals, progress, winning_reason
from boardkit.engine.goals import GoalProgress
from boardkit.engine.views import Holdings, PlayerView
from boardkit.game.internals import config_of
from boardkit.game.views import View
from boardkit.rules.words import Words
from boardkit.text import Text as PackText
from boardkit.text.grammar import in_figures

# This many screen lines are reserved for the turn's heading, the prompt and the latest events.
_LINES_RESERVED_FOR_EVENTS = 8
_MIN_MAP_LINES, _MAX_MAP_LINES = 16, 30
_GAP_BETWEEN_ITEMS = Text("  ")


class Overview:
    def __init__(self, game: Game, screen: Screen) -> None:
        self._game = game
        self._screen = screen
        self.display = PackDisplay(game.pack, game.lang)
        self._tr = self.display.tr
        self.tabletop = Tabletop(game, self.display)
        self.people = [seat for seat, player in enumerate(game.players) if player.bot is None]
        #: The seat of the only human player, whose secrets can be shown openly. It is None if there are several.
        self.viewer = self.people[0] if len(self.people) == 1 else None

    def public_goal(self, seat: int | None) -> GoalProgress | None:
        """The goal that may be shown openly: that of the only human player, or of a seat that has no secrets."""
        if self.viewer is None and seat not in open_goals(self._game):
            return None
        return self._game.view(seat if self.viewer is None else self.viewer)["goal"]

    def wanted(self, seat: int | None) -> Collection[str]:
        """The cards that a seat still needs for its goal. The result is empty if the goal is secret."""
        goal = self.public_goal(seat)
        return frozenset(goal["missing"] if goal else ())

    def is_sold_out(self, ref: str | None) -> bool:
        if ref is None:
            return False
        stock = self._game.view()["decks"][self.display.rules.cards[ref].deck]["cards"]
        return stock is not None and ref not in stock

    def _cards_to_buy(self, seat: int | None) -> list[str]:
        return [ref for ref in self.wanted(seat) if not self.is_sold_out(ref)]

    def turn_summary(self, seat: int | None) -> list[RenderableType]:
        """The summary of the position that is shown before a seat's turn, in as much detail as fits the screen."""
        view, screen = self._game.view(self.viewer), self._screen
        room = screen.height - _LINES_RESERVED_FOR_EVENTS
        goal = self._draw_goal_summary(self.public_goal(seat))
        everybody = [player["seat"] for player in view["players"]]
        board = self._draw_board(view, seat, max(room - 2 * len(everybody), 8)) if self.display.is_track else []
        for detailed, by_deck in ((everybody, False), ([seat], False), ([], False), ([], True)):
            standings = self._draw_standings(view, detailed, by_deck)
            parts = [*board, standings, *self._draw_progress(seat), *goal]
            spare = room - len(screen.lines(*parts))
            # Cards are named, or counted by region, only while that leaves most of the screen to the game.
            if spare >= 0 and len(screen.lines(standings)) <= screen.height // 3:
                break
        if has_grid(self.display, screen.width):
            # Show the grid even if it pushes recent events off the screen, since players need it to choose a move.
            grid = self._draw_board(view, seat, spare)
            return [*grid, *parts] if len(grid) <= spare + _LINES_RESERVED_FOR_EVENTS - 3 else parts
        if spare >= _MIN_MAP_LINES and not self.display.is_track:
            return [*self._draw_board(view, seat, spare), *parts]
        return parts

    def _draw_progress(self, seat: int | None) -> list[RenderableType]:
        """The figures of the pack's own `progress`, which the board and the standings do not show."""
        if seat is None or not config_of(self._game).program.progress:
            return []
        figures = self._progress_in_words(seat, with_goal=False)
        return [line(" · ".join(figures), "bold magenta")] if figures else []

    def _progress_in_words(self, seat: int, with_goal: bool) -> list[str]:
        words = Words(config_of(self._game), self._game.lang)
        measures = progress(self._game, seat, words, with_goal=with_goal)
        return [self._tr("labelled", label=one.name, value=one.figure(words)) for one in measures]

    def board(self, seat: int | None) -> list[RenderableType]:
        """Draws the board as large as the screen allows, with a list of where each player is."""
        view = self._game.view(self.viewer)
        height = self._screen.height - 3
        places = [self._draw_location(view, player) for player in view["players"]]
        if has_grid(self.display, self._screen.width) or not has_map(self.display):
            return [*self._draw_board(view, seat, height - len(places)), *places]
        rules = self.display.rules
        decks = {rules.cards[square.card].deck for square in rules.squares.values() if square.card}
        kinds = {self.display.text(rules.decks[deck].card_name) or deck for deck in decks}
        key = [line(f"• {', '.join(sorted(kinds))}", "dim")] * bool(kinds)
        key += [line(self._tr("map.wanted"), "dim")] * bool(self.wanted(seat))
        table = Table.grid(padding=(0, 2))
        width = self._screen.width * 3 // 5
        drawn = draw_map(self.display, self._pawns_by_square(view), self._cards_to_buy(seat), width, height)
        table.add_column(no_wrap=True)
        table.add_row(Text("\n").join(drawn), Text("\n").join([*places, Text(), *key]))
        return [table]

    def _draw_location(self, view: View, player: PlayerView) -> Text:
        place = named = pieces.named_pawn(self._game, player["seat"])
        if player["square"] is not None:
            place = Text.assemble(named, _GAP_BETWEEN_ITEMS, line(self.display.square(player["square"])))
        if player["came_from"] is not None:
            place.append(line(" " + self._tr("came_from", square=self.display.square(player["came_from"])), "dim"))
        return _GAP_BETWEEN_ITEMS.join([place, *self.tabletop.of_seat(view, player["seat"])])

    def _pawns_by_square(self, view: View) -> dict[str, list[Text]]:
        pawns = self.tabletop.things(view)
        scene = view["scene"] or {}
        for player in view["players"]:
            on_its_way = scene.get("kind") == "drive" and scene["seat"] == player["seat"]
            square = scene["square"] if on_its_way else player["square"]
            if square is not None and not player["out"]:
                pawns.setdefault(square, []).append(pieces.pawn(self._game, player["seat"]))
        return pawns

    def _draw_board(self, view: View, seat: int | None, height: int) -> list[Text]:
        if self.display.is_track:
            return draw_track(self.display, self._pawns_by_square(view), self._screen.width, height)
        if has_grid(self.display, self._screen.width):
            return draw_grid(self.display, self._pawns_by_square(view), self._screen.width, height)
        if has_map(self.display):
            size = self._screen.width - len(view["players"]), min(height, _MAX_MAP_LINES)
            return draw_map(self.display, self._pawns_by_square(view), self._cards_to_buy(seat), *size)
        return []

    def holdings(self) -> list[RenderableType]:
        """Lists all the cards and money that each player holds, then each deck's size and top card."""
        view = self._game.view(self.viewer)
        parts = [self._draw_standings(view, range(len(view["players"])))]
        held = (ref for player in view["players"] for ref in player["cards"])
        for card in map(self.display.card, dict.fromkeys(held)):
            if "keep" in card and card.get("text"):
                parts.append(Text.assemble(line(card["name"], "bold"), _GAP_BETWEEN_ITEMS, line(card["text"])))
        for deck, shown in view["decks"].items():
            top = self._tr("deck.top", card=shown["top"]["name"]) if shown["top"] else ""
            summary = self._tr("deck.count", deck=shown["name"], count=shown["count"])
            parts.append(Text.assemble(pieces.swatch(self.display.colour("decks", deck)), " ", line(summary + top)))
        return parts

    def readable(self) -> list[CardFace]:
        """The visible cards that have a text or a lesson: those on top of decks, then those that are held."""
        view = self._game.view(self.viewer)
        faces = [deck["top"] for deck in view["decks"].values() if deck["top"]]
        holders = [*view["players"], *view["stores"].values()]
        faces += map(self.display.card, dict.fromkeys(ref for holder in holders for ref in holder["cards"]))
        return [face for face in faces if face.get("info") or face.get("text")]

    def final(self) -> list[RenderableType]:
        view = self._game.view()
        return [self._draw_standings(view, range(len(view["players"]))), *self._draw_ranking()]

    def _draw_ranking(self) -> list[RenderableType]:
        """The final ranking, with each player's scores or, if the pack has no scores, their progress to their goal."""
        game = self._game
        rank = next((event for event in reversed(game.events()) if event["type"] == "rank"), None)
        if not game.over or (rank is None and not self._progress_in_words(0, with_goal=True)):
            return []
        table = Table.grid(padding=(0, 2))
        place = 1
        for seats in final_order(game):
            for seat in seats:
                texts = self._progress_in_words(seat, with_goal=True)
                if rank is not None:
                    texts = list(starmap(self._format_score, zip_longest(rank.get("labels", ()), rank["scores"][seat])))
                texts = [self._tr("out")] if game.view()["players"][seat]["out"] else texts
                table.add_row(str(place), pieces.named_pawn(game, seat), line(" · ".join(texts)))
            place += len(seats)
        reason = winning_reason(game, Words(config_of(game), game.lang))
        return [
            "",
            table,
            *[line(reason, "italic")] * bool(reason),
            *[line(self._tr("lowest_wins"), "dim")] * bool(rank and rank.get("lowest")),
        ]

    def _format_score(self, label: PackText | None, score: float) -> str:
        figure = self._tr.value(score) if isinstance(score, bool) else in_figures(score, self._game.lang)
        return figure if label is None else self._tr("labelled", label=self.display.text(label), value=figure)

    def _draw_standings(self, view: View, detailed: Collection[int | None], by_deck: bool = False) -> RenderableType:
        table = Table.grid(padding=(0, 2))
        has_sheet = self.tabletop.scorekeeping.has_sheet
        table.add_column(max_width=20, overflow="fold")
        table.add_column(overflow="fold")
        for player in view["players"]:
            facts = [] if player["square"] is None or player["out"] else [line(self.display.square(player["square"]))]
            facts += [] if has_sheet else self._draw_variables(player["variables"])
            facts += self.tabletop.of_seat(view, player["seat"])
            facts += [line(self._tr("skips", count=player["skips"]), "yellow")] * bool(player["skips"])
            facts += [] if view["goal"] or player["hidden"] else self._draw_region_count(player["cards"])
            name = pieces.named_pawn(self._game, player["seat"])
            # Leave out the goal card, which is drawn separately.
            cards = [ref for ref in player["cards"] if not view["goal"] or ref != view["goal"]["card"]]
            own: Holdings = {"cash": player["cash"], "cards": cards, "hidden": player["hidden"]}
            held = self._draw_holdings(own, facts, player["seat"] in detailed, by_deck)
            if held or not has_sheet:
                table.add_row(name, held)
        lines = [self.tabletop.score_sheet(view)] if has_sheet else []
        lines += self.tabletop.zones(view, with_own=len(detailed) > 1)
        for store_id, store in view["stores"].items():
            # The bank is listed only if it holds cards or has run out of money.
            if store["cards"] or store["hidden"] or store_id != "bank" or store["cash"] == 0:
                held = self._draw_holdings(store, [], len(detailed) > 1, by_deck)
                lines.append(_GAP_BETWEEN_ITEMS.join([line(capitalised(store["name"]), "bold"), held]))
        if shared := [*self._draw_variables(view["variables"]), *self.tabletop.of_seat(view, None)]:
            lines.append(_GAP_BETWEEN_ITEMS.join(shared))
        return Group(table, *lines)

    def _draw_region_count(self, refs: Iterable[str]) -> list[Text]:
        """A note of how many distinct cards and regions a hand has, if it covers more than one region."""
        regions = {ref: region for ref in refs if (region := self.display.card(ref).get("region"))}
        note = self._tr("variety", cards=len(regions), regions=len(set(regions.values())))
        return [line(note, "dim")] * (len(set(regions.values())) > 1)

    def _draw_variables(self, values: Mapping[str, object]) -> list[Text]:
        shown = []
        for name, value in values.items():
            if name in self.tabletop.scorekeeping.shown:
                label = self.display.text(self.display.rules.variables[name].name)
                worded = self._tr.value(value, self._tr("value.none"))
                shown.append(line(self._tr("labelled", label=label, value=worded)))
        return shown

    def _draw_holdings(self, holder: Holdings, facts: list[Text], detailed: bool, by_deck: bool) -> Text:
        cash = [] if holder["cash"] is None else [line(self.display.money(holder["cash"]), "bold")]
        cards = (
            self._draw_deck_counts(holder["cards"]) if by_deck else self._draw_cards_by_group(holder["cards"], detailed)
        )
        for deck, count in holder["hidden"].items():
            # A single hidden card from a secret deck is not mentioned, since every player has one.
            if count > 1 or not self.display.rules.decks[deck].secret:
                cards.append(line(self._tr("hidden", deck=self.display.name("decks", deck), count=count), "dim"))
        return _GAP_BETWEEN_ITEMS.join([*cash, *facts, *cards])

    def _draw_deck_counts(self, refs: Iterable[str]) -> list[Text]:
        rules, texts = self.display.rules, []
        for deck, count in Counter(rules.cards[ref].deck for ref in refs).items():
            name = self.display.text(rules.decks[deck].card_name) or self.display.name("decks", deck)
            texts.append(pieces.swatch(self.display.colour("decks", deck)) + unbroken(f" {name} ×{count}"))
        return texts

    def _draw_cards_by_group(self, refs: Iterable[str], detailed: bool) -> list[Text]:
        texts = []
        for group, held in self.display.grouped(refs).items():
            heading = Text.assemble(pieces.swatch(group.colour), unbroken(f" {group.name}", "bold" * detailed))
            if detailed:
                counted = Counter(self.display.card(ref)["name"] for ref in held)
                names = (name + f"\u00a0×{count}" * (count > 1) for name, count in counted.items())
                texts.append(heading + line(self._tr("labelled", label="", value=", ".join(names))))
            else:
                texts.append(heading + unbroken(f" {len(held)}", "bold"))
        return texts

    def reminder(self, seat: int) -> list[RenderableType]:
        """A one-line summary of a seat's goal. It may be secret, so it must be shown in private."""
        return self._draw_goal_summary(self._game.view(seat)["goal"])

    def _draw_goal_summary(self, goal: GoalProgress | None) -> list[RenderableType]:
        if goal is None:
            return []
        heading = f"{pieces.WANTED} {self.display.card(goal['card'])['name']} {self._goal_fraction(goal)}"
        missing = ", ".join(self.display.card(ref)["name"] for ref in self._sort_cards_by_group(goal["missing"]))
        return [
            Text.assemble(
                line(heading, "bold magenta"), _GAP_BETWEEN_ITEMS, line(self._tr("goal.missing", cards=missing))
            )
        ]

    def _sort_cards_by_group(self, refs: Iterable[str]) -> list[str]:
        return [ref for group in self.display.grouped(refs).values() for ref in group]

    def _goal_fraction(self, goal: GoalProgress) -> str:
        return f"{len(goal['held'])}/{goal['need']}"

    def secrets(self, seat: int, only: str | None = None) -> list[RenderableType]:
        """Draws a seat's goal and its other secrets. With `only`, it draws just that one card."""
        view = self._game.view(seat)
        goal, cards = view["goal"], [] if only else self._draw_secret_variables_and_zones(view, seat)
        refs = [ref for ref in view["players"][seat]["cards"] if self.display.is_secret(ref)]
        bare = [ref for ref in refs if self.display.style.is_bare(ref)]
        if bare and only is None:
            cards += [_GAP_BETWEEN_ITEMS.join(map(self.tabletop.card, bare)), *self.tabletop.key(bare)]
        for ref in [only] if only else dict.fromkeys([goal["card"], *refs] if goal else refs):
            if ref in bare:
                continue
            face = self.display.card(ref)
            body: list[RenderableType] = [line(face["text"], "italic")] if face.get("text") else []
            footer = self.display.name("decks", face["deck"])
            if goal and ref == goal["card"]:
                footer, body = self._goal_fraction(goal), [*body, *self._draw_goal_details(goal)]
            cards.append(pieces.card(face["name"], body, pieces.SECRET_COLOUR, footer))
        return cards

    def _draw_secret_variables_and_zones(self, view: View, seat: int) -> list[RenderableType]:
        """Draws the variables and the zones that this seat can see but a spectator cannot."""
        public = self._game.view()
        own, known = (one["players"][seat]["variables"] for one in (view, public))
        variables = {name: value for name, value in own.items() if value != known[name]}
        zones = {name: zone for name, zone in view["zones"].items() if zone != public["zones"][name]}
        return [*self._draw_variables(variables), *self.tabletop.zones(view | {"zones": zones})]

    def _draw_goal_details(self, goal: GoalProgress) -> list[RenderableType]:
        held = ", ".join(self.display.card(ref)["name"] for ref in goal["held"])
        lines: list[RenderableType] = [line(self._tr("goal.held", cards=held))] * bool(held)
        lines.append(line(self._tr("goal.need", count=max(goal["need"] - len(goal["held"]), 0)), "bold"))
        groups = self._draw_cards_by_group(goal["missing"], detailed=True)
        return [*lines, *(Padding(group, (0, 0, 0, 1)) for group in groups)]
