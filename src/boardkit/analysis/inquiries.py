"""Questions that take many games to answer, for a caller that cannot wait for them, such as a browser page.

An inquiry plays nothing itself. It says which games it needs, and is handed their tallies, until it has its answer.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress

from boardkit.analysis.balancing.result import MAX_ROUNDS, Balance, seed_of_trial
from boardkit.analysis.balancing.search import Search
from boardkit.analysis.lineup import refuse_a_clock, seated
from boardkit.analysis.messages import MESSAGES
from boardkit.analysis.run_spec import RunSpec
from boardkit.analysis.simulation import Simulation
from boardkit.analysis.tally import Tally
from boardkit.analysis.verdict import LOOKS, Verdict, verdict
from boardkit.game.pack import Pack
from boardkit.loading.loader import load_edited

_HEAD_START_ON_A_TRACK = {"setting": "head_start.squares", "max": 4}


class Inquiry(ABC):
    def __init__(self, players: int) -> None:
        self._players = players
        #: How many games have been played in all.
        self.games = 0
        self.is_done = False

    def _begin_run(self, pack: Pack, seed: int, games: int) -> None:
        lineup = seated(pack, self._players, self._players)
        game = pack.new_game(lineup, seed)
        refuse_a_clock(game, suggest_flags=False)
        #: What the games of the current run are played from.
        self.spec = RunSpec(pack, lineup, dict(game.options), seed, rotate=False, max_rounds=MAX_ROUNDS, study=1)
        self._tally, self._wanted = Tally(), games

    def batches(self, count: int, size: int) -> list[range]:
        """The numbers of the next games to play, in at most `count` batches of at most `size`."""
        first, end = self._tally.games, min(self._wanted, self._tally.games + count * size)
        return [batch for offset in range(count) if (batch := range(first + offset, end, count))]

    def add(self, tallies: Iterable[Tally]) -> None:
        """Records the games of the latest call to `batches`. It must be given a tally for each of those batches."""
        for tally in tallies:
            self._tally += tally
            self.games += tally.games
        if self._tally.games == self._wanted:
            self._conclude(Simulation(self.spec, self._tally, self._wanted))

    @abstractmethod
    def _conclude(self, run: Simulation) -> None:
        """Asks for more games, or sets `is_done`."""


class FairnessInquiry(Inquiry):
    """Plays on until there is a verdict. The seed and the looks are fixed, so a pack always gets the same one."""

    def __init__(self, pack: Pack, players: int) -> None:
        super().__init__(players)
        self._begin_run(pack, 0, LOOKS[0])
        #: The games up to the latest look.
        self.run: Simulation | None = None
        self.verdict = Verdict("unknown", MESSAGES("verdict.unknown"))

    def _conclude(self, run: Simulation) -> None:
        self.run, self.verdict = run, verdict(run)
        self.is_done = self.verdict.answer != "unknown"
        if not self.is_done:
            self._wanted = LOOKS[LOOKS.index(run.games) + 1]


class _NotPlayedYet(Exception):
    """Leaves the search, when it asks for a run whose games are still to be played."""


class BalanceInquiry(Inquiry):
    """Finds what `balance` does. A track game with no `tuning` may be given a head start for its later seats."""

    def __init__(self, pack: Pack, players: int) -> None:
        super().__init__(players)
        if pack.rules.track and not pack.data.get("tuning"):
            pack = load_edited(pack, {"tuning": [_HEAD_START_ON_A_TRACK]}, {})
        self._pack, self._runs = pack, list[Simulation]()
        self._search = Search(pack, None, {}, self._recall)
        self.result: Balance | None = None
        self._search_again()

    def _recall(self, variant: Pack, games: int) -> Simulation:
        number = len(self._search.trials)
        if number == len(self._runs):
            self._begin_run(variant, seed_of_trial(0, number), games)
            raise _NotPlayedYet
        return self._runs[number]

    def _search_again(self) -> None:
        # The search is deterministic, so it asks for the same runs as before, and then for one more.
        with suppress(_NotPlayedYet):
            after = self._search.run()
            self.result, self.is_done = Balance(self._pack, None, self._search.trials[0], after, self.games), True

    def _conclude(self, run: Simulation) -> None:
        self._runs.append(run)
        self._search_again()
