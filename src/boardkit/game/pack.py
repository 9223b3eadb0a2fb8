"""A loaded pack: the rules and material of one game, from which games are started."""

from __future__ import annotations

import re
import secrets
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import cast

from boardkit.engine import limits
from boardkit.engine.config import GameConfig, checked_lang
from boardkit.engine.history import Input, Record
from boardkit.engine.model import Material, Option, PackData
from boardkit.engine.players import FunctionBot, Player, choose_options, seat_players
from boardkit.engine.positions import read_position
from boardkit.engine.replaying import recording
from boardkit.engine.state import State
from boardkit.engine.views import card_face
from boardkit.errors import SetupError
from boardkit.game.game import Game
from boardkit.game.situation import Bot
from boardkit.rules.compiler import CompiledPack
from boardkit.text import Text, did_you_mean
from boardkit.text.catalogs import ENGINE as MESSAGES

_NAME_WITH_BUDGET = re.compile(r"(.+)-([1-9][0-9]{0,9})")


class _BotCatalog(Mapping[str, Bot]):
    """A pack's bots by name. A bot with a `with_budget` method is also found as `NAME-200`, which a save can hold."""

    def __init__(self, bots: Mapping[str, Bot]) -> None:
        self._bots = dict(bots)

    def __getitem__(self, name: str) -> Bot:
        if isinstance(name, FunctionBot):
            return cast(Bot, name.function)
        if name in self._bots:
            return self._bots[name]
        parts = _NAME_WITH_BUDGET.fullmatch(name) if isinstance(name, str) else None
        if parts is not None and int(parts[2]) <= limits.BOT_BUDGET:
            with_budget = getattr(self._bots.get(parts[1]), "with_budget", None)
            if with_budget is not None:
                bot: Bot = with_budget(int(parts[2]))
                return bot
        raise KeyError(name)

    def __contains__(self, name: object) -> bool:
        return name in self._bots or super().__contains__(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._bots)

    def __len__(self) -> int:
        return len(self._bots)

    def __repr__(self) -> str:
        return f"<Bots {', '.join(self._bots)}>"


class Pack:
    """A game's rules and material, validated and compiled by `load_pack`."""

    def __init__(
        self,
        data: Mapping[str, PackData],
        compiled: CompiledPack,
        bots: Mapping[str, Bot],
        recompile: tuple[Callable[..., Pack], tuple[object, ...]],
        draw_svg: Callable[[Pack, Game | None], str | None],
    ) -> None:
        #: The resolved pack, as `boardkit export` prints it. It must not be changed.
        self.data = data
        #: Its material and its looks, as frozen records.
        self.rules: Material = compiled.material
        #: The bots that can take a seat, by name. `search-200` is `search` with that budget.
        self.bots: Mapping[str, Bot] = _BotCatalog(bots)
        self._compiled = compiled
        # Steps are closures and cannot be pickled, so a pickle holds the call that compiles them again.
        self._unpickle_call = recompile
        self._draw_svg = draw_svg

    @property
    def id(self) -> str:
        return self.rules.box.id

    @property
    def name(self) -> Text:
        return self.rules.box.name

    @property
    def languages(self) -> tuple[str, ...]:
        """The languages of its texts, the main one first."""
        return self.rules.box.languages

    @property
    def player_counts(self) -> range:
        """How many can play."""
        return range(self.rules.min_players, self.rules.max_players + 1)

    @property
    def options(self) -> Mapping[str, Option]:
        return MappingProxyType(self.rules.options)

    @property
    def all_moves(self) -> tuple[str, ...]:
        """The id of every move that a game can offer, in a fixed order."""
        return tuple(self._compiled.program.moves)

    def card(self, ref: str, lang: str = "en") -> dict[str, PackData]:
        """The public face of a card, named by `deck/id` as in a view, or by its id alone."""
        if ref not in self.rules.card_refs:
            raise SetupError(MESSAGES("setup.card", card=ref, hint=did_you_mean(ref, self.rules.card_refs)))
        return card_face(self.rules, self.rules.card_refs[ref], lang)

    def new_game(
        self,
        players: int | Iterable[str | Player],
        seed: int | None = None,
        options: Mapping[str, object] | None = None,
        *,
        lang: str | None = None,
        position: Mapping[str, PackData] | None = None,
        manual_chance: bool = False,
    ) -> Game:
        """Sets up a game and runs it to its first decision.

        The language is English by default, if the pack has it. A `position` takes the place of the set-up.
        With `manual_chance`, the game stops at each roll or draw until `Game.settle` is called.
        """
        lang = checked_lang(lang) if lang else "en" if "en" in self.languages else self.languages[0]
        if seed is None:
            # A seed of 53 bits is small enough for JavaScript to read exactly.
            seed = secrets.randbits(53)
        elif isinstance(seed, bool) or not hasattr(seed, "__index__") or abs(seed) >= 1 << 128:
            raise SetupError(MESSAGES("setup.seed", kind=type(seed).__name__))
        seated = seat_players(players, self.rules, self.bots, lang)
        for player in seated:
            if player.bot is None and player.name.startswith("@") and player.name[1:] in self.bots:
                warnings.warn(MESSAGES("setup.person_named_like_a_bot", bot=player.name[1:]).render(), stacklevel=2)
        config = GameConfig(
            self.rules, self._compiled.program, seated, choose_options(options or {}, self.options), int(seed), lang
        )
        given = None if position is None else read_position(position, self.rules, len(seated))
        runner = recording(config, given or State(self.rules, len(seated)), manual_chance)
        start = Input("start", None, given)
        runner.apply(start)
        return Game(self, config, runner.state, Record(None, start, runner.events, runner.journal or ()), manual_chance)

    def __reduce__(self) -> tuple[object, ...]:
        return self._unpickle_call

    def __repr__(self) -> str:
        return f"<Pack {self.id}>"

    def _repr_svg_(self) -> str | None:
        """Shows the board in a notebook."""
        return self._draw_svg(self, None)
