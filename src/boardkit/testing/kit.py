"""The conformance kit: plays seeded games of any pack, and checks what every game must respect."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from boardkit.engine.players import choose_options
from boardkit.errors import BoardkitError, RuleError, SetupError
from boardkit.game.game import Game
from boardkit.game.pack import Pack
from boardkit.game.playout import MOVES_PER_ROUND, drive
from boardkit.game.referee import event_count, secret_events
from boardkit.loading import load_pack
from boardkit.loading.chain import PackSource
from boardkit.loading.saved_games import loads_game
from boardkit.testing import conservation, elsewhere, open_answers, probes, secrecy
from boardkit.testing.driver import Driver, Turn
from boardkit.testing.findings import CHECKS, Broken, Failure, KitReport, difference, say

GAMES = 12
MAX_ROUNDS = 1_000
# The costly checks go to each sort of move the first times that it occurs in a game, and to a few moves besides.
_FIRST_TIMES = 1
_OTHER_MOVES = 0.03
_SAVED_GAMES = 4
_GAMES_ELSEWHERE = 3
_PROBES = (
    ("rules", probes.check_rules),
    ("copies", probes.check_copies),
    ("illegal_moves", probes.check_illegal_moves),
    ("secrets", secrecy.check_move),
    ("samples", probes.check_samples),
    ("saves", probes.check_undo),
)


def run_kit(
    pack: Pack | PackSource,
    *,
    games: int = GAMES,
    seed: int = 0,
    options: Mapping[str, Any] | None = None,
    max_rounds: int = MAX_ROUNDS,
    plugins: Mapping[str, object] | None = None,
) -> KitReport:
    """Plays the games of seeds `seed`, `seed + 1`…, and stops after the first one in which a check fails.

    The games go through every number of players, language and choice of each option that `options` does not fix.
    `plugins` are those that are not installed, as for `load_pack`.
    """
    loaded = pack if isinstance(pack, Pack) else load_pack(pack, plugins=plugins)
    if games < 1:
        raise SetupError(say("no_games"))
    fixed = dict(options or {})
    choose_options(fixed, loaded.options)
    other_answers = open_answers.with_other_answers(loaded)
    trials: list[_Trial] = []
    for index in range(games):
        trial = _Trial(Driver(loaded, seed + index, fixed), other_answers, plugins)
        # Opening a save compiles its pack again, which costs more than a game. Undo is checked in all of them.
        trial.play(max_rounds, with_save=index < _SAVED_GAMES)
        trials.append(trial)
        if trial.failures:
            break
    skipped: tuple[str, ...] = ()
    if "rules" in trials[-1].failures:
        skipped = CHECKS
    elif trials[-1].failures or not _repeat_elsewhere(trials[:_GAMES_ELSEWHERE], loaded, fixed):
        skipped = ("repeatable",)
    failures = {check: failure for trial in reversed(trials) for check, failure in trial.failures.items()}
    return KitReport(
        len(trials),
        sum(trial.moves for trial in trials),
        tuple(failures[check] for check in CHECKS if check in failures),
        tuple(check for check in skipped if check not in failures),
    )


def assert_conforms(pack: Pack | PackSource, **settings: Any) -> None:
    """`run_kit` for a test: raises AssertionError with each failure and its seed."""
    __tracebackhide__ = True
    if failures := run_kit(pack, **settings).failures:
        raise AssertionError("\n".join(f"{failure.check}: {failure.text()}" for failure in failures))


def _repeat_elsewhere(trials: list[_Trial], pack: Pack, options: Mapping[str, Any]) -> bool:
    """Whether the check could be made."""
    openings = elsewhere.openings_elsewhere(pack, [trial.driver.seed for trial in trials], options)
    for trial, there in zip(trials, openings or (), strict=False):
        here = elsewhere.opening(pack, trial.driver.seed, options)
        if here != there:
            trial.fail("repeatable", say("repeatable.differs", where=difference(here, there, "log")))
    return openings is not None


class _Trial:
    """One game, with the first failure of each check."""

    def __init__(self, driver: Driver, other_answers: Pack | None, plugins: Mapping[str, object] | None) -> None:
        self.driver = driver
        self.failures: dict[str, Failure] = {}
        self.moves = 0
        self._other_answers = other_answers
        self._plugins = plugins
        self._random = random.Random(f"checks:{driver.seed}")
        self._met: Counter[object] = Counter()
        self._turns: list[tuple[Game, Turn]] = []

    def fail(self, check: str, message: Any) -> None:
        driver = self.driver
        failure = Failure(check, message, driver.seed, self.moves, len(driver.players), driver.options)
        self.failures.setdefault(check, failure)

    def _run(self, check: str, function: Callable[..., object], *arguments: Any) -> None:
        if check in self.failures:
            return
        try:
            function(*arguments)
        except Broken as broken:
            self.fail(check, broken.message)
        except BoardkitError as error:
            # Trying other moves and other luck can find a failing rule before the game itself does.
            self.fail("rules" if isinstance(error, RuleError) and check != "saves" else check, error.args[0])
        except Exception as error:
            self.fail(check, f"{type(error).__name__}: {error}")

    def play(self, max_rounds: int, with_save: bool) -> None:
        self._run("rules", self._play, max_rounds)
        if with_save and self._turns and "rules" not in self.failures:
            self._run("saves", self._check_save)
        self._turns.clear()

    def _play(self, max_rounds: int) -> None:
        game = self.driver.new_game()
        self._conserved(None, game)
        self._run("secrets", secrecy.check_setup, self.driver, self._random)

        def move() -> bool:
            turn, before = self.driver.next_turn(game), game.copy()
            turn.apply(game)
            self.moves += 1
            self._turns.append((before, turn))
            self._conserved(before, game)
            if self._deserves_probing(before, game):
                for check, probe in _PROBES:
                    self._run(check, probe, before, turn, self._random)
                if self._other_answers is not None:
                    self._run("secrets", open_answers.check_open_answer, before, turn, self._other_answers)
            return "rules" not in self.failures

        if (outcome := drive(game, move, max_rounds)) in ("rounds", "moves"):
            self.fail("ends", say(f"ends.{outcome}", rounds=max_rounds, moves=MOVES_PER_ROUND, round=game.round))

    def _conserved(self, before: Game | None, after: Game) -> None:
        self._run("cards", conservation.check_cards, before, after)
        self._run("money", conservation.check_money, before, after)

    def _deserves_probing(self, before: Game, after: Game) -> bool:
        """Whether the move shows something new: a sort of decision, an event, a kind of square or a deck."""
        events = secret_events(after, event_count(before))
        kinds = tuple(tuple(decision.kind for decision in game.pending[:2]) for game in (before, after))
        signs = {kinds, *((event["type"], str(event.get("kind")), str(event.get("deck"))) for event in events)}
        self._met.update(signs)
        return self._random.random() < _OTHER_MOVES or any(self._met[sign] <= _FIRST_TIMES for sign in signs)

    def _check_save(self) -> None:
        """Saves in the middle of a turn if there is one, then plays the rest of the game on both."""
        turns = self._turns
        midway = [index for index, (game, _) in enumerate(turns) if game.pending[0].kind != "roll"]
        start = self._random.choice(midway or range(len(turns)))
        saved, total = turns[start][0], self.moves
        self.moves = start
        loaded = loads_game(saved.dumps(), plugins=self._plugins)
        probes.require_same("saves.differs", probes.snapshot(saved), probes.snapshot(loaded))
        for self.moves, (game, turn) in enumerate(turns[start:], start):
            if loaded.key() != game.key():
                probes.require_same("saves.diverges", probes.snapshot(game), probes.snapshot(loaded))
            turn.apply(loaded)
        ended = turn.apply(game.copy())
        probes.require_same("saves.diverges", {"log": ended.log}, {"log": loaded.log})
        self.moves = total
