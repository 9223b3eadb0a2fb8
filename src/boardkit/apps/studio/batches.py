"""What a helping worker does for "Is it fair?": it plays batches of games. `static/fairness.js` starts such workers."""

from __future__ import annotations

import base64
import pickle
from typing import Any

from boardkit.analysis.workers import PortableSpec, play_batch
from boardkit.errors import BoardkitError, RuleError
from boardkit.text.catalogs import STUDIO as MESSAGES

_current_run: list[PortableSpec] = []


def to_text(value: object) -> str:
    """Pickles are safe here, since they only pass between the workers of one page, and are never stored."""
    return base64.b64encode(pickle.dumps(value)).decode()


def from_text(text: str) -> Any:
    return pickle.loads(base64.b64decode(text))


def play(spec: str | None, numbers: tuple[int, int, int]) -> tuple[str, float]:
    """Plays the games numbered `range(*numbers)`, and returns their pickled tally and the seconds that they took.

    `spec` is a pickled `RunSpec`. It comes with this worker's first batch of a run, and is `None` for the later ones.
    """
    if spec is not None:
        _current_run[:] = [PortableSpec(from_text(spec))]
    try:
        tally, seconds = play_batch(_current_run[0], range(*numbers))
    except RuleError as error:
        # The error ends with a command that replays the failed game. The studio shows only the cause.
        raise BoardkitError(MESSAGES("game_failed", cause=(error.__cause__ or error).args[0])) from error
    return to_text(tally), seconds
