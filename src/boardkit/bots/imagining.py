"""What a bot does when a rule fails in a game that it is only imagining."""

from __future__ import annotations

import warnings

from boardkit.errors import RuleError, RuleWarning


def warn_of(error: RuleError) -> None:
    """The real game goes on, and the bot keeps away from that line of play. Python shows each message once."""
    warnings.warn(str(error), RuleWarning, stacklevel=1)
