"""Warns of a rule that reveals so much about the secrets that no other deal can be found to fit it."""

from __future__ import annotations

import random
import warnings
from collections.abc import Iterator

from boardkit.engine.players import Player
from boardkit.errors import BoardkitError, Fault, UnfitSampleWarning
from boardkit.game.internals import compiled
from boardkit.game.pack import Pack
from boardkit.rules.faults import MESSAGES
from boardkit.rules.secrecy import SecretFlow

_MOVES_BEFORE_EACH_SAMPLE = (1, 4, 10, 25)


def faults_in(pack: Pack) -> Iterator[Fault]:
    """Reading the rules cannot tell how hard the search for a deal is, so this samples one trial game a few times."""
    formulas = SecretFlow(compiled(pack).tree, compiled(pack).types).formulas
    if formulas and not _samples_fit(pack):
        for path in dict.fromkeys(formula.path for formula in formulas):
            yield Fault(MESSAGES("unfit_samples"), path, warning=True)


def _samples_fit(pack: Pack) -> bool:
    rng = random.Random(0)
    try:
        game = pack.new_game([Player(skill=0.5)] * pack.player_counts[-1], seed=0)
        for moves in _MOVES_BEFORE_EACH_SAMPLE:
            for _ in range(moves):
                if game.decision is not None:
                    game.play(rng.choice(game.decision.moves))
            with warnings.catch_warnings(action="error", category=UnfitSampleWarning):
                game.sample(0, seed=0)
    except UnfitSampleWarning:
        return False
    except BoardkitError:
        # A rule that fails in play is for `boardkit test` to report.
        pass
    return True
