"""Plays one of the kit's games from its seed, for every seat and challenge, and describes what fails in it."""

from __future__ import annotations

import json
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple, TypeVar

from boardkit.engine.players import Player
from boardkit.engine.runner import Answer
from boardkit.game.decisions import Decision
from boardkit.game.game import Game
from boardkit.game.pack import Pack
from boardkit.loading.nodes import shortened
from boardkit.quiz.question import Question
from boardkit.text import Phrase, printable, translate
from boardkit.text.catalogs import TESTING as MESSAGES

_Value = TypeVar("_Value")

# The first rounds are played at random to reach rare situations. Then a bot takes over, so that the game ends.
_RANDOM_OPENING_ROUNDS = 8
_RANDOM_MOVE_CHANCE = 0.1
_RIGHT_ANSWER_CHANCE = 0.6
_ADULT_AGE = 40
_QUICK_SEARCH_BOT = "search-12"
PAUSE_KINDS = ("ready", "read")
ATTEMPT_KINDS = ("answer", "perform")
CHECKS = ("rules", "ends", "cards", "money", "secrets", "illegal_moves", "copies", "samples", "saves", "repeatable")
_MAX_QUOTED_LENGTH = 120


class Ply(NamedTuple):
    """One input to a game: a seat's move or, if `seat` is None, the host announcing that time is up."""

    seat: int | None
    move: str | Answer = ""

    def apply(self, game: Game) -> Game:
        if self.seat is None:
            game.time_up()
        else:
            game.play(self.move, seat=self.seat)
        return game


def _pick_in_rotation(values: Sequence[_Value], seed: int, name: str) -> _Value:
    """Picks a value for a seed, so that each block of `len(values)` seeds uses every value once, in shuffled order."""
    run, place = divmod(seed, len(values))
    return random.Random(f"{name}:{run}").sample(values, len(values))[place]


class Driver:
    def __init__(self, pack: Pack, seed: int, options: Mapping[str, object]) -> None:
        self.pack = pack
        self.seed = seed
        self._random = rng = random.Random(f"driver:{seed}")
        self._time_up_round = rng.randint(2, 20)
        self._lang = _pick_in_rotation(pack.languages, seed, "lang")
        self._default_bot = "greedy" if "greedy" in pack.bots else None
        self._kinds_asked_of_bots: set[str] = set()
        self.options: dict[str, object] = {}
        for name, option in pack.options.items():
            values: list[object] = [False, True] if isinstance(option.default, bool) else []
            if values := [*(option.choices or values)]:
                self.options[name] = _pick_in_rotation(values, seed, name)
        self.options |= options
        count = _pick_in_rotation(pack.player_counts, seed, "players")
        junior = Player(age=max(pack.rules.junior_under - 1, 0))
        candidates = [Player(age=_ADULT_AGE), junior, Player(bot=rng.choice(sorted(pack.bots)))]
        self.players = [rng.choice(candidates) for _ in range(count)]

    def new_game(self, manual_chance: bool = False) -> Game:
        return self.pack.new_game(self.players, self.seed, self.options, lang=self._lang, manual_chance=manual_chance)

    def next_ply(self, game: Game) -> Ply:
        rng = self._random
        if self._time_up_round and game.round >= self._time_up_round:
            self._time_up_round = 0
            if game.time_limit is not None:
                return Ply(None)
        decision = rng.choice(game.pending)
        return Ply(decision.seat, self._choose_move(game, decision))

    def _choose_move(self, game: Game, decision: Decision) -> str | Answer:
        rng = self._random
        if decision.kind in ATTEMPT_KINDS and rng.random() < _RIGHT_ANSWER_CHANCE:
            question = open_question(game, decision.seat)
            if question is not None:
                return right_answer(question, decision, game.lang)
        if len(decision.moves) == 1:
            return decision.moves[0].id
        # Ask a seat's own bot only once for each kind of decision. That shows it can answer, and keeps the kit quick.
        bot = game.players[decision.seat].bot if decision.kind not in self._kinds_asked_of_bots else None
        if bot is not None:
            self._kinds_asked_of_bots.add(decision.kind)
            bot = _QUICK_SEARCH_BOT if bot == "search" and _QUICK_SEARCH_BOT in self.pack.bots else bot
        if game.round > _RANDOM_OPENING_ROUNDS and decision.kind not in (*ATTEMPT_KINDS, "judge", "review"):
            bot = bot or self._default_bot or game.players[decision.seat].bot
        if bot is None or rng.random() < _RANDOM_MOVE_CHANCE:
            return rng.choice(decision.moves).id
        return game.bot_move(bot, seat=decision.seat)


def open_question(game: Game, seat: int) -> Question | None:
    """The seat's version (adult or junior) of the challenge in play, or None if there is no challenge."""
    scene = game.view()["scene"]
    if scene is None or scene.get("kind") != "challenge":
        return None
    rules, player = game.pack.rules, game.players[seat]
    challenge = rules.cards[scene["card"]["ref"]].challenge
    if challenge is None:
        return None
    return challenge.junior if player.age is not None and player.age < rules.junior_under else challenge.question


def right_answer(question: Question, decision: Decision, lang: str) -> str | Answer:
    if decision.kind == "perform":
        return "done"
    if question.kind == "choice":
        return f"choice:{question.choices.index(question.answer or '') + 1}"
    if question.kind in ("order", "pairs", "several"):
        items = tuple(right for _, right in question.pairs) or question.items
        return Answer(" ".join(ascii_uppercase[question.choices.index(item)] for item in items))
    if question.kind == "list":
        items = question.items[: question.needed]
        return Answer(", ".join(question.wordings_in(translate(item, lang))[0] for item in items))
    return Answer(translate(question.answer or "", lang))


class CheckFailed(Exception):
    """Raised by a check that fails. `key` names the message that explains why."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.message = MESSAGES(key, **values)


@dataclass(frozen=True)
class Failure:
    """A check that failed, in the game of this seed, after this many moves."""

    check: str
    message: Phrase
    seed: int
    move: int
    players: int
    options: Mapping[str, object]

    def text(self, lang: str = "en") -> str:
        options = "".join(f", {name}={value}" for name, value in self.options.items())
        game = {"seed": self.seed, "move": self.move, "count": self.players, "options": options}
        return printable(MESSAGES("failure", message=self.message, **game).render(lang))


@dataclass(frozen=True)
class KitReport:
    """How many games and moves were played, the first failure of each check, and the checks that could not run."""

    games: int
    moves: int
    failures: tuple[Failure, ...]
    skipped: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        return not self.failures


def quoted(value: object) -> str:
    return shortened(json.dumps(value, ensure_ascii=False, default=repr), _MAX_QUOTED_LENGTH)


def difference(one: object, other: object, path: str = "") -> Phrase:
    """Describes the first place where two unequal nested values differ."""
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        for key in one:
            if one[key] != other[key]:
                return difference(one[key], other[key], f"{path}.{key}" if path else str(key))
    if isinstance(one, list) and isinstance(other, list):
        for index in range(max(len(one), len(other))):
            items = [listed[index] if index < len(listed) else None for listed in (one, other)]
            if items[0] != items[1]:
                return difference(items[0], items[1], f"{path}[{index}]")
    return MESSAGES("difference", path=path, one=quoted(one), other=quoted(other))
