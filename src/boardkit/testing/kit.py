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
from boardkit.loading.python_objects import PYTHON_PLUGIN
from boardkit.loading.saved_games import loads_game
from boardkit.testing import probes, secrecy
from boardkit.testing.driver import CHECKS, CheckFailed, Driver, Failure, KitReport, Ply, difference
from boardkit.text import Phrase
from boardkit.text.catalogs import TESTING as MESSAGES

GAMES = 12
MAX_ROUNDS = 1_000
# The slow checks run on the first move of each new sort in a game, and on this share of the other moves.
_SHARE_OF_MOVES_PROBED = 0.03
_GAMES_SAVED_AND_LOADED = 4
_GAMES_IN_SUBPROCESS = 3
_SLOW_CHECKS = (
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
    options: Mapping[str, object] | None = None,
    max_rounds: int = MAX_ROUNDS,
    plugins: Mapping[str, object] | None = None,
) -> KitReport:
    """Plays the games of seeds `seed`, `seed + 1`…, and stops after the first one in which a check fails.

    The games go through every number of players, language and choice of each option that `options` does not fix.
    `plugins` are those that are not installed, as for `load_pack`.
    """
    loaded = pack if isinstance(pack, Pack) else load_pack(pack, plugins=plugins)
    if games < 1:
        raise SetupError(MESSAGES("no_games"))
    fixed = dict(options or {})
    choose_options(fixed, loaded.options)
    other_answers = secrecy.with_other_answers(loaded)
    trials: list[_CheckedGame] = []
    for index in range(games):
        trial = _CheckedGame(Driver(loaded, seed + index, fixed), other_answers, plugins)
        # Only the first games are saved and reloaded, because loading compiles the pack again, which is slow.
        trial.play(max_rounds, with_save=index < _GAMES_SAVED_AND_LOADED)
        trials.append(trial)
        if trial.failures:
            break
    skipped: tuple[str, ...] = ()
    if "rules" in trials[-1].failures:
        skipped = CHECKS
    elif trials[-1].failures or not _check_repeatable(trials[:_GAMES_IN_SUBPROCESS], loaded, fixed):
        skipped = ("repeatable",)
    failures = {check: failure for trial in reversed(trials) for check, failure in trial.failures.items()}
    return KitReport(
        len(trials),
        sum(trial.moves for trial in trials),
        tuple(failures[check] for check in CHECKS if check in failures),
        tuple(check for check in skipped if check not in failures),
    )


def assert_conforms(pack: Pack | PackSource, **settings: Any) -> None:
    """Calls `run_kit` from a test, and raises AssertionError with each failure and its seed."""
    __tracebackhide__ = True
    if failures := run_kit(pack, **settings).failures:
        raise AssertionError("\n".join(f"{failure.check}: {failure.text()}" for failure in failures))


def _check_repeatable(trials: list[_CheckedGame], pack: Pack, options: Mapping[str, object]) -> bool:
    """Checks that another process plays the same openings. Returns False if no such process could run."""
    openings = probes.play_openings_in_subprocess(pack, [trial.driver.seed for trial in trials], options)
    for trial, there in zip(trials, openings or (), strict=False):
        here = probes.play_opening(pack, trial.driver.seed, options)
        if here != there:
            trial.fail("repeatable", MESSAGES("repeatable.differs", where=difference(here, there, "log")))
    return openings is not None


class _CheckedGame:
    """Plays one game through every check, and records the first failure of each."""

    def __init__(self, driver: Driver, other_answers: Pack | None, plugins: Mapping[str, object] | None) -> None:
        self.driver = driver
        self.failures: dict[str, Failure] = {}
        self.moves = 0
        self._pack_with_other_answers = other_answers
        self._plugins = plugins
        self._random = random.Random(f"checks:{driver.seed}")
        self._times_seen: Counter[object] = Counter()
        self._moves_played: list[tuple[Game, Ply]] = []

    def fail(self, check: str, message: Phrase) -> None:
        driver = self.driver
        failure = Failure(check, message, driver.seed, self.moves, len(driver.players), driver.options)
        self.failures.setdefault(check, failure)

    def _run_check(self, check: str, function: Callable[..., object], *arguments: object) -> None:
        if check in self.failures:
            return
        try:
            function(*arguments)
        except CheckFailed as broken:
            self.fail(check, broken.message)
        except BoardkitError as error:
            # A check that tries other moves or outcomes may hit a failing rule. That is a failure of "rules".
            self.fail("rules" if isinstance(error, RuleError) and check != "saves" else check, error.args[0])
        except Exception as error:
            self.fail(check, Phrase("{kind}: {error}", kind=type(error).__name__, error=str(error)))

    def play(self, max_rounds: int, with_save: bool) -> None:
        self._run_check("rules", self._play_and_check, max_rounds)
        if with_save and self._moves_played and "rules" not in self.failures:
            self._run_check("saves", self._check_save)
        self._moves_played.clear()

    def _play_and_check(self, max_rounds: int) -> None:
        game = self.driver.new_game()
        self._check_conservation(None, game)
        self._run_check("secrets", secrecy.check_setup, self.driver, self._random)

        def move() -> bool:
            ply, before = self.driver.next_ply(game), game.copy()
            ply.apply(game)
            self.moves += 1
            self._moves_played.append((before, ply))
            self._check_conservation(before, game)
            if self._needs_slow_checks(before, game):
                for check, probe in _SLOW_CHECKS:
                    self._run_check(check, probe, before, ply, self._random)
                if self._pack_with_other_answers is not None:
                    self._run_check("secrets", secrecy.check_open_answer, before, ply, self._pack_with_other_answers)
            return "rules" not in self.failures

        if (outcome := drive(game, move, max_rounds)) in ("rounds", "moves"):
            self.fail("ends", MESSAGES(f"ends.{outcome}", rounds=max_rounds, moves=MOVES_PER_ROUND, round=game.round))

    def _check_conservation(self, before: Game | None, after: Game) -> None:
        self._run_check("cards", probes.check_cards, before, after)
        self._run_check("money", probes.check_money, before, after)

    def _needs_slow_checks(self, before: Game, after: Game) -> bool:
        """Whether the move was sampled, or shows a new kind of decision, event, square or deck."""
        events = secret_events(after, event_count(before))
        kinds = tuple(tuple(decision.kind for decision in game.pending[:2]) for game in (before, after))
        signs = {kinds, *((event["type"], str(event.get("kind")), str(event.get("deck"))) for event in events)}
        self._times_seen.update(signs)
        return self._random.random() < _SHARE_OF_MOVES_PROBED or any(self._times_seen[sign] == 1 for sign in signs)

    def _check_save(self) -> None:
        """Saves the game, in mid-turn if possible, and checks that the loaded copy plays on like the original."""
        plies = self._moves_played
        midway = [index for index, (game, _) in enumerate(plies) if game.pending[0].kind != "roll"]
        start = self._random.choice(midway or range(len(plies)))
        saved, total = plies[start][0], self.moves
        self.moves = start
        # A save cannot hold a pack's Python functions, so such a pack must be given again.
        own_pack = saved.pack if PYTHON_PLUGIN in saved.pack.rules.box.plugins else None
        loaded = loads_game(saved.dumps(), plugins=self._plugins, pack=own_pack)
        probes.require_same("saves.differs", probes.snapshot(saved), probes.snapshot(loaded))
        for self.moves, (game, ply) in enumerate(plies[start:], start):
            if loaded.key() != game.key():
                probes.require_same("saves.diverges", probes.snapshot(game), probes.snapshot(loaded))
            ply.apply(loaded)
        ended = ply.apply(game.copy())
        probes.require_same("saves.diverges", {"log": ended.log}, {"log": loaded.log})
        self.moves = total
